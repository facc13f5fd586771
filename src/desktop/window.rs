//! A window that is pumped once a frame, so that the host keeps the loop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use glam::UVec2;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
#[cfg(windows)]
use winit::platform::windows::EventLoopBuilderExtWindows;
#[cfg(unix)]
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::{CursorGrabMode, Fullscreen, WindowAttributes, WindowId};

use super::Desk;

pub struct Window {
    window: Arc<winit::window::Window>,
    event_loop: EventLoop<()>,
    pub desk: Desk,
    title: String,
    mouse_captured: bool,
    full_screen: bool,
}

impl Window {
    /// `size` is in logical pixels, so it is as large on a high-DPI screen. A process can open only one, on
    /// any thread.
    pub fn open(title: &str, size: UVec2) -> Result<Self> {
        // Without this library winit panics on X11.
        #[cfg(unix)]
        if std::env::var_os("DISPLAY").is_some() && std::env::var_os("WAYLAND_DISPLAY").is_none() {
            let missing =
                "a window needs the library libxkbcommon-x11: install it (libxkbcommon-x11-0 on Debian)";
            xkbcommon_dl::x11::xkbcommon_x11_option().context(missing)?;
        }
        let mut event_loop = EventLoop::builder().with_any_thread(true).build().map_err(|cause| {
            log::debug!("{cause}");
            anyhow!("there is no display to open a window on: start the game from a desktop, or set DISPLAY")
        })?;
        let attributes = WindowAttributes::default()
            .with_title(title)
            .with_inner_size(LogicalSize::new(size.x, size.y))
            .with_min_inner_size(LogicalSize::new(160, 90));
        let mut opener = Opener { attributes, opened: None };
        event_loop.pump_app_events(Some(Duration::ZERO), &mut opener);
        let window = opener.opened.context("the desktop did not answer")?.context("cannot open a window")?;
        Ok(Self {
            window: Arc::new(window),
            event_loop,
            desk: Desk::default(),
            title: title.to_owned(),
            mouse_captured: false,
            full_screen: false,
        })
    }

    /// Hands [`Self::desk`] whatever has happened, without waiting.
    pub fn pump(&mut self) {
        if let PumpStatus::Exit(_) = self.event_loop.pump_app_events(Some(Duration::ZERO), &mut self.desk) {
            self.desk.closed = true;
        }
    }

    /// In the screen's own pixels; zero while minimised on some systems.
    pub fn size(&self) -> UVec2 {
        let size = self.window.inner_size();
        UVec2::new(size.width, size.height)
    }

    /// For a renderer, which keeps the window alive for as long as it draws to it.
    pub fn shared(&self) -> Arc<winit::window::Window> {
        self.window.clone()
    }

    pub fn display(&self) -> Result<RawDisplayHandle> {
        Ok(self.window.display_handle()?.as_raw())
    }

    /// Hides the mouse and keeps it in the window, for looking around.
    pub fn capture_mouse(&mut self, captured: bool) {
        if captured == self.mouse_captured {
            return;
        }
        // X11 cannot lock the cursor, only confine it. A window that is not yet shown can do neither, and
        // tries again next frame.
        let grab = |mode| self.window.set_cursor_grab(mode);
        let grabbed = match captured {
            true => grab(CursorGrabMode::Locked).or_else(|_| grab(CursorGrabMode::Confined)),
            false => grab(CursorGrabMode::None),
        };
        self.window.set_cursor_visible(!captured);
        self.mouse_captured = captured && grabbed.is_ok();
        self.desk.motion_is_doubled =
            self.mouse_captured && matches!(self.display(), Ok(RawDisplayHandle::Xlib(_)));
    }

    /// Shown beside the title, for when nothing can be drawn in the window.
    pub fn set_status(&self, status: Option<&str>) {
        self.window
            .set_title(&status.map_or(self.title.clone(), |status| format!("{}: {status}", self.title)));
    }

    pub fn set_full_screen(&mut self, full_screen: bool) {
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            self.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }
}

/// winit lends the right to create a window only to a handler.
struct Opener {
    attributes: WindowAttributes,
    opened: Option<Result<winit::window::Window, winit::error::OsError>>,
}

impl ApplicationHandler for Opener {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.opened = Some(event_loop.create_window(self.attributes.clone()));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

impl ApplicationHandler for Desk {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.note(event);
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event {
            self.mouse_motion +=
                glam::Vec2::new(x as f32, y as f32) / if self.motion_is_doubled { 2.0 } else { 1.0 };
        }
    }
}
