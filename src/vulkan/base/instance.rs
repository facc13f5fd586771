//! The Vulkan instance, and the messages that its validation layer sends.

use std::ffi::{CStr, c_void};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use ash::ext::debug_utils;
use ash::vk;
use raw_window_handle::RawDisplayHandle;

use super::Maker;

pub const INSTALL_A_DRIVER: &str = "Install or update your graphics card's driver \
    (on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers)";

const VALIDATION_LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

static MESSAGES: AtomicUsize = AtomicUsize::new(0);

/// How many warnings and errors the validation layer has sent. `SHINAR_VALIDATE=1` turns it on.
pub fn validation_messages() -> usize {
    MESSAGES.load(Ordering::Relaxed)
}

pub struct Instance {
    pub raw: ash::Instance,
    pub entry: ash::Entry,
    messenger: vk::DebugUtilsMessengerEXT,
}

impl Instance {
    pub fn new(maker: &dyn Maker, version: u32, display: Option<RawDisplayHandle>) -> Result<Self> {
        // SAFETY: the system's Vulkan loader is trusted to be one, and `entry` keeps it loaded.
        let entry = unsafe { ash::Entry::load() }
            .with_context(|| format!("Vulkan is not installed. {INSTALL_A_DRIVER}"))?;
        let mut extensions = vec![debug_utils::NAME.as_ptr()];
        if let Some(display) = display {
            extensions.extend(ash_window::enumerate_required_extensions(display)?);
        }
        let layers = std::env::var_os("SHINAR_VALIDATE").map(|_| VALIDATION_LAYER.as_ptr());
        let application = vk::ApplicationInfo::default().application_name(c"Shinar").api_version(version);
        let info = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_layer_names(layers.as_slice())
            .enabled_extension_names(&extensions);
        let handle = maker
            .create_instance(&entry, &info)
            .with_context(|| format!("Vulkan did not start. {INSTALL_A_DRIVER}"))?;
        // SAFETY: the handle was just made through this entry.
        let raw = unsafe { ash::Instance::load(entry.static_fn(), handle) };
        let mut instance = Self { raw, entry, messenger: vk::DebugUtilsMessengerEXT::null() };
        instance.messenger = instance.listen()?;
        Ok(instance)
    }

    fn listen(&self) -> Result<vk::DebugUtilsMessengerEXT> {
        use vk::{DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind};
        let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::WARNING | Severity::ERROR)
            .message_type(Kind::VALIDATION)
            .pfn_user_callback(Some(note_message));
        let debug = debug_utils::Instance::new(&self.entry, &self.raw);
        // SAFETY: the extension is enabled, and the callback is a plain function.
        Ok(unsafe { debug.create_debug_utils_messenger(&info, None) }?)
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        let debug = debug_utils::Instance::new(&self.entry, &self.raw);
        // SAFETY: the `Gpu` that owns this has destroyed its device, and outlives every surface.
        unsafe {
            debug.destroy_debug_utils_messenger(self.messenger, None);
            self.raw.destroy_instance(None);
        }
    }
}

/// Never fatal: a headset's runtime shares the device, and the message may be its fault.
unsafe extern "system" fn note_message(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> vk::Bool32 {
    MESSAGES.fetch_add(1, Ordering::Relaxed);
    // SAFETY: Vulkan keeps the data and its text valid during this call.
    let text = unsafe { (*data).message_as_c_str() }.unwrap_or_default();
    log::warn!("Vulkan: {}", text.to_string_lossy());
    vk::FALSE
}
