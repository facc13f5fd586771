//! Draws a canvas on Vulkan with no window, and makes the beams that the glow is measured with.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::ImageUsageFlags;
use glam::{UVec2, vec2};
use shinar::frame::canvas::{Beam, Canvas, Colour, SIZE};
use shinar::vulkan::Gpu;
use shinar::vulkan::base::{Frames, Image, ImageSpec, PICTURE_FORMAT, Use};
use shinar::vulkan::canvas::CanvasPass;

pub struct Rig {
    pub gpu: Arc<Gpu>,
    pass: CanvasPass,
    picture: Image,
}

impl Rig {
    pub fn new(size: UVec2) -> Result<Self> {
        let (gpu, usage) =
            (Gpu::headless()?, ImageUsageFlags::COLOR_ATTACHMENT | ImageUsageFlags::TRANSFER_SRC);
        let picture = Image::new(&gpu, ImageSpec::new(PICTURE_FORMAT, size, usage))?;
        Ok(Self { pass: CanvasPass::new(&gpu)?, picture, gpu })
    }

    /// Waits until it is drawn.
    pub fn draw(&mut self, canvas: &Canvas) -> Result<()> {
        let mut recorded = Ok(());
        Frames::once(&self.gpu, |commands| {
            recorded = self.pass.record(commands, canvas, &self.picture, false)
        })?;
        recorded
    }

    pub fn photograph(&mut self, canvas: &Canvas) -> Result<Vec<u8>> {
        self.draw(canvas)?;
        self.picture.download(Use::Colour)
    }
}

/// The same beams on black: as the games draw them, and by the reference loop. Each is 100 to 700 units long.
pub fn glows(count: usize, size: UVec2) -> [Canvas; 2] {
    [false, true].map(|reference| {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut point = || vec2(rng.f32(), rng.f32()) * SIZE;
        let beams = (0..count).map(|index| {
            let (from, toward) = (point(), point());
            let to = from + (toward - from).normalize() * (100 + index * 37 % 600) as f32;
            Beam { from, to, colour: Beam::SUNLIGHT, phase: from.x }
        });
        let mut canvas = Canvas::default();
        canvas.begin(size);
        canvas.fill(Colour::BLACK);
        if reference {
            canvas.reference_beams(beams)
        } else {
            canvas.beams(beams)
        };
        canvas
    })
}

/// The share of pixels whose colours differ by at most `most` of 255.
pub fn share_alike(first: &[u8], second: &[u8], most: u8) -> f64 {
    let alike = |(a, b): &(&[u8], &[u8])| (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= most);
    first.chunks(4).zip(second.chunks(4)).filter(alike).count() as f64 / (first.len() / 4) as f64
}
