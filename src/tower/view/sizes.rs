//! Where the models' joints are, in metres. The recipes that make the models read this file too.

use glam::{Vec3, vec3};

/// The parapet is this many bays round.
pub const BAYS: usize = 12;

/// In a right hand's frame.
pub const WRIST: Vec3 = vec3(0.028, -0.004, 0.082);

/// What a defence aims about, above its foot.
pub const DEFENCE_EYE: Vec3 = vec3(0.0, 0.36, 0.0);

/// Above his feet.
pub const MERCHANT_WAIST: Vec3 = vec3(0.0, 1.0, 0.0);
/// These three are from his waist, and lean with his chest.
pub const MERCHANT_SHOULDER: Vec3 = vec3(0.21, 0.35, -0.04);
pub const MERCHANT_NECK: Vec3 = vec3(0.0, 0.55, -0.08);
pub const MERCHANT_LANTERN: Vec3 = vec3(-0.46, 0.98, -0.05);

/// Above the scale's foot.
pub const SCALE_PIVOT: Vec3 = vec3(0.0, 0.32, 0.0);
pub const SCALE_ARM: f32 = 0.15;
/// From the end of an arm down to its pan.
pub const SCALE_DROP: f32 = 0.19;
/// The furthest that the beam tips, in radians.
pub const SCALE_TILT: f32 = 0.36;

/// From the middle of a ware down to the stall.
pub const WARE_SEAT: f32 = 0.087;
