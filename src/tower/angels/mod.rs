//! The eight angels: what each one is, and what it is doing.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::contact::Id;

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

/// A Power's shield is a sphere of this radius, this far along the Power's -Z. It always faces the tower.
pub const SHIELD_RADIUS: f32 = 1.4;
pub const SHIELD_AHEAD: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Angel {
    pub id: Id,
    pub kind: AngelKind,
    /// Of the sphere that weapons strike. By the built-in table: watcher 0.45, gleaner 0.35, cherub 0.7,
    /// herald and virtue 0.9, seraph and power 1.0, ophan 1.2.
    pub radius: f32,
    pub vitals: Vitals,
    pub act: Act,
    /// Seconds lived, which stand still in a stun and run fast under a herald. Beat wings and turn wheels by it.
    pub clock: f32,
    pub hastened: bool,
    /// How far a seraph's wings are open, from 0 to 1. Always 1 for the others.
    pub open: f32,
    /// Where the angel is that a virtue is healing.
    pub mending: Option<Vec3>,
    /// What a gleaner has stolen, and will drop if felled.
    pub stolen_light: u32,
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
