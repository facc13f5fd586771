//! A flat picture: the scene as one eye or two side by side, with a canvas over it.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::ImageUsageFlags as Usage;
use glam::UVec2;

use super::base::{Attachment, Commands, Gpu, Image, ImageSpec, PICTURE_FORMAT, Region, Use, Views};
use super::canvas::CanvasPass;
use super::courier::Courier;
use crate::frame::canvas::Canvas;

pub struct Sheet {
    pub courier: Courier,
    canvas: CanvasPass,
    pub picture: Option<Image>,
}

impl Sheet {
    pub fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        Ok(Self { courier: Courier::default(), canvas: CanvasPass::new(gpu)?, picture: None })
    }

    /// `eyes` are in [`Use::CopyFrom`], and so is what this returns.
    pub fn compose(
        &mut self,
        commands: &Commands,
        size: UVec2,
        eyes: Option<Region>,
        canvas: Option<&Canvas>,
    ) -> Result<Region> {
        let usage = Usage::COLOR_ATTACHMENT | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        let picture =
            Image::kept_as(&mut self.picture, &commands.gpu, ImageSpec::new(PICTURE_FORMAT, size, usage))?;
        let whole = Region::of(picture.target());
        match eyes {
            Some(eyes) => {
                commands.barrier(&[(whole.target, Use::Nothing, Use::CopyTo)]);
                (0..eyes.layers).for_each(|eye| place(commands, eyes, eye, whole));
                commands.barrier(&[(whole.target, Use::CopyTo, Use::Colour)]);
            }
            None => commands.barrier(&[(whole.target, Use::Nothing, Use::Colour)]),
        }
        match canvas.filter(|canvas| !canvas.is_empty()) {
            Some(canvas) => self.canvas.record(commands, canvas, picture, eyes.is_some())?,
            None if eyes.is_none() => {
                commands.pass(size, Some(Attachment::cleared(picture, [0.0; 4])), None, Views::Single, || {})
            }
            None => {}
        }
        commands.barrier(&[(whole.target, Use::Colour, Use::CopyFrom)]);
        Ok(whole)
    }
}

fn place(commands: &Commands, eyes: Region, eye: u32, whole: Region) {
    let [left, right] = [eye, eye + 1].map(|edge| whole.size.x * edge / eyes.layers);
    let from = Region { first_layer: eye, layers: 1, ..eyes };
    let to = Region { corner: UVec2::new(left, 0), size: whole.size.with_x(right - left), ..whole };
    if from.size == to.size { commands.copy(from, to) } else { commands.blit(from, to) }
}
