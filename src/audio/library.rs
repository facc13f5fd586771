//! Every sound and track under `audio/`, with the player's replacements, ready for the mixer and the band.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::head::Head;
use crate::assets::sound::{self, Decoder, EXTENSIONS, LONGEST_SECONDS};
use crate::assets::{Files, Source};
use crate::frame::Name;

const LONGEST_EFFECT_SECONDS: u32 = 30;
const MOST_PARTS: usize = 8;
const ENVELOPE_STEP: usize = 1024;
const MUSIC: &str = "audio/music";
const SHELVES: [(&str, Shelf); 3] =
    [("audio/effects", Shelf::Effects), ("audio/loops", Shelf::Loops), ("audio/voices", Shelf::Voices)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shelf {
    Effects,
    Loops,
    Voices,
}

pub struct Library {
    pub(super) head: Head,
    pub(super) clips: Vec<Clip>,
    takes: HashMap<u64, Range<usize>>,
    tracks: HashMap<u64, Track>,
}

/// One take of a sound, decoded to mono.
pub(super) struct Clip {
    /// Followed by three samples of what comes next, for interpolation to read.
    pub samples: Vec<i16>,
    pub rate: u32,
    pub shelf: Shelf,
    loudest_from: Vec<f32>,
}

pub(super) struct Track {
    pub layers: Vec<Source>,
    pub sheet: Sheet,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sheet {
    pub bar_seconds: f64,
    pub scale: Scale,
    pub repeats: bool,
}

/// Five notes that suit a track, in semitones from D. They repeat at each octave.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Scale([i8; 5]);

impl Scale {
    pub const D_MINOR: Self = Self([0, 3, 5, 7, 10]);

    pub fn pitch(self, degree: u8) -> f32 {
        (f32::from(self.0[usize::from(degree % 5)]) / 12.0 + f32::from(degree / 5)).exp2()
    }
}

/// Whether the game has a sound or a track of this name.
pub fn exists(name: Name) -> bool {
    let mut folders = SHELVES.iter().map(|(folder, _)| *folder).chain([MUSIC]);
    folders.any(|folder| Files::names(folder, EXTENSIONS[0]).contains(&name.as_str()))
}

impl Library {
    /// Decodes every effect, which takes about a second. Music stays encoded.
    pub fn load(files: &Files) -> Result<Self> {
        let (mut clips, mut takes, mut tracks) = (Vec::new(), HashMap::new(), HashMap::new());
        for (folder, shelf) in SHELVES {
            for name in first_parts(folder) {
                let first = clips.len();
                clips.extend(load_parts(files, folder, name, |source| Clip::decode(source, shelf))?);
                takes.insert(Name::key_of(name), first..clips.len());
            }
        }
        for name in first_parts(MUSIC) {
            let readable = |source: &Source| Decoder::open(source, LONGEST_SECONDS).map(|_| source.clone());
            let layers = load_parts(files, MUSIC, name, readable)?;
            let sheet = files.load(&format!("{MUSIC}/{name}"), &["toml"], Sheet::parse)?;
            tracks.insert(Name::key_of(name), Track { layers, sheet });
        }
        Ok(Self { head: files.load("audio/kemar", &["hrtf"], Head::parse)?, clips, takes, tracks })
    }

    /// Indices into `clips`.
    pub(super) fn takes(&self, name: Name) -> Option<Range<usize>> {
        self.takes.get(&name.key()).cloned()
    }

    pub(super) fn track(&self, name: Name) -> Option<&Track> {
        self.tracks.get(&name.key())
    }
}

fn first_parts(folder: &str) -> impl Iterator<Item = &'static str> {
    Files::names(folder, EXTENSIONS[0]).into_iter().filter(|name| !name.contains('.'))
}

/// Loads `name`, `name.2`, `name.3` and so on: a sound's takes, or a track's layers. A mod's parts replace all
/// of the game's, with which they would not agree.
fn load_parts<T>(
    files: &Files,
    folder: &str,
    name: &str,
    parse: impl Fn(&Source) -> Result<T>,
) -> Result<Vec<T>> {
    let parts =
        || (1..=MOST_PARTS).map(|part| if part == 1 { name.into() } else { format!("{name}.{part}") });
    let modded = parts().map_while(|part: String| files.open_mod(&format!("{folder}/{part}"), EXTENSIONS));
    // Read to the end, or damage late in a track would not be found until it played.
    let parse_whole = |source: &Source| parse(source).and_then(|part| sound::seconds(source).map(|_| part));
    match modded.map(|source| source?.parse(parse_whole)).collect::<Result<Vec<T>>>() {
        Ok(parts) if parts.is_empty() => {}
        Ok(parts) => return Ok(parts),
        Err(error) => log::warn!("A mod was left out: {error:#}"),
    }
    let built_in = Files::names(folder, EXTENSIONS[0]);
    let present = parts().take_while(|part| built_in.contains(&part.as_str()));
    present.map(|part| Files::default().load(&format!("{folder}/{part}"), EXTENSIONS, &parse)).collect()
}

impl Sheet {
    fn parse(source: &Source) -> Result<Self> {
        let sheet: Self = crate::assets::table::read(source)?;
        ensure!((0.25..=30.0).contains(&sheet.bar_seconds), "bar_seconds must be from 0.25 to 30");
        Ok(sheet)
    }
}

impl Clip {
    fn decode(source: &Source, shelf: Shelf) -> Result<Self> {
        let mut decoder = Decoder::open(source, LONGEST_EFFECT_SECONDS)?;
        let mut mono = Vec::new();
        while let Some([left, right]) = decoder.next_frame()? {
            mono.push((left + right) / 2.0);
        }
        if shelf == Shelf::Loops {
            join_ends(&mut mono, decoder.rate as usize / 50);
        }
        let level = |step: &[f32]| (step.iter().map(|x| x * x).sum::<f32>() / ENVELOPE_STEP as f32).sqrt();
        let mut loudest_from: Vec<f32> = mono.chunks(ENVELOPE_STEP).map(level).collect();
        for step in (1..loudest_from.len()).rev() {
            loudest_from[step - 1] = loudest_from[step - 1].max(loudest_from[step]);
        }
        let after = (0..3).map(|index| if shelf == Shelf::Loops { mono[index % mono.len()] } else { 0.0 });
        let samples = mono.iter().copied().chain(after).map(|sample| (sample * 32767.0) as i16).collect();
        Ok(Self { samples, rate: decoder.rate, shelf, loudest_from })
    }

    pub fn frames(&self) -> usize {
        self.samples.len() - 3
    }

    /// The greatest RMS level that is still to come.
    pub fn loudest_from(&self, frame: usize) -> f32 {
        self.loudest_from.get(frame / ENVELOPE_STEP).copied().unwrap_or(0.0)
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
