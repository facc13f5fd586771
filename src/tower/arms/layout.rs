//! Where the pile, the racks, the holsters and the cannon stand, for a player of a given height.
//!
//! A bearing is a turn about +Y from the front (-Z), positive to the left.

use std::f32::consts::PI;

use glam::{Quat, Vec3, vec3};

pub use super::sizes::*;
use crate::frame::{Handling, Pose, Side};
use crate::tower::contact::Weapon;

/// Until the player has been measured.
const STANDING_EYE_HEIGHT: f32 = 1.65;
const SEATED_EYE_HEIGHT: f32 = 1.2;
/// To the outer face of the parapet.
pub const OUTER_RADIUS: f32 = PLATFORM_RADIUS + PARAPET_THICKNESS;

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
        let usual = if handling.seated { SEATED_EYE_HEIGHT } else { STANDING_EYE_HEIGHT };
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
