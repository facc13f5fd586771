//! The geometry of moving things: poses from tick to tick, and bearings round the tower.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use crate::frame::{Pose, TICK_SECONDS};

/// Where a thing is, and where it was a tick ago. It faces along its own -Z.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub pose: Pose,
    pub before: Pose,
}

impl Motion {
    pub fn still(pose: Pose) -> Self {
        Self { pose, before: pose }
    }

    /// The pose to draw, `blend` of the way from the last tick to this one.
    pub fn at(&self, blend: f32) -> Pose {
        self.before.lerp(self.pose, blend)
    }

    pub fn position(&self) -> Vec3 {
        self.pose.position
    }

    pub fn velocity(&self) -> Vec3 {
        (self.pose.position - self.before.position) / TICK_SECONDS
    }

    /// Call once a tick, even to stay in place.
    pub fn step_to(&mut self, pose: Pose) {
        self.before = std::mem::replace(&mut self.pose, pose);
    }
}

/// The point at this distance from the tower's axis and this height. A bearing of 0 is ahead, along -Z,
/// and positive is to the left.
pub fn around(bearing: f32, distance: f32, height: f32) -> Vec3 {
    let (sine, cosine) = bearing.sin_cos();
    Vec3::new(-sine * distance, height, -cosine * distance)
}

/// The same turn, between -180 and 180 degrees.
pub fn wrapped(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// The shortest turn from one bearing to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    wrapped(to - from)
}
