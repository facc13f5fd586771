//! Images and samplers.

use std::sync::Arc;

use anyhow::{Result, ensure};
use ash::vk::{self, ImageUsageFlags as Usage};
use glam::UVec2;
use gpu_allocator::MemoryLocation;

use super::owned::Memory;
use super::{Buffer, Frames, Gpu, Owned, Region, Use};

/// Every finished picture has this format and holds sRGB-encoded bytes, which reach a screen unchanged.
pub const PICTURE_FORMAT: vk::Format = vk::Format::R8G8B8A8_UNORM;

/// An image that someone else owns, such as a swapchain.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub image: vk::Image,
    pub format: vk::Format,
    pub size: UVec2,
}

impl Target {
    pub fn aspect(&self) -> vk::ImageAspectFlags {
        match self.format {
            vk::Format::D16_UNORM | vk::Format::D32_SFLOAT => vk::ImageAspectFlags::DEPTH,
            _ => vk::ImageAspectFlags::COLOR,
        }
    }

    pub fn layers(&self, first: u32, count: u32) -> vk::ImageSubresourceLayers {
        vk::ImageSubresourceLayers::default()
            .aspect_mask(self.aspect())
            .base_array_layer(first)
            .layer_count(count)
    }

    pub(super) fn everything(&self) -> vk::ImageSubresourceRange {
        let range = vk::ImageSubresourceRange::default().aspect_mask(self.aspect());
        range.level_count(1).layer_count(vk::REMAINING_ARRAY_LAYERS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImageSpec {
    pub format: vk::Format,
    pub size: UVec2,
    /// An array of this many layers, or a plain 2D image.
    pub layers: Option<u32>,
    pub usage: Usage,
}

impl ImageSpec {
    pub fn new(format: vk::Format, size: UVec2, usage: Usage) -> Self {
        Self { format, size, layers: None, usage }
    }

    pub fn array(self, layers: u32) -> Self {
        Self { layers: Some(layers), ..self }
    }

    fn layer_count(self) -> u32 {
        self.layers.unwrap_or(1)
    }
}

pub struct Image {
    pub spec: ImageSpec,
    view: Owned<vk::ImageView>,
    raw: Owned<vk::Image>,
    _memory: Memory,
}

impl Image {
    pub fn new(gpu: &Arc<Gpu>, spec: ImageSpec) -> Result<Self> {
        let (size, largest) = (spec.size, gpu.properties.limits.max_image_dimension2_d);
        ensure!(
            size.min_element() > 0 && size.max_element() <= largest,
            "an image of {}x{} is outside this graphics card's limit of 1 to {largest} pixels a side",
            size.x,
            size.y
        );
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(spec.format)
            .extent(extent(size).into())
            .mip_levels(1)
            .array_layers(spec.layer_count())
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(spec.usage);
        // SAFETY: the image is new, and is bound once, to memory that meets its requirements.
        let (raw, memory) = unsafe {
            let raw = Owned::new(gpu, gpu.device.create_image(&info, None))?;
            let requirements = gpu.device.get_image_memory_requirements(*raw);
            let memory = Memory::new(gpu, requirements, MemoryLocation::GpuOnly, false)?;
            gpu.device.bind_image_memory(*raw, memory.allocation.memory(), memory.allocation.offset())?;
            (raw, memory)
        };
        let info = vk::ImageViewCreateInfo::default()
            .image(*raw)
            .view_type(spec.layers.map_or(vk::ImageViewType::TYPE_2D, |_| vk::ImageViewType::TYPE_2D_ARRAY))
            .format(spec.format)
            .subresource_range(Target { image: *raw, format: spec.format, size }.everything());
        // SAFETY: the image has memory, and outlives its view.
        let view = Owned::new(gpu, unsafe { gpu.device.create_image_view(&info, None) })?;
        Ok(Self { spec, view, raw, _memory: memory })
    }

    /// The image in `place`, made again if it is not to this `spec`.
    pub fn kept_as<'a>(place: &'a mut Option<Self>, gpu: &Arc<Gpu>, spec: ImageSpec) -> Result<&'a Self> {
        if place.as_ref().is_some_and(|image| image.spec != spec) {
            gpu.wait_idle();
            *place = None;
        }
        let image = place.take().map_or_else(|| Self::new(gpu, spec), Ok)?;
        Ok(place.insert(image))
    }

    /// Uploads tightly packed `texels`, top row first, and waits. The image is left [`Use::Sampled`].
    pub fn filled(gpu: &Arc<Gpu>, spec: ImageSpec, texels: &[u8]) -> Result<Self> {
        let image = Self::new(gpu, ImageSpec { usage: spec.usage | Usage::TRANSFER_DST, ..spec })?;
        let staging = Buffer::staging(gpu, texels)?;
        Frames::once(gpu, |commands| {
            commands.barrier(&[(image.target(), Use::Nothing, Use::CopyTo)]);
            commands.unpack(&staging, image.whole());
            commands.barrier(&[(image.target(), Use::CopyTo, Use::Sampled)]);
        })?;
        Ok(image)
    }

    /// Waits for, and returns, every layer of an image of four-byte texels. It is left as it was found.
    pub fn download(&self, found: Use) -> Result<Vec<u8>> {
        let gpu = &self.raw.gpu;
        let texels = self.spec.size.element_product() as usize * self.spec.layer_count() as usize;
        let buffer = Buffer::readable(gpu, texels * 4)?;
        Frames::once(gpu, |commands| {
            commands.barrier(&[(self.target(), found, Use::CopyFrom)]);
            commands.pack(self.whole(), &buffer);
            commands.barrier(&[(self.target(), Use::CopyFrom, found)]);
        })?;
        Ok(buffer.read()[..texels * 4].to_vec())
    }

    pub fn view(&self) -> vk::ImageView {
        *self.view
    }

    pub fn target(&self) -> Target {
        Target { image: *self.raw, format: self.spec.format, size: self.spec.size }
    }

    fn whole(&self) -> Region {
        Region { layers: self.spec.layer_count(), ..Region::of(self.target()) }
    }
}

pub fn extent(size: UVec2) -> vk::Extent2D {
    vk::Extent2D { width: size.x, height: size.y }
}

pub type Sampler = Owned<vk::Sampler>;

impl Sampler {
    pub fn filtering(gpu: &Arc<Gpu>, filter: vk::Filter, edges: vk::SamplerAddressMode) -> Result<Self> {
        let info = vk::SamplerCreateInfo::default().mag_filter(filter).min_filter(filter);
        Self::described(gpu, &info.address_mode_u(edges).address_mode_v(edges))
    }

    pub fn described(gpu: &Arc<Gpu>, info: &vk::SamplerCreateInfo) -> Result<Self> {
        // SAFETY: `info` points to nothing.
        Self::new(gpu, unsafe { gpu.device.create_sampler(info, None) })
    }
}
