//! The unit of mixing: a short block of samples, across which every gain is ramped so that nothing clicks.

/// The mixer's own sample rate; the outlet converts it to the device's.
pub const RATE: u32 = 48_000;
/// 2.7 ms.
pub const BLOCK: usize = 128;

pub type Mono = [f32; BLOCK];
pub type Stereo = [Mono; 2];
pub const SILENCE: Stereo = [[0.0; BLOCK]; 2];

/// A gain that moves in a straight line across one block.
#[derive(Clone, Copy, Default)]
pub struct Ramp {
    from: f32,
    pub to: f32,
}

impl Ramp {
    pub const UP: Self = Self { from: 0.0, to: 1.0 };
    pub const DOWN: Self = Self { from: 1.0, to: 0.0 };
    /// 80 dB down.
    const INAUDIBLE: f32 = 1e-4;

    pub const fn steady(gain: f32) -> Self {
        Self { from: gain, to: gain }
    }

    pub fn go_to(&mut self, gain: f32) {
        *self = Self { from: self.to, to: gain };
    }

    /// Closes `share` of the gap to `target`. It arrives in the end, and so never dwindles into denormals.
    pub fn approach(&mut self, target: f32, share: f32) {
        let gap = target - self.to;
        self.go_to(if gap.abs() < Self::INAUDIBLE { target } else { self.to + gap * share });
    }

    pub fn is_silent(self) -> bool {
        self.from == 0.0 && self.to == 0.0
    }

    pub fn at(self, index: usize) -> f32 {
        self.from + (self.to - self.from) * ((index as i32 + 1) as f32 / BLOCK as f32)
    }

    pub fn add(self, input: &Mono, output: &mut Mono) {
        for index in 0..BLOCK {
            output[index] += input[index] * self.at(index);
        }
    }

    pub fn add_stereo(self, input: &Stereo, output: &mut Stereo) {
        self.add(&input[0], &mut output[0]);
        self.add(&input[1], &mut output[1]);
    }
}

/// A one-pole low-pass filter.
#[derive(Clone, Copy, Default)]
pub struct Muffle(f32);

impl Muffle {
    /// Keeps a dying tail out of the denormal range, where arithmetic is slow.
    const OFFSET: f32 = 1e-18;

    /// `openness` runs from 0, which passes nothing, to 1, which passes all.
    pub fn pass(&mut self, sample: f32, openness: f32) -> f32 {
        self.0 = self.0 * (1.0 - openness) + (sample * openness + Self::OFFSET);
        self.0
    }

    /// The same, two samples at a time. Each step must wait for the one before, so fewer steps are faster.
    pub fn pass_block(&mut self, block: &mut Mono, openness: f32) {
        let kept = 1.0 - openness;
        for pair in block.as_chunks_mut().0 {
            let [first, second] = pair.map(|sample| sample * openness + Self::OFFSET);
            *pair = [self.0 * kept + first, self.0 * (kept * kept) + (first * kept + second)];
            self.0 = pair[1];
        }
    }
}
