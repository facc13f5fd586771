//! The game against a real OpenXR runtime: Monado, with its compositor on a software GPU.

#![cfg(target_os = "linux")]

mod faults;
mod game;
mod monado;
mod packaged;
mod picture;
mod play;
mod player;
mod recovery;
mod remote;
mod session;
#[path = "../support/mod.rs"]
pub mod support;
mod tablet;
