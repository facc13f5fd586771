//! What a failure in the middle of a game means to a player.

use std::fmt;

use anyhow::anyhow;
use ash::vk;

/// The driver has crashed, or has been reset or replaced. The device is of no more use, nor is anything made from it,
/// but all of that must still be destroyed, and then a new device may work.
#[derive(Debug)]
pub struct DeviceLost;

impl DeviceLost {
    /// For when no new device does.
    pub const ADVICE: &str = "Start the game again: a run goes on from its last save. If this happens often, update the card's driver";
}

impl fmt::Display for DeviceLost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the graphics card stopped answering")
    }
}

impl std::error::Error for DeviceLost {}

pub fn explain(error: vk::Result) -> anyhow::Error {
    match error {
        // A window may hear of a reset through its surface first, and the cure is the same.
        vk::Result::ERROR_DEVICE_LOST | vk::Result::ERROR_SURFACE_LOST_KHR => DeviceLost.into(),
        vk::Result::ERROR_OUT_OF_DEVICE_MEMORY => {
            anyhow!("The graphics card is out of memory. Close other programs, or lower the render scale")
        }
        other => anyhow!("Vulkan failed: {other}"),
    }
}
