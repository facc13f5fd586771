//! Coals, light, and the small shapes that effects are made of. Most are a unit in size.

use crate::heaven::anatomy::*;
use crate::kit::*;

pub fn all() -> [Recipe; 11] {
    [
        Recipe::with_levels("coal", 2, coal),
        Recipe::new("orb", orb),
        Recipe::new("fx-feather", loose_feather),
        Recipe::new("fx-star", || star(10, 0.3).into()),
        Recipe::new("fx-spark", || star(4, 0.22).into()),
        Recipe::new("fx-ring", || nimbus(1.0, 0.035, 40).into()),
        Recipe::new("fx-streak", || shaft(&[(0.0, 0.0), (1.0, 0.12), (0.0, 1.0)]).into()),
        Recipe::new("fx-beam", || shaft(&[(1.0, 0.0), (1.0, 1.0)]).into()),
        Recipe::new("fx-smoke", smoke),
        Recipe::new("fx-chip", || block([1.0, 0.45, 0.6]).tone(0.6).into()),
        Recipe::new("fx-cross", cross),
    ]
}

/// A unit in radius, with its flames streaming behind it.
fn coal(detail: Detail) -> Model {
    let lump = sphere(1.0, detail.steps(10)).deform(|at| at * (0.9 + 0.25 * noise(at * 2.3))).flat();
    let embers = lump.paint_faces(|at, _| f32::from(noise(at * 6.1) > 0.4)).unlit();
    // It is mostly seen head on, where the tail is hidden and the corona must tell that it burns.
    let lick = |index: usize| {
        flamelet(1.2 + 0.5 * (index % 2) as f32, 0.9, detail).at([0.0, 0.6, 0.02 * index as f32])
    };
    let corona = Node::new("corona", dial(8, lick));
    let tail = Node::new("tail", tongue(5.0, 0.8, 0.08, detail)).turned(pitch(FRAC_PI_2));
    let fly = flicker(fly(), "tail", 8.0, 0.0).turn("corona", |t| roll(t * TAU * 2.0));
    Model::new(Node::new("body", embers).children([corona, tail])).clip(fly)
}

/// A bead of light in a star, a unit in radius. It is flat, and the game turns it to the player.
fn orb() -> Model {
    let bead = annulus(0.0, 0.55, 20).unlit() + nimbus(0.66, 0.11, 20);
    let rays = dial(8, |index| ray(0.68, if index % 2 == 0 { 1.7 } else { 1.15 }, 0.17));
    (bead + rays).into()
}

/// One vane in each ink, to show against any sky.
fn loose_feather() -> Model {
    let edge = spline2(&[(0.1, 0.0), (0.3, 0.12), (0.7, 0.15), (0.92, 0.09), (1.0, 0.0)], 6);
    let vane = plate(&edge);
    let quill = plate(&[(-0.2, 0.0), (0.15, 0.02), (0.15, -0.02)]).tone(0.0);
    let feather = vane.clone() + vane.pitch(PI).tone(0.0) + quill;
    feather.deform(|at| at + vec3(-0.5, 0.15 * at.x * at.x, 0.0)).unlit().two_sided().into()
}

/// Light ink on dark, to show against either.
fn edged(shape: Mesh, edge: Mesh) -> Mesh {
    (shape + edge.tone(0.0).at([0.0, 0.0, 0.02])).unlit().two_sided()
}

fn star(points: usize, waist: f32) -> Mesh {
    let shape = |waist: f32, reach: f32| {
        let corner = |(index, at): (usize, Vec2)| at * [reach, waist, reach * 0.7, waist][index % 4];
        plate(&circle(1.0, points * 2).into_iter().enumerate().map(corner).collect::<Vec<_>>())
    };
    edged(shape(waist, 0.85), shape(waist + 0.09, 1.1))
}

fn cross() -> Model {
    let shape =
        |arm: f32, width: f32| dial(2, |index| plate(&rectangle(arm, width)).roll(index as f32 * FRAC_PI_2));
    edged(shape(1.6, 0.45), shape(1.95, 0.8)).into()
}

/// Runs from the origin to -Z: a light core in a dark sleeve.
fn shaft(profile: &[(f32, f32)]) -> Mesh {
    let core = roundel(profile, 5).unlit().smooth();
    core.clone().stretched([0.65, 0.65, 1.0]) + core.inside_out().tone(0.0)
}

/// A scalloped puff, flat like the clouds.
fn smoke() -> Model {
    let lobe = |index: usize| annulus(0.0, 0.36 + 0.07 * (index % 3) as f32, 10).at([0.0, 0.52, 0.0]);
    let puff = dial(7, lobe) + annulus(0.0, 0.6, 7);
    puff.paint(|at| 0.55 + 0.45 * ease(-0.9, 0.2, at.y)).unlit().into()
}
