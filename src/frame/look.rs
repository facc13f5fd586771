//! The settings that change the picture.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub pattern: Pattern,
    /// A palette to keep to; without one the inks follow the storey and the mood.
    pub palette: Option<String>,
    /// These three are factors of the standard picture.
    pub contrast: f32,
    pub grain: f32,
    pub render_scale: f32,
    pub reduced_flashing: bool,
    /// Hides the drop under a floor of cloud.
    pub cloud_deck: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            pattern: Pattern::Surface,
            palette: None,
            contrast: 1.0,
            grain: 1.0,
            render_scale: 1.0,
            reduced_flashing: false,
            cloud_deck: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// Dots that stick to surfaces, the same in both eyes.
    Surface,
    /// Strictly two colours, fixed to the screen.
    Classic,
    /// Outlines over a plain ramp between the inks.
    Smooth,
}
