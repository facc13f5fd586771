//! Lets the runtime make the Vulkan instance and device, so that they have what its compositor needs.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, Handle};
use openxr as xr;

use super::{Runtime, Unavailable};
use crate::vulkan::{Gpu, Maker};

impl Runtime {
    /// Opens the GPU that the headset is plugged into, which on a laptop may not be the first or the strongest.
    pub fn open_gpu(&self) -> Result<Arc<Gpu>> {
        // No session can be made until this has been asked, whatever is done with the answer.
        let requirements = self.instance.graphics_requirements::<xr::Vulkan>(self.system)?;
        let maker = ThroughRuntime { runtime: self, minimum_version: minimum_version(&requirements) };
        let no_gpu = |cause| Unavailable::NoGpu { runtime: self.name.clone(), cause: format!("{cause:#}") };
        Ok(Gpu::made_by(&maker, None).map_err(no_gpu)?)
    }

    pub(super) fn create_session(
        &self,
        gpu: &Arc<Gpu>,
    ) -> xr::Result<(xr::Session<xr::Vulkan>, xr::FrameWaiter, xr::FrameStream<xr::Vulkan>)> {
        let binding = xr::vulkan::SessionCreateInfo {
            instance: gpu.instance().handle().as_raw() as _,
            physical_device: gpu.physical.as_raw() as _,
            device: gpu.device.handle().as_raw() as _,
            queue_family_index: gpu.queue_family,
            queue_index: 0,
        };
        // SAFETY: the handles are live, and the guard keeps them so until the session has been destroyed.
        unsafe { self.instance.create_session_with_guard(self.system, &binding, Box::new(Arc::clone(gpu))) }
    }
}

impl Gpu {
    /// The runtime submits to our queue when a frame begins or ends, and when an image is acquired or released.
    /// Vulkan allows one user of a queue at a time, so those four calls go through here.
    pub(super) fn with_queue<T>(&self, call_runtime: impl FnOnce() -> T) -> T {
        let _queue = self.lock_queue();
        call_runtime()
    }
}

/// The runtime's maximum is left out: it says only how far the runtime was tested, and some still say 1.0.
fn minimum_version(requirements: &xr::vulkan::Requirements) -> u32 {
    let minimum = requirements.min_api_version_supported;
    vk::make_api_version(0, minimum.major().into(), minimum.minor().into(), 0)
}

struct ThroughRuntime<'a> {
    runtime: &'a Runtime,
    minimum_version: u32,
}

impl Maker for ThroughRuntime<'_> {
    fn minimum_version(&self) -> u32 {
        self.minimum_version
    }

    fn create_instance(&self, entry: &ash::Entry, info: &vk::InstanceCreateInfo) -> Result<vk::Instance> {
        let Runtime { instance, system, .. } = self.runtime;
        // SAFETY: `info` borrows all that it points to.
        let made =
            unsafe { instance.create_vulkan_instance(*system, loader(entry), (&raw const *info).cast()) };
        Ok(vk::Instance::from_raw(made?.map_err(vk::Result::from_raw)? as u64))
    }

    fn physical_device(&self, vulkan: &ash::Instance) -> Result<vk::PhysicalDevice> {
        let Runtime { instance, system, .. } = self.runtime;
        // SAFETY: `vulkan` is the instance that `create_instance` made.
        let named = unsafe { instance.vulkan_graphics_device(*system, vulkan.handle().as_raw() as _) };
        Ok(vk::PhysicalDevice::from_raw(named? as u64))
    }

    fn create_device(
        &self,
        entry: &ash::Entry,
        _: &ash::Instance,
        physical: vk::PhysicalDevice,
        info: &vk::DeviceCreateInfo,
    ) -> Result<vk::Device> {
        let Runtime { instance, system, .. } = self.runtime;
        let (physical, info) = (physical.as_raw() as _, (&raw const *info).cast());
        // SAFETY: `physical` is the device that the runtime named, and `info` borrows all that it points to.
        let made = unsafe { instance.create_vulkan_device(*system, loader(entry), physical, info) };
        Ok(vk::Device::from_raw(made?.map_err(vk::Result::from_raw)? as u64))
    }
}

fn loader(entry: &ash::Entry) -> xr::sys::platform::VkGetInstanceProcAddr {
    // SAFETY: the two crates each have a type for the one C function, `vkGetInstanceProcAddr`.
    unsafe { std::mem::transmute(entry.static_fn().get_instance_proc_addr) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runtimes_minimum_vulkan_is_enforced_and_its_maximum_is_not() {
        let needed = |min, max| {
            minimum_version(&xr::vulkan::Requirements {
                min_api_version_supported: xr::Version::new(1, min, 0),
                max_api_version_supported: xr::Version::new(1, max, 0),
            })
        };
        assert_eq!(needed(0, 0), needed(0, 9));
        assert_eq!(needed(4, 4), vk::make_api_version(0, 1, 4, 0));
    }
}
