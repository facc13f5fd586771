//! Reverberation, from eight delay lines that feed one another.

use super::{RATE, Wave, frames};

/// In frames, and prime.
const DIFFUSERS: [usize; 4] = [149, 211, 379, 563];
const PATHS: [usize; 8] = [1_433, 1_777, 2_053, 2_459, 2_861, 3_301, 3_767, 4_211];

/// The left and right of a hall's answer, without the sound itself, and with about its energy.
pub fn hall(input: &Wave, ring: f32) -> [Wave; 2] {
    let mut input = input.clone();
    input.0.resize(input.0.len() + frames(ring), 0.0);
    let mut input = input.high(160.0).low(6_500.0).0;
    for length in DIFFUSERS {
        let mut delay = vec![0.0; length];
        for run in input.chunks_mut(length) {
            for (sample, delayed) in run.iter_mut().zip(&mut delay) {
                let inner = *sample + 0.65 * *delayed + 1e-15;
                (*sample, *delayed) = (*delayed - 0.65 * inner, inner);
            }
        }
    }

    let keep = PATHS.map(|length| (-6.9 * length as f32 / (ring * RATE)).exp());
    let gain = (1.0 - keep[4] * keep[4]).sqrt() / 2.0;
    let (mut lines, mut places, mut damped) = (PATHS.map(|length| vec![0.0; length]), [0; 8], [0.0; 8]);
    let (mut left, mut right) = (Wave::default(), Wave::default());
    for sample in input {
        for path in 0..8 {
            damped[path] += (lines[path][places[path]] * keep[path] - damped[path]) * 0.6;
        }
        // A Householder reflection, which mixes the paths and loses nothing.
        let shared = damped.iter().sum::<f32>() / 4.0;
        for path in 0..8 {
            lines[path][places[path]] =
                damped[(path + 3) % 8] - shared + if path < 4 { sample } else { -sample };
            places[path] = if places[path] + 1 == PATHS[path] { 0 } else { places[path] + 1 };
        }
        left.0.push((damped[0] - damped[2] + damped[4] - damped[6]) * gain);
        right.0.push((damped[1] - damped[3] + damped[5] - damped[7]) * gain);
    }
    [left, right]
}

impl Wave {
    pub fn in_hall(mut self, ring: f32, wet: f32) -> Self {
        let [answer, _] = hall(&self, ring);
        self.add(0, wet, &answer);
        self
    }
}
