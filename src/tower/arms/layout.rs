//! Where everything that a hand can use is, in metres. The rules and the models share these figures.
//!
//! A held thing's frame is the fist's: the handle runs along +Y through the origin, and -Z is forward.
//! A bearing is a turn about +Y from the front (-Z), positive to the left.

use std::f32::consts::PI;

use glam::{Quat, Vec3, vec3};

use crate::frame::{Handling, Pose, Side};
use crate::tower::contact::Weapon;

/// To the inner face of the parapet.
pub const PLATFORM_RADIUS: f32 = 1.5;
pub const PARAPET_THICKNESS: f32 = 0.2;
/// The cannon's rail runs along the middle of the parapet's top.
pub const RAIL_RADIUS: f32 = PLATFORM_RADIUS + PARAPET_THICKNESS / 2.0;

/// Centred on the fist.
pub const BRICK_SIZE: Vec3 = vec3(0.1, 0.07, 0.2);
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

pub fn cannon_handle(side: Side) -> Vec3 {
    mirrored(CANNON_HANDLE, side)
}

/// A point that was written for the right side, on `side`.
pub fn mirrored(point: Vec3, side: Side) -> Vec3 {
    point.with_x(point.x * side.sign())
}

/// On a circle about the platform's middle, facing outward.
pub fn on_ring(bearing: f32, radius: f32, height: f32) -> Pose {
    let outward = Quat::from_rotation_y(bearing);
    Pose::new(outward * vec3(0.0, height, -radius), outward)
}

/// The platform's furniture, fitted to one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub eye_height: f32,
    pub main_hand: Side,
}

impl Fit {
    pub fn of(handling: &Handling) -> Self {
        let usual = if handling.seated { 1.2 } else { 1.65 };
        let measured = handling.eye_height.filter(|height| height.is_finite());
        Self { eye_height: measured.unwrap_or(usual).clamp(0.8, 2.1), main_hand: handling.main_hand }
    }

    pub fn parapet_height(self) -> f32 {
        self.eye_height * 0.57
    }

    /// The pile's top brick, beside the main hand. Its stand reaches down to the floor.
    pub fn pile(self) -> Pose {
        on_ring(-70_f32.to_radians() * self.main_hand.sign(), 0.62, self.eye_height * 0.5)
    }

    /// Where a weapon waits, as the pose of its grip. All but the brick and the cannon hang on the parapet.
    pub fn rack(self, weapon: Weapon) -> Pose {
        let hung = |degrees: f32, turn: Quat| {
            on_ring(degrees.to_radians(), PLATFORM_RADIUS - 0.1, self.parapet_height() - 0.42)
                * Pose::new(Vec3::ZERO, turn)
        };
        let side_on = Quat::from_rotation_y(PI / 2.0);
        match weapon {
            Weapon::Brick => self.pile(),
            Weapon::Hammer => hung(-100.0, side_on),
            Weapon::ThunderHammer => hung(-122.0, side_on),
            Weapon::Crossbow => hung(72.0, Quat::from_rotation_x(PI / 2.0)),
            Weapon::Harp => hung(104.0, Quat::IDENTITY),
            Weapon::Cannon => self.carriage(CANNON_PARKED_BEARING),
        }
    }

    pub fn carriage(self, bearing: f32) -> Pose {
        on_ring(bearing, CANNON_PIVOT_RADIUS, self.parapet_height() + CANNON_PIVOT_ABOVE_PARAPET)
    }

    /// A holster, from a frame at the eyes that faces as the body does. Its weapon hangs head down.
    pub fn body_from_holster(self, side: Side) -> Pose {
        let hip = vec3(0.27, -self.eye_height * 0.42, 0.08);
        Pose::new(mirrored(hip, side), Quat::from_rotation_x(-PI * 0.7))
    }
}

impl Default for Fit {
    fn default() -> Self {
        Self::of(&Handling::default())
    }
}
