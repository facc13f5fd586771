//! What a head does to sound from each direction: the KEMAR measurements of Bill Gardner and Keith Martin
//! (MIT Media Laboratory, 1994), which `xtask/sounds` reduces to a delay and a short minimum-phase filter.
//! With the delay held apart, neighbouring directions blend without comb filtering.

use anyhow::{Result, ensure};
use glam::{Vec3, Vec4};

use super::block::{BLOCK, Mono, Ramp};
use crate::assets::Source;
use crate::frame::yaw_of;

const TAPS: usize = 47;
const STEP_DEGREES: f32 = 10.0;
const LOWEST_DEGREES: f32 = -40.0;
const ROWS: usize = 14;
const COLUMNS: usize = 36;
/// In samples. Sound takes about 33 to go round a head.
const LONGEST_DELAY: usize = 48;
/// How many earlier samples an ear may read.
pub const HISTORY: usize = LONGEST_DELAY + TAPS + 1;

/// The left ear's response, by rising elevation and then leftward azimuth. The right ear's is its mirror image.
pub struct Head(Vec<Response>);

struct Response {
    delay: f32,
    taps: [f32; TAPS],
}

/// One ear's filter for one direction.
#[derive(Clone, Copy)]
pub struct Ear {
    delay: usize,
    taps: [f32; TAPS + 1],
}

impl Head {
    /// Each response is little-endian 16-bit numbers: the delay in 256ths of a sample, then taps in 4096ths.
    pub fn parse(source: &Source) -> Result<Self> {
        let bytes = ROWS * COLUMNS * (TAPS + 1) * 2;
        ensure!(source.bytes.len() == bytes, "a table of ear responses must be {bytes} bytes long");
        let numbers: Vec<f32> =
            source.bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).into()).collect();
        let response = |numbers: &[f32]| Response {
            delay: (numbers[0] / 256.0).clamp(0.0, LONGEST_DELAY as f32),
            taps: std::array::from_fn(|tap| numbers[tap + 1] / 4096.0),
        };
        Ok(Self(numbers.chunks(TAPS + 1).map(response).collect()))
    }

    /// The left and right ears, for a unit direction in the head's frame.
    pub fn ears(&self, direction: Vec3) -> [Ear; 2] {
        let row = (direction.y.clamp(-1.0, 1.0).asin().to_degrees() - LOWEST_DEGREES).max(0.0) / STEP_DEGREES;
        let column = yaw_of(direction).to_degrees() / STEP_DEGREES;
        [column, -column].map(|column| self.left_ear(row, column + COLUMNS as f32))
    }

    fn left_ear(&self, row: f32, column: f32) -> Ear {
        let either_side = |place: f32| {
            let past = place - (place as usize) as f32;
            [(place as usize, 1.0 - past), (place as usize + 1, past)]
        };
        let (mut delay, mut blend) = (0.0, [0.0; TAPS]);
        for (row, row_weight) in either_side(row) {
            for (column, column_weight) in either_side(column) {
                let response = &self.0[row.min(ROWS - 1) * COLUMNS + column % COLUMNS];
                let weight = row_weight * column_weight;
                delay += response.delay * weight;
                for (sum, tap) in blend.iter_mut().zip(&response.taps) {
                    *sum += tap * weight;
                }
            }
        }
        // The delay's fraction goes into the filter, as one more tap.
        let mut taps = [0.0; TAPS + 1];
        for (shift, (_, weight)) in either_side(delay).into_iter().enumerate() {
            for (sum, tap) in taps[shift..].iter_mut().zip(&blend) {
                *sum += tap * weight;
            }
        }
        Ear { delay: delay as usize, taps }
    }
}

impl Ear {
    /// Filters the last block of `input`, and adds it to `output`.
    pub fn hear(&self, input: &[f32; HISTORY + BLOCK], gain: Ramp, output: &mut Mono) {
        // As many sums as stay in registers while the taps go by.
        const RUN: usize = 32;
        let mut heard = [0.0; BLOCK];
        for (index, run) in heard.as_chunks_mut::<RUN>().0.iter_mut().enumerate() {
            let oldest = HISTORY + index * RUN - self.delay - TAPS;
            let mut sums = [Vec4::ZERO; RUN / 4];
            for (&tap, window) in self.taps.iter().rev().zip(input[oldest..].array_windows::<RUN>()) {
                for (sum, &four) in sums.iter_mut().zip(window.as_chunks().0) {
                    *sum += Vec4::from_array(four) * tap;
                }
            }
            *run = bytemuck::cast(sums);
        }
        gain.add(&heard, output);
    }
}
