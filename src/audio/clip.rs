//! One take of a sound, decoded to mono, and read at any speed.

use anyhow::Result;
use glam::{IVec4, Mat4, Vec4};

use super::block::{BLOCK, Mono};
use crate::assets::Source;
use crate::assets::sound::Decoder;

const LONGEST_SECONDS: u32 = 30;
const LOOP_OVERLAP_MILLISECONDS: u32 = 20;
/// The loudness of a clip is known for each stretch of this many frames.
const ENVELOPE_STEP: usize = 1024;
/// Interpolation reads this many samples at once.
const WINDOW: usize = 4;
/// A place in a clip is a whole number of these parts of a frame, which is quicker to split than a float.
pub const FRAME: u64 = 1 << 24;

/// The folder that a sound comes from, which says how it is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Effects,
    Loops,
    Voices,
}

pub struct Clip {
    /// Followed by enough of what comes next to fill the last frame's window.
    samples: Vec<i16>,
    pub rate: u32,
    pub shelf: Shelf,
    loudest_from: Vec<f32>,
}

impl Clip {
    pub fn decode(source: &Source, shelf: Shelf) -> Result<Self> {
        let mut decoder = Decoder::open(source, LONGEST_SECONDS)?;
        let mut mono = Vec::new();
        while let Some([left, right]) = decoder.next_frame()? {
            mono.push((left + right) / 2.0);
        }
        if shelf == Shelf::Loops {
            join_ends(&mut mono, (decoder.rate * LOOP_OVERLAP_MILLISECONDS / 1000) as usize);
        }
        let level = |step: &[f32]| (step.iter().map(|x| x * x).sum::<f32>() / ENVELOPE_STEP as f32).sqrt();
        let mut loudest_from: Vec<f32> = mono.chunks(ENVELOPE_STEP).map(level).collect();
        for step in (1..loudest_from.len()).rev() {
            loudest_from[step - 1] = loudest_from[step - 1].max(loudest_from[step]);
        }
        let after =
            (0..WINDOW - 1).map(|index| if shelf == Shelf::Loops { mono[index % mono.len()] } else { 0.0 });
        let samples = mono.iter().copied().chain(after).map(|sample| (sample * 32767.0) as i16).collect();
        Ok(Self { samples, rate: decoder.rate, shelf, loudest_from })
    }

    /// The place at which it ends.
    pub fn end(&self) -> u64 {
        (self.samples.len() - (WINDOW - 1)) as u64 * FRAME
    }

    /// Reads a block, moving `place` on by `step` for each sample. Past the end is silence, unless it `loops`.
    pub fn read(&self, place: &mut u64, step: u64, loops: bool) -> Mono {
        let end = if loops { self.end() } else { u64::MAX };
        // Fetching goes a sample at a time. Kept apart from it, the arithmetic goes four at a time.
        let (mut windows, mut shares) = ([[0_i16; WINDOW]; BLOCK], [0; BLOCK]);
        for (window, share) in windows.iter_mut().zip(&mut shares) {
            let rest = self.samples.get((*place / FRAME) as usize..);
            *window = rest.and_then(<[i16]>::first_chunk).copied().unwrap_or_default();
            *share = (*place % FRAME) as i32;
            *place += step;
            if *place >= end {
                *place %= end;
            }
        }
        let mut block = [0.0; BLOCK];
        let fours = windows.as_flattened().as_chunks().0.iter().zip(shares.as_chunks().0);
        for (samples, (windows, &shares)) in block.as_chunks_mut().0.iter_mut().zip(fours) {
            let windows = Mat4::from_cols_array(&windows.map(f32::from)).transpose();
            *samples = (between(windows, IVec4::from(shares).as_vec4() / FRAME as f32) / 32768.0).into();
        }
        block
    }

    /// The greatest RMS level that is still to come.
    pub fn loudest_from(&self, place: u64) -> f32 {
        self.loudest_from.get((place / FRAME) as usize / ENVELOPE_STEP).copied().unwrap_or(0.0)
    }
}

/// Fades the last samples into the first, so that any file loops without a click.
fn join_ends(samples: &mut Vec<f32>, overlap: usize) {
    let end = samples.split_off(samples.len() - overlap.min(samples.len() / 2));
    for (index, (first, last)) in samples.iter_mut().zip(&end).enumerate() {
        let share = index as f32 / end.len() as f32;
        *first = *first * share + last * (1.0 - share);
    }
}

/// The Catmull-Rom curve, `share` of the way from `b` to `c`, for the four windows that are the rows.
fn between(windows: Mat4, share: Vec4) -> Vec4 {
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| windows.col(index));
    b + 0.5 * share * (c - a + share * (2.0 * a - 5.0 * b + 4.0 * c - d + share * (3.0 * (b - c) + d - a)))
}
