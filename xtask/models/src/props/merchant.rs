//! The merchant: a hood with two eyes in it, a curled beard, and a pedlar's pack. The game joins his sleeves and
//! hands to him, so that they can reach for the player's.

use super::defences::lantern;
use super::ornament::*;
use super::parts::*;
use super::sizes::{MERCHANT_LANTERN, MERCHANT_NECK, MERCHANT_SHOULDER, MERCHANT_WAIST};
use super::stuff::*;
use super::wares::jar;
use crate::kit::*;

pub fn merchant() -> Model {
    let eye = decal(&[(0.014, -0.004), (0.032, 0.008), (0.06, 0.011), (0.05, -0.004), (0.032, -0.009)]);
    let eyes = Node::new("eyes", eye.of(LIGHT).mirror().yaw(PI)).at([0.0, 0.115, -0.085]);
    let head = Node::new("head", hood()).at(MERCHANT_NECK).child(eyes).child(Node::new("beard", beard()));
    let light =
        lantern().scaled(0.2).at([0.0, -0.26, 0.0]) + rod(Vec3::ZERO, [0.0, -0.07, 0.0], 0.004, 4).of(IRON);
    let chest = Node::new("chest", chest() + pack())
        .at(MERCHANT_WAIST)
        .child(head)
        .child(Node::new("lantern", light).at(MERCHANT_LANTERN).apart());
    let blink = |t: f32| vec3(1.0, ((t - 0.5).abs() * 40.0).clamp(0.05, 1.0), 1.0);
    let idle = Clip::new("idle", 5.0, 60)
        .turn("lantern", |t| Quat::from_rotation_z(0.12 * (t * TAU * 3.0).sin()))
        .scale("eyes", blink);
    let speak = Clip::new("speak", 0.8, 16)
        .shift("beard", |t| Vec3::NEG_Y * 0.012 * ((t * PI * 3.0).sin() * (t * PI * 2.0).cos()).abs());
    let root = Node::empty("merchant").child(Node::new("skirt", skirt()).at(MERCHANT_WAIST)).child(chest);
    Model::new(root).clip(idle).clip(speak).occlusion(0.1, 0.5)
}

/// Cloth that hangs round Y through `profile`, hem first, in folds that deepen and darken towards the hem.
fn drape(profile: &[(f32, f32)], folds: usize, depth: f32, stuff: Stuff, hem: Stuff) -> Mesh {
    let knots: Vec<Vec2> = profile.iter().map(|&knot| knot.into()).collect();
    let fold = |angle: f32| (angle * folds as f32 + 1.8 * noise(spoke(angle) * 1.7)).cos();
    let cloth = |from: f32, to: f32, rows: usize| {
        let sheet = surface(folds * 4, rows, |u, v| {
            let (up, angle) = (from.lerp(to, v), u * TAU);
            let (at, swell) = (through(&knots, up), depth * (1.0 - 0.8 * up) * fold(angle));
            spoke(angle) * (at.x + swell)
                + Vec3::Y * (at.y - swell * 0.6 * (knots[1].y - knots[0].y).signum())
        });
        sheet.smooth().two_sided()
    };
    let body = cloth(0.07, 1.0, profile.len()).of(stuff).paint(|at| 0.8 + 0.35 * fold(at.x.atan2(at.z)));
    body + cloth(0.0, 0.07, 1).of(hem)
}

fn skirt() -> Mesh {
    let tier = |hem: f32, top: f32, radius: f32| {
        drape(
            &[(radius, hem), (radius - 0.025, (hem + top) / 2.0), (radius - 0.07, top)],
            11,
            0.018,
            WOOL,
            LINEN,
        )
    };
    let floor = -MERCHANT_WAIST.y;
    let slipper =
        horn(&[(0.1, 0.04, -0.1), (0.11, 0.035, -0.26), (0.12, 0.05, -0.34), (0.12, 0.1, -0.35)], 0.045);
    let robe = tier(floor + 0.04, -0.55, 0.32) + tier(-0.64, -0.25, 0.29) + tier(-0.33, 0.03, 0.255);
    robe.stretched([1.0, 1.0, 0.78]) + slipper.of(LEATHER).at([0.0, floor, 0.0]).mirror()
}

fn chest() -> Mesh {
    let stoop = |at: Vec3| vec3(at.x, at.y, at.z * 0.76 - 0.22 * at.y * at.y);
    let tunic = drape(&[(0.19, -0.02), (0.2, 0.2), (0.19, 0.42)], 9, 0.012, WOOL, WOOL);
    let sash = band(0.215, 0.09, 16).of(FELT)
        + rosette(0.03).at([0.0, 0.0, 0.216]).around(16).keep(|at, _| at.z < 0.05);
    let width = MERCHANT_SHOULDER.x;
    let mantle = drape(
        &[(width + 0.12, 0.22), (width + 0.09, 0.36), (width + 0.01, 0.48), (0.08, 0.56)],
        12,
        0.02,
        FELT,
        LINEN,
    );
    let tassel =
        lathe(&[(0.0, -0.06), (0.011, -0.052), (0.003, 0.0)], 4).of(LINEN).at([0.0, 0.215, width + 0.115]);
    // The mantle rides up in front, so that his arms are free.
    let parted = |at: Vec3| at + Vec3::Y * 0.4 * (0.5 - at.y).max(0.0) * ease(0.05, -0.3, at.z);
    let purse =
        turning(&[(0.0, -0.17), (0.05, -0.15), (0.05, -0.09), (0.015, -0.04), (0.03, -0.01)], 8).of(LEATHER);
    (tunic + sash + (mantle + tassel.around(30)).deform(parted)).deform(stoop)
        + purse.at([0.13, -0.02, -0.17])
}

fn hood() -> Mesh {
    // From the back of the head to the opening: how far along Z, half the width, half the height.
    let sections = [
        vec3(0.2, 0.0, 0.0),
        vec3(0.12, 0.1, 0.12),
        vec3(0.0, 0.145, 0.17),
        vec3(-0.09, 0.14, 0.175),
        vec3(-0.14, 0.125, 0.165),
    ];
    let place = |u: f32, v: f32| {
        let (section, round) = (through(&sections, v), spoke(u * TAU));
        let high = round.z.max(0.0);
        let peak = (1.0 - round.x.abs()).powi(2) * high;
        let wrinkle = 1.0 + 0.05 * (u * TAU * 7.0 + v * 5.0).sin() * (1.0 - v * v);
        let across = round.x * section.y * (1.0 - 0.28 * round.z) * wrinkle;
        vec3(
            across,
            0.09 + round.z * section.z * wrinkle + 0.05 * peak * v,
            section.x - 0.075 * high * high * v,
        )
    };
    let cowl = surface(28, 8, place).smooth();
    let edge: Vec<_> = shares(28).map(|u| place(u + 0.5, 1.0)).collect();
    let shadow = decal(&shares(28).map(|u| place(u, 0.72).truncate()).collect::<Vec<_>>()).of(VOID);
    let nose = lathe(&[(0.0, 0.0), (0.021, 0.008), (0.0, 0.075)], 4)
        .of(SKIN)
        .shaded(0.6)
        .pitch(0.35)
        .at([0.0, 0.045, -0.13]);
    cowl.two_sided().of(FELT)
        + shadow.yaw(PI).at([0.0, 0.0, -0.082])
        + tube(&edge, 5, |_| 0.011).of(LINEN)
        + nose
}

/// In waves that end in curls, as on the palace reliefs.
fn beard() -> Mesh {
    let ringlet = |index: usize| {
        let aside = index as f32 / 2.0 - 1.0;
        let top = vec3(aside * 0.07, 0.012 + 0.03 * aside * aside, -0.15 + 0.04 * aside * aside);
        let end = vec3(aside * 0.05, -0.27 + 0.08 * aside * aside, -0.225 + 0.025 * aside * aside);
        let wave = |share: f32| {
            let swell = vec3(aside * 0.02, 0.0, -0.02) * (share * PI).sin();
            top.lerp(end, share) + swell + Vec3::X * 0.007 * (share * TAU * 3.0).sin()
        };
        let lock = tube(&shares(24).map(wave).collect::<Vec<_>>(), 6, |share| 0.023 - 0.012 * share * share);
        lock.of(IVORY).paint(|at| 0.6 + 0.4 * ease(0.02, -0.08, at.y))
            + torus(0.012, 0.007, 8, 4).of(IVORY).pitch(FRAC_PI_2).at(end - Vec3::Y * 0.01)
    };
    let moustache = horn(
        &[(0.0, 0.04, -0.165), (0.04, 0.024, -0.175), (0.075, 0.018, -0.16), (0.09, 0.045, -0.15)],
        0.016,
    );
    (0..5).map(ringlet).sum::<Mesh>() + moustache.of(IVORY).mirror()
}

/// A frame on his back, hung with stock, and the crook that carries his lantern.
fn pack() -> Mesh {
    let pole = rod([0.17, 0.1, 0.17], [0.24, 0.95, 0.2], 0.015, 6).of(EBONY)
        + sphere(0.026, 6).of(GOLD).at([0.24, 0.96, 0.2]);
    let bale = bevelled_block([0.42, 0.5, 0.22], 0.05).of(WOOL).at([0.0, 0.42, 0.27]);
    let stripes = band(0.079, 0.04, 15).of(GLAZE).at([0.0, -0.33, 0.0]).array(4, [0.0, 0.22, 0.0]);
    let carpet = cylinder(0.075, 0.8, 15).of(CLAY).at([0.0, -0.4, 0.0])
        + cylinder(0.05, 0.85, 8).of(FELT).at([0.0, -0.425, 0.0])
        + stripes;
    let scroll = |lean: f32| {
        let roll = cylinder(0.02, 0.42, 6).of(LINEN) + band(0.024, 0.025, 6).of(LEATHER).at([0.0, 0.34, 0.0]);
        roll.roll(lean).at([0.2, 0.6, 0.34])
    };
    let Vec3 { x, y, z } = MERCHANT_LANTERN;
    let crook = bent_rod(
        &[
            (-0.2, 0.6, 0.3),
            (-0.22, y - 0.08, 0.22),
            (x * 0.75, y + 0.09, z + 0.15),
            (x, y + 0.06, z),
            (x, y, z),
        ],
        0.011,
    );
    let pot = jar().scaled(1.25).roll(0.15).at([0.42, 0.5, 0.25])
        + rod([0.38, 0.7, 0.25], [0.405, 0.6, 0.25], 0.005, 4).of(LEATHER);
    pole.mirror()
        + bale
        + carpet.roll(FRAC_PI_2 + 0.06).at([0.0, 0.73, 0.27])
        + scroll(-0.3)
        + scroll(-0.52)
        + crook.of(EBONY)
        + pot
}

/// From the shoulder at the origin to the elbow, one unit along -Z.
pub fn upper_sleeve() -> Model {
    let sleeve = drape(
        &[(0.02, 1.16), (0.064, 1.0), (0.074, 0.55), (0.066, 0.1), (0.02, -0.12)],
        5,
        0.004,
        WOOL,
        WOOL,
    );
    Model::from(sleeve.inside_out().pitch(-FRAC_PI_2)).occlusion(0.05, 0.3)
}

/// From the elbow at the origin to the wrist, one unit along -Z; its cuff hangs towards -Y.
pub fn lower_sleeve() -> Model {
    let sleeve = drape(&[(0.06, 0.95), (0.058, 0.5), (0.06, 0.0)], 5, 0.005, WOOL, LINEN).inside_out();
    let hollow = lathe(&[(0.054, 0.85), (0.0, 0.85)], 12).of(VOID);
    let hanging = |at: Vec3| at + Vec3::Y * at.y.min(0.0) * 1.1 * at.z * at.z;
    let wrist = rod([0.0, 0.0, -0.8], [0.0, 0.0, -1.0], 0.022, 7).of(SKIN);
    Model::from((sleeve + hollow).pitch(-FRAC_PI_2).deform(hanging) + wrist).occlusion(0.05, 0.3)
}
