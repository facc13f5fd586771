//! The settings that change the sound.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hearing {
    /// Volumes run from 0 to 1.
    pub music: f32,
    pub effects: f32,
    pub voice: f32,
    pub output: Output,
    /// The name of a sound device; without one the system's default is followed.
    pub device: Option<String>,
    pub captions: bool,
}

impl Default for Hearing {
    fn default() -> Self {
        Self {
            music: 0.8,
            effects: 0.8,
            voice: 0.8,
            output: Output::Headphones,
            device: None,
            captions: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    Headphones,
    Speakers,
    Mono,
}
