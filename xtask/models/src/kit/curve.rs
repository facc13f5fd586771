//! Curves and easing: the paths and profiles that shapes are made from.

use std::f32::consts::TAU;
use std::ops::{Add, Mul};

use glam::{FloatExt, Vec2, Vec3};

/// `steps + 1` evenly spaced numbers from 0 to 1.
pub fn shares(steps: usize) -> impl Iterator<Item = f32> + Clone {
    (0..=steps).map(move |step| step as f32 / steps as f32)
}

/// The point `share` of the way along a Catmull-Rom curve through `knots`, which may be numbers or vectors.
pub fn through<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(knots: &[T], share: f32) -> T {
    let last = knots.len() - 1;
    let place = share.clamp(0.0, 1.0) * last as f32;
    let span = (place as usize).min(last - 1);
    let t = place - span as f32;
    let (from, to) = (knots[span], knots[span + 1]);
    let before = if span > 0 { knots[span - 1] } else { from * 2.0 + to * -1.0 };
    let after = if span + 1 < last { knots[span + 2] } else { to * 2.0 + from * -1.0 };
    before * (0.5 * t * ((2.0 - t) * t - 1.0))
        + from * (0.5 * (t * t * (3.0 * t - 5.0) + 2.0))
        + to * (0.5 * t * ((4.0 - 3.0 * t) * t + 1.0))
        + after * (0.5 * (t - 1.0) * t * t)
}

/// A smooth path of `steps` segments through `knots`.
pub fn spline(knots: &[impl Into<Vec3> + Copy], steps: usize) -> Vec<Vec3> {
    let knots: Vec<Vec3> = knots.iter().map(|&knot| knot.into()).collect();
    shares(steps).map(|share| through(&knots, share)).collect()
}

/// A smooth profile or outline of `steps` segments through `knots`.
pub fn spline2(knots: &[impl Into<Vec2> + Copy], steps: usize) -> Vec<Vec2> {
    let knots = points2(knots);
    shares(steps).map(|share| through(&knots, share)).collect()
}

/// Part of a circle, both ends included; angles run anticlockwise from +X.
pub fn arc(radius: f32, from: f32, to: f32, steps: usize) -> Vec<Vec2> {
    shares(steps).map(|share| Vec2::from_angle(from.lerp(to, share)) * radius).collect()
}

pub fn circle(radius: f32, sides: usize) -> Vec<Vec2> {
    arc(radius, 0.0, TAU, sides).into_iter().take(sides).collect()
}

pub fn rectangle(width: f32, height: f32) -> Vec<Vec2> {
    [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)].map(|(x, y)| Vec2::new(x * width, y * height)).into()
}

/// Rises smoothly from 0 to 1 as `value` goes from `from` to `to`.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    value.smoothstep(from, to)
}

/// Smooth, repeatable noise from -1 to 1, with features about a unit apart.
pub fn noise(point: Vec3) -> f32 {
    let cell = point.floor();
    let blend = (point - cell).map(|share| ease(0.0, 1.0, share));
    let corner = |index: u32| {
        let side = Vec3::from_array([1, 2, 4].map(|bit| f32::from(index & bit != 0)));
        let seed = (cell + side).as_i64vec3().dot([73_856_093, 19_349_663, 83_492_791].into());
        let weight = (side * blend + (1.0 - side) * (1.0 - blend)).element_product();
        weight * (fastrand::Rng::with_seed(seed as u64).f32() * 2.0 - 1.0)
    };
    (0..8).map(corner).sum()
}

pub(super) fn points2(points: &[impl Into<Vec2> + Copy]) -> Vec<Vec2> {
    points.iter().map(|&point| point.into()).collect()
}
