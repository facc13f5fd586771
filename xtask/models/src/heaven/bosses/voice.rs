//! The Voice: a black sun of mouths, ringed with writing and with trumpets.

use crate::heaven::anatomy::*;
use crate::kit::*;

use super::{glyph, socket};

const UPPER: Wings =
    Wings { name: "upper", length: 9.5, shoulder: vec3(3.6, 2.6, 2.2), lift: 0.45, eyed: true };
const MIDDLE: Wings =
    Wings { name: "middle", length: 9.0, shoulder: vec3(4.6, -0.5, 2.8), lift: -0.25, eyed: true };

pub fn build() -> Model {
    let horn = lathe(&[(0.14, 6.0), (0.2, 7.8), (0.42, 8.8), (1.0, 9.5)], 12).unlit()
        + lathe(&[(1.0, 9.5), (0.0, 8.8)], 12).tone(0.0);
    let bent = horn.at([0.0, -6.0, 0.0]).pitch(-0.45).at([0.0, 6.4, 0.2]);
    let face = roundel(&[(0.0, -1.6), (5.0, -1.0), (6.6, -0.3), (0.0, -0.3)], 42).tone(0.03)
        + dial(42, |index| ray(4.2, if index % 2 == 0 { 6.3 } else { 5.4 }, 0.14).at([0.0, 0.0, 0.25]))
        + dial(7, |_| socket(1.0).at([0.0, 5.2, 0.0]))
        + socket(1.6);
    let writing = |name, radius: f32, letters: usize| {
        let text = dial(letters, |index| glyph(index + letters).scaled(0.55).at([0.0, radius, -0.13]));
        Node::new(name, band(radius - 0.42, radius + 0.42, 0.2, 48) + text).at([0.0, 0.0, 0.15]).apart()
    };
    let glory = dial(56, |index| ray(6.6, [13.0, 9.0, 10.5, 9.0][index % 4], 0.3));
    let body = Node::new("body", face)
        .children([writing("outer-writing", 6.8, 64), writing("inner-writing", 3.9, 36)])
        .child(Node::new("trumpets", dial(14, |_| bent.clone()).roll(TAU / 28.0)).apart())
        .child(Node::new("glory", glory).at([0.0, 0.0, 4.0]).apart())
        .children(UPPER.nodes(Detail::Fine))
        .children(MIDDLE.nodes(Detail::Fine));

    let fly = MIDDLE
        .beat(UPPER.beat(loom(), 4.0, 0.1, 0.0), 4.0, 0.1, 0.25)
        .turn("outer-writing", |t| roll(t * TAU))
        .turn("inner-writing", |t| roll(-t * TAU))
        .turn("glory", |t| roll(-t * TAU / 14.0));
    let attack = UPPER
        .stoop(attack(), 0.3)
        .scale("glory", |t| Vec3::splat(1.0 + stages(t, -0.3, 0.4)))
        .scale("trumpets", |t| Vec3::splat(1.0 + stages(t, -0.08, 0.15)));
    let stun = MIDDLE.droop(UPPER.droop(stun())).scale("glory", |_| Vec3::splat(0.6));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(1.0, 0.6)
}
