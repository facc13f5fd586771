//! Everything that a player can set, and the range of each figure.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::desktop::Bindings;
use crate::frame::{Handling, Hearing, Look};

/// Each field is a section of `settings.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub handling: Handling,
    pub look: Look,
    pub hearing: Hearing,
    pub devices: Devices,
    pub bindings: Bindings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Devices {
    /// Of vibration in the controllers, from 0 to 1.
    pub haptics: f32,
    /// A factor of the standard speed of looking, by mouse or stick.
    pub sensitivity: f32,
    pub invert_look: bool,
    /// The window's, from top to bottom, in degrees.
    pub field_of_view: f32,
    pub full_screen: bool,
    pub show_controls: bool,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            haptics: 1.0,
            sensitivity: 1.0,
            invert_look: false,
            field_of_view: 70.0,
            full_screen: false,
            show_controls: true,
        }
    }
}

/// The figures that the setting called `key` may take, in the file and in the menu alike.
pub fn range_of(key: &str) -> RangeInclusive<f32> {
    match key {
        "eye_height" => 0.5..=2.5,
        "contrast" | "grain" => 0.5..=2.0,
        "render_scale" => 0.3..=2.0,
        "sensitivity" => 0.1..=5.0,
        "field_of_view" => 40.0..=110.0,
        _ => 0.0..=1.0,
    }
}
