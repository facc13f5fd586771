//! The surface pattern is the same in both eyes, and stays on things as they and the head move.

use glam::{Affine3A, Quat, Vec3};
use shinar::frame::{Eye, Pattern, Pose, Scene, Tangents};
use shinar::name;

use crate::score::View;
use crate::{HEAD, WIDE, photograph, staged};

const EVERYWHERE: f32 = f32::MAX;
/// What the surface pattern keeps above, and the control stays below.
const AGREES: f64 = 0.95;
const DISAGREES: f64 = 0.7;

fn views(scene: &Scene, pattern: Pattern, eyes: [Eye; 2], side: u32) -> [View; 2] {
    let mut photos = photograph(scene, pattern, &eyes, side).into_iter();
    eyes.map(|eye| View::new(photos.next().unwrap(), eye, scene.palette))
}

fn nudged(head: Pose) -> Pose {
    head * Pose::new(Vec3::new(0.007, 0.005, 0.005), Quat::from_rotation_y(0.5_f32.to_radians()))
}

#[test]
fn in_battle_the_dots_agree_between_the_eyes_and_as_the_head_moves() {
    assert_sticks("battle");
}

#[test]
fn with_the_merchant_the_dots_agree_between_the_eyes_and_as_the_head_moves() {
    assert_sticks("merchant");
}

fn assert_sticks(name: &str) {
    let (scene, head) = staged(name);
    let [left, right] = views(&scene, Pattern::Surface, Eye::pair(head, WIDE), 2160);
    let [moved, _] = views(&scene, Pattern::Surface, Eye::pair(nudged(head), WIDE), 2160);
    let scores = [(&right, EVERYWHERE), (&right, 1.5), (&moved, EVERYWHERE)]
        .map(|(other, within)| left.agreement(other, within, Affine3A::IDENTITY));
    assert!(scores.iter().all(|&score| score > AGREES), "stereo, near and steady: {scores:?}");
    assert!(left.grain() <= 9.0, "{}", left.grain());
    assert!(left.midtone_share() > 0.3, "{}", left.midtone_share());
}

/// A half-shaded angel, alone and close.
fn angel_at(pose: Pose) -> Scene {
    let mut scene = Scene::default();
    scene.draw(name!("cherub"), pose).glow(-0.35);
    scene
}

const ANGEL: Pose = Pose::new(Vec3::new(0.0, 1.6, -1.7), Quat::from_xyzw(0.0, 1.0, 0.0, 0.0));
const NARROW: Tangents = Tangents { left: -0.45, right: 0.45, up: 0.45, down: -0.45 };

#[test]
fn the_dots_ride_on_a_moving_angel_and_the_classic_pattern_does_not() {
    let later = ANGEL * Pose::new(Vec3::new(0.031, 0.017, 0.01), Quat::from_rotation_z(0.06));
    let score = |pattern| {
        let [[before, _], [after, _]] =
            [ANGEL, later].map(|pose| views(&angel_at(pose), pattern, Eye::pair(HEAD, NARROW), 820));
        before.agreement(&after, EVERYWHERE, (later * ANGEL.inverse()).into())
    };
    let [surface, classic] = [Pattern::Surface, Pattern::Classic].map(score);
    assert!(surface > AGREES && classic < DISAGREES, "surface {surface}, classic {classic}");
}

#[test]
fn the_dots_agree_between_canted_eyes_and_the_classic_pattern_does_not() {
    let canted = [-1.0_f32, 1.0].map(|side| Eye {
        stage_from_eye: HEAD * Pose::new(Vec3::X * side * 0.0315, Quat::from_rotation_y(-side * 0.17)),
        tangents: Tangents { left: NARROW.left - side * 0.1, right: NARROW.right - side * 0.1, ..NARROW },
    });
    let [surface, classic] = [Pattern::Surface, Pattern::Classic].map(|pattern| {
        let [left, right] = views(&angel_at(ANGEL), pattern, canted, 820);
        left.agreement(&right, EVERYWHERE, Affine3A::IDENTITY)
    });
    assert!(surface > AGREES && classic < DISAGREES, "surface {surface}, classic {classic}");
}
