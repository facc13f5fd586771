//! Glowing beams, and what is done to the finished picture.

use glam::{Vec2, vec2};

use super::{Canvas, Colour, Draw, Image, Program, Rect, Surface, Texture, WHOLE_WINDOW};

/// What [`Canvas::apply`] does, in the order of these fields.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub wobble: Wobble,
    pub pen: Option<Pen>,
    /// How much of the light above `bloom_threshold` spreads; 0 is none.
    pub bloom: f32,
    pub bloom_threshold: f32,
}

/// Blends each coordinate with itself raised to a periodic, positive power, which leaves the corners still.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wobble {
    /// From 0 to 1.
    pub strength: f32,
    /// In radians.
    pub phase: f32,
}

/// Shades each colour channel with strokes of its own.
#[derive(Clone, Debug)]
pub struct Pen {
    /// Tiles the picture. Each channel holds one direction of stroke: the darker, the sooner it is inked.
    pub strokes: Image,
    /// The side of a tile, in canvas units.
    pub tile: f32,
    /// 1 leaves the contrast as it is.
    pub contrast: f32,
    /// From 0 to 1.
    pub strength: f32,
}

/// Glows as 1 / (1 + 0.3 d + 0.05 d²), at d canvas units from its line.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub from: Vec2,
    pub to: Vec2,
    pub colour: Colour,
    /// How far the light has come before `from`, less how far its pulses have moved.
    pub phase: f32,
}

impl Beam {
    pub const SUNLIGHT: Colour = Colour::rgb(1.0, 0.8, 0.36);
    /// So many fill the smallest uniform block that OpenGL allows. Further beams glow only within their core.
    pub const MOST: usize = 508;
    /// The glow within this distance of a beam is drawn at the window's resolution.
    pub(super) const CORE: f32 = 24.0;
}

#[derive(Debug)]
pub(super) struct Glow {
    /// For each beam: its ends, then its colour and phase.
    pub beams: Vec<[[f32; 4]; 2]>,
}

impl Default for Glow {
    fn default() -> Self {
        Self { beams: Vec::with_capacity(Beam::MOST) }
    }
}

impl Canvas {
    /// Treats all that has been drawn so far. What follows, such as text, stays sharp and still. Once a frame.
    pub fn apply(&mut self, effects: Effects) {
        if let Some(pen) = &effects.pen {
            self.upload(&pen.strokes);
        }
        self.effects = Some((effects, self.draws.len()));
    }

    /// Adds the light of all the frame's beams: a sharp core around each, and one faint image of all their tails.
    pub fn beams(&mut self, beams: impl IntoIterator<Item = Beam>) {
        let outer = self.scope.canvas_from_local;
        self.transformed(outer.inverse(), |canvas| {
            for beam in beams {
                let [from, to] = [beam.from, beam.to].map(|end| outer.transform_point2(end));
                canvas.remember(Beam { from, to, ..beam });
                let (length, axis) = (from.distance(to), (to - from).normalize_or(Vec2::X));
                let local = Rect::at(Vec2::ZERO, vec2(length, 0.0)).grown(Beam::CORE);
                let corners = local.corners().map(|corner| from + axis.rotate(corner));
                let shape = [length, beam.phase, 0.0, 0.0];
                canvas.quad((Program::BeamCore, Texture::Font), corners, local, beam.colour.into(), shape);
            }
        });
        if !self.glow.beams.is_empty() {
            self.draws.push(Draw::new(Program::Add, Texture::Surface(Surface::Glow), WHOLE_WINDOW));
        }
    }

    /// The same light by a loop over every beam for every pixel: what [`Self::beams`] is measured against.
    pub fn reference_beams(&mut self, beams: impl IntoIterator<Item = Beam>) {
        beams.into_iter().for_each(|beam| self.remember(beam));
        self.draws.push(Draw::new(Program::BeamReference, Texture::Font, WHOLE_WINDOW));
    }

    fn remember(&mut self, Beam { from, to, colour, phase }: Beam) {
        if self.glow.beams.len() < Beam::MOST {
            let Colour { r, g, b, .. } = colour.brightened(colour.a * self.scope.opacity);
            self.glow.beams.push([[from.x, from.y, to.x, to.y], [r, g, b, phase]]);
        }
    }
}
