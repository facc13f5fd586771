//! Clouds. The player never leaves the origin, so far ones are built like a theatre's flats: overlapping
//! lobes that face the platform, each shaded from a bright crest down to a dark foot.

use super::{Rng, between, in_sectors, in_the_sky};
use crate::heaven::anatomy::*;
use crate::kit::*;

/// How far the sea of cloud lies below the origin.
const SEA_DEPTH: f32 = 100.0;

pub fn lobe(radius: f32, [foot, crest]: [f32; 2], sides: usize) -> Mesh {
    annulus(0.0, 1.0, sides)
        .paint(|at| foot.lerp(crest, ease(-0.7, 0.6, at.y + 0.3 * at.x)))
        .unlit()
        .scaled(radius)
}

/// A heap of cumulus on a flat base, two units wide.
fn cumulus(height: f32, random: &mut Rng) -> Mesh {
    let mut heap = Mesh::default();
    for row in 0..4 {
        let up = 1.0 - row as f32 / 3.0;
        for across in shares(4 + row * 3) {
            let x = (across * 2.0 - 1.0) * (1.0 - 0.62 * up);
            let swell = (across * PI).sin().max(0.0);
            let radius = between(random, 0.07, 0.13) + 0.09 * swell * (0.4 + up);
            let y = height * up * (0.45 + 0.55 * swell) + between(random, 0.0, 0.06);
            let z = -0.004 * (row as f32 + random.f32());
            heap += lobe(radius, [0.4 + 0.25 * up, 1.0], 14).at([x + 0.2 * up * height, y, z]);
        }
    }
    heap.deform(|at| at.with_y(at.y.max(-0.02))).keep(|at, _| at.y > -0.019)
}

/// Cumulus all round the horizon, their bases level with the origin. The game lifts and scales the ring.
pub fn banks() -> Model {
    let random = &mut Rng::with_seed(3);
    let bank = |index: usize| {
        let (distance, size) = (between(random, 800.0, 1300.0), between(random, 150.0, 290.0));
        let heap = cumulus(between(random, 0.22, 0.5), random).scaled(size).at([
            0.0,
            between(random, -25.0, 45.0),
            0.0,
        ]);
        in_the_sky(heap, (index as f32 + 0.5) * TAU / 9.0 + between(random, -0.12, 0.12), 0.0, distance)
    };
    in_sectors(&(0..9).map(bank).sum(), 9)
}

/// Rows of lobes that shrink towards a horizon `dip` below level, over a floor of `floor_tone`.
fn billows(dip: f32, size: f32, cover: f32, floor_tone: f32) -> Model {
    let random = &mut Rng::with_seed(5);
    let rim = SEA_DEPTH / dip.tan();
    let mut sea = lathe(&[(rim, -SEA_DEPTH), (0.0, -SEA_DEPTH)], 72).tone(floor_tone).unlit();
    let mut below = dip + 0.004;
    while below < 0.75 {
        let angular = size * (0.2 + 2.6 * (below - dip));
        let count = (TAU * below.cos() / angular / 2.6) as usize;
        for index in 0..count {
            let bearing = (index as f32 + random.f32()) * TAU / count as f32;
            let distance = SEA_DEPTH / below.sin() * between(random, 0.9, 0.94);
            let patch = noise(yaw(bearing) * vec3(0.0, below * 14.0, 4.0));
            if patch < cover {
                let radius = angular * between(random, 0.7, 1.25);
                let dome =
                    plate(&arc(1.0, 0.0, PI, 7)).paint(|at| (floor_tone).lerp(1.0, ease(0.0, 0.7, at.y)));
                let billow = dome.unlit().stretched(vec3(1.7, 1.0 - 0.5 * patch, 1.0) * radius * distance);
                sea += in_the_sky(billow, bearing, -below - angular * 0.2 * random.f32(), distance);
            }
        }
        below += angular * 0.75;
    }
    in_sectors(&sea, 8)
}

pub fn sea() -> Model {
    billows(0.02, 0.085, 1.0, 0.55)
}

/// The world from very high up: a dark disc, flecked with weather.
pub fn far_earth() -> Model {
    billows(0.12, 0.055, -0.05, 0.16)
}

/// The near part of the floor of cloud that hides the drop. It is close enough to need real depth.
pub fn deck() -> Model {
    let random = &mut Rng::with_seed(8);
    let dome = lathe(&arc(1.0, 0.0, FRAC_PI_2, 3), 10)
        .paint(|at| 0.55 + 0.45 * ease(0.0, 0.8, at.y))
        .unlit()
        .smooth();
    let puff = |index: usize| {
        let distance = 2.4 + 0.13 * index as f32;
        let radius = between(random, 0.8, 1.3) * (0.9 + distance * 0.09);
        dome.clone()
            .stretched([radius, 0.55 * radius.min(2.2), radius])
            .at([distance, -3.0, 0.0])
            .yaw(index as f32 * 2.4)
    };
    in_sectors(
        &((0..110).map(puff).sum::<Mesh>() + lathe(&[(17.0, -3.0), (0.0, -3.0)], 16).tone(0.55).unlit()),
        4,
    )
}
