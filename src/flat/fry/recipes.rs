//! The kinds of fish, and the figures in `tables/fry.toml`.

use serde::{Deserialize, Serialize};

use crate::assets::table::{Rows, not_negative, positive, share};
use crate::frame::Name;
use crate::name;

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
pub enum Species {
    Sardine,
    Bream,
    Eel,
    Puffer,
    Tuna,
}

impl Species {
    /// Half the length of its spine, and its thickness to either side, to fit its picture.
    pub fn build(self) -> (f32, f32) {
        match self {
            Self::Sardine => (42.0, 20.0),
            Self::Bream => (46.0, 28.0),
            Self::Eel => (88.0, 20.0),
            Self::Puffer => (16.0, 36.0),
            Self::Tuna => (70.0, 32.0),
        }
    }

    /// Raw, and cooked.
    pub fn pictures(self) -> [Name; 2] {
        match self {
            Self::Sardine => [name!("sardine"), name!("sardine-cooked")],
            Self::Bream => [name!("bream"), name!("bream-cooked")],
            Self::Eel => [name!("eel"), name!("eel-cooked")],
            Self::Puffer => [name!("puffer"), name!("puffer-cooked")],
            Self::Tuna => [name!("tuna"), name!("tuna-cooked")],
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    #[serde(deserialize_with = "positive")]
    pub side_seconds: f32,
    pub points: u16,
    #[serde(deserialize_with = "share")]
    pub bounce: f32,
    #[serde(deserialize_with = "not_negative")]
    pub fidget: f32,
    pub after: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipes {
    #[serde(deserialize_with = "positive")]
    pub seconds: f32,
    pub bellyful: u32,
    #[serde(deserialize_with = "positive")]
    pub crisp: f32,
    #[serde(deserialize_with = "positive")]
    pub burnt: f32,
    #[serde(deserialize_with = "share")]
    pub simmer: f32,
    #[serde(deserialize_with = "positive")]
    pub burner_seconds: f32,
    #[serde(deserialize_with = "not_negative")]
    pub heat_step: f32,
    #[serde(deserialize_with = "positive")]
    pub rest_seconds: f32,
    #[serde(deserialize_with = "not_negative")]
    pub rest_reward: f32,
    #[serde(deserialize_with = "share")]
    pub rest_fade: f32,
    pub order_points: u16,
    #[serde(deserialize_with = "not_negative")]
    pub streak_step: f32,
    pub most_streak: u32,
    #[serde(deserialize_with = "positive")]
    pub calm_seconds: f32,
    #[serde(deserialize_with = "not_negative")]
    pub rush_seconds: f32,
    #[serde(deserialize_with = "positive")]
    pub rush_heat: f32,
    pub fish: Rows<Species, Recipe>,
}
