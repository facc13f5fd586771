//! The legs that angels and bosses fly, one for each act, in bearings and distances from the tower.

use std::f32::consts::PI;

use glam::{FloatExt, Quat, Vec3};

use super::angels::{Act, Doing};
use super::motion::around;
use crate::frame::Pose;

/// Slopes are measured from about here, so that things on one slope stand in line for the player.
const EYE_HEIGHT: f32 = 1.5;
/// Where things appear and vanish.
pub const HORIZON_METRES: f32 = 45.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub bearing: f32,
    pub distance: f32,
    /// Rise over distance.
    pub slope: f32,
}

impl Place {
    pub fn of(position: Vec3) -> Self {
        let distance = position.x.hypot(position.z).max(1.0);
        Self::at_height(crate::frame::yaw_of(position), distance, position.y)
    }

    pub fn at_height(bearing: f32, distance: f32, height: f32) -> Self {
        Self { bearing, distance, slope: (height - EYE_HEIGHT) / distance }
    }

    pub fn position(self) -> Vec3 {
        around(self.bearing, self.distance, EYE_HEIGHT + self.slope * self.distance)
    }

    pub fn facing_tower(self) -> Pose {
        let turn = Quat::from_rotation_y(self.bearing + PI) * Quat::from_rotation_x(-self.slope.atan());
        Pose::new(self.position(), turn)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    from: Place,
    to: Place,
    seconds: f32,
}

impl Course {
    pub fn new(from: Place, to: Place, seconds: f32) -> Self {
        Self { from, to, seconds: seconds.max(0.1) }
    }

    /// Begins the next act from wherever the present one has got to.
    pub fn turn(&mut self, act: &mut Act, doing: Doing, to: Place, seconds: f32) {
        *self = Self::new(self.place(*act), to, seconds);
        *act = Act { doing, progress: 0.0 };
    }

    /// Says whether the act is over.
    pub fn advance(&self, act: &mut Act, seconds: f32) -> bool {
        act.progress = (act.progress + seconds / self.seconds).min(1.0);
        act.progress >= 1.0
    }

    pub fn place(&self, Act { doing, progress }: Act) -> Place {
        let share = match doing {
            // The far part of the way, where it is only a speck, is soon behind it.
            Doing::Arriving => 0.3 * progress + 0.7 * (1.0 - (1.0 - progress).powi(3)),
            Doing::Recovering => progress * (1.6 - 0.6 * progress),
            Doing::Circling | Doing::Warning => smooth(progress),
            Doing::Attacking | Doing::Leaving => progress * (0.4 + 0.6 * progress),
        };
        Place {
            bearing: self.from.bearing.lerp(self.to.bearing, share),
            distance: self.from.distance.lerp(self.to.distance, share),
            slope: self.from.slope.lerp(self.to.slope, share),
        }
    }
}

/// Eases in and out between 0 and 1.
pub(super) fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
