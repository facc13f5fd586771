//! Moving about, and playing with other bodies and other controllers.

use glam::{Vec2, Vec3};
use shinar::frame::Side::{Left, Right};
use shinar::frame::*;
use shinar::tower::arms::*;

use crate::range::*;

fn push_stick(range: &mut Range, side: Side, stick: Vec2, seconds: f32) {
    range.input.hands[side].stick = stick;
    range.wait(seconds);
}

#[test]
fn a_snap_turn_goes_once_for_each_push_and_about_the_head() {
    let mut range = Range::new();
    let leaning = EYES + Vec3::X * 0.5;
    range.input.head.push(Sample { pose: Pose::at(leaning), tracked: true, ..Sample::default() });
    push_stick(&mut range, Right, Vec2::X, 1.0);
    assert!((range.arms.head().yaw().to_degrees() + 45.0).abs() < 0.01);
    assert!(range.arms.head().position.distance(leaning) < 0.001);
    assert_eq!(range.arms.vignette(), 0.0);
}

#[test]
fn a_teleport_lands_where_it_was_shown_when_the_stick_is_let_go() {
    let mut range = Range::new();
    push_stick(&mut range, Left, Vec2::Y, 0.3);
    let spot = range.arms.teleport().unwrap();
    assert!(range.arms.head().position == EYES && spot.z < -0.5);
    push_stick(&mut range, Left, Vec2::ZERO, 0.02);
    assert!(range.arms.head().position.distance(spot + EYES) < 0.001 && range.arms.blink() > 0.0);
}

#[test]
fn gliding_narrows_the_view_and_stops_at_the_parapet() {
    let handling = Handling { movement: Movement::Stick, turning: Turning::Smooth, ..Handling::default() };
    let mut range = Range::with(handling);
    push_stick(&mut range, Left, Vec2::Y, 5.0);
    assert!((range.arms.head().position.z + WALKING_RADIUS).abs() < 0.001);
    push_stick(&mut range, Left, Vec2::ZERO, 0.5);
    assert_eq!(range.arms.vignette(), 0.0);
    push_stick(&mut range, Right, Vec2::NEG_X, 0.5);
    assert!(range.arms.head().yaw() > 0.5 && range.arms.vignette() == 1.0);
}

#[test]
fn the_furniture_fits_the_player() {
    let seated = Fit::of(&Handling { seated: true, main_hand: Left, ..Handling::default() });
    let tall = Fit::of(&Handling { eye_height: Some(1.9), ..Handling::default() });
    assert!(seated.parapet_height() < Fit::default().parapet_height());
    assert!(tall.parapet_height() > Fit::default().parapet_height());
    assert!(seated.pile().position.x < 0.0 && tall.pile().position.x > 0.0);
}

#[test]
fn a_single_button_takes_the_crossbow_then_fires_it_and_a_long_press_puts_it_down() {
    let mut range = Range::with(Handling { auto_load: true, ..Handling::default() });
    range.input.hands[Right].controller = Controller::SelectOnly;
    range.point(Right, range.rack(Item::Crossbow));
    for _ in 0..3 {
        range.click(Right);
        range.wait(1.5);
    }
    assert_eq!(
        (range.hold(Right), range.count(|kind| kind == EventKind::Shot)),
        (Hold::Item(Item::Crossbow), 2)
    );
    range.trigger(Right, true);
    range.wait(1.0);
    range.trigger(Right, false);
    assert_eq!(range.hold(Right), Hold::Empty);
}

#[test]
fn in_one_handed_play_the_other_controller_does_nothing() {
    let mut range = Range::with(Handling { one_handed: true, ..Handling::default() });
    range.point(Left, range.rack(Item::Harp));
    range.grip(Left, true);
    push_stick(&mut range, Left, Vec2::Y, 1.0);
    assert_eq!((range.hold(Left), range.arms.teleport()), (Hold::Empty, None));
}
