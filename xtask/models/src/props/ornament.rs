//! Babylon's motifs: rosette, star, wedge script, wing, lion and bull. Flat ones face +Z.

use super::parts::*;
use super::stuff::*;
use crate::kit::*;

pub fn rosette(radius: f32) -> Mesh {
    let petal = decal(&[(0.0, 0.25), (0.27, 0.78), (0.0, 1.0), (-0.27, 0.78)]);
    let petals: Mesh = (0..8).map(|index| petal.clone().roll(TAU * index as f32 / 8.0)).sum();
    (petals + decal(&circle(0.17, 6))).of(IVORY).scaled(radius)
}

pub fn star_outline(points: usize, inner: f32, outer: f32) -> Vec<Vec2> {
    let corners = circle(1.0, points * 2).into_iter().enumerate();
    corners.map(|(index, corner)| corner * [outer, inner][index % 2]).collect()
}

/// The star of Ishtar, each of its eight rays half light and half dark.
pub fn star(radius: f32) -> Mesh {
    let half = polygon(&[(0.0, 0.0, 0.0), (0.17, 0.41, 0.0), (0.0, 1.0, 0.0)]);
    let ray = half.clone().of(IVORY) + half.flipped().of(CLAY).shaded(0.7);
    (0..8).map(|index| ray.clone().roll(TAU * index as f32 / 8.0)).sum::<Mesh>().scaled(radius)
}

/// Lines of wedges that fill a rectangle, centred on the origin.
pub fn script(size: Vec2, columns: usize, rows: usize) -> Mesh {
    let cell = size / vec2(columns as f32, rows as f32);
    let wedge = decal(&[(-0.45, 0.24), (-0.45, -0.24), (-0.15, -0.06), (0.5, 0.0), (-0.15, 0.06)]);
    let sign = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        let pair = wedge.clone().at([0.0, -0.22, 0.0]).array(2, [0.0, 0.44, 0.0]);
        let marks = match chance(column, row) {
            luck if luck < -0.3 => pair,
            luck if luck < 0.2 => pair.roll(-FRAC_PI_2),
            _ => wedge.clone() + wedge.clone().roll(-FRAC_PI_2).at([0.15, 0.0, 0.0]),
        };
        let middle = (vec2(column as f32, row as f32) + 0.5) * cell - size / 2.0;
        marks.scaled(cell.min_element() * 0.88).at(middle.extend(0.0))
    };
    (0..columns * rows).map(sign).sum::<Mesh>().of(BITUMEN)
}

/// A fan of feathers that spreads from the origin along +X and up.
pub fn wing(length: f32) -> Mesh {
    let feather = extrude(&[(0.0, -0.05), (0.75, -0.11), (1.0, 0.04), (0.7, 0.09), (0.0, 0.05)], 0.04);
    let place = |index: usize| {
        let share = index as f32 / 4.0;
        let feather = feather.clone().of(GOLD).shaded([1.0, 0.6][index % 2]);
        feather.scaled(1.0 - 0.45 * share).roll(0.85 - share).at([0.0, 0.0, share * 0.06])
    };
    (0..5).map(place).sum::<Mesh>().scaled(length)
}

/// A zigzag one unit long, up from the origin.
pub fn lightning(depth: f32) -> Mesh {
    let outline = [(-0.1, 0.0), (0.2, 0.56), (0.04, 0.54), (0.2, 1.0), (-0.2, 0.4), (-0.02, 0.43)];
    extrude(&outline, depth)
}

/// The striding lion of the Processional Way in relief, one unit long, walking towards +X on Y = 0.
#[rustfmt::skip]
pub fn lion() -> Mesh {
    let relief = |outline: &[(f32, f32)], height: f32| extrude(outline, height * 2.0).of(IVORY);
    let body = relief(&[
        (0.15, 0.35), (0.18, 0.40), (0.25, 0.42), (0.38, 0.405), (0.52, 0.41), (0.66, 0.45), (0.74, 0.36),
        (0.72, 0.24), (0.62, 0.20), (0.48, 0.225), (0.36, 0.27), (0.22, 0.26),
    ], 0.03);
    let near_legs = relief(&[
        (0.15, 0.36), (0.24, 0.40), (0.31, 0.33), (0.25, 0.22), (0.13, 0.14), (0.105, 0.05), (0.15, 0.035),
        (0.16, 0.0), (0.05, 0.0), (0.055, 0.17), (0.13, 0.24),
    ], 0.036) + relief(&[
        (0.64, 0.34), (0.74, 0.32), (0.78, 0.18), (0.85, 0.055), (0.91, 0.04), (0.925, 0.0), (0.81, 0.0),
        (0.71, 0.14), (0.64, 0.22),
    ], 0.036);
    let far_legs = relief(&[
        (0.22, 0.32), (0.36, 0.30), (0.37, 0.21), (0.31, 0.13), (0.35, 0.05), (0.40, 0.035), (0.415, 0.0),
        (0.31, 0.0), (0.24, 0.13), (0.26, 0.2),
    ], 0.022) + relief(&[
        (0.57, 0.28), (0.69, 0.26), (0.625, 0.14), (0.585, 0.05), (0.63, 0.035), (0.64, 0.0), (0.52, 0.0),
        (0.545, 0.15),
    ], 0.022);
    let head = relief(&[
        (0.77, 0.48), (0.785, 0.535), (0.82, 0.505), (0.88, 0.49), (0.90, 0.465), (0.96, 0.445), (0.97, 0.405),
        (0.945, 0.385), (0.87, 0.39), (0.865, 0.36), (0.94, 0.34), (0.92, 0.305), (0.84, 0.315), (0.785, 0.37),
    ], 0.05);
    let mane = extrude(&star_outline(10, 0.125, 0.16), 0.086).of(CLAY).at([0.73, 0.385, 0.0]);
    let eye = decal(&[(0.845, 0.46), (0.885, 0.44), (0.85, 0.435)]).of(BITUMEN).at([0.0, 0.0, 0.053]);
    let curl = [(0.17, 0.38, 0.02), (0.07, 0.35, 0.02), (0.0, 0.42, 0.02), (0.03, 0.51, 0.02), (0.12, 0.53, 0.02)];
    let tail = tube(&spline(&curl, 9), 4, |share| through(&[0.016, 0.012, 0.011, 0.012, 0.014, 0.026], share));
    (body + near_legs + far_legs.shaded(0.75) + head + mane + eye + tail.of(IVORY))
        .keep(|_, normal| normal.z > -0.7)
}

/// A bearded bull's head that looks along -Z, about one unit from brow to muzzle.
pub fn bull_head() -> Mesh {
    let skull =
        turning(&[(0.0, -0.3), (0.36, -0.1), (0.35, 0.25), (0.23, 0.62), (0.23, 0.85), (0.0, 0.95)], 8);
    let one_horn = horn(&[(0.22, 0.25, 0.0), (0.6, 0.38, 0.0), (0.72, 0.72, -0.1), (0.55, 1.05, -0.2)], 0.11);
    let ear = sphere(0.1, 5).stretched([2.2, 1.0, 0.6]).at([0.5, 0.05, 0.05]);
    let eye = sphere(0.075, 5).of(BITUMEN).at([0.26, 0.04, -0.37]);
    let nostril = sphere(0.05, 4).of(BITUMEN).at([0.1, -0.43, -0.8]);
    let beard = horn(&[(0.0, -0.3, -0.3), (0.0, -0.7, -0.3), (0.0, -1.1, -0.35)], 0.1).of(GLAZE);
    skull.along([0.0, -0.6, -1.0]).of(GOLD)
        + (one_horn.of(IVORY) + ear.of(BRONZE) + eye + nostril).mirror()
        + beard.at([-0.15, 0.0, 0.0]).array(3, [0.15, 0.0, 0.0])
}
