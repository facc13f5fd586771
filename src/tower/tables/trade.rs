//! The figures in `tables/wares.toml` and `tables/defences.toml`, which explain each.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::assets::table::{not_negative, positive, share};
use crate::tower::arms::UPGRADES;
use crate::tower::contact::Weapon;
use crate::tower::defences::DEFENCE_LEVELS;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    #[serde(deserialize_with = "share")]
    pub haggle: f32,
    #[serde(deserialize_with = "share")]
    pub resale: f32,
    #[serde(deserialize_with = "share")]
    pub bargain_chance: f32,
    #[serde(deserialize_with = "share")]
    pub spoils: f32,
    pub repair: Repair,
    /// A weapon with no row is not sold.
    pub weapon: BTreeMap<Weapon, WeaponRow>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repair {
    pub name: String,
    #[serde(deserialize_with = "share")]
    pub most: f32,
    #[serde(deserialize_with = "not_negative")]
    pub price_each: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponRow {
    pub ware: Listing,
    pub needs: Option<Weapon>,
    pub upgrades: [Listing; UPGRADES as usize],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub name: String,
    pub text: String,
    #[serde(deserialize_with = "not_negative")]
    pub price: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DefenceRow {
    #[serde(deserialize_with = "positive")]
    pub range: f32,
    #[serde(deserialize_with = "positive")]
    pub arc_degrees: f32,
    pub levels: [DefenceLevel; DEFENCE_LEVELS],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DefenceLevel {
    pub ware: Listing,
    #[serde(deserialize_with = "not_negative")]
    pub power: f32,
    #[serde(deserialize_with = "positive")]
    pub seconds: f32,
}
