//! Draws a `Scene`: shadow maps, depth and marks for both eyes, one compute pass that inks them, and labels.

mod batches;
mod blanks;
mod camera;
mod catalogue;
mod halos;
mod kit;
mod labels;
mod lists;
mod plates;
mod textures;
mod tiler;
mod view;
mod viewer;

use glam::UVec2;

use crate::frame::{Eye, Look, Scene};
pub use camera::NEAR;
pub use catalogue::Catalogue;
pub use kit::{DEPTH_FORMAT, Kit, mesh_pipeline};
pub use lists::DrawLists;
use plates::Plates;
pub use viewer::Viewer;

/// A scene, and how it is looked at.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub scene: &'a Scene,
    pub look: &'a Look,
    /// One or two.
    pub eyes: &'a [Eye],
}

/// The two ways to turn triangles into depth and marks. They give the same picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Rasteriser {
    /// The device's own raster passes.
    #[default]
    Hardware,
    /// For a card that computes far faster than it rasterises.
    Compute,
}

/// The size of each eye's image, and of its top left part that this frame draws.
#[derive(Clone, Copy)]
pub struct Resolution {
    pub full: UVec2,
    pub drawn: UVec2,
}

impl Resolution {
    pub fn scaled(full: UVec2, scale: f32) -> Self {
        Self { full, drawn: (full.as_vec2() * scale).ceil().as_uvec2().min(full) }
    }
}
