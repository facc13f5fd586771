//! The top of the sky: the pillars and vault of the firmament, and the rose of the host round its gate.

use super::masonry::{archway, voussoirs};
use super::{in_sectors, in_the_sky};
use crate::heaven::anatomy::*;
use crate::kit::*;

const PILLARS: usize = 14;
const RADIUS: f32 = 2400.0;

pub fn build() -> Model {
    in_sectors(&vault(), 7)
}

/// An arcade round the whole horizon, with a wider opening ahead, where the rose hangs.
fn vault() -> Mesh {
    let shaft = [(75.0, -900.0), (60.0, 330.0), (95.0, 370.0), (110.0, 420.0), (0.0, 420.0)];
    let flutes = |at: Vec3, _| if (at.x.atan2(at.z) / TAU * 16.0).rem_euclid(2.0) < 1.0 { 1.0 } else { 0.45 };
    let pillar = lathe(&shaft, 16).paint_faces(flutes).unlit();
    let half_span = RADIUS * (PI / PILLARS as f32).sin();
    let arch = voussoirs(half_span - 45.0, 70.0, 80.0).unlit().at([0.0, 420.0, 0.0]);
    let mut vault = in_the_sky(rose().scaled(1650.0), 0.0, 0.56, 2900.0);
    for index in 1..PILLARS - 1 {
        let bearing = |place: f32| place * TAU / PILLARS as f32;
        vault += in_the_sky(pillar.clone(), bearing(index as f32 + 0.5), 0.0, RADIUS);
        if index > 1 {
            vault += in_the_sky(arch.clone(), bearing(index as f32), 0.0, RADIUS * bearing(0.5).cos());
        }
    }
    vault
}

/// Ring within ring of wings, brightening to a door of plain light.
fn rose() -> Mesh {
    let figure = [
        (0.0, 0.62),
        (0.13, 0.5),
        (0.1, 0.3),
        (0.3, 0.7),
        (0.75, 1.15),
        (0.72, 0.6),
        (0.5, 0.15),
        (0.16, 0.0),
        (0.3, -0.8),
        (0.0, -1.2),
    ];
    let angel = plate(&figure).mirror();
    let mut rose = annulus(0.0, 0.16, 48) + plate(&archway(0.07, 0.14, 8)).tone(0.0).at([0.0, -0.07, -0.002]);
    for ring in 0..7 {
        let [inner, outer] = [ring, ring + 1].map(|edge| 0.16 * 1.26_f32.powi(edge));
        let glow = |at: Vec3| ease(0.8, 0.14, at.length()).powi(2);
        rose += annulus(inner, outer, 48)
            .paint(|at| glow(at) * if at.length() < inner * 1.1 { 0.6 } else { 1.0 });
        let flier =
            angel.clone().tone(if ring > 2 { 1.5 - 0.16 * ring as f32 } else { 0.1 }).scaled(inner * 0.1);
        rose += dial(30, |_| flier.clone().at([0.0, inner * 1.13, -2e-5])).roll(ring as f32 * 0.087);
    }
    rose.unlit().two_sided()
}
