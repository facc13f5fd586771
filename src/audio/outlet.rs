//! Pours the mixer's blocks into buffers of any size, rate, channel count and sample type.

use cpal::{FromSample, Sample};

use super::block::{BLOCK, RATE, SILENCE, Stereo};
use super::mixer::Mixer;
use super::resample::Resampler;

pub struct Outlet {
    mixer: Mixer,
    resampler: Resampler,
    channels: usize,
    block: Stereo,
    poured: usize,
}

impl Outlet {
    pub fn new(mixer: Mixer, rate: u32, channels: usize) -> Self {
        Self { mixer, resampler: Resampler::new(RATE, rate), channels, block: SILENCE, poured: BLOCK }
    }

    /// Channels past front left and front right are left silent.
    pub fn fill<T: Sample + FromSample<f32>>(&mut self, interleaved: &mut [T]) {
        for frame in interleaved.chunks_mut(self.channels) {
            let [left, right] = self.resampler.next_frame(|| {
                if self.poured == BLOCK {
                    (self.block, self.poured) = (self.mixer.next_block(), 0);
                }
                self.poured += 1;
                [self.block[0][self.poured - 1], self.block[1][self.poured - 1]]
            });
            match frame {
                [first, second, rest @ ..] => {
                    (*first, *second) = (T::from_sample(left), T::from_sample(right));
                    rest.fill(T::EQUILIBRIUM);
                }
                only => only.fill(T::from_sample((left + right) / 2.0)),
            }
        }
    }
}
