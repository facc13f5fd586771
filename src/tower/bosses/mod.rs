//! The three bosses: their phases and weak points.
//!
//! A boss faces the tower along its own -Z, and its weak points lie in its own XY plane.

pub(super) mod conduct;
pub(super) mod flight;
pub(super) mod wounds;

use arrayvec::ArrayVec;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::angels::{Act, Doing, Vitals};
use super::contact::Id;
use super::event::Guard;

pub const MOST_WEAK_POINTS: usize = 16;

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
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BossKind {
    /// Turns about its own Z. Its weak points are the eyes on its rim, those within, and the hub's.
    GreatWheel,
    /// The guard is its origin, and the blade runs along +Y. Runes on the blade, two on the guard, and an eye.
    FlamingSword,
    /// A ring of mouths, tongues within it, and the throat.
    Voice,
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub kind: BossKind,
    /// From 0. A phase ends when its weak points are broken.
    pub phase: usize,
    /// Health is that of all its weak points together.
    pub vitals: Vitals,
    pub act: Act,
    /// What the present or the coming attack is.
    pub attack: BossAttack,
    /// Seconds lived, which stand still while it is staggered.
    pub clock: f32,
    /// Every phase's, in the order of `tables/bosses.toml`.
    pub weak_points: ArrayVec<WeakPoint, MOST_WEAK_POINTS>,
}

impl Boss {
    pub(super) fn weak_point(&self, id: Id) -> Option<&WeakPoint> {
        self.weak_points.iter().find(|point| point.id == id)
    }

    /// Warning of a smite, which is when enough harm staggers it.
    pub(super) fn is_winding_up(&self) -> bool {
        self.act.doing == Doing::Warning && self.attack == BossAttack::Smite
    }

    /// Those of this phase that are not yet broken.
    pub(super) fn exposed(&self) -> impl Iterator<Item = &WeakPoint> {
        self.weak_points.iter().filter(|point| point.phase == self.phase && point.vitals.health > 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BossAttack {
    /// Rolls, cleaves or shouts at the tower. Enough harm during the warning staggers it instead.
    Smite,
    /// Hurls a fan of coals.
    Volley,
    /// Calls in a flight of angels.
    Summon,
    /// Turns signs to glyphs and changes the harp's order.
    Confound,
}

#[derive(Clone, Copy, Debug)]
pub struct WeakPoint {
    pub id: Id,
    /// In the boss's own frame.
    pub offset: Vec3,
    pub radius: f32,
    pub phase: usize,
    /// Broken when it has no health left.
    pub vitals: Vitals,
    /// Can be harmed now.
    pub open: bool,
    pub armoured: bool,
}

impl WeakPoint {
    /// Armour is lifted while its boss winds up for an attack, makes it, or reels.
    pub(super) fn guard(&self, boss: &Boss) -> Option<Guard> {
        let braced =
            matches!(boss.act.doing, Doing::Circling | Doing::Recovering) && !boss.vitals.is_stunned();
        if self.open { (self.armoured && braced).then_some(Guard::Armour) } else { Some(Guard::Closed) }
    }
}
