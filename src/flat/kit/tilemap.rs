//! Draws a map's layers as Tiled does, in the map's own pixels. The cost follows what is on screen.

use glam::{Affine2, IVec2, Vec2, ivec2, vec2};

use crate::assets::map::{Cell, Content, Grid, Layer, Map, Projection, Shape};
use crate::frame::canvas::{Canvas, Colour, Rect, Sprite};

#[derive(Clone, Copy)]
pub struct Tilemap<'a> {
    pub map: &'a Map,
    /// The clock of animated tiles.
    pub seconds: f32,
    pub pixelated: bool,
}

impl<'a> Tilemap<'a> {
    /// Objects that have a class are left for the game to draw; other tile objects are scenery.
    pub fn draw(self, canvas: &mut Canvas) {
        self.map.layers.iter().filter(|layer| layer.visible).for_each(|layer| self.draw_layer(canvas, layer));
    }

    pub fn draw_layer(self, canvas: &mut Canvas, layer: &Layer) {
        let drift = (canvas.visible().centre() - self.map.parallax_origin) * (1.0 - layer.parallax);
        canvas.transformed(Affine2::from_translation(drift), |canvas| match &layer.content {
            Content::Tiles(grid) => {
                canvas.transformed(Affine2::from_translation(layer.offset), |canvas| {
                    self.draw_grid(canvas, grid, layer.tint)
                });
            }
            Content::Image(Some(image)) => {
                let sprite = Sprite { tint: layer.tint, pixelated: self.pixelated, ..image.into() };
                canvas.sprite(sprite, sprite.part.moved(layer.offset));
            }
            Content::Image(None) => {}
            Content::Objects(objects) => {
                for object in objects.iter().filter(|object| object.visible && object.class.is_empty()) {
                    if let Shape::Tile(cell) = object.shape {
                        let rect = Rect::at(Vec2::ZERO, object.size);
                        canvas.transformed(object.map_from_object, |canvas| {
                            self.draw_cell(canvas, cell, rect, layer.tint)
                        });
                    }
                }
            }
        });
    }

    fn draw_grid(self, canvas: &mut Canvas, grid: &Grid, tint: Colour) {
        let (map, map_from_cells) = (self.map, self.map.map_from_cells());
        let seen = canvas.visible().grown(map.overhang).transformed(map_from_cells.inverse());
        let first = seen.min.floor().as_ivec2().saturating_sub(IVec2::ONE).max(grid.min);
        let end = seen.max.ceil().as_ivec2().saturating_add(IVec2::ONE).min(grid.min + grid.size);
        let foot = vec2(if map.projection == Projection::Isometric { -0.5 } else { 0.0 }, 1.0) * map.cell;
        for at in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| ivec2(x, y))) {
            let Some(cell) = grid.get(at) else { continue };
            let tile = map.tile(cell);
            let size = (cell.flips() * tile.part.size()).abs();
            // A tile stands on the bottom left corner of its cell.
            let corner =
                map_from_cells.transform_point2(at.as_vec2()) + foot + tile.offset - size.with_x(0.0);
            self.draw_cell(canvas, cell, Rect::at(corner, size), tint);
        }
    }

    pub fn draw_cell(self, canvas: &mut Canvas, cell: Cell, rect: Rect, tint: Colour) {
        if rect.overlaps(canvas.visible()) {
            let upright = Rect::centred(Vec2::ZERO, (cell.flips() * rect.size()).abs());
            let flipped = Affine2::from_mat2_translation(cell.flips(), rect.centre());
            canvas.transformed(flipped, |canvas| canvas.sprite(self.sprite(cell).tinted(tint), upright));
        }
    }

    /// The frame that a tile now shows, unflipped.
    pub fn sprite(self, cell: Cell) -> Sprite<'a> {
        let tile = self.map.tile(cell);
        let mut left = self.seconds.rem_euclid(tile.frames.iter().map(|(_, seconds)| seconds).sum());
        let frame = tile.frames.iter().find(|(_, seconds)| {
            left -= seconds;
            left < 0.0
        });
        let tile = frame.map_or(tile, |&(index, _)| &self.map.tiles[index]);
        Sprite { image: &tile.image, part: tile.part, tint: Colour::WHITE, pixelated: self.pixelated }
    }
}

/// The edges between solid cells and open ones within `min..max`, joined into runs. Each runs a little long, so
/// that a diagonal beam cannot slip through a corner.
pub fn walls_around(min: [i32; 2], max: [i32; 2], solid: impl Fn([i32; 2]) -> bool) -> Vec<[Vec2; 2]> {
    let solid = |at: [i32; 2]| (0..2).any(|axis| !(min[axis]..max[axis]).contains(&at[axis])) || solid(at);
    let mut walls = Vec::new();
    for (along, across) in [(0, 1), (1, 0)] {
        let cell = |step: i32, line: i32| if along == 0 { [step, line] } else { [line, step] };
        let point = |step, line| Vec2::from(cell(step, line).map(|at| at as f32));
        let overrun = 0.01 * point(1, 0);
        for line in min[across]..=max[across] {
            let mut start = None;
            for step in min[along]..=max[along] {
                if solid(cell(step, line - 1)) != solid(cell(step, line)) {
                    start.get_or_insert(step);
                } else if let Some(start) = start.take() {
                    walls.push([point(start, line) - overrun, point(step, line) + overrun]);
                }
            }
        }
    }
    walls
}
