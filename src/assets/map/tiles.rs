//! Finds each tile that a map uses in its tileset's image.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use glam::{U64Vec2, UVec2, ivec2, uvec2};
use tiled::Tileset;

use super::images::Wanted;
use super::{Properties, Tile};
use crate::frame::canvas::{Image, Rect};

const MOST_TILES: usize = 1 << 18;

pub struct Tiles<'a> {
    pub images: Wanted<'a>,
    places: HashMap<(*const Tileset, u32), usize>,
    /// These have a blank image until [`Self::finish`].
    pub found: Vec<Tile>,
    /// For each of `found`, its image's place in `images`.
    sheets: Vec<usize>,
    blank: Image,
}

impl<'a> Tiles<'a> {
    pub fn new(images: Wanted<'a>) -> Self {
        let blank = Image::new(UVec2::ONE, [[0; 4]]);
        Self { images, places: HashMap::new(), found: Vec::new(), sheets: Vec::new(), blank }
    }

    /// Decodes the images, and gives the tiles and all that were wanted.
    pub fn finish(mut self) -> Result<(Vec<Tile>, Vec<Image>)> {
        let images = self.images.decode()?;
        self.found.iter_mut().zip(self.sheets).for_each(|(tile, sheet)| tile.image = images[sheet].clone());
        Ok((self.found, images))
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
        let (sheet, part) = self.cut(tileset, id).with_context(|| format!("tileset `{}`", tileset.name))?;
        self.sheets.push(sheet);
        self.found.push(Tile {
            image: self.blank.clone(),
            part,
            offset: ivec2(tileset.offset_x, tileset.offset_y).as_vec2(),
            class: data.as_ref().map_or_else(String::new, |data| data.user_type.trim().to_lowercase()),
            properties: data.map_or_else(Properties::default, |data| (&data.properties).into()),
            frames: Vec::new(),
        });
        self.places.insert((tileset, id), self.found.len() - 1);
        Ok(self.found.len() - 1)
    }

    fn cut(&mut self, tileset: &Tileset, id: u32) -> Result<(usize, Rect)> {
        let missing = || format!("it has no tile {id}");
        let Some(sheet) = &tileset.image else {
            let tile = tileset.get_tile(id).with_context(missing)?;
            let (image, whole) = self.images.add(tile.image.as_ref().with_context(missing)?)?;
            let part = tile.image_rect.unwrap_or_default();
            let size = ivec2(part.width, part.height).as_vec2();
            let size = if size.min_element() > 0.0 { size } else { whole.as_vec2() };
            return Ok((image, Rect::at(ivec2(part.x, part.y).as_vec2(), size)));
        };
        let (image, whole) = self.images.add(sheet)?;
        let size = uvec2(tileset.tile_width, tileset.tile_height).as_u64vec2();
        let [margin, spacing] = [tileset.margin, tileset.spacing].map(|gap| U64Vec2::splat(gap.into()));
        // No spacing follows the last column or row.
        let count = (whole.as_u64vec2() + spacing).saturating_sub(margin) / (size + spacing);
        let id = u64::from(id);
        ensure!(id < count.element_product(), missing());
        let corner = margin + U64Vec2::new(id % count.x, id / count.x) * (size + spacing);
        Ok((image, Rect::at(corner.as_vec2(), size.as_vec2())))
    }
}
