//! The cherub: the faces of a man, a lion, an ox and an eagle, amid four wings.

use crate::heaven::anatomy::*;
use crate::kit::*;

const UPPER: Wings =
    Wings { name: "upper", length: 1.6, shoulder: vec3(0.25, 0.25, 0.3), lift: 0.5, eyed: false };
const LOWER: Wings =
    Wings { name: "lower", length: 1.5, shoulder: vec3(0.3, -0.2, 0.36), lift: -1.05, eyed: false };

pub fn build(detail: Detail) -> Model {
    let faces = man(detail).scaled(0.36).at([0.0, -0.05, -0.24])
        + lion(detail).scaled(0.31).yaw(-0.35).at([0.66, -0.05, -0.08])
        + ox(detail).scaled(0.34).yaw(0.4).at([-0.62, -0.05, -0.08])
        + eagle(detail).scaled(0.32).yaw(0.8).at([0.0, 0.55, -0.12]);
    let quill =
        |share: f32| feather(0.55, 0.17, [0.1, 1.0], detail).roll(-2.3 + 1.46 * share).at([0.0, -0.25, -0.1]);
    let ruff = shares(6).filter(|_| detail == Detail::Fine).map(quill).sum();
    let body = Node::empty("body")
        .child(Node::empty("gaze").child(Node::new("faces", faces + ruff)))
        .children(UPPER.nodes(detail))
        .children(LOWER.nodes(detail));

    let fly = LOWER
        .beat(UPPER.beat(fly(), 5.0, 0.24, 0.0), 5.0, 0.2, 0.5)
        .turn("faces", |t| yaw(0.3 * swing(t, 1.0, 0.0)));
    // It shows each face in turn before it dashes.
    let attack = LOWER
        .stoop(UPPER.stoop(attack(), 0.45), -0.45)
        .turn("faces", |t| yaw(TAU * ease(0.0, 0.33, t)))
        .scale("faces", |t| Vec3::splat(1.0 + stages(t, 0.25, 0.1)));
    let stun = LOWER.droop(UPPER.droop(stun())).turn("faces", |_| pitch(-0.5));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.2, 0.6)
}
