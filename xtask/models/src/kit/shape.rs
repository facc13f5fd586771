//! Shapes made by carrying a line through space: sheets, lofts, lathes and sweeps.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec2, Vec3};

use super::curve::points2;
use super::outline::{anticlockwise, capped};
use super::{Mesh, arc, circle, shares};

/// A skin over rows of equally many points. It faces whoever sees each row run right and the rows stack up.
pub fn sheet(rows: &[Vec<Vec3>]) -> Mesh {
    Mesh::from_triangles(rows.windows(2).flat_map(|pair| {
        let quads = pair[0].windows(2).zip(pair[1].windows(2));
        quads.flat_map(|(low, high)| [[low[0], low[1], high[1]], [low[0], high[1], high[0]]])
    }))
}

/// A [`sheet`] over `place(u, v)`, with `u` running right and `v` up, each from 0 to 1.
pub fn surface(columns: usize, rows: usize, place: impl Fn(f32, f32) -> Vec3) -> Mesh {
    sheet(&shares(rows).map(|v| shares(columns).map(|u| place(u, v)).collect()).collect::<Vec<_>>())
}

/// A [`sheet`] whose rows are closed rings. The ends stay open.
pub fn loft(rings: &[Vec<Vec3>]) -> Mesh {
    sheet(&rings.iter().map(|ring| [ring, &ring[..1]].concat()).collect::<Vec<_>>())
}

/// A flat convex face, anticlockwise as seen.
pub fn polygon(corners: &[impl Into<Vec3> + Copy]) -> Mesh {
    let fan = corners[1..].windows(2).map(|edge| [corners[0], edge[0], edge[1]].map(Into::into));
    Mesh::from_triangles(fan)
}

/// Spins a profile of (radius, height) about Y. Going up, it faces outwards; a radius of 0 closes an end.
pub fn lathe(profile: &[impl Into<Vec2> + Copy], sides: usize) -> Mesh {
    let ring = |point: Vec2| circle(point.x, sides).iter().map(|at| Vec3::new(at.y, point.y, at.x)).collect();
    loft(&points2(profile).into_iter().map(ring).collect::<Vec<_>>())
}

pub fn sphere(radius: f32, sides: usize) -> Mesh {
    lathe(&arc(radius, -FRAC_PI_2, FRAC_PI_2, sides.div_ceil(2).max(2)), sides).smooth()
}

/// Stands on Y = 0, with both ends closed.
pub fn cylinder(radius: f32, height: f32, sides: usize) -> Mesh {
    lathe(&[(0.0, 0.0), (radius, 0.0), (radius, height), (0.0, height)], sides).crease(1.3)
}

/// A ring round Y, whose own radius is `thickness`.
pub fn torus(radius: f32, thickness: f32, sides: usize, tube_sides: usize) -> Mesh {
    let profile: Vec<_> =
        arc(thickness, 0.0, TAU, tube_sides).iter().map(|at| at + Vec2::X * radius).collect();
    lathe(&profile, sides).smooth()
}

/// Carries a closed `section` along `path` without twisting, scaled by `scale` of the share of the way, and
/// closes both ends. The section's Y starts as near to up as the path allows, or to -Z if it starts upright.
pub fn sweep(
    section: &[impl Into<Vec2> + Copy],
    path: &[impl Into<Vec3> + Copy],
    scale: impl Fn(f32) -> f32,
) -> Mesh {
    let (section, last) = (anticlockwise(section), path.len() - 1);
    let at = |index: usize| -> Vec3 { path[index.min(last)].into() };
    let heading = |index: usize| (at(index + 1) - at(index.saturating_sub(1))).normalize();
    let mut forward = heading(0);
    let mut right = Vec3::Y.cross(forward).try_normalize().unwrap_or(Vec3::X * forward.y.signum());
    let ring = |(index, share): (usize, f32)| {
        right = Quat::from_rotation_arc(forward, heading(index)) * right;
        forward = heading(index);
        let (up, scale) = (forward.cross(right), scale(share));
        section.iter().map(|point| at(index) + (right * point.x + up * point.y) * scale).collect()
    };
    capped(&section, &shares(last).enumerate().map(ring).collect::<Vec<_>>())
}

/// A round [`sweep`].
pub fn tube(path: &[impl Into<Vec3> + Copy], sides: usize, radius: impl Fn(f32) -> f32) -> Mesh {
    sweep(&circle(1.0, sides), path, radius).smooth()
}

pub fn rod(from: impl Into<Vec3>, to: impl Into<Vec3>, radius: f32, sides: usize) -> Mesh {
    tube(&[from.into(), to.into()], sides, |_| radius)
}
