//! Clouds. The player never leaves the origin, so they are painted for that one point of view: billows that
//! overlap in one plane, where no outline is drawn, each shaded from a bright crest down to a dark foot.

use super::{Rng, SEA_DEPTH, between, in_sectors, in_the_sky};
use crate::heaven::anatomy::*;
use crate::kit::*;

/// A scalloped mound, a unit high and two wide, with a skirt below it for the next to overlap.
pub fn billow(foot: f32, scallops: usize, random: &mut Rng) -> Mesh {
    const STEPS: usize = 4;
    let mut outline = vec![vec3(0.0, -0.35, 0.0)];
    let mut cusp = Vec2::from_angle(PI + 0.15);
    for scallop in 1..=scallops {
        let turn = (scallop as f32 + between(random, -0.3, 0.3)) / scallops as f32;
        let next = Vec2::from_angle(PI - turn * (PI + 0.15)) * between(random, 0.72, 0.95);
        let bulge = |share: f32| {
            cusp.lerp(next, share) + (next - cusp).perp() * 0.3 * (share * PI).sin().abs().powf(0.7)
        };
        outline.extend(shares(STEPS).take(STEPS).map(|share| bulge(share).extend(0.0)));
        cusp = next;
    }
    polygon(&outline).paint(|at| foot.lerp(1.0, (at.y + 0.25 * at.x + 0.25).clamp(0.0, 0.8) / 0.8)).unlit()
}

/// Towers of cumulus that stand on the sea of cloud, all round the horizon.
pub fn towers() -> Model {
    let random = &mut Rng::with_seed(3);
    let tower = |index: usize| {
        let (height, lean) = (between(random, 0.6, 1.5), between(random, -0.4, 0.4));
        let mut heap = Mesh::default();
        for (layer, down) in shares(17).enumerate() {
            let (up, aside) = (1.0 - down.sqrt(), (layer as f32 * 2.4).sin());
            let at = vec3(aside * down * 1.1 + lean * up, up * height - 0.1, -2e-4 * layer as f32);
            heap += billow(0.75 - 0.4 * down, 7, random).scaled(0.26 + 0.2 * down).at(at);
        }
        let bearing = (index as f32 + between(random, 0.3, 0.7)) * TAU / 7.0;
        in_the_sky(heap.scaled(between(random, 230.0, 300.0)), bearing, 0.0, 1300.0)
    };
    in_sectors(&(0..7).map(tower).sum(), 7)
}

/// Rows of billows that shrink towards a horizon `dip` below level, over a floor of `floor_tone`.
fn billows(dip: f32, size: f32, cover: f32, floor_tone: f32) -> Model {
    let random = &mut Rng::with_seed(5);
    let mut sea =
        lathe(&[(SEA_DEPTH / dip.tan(), -SEA_DEPTH), (0.0, -SEA_DEPTH)], 72).tone(floor_tone).unlit();
    let (mut below, mut level) = (dip + size * 0.25, -SEA_DEPTH);
    while below < 0.95 {
        let height = size * (0.25 + 4.0 * (below - dip)).min(2.6);
        let width = (height * 1.5).max(size * 1.1);
        let count = (TAU * below.cos() / width / 1.25) as usize;
        for index in 0..count {
            let bearing = (index as f32 + random.f32()) * TAU / count as f32;
            let swell = noise(yaw(bearing) * vec3(0.0, below * 14.0, 4.0));
            if swell < cover {
                let shape = billow(floor_tone - 0.25 * swell, if below < dip + 0.07 { 4 } else { 6 }, random);
                let shape = shape.stretched(vec3(width, height, 1.0) * between(random, 0.75, 1.25));
                let y = level + 0.002 * (1 + index % 3) as f32;
                let seen = in_the_sky(shape, bearing, -below - height * 0.45 * random.f32(), 1.0);
                sea += seen.deform(|ray| ray.with_y(ray.y.min(-dip)) * y / ray.y.min(-dip));
            }
        }
        (below, level) = (below + height * 0.75, level + 0.008);
    }
    in_sectors(&sea, 8)
}

pub fn sea() -> Model {
    billows(0.015, 0.07, 1.0, 0.5)
}

/// The world from very high up: a dark disc, flecked with weather.
pub fn far_earth() -> Model {
    billows(0.1, 0.065, -0.05, 0.14)
}
