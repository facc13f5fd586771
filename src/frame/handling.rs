//! The settings that change how the rules read a body. The defaults are the comfortable ones.

use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub seated: bool,
    /// Metres from the real floor to the eyes, once calibrated. Parapet and racks are fitted to it.
    pub eye_height: Option<f32>,
    pub main_hand: Side,
    /// Only the main hand is used.
    pub one_handed: bool,
    /// A squeeze takes hold and the next lets go.
    pub toggle_grip: bool,
    /// The crossbow draws and the cannon loads by themselves, no faster than by hand.
    pub auto_load: bool,
    pub assist: Assist,
    /// Letting go throws along the hand's aim, with no swing.
    pub point_to_throw: bool,
    pub movement: Movement,
    pub turning: Turning,
    /// Narrows the view during stick movement and smooth turns.
    pub vignette: bool,
    /// Angels attack from the front only.
    pub front_only: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            seated: false,
            eye_height: None,
            main_hand: Side::Right,
            one_handed: false,
            toggle_grip: false,
            auto_load: false,
            assist: Assist::Normal,
            point_to_throw: false,
            movement: Movement::Teleport,
            turning: Turning::Snap,
            vignette: true,
            front_only: false,
        }
    }
}

/// How far a throw is bent onto its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assist {
    Off,
    Normal,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    Teleport,
    Stick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turning {
    Snap,
    Smooth,
}
