//! Compiles the WGSL shaders, and rebuilds the game when a built-in file is added or removed.

mod glsl;

fn main() {
    for folder in ["art", "audio", "levels", "models", "shaders", "tables"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
