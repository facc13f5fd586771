//! Defences, and the sockets that they stand in.

pub(super) mod battery;
pub(super) mod darts;
pub(super) mod work;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::contact::Id;
use super::motion::Motion;
use crate::frame::{Pose, Side};

pub const DEFENCE_LEVELS: usize = 3;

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
pub enum DefenceKind {
    Ballista,
    SunMirror,
    Bell,
    Lamp,
}

/// A seat on a bracket just outside the parapet, level with its top. Its -Z points outwards.
#[derive(Clone, Copy, Debug)]
pub struct Socket {
    pub pose: Pose,
    /// The carried defence would land here if it were let go now.
    pub inviting: bool,
}

/// About 0.5 m tall. Its origin is its foot, and it covers the side that its -Z faces.
#[derive(Clone, Copy, Debug)]
pub struct Defence {
    pub id: Id,
    pub kind: DefenceKind,
    /// From 1 to [`DEFENCE_LEVELS`].
    pub level: usize,
    pub motion: Motion,
    pub carried_by: Option<Side>,
    /// Lying on the merchant's scale, to be sold in this deal.
    pub for_sale: bool,
    /// Where the ballista or the mirror points, in the world; a unit vector that eases round.
    pub aim: Vec3,
    /// Where a sun mirror's beam ends, while it burns.
    pub beam_end: Option<Vec3>,
    /// Since it last shot, tolled or drew in an orb.
    pub seconds_since_acting: f32,
}

/// A ballista's bolt in flight.
#[derive(Clone, Copy, Debug)]
pub struct Dart {
    pub target: Id,
    pub damage: f32,
}
