//! The gleaner: a small quick flame with an eye, and two long hands to steal with.

use crate::heaven::anatomy::*;
use crate::kit::*;

pub fn build(detail: Detail) -> Model {
    let lick = |index: usize| {
        let flame = tongue(0.75 + 0.12 * (index % 2) as f32, 0.13, 0.2, detail).roll(-0.42);
        flame.at([0.1, 0.08, 0.0]).yaw(index as f32 * TAU / detail.pick(5.0, 2.0, 1.0))
    };
    let flame = Node::new("flame", tongue(1.35, 0.3, 0.13, detail)).at([0.0, -0.35, 0.1]);
    let licks = Node::new("licks", (0..detail.pick(5, 2, 0)).map(lick).sum()).at([0.0, -0.35, 0.1]);
    let arm = tube(
        &spline(&[[0.15, 0.0, 0.0], [0.42, -0.1, -0.08], [0.36, -0.36, -0.2]], detail.steps(6)),
        3,
        |_| 0.03,
    );
    let claw = hand(detail).scaled(0.3).roll(PI - 0.2).at([0.36, -0.34, -0.2]);
    let arms =
        Node::new("arms", detail.pick(arm.clone(), arm, Mesh::default()).tone(0.0).mirror() + claw.mirror());
    let body = Node::empty("body").children([
        flame,
        licks,
        arms.at([0.0, -0.12, 0.0]),
        eye(0.17, detail).at([0.0, 0.02, -0.17]),
    ]);

    let fly = flicker(flicker(blink(fly()), "flame", 7.0, 0.0), "licks", 5.0, 0.4)
        .turn("flame", |t| yaw(t * TAU * 3.0))
        .turn("licks", |t| yaw(-t * TAU))
        .turn("arms", |t| pitch(0.25 * swing(t, 4.0, 0.0)));
    let attack = close_lids(attack().turn("arms", |t| pitch(stages(t, 1.9, 0.9))), |t| stages(t, -0.55, 0.3));
    let stun = close_lids(stun(), |_| 0.85).scale("flame", |_| vec3(1.0, 0.6, 1.0));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.1, 0.3)
}
