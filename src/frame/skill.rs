//! How well a bot plays, in any of the games.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    Idle,
    Novice,
    Average,
    Expert,
}
