//! SVG drawings to triangles and outlines, with the names that their maker gave them in Inkscape.

mod bulk;
mod markup;
mod mesh;
mod read;

use std::collections::BTreeSet;

use glam::Vec2;

pub use mesh::Mesh;

use crate::frame::canvas::{Canvas, Colour, Rect};

/// All but `size` is in canvas units, with the page as large as a canvas can show it.
#[derive(Debug, Default)]
pub struct Drawing {
    /// In pixels, at 96 to the inch.
    pub size: Vec2,
    pub page: Rect,
    /// These two are from the document's metadata.
    pub title: String,
    pub description: String,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
    /// Those of all that is not hidden, even of empty layers, in lower case.
    pub labels: Vec<String>,
    /// The kinds of thing in it that cannot be drawn as Inkscape draws them.
    pub left_out: BTreeSet<&'static str>,
}

#[derive(Debug)]
pub struct Shape {
    /// Of its layers, its groups and itself, outermost first.
    pub names: Vec<Name>,
    /// A closed one ends where it began.
    pub outlines: Vec<Vec<Vec2>>,
    pub fill: Option<(Mesh, Colour)>,
    pub stroke: Option<(Mesh, Colour)>,
    pub stroke_width: f32,
    stroke_is_under: bool,
}

#[derive(Clone, Debug)]
pub struct Name {
    /// In lower case.
    pub label: String,
    /// Shapes of one object share this. A layer names each object on it apart, and a group names one whole.
    pub object: usize,
}

impl Shape {
    pub fn draw(&self, canvas: &mut Canvas) {
        let coats =
            if self.stroke_is_under { [&self.stroke, &self.fill] } else { [&self.fill, &self.stroke] };
        coats.into_iter().flatten().for_each(|(mesh, colour)| mesh.draw(canvas, *colour));
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.outlines.iter().flatten().copied())
    }
}
