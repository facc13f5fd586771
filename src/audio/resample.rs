//! Converts a stream of frames between sample rates, with a windowed sinc.

use std::f64::consts::PI;

const ZERO_CROSSINGS: f64 = 12.0;
const PHASES: usize = 512;

pub struct Resampler {
    /// Input frames for each output frame.
    step: f64,
    /// How far past the middle of `recent` the next output lies.
    phase: f64,
    /// One kernel for each phase, as long as `recent`. Empty when the rates agree.
    kernels: Vec<f32>,
    recent: Vec<[f32; 2]>,
}

impl Resampler {
    pub fn new(from_rate: u32, to_rate: u32) -> Self {
        let step = f64::from(from_rate) / f64::from(to_rate);
        let cutoff = 0.92 / step.max(1.0);
        let half = if from_rate == to_rate { 0 } else { (ZERO_CROSSINGS / cutoff) as usize };
        let kernel = |phase: usize| {
            (0..2 * half).map(move |tap| {
                let offset = tap as f64 + 1.0 - half as f64 - (phase as f64 + 0.5) / PHASES as f64;
                let angle = PI * offset / half as f64;
                let blackman = 0.42 + 0.5 * angle.cos() + 0.08 * (2.0 * angle).cos();
                (blackman * (PI * cutoff * offset).sin() / (PI * offset)) as f32
            })
        };
        let kernels = (0..PHASES).flat_map(kernel).collect();
        Self { step, phase: 0.0, kernels, recent: vec![[0.0; 2]; 2 * half] }
    }

    /// Calls `input` as often as it needs to.
    pub fn next_frame(&mut self, mut input: impl FnMut() -> [f32; 2]) -> [f32; 2] {
        let Some(newest) = self.recent.len().checked_sub(1) else { return input() };
        self.phase += self.step;
        while self.phase >= 1.0 {
            self.recent.copy_within(1.., 0);
            self.recent[newest] = input();
            self.phase -= 1.0;
        }
        let kernel = &self.kernels[(self.phase * PHASES as f64) as usize * self.recent.len()..];
        let weighted = self.recent.iter().zip(kernel);
        weighted
            .fold([0.0; 2], |sum, (frame, weight)| [sum[0] + frame[0] * weight, sum[1] + frame[1] * weight])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone_after(from: u32, to: u32, hertz: f64) -> Vec<f32> {
        let mut tone = (0..).map(|n| [(2.0 * PI * hertz * f64::from(n) / f64::from(from)).sin() as f32; 2]);
        let mut resampler = Resampler::new(from, to);
        (0..to / 5).map(|_| resampler.next_frame(|| tone.next().unwrap())[0]).skip(to as usize / 10).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, x| peak.max(x.abs()))
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_level_at_any_rate() {
        for (from, to) in [(48_000, 44_100), (48_000, 192_000), (48_000, 8_000), (11_025, 48_000)] {
            let tone = tone_after(from, to, 310.0);
            let cycles = tone.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(cycles.abs_diff(31) <= 1, "{cycles} cycles from {from} to {to}");
            assert!((peak(&tone) - 1.0).abs() < 0.01, "from {from} to {to}");
        }
    }

    #[test]
    fn a_tone_too_high_for_the_new_rate_is_removed_rather_than_folded_down() {
        assert!(peak(&tone_after(48_000, 16_000, 11_000.0)) < 0.002);
    }
}
