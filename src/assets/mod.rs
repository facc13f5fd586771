//! Turns files (models, sounds, fonts, maps, drawings) into plain data.

mod files;
mod mods;

pub mod drawing;
pub mod font;
pub mod image;
pub mod map;
pub mod model;
pub mod palette;
pub mod sound;
pub mod table;

pub use files::{Files, Source};
