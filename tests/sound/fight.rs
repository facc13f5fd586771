//! Whole fights, played by a bot and heard through the game's own soundtrack.

use std::sync::Arc;

use ebur128::{EbuR128, Mode};
use shinar::assets::Files;
use shinar::audio::RATE;
use shinar::frame::{Handling, Hearing, Skill};
use shinar::tower::bosses::BossKind;
use shinar::tower::bot::Bot;
use shinar::tower::staging::Scenario;
use shinar::tower::view::sound::Soundtrack;
use shinar::tower::{Tables, Tower};

use crate::studio::*;

/// The loudness in LUFS, and the true peak.
fn measure(scenario: Scenario, angels: usize, hearing: Hearing, seconds: f32) -> (f64, f64) {
    let mut tower = Tower::staged(scenario, Arc::new(Tables::load(&Files::default()).unwrap()));
    tower.fill_with_angels(angels);
    let (mut bot, mut soundtrack, handling) =
        (Bot::new(Skill::Expert, 1), Soundtrack::default(), Handling::default());
    let mut studio = Studio::of(&library_with(&[]), RATE, 2);
    studio.hearing = hearing;
    let take = studio.direct(seconds, |_, cues| {
        tower.tick(&bot.play(&tower, &handling), &handling);
        soundtrack.observe(&tower, cues);
        cues.world_from_head = tower.arms().head();
    });
    let mut meter = EbuR128::new(2, RATE, Mode::I | Mode::TRUE_PEAK).unwrap();
    meter.add_frames_planar_f32(&[&take.left, &take.right]).unwrap();
    let (lufs, peak) =
        (meter.loudness_global().unwrap(), meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap()));
    println!(
        "{scenario:?} with {angels} angels or more: {lufs:.1} LUFS, true peak {:.1} dB",
        20.0 * peak.log10()
    );
    (lufs, peak)
}

#[test]
fn the_heaviest_fight_sits_near_minus_16_lufs_and_does_not_clip() {
    let (lufs, peak) = measure(Scenario::Siege, 0, Hearing::default(), 25.0);
    assert!((lufs + 16.0).abs() < 1.5 && peak < 1.0, "{lufs} LUFS, peak {peak}");
}

#[test]
fn the_last_boss_is_no_louder() {
    let (lufs, peak) = measure(Scenario::Boss(BossKind::Voice), 0, Hearing::default(), 25.0);
    assert!((-21.0..-14.5).contains(&lufs) && peak < 1.0, "{lufs} LUFS, peak {peak}");
}

#[test]
fn two_hundred_angels_at_full_volume_do_not_clip() {
    let (_, peak) = measure(
        Scenario::Siege,
        200,
        Hearing { music: 1.0, effects: 1.0, voice: 1.0, ..Hearing::default() },
        12.0,
    );
    assert!((0.5..1.0).contains(&peak), "{peak}");
}
