//! Shows a frame in a window: on Vulkan, or without the tower on OpenGL. A lost Vulkan device is made again.

use std::time::Duration;

use anyhow::{Result, ensure};
use glam::UVec2;
use serde::Serialize;

use super::vigil::Vigil;
use crate::assets::Files;
use crate::frame::canvas::Canvas;
use crate::vulkan::{self, DeviceLost, Gpu, Renderer, Sight};
use crate::{desktop, gl};

/// Long enough for a driver to be updated. A player who will not wait can close the window.
const RECONNECT_SECONDS: u64 = 60;

#[derive(Clone, Copy, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    Vulkan,
    Gl,
}

pub struct Screen {
    painter: Painter,
    files: Files,
    pub vigil: Vigil,
    /// With this, a scene has fewer pixels whenever the GPU would take longer over it.
    pub period: Option<Duration>,
}

enum Painter {
    Vulkan(Box<(Renderer, vulkan::Window)>),
    Gl(Box<gl::Window>),
    Lost,
}

impl Screen {
    pub fn open(backend: Backend, window: &desktop::Window, files: &Files) -> Result<Self> {
        let painter = Painter::open(backend, window, files)?;
        Ok(Self { painter, files: files.clone(), vigil: Vigil::new(RECONNECT_SECONDS), period: None })
    }

    pub fn backend(&self) -> Backend {
        if matches!(self.painter, Painter::Gl(_)) { Backend::Gl } else { Backend::Vulkan }
    }

    /// While it is, [`Self::show`] draws nothing, and now and then tries for a new device.
    pub fn is_lost(&self) -> bool {
        matches!(self.painter, Painter::Lost)
    }

    pub fn show(
        &mut self,
        window: &desktop::Window,
        size: UVec2,
        sight: Option<Sight<'_>>,
        canvas: &Canvas,
    ) -> Result<()> {
        let shown = match &mut self.painter {
            Painter::Vulkan(both) => {
                let (renderer, surface) = &mut **both;
                surface.resize(size);
                renderer.keep_up_with(self.period.filter(|_| sight.is_some()));
                renderer.begin().and_then(|mut frame| {
                    frame.window(surface, sight, Some(canvas))?;
                    frame.submit()
                })
            }
            Painter::Gl(surface) => surface.present(canvas),
            Painter::Lost => return self.look_for_a_device(window),
        };
        self.vigil.count_frame();
        if !shown.as_ref().is_err_and(|cause| cause.is::<DeviceLost>()) {
            return shown;
        }
        // A window takes one swapchain at a time, so the old one must go before a new one is tried.
        self.painter = Painter::Lost;
        self.vigil.begin(DeviceLost);
        window.set_status(Some("paused, and waiting for the graphics card"));
        Ok(())
    }

    fn look_for_a_device(&mut self, window: &desktop::Window) -> Result<()> {
        ensure!(!self.vigil.is_in_vain(), "{DeviceLost}. {}", DeviceLost::ADVICE);
        if let Some(painter) = self.vigil.attempt(|| Painter::open(Backend::Vulkan, window, &self.files)) {
            log::info!("The graphics card is back.");
            self.painter = painter;
            window.set_status(None);
        }
        Ok(())
    }
}

impl Painter {
    fn open(backend: Backend, window: &desktop::Window, files: &Files) -> Result<Self> {
        Ok(match backend {
            Backend::Vulkan => {
                let gpu = Gpu::for_display(window.display()?)?;
                let renderer = Renderer::new(&gpu, files)?;
                Self::Vulkan(Box::new((renderer, vulkan::Window::new(&gpu, window.shared())?)))
            }
            Backend::Gl => Self::Gl(Box::new(gl::Window::new(window.shared())?)),
        })
    }
}
