//! Waves, storeys, wrath, the end, and saves.

use std::f32::consts::FRAC_PI_3;

use super::*;
use crate::frame::yaw_of;
use crate::tower::{Outcome, Save, Start, daily_seed};

fn sells_storey(siege: &Siege) -> bool {
    siege.tower.merchant().wares.iter().any(|ware| ware.goods == Goods::Storey)
}

#[test]
fn twenty_one_waves_meet_every_foe_and_win_and_then_the_waves_go_on() {
    let mut siege =
        Siege::around(Tower::new(Setup { invulnerable: true, ..Setup::default() }, TABLES.clone()));
    for wave in 1..=21 {
        assert_eq!(siege.tower.outcome(), None);
        siege.win_wave();
        let before_boss = [7, 8, 13, 14].contains(&wave) || wave > 18;
        assert_eq!(sells_storey(&siege), !before_boss, "after wave {wave}");
        if wave % 3 == 0 && wave < 21 {
            siege.choose(Goods::Storey);
            siege.shake();
        }
    }
    let report = siege.tower.report();
    assert_eq!((report.outcome, report.wave, report.storey, report.met.len()), ("won", 21, 7, 11));
    siege.tower.go_on();
    siege.win_wave();
    assert!(siege.tower.is_endless() && siege.tower.phase() == Phase::Trading);
}

#[test]
fn a_tower_that_nobody_defends_falls_with_no_bell_rung() {
    let mut siege = Siege::around(Tower::new(Setup::default(), TABLES.clone()));
    siege.run_until(|tower| tower.outcome() == Some(Outcome::Lost));
    assert!(siege.tower.waves_cleared() >= 1, "the first wave alone cannot fell it");
}

#[test]
fn building_early_scores_and_the_storey_changes_behind_a_full_fade() {
    let mut siege = Siege::trading(500, &[Goods::Storey], |_| {});
    siege.choose(Goods::Storey);
    siege.shake();
    assert!(siege.tower.score() > 0 && siege.tower.integrity() > 100.0);
    assert_eq!((siege.tower.storey(), siege.tower.fade()), (1, 0.0));
    siege.run_until(|tower| tower.storey() == 2);
    assert_eq!((siege.tower.fade(), siege.tower.sockets().len()), (1.0, 2));
}

#[test]
fn each_wave_of_lingering_adds_wrath() {
    let mut siege = Siege::of(|run| run.waves_here = 3);
    let mut health = 1.0;
    for wrath in 1..=3 {
        assert!(siege.tower.plan.choir.health > health);
        health = siege.tower.plan.choir.health;
        siege.win_wave();
        assert_eq!(siege.tower.field.run.wrath, wrath);
    }
}

#[test]
fn endless_waves_keep_growing_with_a_boss_in_every_fifth() {
    let plan = |waves_here| {
        Siege::of(|run| (run.storey, run.endless, run.waves_here) = (7, true, waves_here)).tower.plan
    };
    for wave in [4, 49, 199] {
        assert!(plan(wave).wave(&TABLES).boss.is_some() && plan(wave + 1).wave(&TABLES).boss.is_none());
        assert!(plan(wave + 5).choir.health > plan(wave).choir.health * 1.2);
    }
}

#[test]
fn angels_keep_to_the_front_when_asked_and_near_the_horizon_always() {
    let mut siege = Siege::of(|run| (run.storey, run.setup.invulnerable) = (7, true));
    siege.handling.front_only = true;
    siege.ring();
    let (mut seen, mut aside, mut high) = (0, 0, 0);
    while siege.tower.phase() == Phase::Fighting {
        siege.tick();
        for target in &siege.tower.field.targets {
            let from_eyes = target.position - Vec3::Y * 1.6;
            seen += 1;
            aside += u32::from(yaw_of(from_eyes).abs() > FRAC_PI_3 * 1.5);
            high += u32::from(from_eyes.normalize().y.abs() > 35_f32.to_radians().sin());
        }
    }
    assert!(seen > 10_000 && aside * 200 < seen && high * 50 < seen, "{aside} and {high} of {seen}");
}

#[test]
fn a_save_that_no_run_could_have_written_is_refused_with_the_cause() {
    let refusal = |change: fn(&mut Save)| {
        let mut save = Run::new(Setup { start: Start::Endless, ..Setup::default() }, &TABLES);
        change(&mut save);
        format!("{:#}", Tower::resume(save, TABLES.clone()).err().unwrap())
    };
    assert!(refusal(|save| save.storey = 8).contains("storey 8"));
    assert!(refusal(|save| save.integrity = f32::NAN).contains("integrity"));
    assert!(refusal(|save| save.light = u32::MAX).contains("limit"));
    assert!(refusal(|save| save.defences[0].level = 4).contains("level 4"));
    assert!(refusal(|save| save.defences[0].socket = 1).contains("share a socket"));
    assert!(refusal(|save| save.relics.push("grail".try_into().unwrap())).contains("`grail`"));
    assert!(refusal(|save| save.stock.push(Offer { goods: Goods::Storey, markup: 1.0 })).contains("Storey"));
}

#[test]
fn each_day_has_a_seed_of_its_own() {
    let seeds: std::collections::BTreeSet<_> = (20_000..20_365).map(daily_seed).collect();
    assert_eq!(seeds.len(), 365);
}
