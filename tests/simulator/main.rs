//! The real window under Xvfb, played with nothing but key and mouse events.

mod full_disk;
mod gpu;
mod play;
mod player;
#[path = "../support/mod.rs"]
pub mod support;
