//! Sound files as players and modders bring them. `files/` holds a quarter of a second of 440 Hz, four ways.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use shinar::assets::{Source, sound};
use shinar::audio::RATE;
use shinar::frame::{Music, Name};
use shinar::name;

use crate::studio::*;

const TONES: [(&str, &[u8]); 4] = [
    ("effects/Throw.OGG", include_bytes!("files/tone.ogg")),
    ("effects/step.wav", include_bytes!("files/tone.wav")),
    ("effects/turn.flac", include_bytes!("files/tone.flac")),
    ("effects/pull.mp3", include_bytes!("files/tone.mp3")),
];

fn seconds(bytes: impl Into<Vec<u8>>) -> Result<f64, String> {
    Source::in_memory("sound", bytes).parse(sound::seconds).map_err(|error| format!("{error:#}"))
}

#[test]
fn every_format_gives_its_length() {
    for (name, bytes) in TONES {
        assert!((seconds(bytes).unwrap() - 0.25).abs() < 0.001, "{name}: {:?}", seconds(bytes));
    }
}

#[test]
fn mods_of_any_format_and_rate_play_at_their_own_pitch_and_bad_ones_give_way_to_the_game() {
    let mut mods = TONES.map(|(name, bytes)| (name, bytes.to_vec())).to_vec();
    mods.extend([
        ("effects/deal.ogg", b"not a sound".to_vec()),
        ("effects/stun.wav", wav(1_000, &sine(1_000, 440.0, 31.0))),
        ("music/title.ogg", Vec::new()),
        ("music/title.toml", b"bar_seconds = 0.0\nscale = [0, 1, 2, 3, 4]\nrepeats = true".to_vec()),
    ]);
    let library = library_with(&mods);
    let heard = |name: &'static str| {
        let mut studio = Studio::of(&library, RATE, 2);
        studio.cues.play(Name::new(name));
        studio.record(0.25).left
    };
    for name in ["throw", "step", "turn", "pull"] {
        assert!(strength(&heard(name), 440.0) > 0.11, "{name}");
    }
    for name in ["deal", "stun"] {
        assert!(peak(&heard(name)) > 0.05 && strength(&heard(name), 440.0) < 0.05, "{name}");
    }
    let mut studio = Studio::of(&library, RATE, 2);
    studio.cues.music = Some(Music::calm(name!("title")));
    assert!(peak(&studio.record(1.0).left) > 0.02);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    assert!(seconds(*b"").unwrap_err().contains("not a whole Ogg Vorbis, WAV, FLAC or MP3 file"));
    assert!(seconds(wav(RATE, &[])).unwrap_err().contains("holds no sound"));
    assert!(seconds(wav(10, &[0.0; 10])).unwrap_err().contains("sample rate of 10 Hz"));
    assert!(seconds(wav(1_000, &vec![0.0; 1_801_000])).unwrap_err().contains("length limit of 1800 seconds"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_by_name(format in 0..4_usize, kept in 0.0..1.5_f32, flips: [(u8, u8); 2]) {
        let mut bytes = TONES[format].1.to_vec();
        flips.into_iter().for_each(|(place, byte)| bytes[usize::from(place / 2)] = byte);
        bytes.truncate((bytes.len() as f32 * kept) as usize);
        prop_assert!(seconds(bytes).map_or_else(|error| error.starts_with("sound: "), |seconds| seconds > 0.0));
    }
}

#[test]
fn the_audio_folder_stays_under_15_mb() {
    fn bytes(path: &Path) -> u64 {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| bytes(&entry.unwrap().path())).sum(),
            Err(_) => fs::metadata(path).unwrap().len(),
        }
    }
    assert!(bytes(&Path::new(env!("CARGO_MANIFEST_DIR")).join("audio")) < 15_000_000);
}
