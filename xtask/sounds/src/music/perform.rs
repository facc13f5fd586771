//! Plays a score into one stereo file for each layer, and writes the sheet that the game reads beside them.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};

use super::ensemble::Tone;
use super::score::Score;
use crate::master::{self, CEILING};
use crate::synth::{Wave, between, frames, from_d, hall};

/// For the first layer, which is heard alone, and for the others, which never are.
const QUALITY: [f32; 2] = [-0.05, -0.15];
/// Each note is made this many ways, and then used again.
const TAKES: usize = 3;

impl Score {
    pub fn write(&self, folder: &Path, name: &str) -> Result<()> {
        ensure!(self.mistakes.is_empty(), "{}", self.mistakes.join("; "));
        let count = self.notes.iter().map(|note| note.player.layer + 1).max().unwrap_or(0);
        let layers: Vec<_> = (0..count).map(|layer| self.perform(layer)).collect();
        let mut together = [Wave::default(), Wave::default()];
        for layer in &layers {
            together.iter_mut().zip(layer).for_each(|(sum, side)| sum.add(0, 1.0, side));
        }
        let peak = together[0].peak().max(together[1].peak());
        let gain = master::gain_of(self.lufs - master::loudness(&together)?).min(CEILING / peak);
        for (index, layer) in layers.into_iter().enumerate() {
            master::write_ogg(
                &master::part_path(folder, name, index),
                &layer.map(|side| side.shaped(gain)),
                QUALITY[index.min(1)],
            )?;
        }
        let (bar_seconds, scale, repeats) = (self.bar_seconds, self.harp_scale(), self.repeats);
        let sheet = format!("bar_seconds = {bar_seconds:?}\nscale = {scale:?}\nrepeats = {repeats}\n");
        master::write(&folder.join(format!("{name}.toml")), sheet.as_bytes())
    }

    fn perform(&self, layer: usize) -> [Wave; 2] {
        let (mut sides, mut sent) = ([Wave::default(), Wave::default()], Wave::default());
        let mut played = HashMap::new();
        for note in self.notes.iter().filter(|note| note.player.layer == layer) {
            let (player, seconds) = (note.player, note.length * self.bar_seconds);
            let key = (
                player.name,
                note.pitch,
                note.from,
                (seconds * 100.0).round() as u32,
                fastrand::usize(..TAKES),
            );
            let wave = played.entry(key).or_insert_with(|| {
                let tone =
                    Tone { hertz: from_d(note.pitch as f32), from_hertz: from_d(note.from as f32), seconds };
                evened((player.sound)(tone))
            });
            // No one plays dead on the beat, or twice with the same force; higher notes sit further right.
            let frame = frames(note.start * self.bar_seconds + between(0.0, 0.009));
            let gain = master::gain_of(player.decibels + between(-0.8, 0.8)) * note.force;
            let pan = (player.pan + player.spread * (note.pitch - 12 * player.octave - 5) as f32 / 12.0)
                .clamp(-0.8, 0.8);
            sides[0].add(frame, gain * (1.0 - pan).sqrt(), wave);
            sides[1].add(frame, gain * (1.0 + pan).sqrt(), wave);
            sent.add(frame, gain * player.wet, wave);
        }
        for (side, answer) in sides.iter_mut().zip(hall(&sent, self.hall_seconds)) {
            side.add(0, 1.0, &answer);
        }
        let seconds = self.bars as f32 * self.bar_seconds;
        sides.map(|side| side.high(35.0)).map(|side| {
            if self.repeats {
                side.wrapped(self.bars * frames(self.bar_seconds))
            } else {
                side.lasting(seconds + 3.0)
            }
        })
    }
}

/// Brings a note's loudest fifth of a second to one level, so that players' decibels compare.
fn evened(wave: Wave) -> Wave {
    let window = frames(0.2);
    let energy = wave.0.chunks(window).map(|chunk| chunk.iter().map(|x| x * x).sum()).fold(1e-12, f32::max);
    wave.shaped(0.1 / (energy / window as f32).sqrt()).trimmed()
}
