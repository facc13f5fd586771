//! Fills outlines with triangles, and draws them with a smooth edge.

use anyhow::{Result, anyhow};
use glam::{Vec2, vec2};
use lyon::math::{Point, point};
use lyon::tessellation::geometry_builder::{BuffersBuilder, Positions, VertexBuffers};
use lyon::tessellation::{FillOptions, FillRule, FillTessellator};

use crate::frame::canvas::{Canvas, Colour};

#[derive(Clone, Debug)]
pub struct Mesh {
    pub points: Vec<Vec2>,
    /// For each point, the step that moves its edges outwards by one unit.
    outwards: Vec<Vec2>,
    /// The filling, and then a fringe out to a second copy of the points.
    indices: Vec<u32>,
    filling: usize,
    /// How thin it is, if it is a stroke.
    pub(super) width: f32,
}

impl Mesh {
    pub fn fill(outlines: &[Vec<Vec2>], rule: FillRule) -> Result<Self> {
        let mut path = lyon::path::Path::builder();
        for outline in outlines.iter().filter(|outline| outline.len() > 2) {
            let points: Vec<_> = outline.iter().map(|at| point(at.x, at.y)).collect();
            path.add_polygon(lyon::path::Polygon { points: &points, closed: true });
        }
        // With narrow indices lyon gives up early on a scribble, whose crossings grow as the square of its length.
        let mut buffers = VertexBuffers::<Point, u16>::new();
        let options = FillOptions::default().with_fill_rule(rule).with_tolerance(0.01);
        FillTessellator::new()
            .tessellate_path(&path.build(), &options, &mut BuffersBuilder::new(&mut buffers, Positions))
            .map_err(|error| anyhow!("a shape cannot be filled ({error}): the limit is 65535 corners and crossings; simplify it"))?;
        let points = buffers.vertices.iter().map(|at| vec2(at.x, at.y)).collect();
        let (indices, filling) =
            (buffers.indices.iter().map(|&index| index.into()).collect(), buffers.indices.len());
        Ok(Self { points, outwards: Vec::new(), indices, filling, width: f32::MAX }.fringed())
    }

    /// All are wound the same way.
    pub fn triangles(&self) -> &[[u32; 3]] {
        self.indices[..self.filling].as_chunks().0
    }

    /// Its sign is that of the triangles' winding.
    pub fn signed_area(&self) -> f32 {
        let corners = self.triangles().iter().map(|triangle| triangle.map(|at| self.points[at as usize]));
        corners.map(|[a, b, c]| (b - a).perp_dot(c - a) / 2.0).sum()
    }

    fn fringed(mut self) -> Self {
        // An inner edge is in the list twice, once each way.
        let either_way = |&[from, to]: &[u32; 2]| from.min(to) << 16 | from.max(to);
        let mut edges: Vec<_> =
            self.triangles().iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
        edges.sort_unstable_by_key(either_way);
        let (count, winding) = (self.points.len() as u32, self.signed_area().signum());
        self.outwards = vec![Vec2::ZERO; self.points.len()];
        for alike in edges.chunk_by(|one, other| either_way(one) == either_way(other)) {
            let &[[from, to]] = alike else { continue };
            let along = (self.points[to as usize] - self.points[from as usize]).normalize_or_zero();
            for end in [from, to] {
                self.outwards[end as usize] -= along.perp() * winding / 2.0;
            }
            self.indices.extend([from, to, count + to, from, count + to, count + from]);
        }
        self.outwards.iter_mut().for_each(|mitre| *mitre /= mitre.length_squared().max(0.3));
        self
    }

    /// The edge fades over one pixel. A line that is thinner than a pixel is made fainter instead.
    pub fn draw(&self, canvas: &mut Canvas, colour: Colour) {
        let pixel = 1.0 / canvas.fit().scale();
        let width = self.width.min(pixel);
        let moved = |by: f32, colour: Colour| {
            self.points.iter().zip(&self.outwards).map(move |(&at, &outwards)| (at + outwards * by, colour))
        };
        let solid = moved(-width / 2.0, colour.alpha(2.0 * width / (width + pixel)));
        canvas.mesh(solid.chain(moved(pixel / 2.0, colour.alpha(0.0))), &self.indices);
    }
}
