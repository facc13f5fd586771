//! Rectangles, and how a canvas sits in a window.

use glam::{Affine2, UVec2, Vec2, vec2};

use super::{CENTRE, SIZE};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const UNIT: Self = Self::new(0.0, 0.0, 1.0, 1.0);

    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(left, top), max: vec2(left + width, top + height) }
    }

    pub fn at(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::at(centre - size / 2.0, size)
    }

    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::MAX, max: Vec2::MIN };
        points
            .into_iter()
            .fold(nothing, |all, point| Self { min: all.min.min(point), max: all.max.max(point) })
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The point this share of the way across and down.
    pub fn point(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * vec2(across, down)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// A negative margin shrinks it.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The smallest rectangle that holds this one once transformed.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}

/// A canvas centred in a window, as large as will fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    window: UVec2,
}

impl Fit {
    pub fn new(window: UVec2) -> Self {
        Self { window: window.max(UVec2::ONE) }
    }

    pub fn window(self) -> UVec2 {
        self.window
    }

    /// Pixels to a canvas unit.
    pub fn scale(self) -> f32 {
        (self.window.as_vec2() / SIZE).min_element()
    }

    pub fn visible(self) -> Rect {
        Rect::centred(CENTRE, self.window.as_vec2() / self.scale())
    }

    pub fn canvas_from_pixel(self, pixel: Vec2) -> Vec2 {
        self.visible().min + pixel / self.scale()
    }

    pub fn pixel_from_canvas(self, point: Vec2) -> Vec2 {
        (point - self.visible().min) * self.scale()
    }
}
