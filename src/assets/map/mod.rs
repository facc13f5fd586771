//! Tiled maps as plain data. Lengths are the map's own pixels, with +Y down.

mod cells;
mod images;
mod prepare;
mod properties;
mod read;
mod tiles;

use glam::{Affine2, IVec2, Mat2, UVec2, Vec2, vec2};

pub use properties::Properties;
pub use read::Reader;

use crate::frame::canvas::{Colour, Image, Rect};

#[derive(Debug)]
pub struct Map {
    /// In cells, as the file states it. An infinite map's real extent is [`Self::cells`].
    pub size: UVec2,
    pub cell: Vec2,
    pub projection: Projection,
    /// Layers of any parallax line up when the view is centred here.
    pub parallax_origin: Vec2,
    /// Only those that the map uses.
    pub tiles: Vec<Tile>,
    /// How far any of them reaches beyond its cell.
    pub overhang: f32,
    /// From the bottom up. A group is folded into its layers.
    pub layers: Vec<Layer>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    Orthogonal,
    Isometric,
    /// Staggered, hexagonal or oblique: counted, but not drawn.
    Other,
}

#[derive(Debug)]
pub struct Tile {
    pub image: Image,
    pub part: Rect,
    pub offset: Vec2,
    /// In lower case.
    pub class: String,
    pub properties: Properties,
    /// Each frame's index in [`Map::tiles`], and its seconds.
    pub frames: Vec<(usize, f32)>,
}

/// A tile, and how it is flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub tile: u32,
    pub flip_x: bool,
    pub flip_y: bool,
    /// Swaps the axes, before the other flips.
    pub flip_diagonal: bool,
}

#[derive(Debug)]
pub struct Layer {
    pub name: String,
    pub visible: bool,
    pub offset: Vec2,
    /// Holds the opacity too.
    pub tint: Colour,
    pub parallax: Vec2,
    pub properties: Properties,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Tiles(Grid),
    /// In the order that they are drawn.
    Objects(Vec<Object>),
    Image(Option<Image>),
}

#[derive(Debug, Default)]
pub struct Grid {
    /// Negative where an infinite map has grown up or to the left.
    pub min: IVec2,
    pub size: IVec2,
    cells: Vec<Option<Cell>>,
}

#[derive(Debug)]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// In lower case; its tile's, if it has none of its own.
    pub class: String,
    /// Places the top left corner of its box, whatever Tiled anchors it by, and includes its layer's offset.
    pub map_from_object: Affine2,
    pub size: Vec2,
    pub shape: Shape,
    pub visible: bool,
    /// With those of its template and its tile.
    pub properties: Properties,
}

#[derive(Debug, PartialEq)]
pub enum Shape {
    /// A point is one of no size.
    Rect,
    Ellipse,
    Tile(Cell),
    /// A polygon ends on its first point.
    Line(Vec<Vec2>),
    Text(String),
}

impl Map {
    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.layers.iter().filter_map(|layer| match &layer.content {
            Content::Tiles(grid) => Some(grid),
            _ => None,
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(|layer| match &layer.content {
            Content::Objects(objects) => objects.as_slice(),
            _ => &[],
        })
    }

    pub fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.tile as usize]
    }

    pub fn tile_count(&self) -> usize {
        self.grids().map(|grid| grid.cells.iter().flatten().count()).sum()
    }

    /// The first cell of any tile layer, and the one past the last.
    pub fn cells(&self) -> [IVec2; 2] {
        let grids = self.grids().filter(|grid| !grid.cells.is_empty());
        let spans = grids.map(|grid| [grid.min, grid.min + grid.size]);
        spans.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([IVec2::ZERO, self.size.as_ivec2()])
    }

    pub fn bounds(&self) -> Rect {
        let [min, max] = self.cells().map(|corner| corner.as_vec2());
        Rect { min, max }.transformed(self.map_from_cells())
    }

    /// Takes whole numbers to the first corner of a cell.
    pub fn map_from_cells(&self) -> Affine2 {
        let half = self.cell / 2.0;
        match self.projection {
            Projection::Isometric => {
                Affine2::from_cols(half, vec2(-half.x, half.y), vec2(self.size.y as f32 * half.x, 0.0))
            }
            _ => Affine2::from_scale(self.cell),
        }
    }
}

impl Grid {
    pub fn get(&self, at: IVec2) -> Option<Cell> {
        let at = at - self.min;
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| self.cells[(at.y * self.size.x + at.x) as usize])?
    }
}

impl Cell {
    /// The flips, about the tile's centre.
    pub fn flips(self) -> Mat2 {
        let signs = Vec2::from([self.flip_x, self.flip_y].map(|flipped| if flipped { -1.0 } else { 1.0 }));
        let swap = if self.flip_diagonal { Mat2::from_cols(Vec2::Y, Vec2::X) } else { Mat2::IDENTITY };
        Mat2::from_diagonal(signs) * swap
    }
}

impl Object {
    pub fn centre(&self) -> Vec2 {
        self.map_from_object.transform_point2(self.size / 2.0)
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.outline())
    }

    /// Where its own +X points on the map, once it is flipped and turned.
    pub fn facing(&self) -> Vec2 {
        let flips = if let Shape::Tile(cell) = self.shape { cell.flips() } else { Mat2::IDENTITY };
        self.map_from_object.transform_vector2(flips.x_axis).normalize_or(Vec2::X)
    }

    /// Points on the map. A closed shape ends on its first.
    pub fn outline(&self) -> Vec<Vec2> {
        let points = match &self.shape {
            Shape::Line(points) => points.clone(),
            Shape::Ellipse => {
                let turns =
                    (0..=24).map(|step| Vec2::from_angle((step % 24 * 15) as f32 * 1f32.to_radians()));
                turns.map(|turn| (turn + 1.0) * self.size / 2.0).collect()
            }
            _ => [0, 1, 2, 3, 0].map(|corner| Rect::at(Vec2::ZERO, self.size).corners()[corner]).into(),
        };
        points.into_iter().map(|point| self.map_from_object.transform_point2(point)).collect()
    }
}
