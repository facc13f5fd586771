//! Shows a frame in a window: on Vulkan, or without the tower on OpenGL.

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

use crate::assets::Files;
use crate::frame::canvas::Canvas;
use crate::vulkan::{self, Gpu, Renderer, Sight};
use crate::{desktop, gl};

#[derive(Clone, Copy, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    Vulkan,
    Gl,
}

pub enum Screen {
    Vulkan(Box<(Renderer, vulkan::Window)>),
    Gl(Box<gl::Window>),
}

impl Screen {
    pub fn open(backend: Backend, window: &desktop::Window, files: &Files) -> Result<Self> {
        Ok(match backend {
            Backend::Vulkan => {
                let gpu = Gpu::for_display(window.display()?)?;
                let renderer = Renderer::new(&gpu, files)?;
                Self::Vulkan(Box::new((renderer, vulkan::Window::new(&gpu, window.shared())?)))
            }
            Backend::Gl => Self::Gl(Box::new(gl::Window::new(window.shared())?)),
        })
    }

    pub fn backend(&self) -> Backend {
        match self {
            Self::Vulkan(_) => Backend::Vulkan,
            Self::Gl(_) => Backend::Gl,
        }
    }

    pub fn show(&mut self, size: UVec2, sight: Option<Sight<'_>>, canvas: &Canvas) -> Result<()> {
        match self {
            Self::Vulkan(both) => {
                let (renderer, window) = &mut **both;
                window.resize(size);
                let mut frame = renderer.begin()?;
                frame.window(window, sight, Some(canvas))?;
                frame.submit()
            }
            Self::Gl(window) => window.present(canvas),
        }
    }
}
