//! OpenGL contexts: on a window, or on none. Each stays on the thread that made it, one to a thread.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use glutin::api::egl;
use glutin::config::{Api, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, PossiblyCurrentContext, Version,
};
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};

use super::painter::Painter;
use crate::frame::canvas::Canvas;

const ADVICE: &str = "OpenGL 3.3 is not available: install or update the graphics driver";

pub struct Window {
    painter: Painter,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    /// Dropped last, since the surface points into it.
    _window: Arc<dyn HasWindowHandle>,
}

impl Window {
    pub fn new(window: Arc<impl HasWindowHandle + HasDisplayHandle + 'static>) -> Result<Self> {
        let (display, handle) = (window.display_handle()?.as_raw(), window.window_handle()?.as_raw());
        #[cfg(windows)]
        let preference = DisplayApiPreference::WglThenEgl(Some(handle));
        #[cfg(not(windows))]
        let preference =
            DisplayApiPreference::EglThenGlx(Box::new(winit::platform::x11::register_xlib_error_hook));
        // SAFETY: the handles stay valid for as long as `window`, which is kept.
        let display = unsafe { Display::new(display, preference) }.context(ADVICE)?;
        let template = ConfigTemplateBuilder::new().compatible_with_native_window(handle);
        let (config, context) = create(&display, template, Some(handle)).context(ADVICE)?;
        // The first frame sets the real size.
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new().with_srgb(Some(false));
        let attributes = attributes.build(handle, NonZeroU32::MIN, NonZeroU32::MIN);
        // SAFETY: as above.
        let surface = unsafe { display.create_window_surface(&config, &attributes) }.context(ADVICE)?;
        let context = context.make_current(&surface).context(ADVICE)?;
        if let Err(error) = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN)) {
            log::debug!("Frames will not wait for the display: {error}");
        }
        Ok(Self { painter: painter(&context)?, surface, context, _window: window })
    }

    pub fn describe(&self) -> String {
        self.painter.describe()
    }

    /// The canvas must have been begun at the window's size. What it leaves clear is black.
    pub fn present(&mut self, canvas: &Canvas) -> Result<()> {
        let size = canvas.fit().window().to_array();
        let [width, height] = size.map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(&self.context, width, height);
        self.painter.paint(canvas)?;
        self.painter.show();
        self.surface.swap_buffers(&self.context).context("OpenGL cannot show the picture")
    }
}

/// Draws with no window or desktop, through EGL.
pub struct Offscreen {
    painter: Painter,
    _context: PossiblyCurrentContext,
}

impl Offscreen {
    pub fn new() -> Result<Self> {
        let open = |device| -> Result<Self> {
            // SAFETY: no native display is named.
            let display = Display::Egl(unsafe { egl::display::Display::with_device(&device, None) }?);
            let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
            let NotCurrentContext::Egl(context) = create(&display, template, None)?.1 else {
                unreachable!("an EGL display makes EGL contexts")
            };
            let context = PossiblyCurrentContext::Egl(context.make_current_surfaceless()?);
            Ok(Self { painter: painter(&context)?, _context: context })
        };
        let advice = "OpenGL cannot draw without a window here, as that needs a driver with EGL";
        let mut devices = egl::device::Device::query_devices().context(advice)?;
        let first = open(devices.next().context(advice)?);
        devices.fold(first, |opened, device| opened.or_else(|_| open(device))).context(advice)
    }

    /// The picture's RGBA bytes, top row first, at the size that the canvas was begun with.
    pub fn photograph(&mut self, canvas: &Canvas) -> Result<Vec<u8>> {
        self.painter.paint(canvas)?;
        self.painter.read()
    }

    /// Draws and waits. Gives the CPU's time and the GPU's.
    pub fn time(&mut self, canvas: &Canvas) -> Result<[Duration; 2]> {
        self.painter.time(canvas)
    }

    pub fn describe(&self) -> String {
        self.painter.describe()
    }
}

/// Names the renderer and its version, having compiled every shader on it.
pub fn probe() -> Result<String> {
    Ok(Offscreen::new()?.describe())
}

fn create(
    display: &Display,
    template: ConfigTemplateBuilder,
    window: Option<RawWindowHandle>,
) -> Result<(Config, NotCurrentContext)> {
    let template = template.with_api(Api::OPENGL).with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
    let version = ContextApi::OpenGl(Some(Version::new(3, 3)));
    let attributes = ContextAttributesBuilder::new().with_context_api(version).with_profile(GlProfile::Core);
    // SAFETY: the window, if there is one, outlives the context.
    unsafe {
        // The picture cannot be copied to a window that has several samples to a pixel.
        let config = display.find_configs(template.build())?.min_by_key(Config::num_samples);
        let config = config.context("the driver offers no suitable pixel format")?;
        let context = display.create_context(&config, &attributes.build(window))?;
        Ok((config, context))
    }
}

fn painter(context: &PossiblyCurrentContext) -> Result<Painter> {
    let display = context.display();
    // SAFETY: the context is current, and its owner keeps it so for as long as the painter lives.
    Painter::new(unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) })
}
