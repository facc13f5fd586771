//! The cannon: powder, ball, ram, aim and fire. It rides round its rail to stay in front of whoever aims it.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

use super::layout::*;
use super::{Arms, EventKind, Hold, Item};
use crate::frame::{Pose, Side, TICK_SECONDS, yaw_of};
use crate::tower::contact::{Target, Weapon};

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
/// A charge or a ball this near the breech drops in.
const BREECH_REACH: f32 = 0.2;

/// What the cannon needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannonStep {
    Powder,
    Ball,
    Ram,
    Fire,
}

#[derive(Clone, Copy, Debug)]
pub struct Cannon {
    pub step: CannonStep,
    /// How far the rammer is pushed home, from 0 to 1.
    pub rammed: f32,
    pub since_fired: f32,
    pub(super) carriage: Pose,
    pub(super) barrel: Pose,
    previous: (Pose, Pose),
    bearing: f32,
    swivel: f32,
    pitch: f32,
    destination: f32,
    patience: f32,
    cooldown: f32,
    /// How far automatic loading has come with this step, from 0 to 1.
    loading: f32,
}

/// The same turn, between -180 and 180 degrees.
pub fn wrapped(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// Moves an angle by at most `step`, and arrives exactly.
fn turned_towards(angle: f32, goal: f32, step: f32) -> f32 {
    let left = wrapped(goal - angle);
    if left.abs() <= step { goal } else { wrapped(angle + step.copysign(left)) }
}

impl Cannon {
    pub(super) fn parked(fit: Fit) -> Self {
        let carriage = fit.carriage(CANNON_PARKED_BEARING);
        Self {
            step: CannonStep::Fire,
            rammed: 1.0,
            since_fired: 60.0,
            carriage,
            barrel: carriage,
            previous: (carriage, carriage),
            bearing: CANNON_PARKED_BEARING,
            swivel: 0.0,
            pitch: 0.0,
            destination: CANNON_PARKED_BEARING,
            patience: 0.0,
            cooldown: 0.0,
            loading: 0.0,
        }
    }

    /// In the world, at the last tick.
    pub fn carriage(&self) -> Pose {
        self.carriage
    }

    pub fn barrel(&self) -> Pose {
        self.barrel
    }

    /// Between the previous tick and the last.
    pub fn world_from_carriage(&self, blend: f32) -> Pose {
        self.previous.0.lerp(self.carriage, blend)
    }

    pub fn world_from_barrel(&self, blend: f32) -> Pose {
        self.previous.1.lerp(self.barrel, blend)
    }

    /// It cannot be loaded while it recoils and smokes.
    pub fn is_cool(&self) -> bool {
        self.cooldown == 0.0
    }

    pub(super) fn call(&mut self, bearing: f32) {
        (self.destination, self.patience) = (bearing, PATIENCE_SECONDS);
    }

    pub(super) fn dismiss(&mut self) {
        self.patience = 0.0;
    }

    pub(super) fn make_ready(&mut self) {
        (self.step, self.rammed, self.cooldown, self.loading) = (CannonStep::Fire, 1.0, 0.0, 0.0);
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
    fn roll(&mut self) {
        self.patience = (self.patience - TICK_SECONDS).max(0.0);
        if self.patience == 0.0 {
            self.destination = CANNON_PARKED_BEARING;
        }
        if self.bearing != self.destination || self.step != CannonStep::Fire || self.patience == 0.0 {
            self.swivel = turned_towards(self.swivel, 0.0, TICK_SECONDS);
            self.pitch = turned_towards(self.pitch, 0.0, TICK_SECONDS);
        }
        self.bearing = turned_towards(self.bearing, self.destination, RAIL_SPEED * TICK_SECONDS);
    }
}

impl Arms {
    pub(super) fn serve_cannon(&mut self, targets: &[Target]) {
        if !self.loadout.owns(Weapon::Cannon) {
            return;
        }
        let gunners = Side::BOTH.map(|side| matches!(self.hands[side].hold, Hold::Cannon(_)).then_some(side));
        let gunners = gunners.into_iter().flatten();
        if Side::BOTH.into_iter().any(|side| self.wielded(side) == Some(Weapon::Cannon)) {
            self.cannon.patience = PATIENCE_SECONDS;
        }
        self.move_cannon(gunners.clone());
        self.load_cannon(gunners.clone().next());
        let Some(side) = gunners.clone().find(|&side| self.hands[side].forefinger.just_closed) else {
            return;
        };
        let (muzzle, figures) = (self.cannon.barrel * Pose::at(CANNON_MUZZLE), *self.figures(Weapon::Cannon));
        if self.cannon.step != CannonStep::Fire {
            return self.report.felt(EventKind::Clicked, self.cannon.barrel.position, side);
        }
        self.cannon.step = if figures.cartridges { CannonStep::Ball } else { CannonStep::Powder };
        (self.cannon.rammed, self.cannon.since_fired, self.cannon.cooldown) = (0.0, 0.0, figures.cooldown);
        self.shoot(Item::Ball, muzzle, targets);
        for gunner in gunners {
            self.report.felt(
                if gunner == side { EventKind::Fired } else { EventKind::Jolted },
                muzzle.position,
                gunner,
            );
        }
    }

    fn move_cannon(&mut self, mut gunners: impl Iterator<Item = Side> + Clone) {
        let aim: Vec3 = gunners.clone().map(|side| self.hands[side].pose.forward()).sum();
        let cannon = &mut self.cannon;
        let joint =
            |bearing: f32| (bearing.rem_euclid(TAU) / TAU * RAIL_JOINTS + 0.5) as i32 % RAIL_JOINTS as i32;
        let joint_before = joint(cannon.bearing);
        match aim.try_normalize() {
            Some(aim) => cannon.follow(aim),
            None => cannon.roll(),
        }
        cannon.previous = (cannon.carriage, cannon.barrel);
        cannon.carriage = self.fit.carriage(cannon.bearing);
        let turn = Quat::from_rotation_y(cannon.swivel) * Quat::from_rotation_x(cannon.pitch);
        cannon.barrel = cannon.carriage * Pose::new(Vec3::ZERO, turn);
        cannon.since_fired += TICK_SECONDS;
        cannon.cooldown = (cannon.cooldown - TICK_SECONDS).max(0.0);
        if joint(cannon.bearing) != joint_before {
            let (kind, at) = (EventKind::Rolled, cannon.carriage.position);
            self.report.events.push(super::Event { kind, at, side: gunners.next() });
        }
    }

    fn load_cannon(&mut self, gunner: Option<Side>) {
        let (step, barrel) = (self.cannon.step, self.cannon.barrel);
        if step == CannonStep::Fire || !self.cannon.is_cool() {
            return;
        }
        let breech = barrel * CANNON_BREECH;
        let loader = Side::BOTH.into_iter().find(|&side| match (step, self.hands[side].hold) {
            (CannonStep::Powder, Hold::Item(Item::Powder)) | (CannonStep::Ball, Hold::Item(Item::Ball)) => {
                self.hands[side].position().distance(breech) < BREECH_REACH
            }
            (_, hold) => hold == Hold::Rammer,
        });
        let done = match loader.map(|side| &self.hands[side]) {
            Some(hand) if step == CannonStep::Ram => {
                let pushed = (hand.position() - hand.anchor.position).dot(barrel.forward());
                self.cannon.rammed = (pushed / CANNON_RAMMER_OUT.distance(CANNON_RAMMER_IN)).clamp(0.0, 1.0);
                self.cannon.rammed == 1.0
            }
            Some(_) => true,
            None if self.loads_itself() => {
                self.cannon.loading += 3.0 * TICK_SECONDS / self.figures(Weapon::Cannon).load_seconds;
                self.cannon.rammed = if step == CannonStep::Ram { self.cannon.loading.min(1.0) } else { 0.0 };
                self.cannon.loading >= 1.0
            }
            None => {
                self.cannon.rammed = 0.0;
                false
            }
        };
        if !done {
            return;
        }
        self.cannon.loading = 0.0;
        self.cannon.step = match step {
            CannonStep::Powder => CannonStep::Ball,
            CannonStep::Ball => CannonStep::Ram,
            CannonStep::Ram | CannonStep::Fire => CannonStep::Fire,
        };
        if let Some(side) = loader {
            self.hands[side].begin(Hold::Empty);
        }
        self.report.events.push(super::Event {
            kind: EventKind::Loaded(step),
            at: breech,
            side: loader.or(gunner),
        });
    }
}
