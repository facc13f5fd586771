//! A stretch of mono sound, and the ways to shape and combine it.

use super::Curve;

/// Vorbis, at the bit rates that we can afford, keeps little above half of this anyway.
pub const RATE: f32 = 32_000.0;
/// Curves are read once in this many frames.
const CONTROL_FRAMES: usize = 16;

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// Begins a mix; see [`Wave::with`].
pub fn mix() -> Wave {
    Wave::default()
}

impl Wave {
    pub fn silence(seconds: f32) -> Self {
        Self(vec![0.0; frames(seconds)])
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(1e-9, |peak, sample| sample.abs().max(peak))
    }

    /// Adds `other` at this frame, growing to hold it.
    pub fn add(&mut self, frame: usize, gain: f32, other: &Self) {
        self.0.resize(self.0.len().max(frame + other.0.len()), 0.0);
        for (sum, sample) in self.0[frame..].iter_mut().zip(&other.0) {
            *sum += sample * gain;
        }
    }

    /// Adds a layer that peaks at `level`.
    pub fn with(self, level: f32, layer: Self) -> Self {
        self.then(0.0, level, layer)
    }

    /// Adds a layer that starts at `seconds` and peaks at `level`.
    pub fn then(mut self, seconds: f32, level: f32, layer: Self) -> Self {
        self.add(frames(seconds), level / layer.peak(), &layer);
        self
    }

    /// Calls `process` for each sample, with what `control` last made of the time.
    pub fn controlled<T>(
        mut self,
        control: impl Fn(f32) -> T,
        mut process: impl FnMut(f32, &T) -> f32,
    ) -> Self {
        for (index, chunk) in self.0.chunks_mut(CONTROL_FRAMES).enumerate() {
            let setting = control((index * CONTROL_FRAMES) as f32 / RATE);
            chunk.iter_mut().for_each(|sample| *sample = process(*sample, &setting));
        }
        self
    }

    pub fn shaped(self, gain: impl Curve) -> Self {
        // Eased, or the steps between readings of the curve would buzz.
        let mut eased = gain.at(0.0);
        self.controlled(
            |t| gain.at(t) + 1e-12,
            |sample, wanted| {
                eased += (wanted - eased) / CONTROL_FRAMES as f32;
                sample * eased
            },
        )
    }

    pub fn decaying(self, ring: f32) -> Self {
        self.shaped(|t: f32| (-6.9 * t / ring).exp())
    }

    /// Overdriven, as air is by a blast.
    pub fn driven(mut self, drive: f32) -> Self {
        let gain = drive / self.peak();
        self.0.iter_mut().for_each(|sample| *sample = (*sample * gain).tanh());
        self
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Cut or padded to this length, ending at zero.
    pub fn lasting(mut self, seconds: f32) -> Self {
        self.0.resize(frames(seconds), 0.0);
        let fade = (seconds / 4.0).min(0.08);
        self.shaped(super::hold(1e-6, seconds - fade, fade * 0.95))
    }

    /// Without the tail that lies 54 dB under its peak.
    pub fn trimmed(self) -> Self {
        let floor = self.peak() / 500.0;
        let audible = self.0.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0);
        self.lasting(audible as f32 / RATE + 0.01)
    }

    /// Whatever rings on past `length` frames is heard at the start, as it would be the second time round.
    pub fn wrapped(mut self, length: usize) -> Self {
        let overhang = Self(self.0.split_off(length.min(self.0.len())));
        self.0.resize(length, 0.0);
        self.add(0, 1.0, &overhang);
        self
    }
}

/// `count` things, each at the time and level that `place` gives it.
pub fn series(count: usize, mut place: impl FnMut(f32) -> (f32, f32, Wave)) -> Wave {
    (0..count).fold(mix(), |sum, index| {
        let (seconds, level, wave) = place(index as f32);
        sum.then(seconds, level, wave)
    })
}
