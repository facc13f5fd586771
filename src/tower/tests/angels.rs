//! Each angel's attack, and its counter.

use strum::IntoEnumIterator;

use super::*;
use crate::tower::angels::AngelKind::*;
use crate::tower::angels::Doing;
use crate::tower::light;

#[test]
fn every_angel_warns_at_least_a_second_before_it_attacks_and_goes_in_the_end() {
    for kind in AngelKind::iter() {
        let mut siege = Siege::of(|run| run.setup.invulnerable = true);
        let id = siege.add(kind, ahead(12.0), 0.0);
        siege.fly_until(|siege| siege.count(|event| matches!(event, Event::Warned { .. })) > 0);
        siege.fly(1.0);
        assert_eq!(siege.angel(id).unwrap().act.doing, Doing::Warning, "{kind:?}");
        siege.fly_until(|siege| siege.tower.entities() == 0);
        let struck = siege.count(|event| matches!(event, Event::TowerStruck { .. }));
        assert_eq!(struck > 0, kind != Gleaner, "{kind:?}");
    }
}

#[test]
fn a_stunned_cherub_hangs_still_and_then_flies_on() {
    let mut siege = Siege::of(|_| {});
    let cherub = siege.add(Cherub, ahead(10.0), 0.0);
    siege.fly_until(|siege| siege.angel(cherub).unwrap().act.doing == Doing::Attacking);
    siege.stun(cherub, 2.0);
    let stunned_at = siege.position(cherub);
    siege.fly(1.5);
    assert_eq!(siege.position(cherub), stunned_at);
    siege.fly(3.0);
    assert!(siege.position(cherub).distance(stunned_at) > 0.3);
    assert_eq!(siege.tower.integrity(), siege.tower.full_integrity(), "the dash was broken off");
}

#[test]
fn an_ophan_shrugs_off_all_but_the_cannon_until_it_is_stunned() {
    let mut siege = Siege::of(|_| {});
    let ophan = siege.add(Ophan, ahead(12.0), LONG);
    let full = siege.health(ophan);
    siege.strike(ophan, Weapon::Cannon, 10.0);
    assert_eq!(siege.health(ophan), full - 10.0);
    siege.stun(ophan, 1.0);
    siege.strike(ophan, Weapon::Brick, 10.0);
    assert_eq!(siege.health(ophan), full - 20.0);
    siege.fly(1.5);
    siege.strike(ophan, Weapon::Brick, 10.0);
    assert!(siege.health(ophan) > full - 24.0);
}

#[test]
fn a_seraph_is_hurt_only_while_open_or_by_its_own_coal() {
    let mut siege = Siege::of(|_| {});
    siege.add(Watcher, ahead(30.0), LONG);
    let seraph = siege.add(Seraph, ahead(13.0), 0.0);
    let full = siege.health(seraph);
    siege.strike(seraph, Weapon::Cannon, 5.0);
    assert_eq!(siege.health(seraph), full);
    siege.fly_until(|siege| siege.tower.coals().iter().len() > 0);
    siege.strike(seraph, Weapon::Brick, 5.0);
    assert_eq!(siege.health(seraph), full - 5.0);
    siege.fly(2.5);
    let coal = siege.tower.coals().iter().next().unwrap().0.id;
    siege.strike(coal, Weapon::Hammer, 1.0);
    siege.fly(1.0);
    assert!(siege.angel(seraph).is_none());
    assert_eq!(siege.tower.integrity(), siege.tower.full_integrity());
}

#[test]
fn a_power_holds_its_shield_towards_the_tower_and_takes_no_harm_on_it() {
    let mut siege = Siege::of(|_| {});
    let power = siege.add(Power, Vec3::new(9.0, 3.0, 0.0), LONG);
    let shield = *siege.tower.field.targets.iter().find(|target| target.kind == TargetKind::Shield).unwrap();
    assert!(shield.position.length() < siege.position(power).length() - 1.0);
    let full = siege.health(power);
    siege.strike(shield.id, Weapon::Cannon, 100.0);
    assert_eq!(siege.health(power), full);
}

#[test]
fn a_herald_hastens_the_rest_until_it_falls() {
    let mut siege = Siege::of(|_| {});
    let (watcher, herald) = (siege.add(Watcher, ahead(10.0), LONG), siege.add(Herald, ahead(25.0), 0.0));
    siege.fly_until(|siege| siege.angel(watcher).unwrap().hastened);
    let clock = siege.angel(watcher).unwrap().clock;
    siege.fly(1.0);
    assert!(siege.angel(watcher).unwrap().clock - clock > 1.2);
    siege.strike(herald, Weapon::Crossbow, 1000.0);
    assert!(!siege.angel(watcher).unwrap().hastened);
}

#[test]
fn a_virtue_heals_the_wounded() {
    let mut siege = Siege::of(|_| {});
    let ophan = siege.add(Ophan, ahead(10.0), LONG);
    let full = siege.health(ophan);
    siege.strike(ophan, Weapon::Cannon, full / 2.0);
    siege.fly(5.0);
    assert_eq!(siege.health(ophan), full / 2.0);
    siege.add(Virtue, ahead(16.0), 0.0);
    siege.fly(10.0);
    assert_eq!(siege.health(ophan), full);
}

#[test]
fn a_gleaner_steals_lying_light_and_drops_it_when_felled() {
    let mut siege = Siege::of(|_| {});
    light::release(&mut siege.tower.field, ahead(3.0), 20);
    let gleaner = siege.add(Gleaner, ahead(6.0), 0.0);
    siege.fly_until(|siege| siege.angel(gleaner).unwrap().stolen_light == 20);
    assert_eq!(siege.tower.orbs().iter().len(), 0);
    siege.strike(gleaner, Weapon::Brick, 100.0);
    assert!(siege.tower.orbs().iter().any(|(orb, _)| orb.light == 20));
}

#[test]
fn light_taken_at_once_is_worth_more_than_light_left_lying() {
    let gathered_after = |seconds| {
        let mut siege = Siege::of(|_| {});
        light::release(&mut siege.tower.field, ahead(8.0), 100);
        siege.fly(seconds);
        let orb = siege.tower.orbs().iter().next().unwrap().0.id;
        siege.take(orb);
        siege.fly(3.0);
        siege.tower.light()
    };
    assert_eq!(gathered_after(1.0), 100);
    assert!((40..80).contains(&gathered_after(60.0)));
}

#[test]
fn a_streak_multiplies_the_score_until_the_tower_is_struck() {
    let mut siege = Siege::of(|_| {});
    let fell_one = |siege: &mut Siege| {
        let (watcher, before) = (siege.add(Watcher, ahead(8.0), LONG), siege.tower.score());
        siege.strike(watcher, Weapon::Brick, 100.0);
        siege.tower.score() - before
    };
    let scores: Vec<_> = (0..25).map(|_| fell_one(&mut siege)).collect();
    assert_eq!(scores[24], scores[0] * 3);
    siege.tower.field.strike_tower(Vec3::X, 1.0);
    assert_eq!(fell_one(&mut siege), scores[0]);
}

#[test]
fn a_flock_attacks_one_after_another() {
    let mut siege = Siege::of(|run| run.setup.invulnerable = true);
    for _ in 0..30 {
        siege.add(Watcher, ahead(8.0), 0.0);
    }
    while siege.tower.entities() > 0 {
        siege.events.clear();
        siege.fly(1.0);
        assert!(siege.count(|event| matches!(event, Event::Warned { .. })) <= 3);
    }
}
