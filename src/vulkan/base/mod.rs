//! Vulkan's objects as Rust values: each keeps its device alive, and is destroyed when dropped.
//!
//! One rule is left to the owner: what a frame uses must outlive that frame. Whoever replaces a resource
//! calls [`Gpu::wait_idle`] first, or keeps one for each [`Commands::slot`].

mod bindings;
mod buffer;
mod commands;
mod error;
mod frames;
mod gpu;
mod image;
mod instance;
mod owned;
mod pipeline;
mod transfer;

pub use bindings::{Bound, Set, SetLayout};
pub use buffer::Buffer;
pub(super) use commands::record;
pub use commands::{Attachment, Commands, Use};
pub use error::{DeviceLost, explain};
pub use frames::{FRAMES_IN_FLIGHT, Frames};
pub use gpu::{Gpu, Maker};
pub use image::{Image, ImageSpec, PICTURE_FORMAT, Sampler, Target, extent};
pub use instance::validation_messages;
pub use owned::Owned;
pub use pipeline::{Blend, Graphics, Pipeline, Shader, Views};
pub use transfer::Region;
