//! The choices that are made before a run begins.

use serde::{Deserialize, Serialize};

use super::contact::Weapon;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub start: Start,
    /// Own every weapon from the start.
    pub armoury: bool,
    /// The tower takes no harm.
    pub invulnerable: bool,
    /// Start with this weapon, and have no other weapon or defence.
    pub only: Option<Weapon>,
}

impl Setup {
    /// Practice runs are kept off the list of best runs.
    pub fn is_scored(&self) -> bool {
        !self.armoury && !self.invulnerable && self.only.is_none()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    #[default]
    Campaign,
    /// The lessons, and then the campaign.
    Tutorial,
    /// On the top storey with arms, defences and a purse, against waves that never end.
    Endless,
}

/// The seed that everyone shares on a day, counted from 1 January 1970.
pub fn daily_seed(day: u64) -> u64 {
    // Eight digits can be read out to a friend.
    fastrand::Rng::with_seed(day).u64(10_000_000..100_000_000)
}
