//! The files that a shot is written as.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::UVec2;
use serde::Serialize;
use serde_json::json;

use crate::frame::{Eye, Pose};
use crate::vulkan::Photo;

#[derive(Serialize)]
pub struct Folder {
    out: PathBuf,
    files: Vec<String>,
}

impl Folder {
    /// It is made when the first file is written.
    pub fn at(path: &Path) -> Self {
        Self { out: path.to_owned(), files: Vec::new() }
    }

    /// Each eye's picture and distances, and where the eyes were.
    pub fn stereo(&mut self, photos: &[Photo], eyes: &[Eye]) -> Result<()> {
        let mut views = serde_json::Map::new();
        for ((side, photo), Eye { stage_from_eye, tangents }) in
            ["left", "right"].into_iter().zip(photos).zip(eyes)
        {
            self.png(&format!("{side}.png"), photo.size, &photo.rgba)?;
            self.write(&format!("{side}.pfm"), &float_map(photo))?;
            let Pose { position, orientation } = stage_from_eye;
            views.insert(
                side.into(),
                json!({ "position": position, "orientation": orientation, "tangents": tangents }),
            );
        }
        self.write("views.json", &serde_json::to_vec_pretty(&views)?)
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
        fs::create_dir_all(&self.out)
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// A Portable FloatMap: the negative scale means little-endian, and the bottom row comes first.
fn float_map(photo: &Photo) -> Vec<u8> {
    let mut bytes = format!("Pf\n{} {}\n-1.0\n", photo.size.x, photo.size.y).into_bytes();
    for distance in photo.distance.rchunks(photo.size.x as usize).flatten() {
        bytes.extend_from_slice(&distance.to_le_bytes());
    }
    bytes
}
