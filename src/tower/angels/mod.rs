//! The eight angels: what each one is, and what it is doing.

pub(super) mod arrival;
mod chorus;
pub(super) mod coals;
pub(super) mod conduct;
pub(super) mod flight;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::contact::{Id, Weapon};
use super::event::Guard;
use crate::frame::TICK_SECONDS;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumCount,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AngelKind {
    Watcher,
    Cherub,
    Seraph,
    Ophan,
    Herald,
    Power,
    Virtue,
    Gleaner,
}

impl AngelKind {
    /// The weapon that this angel asks for.
    pub(super) fn counter(self) -> Option<Weapon> {
        match self {
            Self::Herald | Self::Virtue => Some(Weapon::Crossbow),
            Self::Ophan => Some(Weapon::Cannon),
            Self::Power => Some(Weapon::Harp),
            Self::Cherub => Some(Weapon::ThunderHammer),
            Self::Watcher | Self::Seraph | Self::Gleaner => None,
        }
    }
}

/// Each angel keeps station up to this share nearer or further than its table says.
const STATION_SCATTER: f32 = 0.12;

/// A Power's shield is a sphere of this radius, this far along the Power's -Z. It always faces the tower.
pub const SHIELD_RADIUS: f32 = 1.4;
pub const SHIELD_AHEAD: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Angel {
    pub id: Id,
    pub kind: AngelKind,
    /// Of the sphere that weapons strike.
    pub radius: f32,
    pub vitals: Vitals,
    pub act: Act,
    /// Seconds lived, which stand still in a stun and run fast under a herald. Beat wings and turn wheels by it.
    pub clock: f32,
    pub hastened: bool,
    /// How far a seraph's wings are open or a Power's shield is swung aside, from 0 to 1. Always 1 for the others.
    pub open: f32,
    /// Where the angel is that a virtue is healing.
    pub mending: Option<Vec3>,
    /// What a gleaner has stolen, and will drop if felled.
    pub stolen_light: u32,
}

impl Angel {
    /// Its own, and that of the shield that it may carry.
    pub(super) fn ids(&self) -> [Id; 2] {
        [self.id, Id(self.id.0 + 1)]
    }

    /// What stands between a blow and its body.
    pub(super) fn guard(&self) -> Option<Guard> {
        match self.kind {
            AngelKind::Seraph if self.open < 0.5 => Some(Guard::Closed),
            AngelKind::Ophan if !self.vitals.is_stunned() => Some(Guard::Armour),
            _ => None,
        }
    }

    pub(super) fn holds_shield(&self) -> bool {
        self.kind == AngelKind::Power && self.open < 0.5
    }

    fn lies_open(&self) -> bool {
        self.vitals.is_stunned()
            || match self.kind {
                AngelKind::Seraph => matches!(self.act.doing, Doing::Warning | Doing::Attacking),
                AngelKind::Power => matches!(self.act.doing, Doing::Warning | Doing::Recovering),
                _ => true,
            }
    }

    fn is_casting(&self) -> bool {
        self.act.doing == Doing::Attacking && !self.vitals.is_stunned()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Vitals {
    pub health: f32,
    pub full_health: f32,
    /// Seconds of stun still to come.
    pub stunned_seconds: f32,
    /// Large if it was never hit.
    pub seconds_since_hit: f32,
}

impl Vitals {
    pub(super) fn fresh(health: f32) -> Self {
        Self { health, full_health: health, stunned_seconds: 0.0, seconds_since_hit: 1000.0 }
    }

    pub fn is_stunned(&self) -> bool {
        self.stunned_seconds > 0.0
    }

    pub(super) fn tick(&mut self) {
        self.seconds_since_hit += TICK_SECONDS;
        self.stunned_seconds = (self.stunned_seconds - TICK_SECONDS).max(0.0);
    }

    /// Says how much health was there to take. A steady beam does not make it `flinch`.
    pub(super) fn wound(&mut self, damage: f32, flinch: bool) -> f32 {
        let taken = damage.min(self.health);
        self.health -= taken;
        if flinch && taken > 0.0 {
            self.seconds_since_hit = 0.0;
        }
        taken
    }

    fn heal(&mut self, share: f32) {
        self.health = (self.health + share * self.full_health).min(self.full_health);
    }
}

/// What an angel or a boss is doing, and how far through it is.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub doing: Doing,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    /// Flying in from afar.
    Arriving,
    /// Circling, weaving or keeping station.
    Circling,
    /// The telegraph: it draws back, opens its wings, or lifts its trumpet.
    Warning,
    /// Diving, dashing, ramming, hurling, trumpeting, healing or stealing.
    Attacking,
    /// Drawing off after an attack.
    Recovering,
    /// Flying away for good.
    Leaving,
}

pub const COAL_RADIUS: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Coal {
    pub id: Id,
    /// On its way back to its thrower.
    pub batted: bool,
    pub age_seconds: f32,
}
