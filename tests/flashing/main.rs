//! Films the heaviest fight and each boss, and holds them to WCAG 2's limit of three flashes in any one second.
//!
//! `TAKE=novice,5,-30` films another bot, with another seed, from a camera turned that many degrees to the left.

mod film;
mod meter;
mod risk;
#[path = "../support/mod.rs"]
pub mod support;

use std::ops::Range;

use clap::ValueEnum;
use film::{TICKS_A_FRAME, Take, at_equal_angles};
use meter::{FRAMES_A_SECOND, MOST_SWINGS_A_SECOND, Meter, Reading};
use shinar::assets::Files;
use shinar::frame::Skill;
use shinar::tower::bosses::BossKind;
use shinar::tower::staging::Scenario;
use shinar::vulkan::{Gpu, Renderer};

const WHEEL: Scenario = Scenario::Boss(BossKind::GreatWheel);
const SWORD: Scenario = Scenario::Boss(BossKind::FlamingSword);
const VOICE: Scenario = Scenario::Boss(BossKind::Voice);

fn take_of(scenario: Scenario) -> Take {
    let asked = std::env::var("TAKE").unwrap_or("expert,1,0".into());
    let take = || {
        let [skill, seed, degrees] = asked.split(',').collect::<Vec<_>>().try_into().ok()?;
        let (skill, degrees) = (Skill::from_str(skill, true).ok()?, degrees.parse::<f32>().ok()?);
        Some(Take { scenario, skill, seed: seed.parse().ok()?, yaw: degrees.to_radians() })
    };
    take().expect("TAKE is a bot, a seed and degrees, such as novice,5,-30")
}

/// The meter's reading at each of these frames that the fight has.
fn read(take: Take, frames: Range<usize>, renderer: &mut Renderer) -> Vec<(usize, Reading)> {
    let (mut meter, mut readings) = (Meter::new(), Vec::new());
    take.play(|frame, _, scene| {
        if frames.contains(&frame) {
            readings.push((frame, meter.see(&at_equal_angles(&take.photograph(scene, renderer)))));
        }
    });
    readings
}

/// Prints the worst moment and any others that reach the limit, and gives the most swings in any second.
fn report(take: Take, mut readings: Vec<(usize, Reading)>) -> u32 {
    let ticks = |frame: usize| (frame + 1) * TICKS_A_FRAME;
    println!("{take:?}, ticks {} to {}", ticks(readings[0].0), ticks(readings[readings.len() - 1].0));
    readings.sort_by_key(|(_, reading)| std::cmp::Reverse(reading.swings));
    let mut named: Vec<usize> = Vec::new();
    for &(frame, Reading { swings, degrees }) in &readings {
        let apart = named.iter().all(|other| other.abs_diff(frame) > FRAMES_A_SECOND);
        if named.is_empty() || apart && swings >= MOST_SWINGS_A_SECOND {
            named.push(frame);
            let (tick, right, up) = (ticks(frame), degrees.x, degrees.y);
            println!(
                "  {swings} swings in the second up to tick {tick}, {right:.0} degrees right and {up:.0} up"
            );
        }
    }
    readings[0].1.swings
}

fn assert_calm(stretches: impl IntoIterator<Item = (Take, Range<usize>)>) {
    let gpu = match Gpu::headless() {
        Ok(gpu) => gpu,
        Err(error) => return support::skip(&format!("{error:#}")),
    };
    let mut renderer = Renderer::new(&gpu, &Files::default()).unwrap();
    let worst = stretches.into_iter().map(|(take, frames)| report(take, read(take, frames, &mut renderer)));
    let worst = worst.max().unwrap();
    assert!(worst > 0, "the film shows nothing moving");
    assert!(worst <= MOST_SWINGS_A_SECOND, "something swings {worst} times in one second");
}

#[test]
fn the_riskiest_seconds_of_the_siege_and_of_each_boss_keep_to_three_flashes() {
    let takes = [Scenario::Siege, WHEEL, SWORD, VOICE].map(take_of);
    assert_calm(takes.into_iter().flat_map(|take| risk::stretches(take).map(|frames| (take, frames))));
}

#[test]
#[ignore = "films two minutes of play"]
fn the_whole_siege_keeps_to_three_flashes() {
    assert_calm([(take_of(Scenario::Siege), 0..usize::MAX)]);
}

#[test]
#[ignore = "films two minutes of play"]
fn the_whole_wheel_keeps_to_three_flashes() {
    assert_calm([(take_of(WHEEL), 0..usize::MAX)]);
}

#[test]
#[ignore = "films two minutes of play"]
fn the_whole_sword_keeps_to_three_flashes() {
    assert_calm([(take_of(SWORD), 0..usize::MAX)]);
}

#[test]
#[ignore = "films five minutes of play"]
fn the_whole_voice_keeps_to_three_flashes() {
    assert_calm([(take_of(VOICE), 0..usize::MAX)]);
}
