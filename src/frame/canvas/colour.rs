//! Colours and gradients.

use glam::{Vec2, Vec4};

/// In sRGB, as a paint program shows it, and not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
    }

    /// Multiplies the opacity.
    pub const fn alpha(self, opacity: f32) -> Self {
        Self { a: self.a * opacity, ..self }
    }

    pub const fn brightened(self, factor: f32) -> Self {
        Self { r: self.r * factor, g: self.g * factor, b: self.b * factor, a: self.a }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let [r, g, b, a] = Vec4::from(self.to_array()).lerp(other.to_array().into(), share).into();
        Self { r, g, b, a }
    }

    pub const fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Flat(Colour),
    /// Runs from one point's colour to the other's. It should span the shape, as it is not clamped.
    Gradient((Vec2, Colour), (Vec2, Colour)),
}

impl Paint {
    pub fn vertical(rect: super::Rect, top: Colour, bottom: Colour) -> Self {
        Self::Gradient((rect.min, top), (rect.min.with_y(rect.max.y), bottom))
    }

    pub fn horizontal(rect: super::Rect, left: Colour, right: Colour) -> Self {
        Self::Gradient((rect.min, left), (rect.min.with_x(rect.max.x), right))
    }

    pub(super) fn at(self, point: Vec2) -> Colour {
        match self {
            Self::Flat(colour) => colour,
            Self::Gradient((from, first), (to, last)) => {
                first.mix(last, (point - from).dot(to - from) / from.distance_squared(to).max(1e-6))
            }
        }
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Flat(colour)
    }
}
