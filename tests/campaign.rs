//! Whole runs, played by the bots.

pub mod support;

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use shinar::assets::Files;
use shinar::frame::{Handling, Skill, TICKS_PER_SECOND};
use shinar::store::Vault;
use shinar::tower::bot::Bot;
use shinar::tower::{Save, Setup, Start, Tables, Tower};

const DAY: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

fn tables() -> Arc<Tables> {
    Arc::new(Tables::load(&Files::default()).unwrap())
}

/// Plays until the run ends or `done`, which sees every tick.
fn play(tower: &mut Tower, skill: Skill, mut done: impl FnMut(&mut Tower) -> bool) {
    let (mut bot, handling) = (Bot::new(skill, tower.setup().seed), Handling::default());
    while tower.outcome().is_none() && !done(tower) {
        tower.tick(&bot.play(tower, &handling), &handling);
        assert!(tower.ticks() < DAY, "the run is stuck: {:?}", tower.report());
    }
}

#[test]
fn a_run_resumed_from_any_save_ends_as_one_that_never_stopped() {
    for (skill, start) in [(Skill::Expert, Start::Campaign), (Skill::Novice, Start::Tutorial)] {
        let (tables, mut saves) = (tables(), Vec::new());
        let mut whole = Tower::new(Setup { seed: 5, start, ..Setup::default() }, tables.clone());
        play(&mut whole, skill, |tower| {
            saves.extend(tower.take_save());
            false
        });
        assert!(saves.len() > 10);
        // Following each save through the next two shows as much as playing each to the end, in far less time.
        for (index, save) in saves.iter().enumerate() {
            let written: Save = serde_json::from_str(&serde_json::to_string(save).unwrap()).unwrap();
            let mut resumed = Tower::resume(written, tables.clone()).unwrap();
            play(&mut resumed, skill, |tower| tower.checkpoint() == save.checkpoints + 2);
            match saves.get(index + 2) {
                Some(later) => {
                    assert_eq!(resumed.take_save().as_ref(), Some(later), "{skill:?}, from {save}")
                }
                None => assert_eq!(resumed.report(), whole.report(), "{skill:?}, from {save}"),
            }
        }
    }
}

#[test]
fn a_save_of_the_first_format_still_resumes_and_plays_on() {
    let save: Save = Vault::inspect(Path::new("tests/fixtures/save-1.json")).unwrap();
    let mut tower = Tower::resume(save, tables()).unwrap();
    assert!(tower.storey() >= 4 && !tower.defences().is_empty() && tower.relics().count() > 0);
    let next = tower.waves_cleared() + 1;
    play(&mut tower, Skill::Expert, |tower| tower.waves_cleared() == next);
    assert_eq!(tower.waves_cleared(), next);
}

#[test]
fn nothing_piles_up_over_a_hundred_endless_waves() {
    let mut tower =
        Tower::new(Setup { start: Start::Endless, invulnerable: true, ..Setup::default() }, tables());
    let (mut most, mut before) = (0, 0);
    play(&mut tower, Skill::Average, |tower| {
        if tower.take_save().is_some() {
            assert_eq!(before, 0, "things were still in the sky when wave {} ended", tower.wave());
        }
        before = tower.surroundings().targets.len();
        most = most.max(tower.entities() as usize + tower.arms().entities());
        tower.waves_cleared() == 100
    });
    assert_eq!(tower.waves_cleared(), 100);
    assert!(most < 400, "{most}");
}

/// The figures of `shinar balance` for one cell.
fn balance(args: &str) -> Value {
    let home = tempfile::tempdir().unwrap();
    let output =
        support::shinar(home.path()).args(["balance", "--json"]).args(args.split(' ')).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["cells"][0].take()
}

#[test]
fn the_expert_wins_on_normal_in_good_time_and_has_a_use_for_every_weapon() {
    let cell = balance("--seeds 4 --difficulty normal --bot expert");
    assert!(cell["won"].as_u64().unwrap() >= 3, "{cell}");
    let minutes = cell["won_minutes"].as_array().unwrap();
    assert!(minutes.iter().all(|minutes| (30.0..=50.0).contains(&minutes.as_f64().unwrap())), "{cell}");
    let share = |weapon: &str| cell["damage_shares"][weapon].as_f64().unwrap();
    let shares =
        [share("hammer") + share("thunder-hammer"), share("crossbow"), share("harp"), share("cannon")];
    assert!(shares.iter().all(|share| (0.08..=0.45).contains(share)), "{cell}");
}

#[test]
fn the_novice_builds_a_second_storey_but_does_not_win_and_nor_do_bricks_alone() {
    let novice = balance("--seeds 3 --difficulty normal --bot novice");
    assert_eq!((&novice["cleared_first_storey"], &novice["won"]), (&3.into(), &0.into()));
    assert_eq!(balance("--seeds 2 --difficulty normal --bot expert --only brick")["won"], 0);
}
