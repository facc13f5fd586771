//! The Vulkan renderer.

pub mod canvas;
