//! Text from the distance-field font.

use std::fmt::{Display, Write};

use glam::{Vec2, vec2};

use super::{Align, Canvas, Colour, Program, Rect, Texture};
use crate::assets::font::Font;

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The height of a line; capitals are a little over half of it.
    pub size: f32,
    pub colour: Colour,
    /// Which side of each line is at the given point.
    pub align: Align,
    /// How far down the block the given point is: 0 is its top, 1 its bottom.
    pub down: f32,
    pub wrap: f32,
    /// A border, which keeps text legible over a picture.
    pub edge: Option<Colour>,
}

impl TextStyle {
    /// Placed by its top left corner.
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, align: Align::Left, down: 0.0, wrap: f32::MAX, edge: None }
    }

    pub const fn centre(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn middle(self) -> Self {
        Self { down: 0.5, ..self }
    }

    pub const fn bottom(self) -> Self {
        Self { down: 1.0, ..self }
    }

    pub const fn wrap(self, width: f32) -> Self {
        Self { wrap: width, ..self }
    }

    pub const fn edge(self, colour: Colour) -> Self {
        Self { edge: Some(colour), ..self }
    }

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// The width of a border, in lines.
const EDGE: f32 = 0.06;

impl Canvas {
    pub fn measure(&mut self, text: impl Display, style: TextStyle) -> Vec2 {
        self.words.clear();
        write!(self.words, "{text}").expect("writing to a String cannot fail");
        Font::get().measure(&self.words, style.wrap / style.size) * style.size
    }

    /// Returns the rectangle that the lines fill.
    pub fn text(&mut self, text: impl Display, at: Vec2, style: TextStyle) -> Rect {
        let (font, size) = (Font::get(), self.measure(text, style));
        let origin = at - vec2(0.0, size.y * style.down);
        let words = std::mem::take(&mut self.words);
        let pixels_per_line = style.size * self.pixels_per_unit();
        let layers = style.edge.map(|edge| (edge, EDGE)).into_iter().chain([(style.colour, 0.0)]);
        for (colour, growth) in layers {
            let shape = [font.range() * pixels_per_line, growth * pixels_per_line, 0.0, 0.0];
            font.layout(&words, style.wrap / style.size, style.align, |glyph| {
                let rect =
                    Rect { min: origin + glyph.min * style.size, max: origin + glyph.max * style.size };
                let uv = Rect { min: glyph.uv_min, max: glyph.uv_max };
                self.quad((Program::Text, Texture::Font), rect.corners(), uv, colour.into(), shape);
            });
        }
        self.words = words;
        Rect::at(origin - vec2(size.x * style.align.share(), 0.0), size)
    }
}
