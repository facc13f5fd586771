//! The legs that angels and bosses fly, one for each act, in bearings and distances from the tower.

use std::f32::consts::{FRAC_PI_3, PI};

use glam::{FloatExt, Quat, Vec3};

use super::angels::{Act, Doing};
use super::field::Field;
use super::motion::{around, turn_between};
use crate::frame::{Pose, yaw_of};

/// Slopes are measured from about here, so that things on one slope stand in line for the player.
const EYE_HEIGHT: f32 = 1.5;
/// Where things appear and vanish.
pub const HORIZON_METRES: f32 = 45.0;
/// For a player who has asked for it, the fight stays within this of straight ahead.
const FRONT: f32 = FRAC_PI_3;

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
        Self::at_height(yaw_of(position), distance, position.y)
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
    pub fn begin(&mut self, act: &mut Act, doing: Doing, to: Place, seconds: f32) {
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
            Doing::Circling | Doing::Warning => progress.smoothstep(0.0, 1.0),
            Doing::Attacking | Doing::Leaving => progress * (0.4 + 0.6 * progress),
        };
        Place {
            bearing: self.from.bearing.lerp(self.to.bearing, share),
            distance: self.from.distance.lerp(self.to.distance, share),
            slope: self.from.slope.lerp(self.to.slope, share),
        }
    }
}

impl Field {
    /// The bearing on which to come in: squeezed into the front third, for a player who has asked for that.
    pub fn approach(&self, bearing: f32) -> f32 {
        if self.front_only { turn_between(0.0, bearing) / 3.0 } else { bearing }
    }

    /// The bearing reached by circling through `turn`, or by circling back if that would leave the front.
    pub fn circled(&self, bearing: f32, turn: f32) -> f32 {
        if !self.front_only {
            return bearing + turn;
        }
        let off_front = turn_between(0.0, bearing);
        let turn = if (off_front + turn).abs() > FRONT { -turn } else { turn };
        bearing - off_front + (off_front + turn).clamp(-FRONT, FRONT)
    }
}
