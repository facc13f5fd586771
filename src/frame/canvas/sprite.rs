//! Images, and drawing parts of them.

use std::fmt;
use std::sync::Arc;

use glam::{Affine2, UVec2, Vec2};

use super::{Canvas, Colour, Program, Rect, Texture};

/// Shared pixels. A back end uploads them when it first meets them, and frees them when no one else has them.
#[derive(Clone)]
pub struct Image {
    size: UVec2,
    pub(super) pixels: Arc<[[u8; 4]]>,
}

impl Image {
    /// The longest side that every Vulkan device, and any OpenGL 3.3 card in use, can sample.
    pub const LONGEST_SIDE: u32 = 4096;

    /// `pixels` are premultiplied sRGB, in rows from the top.
    pub fn new(size: UVec2, pixels: impl Into<Arc<[[u8; 4]]>>) -> Self {
        let pixels = pixels.into();
        assert!(size.min_element() > 0 && pixels.len() == size.element_product() as usize);
        Self { size, pixels }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// Whether these are the very same pixels, not merely alike.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Image({})", self.size)
    }
}

/// Part of an image, and how to paint it.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub image: &'a Image,
    /// In pixels.
    pub part: Rect,
    pub tint: Colour,
    /// Enlarges each pixel as a crisp square.
    pub pixelated: bool,
}

impl<'a> From<&'a Image> for Sprite<'a> {
    fn from(image: &'a Image) -> Self {
        Self {
            image,
            part: Rect::at(Vec2::ZERO, image.size.as_vec2()),
            tint: Colour::WHITE,
            pixelated: false,
        }
    }
}

impl Sprite<'_> {
    /// One frame of a sheet whose frames of `size` pixels run in rows.
    pub fn frame(self, size: UVec2, index: u32) -> Self {
        let columns = (self.part.size().x as u32 / size.x).max(1);
        let corner = UVec2::new(index % columns, index / columns) * size;
        Self { part: Rect::at(self.part.min + corner.as_vec2(), size.as_vec2()), ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn pixelated(self) -> Self {
        Self { pixelated: true, ..self }
    }
}

impl Canvas {
    /// Stretches a sprite over `rect`, and mirrors it where `rect` is inside out.
    pub fn sprite<'a>(&mut self, sprite: impl Into<Sprite<'a>>, rect: Rect) {
        let sprite = sprite.into();
        let program = if sprite.pixelated { Program::Pixels } else { Program::Image };
        let texture = self.upload(sprite.image);
        let (size, inner) = (sprite.image.size.as_vec2(), sprite.part.grown(-0.5));
        let uv = Rect { min: sprite.part.min / size, max: sprite.part.max / size };
        // Samples stay within the part, so that its neighbours on a sheet never bleed in.
        let (least, most) = (inner.min / size, inner.max / size);
        self.quad(
            (program, texture),
            rect.corners(),
            uv,
            sprite.tint.into(),
            [least.x, least.y, most.x, most.y],
        );
    }

    /// Draws a sprite about its centre, at `scale` units to a pixel, turned clockwise by `angle`.
    pub fn stamp<'a>(&mut self, sprite: impl Into<Sprite<'a>>, centre: Vec2, scale: f32, angle: f32) {
        let sprite = sprite.into();
        let rect = Rect::centred(Vec2::ZERO, sprite.part.size() * scale);
        self.transformed(Affine2::from_angle_translation(angle, centre), |canvas| {
            canvas.sprite(sprite, rect)
        });
    }

    /// Has the back end take an image now, even if it is not drawn until later in play.
    pub fn upload(&mut self, image: &Image) -> Texture {
        Texture::Image(self.images.iter().position(|known| known.is(image)).unwrap_or_else(|| {
            self.images.push(image.clone());
            self.images.len() - 1
        }))
    }
}
