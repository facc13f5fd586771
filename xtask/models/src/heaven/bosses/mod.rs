//! The three bosses. Their weak points are models of their own, which the game sets in their sockets.

mod sword;
mod voice;
mod weak_points;
mod wheel;

use super::anatomy::*;
use crate::kit::*;

pub fn all() -> [Recipe; 8] {
    [
        Recipe::new("great-wheel", wheel::build),
        Recipe::new("flaming-sword", sword::build),
        Recipe::new("voice", voice::build),
        Recipe::new("weak-eye", weak_points::eye),
        Recipe::new("weak-rune", weak_points::rune),
        Recipe::new("weak-mouth", weak_points::mouth),
        Recipe::new("weak-wound", weak_points::wound),
        Recipe::new("weak-cage", weak_points::cage),
    ]
}

/// A dark cup with a bright lip, for a weak point of this radius.
fn socket(radius: f32) -> Mesh {
    let lip = roundel(&[(1.3, -0.4), (1.3, 0.1), (1.2, 0.2), (1.1, 0.1)], 20).material(Material::Metal);
    let back = roundel(&[(0.0, -1.15), (0.9, -0.9), (1.3, -0.4)], 20).tone(0.3);
    (lip + back + annulus(0.0, 1.1, 20).at([0.0, 0.0, -0.1]).tone(0.0).unlit()).scaled(radius)
}

/// A letter of no human tongue, a unit high, in the wedge strokes of cuneiform.
fn glyph(seed: usize) -> Mesh {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let wedge =
        |length: f32| plate(&[(-0.14, 0.0), (-0.045, -0.16), (0.0, -length), (0.045, -0.16), (0.14, 0.0)]);
    let upright = wedge(1.0).at([random.f32() * 0.5 - 0.25, 0.5, 0.0]);
    let strokes = [0.3, 0.0, -0.3].map(|y| {
        let slant = FRAC_PI_2 + 0.6 * random.i32(-1..=1) as f32;
        wedge(0.35 + 0.4 * random.f32()).roll(slant).at([random.f32() * 0.3 - 0.42, y, 0.0])
    });
    (upright + strokes.into_iter().sum()).unlit()
}
