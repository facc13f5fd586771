//! The figures in `tables/waves.toml`, which explains each.

use serde::{Deserialize, Deserializer};

use super::Temper;
use crate::assets::table::{checked, list, not_negative, positive};
use crate::tower::angels::AngelKind;
use crate::tower::bosses::BossKind;

/// There is a sky and a socket for each.
pub const MOST_STOREYS: usize = 7;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ascent {
    #[serde(rename = "storey", deserialize_with = "list::<MOST_STOREYS, _, _>")]
    pub storeys: Vec<Storey>,
    #[serde(rename = "omen", default)]
    pub omens: Vec<Omen>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Storey {
    pub name: String,
    #[serde(deserialize_with = "not_negative")]
    pub price: f32,
    #[serde(deserialize_with = "positive")]
    pub integrity: f32,
    #[serde(deserialize_with = "positive")]
    pub reach: f32,
    #[serde(deserialize_with = "not_negative")]
    pub bounty: f32,
    #[serde(deserialize_with = "not_negative")]
    pub skipping_score: f32,
    pub choir: Temper,
    #[serde(rename = "wave", deserialize_with = "waves")]
    pub waves: Vec<Wave>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub name: String,
    pub text: String,
    pub boss: Option<BossKind>,
    #[serde(deserialize_with = "count")]
    pub rounds: u32,
    #[serde(deserialize_with = "list::<32, _, _>")]
    pub flights: Vec<Flight>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    #[serde(default, deserialize_with = "not_negative")]
    pub after: f32,
    #[serde(deserialize_with = "list::<8, _, _>")]
    pub of: Vec<AngelKind>,
    #[serde(deserialize_with = "count")]
    pub count: u32,
    #[serde(default)]
    pub from: Quarter,
    #[serde(default)]
    pub shielded: bool,
}

/// Where a flight comes from, beside the bearing of its wave.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quarter {
    #[default]
    Ahead,
    Flank,
    Behind,
    Anywhere,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Omen {
    pub text: String,
    pub choir: Temper,
}

fn count<'de, D: Deserializer<'de>>(field: D) -> Result<u32, D::Error> {
    checked(field, "from 1 to 40", |count| (1..=40).contains(count))
}

fn waves<'de, D: Deserializer<'de>>(field: D) -> Result<Vec<Wave>, D::Error> {
    checked(field, "a list of waves, of which the first has no boss", |waves: &Vec<Wave>| {
        waves.first().is_some_and(|wave| wave.boss.is_none())
    })
}
