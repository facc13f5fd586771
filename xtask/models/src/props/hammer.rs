//! The builder's hammer, and the storm god's.

use super::arms_sizes::{HAMMER_BUTT, HAMMER_HEAD, HAMMER_HEAD_SIZE};
use super::ornament::*;
use super::parts::*;
use super::stuff::*;
use crate::kit::*;

pub fn hammer() -> Model {
    let boss = cylinder(0.043, 0.006, 12).of(IRON).pitch(FRAC_PI_2) + rosette(0.037).at([0.0, 0.0, 0.007]);
    let head = head(STEEL, GOLD) + cheeks(boss, HAMMER_HEAD_SIZE.x * 0.9);
    let wings = wing(0.15).yaw(-1.1).at([HAMMER_HEAD_SIZE.x / 2.0, 0.02, 0.02]).mirror();
    let spike = lathe(&[(0.03, 0.06), (0.014, 0.085), (0.026, 0.105), (0.0, 0.19)], 4).of(GOLD).flat();
    let body = Node::new("body", haft(CEDAR, IRON) + head.at(HAMMER_HEAD));
    Model::new(body.children(upgrades(wings.at(HAMMER_HEAD), spike.at(HAMMER_HEAD)))).occlusion(0.05, 0.7)
}

pub fn thunder_hammer() -> Model {
    let inlay = lightning(0.03).of(LIGHT).scaled(0.115).at([0.0, -0.057, 0.0]);
    let horns = horn(&[(0.03, 0.04, 0.0), (0.1, 0.07, 0.0), (0.125, 0.14, 0.0), (0.09, 0.21, 0.0)], 0.022);
    let head =
        head(IRON, GOLD) + cheeks(inlay, HAMMER_HEAD_SIZE.x * 0.92) + horns.of(IVORY).mirror().yaw(FRAC_PI_2);
    let halo = torus(0.1, 0.006, 20, 4).of(LIGHT).pitch(FRAC_PI_2).at([0.0, 0.0, 0.07]);
    let prong = |lean: f32| lightning(0.06).of(LIGHT).scaled(0.17).at([0.0, 0.05, 0.0]).roll(lean);
    let fork = prong(-0.6) + prong(0.0) + prong(0.6);
    let spark = |index: usize| {
        let spark = lightning(0.04).of(LIGHT).scaled(0.07).at([0.0, 0.125, 0.0]);
        spark.roll(1.3 + 0.5 * chance(index, 1)).yaw(TAU * index as f32 / 3.0)
    };
    let body = Node::new("body", haft(EBONY, GOLD) + head.at(HAMMER_HEAD))
        .children(upgrades(both_faces(halo).at(HAMMER_HEAD), fork.at(HAMMER_HEAD)))
        .child(Node::new("sparks", (0..3).map(spark).sum()).at(HAMMER_HEAD).apart());
    let crackle = Clip::new("crackle", 3.0, 24).turn("sparks", |t| {
        Quat::from_rotation_y(t * TAU) * Quat::from_rotation_x(0.5 * (t * TAU * 2.0).sin())
    });
    Model::new(body).clip(crackle).occlusion(0.05, 0.7)
}

fn haft(wood: Stuff, fittings: Stuff) -> Mesh {
    let (butt, top) = (HAMMER_BUTT.y, HAMMER_HEAD.y + HAMMER_HEAD_SIZE.y / 2.0 + 0.012);
    let shaft = lathe(&[(0.015, butt), (0.015, 0.1), (0.018, 0.2), (0.02, top), (0.0, top)], 8).of(wood);
    let grip = cylinder(0.017, 0.15, 8).of(LEATHER) + winding(0.017, 0.15, 7).of(LINEN);
    let pommel = turning(&[(0.0, -0.025), (0.026, -0.012), (0.024, 0.008), (0.016, 0.02)], 8).of(GOLD);
    let collar = lathe(&[(0.019, 0.25), (0.025, 0.26), (0.023, 0.28), (0.034, 0.305)], 8).of(fittings);
    shaft
        + grip.at([0.0, butt + 0.015, 0.0])
        + pommel.at(HAMMER_BUTT)
        + collar
        + band(0.023, 0.016, 8).of(GOLD).at([0.0, 0.09, 0.0])
}

/// A block that narrows to two necks and flares to two faces.
fn head(metal: Stuff, faces: Stuff) -> Mesh {
    let (radius, half) = (HAMMER_HEAD_SIZE.y / 2.0, HAMMER_HEAD_SIZE.z / 2.0);
    let octagon = |profile: &[(f32, f32)]| lathe(profile, 8).flat().yaw(PI / 8.0).pitch(FRAC_PI_2);
    let neck =
        octagon(&[(radius * 0.85, 0.04), (radius * 0.72, 0.06), (radius * 0.98, half - 0.022)]).of(metal);
    let face = octagon(&[
        (radius * 0.9, half - 0.024),
        (radius * 1.1, half - 0.022),
        (radius * 1.1, half - 0.006),
        (radius * 0.9, half),
    ]);
    let table = octagon(&[(radius * 0.9, half), (0.0, half + 0.006)]).of(metal);
    bevelled_block([HAMMER_HEAD_SIZE.x * 0.9, HAMMER_HEAD_SIZE.y, 0.1], 0.01).of(metal)
        + both_faces(neck + face.of(faces) + table)
}
