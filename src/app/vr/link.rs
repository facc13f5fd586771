//! All that is made from a runtime and its GPU, and must be made again when either is lost.
//!
//! A session is bound to one Vulkan device for life, so a lost device takes the session with it. OpenXR lets a
//! session be destroyed in any state, which is why a lost link is just dropped. The instance goes too, as a GPU that
//! was reset has usually taken the runtime's compositor with it.

use std::fmt;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use crate::app::session::Session;
use crate::vulkan::{DeviceLost, Gpu, Renderer};
use crate::xr::{Headset, Lost, Profile, Runtime};

/// The fields are dropped in this order, each before what it was made from.
pub struct Link {
    pub headset: Headset,
    pub renderer: Renderer,
    devices: Devices,
}

/// The part that needs no game, and so can be tried before there is one.
pub struct Devices {
    gpu: Arc<Gpu>,
    pub runtime: Runtime,
}

#[derive(Clone, Copy)]
pub enum Loss {
    Gpu,
    Runtime,
}

impl Devices {
    pub fn open() -> Result<Self> {
        let runtime = Runtime::connect()?;
        Ok(Self { gpu: runtime.open_gpu()?, runtime })
    }
}

impl Link {
    pub fn new(devices: Devices, session: &Session, profiles: &[Profile]) -> Result<Self> {
        let Devices { gpu, runtime } = &devices;
        let renderer = Renderer::new(gpu, session.files())?;
        let headset = Headset::new(runtime, gpu, profiles, &session.settings().look)?;
        log::info!("Playing on {} through {}, drawn by {}.", runtime.headset, runtime.name, gpu.name());
        Ok(Self { headset, renderer, devices })
    }

    /// `None` if the error is not one that a new link would cure.
    pub fn loss_behind(&self, error: &anyhow::Error) -> Option<Loss> {
        // The runtime submits to our queue, so it may be the first to meet a lost device, and fail in its own words.
        if error.is::<DeviceLost>() || self.devices.gpu.is_lost() {
            return Some(Loss::Gpu);
        }
        Lost::explains(error).then_some(Loss::Runtime)
    }
}

impl Loss {
    pub fn for_good(self) -> anyhow::Error {
        match self {
            Self::Gpu => anyhow!("{self}. {}", DeviceLost::ADVICE),
            Self::Runtime => {
                anyhow!("{self}. Start the runtime again, then the game: a run goes on from its last save")
            }
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gpu => DeviceLost.fmt(out),
            Self::Runtime => Lost.fmt(out),
        }
    }
}
