//! The figures in `tables/angels.toml` and `tables/bosses.toml`, which explain each.

use glam::Vec2;
use serde::{Deserialize, Deserializer};

use super::Flight;
use crate::assets::table::{checked, list, not_negative, positive};
use crate::tower::bosses::{BossAttack, MOST_WEAK_POINTS};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AngelRow {
    pub name: String,
    pub text: String,
    pub counter: String,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    #[serde(deserialize_with = "not_negative")]
    pub harm: f32,
    #[serde(deserialize_with = "not_negative")]
    pub light: f32,
    #[serde(deserialize_with = "not_negative")]
    pub score: f32,
    #[serde(deserialize_with = "positive")]
    pub speed: f32,
    #[serde(deserialize_with = "positive")]
    pub dive_speed: f32,
    #[serde(deserialize_with = "station")]
    pub station: f32,
    #[serde(deserialize_with = "not_negative")]
    pub orbit_degrees: f32,
    /// Sideways and upwards.
    pub weave: Vec2,
    #[serde(deserialize_with = "not_negative")]
    pub weave_hertz: f32,
    pub seconds: ActSeconds,
    pub attacks: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActSeconds {
    #[serde(deserialize_with = "positive")]
    pub circle: f32,
    #[serde(deserialize_with = "positive")]
    pub warn: f32,
    #[serde(deserialize_with = "positive")]
    pub attack: f32,
    #[serde(deserialize_with = "positive")]
    pub recover: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossRow {
    pub name: String,
    pub text: String,
    pub counter: String,
    #[serde(deserialize_with = "not_negative")]
    pub harm: f32,
    #[serde(deserialize_with = "not_negative")]
    pub light: f32,
    #[serde(deserialize_with = "not_negative")]
    pub score: f32,
    #[serde(deserialize_with = "station")]
    pub station: f32,
    #[serde(deserialize_with = "station")]
    pub smite_distance: f32,
    pub height: f32,
    #[serde(deserialize_with = "not_negative")]
    pub orbit_degrees: f32,
    #[serde(deserialize_with = "positive")]
    pub stagger: f32,
    pub patience: u8,
    #[serde(rename = "phase", deserialize_with = "phases")]
    pub phases: Vec<BossPhase>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    #[serde(deserialize_with = "list::<MOST_WEAK_POINTS, _, _>")]
    pub weak_points: Vec<Vec2>,
    #[serde(deserialize_with = "positive")]
    pub radius: f32,
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    pub open_at_once: std::num::NonZeroUsize,
    #[serde(default)]
    pub armoured: bool,
    pub seconds: ActSeconds,
    #[serde(deserialize_with = "list::<16, _, _>")]
    pub attacks: Vec<BossAttack>,
    #[serde(default)]
    pub coals: u8,
    pub summons: Option<Flight>,
}

fn station<'de, D: Deserializer<'de>>(field: D) -> Result<f32, D::Error> {
    checked(field, "from 3 to 40 metres", |metres| (3.0..=40.0).contains(metres))
}

fn phases<'de, D: Deserializer<'de>>(field: D) -> Result<Vec<BossPhase>, D::Error> {
    let wanted = format!("a list of phases with 1 to {MOST_WEAK_POINTS} weak points in all");
    checked(field, &wanted, |phases: &Vec<BossPhase>| {
        (1..=MOST_WEAK_POINTS).contains(&phases.iter().map(|phase| phase.weak_points.len()).sum())
    })
}
