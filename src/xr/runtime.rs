//! The first two steps of every OpenXR program: an instance of the active runtime, and its headset.

use anyhow::Result;
use glam::UVec2;
use openxr as xr;

use super::Unavailable;

/// Named in every call that takes one. The first that a runtime lists may have four views.
pub(super) const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

/// Some runtimes refuse 1.1, and all that we use of it exists as extensions.
const API_VERSION: xr::Version = xr::Version::new(1, 0, 0);

pub struct Runtime {
    pub(super) instance: xr::Instance,
    pub(super) system: xr::SystemId,
    pub(super) extensions: xr::ExtensionSet,
    pub name: String,
    pub headset: String,
    pub(super) eye_sizes: EyeSizes,
}

#[derive(Clone, Copy)]
pub(super) struct EyeSizes {
    recommended: UVec2,
    largest: UVec2,
}

impl Runtime {
    /// Fails with [`Unavailable`] when there is nothing to connect to.
    pub fn connect() -> Result<Self> {
        hush_loader();
        let entry = xr::Entry::linked(&())?;
        let extensions = wanted(&entry.enumerate_extensions().map_err(Unavailable::at_start)?);
        let application = xr::ApplicationInfo {
            application_name: "Shinar",
            api_version: API_VERSION,
            ..Default::default()
        };
        let instance =
            entry.create_instance(&application, &extensions, &[], &()).map_err(Unavailable::at_start)?;

        let properties = instance.properties().map_err(Unavailable::RuntimeSilent)?;
        let name = format!("{} {}", properties.runtime_name, properties.runtime_version);
        require_vulkan(&extensions, &name)?;
        let system = instance.system(xr::FormFactor::HEAD_MOUNTED_DISPLAY).map_err(|cause| match cause {
            xr::sys::Result::ERROR_FORM_FACTOR_UNAVAILABLE
            | xr::sys::Result::ERROR_FORM_FACTOR_UNSUPPORTED => {
                Unavailable::NoHeadset { runtime: name.clone() }
            }
            _ => Unavailable::RuntimeSilent(cause),
        })?;
        let headset = instance.system_properties(system)?.system_name;
        let eye_sizes = EyeSizes::of(&instance.enumerate_view_configuration_views(system, STEREO)?);
        Ok(Self { instance, system, extensions, name, headset, eye_sizes })
    }

    /// Pixels for one eye: what the runtime recommends, times `scale`.
    pub fn eye_size(&self, scale: f32) -> UVec2 {
        self.eye_sizes.scaled(scale)
    }
}

/// With no runtime the loader prints five lines of its own, ahead of our one. Only this variable stops it: its logger
/// is made before `xrInitializeLoaderKHR` could say otherwise.
fn hush_loader() {
    const VARIABLE: &str = "XR_LOADER_DEBUG";
    let is_only_thread = || std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if std::env::var_os(VARIABLE).is_none() && (cfg!(windows) || is_only_thread()) {
        // SAFETY: Windows locks the environment. Elsewhere there is no other thread to be reading it.
        unsafe { std::env::set_var(VARIABLE, "none") };
    }
}

/// Asking for an extension that the runtime does not list fails the whole instance.
fn wanted(listed: &xr::ExtensionSet) -> xr::ExtensionSet {
    let mut wanted = xr::ExtensionSet::default();
    wanted.khr_vulkan_enable2 = listed.khr_vulkan_enable2;
    wanted.khr_composition_layer_depth = listed.khr_composition_layer_depth;
    wanted.khr_visibility_mask = listed.khr_visibility_mask;
    wanted.ext_local_floor = listed.ext_local_floor;
    wanted.ext_hp_mixed_reality_controller = listed.ext_hp_mixed_reality_controller;
    wanted.htc_vive_cosmos_controller_interaction = listed.htc_vive_cosmos_controller_interaction;
    wanted
}

/// Checked once there is an instance, because only an instance can tell the runtime's name.
fn require_vulkan(extensions: &xr::ExtensionSet, runtime: &str) -> Result<(), Unavailable> {
    match extensions.khr_vulkan_enable2 {
        true => Ok(()),
        false => Err(Unavailable::RuntimeLacksVulkan { runtime: runtime.into() }),
    }
}

impl EyeSizes {
    /// The eyes are layers of one image, so they share a size that suits both.
    fn of(views: &[xr::ViewConfigurationView]) -> Self {
        views.iter().fold(Self { recommended: UVec2::ONE, largest: UVec2::MAX }, |sizes, view| Self {
            recommended: (sizes.recommended)
                .max(UVec2::new(view.recommended_image_rect_width, view.recommended_image_rect_height)),
            largest: sizes.largest.min(UVec2::new(view.max_image_rect_width, view.max_image_rect_height)),
        })
    }

    pub fn scaled(self, scale: f32) -> UVec2 {
        (self.recommended.as_vec2() * scale).round().as_uvec2().min(self.largest).max(UVec2::ONE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn we_ask_for_version_one_and_only_for_extensions_that_are_listed_and_used() {
        let mut listed = xr::ExtensionSet::default();
        listed.khr_vulkan_enable2 = true;
        let bare = listed.clone();
        listed.varjo_quad_views = true;
        assert_eq!(wanted(&listed), bare);
        assert_eq!((API_VERSION.major(), API_VERSION.minor()), (1, 0));
    }

    #[test]
    fn a_runtime_without_vulkan_is_named_and_steamvr_is_suggested() {
        let mut listed = xr::ExtensionSet::default();
        listed.ext_hp_mixed_reality_controller = true;
        let said = require_vulkan(&wanted(&listed), "Windows Mixed Reality").unwrap_err().to_string();
        assert!(said.contains("Windows Mixed Reality") && said.contains("Switch to SteamVR"), "{said}");
    }

    #[test]
    fn a_high_render_scale_stops_at_what_the_runtime_can_take() {
        let sizes = EyeSizes { recommended: UVec2::new(2000, 2200), largest: UVec2::splat(4096) };
        assert_eq!(sizes.scaled(0.5), UVec2::new(1000, 1100));
        assert_eq!(sizes.scaled(2.0), UVec2::new(4000, 4096));
    }
}
