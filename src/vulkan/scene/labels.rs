//! Lays a scene's labels out as quads in the world.

use std::mem::offset_of;

use ash::vk::Format;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec3A};

use crate::assets::font::{Align, Font, GlyphQuad};
use crate::frame::{Label, Scene};

pub const MOST_QUADS: usize = 8192;
/// How far a plate reaches beyond its text, in lines.
const PLATE_MARGIN: Vec2 = Vec2::new(0.5, 0.28);

pub const QUAD_ATTRIBUTES: [(Format, u32); 5] = [
    (Format::R32G32B32_SFLOAT, offset_of!(Quad, corner) as u32),
    (Format::R32G32B32_SFLOAT, offset_of!(Quad, right) as u32),
    (Format::R32G32B32_SFLOAT, offset_of!(Quad, down) as u32),
    (Format::R32G32B32A32_SFLOAT, offset_of!(Quad, bounds) as u32),
    (Format::R32G32_SFLOAT, offset_of!(Quad, style) as u32),
];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    corner: Vec3A,
    right: Vec3A,
    down: Vec3A,
    bounds: [Vec2; 2],
    style: [f32; 2],
    padding: [f32; 2],
}

impl Quad {
    /// The two triangles that stand for it in the depth image, if it is a plate.
    pub fn plate_triangles(&self) -> Option<[Vec3; 6]> {
        let (corner, right, down) = (self.corner, self.corner + self.right, self.corner + self.down);
        (self.style[0] == f32::from(Part::Plate as u8))
            .then(|| [corner, right, down, down, right, right + self.down].map(Vec3::from))
    }
}

#[derive(Clone, Copy)]
enum Part {
    Plate,
    Edge,
    Letter,
}

#[derive(Default)]
pub struct Labels {
    /// In the order that they are drawn.
    pub quads: Vec<Quad>,
    /// How many come before those that are on top of everything.
    pub hideable: usize,
    order: Vec<usize>,
}

impl Labels {
    pub fn gather(&mut self, scene: &Scene, head: Vec3) {
        self.quads.clear();
        self.order.clear();
        self.quads.reserve(MOST_QUADS);
        self.order.reserve(MOST_QUADS);
        self.order.extend(0..scene.labels.len());
        self.order.sort_unstable_by_key(|&index| {
            let label = &scene.labels[index];
            (label.on_top, std::cmp::Reverse(label.world_from_label.position.distance(head).to_bits()), index)
        });
        for label in self.order.iter().map(|&index| &scene.labels[index]) {
            if (head - label.world_from_label.position).dot(label.world_from_label.forward()) < 0.0 {
                lay_out(label, scene.text_of(label), &mut self.quads);
            }
        }
        self.hideable = self.quads.partition_point(|quad| quad.style[1] == 0.0);
    }
}

fn lay_out(label: &Label, text: &str, quads: &mut Vec<Quad>) {
    let (font, wrap) = (Font::get(), label.width / label.size);
    let half = font.measure(text, wrap) / 2.0;
    let [right, down] =
        [Vec3::X, Vec3::NEG_Y].map(|axis| label.world_from_label.orientation * axis * label.size);
    let mut add = |part: Part, [least, most]: [Vec2; 2], bounds: [Vec2; 2]| {
        let (corner, size) =
            (label.world_from_label.position + right * least.x + down * least.y, most - least);
        let style = [f32::from(part as u8), label.on_top.into()];
        if quads.len() < MOST_QUADS {
            let [corner, right, down] = [corner, right * size.x, down * size.y].map(Vec3A::from);
            quads.push(Quad { corner, right, down, bounds, style, padding: [0.0; 2] });
        }
    };
    if label.plate && !text.is_empty() {
        let corners = [-half - PLATE_MARGIN, half + PLATE_MARGIN];
        add(Part::Plate, corners, corners);
    }
    // Every edge goes under every letter, or one letter's edge would bite its neighbour.
    for part in [Part::Edge, Part::Letter].into_iter().skip(label.plate.into()) {
        font.layout(text, wrap, Align::Centre, |GlyphQuad { min, max, uv_min, uv_max }| {
            add(part, [min, max].map(|corner| corner - Vec2::Y * half.y), [uv_min, uv_max]);
        });
    }
}
