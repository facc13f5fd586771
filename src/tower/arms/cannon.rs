//! The cannon: powder, ball, ram, aim and fire.

use glam::Vec3;

use super::layout::*;
use super::mount::Mount;
use super::{Arms, EventKind, Hold, Item};
use crate::frame::{Pose, Side, TICK_SECONDS};
use crate::tower::contact::{Target, Weapon};

/// A charge or a ball this near the breech drops in.
const BREECH_REACH: f32 = 0.2;
/// Powder, ball and ram share the time of automatic loading equally.
const LOADING_STEPS: f32 = 3.0;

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
    pub(super) mount: Mount,
    cooldown: f32,
    /// How far automatic loading has come with this step, from 0 to 1.
    loading: f32,
}

impl Cannon {
    pub(super) fn parked(fit: Fit) -> Self {
        Self {
            step: CannonStep::Fire,
            rammed: 1.0,
            since_fired: 60.0,
            mount: Mount::parked(fit),
            cooldown: 0.0,
            loading: 0.0,
        }
    }

    /// In the world, at the last tick.
    pub fn carriage(&self) -> Pose {
        self.mount.carriage.pose
    }

    pub fn barrel(&self) -> Pose {
        self.mount.barrel.pose
    }

    /// Between the previous tick and the last.
    pub fn world_from_carriage(&self, blend: f32) -> Pose {
        self.mount.carriage.at(blend)
    }

    pub fn world_from_barrel(&self, blend: f32) -> Pose {
        self.mount.barrel.at(blend)
    }

    /// It cannot be loaded while it recoils and smokes.
    pub fn is_cool(&self) -> bool {
        self.cooldown == 0.0
    }

    pub(super) fn make_ready(&mut self) {
        (self.step, self.rammed, self.cooldown, self.loading) = (CannonStep::Fire, 1.0, 0.0, 0.0);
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
            self.cannon.mount.keep();
        }
        self.move_cannon(gunners.clone());
        self.load_cannon(gunners.clone().next());
        let Some(side) = gunners.clone().find(|&side| self.hands[side].forefinger.just_closed) else {
            return;
        };
        let (muzzle, figures) =
            (self.cannon.barrel() * Pose::at(CANNON_MUZZLE), *self.figures(Weapon::Cannon));
        if self.cannon.step != CannonStep::Fire {
            return self.outbox.felt(EventKind::Clicked, self.cannon.barrel().position, side);
        }
        self.cannon.step = if figures.cartridges { CannonStep::Ball } else { CannonStep::Powder };
        (self.cannon.rammed, self.cannon.since_fired, self.cannon.cooldown) = (0.0, 0.0, figures.cooldown);
        self.shoot(Item::Ball, muzzle, targets);
        for gunner in gunners {
            let kind = if gunner == side { EventKind::Fired } else { EventKind::Jolted };
            self.outbox.felt(kind, muzzle.position, gunner);
        }
    }

    fn move_cannon(&mut self, mut gunners: impl Iterator<Item = Side> + Clone) {
        let aim: Vec3 = gunners.clone().map(|side| self.hands[side].pose.forward()).sum();
        let cannon = &mut self.cannon;
        cannon.since_fired += TICK_SECONDS;
        cannon.cooldown = (cannon.cooldown - TICK_SECONDS).max(0.0);
        if cannon.mount.advance(aim.try_normalize(), cannon.step == CannonStep::Fire, self.fit) {
            self.outbox.tell(EventKind::Rolled, cannon.carriage().position, gunners.next());
        }
    }

    fn load_cannon(&mut self, gunner: Option<Side>) {
        let (step, barrel) = (self.cannon.step, self.cannon.barrel());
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
                self.cannon.loading +=
                    LOADING_STEPS * TICK_SECONDS / self.figures(Weapon::Cannon).load_seconds;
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
        self.outbox.tell(EventKind::Loaded(step), breech, loader.or(gunner));
    }
}
