//! Shinar: raise the Tower of Babel against the angels. `docs/architecture.md` is the map of this crate.

pub mod app;
pub mod assets;
pub mod audio;
pub mod desktop;
pub mod flat;
pub mod frame;
#[allow(unsafe_code)]
pub mod gl;
pub mod shell;
pub mod store;
pub mod tower;
#[allow(unsafe_code)]
pub mod vulkan;
#[allow(unsafe_code)]
pub mod xr;
