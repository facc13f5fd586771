//! A jointed right hand, in the fist's frame: it closes round a handle that runs along Y through the origin.
//!
//! The `close` clip runs from a flat hand to a fist, and `trigger` does the same for the forefinger alone.

use super::ornament::rosette;
use super::parts::*;
use super::sizes::WRIST;
use super::stuff::*;
use crate::kit::*;

struct Finger {
    name: &'static str,
    knuckle: Vec3,
    length: f32,
    /// How far it fans out when the hand is flat.
    spread: f32,
}

const FINGERS: [Finger; 4] = [
    Finger { name: "index", knuckle: vec3(0.031, 0.03, -0.012), length: 0.09, spread: 0.14 },
    Finger { name: "middle", knuckle: vec3(0.033, 0.009, -0.015), length: 0.098, spread: 0.02 },
    Finger { name: "ring", knuckle: vec3(0.032, -0.011, -0.012), length: 0.092, spread: -0.1 },
    Finger { name: "little", knuckle: vec3(0.028, -0.03, -0.004), length: 0.074, spread: -0.26 },
];
/// Each bone's share of its finger, and how far its joint bends in a fist.
const BONES: [(f32, f32); 3] = [(0.45, 1.0), (0.3, 1.4), (0.25, 0.95)];

/// The builder's own hand, in a studded bracer.
pub fn player() -> Model {
    let bracer = lathe(&[(0.031, 0.0), (0.034, 0.04), (0.039, 0.08), (0.03, 0.092), (0.0, 0.098)], 18)
        .of(LEATHER)
        + band(0.035, 0.012, 18).of(GOLD)
        + band(0.042, 0.012, 18).of(GOLD).at([0.0, 0.078, 0.0])
        + rosette(0.017).pitch(0.1).at([0.0, 0.04, 0.036]).around(4);
    jointed(bracer.stretched([0.82, 1.0, 1.0]).along([0.1, -0.12, 1.0]).at(WRIST), 1.0, 0.0108)
}

/// The merchant's: long, thin and ringed.
pub fn merchant() -> Model {
    let bangle = torus(0.029, 0.006, 10, 4).of(IRON).array(2, [0.0, 0.016, 0.0]);
    jointed(bangle.along(Vec3::Z).at(WRIST), 1.28, 0.0088)
}

fn jointed(cuff: Mesh, finger_stretch: f32, girth: f32) -> Model {
    let finger = |finger: &Finger| {
        let lengths = BONES.map(|(share, _)| share * finger.length * finger_stretch);
        digit(finger.name, &lengths, girth).at(finger.knuckle)
    };
    let thumb = digit("thumb", &[0.042, 0.032, 0.028], girth * 1.3)
        .at([0.02, 0.02, 0.055])
        .turned(Quat::from_rotation_y(0.35) * Quat::from_rotation_x(0.85));
    let root = Node::new("palm", palm() + cuff).children(FINGERS.iter().map(finger)).child(thumb);
    let close = FINGERS.iter().fold(Clip::new("close", 1.0, 4), curl);
    let close = close
        .turn("thumb-0", |t| Quat::from_rotation_y(0.6 * t) * Quat::from_rotation_x(-0.3 * t))
        .turn("thumb-1", |t| Quat::from_rotation_y(-0.45 * t) * Quat::from_rotation_x(-0.55 * t))
        .turn("thumb-2", |t| Quat::from_rotation_y(-0.3 * t) * Quat::from_rotation_x(-0.6 * t));
    Model::new(root).clip(close).clip(curl(Clip::new("trigger", 1.0, 4), &FINGERS[0])).occlusion(0.02, 0.45)
}

fn curl(clip: Clip, finger: &Finger) -> Clip {
    BONES.iter().enumerate().fold(clip, |clip, (joint, &(_, bend))| {
        let spread = if joint == 0 { finger.spread } else { 0.0 };
        let turn = |t: f32| Quat::from_rotation_x(spread * (1.0 - t)) * Quat::from_rotation_y(bend * t);
        clip.turn(format!("{}-{joint}", finger.name), turn)
    })
}

/// A chain of three bones along -Z.
fn digit(name: &str, lengths: &[f32; 3], girth: f32) -> Node {
    let bone = |joint: usize| {
        let (length, root, tip) =
            (lengths[joint], girth * (1.1 - 0.1 * joint as f32), girth * (0.96 - 0.1 * joint as f32));
        // Only a fingertip's end is ever seen whole.
        let mut profile = arc(root, -FRAC_PI_2, 0.0, 2);
        profile.extend(
            arc(tip, 0.0, FRAC_PI_2, if joint == 2 { 4 } else { 2 })
                .iter()
                .map(|at| at + Vec2::Y * (length - tip * 0.2)),
        );
        Node::new(format!("{name}-{joint}"), lathe(&profile, 15).smooth().of(SKIN).along(Vec3::NEG_Z))
    };
    bone(0).child(bone(1).at(Vec3::NEG_Z * lengths[0]).child(bone(2).at(Vec3::NEG_Z * lengths[1])))
}

fn palm() -> Mesh {
    // From the knuckles back to the wrist: how far along Z, half the thickness, half the breadth.
    let sections = [
        vec3(-0.018, 0.0, 0.03),
        vec3(-0.01, 0.012, 0.042),
        vec3(0.018, 0.015, 0.044),
        vec3(0.05, 0.018, 0.039),
        vec3(WRIST.z - 0.008, 0.018, 0.027),
        vec3(WRIST.z + 0.03, 0.017, 0.022),
    ];
    let skin = surface(22, 9, |u, v| {
        let (section, round) = (through(&sections, v), Vec2::from_angle(u * TAU));
        let middle = vec3(0.032, 0.0, 0.0).lerp(WRIST, ease(0.0, WRIST.z, section.x));
        let cupped = 0.005 * round.y * round.y;
        vec3(middle.x + round.x * section.y - cupped, middle.y + round.y * section.z, section.x)
    });
    let ball_of_thumb = sphere(0.019, 16).stretched([0.9, 1.1, 1.5]).at([0.018, 0.017, 0.046]);
    (skin.smooth() + ball_of_thumb).of(SKIN)
}
