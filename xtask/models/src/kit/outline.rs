//! Shapes made from a closed outline in the XY plane, which may be concave and run either way round.

use glam::{Vec2, Vec3};

use super::curve::points2;
use super::{Mesh, loft, rectangle};

/// The outline filled, facing -Z.
pub fn plate(outline: &[impl Into<Vec2> + Copy]) -> Mesh {
    let outline = anticlockwise(outline);
    cap(&outline, &lifted(&outline, 0.0)).inside_out()
}

/// A slab `depth` thick, centred on Z = 0.
pub fn extrude(outline: &[impl Into<Vec2> + Copy], depth: f32) -> Mesh {
    let outline = anticlockwise(outline);
    capped(&outline, &[lifted(&outline, -depth / 2.0), lifted(&outline, depth / 2.0)])
}

/// As [`extrude`], with the edges of both faces cut back by `chamfer`.
pub fn bevel(outline: &[impl Into<Vec2> + Copy], depth: f32, chamfer: f32) -> Mesh {
    let outline = anticlockwise(outline);
    let (face, half) = (inset(&outline, chamfer), depth / 2.0);
    let rings = [(&face, -half), (&outline, chamfer - half), (&outline, half - chamfer), (&face, half)];
    capped(&face, &rings.map(|(ring, z)| lifted(ring, z))).crease(0.6)
}

/// A box, centred on the origin.
pub fn block(size: impl Into<Vec3>) -> Mesh {
    let size = size.into();
    extrude(&rectangle(size.x, size.y), size.z)
}

/// A box with all twelve edges cut back by `chamfer`.
pub fn bevelled_block(size: impl Into<Vec3>, chamfer: f32) -> Mesh {
    let size = size.into();
    let (wide, tall) = (rectangle(size.x, size.y - 2.0 * chamfer), rectangle(size.x - 2.0 * chamfer, size.y));
    let octagon = [tall[0], wide[0], wide[1], tall[1], tall[2], wide[2], wide[3], tall[3]];
    bevel(&octagon, size.z, chamfer).flat()
}

/// Lofts `rings`, which are copies of `outline` moved about, and closes both ends.
pub(super) fn capped(outline: &[Vec2], rings: &[Vec<Vec3>]) -> Mesh {
    loft(rings) + cap(outline, &rings[0]).inside_out() + cap(outline, &rings[rings.len() - 1])
}

pub(super) fn anticlockwise(outline: &[impl Into<Vec2> + Copy]) -> Vec<Vec2> {
    let mut outline = points2(outline);
    outline.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-6));
    if outline[0].abs_diff_eq(outline[outline.len() - 1], 1e-6) {
        outline.pop();
    }
    let area: f32 = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum();
    if area < 0.0 {
        outline.reverse();
    }
    outline
}

fn lifted(outline: &[Vec2], z: f32) -> Vec<Vec3> {
    outline.iter().map(|point| point.extend(z)).collect()
}

fn inset(outline: &[Vec2], distance: f32) -> Vec<Vec2> {
    let count = outline.len();
    let inward = |edge: usize| (outline[(edge + 1) % count] - outline[edge % count]).normalize().perp();
    let moved = |index: usize| {
        let (before, after) = (inward(index + count - 1), inward(index));
        outline[index] + (before + after) * distance / (1.0 + before.dot(after)).max(0.25)
    };
    (0..count).map(moved).collect()
}

/// Fills `ring` by clipping the ears of the flat `outline` that it follows, shortest cut first.
fn cap(outline: &[Vec2], ring: &[Vec3]) -> Mesh {
    let mut left: Vec<usize> = (0..outline.len()).collect();
    let mut triangles = Vec::new();
    while left.len() > 2 {
        let corners = |tip: usize| [left.len() - 1, 0, 1].map(|step| left[(tip + step) % left.len()]);
        let cut_length = |tip: usize| {
            let [a, b, c] = corners(tip).map(|corner| outline[corner]);
            let sides = [(a, b), (b, c), (c, a)];
            let covered = left.iter().map(|&other| outline[other]).any(|point| {
                ![a, b, c].contains(&point)
                    && sides.iter().all(|&(from, to)| (to - from).perp_dot(point - from) >= 0.0)
            });
            if covered || (b - a).perp_dot(c - b) <= 0.0 { f32::MAX } else { a.distance(c) }
        };
        let ears = (0..left.len()).map(|tip| (cut_length(tip), tip));
        let (_, tip) = ears.min_by(|a, b| a.0.total_cmp(&b.0)).expect("three corners are left");
        triangles.push(corners(tip).map(|corner| ring[corner]));
        left.remove(tip);
    }
    Mesh::from_triangles(triangles)
}
