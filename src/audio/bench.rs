//! Times the mixer at its hardest: binaural voices, all moving fast, each at its own pitch.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use glam::{Quat, Vec3};

use super::mixer::MOST_VOICES;
use super::{Library, RATE, Rig};
use crate::assets::Files;
use crate::frame::{Cues, Hearing, Loop, Sound, TICK_SECONDS, TICKS_PER_SECOND};
use crate::name;

/// How many times faster than real time `voices` mix, over `seconds` of sound.
pub fn bench(voices: usize, seconds: f32) -> Result<f64> {
    ensure!(voices <= MOST_VOICES, "the mixer plays at most {MOST_VOICES} voices at once");
    let mut rig = Rig::new(&Arc::new(Library::load(&Files::default())?), RATE, 2);
    let mut cues = Cues { open_height: Some(30.0), ..Cues::default() };
    let mut buffer = [0.0; (RATE / TICKS_PER_SECOND) as usize * 2];
    let (ticks, mut spent) = ((seconds / TICK_SECONDS).ceil().max(1.0) as usize, Duration::ZERO);
    for tick in 0..ticks {
        cues.loops.clear();
        cues.loops.extend((0..voices as u32).map(|id| {
            let (order, turn) = (id as f32, tick as f32 * TICK_SECONDS * 3.0);
            let at = Quat::from_rotation_y(turn + order) * Vec3::new(4.0 + order / 4.0, order % 5.0, 0.0);
            Loop { id, sound: Sound::placed(name!("watcher-flight"), at).with_pitch(0.8 + order / 150.0) }
        }));
        rig.cue(&cues, &Hearing::default());
        let start = Instant::now();
        rig.fill(&mut buffer);
        spent += start.elapsed();
    }
    ensure!(voices == 0 || buffer.iter().any(|sample| sample.abs() > 1e-3), "the voices made no sound");
    Ok((ticks * buffer.len() / 2) as f64 / f64::from(RATE) / spent.as_secs_f64())
}
