//! The measurements of all that a hand can use, in metres. The models are built from this same file.
//!
//! A held thing's frame is the fist's: the handle runs along +Y through the origin, and -Z is forward.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

/// To the inner face of the parapet.
pub const PLATFORM_RADIUS: f32 = 1.5;
pub const PARAPET_THICKNESS: f32 = 0.2;
/// The cannon's rail runs along the middle of the parapet's top.
pub const RAIL_RADIUS: f32 = PLATFORM_RADIUS + PARAPET_THICKNESS / 2.0;

/// Centred on the fist.
pub const BRICK_SIZE: Vec3 = vec3(0.055, 0.19, 0.09);
pub const PILE_RADIUS: f32 = 0.17;

pub const HAMMER_BUTT: Vec3 = vec3(0.0, -0.08, 0.0);
pub const HAMMER_HEAD: Vec3 = vec3(0.0, 0.36, 0.0);
pub const HAMMER_HEAD_SIZE: Vec3 = vec3(0.11, 0.12, 0.22);
/// Where a second hand holds the haft.
pub const HAMMER_HAFT: Vec3 = vec3(0.0, 0.13, 0.0);

pub const CROSSBOW_NOSE: Vec3 = vec3(0.0, 0.08, -0.46);
/// The right limb's tip; the left mirrors it.
pub const CROSSBOW_TIP: Vec3 = vec3(0.26, 0.08, -0.32);
/// The middle of the string, slack and drawn.
pub const CROSSBOW_REST: Vec3 = vec3(0.0, 0.08, -0.32);
pub const CROSSBOW_LATCH: Vec3 = vec3(0.0, 0.08, -0.08);
pub const CROSSBOW_FOREGRIP: Vec3 = vec3(0.0, 0.0, -0.26);

/// The harp is a lyre, held from below, with its upright strings in a row facing the player.
pub const HARP_STRINGS: usize = 5;
pub const HARP_SPACING: f32 = 0.055;
pub const HARP_STRING_FOOT: f32 = 0.13;
pub const HARP_STRING_TOP: f32 = 0.43;
pub const HARP_MIDDLE: Vec3 = vec3(0.0, (HARP_STRING_FOOT + HARP_STRING_TOP) / 2.0, 0.0);
/// What plucks, in the hand's frame.
pub const FINGERTIP: Vec3 = vec3(0.0, 0.0, -0.08);

/// The middle of a string. They are numbered from the left.
pub fn harp_string(index: usize) -> Vec3 {
    HARP_MIDDLE + Vec3::X * HARP_SPACING * (index as f32 - (HARP_STRINGS - 1) as f32 / 2.0)
}

/// The cannon is a breech-loading swivel gun, on an arm that reaches in from the rail. Carriage and barrel both
/// have their origin at the pivot, with -Z outward.
pub const CANNON_PIVOT_RADIUS: f32 = 0.9;
pub const CANNON_PIVOT_ABOVE_PARAPET: f32 = 0.2;
pub const CANNON_PARKED_BEARING: f32 = PI;
/// In the carriage's frame.
pub const CANNON_KEG: Vec3 = vec3(-0.36, -0.12, 0.18);
pub const CANNON_BALLS: Vec3 = vec3(0.36, -0.12, 0.18);
/// In the barrel's frame.
pub const CANNON_MUZZLE: Vec3 = vec3(0.0, 0.0, -0.9);
pub const CANNON_BREECH: Vec3 = vec3(0.0, 0.08, 0.06);
pub const CANNON_RAMMER_OUT: Vec3 = vec3(0.0, 0.08, 0.42);
pub const CANNON_RAMMER_IN: Vec3 = vec3(0.0, 0.08, 0.24);
/// The right upright handle; the left mirrors it.
pub const CANNON_HANDLE: Vec3 = vec3(0.17, -0.05, 0.33);
pub const BALL_RADIUS: f32 = 0.055;
