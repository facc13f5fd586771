//! What is on a page, whoever drew it: a role, and the room that it takes up.

use glam::{Vec2, Vec3Swizzles};
use rapier3d::prelude::SharedShape;

use crate::assets::drawing::Mesh;
use crate::frame::canvas::Rect;

/// Canvas units to a metre of rapier's.
pub const METRE: f32 = 100.0;
/// Flat shapes are this many metres thick on either side, so that overlaps are pushed apart within the page.
const HALF_DEPTH: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Sun,
    Home,
    Ground,
    Bouncy,
    Loose,
    Balloon,
    Pin,
    /// A pin that turns what it holds: 1 is clockwise.
    Motor(f32),
    Rope,
    Scissors,
    Water,
    Wax,
    /// Blows this way.
    Wind(Vec2),
    Firefly,
    Solution,
    Scenery,
}

impl Role {
    /// The first word decides, so `Loose plank 2` is loose.
    pub fn of(label: &str) -> Option<Self> {
        let mut words = label.split(|letter: char| !letter.is_alphabetic());
        Some(match (words.next()?, words.next()) {
            ("sun", _) => Self::Sun,
            ("home", _) => Self::Home,
            ("ground", _) => Self::Ground,
            ("bouncy", _) => Self::Bouncy,
            ("loose", _) => Self::Loose,
            ("balloon" | "balloons", _) => Self::Balloon,
            ("pin" | "pins", _) => Self::Pin,
            ("motor" | "motors", way) => Self::Motor(if way == Some("left") { -1.0 } else { 1.0 }),
            ("rope" | "ropes", _) => Self::Rope,
            ("scissors", _) => Self::Scissors,
            ("water", _) => Self::Water,
            ("wax", _) => Self::Wax,
            ("wind", Some("left")) => Self::Wind(Vec2::NEG_X),
            ("wind", Some("right")) => Self::Wind(Vec2::X),
            ("wind", _) => Self::Wind(Vec2::NEG_Y),
            ("firefly" | "fireflies", _) => Self::Firefly,
            ("solution", _) => Self::Solution,
            ("scenery", _) => Self::Scenery,
            _ => return None,
        })
    }

    pub fn moves(self) -> bool {
        matches!(self, Self::Sun | Self::Loose | Self::Balloon)
    }

    pub fn collides(self) -> bool {
        self.moves() || matches!(self, Self::Ground | Self::Bouncy)
    }

    /// These are balls, however they were drawn, so that they roll and slide smoothly.
    pub fn is_round(self) -> bool {
        matches!(self, Self::Sun | Self::Balloon)
    }

    pub fn is_pin(self) -> bool {
        matches!(self, Self::Pin | Self::Motor(_))
    }
}

/// As it lies before anything has moved.
#[derive(Clone)]
pub struct Thing {
    pub role: Role,
    pub bounds: Rect,
    /// Convex shapes in metres, each with its area.
    pub pieces: Vec<(SharedShape, f32)>,
    /// The course of a rope.
    pub line: Vec<Vec2>,
}

pub fn length(line: &[Vec2]) -> f32 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

impl Thing {
    pub fn new(role: Role, line: Vec<Vec2>) -> Self {
        Self { role, bounds: Rect::around(line.iter().copied()), pieces: Vec::new(), line }
    }

    pub fn centre(&self) -> Vec2 {
        self.bounds.centre()
    }

    pub fn radius(&self) -> f32 {
        self.bounds.size().element_sum() / 4.0
    }

    pub fn add_line(&mut self, line: &[Vec2], width: f32) {
        self.pieces.extend(line.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|end| (end / METRE).extend(0.0));
            (SharedShape::capsule(from, to, width / METRE / 2.0), from.distance(to) * width / METRE)
        }));
    }

    pub fn add_filling(&mut self, mesh: &Mesh) {
        self.pieces.extend(convex_parts(mesh).iter().filter_map(|part| {
            let corners: Vec<_> = part.iter().map(|&index| mesh.points[index as usize] / METRE).collect();
            let area = area(&corners);
            let prism = corners.iter().flat_map(|corner| [-HALF_DEPTH, HALF_DEPTH].map(|z| corner.extend(z)));
            // A sliver under a square unit has no hull worth the name.
            let is_sliver = area < 1.0 / (METRE * METRE);
            Some((if is_sliver { None } else { SharedShape::convex_hull(&prism.collect::<Vec<_>>()) }?, area))
        }));
    }

    /// Whether it comes within `margin` of a point.
    pub fn covers(&self, point: Vec2, margin: f32) -> bool {
        let (at, reach) = ((point / METRE).extend(0.0), margin / METRE);
        self.bounds.grown(margin).contains(point)
            && (self.role.is_round() && point.distance(self.centre()) < self.radius() + margin
                || self.pieces.iter().any(|(piece, _)| {
                    piece.project_local_point(at, true).point.xy().distance(at.xy()) <= reach + 1e-4
                }))
    }
}

pub fn area(outline: &[Vec2]) -> f32 {
    let fan = outline.windows(2).map(|pair| (pair[0] - outline[0]).perp_dot(pair[1] - outline[0]));
    fan.sum::<f32>().abs() / 2.0
}

/// Joins each triangle to a neighbour, wherever the two together are still convex.
fn convex_parts(mesh: &Mesh) -> Vec<Vec<u32>> {
    let winding = mesh.signed_area().signum();
    let is_convex = |corners: [u32; 3]| {
        let [a, b, c] = corners.map(|index| mesh.points[index as usize]);
        (b - a).normalize_or_zero().perp_dot((c - b).normalize_or_zero()) * winding > -1e-4
    };
    let mut parts: Vec<Vec<u32>> = Vec::new();
    for &[a, b, c] in mesh.triangles() {
        let seam = parts.iter().enumerate().rev().find_map(|(index, part)| {
            (0..part.len()).find_map(|place| {
                let [before, from, to, after] = [0, 1, 2, 3].map(|step| part[(place + step) % part.len()]);
                let [.., apex] =
                    [[a, b, c], [b, c, a], [c, a, b]].into_iter().find(|turn| turn[..2] == [to, from])?;
                let fits = is_convex([before, from, apex]) && is_convex([apex, to, after]);
                fits.then_some((index, (place + 2) % part.len(), apex))
            })
        });
        match seam {
            Some((index, place, apex)) => parts[index].insert(place, apex),
            None => parts.push(vec![a, b, c]),
        }
    }
    parts
}
