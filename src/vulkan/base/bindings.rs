//! Descriptor sets: what a shader's `@group` holds, numbered from binding 0.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, DescriptorType as Kind};

use super::{Buffer, Gpu, Image, Owned, Sampler, explain};

pub struct SetLayout {
    pub(super) raw: Owned<vk::DescriptorSetLayout>,
    kinds: Vec<Kind>,
}

#[derive(Clone, Copy)]
pub enum Bound<'a> {
    Buffer(&'a Buffer),
    Image(&'a Image),
    Sampler(&'a Sampler),
}

/// Never changes once made.
pub struct Set {
    pub(super) raw: vk::DescriptorSet,
    _pool: Owned<vk::DescriptorPool>,
}

impl SetLayout {
    pub fn new(gpu: &Arc<Gpu>, kinds: &[Kind]) -> Result<Self> {
        let binding = |(index, &kind)| {
            let binding = vk::DescriptorSetLayoutBinding::default().binding(index).descriptor_type(kind);
            binding.descriptor_count(1).stage_flags(vk::ShaderStageFlags::ALL)
        };
        let bindings: Vec<_> = (0..).zip(kinds).map(binding).collect();
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        // SAFETY: `info` borrows all that it points to.
        let raw = Owned::new(gpu, unsafe { gpu.device.create_descriptor_set_layout(&info, None) })?;
        Ok(Self { raw, kinds: kinds.to_vec() })
    }

    /// `contents` are in the layout's order, and must outlive every use of the set.
    pub fn set(&self, contents: &[Bound]) -> Result<Set> {
        let gpu = &self.raw.gpu;
        let sizes: Vec<_> =
            self.kinds.iter().map(|&ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 }).collect();
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
        // SAFETY: `info` borrows all that it points to.
        let pool = Owned::new(gpu, unsafe { gpu.device.create_descriptor_pool(&info, None) })?;
        let layouts = [*self.raw];
        let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(*pool).set_layouts(&layouts);
        // SAFETY: the pool was sized for exactly this set.
        let raw = unsafe { gpu.device.allocate_descriptor_sets(&info) }.map_err(explain)?[0];
        for ((index, &kind), &bound) in (0..).zip(&self.kinds).zip(contents) {
            let write =
                vk::WriteDescriptorSet::default().dst_set(raw).dst_binding(index).descriptor_type(kind);
            bind(gpu, write, bound);
        }
        Ok(Set { raw, _pool: pool })
    }
}

fn bind(gpu: &Gpu, write: vk::WriteDescriptorSet, bound: Bound) {
    let (buffers, images);
    let write = match bound {
        Bound::Buffer(buffer) => {
            buffers = [vk::DescriptorBufferInfo::default().buffer(buffer.raw()).range(vk::WHOLE_SIZE)];
            write.buffer_info(&buffers)
        }
        Bound::Image(image) => {
            let layout = match write.descriptor_type {
                Kind::STORAGE_IMAGE => vk::ImageLayout::GENERAL,
                _ => vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL,
            };
            images = [vk::DescriptorImageInfo::default().image_view(image.view()).image_layout(layout)];
            write.image_info(&images)
        }
        Bound::Sampler(sampler) => {
            images = [vk::DescriptorImageInfo::default().sampler(**sampler)];
            write.image_info(&images)
        }
    };
    // SAFETY: the set is new, so no frame uses it.
    unsafe { gpu.device.update_descriptor_sets(&[write], &[]) }
}
