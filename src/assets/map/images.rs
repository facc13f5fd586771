//! The images that maps name. A map's are all measured before any is decoded, so that too many are refused at once.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use glam::UVec2;

use crate::assets::files::LARGEST_FILE;
use crate::assets::{Allowance, Source, image};
use crate::frame::canvas::Image;

/// Over all of a reader's images.
const MOST_PIXELS: usize = 1 << 26;
const MOST_IMAGES: usize = 4096;

/// A path, and the colour that stands for clear.
type Key = (PathBuf, Option<[u8; 4]>);
pub type Decoded = HashMap<Key, Image>;

/// What one map needs.
pub struct Wanted<'a> {
    map: &'a Source,
    decoded: &'a mut Decoded,
    /// Each one's place in `files`, and its size.
    places: HashMap<Key, (usize, UVec2)>,
    /// With no file if it has been decoded for an earlier map.
    files: Vec<(Key, Option<Source>)>,
    images: Allowance,
    pixels: Allowance,
    bytes: Allowance,
}

impl<'a> Wanted<'a> {
    pub fn new(map: &'a Source, decoded: &'a mut Decoded) -> Result<Self> {
        let (images, pixels) = (Allowance::new(MOST_IMAGES, "images"), Allowance::new(MOST_PIXELS, "pixels"));
        images.spend(decoded.len())?;
        pixels.spend(decoded.values().map(|image| image.pixels().len()).sum())?;
        let bytes = Allowance::new(LARGEST_FILE as usize, "bytes in its images");
        Ok(Self { map, decoded, places: HashMap::new(), files: Vec::new(), images, pixels, bytes })
    }

    /// Gives its place among those that [`Self::decode`] will return, and its size.
    pub fn add(&mut self, named: &tiled::Image) -> Result<(usize, UVec2)> {
        let clear = named.transparent_colour.map(|key| [key.red, key.green, key.blue, 255]);
        let key = (named.source.clone(), clear);
        if let Some(&found) = self.places.get(&key) {
            return Ok(found);
        }
        let (size, file) = match self.decoded.get(&key) {
            Some(image) => (image.size(), None),
            None => {
                let file = self.map.resolved(key.0.clone())?;
                (self.measure(&file)?, Some(file))
            }
        };
        self.places.insert(key.clone(), (self.files.len(), size));
        self.files.push((key, file));
        Ok((self.files.len() - 1, size))
    }

    fn measure(&self, file: &Source) -> Result<UVec2> {
        let size = file.parse(|file| image::size(&file.bytes))?;
        self.images.spend(1)?;
        self.pixels.spend(size.element_product() as usize)?;
        self.bytes.spend(file.bytes.len())?;
        Ok(size)
    }

    /// Unless all are sound none is kept, so a refused map's do not count against the one that takes its place.
    pub fn decode(self) -> Result<Vec<Image>> {
        let decode = |(key, file): (Key, Option<Source>)| {
            let image = match file {
                Some(file) => cleared(file.parse(|file| image::decode(&file.bytes))?, key.1),
                None => self.decoded[&key].clone(),
            };
            Ok((key, image))
        };
        let images: Vec<_> = self.files.into_iter().map(decode).collect::<Result<_>>()?;
        self.decoded.extend(images.iter().cloned());
        Ok(images.into_iter().map(|(_, image)| image).collect())
    }
}

fn cleared(image: Image, colour: Option<[u8; 4]>) -> Image {
    let Some(colour) = colour else { return image };
    let pixels = image.pixels().iter().map(|&pixel| if pixel == colour { [0; 4] } else { pixel });
    Image::new(image.size(), pixels.collect::<Vec<_>>())
}
