//! The files that a shot is written as.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::UVec2;
use serde::Serialize;

#[derive(Serialize)]
pub struct Folder {
    out: PathBuf,
    files: Vec<String>,
}

impl Folder {
    pub fn create(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self { out: path.to_owned(), files: Vec::new() })
    }

    /// Drops the alpha.
    pub fn png(&mut self, name: &str, size: UVec2, rgba: &[u8]) -> Result<()> {
        let rgb: Vec<_> =
            rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(rgb.as_flattened())?;
        self.write(name, &bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.out.join(name);
        self.files.push(name.to_owned());
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }
}
