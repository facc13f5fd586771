//! The game's side of the mixer: picks a take for each cue, and sends the frame's commands as one batch.

use std::sync::Arc;

use rtrb::Producer;

use super::library::Library;
use super::mixer::{Buses, Command, Setting};
use super::voice::Listener;
use crate::frame::{Cues, Hearing, Loop, Music, Sound};

/// The most commands that one frame may send; further sounds are dropped.
pub const MOST_COMMANDS: usize = 512;

pub struct Desk {
    library: Arc<Library>,
    commands: Producer<Command>,
    requests: Producer<Option<Music>>,
    requested: Option<Music>,
    batch: Vec<Command>,
    /// By a sound's first clip, which of its takes was played last.
    last_takes: Vec<usize>,
    chance: fastrand::Rng,
}

impl Desk {
    pub fn new(
        library: Arc<Library>,
        commands: Producer<Command>,
        requests: Producer<Option<Music>>,
    ) -> Self {
        Self {
            last_takes: vec![0; library.clips.len()],
            library,
            commands,
            requests,
            requested: None,
            batch: Vec::with_capacity(MOST_COMMANDS),
            chance: fastrand::Rng::with_seed(0),
        }
    }

    pub fn play(&mut self, cues: &Cues, hearing: &Hearing) {
        if cues.music != self.requested && self.requests.push(cues.music).is_ok() {
            self.requested = cues.music;
        }
        let head_from_world = cues.world_from_head.inverse();
        if !head_from_world.position.is_finite() {
            return;
        }
        let setting = Setting {
            listener: Listener { head_from_world, output: hearing.output },
            gains: Buses {
                effects: gain_of_volume(hearing.effects),
                speech: gain_of_volume(hearing.voice),
                music: gain_of_volume(hearing.music),
            },
            open_height: cues.open_height,
            paused: cues.paused,
        };
        self.batch.clear();
        self.batch.push(Command::Begin { setting, hush: cues.hushed });
        let loops = cues.loops.iter().map(|&Loop { id, sound }| (Some(id), sound));
        let sounds = cues.sounds.iter().map(|&sound| (None, sound));
        for (id, sound) in loops.chain(sounds).filter(|(_, sound)| is_finite(sound)).take(MOST_COMMANDS - 2) {
            let Some(takes) = self.library.takes(sound.name) else { continue };
            let command = match id {
                Some(id) => Command::Hold { id, clip: takes.start + id as usize % takes.len(), sound },
                None if takes.len() == 1 => Command::Start { clip: takes.start, sound },
                None => {
                    // Never the same take twice running, and never quite the same pitch.
                    let take = &mut self.last_takes[takes.start];
                    *take = (*take + self.chance.usize(1..takes.len())) % takes.len();
                    let drift = if sound.degree.is_some() { 1.0 } else { 0.97 + 0.06 * self.chance.f32() };
                    Command::Start { clip: takes.start + *take, sound: sound.with_pitch(sound.pitch * drift) }
                }
            };
            self.batch.push(command);
        }
        self.batch.push(Command::End);
        // A full ring means that the device has stalled or gone, and late sounds are worse than none.
        let _ = self.commands.push_entire_slice(&self.batch);
    }
}

/// Squared, so that a slider's steps sound about equal. The default volume, 0.8, plays files as they are.
fn gain_of_volume(volume: f32) -> f32 {
    if volume > 0.0 { (volume.min(1.0) / 0.8).powi(2) } else { 0.0 }
}

/// One NaN would stay in the echo for ever.
fn is_finite(sound: &Sound) -> bool {
    (sound.gain + sound.pitch + sound.at.map_or(0.0, |at| at.length_squared())).is_finite()
}
