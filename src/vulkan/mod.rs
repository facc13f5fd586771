//! The Vulkan renderer. It draws a `Scene` or a `Canvas`, and knows no game and no host.

pub mod base;
pub mod canvas;

pub use base::{Gpu, Maker, validation_messages};
