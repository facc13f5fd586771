//! Keeps a crowded fight at a bearable level, and the output from ever clipping.

use super::block::{BLOCK, Ramp, SILENCE, Stereo};

/// 1.5 dB under full scale, which leaves room for the peaks between samples.
const CEILING: f32 = 0.84;
/// The RMS level above which the leveller begins to lean on the effects.
const KNEE: f32 = 0.1;

/// A slow compressor: forty angels sound busier than ten, but hardly louder.
#[derive(Default)]
pub struct Leveller {
    mean_square: f32,
}

impl Leveller {
    pub fn gain(&mut self, block: &Stereo) -> f32 {
        let now = block.as_flattened().iter().map(|x| x * x).sum::<f32>() / (2 * BLOCK) as f32;
        // About half a second, so that a cannon's crack passes whole.
        self.mean_square += (now.max(1e-12) - self.mean_square) * 0.005;
        (KNEE / self.mean_square.sqrt().max(KNEE)).powf(0.7)
    }
}

/// Looks one block ahead, so that the gain is already down when a peak arrives.
pub struct Limiter {
    waiting: Stereo,
    waiting_allows: f32,
    gain: Ramp,
}

impl Limiter {
    pub fn new() -> Self {
        Self { waiting: SILENCE, waiting_allows: 1.0, gain: Ramp::steady(1.0) }
    }

    /// Takes a block, and gives the one before it.
    pub fn limit(&mut self, block: Stereo) -> Stereo {
        let allows = CEILING / block.as_flattened().iter().fold(CEILING, |peak, x| peak.max(x.abs()));
        let recovering = self.gain.to + (1.0 - self.gain.to) * 0.02;
        self.gain.go_to(recovering.min(allows).min(self.waiting_allows));
        let mut limited = SILENCE;
        self.gain.add_stereo(&self.waiting, &mut limited);
        (self.waiting, self.waiting_allows) = (block, allows);
        limited
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_run_of_spikes_passes_the_ceiling(spikes in prop::collection::vec((0..BLOCK, -50.0..50.0_f32), 2..20)) {
            let mut limiter = Limiter::new();
            for (index, height) in spikes {
                let mut block = [[0.5; BLOCK]; 2];
                block[index % 2][index] = height;
                prop_assert!(limiter.limit(block).as_flattened().iter().all(|x| x.abs() <= CEILING + 1e-4));
            }
        }
    }
}
