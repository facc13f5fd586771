//! Every sound and track under `audio/`, with the player's replacements, ready for the mixer and the band.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;

use super::clip::{Clip, Shelf};
use super::head::Head;
use super::sheet::Sheet;
use crate::assets::sound::{self, Decoder, EXTENSIONS, LONGEST_SECONDS};
use crate::assets::{Files, Source};
use crate::frame::Name;

const MOST_PARTS: usize = 8;
const MUSIC: &str = "audio/music";
const SHELVES: [(&str, Shelf); 3] =
    [("audio/effects", Shelf::Effects), ("audio/loops", Shelf::Loops), ("audio/voices", Shelf::Voices)];

pub struct Library {
    pub(super) head: Head,
    pub(super) clips: Vec<Clip>,
    takes: HashMap<u64, Range<usize>>,
    tracks: HashMap<u64, Track>,
}

pub(super) struct Track {
    pub layers: Vec<Source>,
    pub sheet: Sheet,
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
