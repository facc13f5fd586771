//! The canvas on OpenGL 3.3, for GPUs and drivers that have no Vulkan.

mod context;
mod painter;
mod program;

pub use context::{Offscreen, Window, probe};
