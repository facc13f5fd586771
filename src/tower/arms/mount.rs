//! The cannon's mount: a swivel on a carriage, which rides round the rail to stay in front of whoever aims it.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::layout::{CANNON_PARKED_BEARING, Fit};
use crate::frame::{Pose, TICK_SECONDS, yaw_of};
use crate::tower::motion::{Motion, wrapped};

/// Radians a second, along the rail and about the pivot.
const RAIL_SPEED: f32 = 2.8;
const SWIVEL_SPEED: f32 = 3.5;
/// The share of the way to the hands' aim that each covers in a tick: the lag is the gun's weight.
const RAIL_EASE: f32 = 0.06;
const SWIVEL_EASE: f32 = 0.22;
const MOST_SWIVEL: f32 = 0.7;
const LEAST_PITCH: f32 = -0.5;
const MOST_PITCH: f32 = 1.4;
const RAIL_JOINTS: f32 = 24.0;
/// Left alone for this long, it rolls out of the way.
const PATIENCE_SECONDS: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Mount {
    pub carriage: Motion,
    pub barrel: Motion,
    bearing: f32,
    swivel: f32,
    pitch: f32,
    destination: f32,
    patience_seconds: f32,
}

/// Moves an angle by at most `step`, and arrives exactly.
fn turned_towards(angle: f32, goal: f32, step: f32) -> f32 {
    let left = wrapped(goal - angle);
    if left.abs() <= step { goal } else { wrapped(angle + step.copysign(left)) }
}

impl Mount {
    pub fn parked(fit: Fit) -> Self {
        let (bearing, carriage) = (CANNON_PARKED_BEARING, Motion::still(fit.carriage(CANNON_PARKED_BEARING)));
        Self {
            carriage,
            barrel: carriage,
            bearing,
            swivel: 0.0,
            pitch: 0.0,
            destination: bearing,
            patience_seconds: 0.0,
        }
    }

    pub fn call(&mut self, bearing: f32) {
        self.destination = bearing;
        self.keep();
    }

    /// Puts off its rolling away.
    pub fn keep(&mut self) {
        self.patience_seconds = PATIENCE_SECONDS;
    }

    pub fn dismiss(&mut self) {
        self.patience_seconds = 0.0;
    }

    /// Moves on by a tick, towards the hands' `aim` if it is held. Says whether it passed a joint in the rail.
    pub fn advance(&mut self, aim: Option<Vec3>, loaded: bool, fit: Fit) -> bool {
        let joint_before = self.nearest_joint();
        match aim {
            Some(aim) => self.follow(aim),
            None => self.roll(loaded),
        }
        let turn = Quat::from_rotation_y(self.swivel) * Quat::from_rotation_x(self.pitch);
        self.carriage.step_to(fit.carriage(self.bearing));
        self.barrel.step_to(self.carriage.pose * Pose::new(Vec3::ZERO, turn));
        self.nearest_joint() != joint_before
    }

    fn nearest_joint(&self) -> i32 {
        (self.bearing.rem_euclid(TAU) / TAU * RAIL_JOINTS + 0.5) as i32 % RAIL_JOINTS as i32
    }

    fn follow(&mut self, aim: Vec3) {
        let eased = |angle: f32, goal: f32, ease: f32, speed: f32| {
            turned_towards(angle, goal, (wrapped(goal - angle).abs() * ease).min(speed * TICK_SECONDS))
        };
        let yaw = eased(self.bearing + self.swivel, yaw_of(aim), SWIVEL_EASE, SWIVEL_SPEED);
        let pitch = aim.y.clamp(-1.0, 1.0).asin().clamp(LEAST_PITCH, MOST_PITCH);
        self.bearing = eased(self.bearing, yaw_of(aim), RAIL_EASE, RAIL_SPEED);
        self.swivel = wrapped(yaw - self.bearing).clamp(-MOST_SWIVEL, MOST_SWIVEL);
        self.pitch = eased(self.pitch, pitch, SWIVEL_EASE, SWIVEL_SPEED);
        self.destination = self.bearing;
    }

    /// Unheld, it rolls to where it was called. Empty, it levels its breech to the hands.
    fn roll(&mut self, loaded: bool) {
        self.patience_seconds = (self.patience_seconds - TICK_SECONDS).max(0.0);
        if self.patience_seconds == 0.0 {
            self.destination = CANNON_PARKED_BEARING;
        }
        if self.bearing != self.destination || !loaded || self.patience_seconds == 0.0 {
            self.swivel = turned_towards(self.swivel, 0.0, TICK_SECONDS);
            self.pitch = turned_towards(self.pitch, 0.0, TICK_SECONDS);
        }
        self.bearing = turned_towards(self.bearing, self.destination, RAIL_SPEED * TICK_SECONDS);
    }
}
