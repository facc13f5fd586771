//! A Vulkan layer and an OpenXR layer that make things go wrong on request. `support/mishaps.rs` builds them into a
//! library with rustc alone, so they declare the little that they need of each API.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, clippy::missing_transmute_annotations)]

mod openxr;
mod vulkan;

use std::ffi::c_char;

type Function = *const ();
/// Both APIs find each function by a handle and a name.
type Finder = unsafe extern "system" fn(usize, *const c_char) -> Function;

const SUCCESS: i32 = 0;

/// A test asks for a mishap by writing a file, and ends it by removing the file.
fn asked(mishap: &str) -> Option<String> {
    std::fs::read_to_string(std::path::Path::new(&std::env::var_os("MISHAPS")?).join(mishap)).ok()
}
