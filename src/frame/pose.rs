//! Rigid transforms, and the eyes that look through them.

use std::ops::Mul;

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// Where one frame lies in another. Names state both: `world_from_stage * stage_from_hand`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub position: Vec3,
    pub orientation: Quat,
}

impl Pose {
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    pub const fn new(position: Vec3, orientation: Quat) -> Self {
        Self { position, orientation }
    }

    pub const fn at(position: Vec3) -> Self {
        Self::new(position, Quat::IDENTITY)
    }

    /// Faces along `direction` without rolling.
    pub fn facing(position: Vec3, direction: Vec3) -> Self {
        let pitch = direction.y.atan2(direction.x.hypot(direction.z));
        Self::new(position, Quat::from_rotation_y(yaw_of(direction)) * Quat::from_rotation_x(pitch))
    }

    pub fn forward(self) -> Vec3 {
        self.orientation * Vec3::NEG_Z
    }

    pub fn yaw(self) -> f32 {
        yaw_of(self.forward())
    }

    pub fn inverse(self) -> Self {
        let orientation = self.orientation.inverse();
        Self::new(orientation * -self.position, orientation)
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self::new(self.position.lerp(other.position, share), self.orientation.slerp(other.orientation, share))
    }

    pub fn scaled(self, scale: Vec3) -> Affine3A {
        Affine3A::from_scale_rotation_translation(scale, self.orientation, self.position)
    }
}

/// The turn about +Y that takes -Z to `direction`; positive is to the left.
pub fn yaw_of(direction: Vec3) -> f32 {
    (-direction.x).atan2(-direction.z)
}

impl Mul for Pose {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self::new(self * inner.position, self.orientation * inner.orientation)
    }
}

impl Mul<Vec3> for Pose {
    type Output = Vec3;

    fn mul(self, point: Vec3) -> Vec3 {
        self.position + self.orientation * point
    }
}

impl From<Pose> for Affine3A {
    fn from(pose: Pose) -> Self {
        Self::from_rotation_translation(pose.orientation, pose.position)
    }
}

/// The tangents of a view's four half-angles; `left` and `down` are usually negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tangents {
    pub left: f32,
    pub right: f32,
    pub up: f32,
    pub down: f32,
}

impl Tangents {
    /// `aspect` is width over height.
    pub fn symmetric(vertical_angle: f32, aspect: f32) -> Self {
        let up = (vertical_angle / 2.0).tan();
        Self { left: -up * aspect, right: up * aspect, up, down: -up }
    }
}

/// One point of view: an eye in a headset, or a window's camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub stage_from_eye: Pose,
    pub tangents: Tangents,
}

impl Eye {
    /// The left and right eyes of an average head, 63 mm apart.
    pub fn pair(stage_from_head: Pose, tangents: Tangents) -> [Self; 2] {
        [-0.0315, 0.0315].map(|x| Self { stage_from_eye: stage_from_head * Pose::at(Vec3::X * x), tangents })
    }
}
