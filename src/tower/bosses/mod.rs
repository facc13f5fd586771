//! The three bosses: their phases and weak points.
//!
//! A boss faces the tower along its own -Z, and its weak points lie in its own XY plane.

pub(super) mod conduct;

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
    /// 11 m across, and it turns about its own Z. Six eyes of radius 0.9 lie on a ring of 4.3 m, the first
    /// at +Y; then three of 0.8 on a ring of 2.4 m; then the hub's, of 1.3.
    GreatWheel,
    /// The guard is the origin, the blade runs to y = 10 and the hilt to y = -3. Three runes of radius 0.8
    /// lie at y = 2.5, 5 and 7.5; then two of 0.8 at x = -2.2 and 2.2; then the eye of 1.1 at the origin.
    FlamingSword,
    /// 14 m across. Seven mouths of radius 1.0 lie on a ring of 5.2 m, the first at +Y; then three of 1.0 on
    /// a ring of 2.9 m; then the throat, of 1.6.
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
    /// Every phase's, in the order that [`BossKind`] describes.
    pub weak_points: ArrayVec<WeakPoint, MOST_WEAK_POINTS>,
}

impl Boss {
    pub(super) fn weak_point(&self, id: Id) -> Option<&WeakPoint> {
        self.weak_points.iter().find(|point| point.id == id)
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
