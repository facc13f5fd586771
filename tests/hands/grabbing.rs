//! Taking, passing, wearing and dropping things, and dealing with the merchant.

use glam::{Quat, Vec3, vec3};
use proptest::prelude::*;
use shinar::frame::Side::{Left, Right};
use shinar::frame::*;
use shinar::tower::arms::*;
use shinar::tower::contact::*;

use crate::range::*;

fn handle(kind: HandleKind, position: Vec3) -> Handle {
    Handle { id: Id(7), pose: Pose::at(position), radius: 0.1, kind }
}

#[test]
fn a_far_weapon_is_highlighted_then_tethered_then_pulled_by_a_flick() {
    let mut range = Range::new();
    range.point(Right, range.rack(Item::Hammer));
    let focus = range.arms.hand(Right).focus.unwrap();
    assert_eq!((focus.grabbable, focus.near), (Grabbable::Gear(Item::Hammer), false));
    range.grip(Right, true);
    range.wait(0.1);
    assert_eq!(range.hold(Right), Hold::Tether(focus.grabbable));
    range.glide(Right, IN_FRONT + Vec3::Y * 0.05, 1.5);
    assert_eq!(range.hold(Right), Hold::Calling(Item::Hammer));
    range.wait(0.3);
    assert_eq!(range.hold(Right), Hold::Item(Item::Hammer));
}

#[test]
fn a_held_thing_is_shown_at_a_newer_pose_than_the_rules_have_seen() {
    let mut range = Range::new();
    range.arm(Right, Item::Crossbow);
    let newer = Pose::new(vec3(0.3, 1.4, -0.5), Quat::from_rotation_y(0.4));
    let held = range.arms.things(PerSide([newer; 2]), 0.0).find(|shown| shown.place == Place::Hand(Right));
    assert_eq!(held.unwrap().pose, newer);
}

#[test]
fn things_pass_from_hand_to_hand() {
    for item in [Item::Brick, Item::Hammer, Item::Crossbow, Item::Harp] {
        let mut range = Range::new();
        range.arm(Right, item);
        range.reach(Left, IN_FRONT);
        range.grip(Left, true);
        range.grip(Right, false);
        assert_eq!((range.hold(Left), range.hold(Right)), (Hold::Item(item), Hold::Empty));
    }
}

#[test]
fn a_toggled_grip_holds_until_the_next_squeeze() {
    let mut range = Range::with(Handling { toggle_grip: true, ..Handling::default() });
    range.arm(Right, Item::Harp);
    range.grip(Right, false);
    assert_eq!(range.hold(Right), Hold::Item(Item::Harp));
    range.grip(Right, true);
    range.grip(Right, false);
    assert_eq!(range.hold(Right), Hold::Empty);
}

#[test]
fn a_dropped_weapon_falls_and_then_returns_to_its_rack() {
    let mut range = Range::new();
    range.arm(Right, Item::Crossbow);
    range.grip(Right, false);
    range.wait(1.5);
    assert!((0.0..0.4).contains(&range.shown(Item::Crossbow).unwrap().pose.position.y));
    assert!(range.count(|kind| matches!(kind, EventKind::Clattered { .. })) > 0);
    range.wait(2.0);
    assert_eq!((range.shown(Item::Crossbow).unwrap().place, range.arms.entities()), (Place::Rack, 0));
}

#[test]
fn a_holster_becomes_a_weapons_place_until_another_takes_it() {
    let mut range = Range::new();
    let hip = range.arms.holsters()[Right].position;
    let wear = |range: &mut Range, item| {
        range.arm(Right, item);
        range.reach(Right, hip);
        range.grip(Right, false);
        range.wait(0.5);
    };
    wear(&mut range, Item::Hammer);
    range.grip(Right, true);
    range.reach(Right, IN_FRONT);
    range.hurl(Right);
    range.wait(6.0);
    assert_eq!(range.shown(Item::Hammer).unwrap().place, Place::Holster);
    wear(&mut range, Item::Harp);
    assert_eq!(
        [Item::Hammer, Item::Harp].map(|item| range.shown(item).unwrap().place),
        [Place::Rack, Place::Holster]
    );
}

#[test]
fn what_was_held_before_a_pause_is_still_held_after_it() {
    let mut range = Range::new();
    range.arm(Right, Item::Hammer);
    range.time += 20.0;
    range.grip(Right, false);
    range.wait(1.0);
    assert_eq!(range.hold(Right), Hold::Item(Item::Hammer));
}

#[test]
fn the_click_that_closes_a_menu_fires_nothing() {
    let mut range = Range::new();
    range.arm(Right, Item::Crossbow);
    range.time += 20.0;
    range.click(Right);
    assert_eq!(range.arms.crossbow().bolts, 1);
}

#[test]
fn a_checkpoint_takes_nothing_from_the_hand() {
    let mut range = Range::new();
    range.arm(Right, Item::Hammer);
    range.arms.checkpoint();
    range.wait(4.0);
    assert_eq!(range.hold(Right), Hold::Item(Item::Hammer));
}

#[test]
fn only_gripping_and_shaking_the_merchants_hand_seals_a_deal() {
    let mut range = Range::new();
    let his = vec3(0.1, 1.2, -0.6);
    range.handles.push(handle(HandleKind::MerchantHand, his));
    let shaken = |range: &Range| range.deeds.iter().filter(|deed| matches!(deed, Deed::Shook)).count();
    let pump = |range: &mut Range| [0.05, -0.05, 0.05].map(|lift| range.reach(Right, his + Vec3::Y * lift));
    range.reach(Right, his);
    pump(&mut range);
    range.grip(Right, true);
    range.reach(Right, his + Vec3::Y * 0.3);
    range.grip(Right, false);
    assert_eq!(shaken(&range), 0);
    range.reach(Right, his);
    range.grip(Right, true);
    pump(&mut range);
    assert_eq!(shaken(&range), 1);
}

#[test]
fn a_defence_follows_the_hands_aim_and_turns_with_the_wrist() {
    let mut range = Range::new();
    range.handles.push(handle(HandleKind::Defence, IN_FRONT - Vec3::Z * 2.0));
    range.grip(Right, true);
    range.hands[Right].pose.orientation = Quat::from_rotation_y(1.0) * Quat::from_rotation_z(0.25);
    range.grip(Right, false);
    let Some(&Deed::LetGo { world_from_handle, .. }) = range.deeds.last() else {
        panic!("{:?}", range.deeds)
    };
    assert!(world_from_handle.position.distance(range.hands[Right].pose * (Vec3::NEG_Z * 2.0)) < 0.001);
    assert!((world_from_handle.yaw() - 1.5).abs() < 0.001);
}

#[test]
fn light_is_gathered_by_a_touch_or_by_pointing_and_squeezing() {
    for (position, squeeze) in [(IN_FRONT, false), (IN_FRONT - Vec3::Z * 9.0, true)] {
        let mut range = Range::new();
        range.handles.push(handle(HandleKind::Orb, position));
        range.grip(Right, squeeze);
        assert!(matches!(range.deeds[..], [Deed::Took { handle: Id(7), side: Right }]));
    }
}

fn any_number() -> impl Strategy<Value = f32> {
    prop_oneof![30 => -1.6_f32..1.6, 1 => Just(f32::NAN), 1 => Just(f32::INFINITY), 1 => Just(1e30_f32)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(60) })]

    #[test]
    fn whatever_the_hands_do_each_weapon_is_in_one_finite_place(
        toggle_grip: bool,
        one_handed: bool,
        moves in prop::collection::vec((any::<[bool; 4]>(), prop::array::uniform4(any_number()), 0..5_usize, 1..30), 60),
    ) {
        let mut range = Range::with(Handling { toggle_grip, one_handed, ..Handling::default() });
        range.targets.push(angel(1, vec3(0.0, 1.5, -1.0)));
        let items = [Item::Brick, Item::Hammer, Item::ThunderHammer, Item::Crossbow, Item::Harp];
        for ([left, grip, trigger, beckon], [x, y, z, stick], item, ticks) in moves {
            let (side, to) = (if left { Left } else { Right }, vec3(x, y + 1.0, z));
            let from = range.arms.hand(side).pose.position;
            range.input.hands[side].stick.x = if beckon { stick } else { 0.0 };
            range.input.hands[side].beckon = beckon && trigger;
            for tick in 1..=ticks {
                let position = from.lerp(to, tick as f32 / ticks as f32);
                range.hands[side].pose = Pose::facing(position, range.rack(items[item]) - position);
                range.tick();
            }
            (range.hands[side].grip, range.hands[side].trigger) = (grip.into(), trigger.into());
            let hands = PerSide::from_fn(|side| range.arms.hand(side).pose);
            let shown: Vec<_> = range.arms.things(hands, 0.5).collect();
            prop_assert!(shown.iter().all(|each| each.pose.position.is_finite() && each.pose.orientation.is_finite()));
            for item in &items[1..] {
                prop_assert_eq!(shown.iter().filter(|each| each.item == *item).count(), 1, "{:?}", item);
            }
        }
    }
}
