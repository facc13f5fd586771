//! Turns files (models, sounds, fonts, maps, drawings) into plain data.

mod allowance;
mod files;
mod mods;
mod xml;

pub mod drawing;
pub mod font;
pub mod image;
pub mod map;
pub mod model;
pub mod palette;
pub mod sound;
pub mod table;

use allowance::Allowance;
pub use files::{Files, Source};
