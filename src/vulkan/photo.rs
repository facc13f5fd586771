//! Draws one frame with no window, and reads it back or times it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;

use super::base::Use;
use super::{NEAR, Renderer, Sight};
use crate::frame::canvas::Canvas;

/// What one eye saw, top row first.
pub struct Photo {
    pub size: UVec2,
    pub rgba: Vec<u8>,
    /// Metres along the view axis, or 0 for sky.
    pub distance: Vec<f32>,
}

impl Renderer {
    /// One photo of this size for each eye.
    pub fn photograph(&mut self, sight: Sight, size: UVec2) -> Result<Vec<Photo>> {
        let mut frame = self.begin()?;
        frame.scene(&sight, size)?;
        frame.submit()?;
        let plates = &self.viewer.plates;
        let (colours, depths) =
            (plates.picture.download(Use::CopyFrom)?, plates.depth.download(Use::Sampled)?);
        let photo = |(rgba, depths): (&[u8], &[u8])| {
            let depths = depths.as_chunks().0.iter().map(|&bytes| f32::from_ne_bytes(bytes));
            let distance = depths.map(|depth| if depth > 0.0 { NEAR / depth } else { 0.0 }).collect();
            Photo { size, rgba: rgba.to_vec(), distance }
        };
        let layer = size.element_product() as usize * 4;
        Ok(colours.chunks(layer).zip(depths.chunks(layer)).map(photo).collect())
    }

    /// The RGBA bytes that a window of this size would show.
    pub fn screenshot(
        &mut self,
        sight: Option<Sight>,
        canvas: Option<&Canvas>,
        size: UVec2,
    ) -> Result<Vec<u8>> {
        let mut frame = self.begin()?;
        frame.sheet(size, sight, canvas)?;
        frame.submit()?;
        self.sheet.picture.as_ref().context("nothing was drawn")?.download(Use::CopyFrom)
    }

    /// Draws what a window of the canvas's size would show, and waits. Gives the CPU's time and the GPU's.
    pub fn time_window(&mut self, sight: Option<Sight>, canvas: &Canvas) -> Result<[Duration; 2]> {
        let (started, mut frame) = (Instant::now(), self.begin()?);
        let slot = frame.commands.slot;
        frame.sheet(canvas.fit().window(), sight, Some(canvas))?;
        frame.submit()?;
        let recorded = started.elapsed();
        self.frames.finish()?;
        let times = self.timer.read(&self.kit.gpu, slot).context("the GPU did not time its frame")?;
        Ok([recorded, Duration::from_secs_f32(times.total / 1e3)])
    }
}
