//! Triangles that have depth but no mark: what the lenses hide, and the plates behind labels.
//!
//! A plate is in the depth image so that a headset's compositor knows how far away its text is.

use std::mem::offset_of;

use ash::vk::Format;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::labels::{Labels, MOST_QUADS};

/// For each eye, and many times what a runtime gives. What a mask leaves out is only drawn in vain.
const MOST_HIDDEN_CORNERS: usize = 3 * 4096;
pub const MOST_BLANKS: usize = 2 * MOST_HIDDEN_CORNERS + 6 * MOST_QUADS;

pub const BLANK_ATTRIBUTES: [(Format, u32); 2] = [
    (Format::R32G32B32_SFLOAT, offset_of!(Blank, position) as u32),
    (Format::R32_UINT, offset_of!(Blank, role) as u32),
];

/// As in `scene/blank.wgsl`.
const LABEL: u32 = 0;
const LABEL_ON_TOP: u32 = 1;
const HIDDEN_AREA: u32 = 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Blank {
    position: Vec3,
    role: u32,
}

#[derive(Default)]
pub struct Blanks {
    /// Three to a triangle.
    pub corners: Vec<Blank>,
    /// How many come before those that are on top of everything.
    pub depth_tested: usize,
    /// Each eye's triangles, in tangents.
    pub hidden_area: [Vec<Vec2>; 2],
}

impl Blanks {
    pub fn gather(&mut self, labels: &Labels, camera: &Camera) {
        self.corners.clear();
        self.corners.reserve(MOST_BLANKS);
        for ((role, eye), hidden) in (HIDDEN_AREA..).zip(&camera.eyes).zip(&self.hidden_area) {
            let corner = |at: &Vec2| Blank { position: eye.world_from_eye * at.extend(-1.0), role };
            let whole_triangles = hidden.as_chunks::<3>().0.as_flattened();
            self.corners.extend(whole_triangles.iter().take(MOST_HIDDEN_CORNERS).map(corner));
        }
        let (hideable, on_top) = labels.quads.split_at(labels.hideable);
        for (quads, role) in [(hideable, LABEL), (on_top, LABEL_ON_TOP)] {
            self.depth_tested = self.corners.len();
            let corners = quads.iter().filter_map(|quad| quad.plate_triangles()).flatten();
            self.corners.extend(corners.map(|position| Blank { position, role }));
        }
    }
}
