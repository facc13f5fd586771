//! A window's surface and swapchain, through resizing and minimising.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ash::khr::{surface, swapchain};
use ash::vk::{self, Format};
use glam::UVec2;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use super::base::{FRAMES_IN_FLIGHT, Gpu, Owned, Target, explain, extent};

/// A hidden window may never be given an image; the game still has to hear that it should close.
const LONGEST_WAIT_NS: u64 = 250_000_000;
const FORMATS: [Format; 4] =
    [Format::R8G8B8A8_UNORM, Format::B8G8R8A8_UNORM, Format::R8G8B8A8_SRGB, Format::B8G8R8A8_SRGB];

pub struct Window {
    gpu: Arc<Gpu>,
    surfaces: surface::Instance,
    swapchains: swapchain::Device,
    surface: vk::SurfaceKHR,
    swapchain: vk::SwapchainKHR,
    /// Each image, and the semaphore that says when it has been drawn.
    images: Vec<(Target, Owned<vk::Semaphore>)>,
    acquired: Vec<Owned<vk::Semaphore>>,
    size: UVec2,
    stale: bool,
    _window: Arc<dyn Send + Sync>,
}

/// An image of the window's, to be drawn on and presented.
#[derive(Clone, Copy)]
pub(super) struct Lease {
    pub target: Target,
    pub semaphores: [vk::Semaphore; 2],
    index: u32,
}

impl Window {
    /// Nothing is shown until [`resize`](Self::resize) has given a size.
    pub fn new(
        gpu: &Arc<Gpu>,
        window: Arc<impl HasWindowHandle + HasDisplayHandle + Send + Sync + 'static>,
    ) -> Result<Self> {
        let (display, handle) = (window.display_handle()?.as_raw(), window.window_handle()?.as_raw());
        let acquired = (0..FRAMES_IN_FLIGHT).map(|_| semaphore(gpu)).collect::<Result<_>>()?;
        // SAFETY: the window is kept until the surface has been destroyed.
        let surface =
            unsafe { ash_window::create_surface(gpu.entry(), gpu.instance(), display, handle, None) }?;
        let made = Self {
            gpu: gpu.clone(),
            surfaces: surface::Instance::new(gpu.entry(), gpu.instance()),
            swapchains: swapchain::Device::new(gpu.instance(), &gpu.device),
            surface,
            swapchain: vk::SwapchainKHR::null(),
            images: Vec::new(),
            acquired,
            size: UVec2::ZERO,
            stale: true,
            _window: window,
        };
        // SAFETY: the surface and the device belong to one instance.
        let presents = unsafe {
            made.surfaces.get_physical_device_surface_support(gpu.physical, gpu.queue_family, surface)
        };
        ensure!(presents?, "{} cannot draw on this display. Connect the monitor to that card", gpu.name());
        Ok(made)
    }

    /// In pixels; zero while the window is minimised.
    pub fn resize(&mut self, size: UVec2) {
        self.stale |= size != self.size;
        self.size = size;
    }

    /// Gives nothing when the window has nowhere to show a frame just now.
    pub(super) fn lease(&mut self, slot: usize) -> Result<Option<Lease>> {
        if self.size.min_element() == 0 || self.stale && !self.rebuild()? {
            return Ok(None);
        }
        let acquired = *self.acquired[slot];
        // SAFETY: the frame that last waited on this slot's semaphore is done.
        match unsafe {
            self.swapchains.acquire_next_image(self.swapchain, LONGEST_WAIT_NS, acquired, vk::Fence::null())
        } {
            Ok((index, _)) => {
                let (target, drawn) = &self.images[index as usize];
                Ok(Some(Lease { target: *target, semaphores: [acquired, **drawn], index }))
            }
            Err(error) => self.recover_from(error).map(|()| None),
        }
    }

    pub(super) fn present(&mut self, lease: Lease) -> Result<()> {
        let (swapchains, indices) = ([self.swapchain], [lease.index]);
        let info = vk::PresentInfoKHR::default().wait_semaphores(&lease.semaphores[1..]);
        let info = info.swapchains(&swapchains).image_indices(&indices);
        // SAFETY: the image was acquired, a frame that signals its semaphore was submitted, and the queue is locked.
        let presented = unsafe { self.swapchains.queue_present(*self.gpu.lock_queue(), &info) };
        presented.map(|suboptimal| self.stale |= suboptimal).or_else(|error| self.recover_from(error))
    }

    fn recover_from(&mut self, error: vk::Result) -> Result<()> {
        match error {
            vk::Result::ERROR_OUT_OF_DATE_KHR => self.stale = true,
            vk::Result::NOT_READY | vk::Result::TIMEOUT => {}
            other => return Err(explain(other)),
        }
        Ok(())
    }

    /// Says whether the window has any area to make a swapchain for.
    fn rebuild(&mut self) -> Result<bool> {
        let info = self.swapchain_info()?;
        let size = UVec2::new(info.image_extent.width, info.image_extent.height);
        if size.min_element() == 0 {
            return Ok(false);
        }
        self.gpu.wait_idle();
        // SAFETY: `info` holds only what the surface offers, and nothing is using the old swapchain.
        let images = unsafe {
            let new = self.swapchains.create_swapchain(&info, None).map_err(explain)?;
            self.swapchains.destroy_swapchain(std::mem::replace(&mut self.swapchain, new), None);
            self.swapchains.get_swapchain_images(new).map_err(explain)?
        };
        let image = |image| Ok((Target { image, format: info.image_format, size }, semaphore(&self.gpu)?));
        self.images = images.into_iter().map(image).collect::<Result<_>>()?;
        self.stale = false;
        Ok(true)
    }

    fn swapchain_info(&self) -> Result<vk::SwapchainCreateInfoKHR<'static>> {
        let (physical, surface) = (self.gpu.physical, self.surface);
        // SAFETY: the surface and the device belong to one instance.
        let (limits, formats) = unsafe {
            (
                self.surfaces.get_physical_device_surface_capabilities(physical, surface).map_err(explain)?,
                self.surfaces.get_physical_device_surface_formats(physical, surface).map_err(explain)?,
            )
        };
        let color_space = vk::ColorSpaceKHR::SRGB_NONLINEAR;
        let format = FORMATS
            .into_iter()
            .find(|&format| formats.contains(&vk::SurfaceFormatKHR { format, color_space }));
        let [least, most] =
            [limits.min_image_extent, limits.max_image_extent].map(|it| UVec2::new(it.width, it.height));
        // A maximum of 0 means that there is none.
        let most_images = if limits.max_image_count == 0 { u32::MAX } else { limits.max_image_count };
        let alphas = limits.supported_composite_alpha.as_raw();
        Ok(vk::SwapchainCreateInfoKHR::default()
            .surface(surface)
            .min_image_count(limits.min_image_count.max(3).min(most_images))
            .image_format(format.context("This display has no 8-bit colour mode")?)
            .image_color_space(color_space)
            .image_extent(extent(self.size.max(least).min(most)))
            .image_array_layers(1)
            .image_usage(vk::ImageUsageFlags::TRANSFER_DST | vk::ImageUsageFlags::COLOR_ATTACHMENT)
            .pre_transform(limits.current_transform)
            // The lowest bit is "opaque".
            .composite_alpha(vk::CompositeAlphaFlagsKHR::from_raw(alphas & alphas.wrapping_neg()))
            .present_mode(vk::PresentModeKHR::FIFO)
            .clipped(true)
            .old_swapchain(self.swapchain))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.gpu.wait_idle();
        // SAFETY: nothing is using either, and the window is still alive.
        unsafe {
            self.swapchains.destroy_swapchain(self.swapchain, None);
            self.surfaces.destroy_surface(self.surface, None);
        }
    }
}

fn semaphore(gpu: &Arc<Gpu>) -> Result<Owned<vk::Semaphore>> {
    // SAFETY: the default description points to nothing.
    Owned::new(gpu, unsafe { gpu.device.create_semaphore(&Default::default(), None) })
}
