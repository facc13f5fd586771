//! Finds each tile that a map uses in its tileset's image.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use glam::{U64Vec2, ivec2, uvec2};
use tiled::Tileset;

use super::{Properties, Tile};
use crate::assets::{Source, image};
use crate::frame::canvas::{Image, Rect};

/// Decoded images, by path and by the colour that stands for clear.
pub type Images = HashMap<(PathBuf, Option<[u8; 4]>), Image>;

/// Over all of a reader's images.
const MOST_PIXELS: u32 = 1 << 26;
const MOST_IMAGES: usize = 4096;
const MOST_TILES: usize = 1 << 18;

pub struct Tiles<'a> {
    source: &'a Source,
    images: &'a mut Images,
    places: HashMap<(*const Tileset, u32), usize>,
    pub found: Vec<Tile>,
}

impl<'a> Tiles<'a> {
    pub fn new(source: &'a Source, images: &'a mut Images) -> Self {
        Self { source, images, places: HashMap::new(), found: Vec::new() }
    }

    /// The tile's index in `found`.
    pub fn find(&mut self, tileset: &Tileset, id: u32) -> Result<usize> {
        let place = self.still(tileset, id)?;
        if self.found[place].frames.is_empty()
            && let Some(frames) = tileset.get_tile(id).and_then(|tile| tile.animation.clone())
        {
            let frame =
                |frame: tiled::Frame| Ok((self.still(tileset, frame.tile_id)?, frame.duration as f32 / 1e3));
            self.found[place].frames = frames.into_iter().map(frame).collect::<Result<_>>()?;
        }
        Ok(place)
    }

    fn still(&mut self, tileset: &Tileset, id: u32) -> Result<usize> {
        if let Some(&place) = self.places.get(&(tileset, id)) {
            return Ok(place);
        }
        ensure!(self.found.len() < MOST_TILES, "it is over the limit of {MOST_TILES} different tiles");
        let data = tileset.get_tile(id);
        let (image, part) = self.cut(tileset, id).with_context(|| format!("tileset `{}`", tileset.name))?;
        self.found.push(Tile {
            image,
            part,
            offset: ivec2(tileset.offset_x, tileset.offset_y).as_vec2(),
            class: data.as_ref().map_or_else(String::new, |data| data.user_type.trim().to_lowercase()),
            properties: data.map_or_else(Properties::default, |data| (&data.properties).into()),
            frames: Vec::new(),
        });
        self.places.insert((tileset, id), self.found.len() - 1);
        Ok(self.found.len() - 1)
    }

    fn cut(&mut self, tileset: &Tileset, id: u32) -> Result<(Image, Rect)> {
        let missing = || format!("it has no tile {id}");
        let Some(sheet) = &tileset.image else {
            let tile = tileset.get_tile(id).with_context(missing)?;
            let image = self.image(tile.image.as_ref().with_context(missing)?)?;
            let part = tile.image_rect.unwrap_or_default();
            let size = ivec2(part.width, part.height).as_vec2();
            let size = if size.min_element() > 0.0 { size } else { image.size().as_vec2() };
            return Ok((image, Rect::at(ivec2(part.x, part.y).as_vec2(), size)));
        };
        let image = self.image(sheet)?;
        let size = uvec2(tileset.tile_width, tileset.tile_height).as_u64vec2();
        let [margin, spacing] = [tileset.margin, tileset.spacing].map(|gap| U64Vec2::splat(gap.into()));
        // No spacing follows the last column or row.
        let count = (image.size().as_u64vec2() + spacing).saturating_sub(margin) / (size + spacing);
        let id = u64::from(id);
        ensure!(id < count.element_product(), missing());
        let corner = margin + U64Vec2::new(id % count.x, id / count.x) * (size + spacing);
        Ok((image, Rect::at(corner.as_vec2(), size.as_vec2())))
    }

    pub fn image(&mut self, named: &tiled::Image) -> Result<Image> {
        let clear = named.transparent_colour.map(|key| [key.red, key.green, key.blue, 255]);
        let key = (named.source.clone(), clear);
        if !self.images.contains_key(&key) {
            ensure!(self.images.len() < MOST_IMAGES, "it is over the limit of {MOST_IMAGES} images");
            let mut image = self.source.resolved(key.0.clone())?.parse(|file| image::decode(&file.bytes))?;
            let held: u32 =
                self.images.values().chain([&image]).map(|image| image.size().element_product()).sum();
            ensure!(held <= MOST_PIXELS, "its images are over the limit of {MOST_PIXELS} pixels");
            if let Some(clear) = clear {
                let pixels = image.pixels().iter().map(|&pixel| if pixel == clear { [0; 4] } else { pixel });
                image = Image::new(image.size(), pixels.collect::<Vec<_>>());
            }
            self.images.insert(key.clone(), image);
        }
        Ok(self.images[&key].clone())
    }
}
