//! The 2D picture as a list of triangles, rebuilt each frame in the memory of the last.
//!
//! A canvas is 1920 by 1080 units with its origin at the top left, centred in a window of any shape. Things are
//! drawn in the order given, and blended as a browser or Inkscape would blend them.

mod colour;
mod effects;
mod light;
mod plan;
mod rect;
mod segment;
mod shapes;
mod sprite;
mod text;
mod uploads;

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2, vec2};

pub use colour::{Colour, Paint};
pub use effects::{Beam, Effects, Pen, Wobble};
pub use light::Light;
pub(crate) use plan::fragment_shaders;
pub use plan::{Draw, Pass, Plan, Program, Surface, Texture, Uniforms};
pub use rect::{Fit, Rect};
pub use segment::{distance_to, nearest};
pub use sprite::{Image, Sprite};
pub use text::TextStyle;
pub use uploads::Uploads;

pub use crate::assets::font::Align;

/// The part of a canvas that every window shows.
pub const SIZE: Vec2 = vec2(1920.0, 1080.0);
pub const CENTRE: Vec2 = vec2(960.0, 540.0);

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// In canvas units.
    pub position: [f32; 2],
    /// Where this is within its shape or texture.
    pub local: [f32; 2],
    /// Premultiplied, so that no alpha means adding light.
    pub colour: [f32; 4],
    /// What the [`Program`] needs to know about the whole shape.
    pub shape: [f32; 4],
}

impl Vertex {
    /// For each location: how many floats it has, and the byte that they start at.
    pub const ATTRIBUTES: [(u32, u32); 4] = [(2, 0), (2, 8), (4, 16), (4, 32)];
}

/// What applies to everything drawn inside a scope such as [`Canvas::transformed`].
#[derive(Clone, Copy, Debug)]
struct Scope {
    canvas_from_local: Affine2,
    opacity: f32,
    additive: bool,
    clip: Option<Rect>,
}

impl Scope {
    #[inline]
    fn vertex(&self, position: Vec2, local: Vec2, colour: Colour, shape: [f32; 4]) -> Vertex {
        let alpha = colour.a * self.opacity;
        Vertex {
            position: self.canvas_from_local.transform_point2(position).into(),
            local: local.into(),
            colour: [
                colour.r * alpha,
                colour.g * alpha,
                colour.b * alpha,
                if self.additive { 0.0 } else { alpha },
            ],
            shape,
        }
    }
}

#[derive(Debug)]
pub struct Canvas {
    fit: Fit,
    scope: Scope,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    draws: Vec<Draw>,
    images: Vec<Image>,
    /// The effects, and how many of `draws` they apply to.
    effects: Option<(Effects, usize)>,
    lighting: light::Lighting,
    glow: effects::Glow,
    words: String,
}

/// The indices of the two triangles that cover the window, with which every list starts.
const WHOLE_WINDOW: Range<u32> = 0..6;

impl Default for Canvas {
    fn default() -> Self {
        let mut canvas = Self {
            fit: Fit::new(SIZE.as_uvec2()),
            scope: Scope { canvas_from_local: Affine2::IDENTITY, opacity: 1.0, additive: false, clip: None },
            vertices: Vec::with_capacity(1 << 15),
            indices: Vec::with_capacity(1 << 16),
            draws: Vec::with_capacity(1 << 10),
            images: Vec::with_capacity(1 << 7),
            effects: None,
            lighting: light::Lighting::default(),
            glow: effects::Glow::default(),
            words: String::with_capacity(1 << 10),
        };
        canvas.clear();
        canvas
    }
}

impl Canvas {
    /// Starts a new picture for a window of this many pixels.
    pub fn begin(&mut self, window: UVec2) {
        self.fit = Fit::new(window);
        self.clear();
    }

    /// Starts a new picture for the same window.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.draws.clear();
        self.images.clear();
        self.effects = None;
        self.lighting.indices = None;
        self.glow.beams.clear();
        let corners = self.visible().corners().into_iter().zip(Rect::UNIT.corners());
        self.vertices.extend(corners.map(|(position, uv)| Vertex {
            position: position.into(),
            local: uv.into(),
            ..Vertex::zeroed()
        }));
        self.indices.extend(QUAD);
    }

    /// Becomes the same picture as `other`, in its own memory.
    pub fn copy_from(&mut self, other: &Self) {
        self.fit = other.fit;
        self.vertices.clone_from(&other.vertices);
        self.indices.clone_from(&other.indices);
        self.draws.clone_from(&other.draws);
        self.images.clone_from(&other.images);
        self.effects.clone_from(&other.effects);
        self.glow.beams.clone_from(&other.glow.beams);
        (self.lighting.ambient, self.lighting.indices) =
            (other.lighting.ambient, other.lighting.indices.clone());
    }

    pub fn is_empty(&self) -> bool {
        self.draws.is_empty()
    }

    pub fn fit(&self) -> Fit {
        self.fit
    }

    /// All that the window shows, in the units now in force. It reaches beyond [`SIZE`] unless the window is 16:9.
    pub fn visible(&self) -> Rect {
        self.fit.visible().transformed(self.scope.canvas_from_local.inverse())
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// Draws through a camera, or in the frame of a thing that is moved, turned or squashed. Scopes nest.
    pub fn transformed<T>(&mut self, outer_from_inner: Affine2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let canvas_from_local = self.scope.canvas_from_local * outer_from_inner;
        self.scoped(Scope { canvas_from_local, ..self.scope }, draw)
    }

    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(Scope { opacity: self.scope.opacity * opacity.clamp(0.0, 1.0), ..self.scope }, draw)
    }

    /// Adds light to what is beneath, rather than covering it.
    pub fn additive<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(Scope { additive: true, ..self.scope }, draw)
    }

    pub fn clipped<T>(&mut self, to: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let to = to.transformed(self.scope.canvas_from_local);
        let clip = Some(self.scope.clip.map_or(to, |outer| outer.intersection(to)));
        self.scoped(Scope { clip, ..self.scope }, draw)
    }

    fn scoped<T>(&mut self, inner: Scope, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, inner);
        let drawn = draw(self);
        self.scope = outer;
        drawn
    }

    fn pixels_per_unit(&self) -> f32 {
        (self.scope.canvas_from_local.matrix2.determinant().abs().sqrt() * self.fit.scale()).max(1e-6)
    }

    fn vertex(&mut self, position: Vec2, local: Vec2, colour: Colour, shape: [f32; 4]) {
        self.vertices.push(self.scope.vertex(position, local, colour, shape));
    }

    /// Adds triangles whose indices count from the next vertex, joining the last draw where they can.
    fn triangles(&mut self, program: Program, texture: Texture, indices: impl IntoIterator<Item = u32>) {
        let (first_vertex, start) = (self.vertices.len() as u32, self.indices.len() as u32);
        self.indices.extend(indices.into_iter().map(|index| first_vertex + index));
        let draw =
            Draw { clip: self.scope.clip, ..Draw::new(program, texture, start..self.indices.len() as u32) };
        let sealed = self.effects.as_ref().map_or(0, |(_, count)| *count);
        match self.draws[sealed..].last_mut() {
            Some(last) if last.leads_into(&draw) => last.indices.end = draw.indices.end,
            _ => self.draws.push(draw),
        }
    }

    fn quad(
        &mut self,
        material: (Program, Texture),
        corners: [Vec2; 4],
        local: Rect,
        paint: Paint,
        shape: [f32; 4],
    ) {
        self.triangles(material.0, material.1, QUAD);
        for (corner, local) in corners.into_iter().zip(local.corners()) {
            self.vertex(corner, local, paint.at(corner), shape);
        }
    }
}

const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
