//! Each weapon and its upgrades, worked by hand.

use glam::{Vec3, vec3};
use shinar::assets::Source;
use shinar::frame::Side::{Left, Right};
use shinar::tower::arms::layout::*;
use shinar::tower::arms::*;
use shinar::tower::contact::*;

use crate::range::*;

/// Angels at these distances, in a line ahead of the right hand, numbered from 1.
fn facing(distances: &[f32], weapon: Weapon, level: u8) -> Range {
    let mut range = Range::new();
    range.loadout.levels[weapon as usize] = Some(level);
    let in_line = (1..).zip(distances).map(|(id, metres)| angel(id, IN_FRONT + vec3(0.0, 0.2, -metres)));
    range.targets.extend(in_line);
    range.wait(0.1);
    Item::of(weapon).into_iter().for_each(|item| range.arm(Right, item));
    range
}

#[test]
fn a_hammer_hits_by_its_speed_and_harder_in_two_hands() {
    let blow = |speed: f32, two_handed: bool| {
        let mut range = facing(&[1.2], Weapon::Hammer, 0);
        range.reach(Left, IN_FRONT + HAMMER_HAFT);
        range.grip(Left, two_handed);
        range.glide(Right, IN_FRONT - Vec3::Z * 0.8, speed);
        range.strikes().iter().map(|strike| strike.damage).sum::<f32>()
    };
    assert_eq!(blow(1.0, false), 0.0);
    assert!(
        0.0 < blow(3.0, false) && blow(3.0, false) < blow(7.0, false) && blow(7.0, false) < blow(7.0, true)
    );
}

#[test]
fn a_thrown_hammer_flies_back_to_a_squeeze_or_to_the_button() {
    for button in [false, true] {
        let mut range = facing(&[9.0], Weapon::Hammer, 0);
        range.hurl(Right);
        range.wait(0.8);
        range.input.hands[Right].beckon = button;
        range.grip(Right, !button);
        range.wait(1.0);
        assert_eq!((range.struck(), range.hold(Right)), (vec![1], Hold::Item(Item::Hammer)));
    }
}

#[test]
fn an_upgraded_hammer_strikes_on_its_way_back_and_then_leaps() {
    let struck = |level| {
        let mut range = facing(&[9.0, 13.0], Weapon::Hammer, level);
        range.hurl(Right);
        range.wait(0.6);
        range.targets.push(Target { radius: 0.8, ..angel(3, IN_FRONT - Vec3::Z * 3.0) });
        range.grip(Right, true);
        range.wait(1.0);
        range.struck()
    };
    assert_eq!((struck(0), struck(1)), (vec![1], vec![1, 3]));
    assert!(struck(2).starts_with(&[1, 2]));
}

#[test]
fn thunder_stuns_those_near_and_its_upgrades_reach_further_and_burn() {
    let strikes = |level| {
        let mut range = facing(&[6.0, 7.0, 10.0, 30.0], Weapon::ThunderHammer, level);
        range.hurl(Right);
        range.wait(1.0);
        assert!(range.strikes().iter().all(|strike| strike.stun_seconds > 0.0));
        range.strikes()
    };
    assert_eq!((strikes(0).len(), strikes(1).len()), (2, 3));
    assert!(strikes(1)[1].damage == 0.0 && strikes(2)[1].damage > 0.0);
}

fn draw(range: &mut Range, share: f32) {
    let string = IN_FRONT + CROSSBOW_REST;
    range.reach(Left, string);
    range.grip(Left, true);
    range.reach(Left, string + (CROSSBOW_LATCH - CROSSBOW_REST) * share);
    range.grip(Left, false);
    range.wait(0.2);
}

fn bolts_shot(range: &mut Range, clicks: usize) -> usize {
    range.events.clear();
    for _ in 0..clicks {
        range.click(Right);
        range.wait(0.5);
    }
    range.count(|kind| kind == EventKind::Shot)
}

#[test]
fn a_crossbow_ticks_as_it_is_drawn_and_shoots_only_from_the_latch() {
    let mut range = facing(&[30.0], Weapon::Crossbow, 0);
    assert_eq!(bolts_shot(&mut range, 2), 1);
    draw(&mut range, 0.7);
    assert_eq!(bolts_shot(&mut range, 1), 0);
    draw(&mut range, 1.1);
    assert!(range.count(|kind| matches!(kind, EventKind::Drew { .. })) >= 6);
    assert_eq!((bolts_shot(&mut range, 1), range.struck()), (1, vec![1, 1]));
}

#[test]
fn an_upgraded_crossbow_shoots_three_bolts_a_draw_and_then_pierces() {
    let mut range = facing(&[8.0, 12.0, 16.0], Weapon::Crossbow, 1);
    assert_eq!((bolts_shot(&mut range, 4), range.struck()), (3, vec![1, 1, 1]));
    let mut range = facing(&[8.0, 12.0, 16.0], Weapon::Crossbow, 2);
    assert_eq!((bolts_shot(&mut range, 1), range.struck()), (1, vec![1, 2]));
}

#[test]
fn confounding_the_harp_does_not_load_the_crossbow() {
    let mut range = facing(&[], Weapon::Crossbow, 0);
    assert_eq!(bolts_shot(&mut range, 1), 1);
    range.loadout.melody.reverse();
    assert_eq!(bolts_shot(&mut range, 1), 0);
}

#[test]
fn a_second_hand_on_the_crossbow_steers_it() {
    let mut range = facing(&[], Weapon::Crossbow, 0);
    range.reach(Left, IN_FRONT + CROSSBOW_FOREGRIP);
    range.grip(Left, true);
    range.reach(Left, IN_FRONT + vec3(-0.2, 0.0, -0.2));
    assert!((range.arms.held_pose(Right).yaw().to_degrees() - 45.0).abs() < 0.1);
}

fn finger_at(string: f32, depth: f32) -> Vec3 {
    IN_FRONT + harp_string(0) + vec3(string * HARP_SPACING, 0.0, depth) - FINGERTIP
}

fn sweep(range: &mut Range, from: f32, to: f32, speed: f32) -> usize {
    range.reach(Left, range.hands[Left].pose.position + Vec3::Z * 0.2);
    range.reach(Left, finger_at(from, 0.2));
    range.reach(Left, finger_at(from, 0.0));
    range.events.clear();
    range.glide(Left, finger_at(to, 0.0), speed);
    range.wait(1.2);
    range.count(|kind| kind == EventKind::Note)
}

#[test]
fn the_harp_sounds_for_a_whole_sweep_the_right_way_at_any_speed() {
    let mut range = facing(&[], Weapon::Harp, 0);
    assert_eq!([sweep(&mut range, 5.0, -1.0, 0.5), sweep(&mut range, -1.0, 3.0, 0.5)], [0, 0]);
    assert_eq!([0.1, 1.0, 12.0].map(|speed| sweep(&mut range, -1.0, 5.0, speed)), [1, 1, 1]);
}

#[test]
fn a_confounded_harp_wants_its_strings_in_the_new_order() {
    let mut range = facing(&[], Weapon::Harp, 0);
    range.loadout.melody = [2, 0, 4, 1, 3];
    assert_eq!(sweep(&mut range, -1.0, 5.0, 1.0), 0);
    range.reach(Left, finger_at(5.0, 0.15));
    for string in range.loadout.melody {
        assert_eq!(range.arms.next_string(), usize::from(string));
        [0.15, 0.0, 0.15].into_iter().for_each(|depth| range.reach(Left, finger_at(string.into(), depth)));
    }
    assert_eq!(range.count(|kind| kind == EventKind::Note), 1);
}

#[test]
fn a_note_passes_shields_and_lines_of_angels_and_upgrades_carry_it_further_and_make_a_chord() {
    let struck = |level| {
        let mut range = facing(&[4.0, 5.0, 8.0, 15.5, 30.0], Weapon::Harp, level);
        range.targets[0].kind = TargetKind::Shield;
        sweep(&mut range, -1.0, 5.0, 1.0);
        range.struck()
    };
    assert_eq!((struck(0), struck(1)), (vec![2, 3], vec![2, 3, 4]));
    assert_eq!(struck(2).iter().filter(|&&id| id == 2).count(), 3);
}

/// Takes the cannon from afar, brings it round, and fires the shot that it came with.
fn fired_cannon(level: u8) -> Range {
    let mut range = facing(&[20.0, 22.0, 40.0], Weapon::Cannon, level);
    range.point(Right, range.arms.cannon().barrel() * cannon_handle(Right));
    range.grip(Right, true);
    range.point(Right, IN_FRONT - Vec3::Z);
    range.wait(2.5);
    range.click(Right);
    range.wait(3.0);
    range
}

fn bring(range: &mut Range, store: Vec3) {
    range.reach(Left, range.arms.cannon().carriage() * store);
    range.grip(Left, true);
    range.reach(Left, range.arms.cannon().barrel() * CANNON_BREECH + Vec3::Y * 0.15);
    range.grip(Left, false);
}

#[test]
fn the_cannon_rides_round_blasts_and_must_be_loaded_in_order() {
    let mut range = fired_cannon(0);
    assert_eq!(range.struck(), [1, 2]);
    bring(&mut range, CANNON_BALLS);
    assert_eq!(range.arms.cannon().step, CannonStep::Powder);
    bring(&mut range, CANNON_KEG);
    bring(&mut range, CANNON_BALLS);
    range.click(Right);
    range.reach(Left, range.arms.cannon().barrel() * CANNON_RAMMER_OUT);
    range.grip(Left, true);
    range.reach(Left, range.arms.cannon().barrel() * (CANNON_RAMMER_IN - Vec3::Z * 0.02));
    range.click(Right);
    let clicks = range.events.iter().filter(|event| matches!(event.kind, EventKind::Loaded(_)));
    let feelings: Vec<_> = clicks.map(|event| event.haptic().unwrap()).collect();
    assert!(feelings.len() == 3 && feelings[0] != feelings[1] && feelings[1] != feelings[2]);
    assert_eq!(range.count(|kind| kind == EventKind::Fired), 2);
}

#[test]
fn an_upgraded_cannon_needs_no_powder_and_then_blasts_wider() {
    let radius = |range: Range| {
        let blast =
            |event: &Event| if let EventKind::Blast { radius } = event.kind { Some(radius) } else { None };
        range.events.iter().find_map(blast).unwrap()
    };
    assert_eq!(fired_cannon(1).arms.cannon().step, CannonStep::Ball);
    assert!(radius(fired_cannon(2)) > radius(fired_cannon(1)));
}

#[test]
fn the_cannon_comes_when_called_and_leaves_when_ignored() {
    let mut range = Range::new();
    range.input.hands[Left].beckon = true;
    range.wait(2.0);
    assert!(range.arms.cannon().carriage().position.z < -0.8);
    range.wait(10.0);
    assert!(range.arms.cannon().carriage().position.z > 0.8);
}

#[test]
fn a_faulty_weapon_table_is_refused_with_its_line() {
    let table = "brick = [\n{ damage = -1, speed = 1, radius = 1, range = 1, assist = 1 }]";
    let error = WeaponTable::read(&Source::in_memory("weapons.toml", table)).unwrap_err().to_string();
    assert!(error.starts_with("line 2: "), "{error}");
}
