//! A ring of images that the runtime owns and lends to us one at a time.

use std::sync::Arc;

use anyhow::{Context, Result};
use ash::vk::{self, Handle};
use glam::UVec2;
use openxr::{self as xr, SwapchainUsageFlags as Usage};

use crate::vulkan::{Gpu, SWAPCHAIN_FORMATS, Target};

/// What a swapchain is for.
pub(super) struct Purpose {
    /// Best first.
    formats: &'static [vk::Format],
    attachment: Usage,
    layers: u32,
}

/// The renderer copies in bytes that are already sRGB, and the format tells the compositor so. With a UNORM
/// format it would take them for linear, and encode them a second time.
pub(super) const EYES: Purpose =
    Purpose { formats: &SWAPCHAIN_FORMATS, attachment: Usage::COLOR_ATTACHMENT, layers: 2 };

pub(super) const QUAD: Purpose = Purpose { layers: 1, ..EYES };

pub(super) const DEPTH: Purpose =
    Purpose { formats: &[vk::Format::D32_SFLOAT], attachment: Usage::DEPTH_STENCIL_ATTACHMENT, layers: 2 };

pub(super) struct Swapchain {
    pub size: UVec2,
    handle: xr::Swapchain<xr::Vulkan>,
    images: Vec<u64>,
    format: vk::Format,
    gpu: Arc<Gpu>,
}

impl Swapchain {
    pub fn new(
        session: &xr::Session<xr::Vulkan>,
        gpu: &Arc<Gpu>,
        purpose: &Purpose,
        size: UVec2,
    ) -> Result<Self> {
        let offered = session.enumerate_swapchain_formats()?;
        let (format, handle) = first_that_works(purpose.formats, &offered, |format| {
            session.create_swapchain(&xr::SwapchainCreateInfo {
                create_flags: xr::SwapchainCreateFlags::EMPTY,
                // Every use must be declared. Storage is never one: sRGB formats do not allow it.
                usage_flags: purpose.attachment | Usage::TRANSFER_DST,
                format,
                sample_count: 1,
                width: size.x,
                height: size.y,
                face_count: 1,
                array_size: purpose.layers,
                mip_count: 1,
            })
        })
        .with_context(|| {
            format!("the runtime gave no {}x{} images in {:?}", size.x, size.y, purpose.formats)
        })?;
        Ok(Self { size, images: handle.enumerate_images()?, handle, format, gpu: Arc::clone(gpu) })
    }

    /// Borrows the next image, once the compositor has finished reading it.
    pub fn acquire(&mut self) -> xr::Result<Target> {
        let index = self.gpu.with_queue(|| self.handle.acquire_image())?;
        self.handle.wait_image(xr::Duration::INFINITE)?;
        let image = vk::Image::from_raw(self.images[index as usize]);
        Ok(Target { image, format: self.format, size: self.size })
    }

    /// Gives the image back. The work that draws it must have been submitted, but need not have finished.
    pub fn release(&mut self) -> xr::Result<()> {
        self.gpu.with_queue(|| self.handle.release_image())
    }

    /// The top left `drawn` pixels of one layer of the image last released.
    pub fn part(&self, layer: usize, drawn: UVec2) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let extent = xr::Extent2Di { width: drawn.x as i32, height: drawn.y as i32 };
        xr::SwapchainSubImage::new()
            .swapchain(&self.handle)
            .image_array_index(layer as u32)
            .image_rect(xr::Rect2Di { offset: xr::Offset2Di::default(), extent })
    }
}

impl Drop for Swapchain {
    fn drop(&mut self) {
        // The images go with the handle, and the GPU may still be writing one.
        self.gpu.wait_idle();
    }
}

/// A runtime may list a format and still refuse it for our uses.
fn first_that_works<T>(
    wanted: &[vk::Format],
    offered: &[u32],
    mut create: impl FnMut(u32) -> xr::Result<T>,
) -> xr::Result<(vk::Format, T)> {
    let mut failure = xr::sys::Result::ERROR_SWAPCHAIN_FORMAT_UNSUPPORTED;
    for &format in wanted.iter().filter(|format| offered.contains(&(format.as_raw() as u32))) {
        match create(format.as_raw() as u32) {
            Ok(made) => return Ok((format, made)),
            Err(cause) => failure = cause,
        }
    }
    Err(failure)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_format_gives_way_to_the_next_but_never_to_a_linear_one() {
        let offered = [vk::Format::R8G8B8A8_UNORM, vk::Format::R8G8B8A8_SRGB, vk::Format::B8G8R8A8_SRGB];
        let offered = offered.map(|format| format.as_raw() as u32);
        let refusing = |refused: &[u32]| {
            let refusal = xr::sys::Result::ERROR_FEATURE_UNSUPPORTED;
            first_that_works(EYES.formats, &offered, |format| {
                (!refused.contains(&format)).then_some(()).ok_or(refusal)
            })
        };
        assert_eq!(refusing(&offered[1..2]), Ok((vk::Format::B8G8R8A8_SRGB, ())));
        assert!(refusing(&offered[1..]).is_err());
    }
}
