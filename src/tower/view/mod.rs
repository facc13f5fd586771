//! Turns the tower's state and events into a scene and cues.

pub mod heaven;
pub mod sound;
mod viewpoint;

pub use viewpoint::{Host, Viewpoint};
