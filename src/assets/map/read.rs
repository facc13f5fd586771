//! Turns what the tiled crate has read into a [`Map`].

use std::cell::Cell as Counter;
use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use glam::{Affine2, Vec2, Vec4, uvec2, vec2};
use tiled::{DrawOrder, LayerType, ObjectAlignment, ObjectShape, Orientation};

use super::images::{Decoded, Wanted};
use super::prepare::{Prepared, TILE_ID, ensure_short, prepare};
use super::properties::colour;
use super::tiles::Tiles;
use super::{Cell, Content, Grid, Layer, Map, Object, Projection, Properties, Shape};
use crate::assets::Source;
use crate::frame::canvas::{Colour, Image};

/// Each object has its own copy of its tile's properties, and each layer of its group's.
const MOST_PROPERTY_BYTES: usize = 64 << 20;

/// Maps read by one reader share their images.
#[derive(Default)]
pub struct Reader {
    images: Decoded,
}

struct Reading<'a> {
    map: Map,
    file: &'a tiled::Map,
    prepared: &'a Prepared,
    tiles: Tiles<'a>,
    /// The place of each image layer that has an image, and of that image.
    pictures: Vec<(usize, usize)>,
    property_bytes: usize,
}

impl Reader {
    pub fn read(&mut self, source: &Source) -> Result<Map> {
        let prepared = prepare(source)?;
        let file = load(source, &prepared)?;
        ensure!(file.tile_width > 0 && file.tile_height > 0, "its tiles have no size");
        let map = Map {
            size: uvec2(file.width, file.height),
            cell: uvec2(file.tile_width, file.tile_height).as_vec2(),
            projection: match file.orientation {
                Orientation::Orthogonal => Projection::Orthogonal,
                Orientation::Isometric => Projection::Isometric,
                _ => Projection::Other,
            },
            parallax_origin: vec2(file.parallax_origin_x, file.parallax_origin_y),
            tiles: Vec::new(),
            overhang: 0.0,
            layers: Vec::new(),
            properties: (&file.properties).into(),
        };
        let tiles = Tiles::new(Wanted::new(source, &mut self.images)?);
        let mut reading =
            Reading { map, file: &file, prepared: &prepared, tiles, pictures: Vec::new(), property_bytes: 0 };
        file.layers().try_for_each(|layer| reading.add(layer, None))?;
        let (tiles, images) = reading.tiles.finish()?;
        for (layer, image) in reading.pictures {
            reading.map.layers[layer].content = Content::Image(Some(images[image].clone()));
        }
        let overhangs = tiles.iter().map(|tile| tile.part.size() + tile.offset.abs() - reading.map.cell);
        let overhang = overhangs.fold(Vec2::ZERO, Vec2::max).max_element();
        Ok(Map { tiles, overhang, ..reading.map })
    }

    /// Those of every map that it has read.
    pub fn into_images(self) -> impl Iterator<Item = Image> {
        self.images.into_values()
    }
}

fn load(source: &Source, prepared: &Prepared) -> Result<tiled::Map> {
    let folder = source.path.with_file_name("");
    let uses: HashMap<_, _> =
        prepared.templates.iter().map(|(name, &uses)| (folder.join(name), uses)).collect();
    let length = Counter::new(source.bytes.len());
    let open = |path: &Path| -> io::Result<_> {
        let read = |file: &Source| {
            length.update(|sum| sum + file.bytes.len() * uses.get(path).unwrap_or(&1));
            ensure_short(length.get())?;
            Ok(prepare(file)?.text)
        };
        let named = || source.resolved(path.to_owned())?.parse(read);
        let text = if path == source.path { Ok(prepared.text.clone()) } else { named() };
        text.map(Cursor::new).map_err(|error| io::Error::other(format!("{error:#}")))
    };
    tiled::Loader::with_reader(open).load_tmx_map(&source.path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => anyhow!("{err}"),
        other => anyhow!("{other}"),
    })
}

impl Reading<'_> {
    fn add(&mut self, layer: tiled::Layer, group: Option<&Layer>) -> Result<()> {
        let own_tint = layer.tint_color.map_or(Colour::WHITE, colour).alpha(layer.opacity).to_array();
        let [r, g, b, a] =
            (Vec4::from(own_tint) * group.map_or(Vec4::ONE, |it| it.tint.to_array().into())).into();
        let mut added = Layer {
            name: layer.name.clone(),
            visible: layer.visible && group.is_none_or(|group| group.visible),
            offset: vec2(layer.offset_x, layer.offset_y) + group.map_or(Vec2::ZERO, |group| group.offset),
            tint: Colour { r, g, b, a },
            parallax: vec2(layer.parallax_x, layer.parallax_y)
                * group.map_or(Vec2::ONE, |group| group.parallax),
            properties: group
                .map(|group| group.properties.clone())
                .unwrap_or_default()
                .with(&layer.properties),
            content: Content::Image(None),
        };
        self.count(&added.properties)?;
        let content = match layer.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add(inner, Some(&added)));
            }
            LayerType::Tiles(_) => self.grid(layer.id()).map(Content::Tiles),
            LayerType::Objects(objects) => self.objects(objects, added.offset).map(Content::Objects),
            LayerType::Image(layer) => {
                layer.image.iter().try_for_each(|image| self.picture(image)).map(|()| Content::Image(None))
            }
        };
        added.content = content.with_context(|| format!("layer `{}`", added.name))?;
        self.map.layers.push(added);
        Ok(())
    }

    /// Wants an image for the layer that is about to be added.
    fn picture(&mut self, image: &tiled::Image) -> Result<()> {
        self.pictures.push((self.map.layers.len(), self.tiles.images.add(image)?.0));
        Ok(())
    }

    fn count(&mut self, properties: &Properties) -> Result<()> {
        self.property_bytes += properties.bytes();
        ensure!(
            self.property_bytes <= MOST_PROPERTY_BYTES,
            "it is over the limit of {} MiB of properties",
            MOST_PROPERTY_BYTES >> 20
        );
        Ok(())
    }

    fn grid(&mut self, layer: u32) -> Result<Grid> {
        let ids = self.prepared.layers.get(layer as usize).context("its cells are missing")?;
        let cells = ids.cells.iter().map(|&id| self.cell(id)).collect::<Result<_>>()?;
        Ok(Grid { min: ids.min, size: ids.size, cells })
    }

    fn cell(&mut self, flagged: u32) -> Result<Option<Cell>> {
        let (id, first_ids) = (flagged & TILE_ID, &self.prepared.first_ids);
        if id == 0 {
            return Ok(None);
        }
        let place = first_ids.partition_point(|&first| first <= id).checked_sub(1);
        let tileset = place.and_then(|place| Some((self.file.tilesets().get(place)?, first_ids[place])));
        let (tileset, first) = tileset.with_context(|| format!("no tileset has tile {id}"))?;
        let tile = self.tiles.find(tileset, id - first)? as u32;
        let [flip_x, flip_y, flip_diagonal] = [31, 30, 29].map(|bit| flagged >> bit & 1 == 1);
        Ok(Some(Cell { tile, flip_x, flip_y, flip_diagonal }))
    }

    fn objects(&mut self, layer: tiled::ObjectLayer, offset: Vec2) -> Result<Vec<Object>> {
        let mut objects: Vec<_> = layer.objects().collect();
        if layer.draw_order == DrawOrder::TopDown {
            objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        let read = |object: &tiled::Object| {
            self.object(object, offset).with_context(|| format!("object {}", object.id()))
        };
        objects.iter().map(read).collect()
    }

    fn object(&mut self, object: &tiled::Object, offset: Vec2) -> Result<Object> {
        let (mut shape, mut size) = shape_of(&object.shape);
        let (mut class, mut properties) = (object.user_type.trim().to_lowercase(), Properties::default());
        // On an isometric map, objects are measured along the grid's axes, in tile heights.
        let map_from_file = match self.map.projection {
            Projection::Isometric => {
                self.map.map_from_cells() * Affine2::from_scale(Vec2::splat(1.0 / self.map.cell.y))
            }
            _ => Affine2::IDENTITY,
        };
        let mut anchor_from_object = Affine2::from_mat2(map_from_file.matrix2);
        if let Some(data) = object.get_tile() {
            let place = self.tiles.find(data.get_tileset(), data.id())?;
            let tile = &self.tiles.found[place];
            let (flip_x, flip_y, flip_diagonal) = (data.flip_h, data.flip_v, data.flip_d);
            shape = Shape::Tile(Cell { tile: place as u32, flip_x, flip_y, flip_diagonal });
            size = if size == Vec2::ZERO { tile.part.size() } else { size };
            class = if class.is_empty() { tile.class.clone() } else { class };
            properties = tile.properties.clone();
            let anchor = anchor(data.get_tileset().object_alignment, self.map.projection);
            anchor_from_object = Affine2::from_translation((tile.offset / tile.part.size() - anchor) * size);
        }
        let place = map_from_file.transform_point2(vec2(object.x, object.y)) + offset;
        let map_from_object =
            Affine2::from_angle_translation(object.rotation.to_radians(), place) * anchor_from_object;
        let (id, name, visible) = (object.id(), object.name.clone(), object.visible);
        let properties = properties.with(&object.properties);
        self.count(&properties)?;
        let read = Object { id, name, class, map_from_object, size, shape, visible, properties };
        if !read.outline().iter().all(|point| point.is_finite() && point.abs().max_element() < 1e7) {
            bail!("its place or size is not a number, or is over the limit of ten million pixels");
        }
        Ok(read)
    }
}

fn shape_of(shape: &ObjectShape) -> (Shape, Vec2) {
    let line = |points: &[(f32, f32)], closed: usize| {
        (
            Shape::Line(points.iter().chain(points.iter().take(closed)).map(|&at| at.into()).collect()),
            Vec2::ZERO,
        )
    };
    match *shape {
        ObjectShape::Rect { width, height } | ObjectShape::Capsule { width, height } => {
            (Shape::Rect, vec2(width, height))
        }
        ObjectShape::Ellipse { width, height } => (Shape::Ellipse, vec2(width, height)),
        ObjectShape::Text { ref text, width, height, .. } => (Shape::Text(text.clone()), vec2(width, height)),
        ObjectShape::Polyline { ref points } => line(points, 0),
        ObjectShape::Polygon { ref points } => line(points, 1),
        ObjectShape::Point(..) => (Shape::Rect, Vec2::ZERO),
    }
}

/// The point of a tile object's box that the file gives the place of.
fn anchor(alignment: ObjectAlignment, projection: Projection) -> Vec2 {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => vec2(0.0, 0.0),
        Top => vec2(0.5, 0.0),
        TopRight => vec2(1.0, 0.0),
        Left => vec2(0.0, 0.5),
        Center => vec2(0.5, 0.5),
        Right => vec2(1.0, 0.5),
        Unspecified if projection == Projection::Isometric => vec2(0.5, 1.0),
        BottomLeft | Unspecified => vec2(0.0, 1.0),
        Bottom => vec2(0.5, 1.0),
        BottomRight => vec2(1.0, 1.0),
    }
}
