//! Ownership of a device's handles and memory.

use std::ops::Deref;
use std::sync::Arc;

use anyhow::{Context, Result};
use ash::prelude::VkResult;
use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};

use super::{Gpu, explain};

/// A handle that is destroyed when dropped.
pub struct Owned<T: Destroy> {
    handle: T,
    pub(super) gpu: Arc<Gpu>,
}

impl<T: Destroy> Owned<T> {
    /// Takes over what a `create_` call on this GPU's device returned.
    pub(in crate::vulkan) fn new(gpu: &Arc<Gpu>, created: VkResult<T>) -> Result<Self> {
        Ok(Self { handle: created.map_err(explain)?, gpu: gpu.clone() })
    }
}

impl<T: Destroy> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.handle
    }
}

impl<T: Destroy> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: this is the handle's only owner, and owners outlive the frames that use them.
        unsafe { self.handle.destroy(&self.gpu.device) }
    }
}

pub trait Destroy: Copy {
    /// # Safety
    /// The handle is this device's, no work in flight uses it, and it is never used again.
    unsafe fn destroy(self, device: &ash::Device);
}

macro_rules! destroyed_by {
    ($($handle:ident: $destroy:ident),* $(,)?) => {$(
        impl Destroy for vk::$handle {
            unsafe fn destroy(self, device: &ash::Device) {
                // SAFETY: the caller's promise.
                unsafe { device.$destroy(self, None) }
            }
        }
    )*};
}

destroyed_by! {
    Buffer: destroy_buffer,
    CommandPool: destroy_command_pool,
    DescriptorPool: destroy_descriptor_pool,
    DescriptorSetLayout: destroy_descriptor_set_layout,
    Fence: destroy_fence,
    Image: destroy_image,
    ImageView: destroy_image_view,
    Pipeline: destroy_pipeline,
    PipelineLayout: destroy_pipeline_layout,
    QueryPool: destroy_query_pool,
    Sampler: destroy_sampler,
    Semaphore: destroy_semaphore,
    ShaderModule: destroy_shader_module,
}

/// Memory that is freed when dropped.
pub(super) struct Memory {
    pub allocation: Allocation,
    gpu: Arc<Gpu>,
}

impl Memory {
    pub fn new(
        gpu: &Arc<Gpu>,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Self> {
        let allocation_scheme = AllocationScheme::GpuAllocatorManaged;
        let request = AllocationCreateDesc { name: "", requirements, location, linear, allocation_scheme };
        let allocation = gpu.allocator().allocate(&request);
        let allocation = allocation.with_context(|| explain(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY))?;
        Ok(Self { allocation, gpu: gpu.clone() })
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if let Err(error) = self.gpu.allocator().free(std::mem::take(&mut self.allocation)) {
            log::warn!("GPU memory was not freed: {error}");
        }
    }
}
