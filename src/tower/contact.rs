//! Where the player's arms meet the rest of the game. Each tick the arms are shown [`Surroundings`] and
//! answer with [`Deed`]s; they know nothing else of angels, prices or waves.
//!
//! The world's origin is the middle of the platform's floor, on every storey: the ground sinks instead.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::frame::{Pose, Side};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::EnumIter,
    strum::EnumCount,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Weapon {
    Brick,
    Hammer,
    ThunderHammer,
    Crossbow,
    Harp,
    Cannon,
}

/// Names a target or a handle for as long as it lasts. Never reused within a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

pub struct Surroundings<'a> {
    pub targets: &'a [Target],
    pub handles: &'a [Handle],
}

/// A sphere that weapons can strike.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub id: Id,
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub kind: TargetKind,
    /// The damage still needed to fell it.
    pub health: f32,
    /// Has made a sound lately, so a bot knows of it without looking.
    pub heard: bool,
    /// How soon a player should deal with it, from 0 to 1.
    pub urgency: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    Flesh,
    /// Only the cannon does it real harm, until a stun turns it to flesh.
    Armoured,
    /// Takes no harm for now.
    Closed,
    /// Stops everything but the harp's notes.
    Shield,
    /// Flies back to its thrower when struck.
    Coal,
}

/// Something other than a weapon that a hand can take hold of.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub id: Id,
    pub pose: Pose,
    pub radius: f32,
    pub kind: HandleKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleKind {
    /// Taking it chooses it; taking a chosen one puts it back.
    Ware,
    /// Gripped and shaken up and down.
    MerchantHand,
    /// Rings for the next wave.
    Bell,
    /// Carried to a socket, or to the merchant, and turned by the wrist.
    Defence,
    /// Gathered by a touch or a pull.
    Orb,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Struck(Strike),
    Took {
        handle: Id,
        side: Side,
    },
    /// The merchant's hand.
    Shook,
    LetGo {
        handle: Id,
        world_from_handle: Pose,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub target: Id,
    pub weapon: Weapon,
    /// Before the target's armour.
    pub damage: f32,
    pub at: Vec3,
    pub direction: Vec3,
    pub stun_seconds: f32,
}
