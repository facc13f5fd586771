//! The two ways in which a headset lets a player down, each with what to do about it.

use std::fmt;

use openxr as xr;

/// There is no headset to be had, so the caller may fall back to the simulator. The loader is never the cause:
/// it is linked into the game.
#[derive(Debug, PartialEq)]
pub enum Unavailable {
    NoRuntime,
    RuntimeSilent(xr::sys::Result),
    NoHeadset { runtime: String },
    RuntimeLacksVulkan { runtime: String },
    NoGpu { runtime: String, cause: String },
}

impl Unavailable {
    /// Reads a failure from before there is an instance.
    pub(super) fn at_start(cause: xr::sys::Result) -> Self {
        match cause {
            xr::sys::Result::ERROR_RUNTIME_UNAVAILABLE => Self::NoRuntime,
            _ => Self::RuntimeSilent(cause),
        }
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRuntime => write!(
                out,
                "no OpenXR runtime was found. Install your headset's software (SteamVR, Meta Quest Link, Virtual \
                 Desktop, Monado or WiVRn), and set it as the active OpenXR runtime"
            ),
            Self::RuntimeSilent(cause) => write!(
                out,
                "the OpenXR runtime is installed but does not answer ({cause:?}). Start it, connect the headset, \
                 and try again"
            ),
            Self::NoHeadset { runtime } => {
                write!(out, "{runtime} is running but has no headset. Connect it, wake it, and try again")
            }
            Self::RuntimeLacksVulkan { runtime } => write!(
                out,
                "the active OpenXR runtime, {runtime}, cannot show Vulkan games. Switch to SteamVR: in its \
                 settings choose OpenXR, then \"Set SteamVR as OpenXR runtime\""
            ),
            Self::NoGpu { runtime, cause } => write!(out, "{runtime} cannot be drawn to: {cause}"),
        }
    }
}

impl std::error::Error for Unavailable {}

/// The runtime or the headset went away in the middle of a game.
#[derive(Debug)]
pub struct Lost;

impl Lost {
    /// Whether `error` means this. A runtime that dies sends no event first: its calls just begin to fail.
    pub fn explains(error: &anyhow::Error) -> bool {
        use xr::sys::Result as Code;
        let gone = [Code::ERROR_INSTANCE_LOST, Code::ERROR_SESSION_LOST, Code::ERROR_RUNTIME_FAILURE];
        error.is::<Self>() || error.downcast_ref().is_some_and(|code| gone.contains(code))
    }
}

impl fmt::Display for Lost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the OpenXR runtime stopped, or the headset was unplugged")
    }
}

impl std::error::Error for Lost {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_runtime_a_silent_runtime_and_no_headset_each_get_their_own_advice() {
        let said = |cause| Unavailable::at_start(cause).to_string();
        assert!(said(xr::sys::Result::ERROR_RUNTIME_UNAVAILABLE).contains("Install"));
        assert!(said(xr::sys::Result::ERROR_RUNTIME_FAILURE).contains("Start it"));
        assert!(Unavailable::NoHeadset { runtime: "SteamVR".into() }.to_string().contains("Connect it"));
    }

    #[test]
    fn a_dead_runtime_is_told_from_a_mistake_of_ours_whatever_was_being_done() {
        let during = |code: xr::sys::Result| anyhow::Error::new(code).context("while waiting for a frame");
        assert!(Lost::explains(&during(xr::sys::Result::ERROR_INSTANCE_LOST)));
        assert!(Lost::explains(&during(xr::sys::Result::ERROR_SESSION_LOST)));
        assert!(!Lost::explains(&during(xr::sys::Result::ERROR_CALL_ORDER_INVALID)));
    }
}
