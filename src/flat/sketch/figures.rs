//! The figures in `tables/sketch.toml`, which says what each means.

use serde::{Deserialize, Deserializer};

use crate::assets::table::{checked, not_negative, positive, share};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub physics: Physics,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Physics {
    #[serde(deserialize_with = "moderate")]
    pub gravity: f32,
    #[serde(deserialize_with = "positive")]
    pub mass: f32,
    #[serde(deserialize_with = "moderate")]
    pub balloon_lift: f32,
    #[serde(deserialize_with = "moderate")]
    pub updraught: f32,
    #[serde(deserialize_with = "moderate")]
    pub breeze: f32,
    #[serde(deserialize_with = "moderate")]
    pub motor_speed: f32,
    #[serde(deserialize_with = "not_negative")]
    pub motor_torque: f32,
    #[serde(deserialize_with = "moderate")]
    pub friction: f32,
    #[serde(deserialize_with = "share")]
    pub sun_bounce: f32,
    #[serde(deserialize_with = "moderate")]
    pub sun_drag: f32,
    #[serde(deserialize_with = "moderate")]
    pub loose_drag: f32,
    #[serde(deserialize_with = "moderate")]
    pub balloon_drag: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ink {
    #[serde(deserialize_with = "positive")]
    pub pin: f32,
    #[serde(deserialize_with = "positive")]
    pub usual: f32,
    pub allowed: Margin,
    pub three_stars: Margin,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Margin {
    #[serde(deserialize_with = "positive")]
    times: f32,
    #[serde(deserialize_with = "not_negative")]
    plus: f32,
}

impl Margin {
    pub fn over(self, needed: f32) -> f32 {
        self.times * needed + self.plus
    }
}

fn moderate<'de, D: Deserializer<'de>>(field: D) -> Result<f32, D::Error> {
    checked(field, "from 0 to 100", |number| (0.0..=100.0).contains(number))
}
