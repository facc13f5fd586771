//! The seraph: a burning face. With two wings it covers its face, with two its feet, and with two it flies.

use crate::heaven::anatomy::*;
use crate::kit::*;

const CROWN: Wings =
    Wings { name: "crown", length: 1.75, shoulder: vec3(0.3, 0.3, 0.12), lift: 0.95, eyed: true };
const SPREAD: Wings =
    Wings { name: "spread", length: 1.7, shoulder: vec3(0.4, -0.05, 0.24), lift: -0.15, eyed: true };
const TRAIN: Wings =
    Wings { name: "train", length: 1.75, shoulder: vec3(0.3, -0.3, 0.12), lift: -1.5, eyed: true };

pub fn build(detail: Detail) -> Model {
    let flames = detail.pick(14, 8, 0);
    let blaze =
        dial(flames, |index| flamelet(0.5 + 0.2 * (index % 2) as f32, 0.3, detail).at([0.0, 0.34, 0.0]));
    let disc = annulus(0.0, 0.52, detail.steps(20)).tone(0.0).unlit().two_sided().at([0.0, 0.0, -0.03]);
    let heart = Node::empty("heart")
        .at([0.0, 0.0, -0.1])
        .child(Node::new("blaze", blaze + disc))
        .child(Node::new("gaze", man(detail).scaled(0.36)).at([0.0, 0.0, -0.16]));
    let body = Node::empty("body")
        .child(heart)
        .children([CROWN, SPREAD, TRAIN].iter().flat_map(|wings| wings.nodes(detail)));

    let fly = TRAIN.beat(CROWN.beat(SPREAD.beat(fly(), 3.0, 0.26, 0.0), 3.0, 0.06, 0.2), 3.0, 0.06, 0.4);
    let fly = fly.turn("blaze", |t| roll(t * TAU / 2.0));
    // The wings cross in front of the face, leaving a shut pod that is plainly not worth a shot.
    let close = Clip::new("close", 1.0, 8)
        .turn("crown", |t| roll(0.62 * t) * yaw(0.3 * t))
        .shift("crown", |t| vec3(-0.12, -0.75, -0.45) * t)
        .turn("train", |t| roll(-0.5 * t))
        .shift("train", |t| vec3(0.12, 0.8, -0.7) * t)
        .turn("spread", |t| roll(-1.35 * t) * yaw(0.3 * t))
        .shift("spread", |t| vec3(-0.1, 0.45, -0.2) * t)
        .scale("heart", |t| Vec3::splat(1.0 - 0.55 * t));
    let attack = attack()
        .scale("blaze", |t| Vec3::splat(1.0 + stages(t, 0.6, 0.1)))
        .turn("spread", |t| yaw(stages(t, -0.4, 0.7)));
    Model::new(body)
        .clip(fly)
        .clip(close)
        .clip(attack)
        .clip(SPREAD.droop(CROWN.droop(stun())))
        .occlusion(0.2, 0.5)
}
