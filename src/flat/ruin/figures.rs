//! The figures in `tables/ruin.toml`. Lengths are cells, and times are seconds.

use serde::Deserialize;

use super::house::Kind;
use crate::assets::table::{not_negative, positive, share};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub hero: HeroFigures,
    pub past: Lighting,
    pub present: Lighting,
    beetle: FoeFigures,
    moth: FoeFigures,
    sentry: FoeFigures,
    warden: FoeFigures,
    boss: FoeFigures,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroFigures {
    pub hearts: std::num::NonZeroU8,
    #[serde(deserialize_with = "positive")]
    pub speed: f32,
    #[serde(deserialize_with = "positive")]
    pub swing: f32,
    #[serde(deserialize_with = "positive")]
    pub blade: f32,
    #[serde(deserialize_with = "not_negative")]
    pub mercy: f32,
    #[serde(deserialize_with = "share")]
    pub healing: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeFigures {
    pub health: std::num::NonZeroU8,
    #[serde(deserialize_with = "not_negative")]
    pub speed: f32,
    /// Of its charge, or of its shots.
    #[serde(deserialize_with = "positive")]
    pub attack_speed: f32,
    #[serde(deserialize_with = "positive")]
    pub rest: f32,
    #[serde(deserialize_with = "positive")]
    pub warning: f32,
    #[serde(deserialize_with = "positive")]
    pub daze: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lighting {
    pub ambient: [f32; 3],
    #[serde(deserialize_with = "not_negative")]
    pub linear: f32,
    #[serde(deserialize_with = "not_negative")]
    pub quadratic: f32,
}

impl Figures {
    pub fn foe(&self, kind: Kind) -> FoeFigures {
        match kind {
            Kind::Moth => self.moth,
            Kind::Sentry => self.sentry,
            Kind::Warden => self.warden,
            Kind::Boss => self.boss,
            _ => self.beetle,
        }
    }
}
