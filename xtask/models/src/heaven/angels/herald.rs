//! The herald: a long robe blown sideways, and a trumpet longer than itself.

use crate::heaven::anatomy::*;
use crate::kit::*;

const WINGS: Wings =
    Wings { name: "wing", length: 1.6, shoulder: vec3(0.1, 0.35, 0.2), lift: 0.8, eyed: false };

pub fn build(detail: Detail) -> Model {
    let spine = [
        vec3(0.0, 0.0, 0.0),
        vec3(0.0, -0.5, 0.0),
        vec3(-0.2, -1.1, 0.1),
        vec3(-0.7, -1.7, 0.2),
        vec3(-1.5, -2.0, 0.3),
    ];
    let robe =
        Node::new("robe", drapery(&spine, &[0.1, 0.26, 0.22, 0.33, 0.36, 0.2], detail)).at([0.0, 0.52, 0.0]);
    let mut head = man(detail).scaled(0.2).yaw(-0.6);
    if detail != Detail::Coarse {
        head += nimbus(0.36, 0.06, detail.steps(20)).at([0.0, 0.04, 0.1]);
        head += sleeve(&[[0.15, -0.3, 0.0], [0.5, -0.42, -0.15], [0.8, -0.1, -0.42]], 0.11, detail);
        head += sleeve(&[[-0.18, -0.3, 0.0], [-0.05, -0.45, -0.3], [0.38, -0.14, -0.3]], 0.11, detail);
    }
    let head = Node::new("head", head + trumpet(detail).yaw(0.35).at([0.08, -0.1, -0.15]))
        .at([0.0, 0.7, -0.03])
        .turned(roll(-0.12));
    let body = Node::empty("body").children([robe, head]).children(WINGS.nodes(detail));

    let fly = WINGS
        .beat(fly(), 3.0, 0.2, 0.0)
        .turn("robe", |t| roll(0.07 * swing(t, 3.0, 0.3)) * yaw(0.2 * swing(t, 2.0, 0.0)));
    let attack = attack()
        .turn("head", |t| roll(stages(t, 0.55, 0.75)))
        .turn("wing", |t| roll(stages(t, 0.1, -0.65)))
        .turn("body", |t| roll(stages(t, 0.1, 0.2)));
    let stun = WINGS.droop(stun()).turn("head", |_| roll(-0.8));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.3, 0.6)
}

/// Lies along +X, with a banner hanging from it.
fn trumpet(detail: Detail) -> Mesh {
    let bore = [(0.03, 0.0), (0.045, 1.3), (0.09, 1.8), (0.2, 2.1), (0.44, 2.28)];
    let bore: Vec<_> = bore.into_iter().step_by(detail.pick(1, 1, 2)).collect();
    let sides = detail.pick(14, 6, 4);
    let mut horn = lathe(&bore, sides).tone(0.12).material(Material::Metal)
        + lathe(&[(0.44, 2.28), (0.0, 2.1)], sides).paint(|at| ease(2.1, 2.28, at.y)).unlit();
    if detail == Detail::Fine {
        horn += sphere(0.075, 6).unlit().at([0.0, 0.55, 0.0]).array(3, [0.0, 0.5, 0.0]);
        horn += torus(0.44, 0.03, sides, 3).unlit().at([0.0, 2.28, 0.0]);
    }
    let flag =
        plate(&[(0.0, 0.0), (0.6, 0.0), (0.56, -0.95), (0.28, -0.65), (-0.04, -0.95)]).tone(0.1).two_sided();
    let badge = eyelet(0.21, detail).at([0.29, -0.32, -0.01]);
    horn.roll(-FRAC_PI_2) + (flag + badge).at([1.0, -0.04, 0.0])
}
