//! The watcher: one eye on two wings.

use crate::heaven::anatomy::*;
use crate::kit::*;

const WINGS: Wings =
    Wings { name: "wing", length: 0.95, shoulder: vec3(0.27, 0.02, 0.12), lift: -0.05, eyed: false };

pub fn build(detail: Detail) -> Model {
    let plume = |share: f32| {
        let length = 0.85 - 0.7 * (share - 0.5).abs();
        feather(length, detail.pick(0.13, 0.2, 0.3), [1.0, 0.05], detail)
            .unlit()
            .roll(-FRAC_PI_2 + (share - 0.5) * 0.9)
    };
    let tail = Node::new("tail", shares(detail.pick(4, 2, 1)).map(plume).sum()).at([0.0, -0.1, 0.18]);
    let halo = nimbus(0.25, 0.045, detail.steps(20)).pitch(1.1).at([0.0, 0.56, 0.08]);
    let body = Node::new("body", detail.pick(halo.clone(), halo, Mesh::default()))
        .children([eye(0.36, detail), tail])
        .children(WINGS.nodes(detail));

    let fly = WINGS
        .beat(blink(fly()), 7.0, 0.42, 0.0)
        .shift("body", |t| Vec3::Y * -0.04 * swing(t, 7.0, 0.1))
        .turn("tail", |t| pitch(-0.35 + 0.2 * swing(t, 7.0, 0.3)));
    let attack = close_lids(WINGS.stoop(attack(), 0.85), |t| stages(t, -0.55, 0.45));
    Model::new(body)
        .clip(fly)
        .clip(attack)
        .clip(close_lids(WINGS.droop(stun()), |_| 0.85))
        .occlusion(0.2, 0.5)
}
