//! The four defences. Each stands on its origin and gains a part at each of its two further levels.
//! What aims hangs on the `head` node.

use super::crossbow::{bolt, bow};
use super::ornament::*;
use super::parts::*;
use super::platform::{bell_body, swing};
use super::sizes::DEFENCE_EYE;
use super::stuff::*;
use crate::kit::*;

fn pedestal(height: f32) -> Mesh {
    let foot = lathe(&[(0.125, 0.0), (0.125, 0.03), (0.095, 0.035), (0.095, 0.06), (0.0, 0.065)], 8)
        .flat()
        .of(GLAZE);
    let stem = [(0.06, 0.0), (0.028, 0.25), (0.042, 0.55), (0.024, 0.8), (0.04, 1.0)];
    let stem = turning(&stem.map(|(radius, share)| (radius, 0.06.lerp(height, share))), 8).of(BRONZE);
    foot + stem + rosette(0.013).at([0.0, 0.015, 0.117]).yaw(PI / 8.0).around(8)
}

pub fn ballista() -> Model {
    let stock = side_cut(&[(-0.26, -0.01), (0.3, -0.01), (0.3, -0.05), (0.05, -0.08), (-0.26, -0.055)], 0.06)
        .of(CEDAR);
    let skein =
        cylinder(0.026, 0.12, 8).of(LINEN) + band(0.036, 0.025, 8).of(IRON).array(2, [0.0, 0.12, 0.0]);
    let frame = bevelled_block([0.2, 0.026, 0.06], 0.005).of(EBONY).at([0.0, -0.06, 0.0])
        + skein.at([0.065, -0.07, 0.0]).mirror();
    let winch = rod([-0.09, 0.0, 0.0], [0.09, 0.0, 0.0], 0.012, 6)
        + rod([0.08, -0.05, -0.03], [0.08, 0.05, 0.03], 0.008, 5).mirror();
    let (limbs, draw) = bow(vec3(0.0, 0.0, -0.2), vec3(0.32, 0.0, -0.06), vec3(0.0, 0.0, 0.18));
    let dart = bolt().stretched([2.6, 2.6, 1.45]).at([0.0, 0.005, -0.43]);
    let spares = dart.clone().scaled(0.8).yaw(-0.12).at([0.1, 0.03, -0.04]).mirror();
    let wings = wing(0.26).pitch(-1.1).at([0.06, -0.03, -0.22]).mirror();
    let head = Node::new("head", stock + frame.at([0.0, 0.0, -0.2]) + winch.of(IRON).at([0.0, -0.03, 0.22]))
        .at(DEFENCE_EYE)
        .children(limbs)
        .child(Node::new("bolt-1", dart).apart())
        .children(upgrades(spares, wings));
    Model::new(Node::new("base", pedestal(DEFENCE_EYE.y - 0.05)).child(head)).clip(draw).occlusion(0.07, 0.6)
}

pub fn sun_mirror() -> Model {
    let face = lathe(&[(0.17, 0.02), (0.1, -0.005), (0.0, -0.015)], 20)
        .of(LIGHT)
        .paint(|at| 1.0 - 2.5 * at.with_y(0.0).length());
    let back = lathe(&[(0.0, -0.04), (0.12, -0.03), (0.175, 0.015)], 20).of(IRON);
    let dish = (face + back + torus(0.175, 0.014, 20, 5).of(IRON)).pitch(-FRAC_PI_2)
        + star(0.14).at([0.0, 0.0, 0.042]);
    let rays = |count: usize, length: f32, phase: f32, stuff: Stuff| -> Mesh {
        let ray = extrude(&[(-0.028, 0.18), (0.028, 0.18), (0.0, 0.18 + length)], 0.01).of(stuff);
        (0..count).map(|index| ray.clone().roll(TAU * (index as f32 + phase) / count as f32)).sum()
    };
    let strut = rod([0.0, 0.0, 0.17], [0.0, 0.2, 0.045], 0.005, 4).of(IRON);
    let lens = (strut.around(3)
        + (torus(0.045, 0.008, 10, 4).of(GOLD) + sphere(0.036, 8).of(LIGHT)).at([0.0, 0.2, 0.0]))
    .pitch(-FRAC_PI_2);
    let head = Node::new("head", dish + rays(12, 0.07, 0.0, CEDAR))
        .at(DEFENCE_EYE)
        .children(upgrades(rays(12, 0.13, 0.5, IRON), lens + wing(0.22).at([0.18, 0.0, 0.03]).mirror()));
    Model::new(Node::new("base", pedestal(DEFENCE_EYE.y - 0.17)).child(head)).occlusion(0.06, 0.5)
}

pub fn bell() -> Model {
    let post =
        beam([0.08, 0.05, 0.0], [0.16, 0.16, 0.0], 0.036) + beam([0.16, 0.15, 0.0], [0.16, 0.5, 0.0], 0.036);
    let lintel = bent_rod(
        &[(-0.28, 0.56, 0.0), (-0.18, 0.505, 0.0), (0.0, 0.5, 0.0), (0.18, 0.505, 0.0), (0.28, 0.56, 0.0)],
        0.022,
    );
    let frame = pedestal(0.1)
        + (post.of(EBONY) + band(0.034, 0.03, 6).of(GOLD).at([0.16, 0.44, 0.0])).mirror()
        + lintel.of(CEDAR);
    let chimes = bell_body().scaled(0.14).at([0.26, 0.53, 0.0]).mirror();
    let crest = extrude(&circle(0.06, 12), 0.02).of(IRON)
        + both_faces(star(0.058).at([0.0, 0.0, 0.011]))
        + wing(0.2).at([0.04, -0.03, 0.0]).mirror();
    let root = Node::new("base", frame)
        .child(Node::new("bell", bell_body().scaled(0.29)).at([0.0, 0.49, 0.0]))
        .children(upgrades(chimes, crest.at([0.0, 0.58, 0.0])));
    Model::new(root).clip(swing("bell")).occlusion(0.07, 0.6)
}

pub fn lamp() -> Model {
    let branch = |reach: f32, top: f32| {
        let arm = bent_rod(
            &[
                (0.0, 0.14, 0.0),
                (reach * 0.7, 0.13, 0.0),
                (reach, (0.13 + top) / 2.0, 0.0),
                (reach, top, 0.0),
            ],
            0.01,
        );
        (arm.of(IRON) + lantern().scaled(0.15).at([reach, top, 0.0])).mirror()
    };
    let root = Node::new("base", pedestal(0.24) + lantern().scaled(0.3).at([0.0, 0.23, 0.0]))
        .children(upgrades(branch(0.19, 0.28), branch(0.3, 0.38)));
    Model::new(root).occlusion(0.06, 0.5)
}

/// A flame in a cage, one unit tall, standing on the origin.
pub fn lantern() -> Mesh {
    let bowl = lathe(&[(0.0, 0.0), (0.2, 0.03), (0.32, 0.16), (0.0, 0.16)], 6).flat();
    let roof = lathe(&[(0.0, 0.7), (0.38, 0.7), (0.14, 0.86), (0.05, 0.9), (0.0, 1.0)], 6).flat();
    let bars = rod([0.0, 0.15, 0.28], [0.0, 0.71, 0.32], 0.022, 4).around(6);
    let flame = turning(&[(0.0, 0.16), (0.17, 0.3), (0.1, 0.5), (0.0, 0.69)], 15).of(LIGHT);
    // Only the far panes show, so the flame always stands against the dark.
    let panes = lathe(&[(0.27, 0.15), (0.31, 0.7)], 6).inside_out().of(VOID);
    (bowl + roof + bars).of(BRONZE).shaded(0.6) + panes + flame
}
