//! The plain data that flows through a frame: [`Input`] goes in; a [`Scene`], a canvas and [`Cues`] come out.
//!
//! Units are metres, seconds and radians. Axes are OpenXR's: +X right, +Y up, -Z forward.

pub mod canvas;
mod cue;
mod handling;
mod hearing;
mod input;
mod look;
mod name;
mod pose;
mod scene;
mod side;
mod skill;

pub use cue::*;
pub use handling::*;
pub use hearing::*;
pub use input::*;
pub use look::*;
pub use name::*;
pub use pose::*;
pub use scene::*;
pub use side::*;
pub use skill::*;

/// Every game's rules advance at this rate, whatever the display does.
pub const TICKS_PER_SECOND: u32 = 90;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
