//! The figures in `tables/rules.toml`, which explains each.

use serde::Deserialize;

use crate::assets::table::{Rows, not_negative, positive, share};
use crate::tower::setup::Difficulty;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub difficulty: Rows<Difficulty, Temper>,
    pub wrath: Temper,
    pub waves: Pacing,
    pub endless: Endless,
    pub combat: Combat,
    pub orbs: Orbs,
    pub score: Scoring,
}

/// Factors of the angels' own figures.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Temper {
    #[serde(deserialize_with = "positive")]
    pub count: f32,
    #[serde(deserialize_with = "positive")]
    pub health: f32,
    #[serde(deserialize_with = "positive")]
    pub harm: f32,
    #[serde(deserialize_with = "positive")]
    pub pace: f32,
    #[serde(deserialize_with = "positive")]
    pub light: f32,
    #[serde(deserialize_with = "positive")]
    pub score: f32,
}

impl Default for Temper {
    fn default() -> Self {
        Self { count: 1.0, health: 1.0, harm: 1.0, pace: 1.0, light: 1.0, score: 1.0 }
    }
}

impl Temper {
    /// With `other` applied `times` over. Health and harm grow as far as a float can follow; the rest stop
    /// where a wave could no longer be drawn, seen or ended.
    pub fn with(self, other: Self, times: u32) -> Self {
        let grown = |own: f32, other: f32, most: f32| (own * other.powf(times as f32)).clamp(0.2, most);
        Self {
            count: grown(self.count, other.count, 3.0),
            health: grown(self.health, other.health, 1e12),
            harm: grown(self.harm, other.harm, 1e12),
            pace: grown(self.pace, other.pace, 1.6),
            light: grown(self.light, other.light, 100.0),
            score: grown(self.score, other.score, 100.0),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pacing {
    #[serde(deserialize_with = "not_negative")]
    pub breath_seconds: f32,
    #[serde(deserialize_with = "not_negative")]
    pub lull_seconds: f32,
    #[serde(deserialize_with = "share")]
    pub surge: f32,
    #[serde(deserialize_with = "share")]
    pub omen_chance: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endless {
    #[serde(deserialize_with = "not_negative")]
    pub purse: f32,
    pub boss_every: std::num::NonZeroU32,
    pub opening: Temper,
    pub each_wave: Temper,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    #[serde(deserialize_with = "share")]
    pub warning_gap_seconds: f32,
    #[serde(deserialize_with = "share")]
    pub through_armour: f32,
    #[serde(deserialize_with = "positive")]
    pub herald_haste: f32,
    #[serde(deserialize_with = "not_negative")]
    pub virtue_healing: f32,
    #[serde(deserialize_with = "positive")]
    pub coal_speed: f32,
    #[serde(deserialize_with = "not_negative")]
    pub coal_harm: f32,
    #[serde(deserialize_with = "not_negative")]
    pub batted_coal_damage: f32,
    #[serde(deserialize_with = "positive")]
    pub near_metres: f32,
    #[serde(deserialize_with = "positive")]
    pub far_metres: f32,
    #[serde(deserialize_with = "positive")]
    pub burst_radius: f32,
    #[serde(deserialize_with = "positive")]
    pub reprieve_integrity: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orbs {
    #[serde(deserialize_with = "not_negative")]
    pub fresh_seconds: f32,
    #[serde(deserialize_with = "positive")]
    pub waning_seconds: f32,
    #[serde(deserialize_with = "share")]
    pub dimmest: f32,
    #[serde(deserialize_with = "not_negative")]
    pub cluster_radius: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub streak_step: std::num::NonZeroU32,
    pub highest_multiplier: std::num::NonZeroU32,
    #[serde(deserialize_with = "not_negative")]
    pub wave: f32,
    #[serde(deserialize_with = "not_negative")]
    pub flawless_wave: f32,
    #[serde(deserialize_with = "not_negative")]
    pub integrity_left: f32,
}
