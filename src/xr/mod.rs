//! The headset, through OpenXR. It turns a player's body into an `Input`, shows a `Scene` and a `Canvas`, and
//! knows no game.
//!
//! ```no_run
//! # use shinar::{assets::Files, frame::Side, vulkan::Renderer, xr::*};
//! # fn play(files: &Files, picture: Picture<'_>) -> anyhow::Result<()> {
//! let runtime = Runtime::connect()?;
//! let gpu = runtime.open_gpu()?;
//! let mut renderer = Renderer::new(&gpu, files)?;
//! let mut headset = Headset::new(&runtime, &gpu, &PROFILES, picture.look)?;
//! loop {
//!     match headset.wait()? {
//!         Next::Frame(frame) => {
//!             let input = headset.input(&frame, Side::Right)?;
//!             // The game advances by `input`, and draws `picture`.
//!             headset.show(frame, &mut renderer, picture)?;
//!         }
//!         Next::Idle => {}
//!         Next::Quit => return Ok(()),
//!     }
//! }
//! # }
//! ```
//!
//! To learn OpenXR from it, read in this order:
//!
//! 1. Starting: `runtime`, `graphics`, and `error` for when they fail.
//! 2. The loop: `headset`, with `lifecycle`.
//! 3. Showing: `swapchain`, `layers`.
//! 4. Tracking: `room`, `tracking`.
//! 5. Controllers: `profiles`, `actions`, `controllers`, `buttons`.
//! 6. The floating screen: `screen`, `pointer`, `beam`.

mod actions;
mod beam;
mod buttons;
mod controllers;
mod convert;
mod error;
mod graphics;
mod headset;
mod layers;
mod lifecycle;
mod pointer;
mod profiles;
mod room;
mod runtime;
mod screen;
mod swapchain;
mod tracking;

pub use error::{Lost, Unavailable};
pub use headset::{Frame, Headset, Next};
pub use layers::Picture;
pub use profiles::{PROFILES, Profile};
pub use runtime::Runtime;

// The loader is C++, and its build script names no C++ library for MinGW. These are the static ones, so that
// players need no DLL.
#[cfg(all(windows, target_env = "gnu"))]
#[link(name = "libstdc++.a", modifiers = "+verbatim")]
unsafe extern "C" {}
