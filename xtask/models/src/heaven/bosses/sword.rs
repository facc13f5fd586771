//! The Flaming Sword that turns every way: a blade ten metres long, with wings for a guard.

use crate::heaven::anatomy::*;
use crate::kit::*;

use super::{glyph, socket};

const GREAT: Wings =
    Wings { name: "great", length: 6.0, shoulder: vec3(1.6, -0.2, 0.7), lift: 0.1, eyed: true };
const SMALL: Wings =
    Wings { name: "small", length: 3.8, shoulder: vec3(0.9, -0.7, 0.9), lift: -0.9, eyed: true };
/// Half the blade's width, at each height.
const TAPER: [(f32, f32); 6] = [(1.3, 1.0), (1.0, 2.0), (1.1, 5.0), (1.15, 7.6), (0.7, 9.3), (0.0, 10.8)];
const FIRES: [&str; 2] = ["fire", "far-fire"];

pub fn build() -> Model {
    let body = Node::new("body", blade() + hilt())
        .children([fire(FIRES[0], 0.0, 2.0), fire(FIRES[1], 0.5, 3.6)])
        .children(GREAT.nodes(Detail::Fine))
        .children(SMALL.nodes(Detail::Fine));

    let mut fly = SMALL.beat(GREAT.beat(loom(), 8.0, 0.16, 0.0), 8.0, 0.12, 0.3);
    let (mut attack, mut stun) = (GREAT.stoop(attack(), 0.5), SMALL.droop(GREAT.droop(stun())));
    for (fire, lag) in FIRES.into_iter().zip([0.0, 0.5]) {
        fly = fly
            .scale(fire, |t| vec3(1.0 + 0.1 * swing(t, 22.0, lag), 1.0 + 0.025 * swing(t, 17.0, lag), 1.0));
        attack = attack.scale(fire, |t| vec3(1.0 + stages(t, 0.7, 0.3), 1.0 + stages(t, 0.1, 0.15), 1.0));
        stun = stun.scale(fire, |_| vec3(0.55, 0.9, 1.0));
    }
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.8, 0.7)
}

fn blade() -> Mesh {
    let facet = |from: (f32, f32), to: (f32, f32)| {
        let row =
            |(width, y): (f32, f32)| [from, to].map(|(x, z)| vec3(x * width, y, z * width.min(1.0))).to_vec();
        sheet(&TAPER.map(row))
    };
    let face = facet((1.0, 0.0), (0.45, -0.25)).unlit()
        + facet((0.45, -0.25), (-0.45, -0.25)).tone(0.05)
        + facet((-0.45, -0.25), (-1.0, 0.0)).tone(0.6).unlit()
        + [3.75, 6.25, 8.75].map(|y| glyph(y as usize).scaled(0.6).at([0.0, y, -0.28])).into_iter().sum();
    face.clone() + face.yaw(PI)
}

fn hilt() -> Mesh {
    let quillon =
        spline(&[[0.8, 0.0, 0.3], [2.2, -0.1, 0.3], [3.4, 0.1, 0.1], [4.0, 0.9, 0.0], [3.7, 1.6, 0.0]], 12);
    let guard =
        tube(&quillon, 8, |along| 0.55 * (1.0 - along * along)).tone(0.25) + socket(0.8).at([2.2, 0.0, -0.1]);
    let winding = torus(0.36, 0.11, 10, 4).roll(0.2).at([0.0, -3.0, 0.0]).array(8, [0.0, 0.24, 0.0]);
    let grip = cylinder(0.36, 2.2, 10).at([0.0, -3.2, 0.0]).tone(0.05) + winding;
    let pommel = man(Detail::Fine).scaled(0.65) + dial(12, |_| ray(0.55, 1.25, 0.18));
    guard.mirror() + socket(1.1) + grip + pommel.at([0.0, -3.7, 0.0])
}

fn fire(name: &str, offset: f32, height: f32) -> Node {
    let flame = |index: usize| {
        let along = (index as f32 + offset) / 10.0;
        let (width, y) = through(&TAPER.map(Vec2::from), along).into();
        let size = height * (1.0 + 0.25 * noise(vec3(along * 13.0, offset, 0.5)));
        flamelet(size, 0.3 * size, Detail::Fine).roll(-0.95 + 0.75 * along * along).at([
            width - 0.3,
            y,
            0.1 + 0.2 * offset + 0.05 * along,
        ])
    };
    Node::new(name, (1..=10).map(flame).sum::<Mesh>().mirror()).apart()
}
