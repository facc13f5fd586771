//! The moon, and the planets on the rings that carry them.

use super::{Rng, between, in_sectors, in_the_sky};
use crate::heaven::anatomy::*;
use crate::kit::*;

/// Shades a unit ball as if lit from its upper right, whatever the sun is doing.
fn in_phase(ball: Mesh) -> Mesh {
    ball.paint(|at| 0.04 + 0.96 * ease(-0.25, 0.45, at.normalize().dot(vec3(0.8, 0.35, -0.45)))).unlit()
}

fn globe(sides: usize) -> Mesh {
    sphere(1.0, sides).keep(|at, _| at.z < 0.2)
}

pub fn moon() -> Model {
    let random = &mut Rng::with_seed(2);
    let mut moon = globe(48).paint(|at| 1.0 - 0.45 * ease(0.0, 0.3, noise(at * 2.2 + 4.0)));
    for _ in 0..34 {
        let size = 0.035 + 0.13 * random.f32().powi(3);
        let crater = annulus(0.0, 1.0, 10).paint(|at| 0.45 - 0.45 * at.x) + annulus(1.0, 1.22, 10);
        let laid = crater.scaled(size).at([0.0, 0.0, -1.004 - 0.004 * random.f32()]);
        moon += laid.pitch(between(random, -1.1, 1.1)).yaw(between(random, -1.2, 0.6));
    }
    in_sectors(&in_the_sky(in_phase(moon).scaled(620.0), -0.42, 0.42, 3000.0), 1)
}

/// An armillary as big as the sky.
pub fn build() -> Model {
    let banded =
        |bands: f32| in_phase(globe(44).paint(|at| 1.0 - 0.5 * ease(0.2, 0.8, (at.y * bands).sin())));
    let rings = annulus(1.3, 1.7, 48).tone(0.55) + annulus(1.78, 2.2, 48);
    let saturn = (banded(9.0) + rings.unlit().two_sided().pitch(1.22)).roll(0.35);
    let planets = [
        (saturn, 380.0, -0.5, 0.52, 0.25),
        (banded(14.0), 330.0, 0.7, 0.42, -0.5),
        (in_phase(globe(24)), 130.0, 0.2, 0.62, 0.7),
        (banded(5.0), 260.0, 2.7, 0.35, 0.3),
        (in_phase(globe(24)), 170.0, -1.9, 0.22, -0.3),
    ];
    let mut sky = Mesh::default();
    for (index, (planet, radius, bearing, elevation, slope)) in planets.into_iter().enumerate() {
        let distance = 3300.0 + 150.0 * index as f32;
        let rail = |y: f32| lathe(&[(1.0, y + 0.0035), (1.0, y - 0.0035)], 72);
        let track = rail(0.0).unlit().scaled(distance);
        sky += track.roll(slope).pitch(elevation).yaw(bearing);
        sky += in_the_sky(planet.scaled(radius), bearing, elevation, distance - 900.0);
    }
    in_sectors(&sky, 6)
}
