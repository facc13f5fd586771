//! Bars, layers, loops and keys.

use std::path::Path;

use shinar::assets::{Files, Source, sound};
use shinar::frame::{Music, Name, Sound};
use shinar::name;

use crate::studio::*;

#[test]
fn layers_enter_with_danger_and_tracks_change_only_on_the_bar() {
    let take = Studio::new().direct(6.5, |seconds, cues| {
        let danger = if seconds < 0.2 {
            0.0
        } else if seconds < 1.4 {
            0.5
        } else if seconds < 2.3 {
            1.0
        } else {
            0.0
        };
        cues.music = Some(Music { track: if seconds < 4.3 { LAYERED_TRACK } else { ILL_CUT_TRACK }, danger });
    });
    let sounding = |bars: f32| {
        [300.0, 700.0, 1_100.0, 440.0]
            .map(|hertz| strength(during(&take.left, bars, bars + 0.05), hertz) > 0.02)
    };
    assert_eq!([sounding(0.94), sounding(1.02)], [[true, false, false, false], [true, true, false, false]]);
    assert_eq!([sounding(1.94), sounding(2.02)], [[true, true, false, false], [true, true, true, false]]);
    assert_eq!([sounding(2.94), sounding(4.94)], [[true, true, true, false], [true, false, false, false]]);
    assert_eq!([sounding(5.02), sounding(6.1)], [[true, false, false, true], [false, false, false, true]]);
}

#[test]
fn a_track_that_is_come_back_to_goes_on_from_its_next_even_bar() {
    let take = Studio::new().direct(5.0, |seconds, cues| {
        cues.music = (!(0.5..3.0).contains(&seconds)).then_some(Music::calm(RISING_TRACK));
    });
    // It left after one bar and faded into its third, so it comes back with its fifth.
    assert!(peak(during(&take.left, 2.4, 3.2)) < 1e-4);
    assert!(strength(during(&take.left, 3.35, 4.2), 600.0) > 0.09);
}

#[test]
fn a_track_repeats_without_a_click_even_if_it_is_ill_cut() {
    let mut studio = Studio::new();
    studio.cues.music = Some(Music::calm(ILL_CUT_TRACK));
    let take = studio.record(2.0);
    assert!(peak(during(&take.left, 1.9, 1.99)) > 0.09);
    // A step is taken out, but the kink of a quarter-cycle's error remains.
    assert!(worst_click(&take.left) < 4.0 * INAUDIBLE_CLICK, "{}", worst_click(&take.left));
}

#[test]
fn the_harp_is_in_tune_with_the_key_that_is_playing() {
    // D, F, G, A and C over the kilns; E, G, A, B and D among the clouds.
    let keys = [
        (name!("kilns"), [293.66, 349.23, 392.0, 440.0, 523.25]),
        (name!("clouds"), [329.63, 392.0, 440.0, 493.88, 587.33]),
    ];
    for (track, notes) in keys {
        let mut studio = Studio::new();
        (studio.cues.music, studio.hearing.music) = (Some(Music::calm(track)), 0.0);
        for (degree, hertz) in (0..).zip(notes) {
            studio.cues.hush();
            studio.record(0.6);
            studio.cues.sounds.push(Sound { degree: Some(degree), ..Sound::new(name!("harp-string")) });
            let heard = studio.record(0.6).left;
            let at = |cents: &i32| strength(&heard, hertz * (*cents as f32 / 1_200.0).exp2());
            let cents = (-120..=120).step_by(3).max_by(|a, b| at(a).total_cmp(&at(b))).unwrap();
            assert!(
                cents.abs() <= 3 && at(&cents) > 0.01,
                "string {degree} is {cents} cents out in {track:?}"
            );
        }
    }
}

#[test]
fn the_tower_has_twelve_minutes_of_music_and_every_layer_loops_on_a_bar_line() {
    let read = |file: String| {
        Source::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("audio/music").join(file)).unwrap()
    };
    let mut tower_seconds = 0.0;
    let mut lengths = std::collections::HashMap::new();
    for layer in Files::names("audio/music", "ogg") {
        let track = layer.split('.').next().unwrap();
        let seconds = sound::seconds(&read(format!("{layer}.ogg"))).unwrap();
        let sheet: toml::Table = read(format!("{track}.toml")).text().parse().unwrap();
        let bars = seconds / sheet["bar_seconds"].as_float().unwrap();
        assert!(
            sheet["repeats"] == false.into() || (bars - bars.round()).abs() < 1e-6,
            "{layer} has {bars} bars"
        );
        assert_eq!(*lengths.entry(track).or_insert(seconds), seconds, "{layer}");
        let flat = ["rays", "fry", "ruin", "sketch"].iter().any(|game| track.starts_with(game));
        tower_seconds += if layer == track && !flat { seconds } else { 0.0 };
        assert!(shinar::audio::exists(Name::new(track)));
    }
    assert!(tower_seconds > 12.0 * 60.0, "{tower_seconds}");
}
