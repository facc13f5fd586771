//! The Vulkan renderer. It draws a `Scene` or a `Canvas`, and knows no game and no host.

pub mod base;
mod bench;
pub mod canvas;
mod courier;
mod governor;
mod photo;
mod renderer;
mod scene;
mod sheet;
mod spectator;
mod timer;
mod trial;
mod window;

pub use base::{DeviceLost, Gpu, Maker, Target, validation_messages};
pub use bench::{Bench, Method};
pub use courier::SWAPCHAIN_FORMATS;
pub use photo::Photo;
pub use renderer::{Frame, Renderer};
pub use scene::{Catalogue, DrawLists, NEAR, Rasteriser, Sight};
pub use spectator::Spectator;
pub use timer::GpuTimes;
pub use window::Window;
