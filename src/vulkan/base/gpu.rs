//! The device, its one queue and its memory.

use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};
use ash::vk;
use gpu_allocator::AllocationSizes;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use raw_window_handle::RawDisplayHandle;

use super::explain;
use super::instance::{INSTALL_A_DRIVER, Instance};

/// Makes the instance and the device. A headset's runtime does, so that it can add what it needs.
pub trait Maker {
    /// The oldest Vulkan that the maker accepts, packed as by `vk::make_api_version`.
    fn minimum_version(&self) -> u32;
    fn create_instance(&self, entry: &ash::Entry, info: &vk::InstanceCreateInfo) -> Result<vk::Instance>;
    fn physical_device(&self, instance: &ash::Instance) -> Result<vk::PhysicalDevice>;
    fn create_device(
        &self,
        entry: &ash::Entry,
        instance: &ash::Instance,
        physical: vk::PhysicalDevice,
        info: &vk::DeviceCreateInfo,
    ) -> Result<vk::Device>;
}

pub struct Gpu {
    pub device: ash::Device,
    pub physical: vk::PhysicalDevice,
    pub properties: vk::PhysicalDeviceProperties,
    /// The one queue is this family's first.
    pub queue_family: u32,
    queue: Mutex<vk::Queue>,
    allocator: ManuallyDrop<Mutex<Allocator>>,
    instance: Instance,
}

impl Gpu {
    pub fn headless() -> Result<Arc<Self>> {
        Self::made_by(&Direct, None)
    }

    pub fn for_display(display: RawDisplayHandle) -> Result<Arc<Self>> {
        Self::made_by(&Direct, Some(display))
    }

    /// With a `display`, the device can also present to that display's windows.
    pub fn made_by(maker: &dyn Maker, display: Option<RawDisplayHandle>) -> Result<Arc<Self>> {
        let version = maker.minimum_version().max(vk::API_VERSION_1_3);
        let instance = Instance::new(maker, version, display)?;
        let physical = maker.physical_device(&instance.raw)?;
        let properties = properties_of(&instance.raw, physical);
        ensure!(
            properties.api_version >= version,
            "{} lacks Vulkan 1.{}. {INSTALL_A_DRIVER}",
            name_in(&properties),
            vk::api_version_minor(version),
        );
        let queue_family = drawing_family(&instance.raw, physical)?;
        let device = create_device(maker, &instance, physical, queue_family, display.is_some())
            .with_context(|| format!("{} did not start. {INSTALL_A_DRIVER}", name_in(&properties)))?;
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.raw.clone(),
            device: device.clone(),
            physical_device: physical,
            debug_settings: Default::default(),
            buffer_device_address: false,
            allocation_sizes: AllocationSizes::new(32 << 20, 16 << 20),
        })?;
        // SAFETY: the device was made with this queue.
        let queue = Mutex::new(unsafe { device.get_device_queue(queue_family, 0) });
        let allocator = ManuallyDrop::new(Mutex::new(allocator));
        Ok(Arc::new(Self { device, physical, properties, queue_family, queue, allocator, instance }))
    }

    pub fn entry(&self) -> &ash::Entry {
        &self.instance.entry
    }

    pub fn instance(&self) -> &ash::Instance {
        &self.instance.raw
    }

    pub fn name(&self) -> String {
        name_in(&self.properties)
    }

    /// Hold this around anything that uses the queue, calls into a headset's runtime included.
    pub fn lock_queue(&self) -> MutexGuard<'_, vk::Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns when no submitted work is running. Vulkan promises that even of a lost device, so what was in use
    /// can be destroyed as usual.
    pub fn wait_idle(&self) {
        if let Err(error) = self.drain() {
            log::debug!("{}", explain(error));
        }
    }

    /// Waits for the GPU to find out, so ask only after a failure.
    pub fn is_lost(&self) -> bool {
        self.drain() == Err(vk::Result::ERROR_DEVICE_LOST)
    }

    fn drain(&self) -> Result<(), vk::Result> {
        let queue = self.lock_queue();
        // SAFETY: the queue is locked.
        unsafe { self.device.queue_wait_idle(*queue) }
    }

    pub(super) fn allocator(&self) -> MutexGuard<'_, Allocator> {
        self.allocator.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.wait_idle();
        // SAFETY: every object holds an `Arc` of this, so none is left; the allocator is not used again.
        unsafe {
            ManuallyDrop::drop(&mut self.allocator);
            self.device.destroy_device(None);
        }
    }
}

fn properties_of(instance: &ash::Instance, physical: vk::PhysicalDevice) -> vk::PhysicalDeviceProperties {
    // SAFETY: the physical device is this instance's.
    unsafe { instance.get_physical_device_properties(physical) }
}

fn name_in(properties: &vk::PhysicalDeviceProperties) -> String {
    properties.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned()
}

fn drawing_family(instance: &ash::Instance, physical: vk::PhysicalDevice) -> Result<u32> {
    // SAFETY: the physical device is this instance's.
    let families = unsafe { instance.get_physical_device_queue_family_properties(physical) };
    let needs = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
    let family = families.iter().position(|family| family.queue_flags.contains(needs));
    Ok(family.with_context(|| format!("This graphics card cannot draw. {INSTALL_A_DRIVER}"))? as u32)
}

/// Asks only for features that Vulkan 1.3 requires of every device.
fn create_device(
    maker: &dyn Maker,
    instance: &Instance,
    physical: vk::PhysicalDevice,
    queue_family: u32,
    presents: bool,
) -> Result<ash::Device> {
    let queues =
        [vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];
    let extensions = presents.then_some(ash::khr::swapchain::NAME.as_ptr());
    let mut features_1_1 = vk::PhysicalDeviceVulkan11Features::default().multiview(true);
    let mut features_1_3 =
        vk::PhysicalDeviceVulkan13Features::default().dynamic_rendering(true).synchronization2(true);
    let info = vk::DeviceCreateInfo::default()
        .queue_create_infos(&queues)
        .enabled_extension_names(extensions.as_slice())
        .push_next(&mut features_1_1)
        .push_next(&mut features_1_3);
    let handle = maker.create_device(&instance.entry, &instance.raw, physical, &info)?;
    // SAFETY: the handle was just made from this instance.
    Ok(unsafe { ash::Device::load(instance.raw.fp_v1_0(), handle) })
}

/// With no headset, we make everything ourselves, on the strongest card.
struct Direct;

impl Maker for Direct {
    fn minimum_version(&self) -> u32 {
        vk::API_VERSION_1_0
    }

    fn create_instance(&self, entry: &ash::Entry, info: &vk::InstanceCreateInfo) -> Result<vk::Instance> {
        // SAFETY: `info` borrows all that it points to.
        Ok(unsafe { entry.create_instance(info, None) }?.handle())
    }

    fn physical_device(&self, instance: &ash::Instance) -> Result<vk::PhysicalDevice> {
        use vk::PhysicalDeviceType as Kind;
        // SAFETY: the instance is alive.
        let devices = unsafe { instance.enumerate_physical_devices() }.unwrap_or_default();
        let strongest = devices.into_iter().min_by_key(|&device| {
            let vk::PhysicalDeviceProperties { api_version, device_type, .. } =
                properties_of(instance, device);
            (api_version < vk::API_VERSION_1_3, device_type == Kind::CPU, device_type != Kind::DISCRETE_GPU)
        });
        strongest.with_context(|| format!("No graphics card offers Vulkan. {INSTALL_A_DRIVER}"))
    }

    fn create_device(
        &self,
        _: &ash::Entry,
        instance: &ash::Instance,
        physical: vk::PhysicalDevice,
        info: &vk::DeviceCreateInfo,
    ) -> Result<vk::Device> {
        // SAFETY: the physical device is this instance's, and `info` borrows all that it points to.
        Ok(unsafe { instance.create_device(physical, info, None) }?.handle())
    }
}
