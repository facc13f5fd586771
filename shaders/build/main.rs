//! Compiles the WGSL shaders, and rebuilds the game when a built-in file is added or removed.

mod glsl;
mod spirv;
mod wgsl;

use std::path::PathBuf;

fn main() {
    for folder in ["art", "audio", "levels", "models", "shaders", "tables"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for shader in wgsl::shaders() {
        spirv::write(&shader, &out);
        glsl::write(&shader, &out);
    }
}
