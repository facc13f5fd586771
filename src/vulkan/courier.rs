//! Carries a finished picture into a swapchain image, with its bytes unchanged.
//!
//! Pictures are already sRGB-encoded. Compute cannot write an sRGB image, and drawing or blitting to one would
//! encode them a second time; a copy does not.

use anyhow::Result;
use ash::vk::{Format, ImageUsageFlags as Usage};

use super::base::{Buffer, Commands, Image, ImageSpec, Region, Target, Use};

/// The formats that a headset's swapchain may have, best first.
pub const SWAPCHAIN_FORMATS: [Format; 2] = [Format::R8G8B8A8_SRGB, Format::B8G8R8A8_SRGB];

#[derive(Default)]
pub struct Courier {
    /// A blit to this swaps red and blue, where the target needs that and is sRGB.
    swapped: Option<Image>,
    /// The only way from a colour image to a depth image is through a buffer.
    depths: Option<Buffer>,
}

impl Courier {
    /// `picture` is in [`Use::CopyFrom`]. The target's contents are replaced, and it is left ready for `next`.
    pub fn deliver(&mut self, commands: &Commands, picture: Region, target: Target, next: Use) -> Result<()> {
        commands.barrier(&[(target, Use::Nothing, Use::CopyTo)]);
        let destination = Region { target, ..picture };
        match target.format {
            Format::R8G8B8A8_SRGB | Format::R8G8B8A8_UNORM => commands.copy(picture, destination),
            Format::B8G8R8A8_SRGB => {
                let spec = ImageSpec::new(
                    Format::B8G8R8A8_UNORM,
                    target.size,
                    Usage::TRANSFER_SRC | Usage::TRANSFER_DST,
                );
                let swapped =
                    Image::kept_as(&mut self.swapped, &commands.gpu, spec.array(picture.layers))?.target();
                commands.barrier(&[(swapped, Use::Nothing, Use::CopyTo)]);
                commands.blit(picture, Region { target: swapped, ..picture });
                commands.barrier(&[(swapped, Use::CopyTo, Use::CopyFrom)]);
                commands.copy(Region { target: swapped, ..picture }, destination);
            }
            _ => commands.blit(picture, destination),
        }
        commands.barrier(&[(target, Use::CopyTo, next)]);
        Ok(())
    }

    /// `depth` is in [`Use::Sampled`], and is not sampled again. The target is left as an attachment.
    pub fn deliver_depth(&mut self, commands: &Commands, depth: Region, target: Target) -> Result<()> {
        commands.barrier(&[(depth.target, Use::Sampled, Use::CopyFrom), (target, Use::Nothing, Use::CopyTo)]);
        let destination = Region { target, ..depth };
        if depth.target.format == target.format {
            commands.copy(depth, destination);
        } else {
            let bytes = target.size.element_product() as usize * depth.layers as usize * size_of::<f32>();
            let buffer = match &mut self.depths {
                Some(buffer) if buffer.bytes() == bytes => buffer,
                place => {
                    commands.gpu.wait_idle();
                    place.insert(Buffer::scratch(&commands.gpu, bytes)?)
                }
            };
            commands.finish_writes();
            commands.pack(depth, buffer);
            commands.finish_writes();
            commands.unpack(buffer, destination);
        }
        commands.barrier(&[(target, Use::CopyTo, Use::Depth)]);
        Ok(())
    }
}
