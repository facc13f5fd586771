//! PNG files to images, and the folders of them that the flat games draw from.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use glam::UVec2;

use super::Files;
use crate::frame::Name;
use crate::frame::canvas::{Canvas, Image, Sprite};

/// Reads no pixels, so a file that is too large or cut short is refused at once.
pub fn size(png: &[u8]) -> Result<UVec2> {
    open(png).map(|reader| reader.info().size().into())
}

fn open(png: &[u8]) -> Result<png::Reader<Cursor<&[u8]>>> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let reader = decoder.read_info().context("it is not a PNG image; save it as one")?;
    let (size, limit) = (UVec2::from(reader.info().size()), Image::LONGEST_SIDE);
    ensure!(size.max_element() <= limit, "it is over the image size limit of {limit} pixels a side");
    ensure!(png.array_windows().rev().any(|name| name == b"IEND"), "it is cut short; save it again");
    Ok(reader)
}

pub fn decode(png: &[u8]) -> Result<Image> {
    let mut reader = open(png)?;
    let size = UVec2::from(reader.info().size());
    let channels = reader.output_color_type().0.samples();
    let mut bytes = vec![0; size.element_product() as usize * channels];
    reader.next_frame(&mut bytes).context("the image is damaged")?;
    if channels == 2 {
        bytes = bytes.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    let pixels = bytes.as_chunks_mut::<4>().0;
    for pixel in &mut *pixels {
        let alpha = pixel[3] as u32;
        if alpha < 255 {
            pixel[..3]
                .iter_mut()
                .for_each(|channel| *channel = ((*channel as u32 * alpha + 127) / 255) as u8);
        }
    }
    Ok(Image::new(size, &*pixels))
}

/// Every picture in one folder of `art/`, by its file's name.
#[derive(Clone, Debug)]
pub struct Sprites(Vec<(u64, Image)>);

impl Sprites {
    pub fn load(files: &Files, folder: &str) -> Result<Self> {
        let images = Files::names(&format!("art/{folder}"), "png").into_iter().map(|name| {
            let image =
                files.load(&format!("art/{folder}/{name}"), &["png"], |source| decode(&source.bytes))?;
            Ok((Name::key_of(name), image))
        });
        Ok(Self(images.collect::<Result<_>>()?))
    }

    /// Panics unless the game has such a file: a mod can replace one, but never take it away.
    pub fn get(&self, name: Name) -> Sprite<'_> {
        let found = self.0.iter().find(|(key, _)| *key == name.key());
        Sprite::from(&found.unwrap_or_else(|| panic!("art/ has no picture called {name:?}")).1)
    }

    /// Sends them all to the GPU with the first frame, so that none has to go in the middle of play.
    pub fn upload(&self, canvas: &mut Canvas) {
        for (_, image) in &self.0 {
            canvas.upload(image);
        }
    }
}
