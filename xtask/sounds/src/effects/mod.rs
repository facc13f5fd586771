//! Every sound that is not music, as a recipe: a name, a number of takes, a loudness, and how to make one take.

mod angels;
mod arms;
mod merchant;
mod tablets;
mod tower;

use std::path::Path;

use anyhow::Result;

use crate::master::{self, CEILING};
use crate::synth::{Wave, frames};

const QUALITY: f32 = 0.0;
/// A loop's recipe makes this much more than its length, which is faded into its start.
const LOOP_OVERLAP: f32 = 0.4;

pub struct Recipe {
    pub name: String,
    folder: &'static str,
    takes: usize,
    /// Of its loudest moment, at arm's length. This is where the game's sounds are balanced against each other.
    lufs: f32,
    make: Box<dyn Fn() -> Wave>,
}

#[derive(Default)]
struct Book(Vec<Recipe>);

pub fn recipes() -> Vec<Recipe> {
    let mut book = Book::default();
    for chapter in [angels::write, arms::write, merchant::write, tablets::write, tower::write] {
        chapter(&mut book);
    }
    book.0
}

impl Book {
    fn add(
        &mut self,
        folder: &'static str,
        name: &str,
        takes: usize,
        lufs: f32,
        make: impl Fn() -> Wave + 'static,
    ) {
        self.0.push(Recipe { name: name.into(), folder, takes, lufs, make: Box::new(make) });
    }

    fn effect(&mut self, name: &str, takes: usize, lufs: f32, make: impl Fn() -> Wave + 'static) {
        self.add("effects", name, takes, lufs, move || make().high(30.0).trimmed());
    }

    fn speech(&mut self, name: &str, takes: usize, lufs: f32, make: impl Fn() -> Wave + 'static) {
        self.add("voices", name, takes, lufs, move || make().high(50.0).trimmed());
    }

    /// `make` is told how many seconds to make.
    fn looping(&mut self, name: &str, seconds: f32, lufs: f32, make: impl Fn(f32) -> Wave + 'static) {
        self.add("loops", name, 1, lufs, move || {
            let mut wave = make(seconds + LOOP_OVERLAP).high(30.0);
            wave.0.truncate(frames(seconds + LOOP_OVERLAP));
            let fades = |t: f32| (t.min(seconds + LOOP_OVERLAP - t) / LOOP_OVERLAP).clamp(0.0, 1.0).sqrt();
            wave.shaped(fades).wrapped(frames(seconds))
        });
    }
}

impl Recipe {
    pub fn write(&self, audio: &Path) -> Result<()> {
        for take in 0..self.takes {
            let mut wave = (self.make)();
            let wanted = master::gain_of(self.lufs - master::loudest_moment(&wave)?);
            // Rounding off up to 6 dB of a sharp attack is not heard; past that, the sound stays quieter.
            let gain = wanted.min(2.0 * CEILING / wave.peak());
            wave.0.iter_mut().for_each(|sample| *sample = CEILING * (*sample * gain / CEILING).tanh());
            master::write_ogg(
                &master::part_path(&audio.join(self.folder), &self.name, take),
                &[wave],
                QUALITY,
            )?;
        }
        Ok(())
    }
}
