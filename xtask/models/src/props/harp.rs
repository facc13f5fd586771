//! The harp, a bull's lyre on a handle, and the note that it looses. The game draws the strings, which bend.

use super::arms_sizes::{HARP_SPACING, HARP_STRING_FOOT, HARP_STRING_TOP, HARP_STRINGS};
use super::ornament::*;
use super::parts::*;
use super::stuff::*;
use crate::kit::*;

pub fn harp() -> Model {
    let (foot, top) = (HARP_STRING_FOOT, HARP_STRING_TOP);
    let reach = HARP_SPACING * (HARP_STRINGS - 1) as f32 / 2.0;
    let each_string = |part: Mesh| part.at([-reach, 0.0, 0.0]).array(HARP_STRINGS, [HARP_SPACING, 0.0, 0.0]);
    let bowl: Vec<_> = arc(1.0, PI, TAU, 12).iter().map(|at| at * vec2(0.165, 0.085)).collect();
    let inlay = rosette(0.028).at([0.0, -0.046, 0.0]) + rosette(0.02).at([0.075, -0.038, 0.0]).mirror();
    let sound_box = bevel(&bowl, 0.05, 0.008).of(EBONY)
        + both_faces(inlay.at([0.0, 0.0, 0.026]))
        + bevelled_block([0.33, 0.016, 0.058], 0.004).of(GOLD)
        + each_string(sphere(0.008, 5).of(IRON).at([0.0, 0.01, 0.0]));
    let curve = [
        (0.14, foot - 0.03, 0.0),
        (0.2, foot + 0.08, 0.0),
        (0.178, top - 0.1, 0.0),
        (0.155, top, 0.0),
        (0.19, top + 0.07, 0.0),
        (0.235, top + 0.06, 0.0),
    ];
    let (path, girth) = (spline(&curve, 22), |share: f32| 0.024 - 0.015 * share);
    let arm = tube(&path, 8, girth).of(GOLD)
        + bindings(&path, &[3, 6, 9, 17], 0.022, |share| girth(share) + 0.003).of(GLAZE)
        + sphere(0.016, 6).of(IRON).at(curve[5]);
    let peg = band(0.017, 0.014, 6).of(IVORY).roll(FRAC_PI_2)
        + rod(Vec3::ZERO, [0.0, 0.04, 0.01], 0.005, 4).of(IVORY);
    let yoke = rod([-0.2, 0.0, 0.0], [0.2, 0.0, 0.0], 0.012, 7).of(EBONY) + each_string(peg);
    let handle =
        cylinder(0.016, 0.13, 8).of(LEATHER) + winding(0.016, 0.11, 5).of(LINEN) + sphere(0.024, 8).of(GOLD);
    let bull = bull_head().scaled(0.06).yaw(PI).at([0.0, top + 0.05, 0.012]);
    let frame = sound_box.at([0.0, foot - 0.005, 0.0])
        + arm.mirror()
        + yoke.at([0.0, top, 0.0])
        + handle.at([0.0, -0.07, 0.0])
        + bull;
    let wings = wing(0.15).at([0.195, foot + 0.07, -0.01]).mirror();
    let sun = extrude(&circle(0.075, 16), 0.008).of(GLAZE)
        + both_faces(star(0.1).two_sided().at([0.0, 0.0, 0.005]));
    let rays = sun.at([0.0, top + 0.1, -0.03]);
    Model::new(Node::new("frame", frame).children(upgrades(wings, rays))).occlusion(0.04, 0.6)
}

/// A quaver inside rings of sound, one unit across, that flies along -Z.
pub fn note() -> Mesh {
    let head = sphere(0.1, 8).stretched([1.3, 0.95, 0.8]).roll(0.4).at([-0.09, -0.18, 0.0]);
    let stem = rod([0.02, -0.17, 0.0], [0.02, 0.28, 0.0], 0.022, 5);
    let flag = horn(&[(0.02, 0.27, 0.0), (0.1, 0.17, 0.0), (0.19, 0.08, 0.0), (0.16, -0.04, 0.0)], 0.036);
    let ring = |radius: f32, behind: f32| {
        let rings = torus(radius, 0.022, 20, 4).of(LIGHT) + torus(radius + 0.03, 0.012, 20, 3).of(VOID);
        rings.pitch(FRAC_PI_2).at([0.0, 0.0, behind])
    };
    (head + stem + flag).of(VOID) + ring(0.47, 0.0) + ring(0.36, 0.45)
}
