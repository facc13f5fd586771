//! The merchant's scale and stall, and those wares that are not small copies of something else.
//! A ware is about 0.17 m across, centred on its origin, and shows its face to +Z.

use super::ornament::*;
use super::parts::*;
use super::sizes::{SCALE_ARM, SCALE_DROP, SCALE_PIVOT, SCALE_TILT, WARE_SEAT};
use super::stuff::*;
use crate::kit::*;

/// The `tip` clip runs from the light's pan right down to the weights' pan right down.
pub fn scale() -> Model {
    let top = SCALE_PIVOT.y;
    let column =
        turning(&[(0.075, 0.0), (0.03, 0.035), (0.012, 0.09), (0.022, 0.16), (0.011, 0.22), (0.01, top)], 8)
            .of(IRON);
    let stand = cylinder(0.1, 0.02, 12).of(CEDAR).at([0.0, -0.02, 0.0]) + tripod(0.05).at([0.0, -0.01, 0.0]);
    let arm = bent_rod(
        &[
            (0.0, 0.0, 0.0),
            (SCALE_ARM * 0.45, 0.022, 0.0),
            (SCALE_ARM * 0.85, 0.0, 0.0),
            (SCALE_ARM, 0.008, 0.0),
        ],
        0.008,
    );
    let hub = extrude(&circle(0.028, 10), 0.026).of(IRON) + both_faces(rosette(0.024).at([0.0, 0.0, 0.014]));
    let needle = lathe(&[(0.008, 0.02), (0.0, 0.11)], 4).of(IRON);
    let dish =
        lathe(&[(0.0, -0.02), (0.05, -0.014), (0.078, 0.008), (0.07, 0.008), (0.0, -0.01)], 12).of(BRONZE);
    let pan = dish.at([0.0, -SCALE_DROP, 0.0])
        + rod(Vec3::ZERO, [0.0, 0.008 - SCALE_DROP, -0.072], 0.0025, 3).of(IRON).around(3);
    let orb = sphere(0.021, 7).of(LIGHT);
    let heap = orb.clone().at([0.0, 0.015, 0.04]).around(6)
        + orb.clone().at([0.0, 0.043, 0.022]).around(3)
        + orb.at([0.0, 0.07, 0.0]);
    let weights = (0..3).map(|index| {
        cylinder(0.045 - 0.011 * index as f32, 0.02, 8).at([0.0, 0.022 * index as f32 - 0.005, 0.0])
    });
    let hung = |name: &str, load: Mesh, side: f32| {
        let load = Node::new(name, load).at([0.0, -SCALE_DROP, 0.0]).apart();
        Node::new(format!("{name}-pan"), pan.clone()).at([SCALE_ARM * side, 0.0, 0.0]).child(load)
    };
    let beam = Node::new("beam", arm.of(GOLD).mirror() + hub + needle)
        .at(SCALE_PIVOT)
        .children([hung("light", heap, -1.0), hung("weights", weights.sum::<Mesh>().of(IRON), 1.0)]);
    let tilt = |t: f32| Quat::from_rotation_z(SCALE_TILT * (1.0 - 2.0 * t));
    let tip = Clip::new("tip", 1.0, 4)
        .turn("beam", tilt)
        .turn("light-pan", |t| tilt(t).inverse())
        .turn("weights-pan", |t| tilt(t).inverse());
    Model::new(Node::new("stand", column + stand).child(beam)).clip(tip).occlusion(0.04, 0.5)
}

/// One place on the stall: a shelf under a ware at the origin, and a bright arch behind it to show it off.
pub fn stall() -> Model {
    let board = bevelled_block([0.222, 0.022, 0.18], 0.004).of(EBONY).at([0.0, -0.011, -0.01]);
    let cloth = block([0.19, 0.004, 0.165]).of(LIGHT).at([0.0, 0.0, -0.012]);
    let tassel = lathe(&[(0.0, -0.06), (0.009, -0.054), (0.002, -0.02)], 4).of(LINEN);
    let leg = rod([0.0, -0.02, -0.08], [0.0, -1.8, -0.08], 0.014, 6).of(EBONY);
    let place = board
        + niche(0.11, 0.13).pitch(-0.2).at([0.0, 0.0, -0.092])
        + cloth
        + tassel.at([0.095, 0.0, 0.075]).mirror()
        + leg;
    Model::from(place.at([0.0, -WARE_SEAT, 0.0])).occlusion(0.05, 0.3)
}

/// A trowel, stuck in the mortar on a patch of new wall.
pub fn repair() -> Mesh {
    let brick = bevelled_block([0.075, 0.034, 0.05], 0.004).of(CLAY);
    let wall =
        brick.clone().at([-0.04, -0.068, 0.0]).array(2, [0.08, 0.0, 0.0]) + brick.at([-0.01, -0.03, 0.0]);
    let blade = extrude(&[(0.0, 0.0), (0.036, 0.075), (0.0, 0.09), (-0.036, 0.075)], 0.004).of(GOLD);
    let neck = bent_rod(&[(0.0, 0.07, 0.0), (0.0, 0.09, 0.018), (0.0, 0.11, 0.02)], 0.004).of(IRON);
    let handle = rod([0.0, 0.105, 0.02], [0.0, 0.165, 0.02], 0.011, 6).of(CEDAR);
    wall + (blade + neck + handle).roll(-0.6).at([-0.03, -0.03, 0.03])
}

/// The tower in small, with its next storey shining.
pub fn storey() -> Mesh {
    let tier = |index: usize| {
        let radius = 0.085 - 0.019 * index as f32;
        let arch =
            decal(&[(-0.005, 0.005), (0.005, 0.005), (0.005, 0.024), (0.0, 0.031), (-0.005, 0.024)]).of(VOID);
        let drum = lathe(&[(radius, 0.0), (radius, 0.036), (radius + 0.004, 0.04), (0.0, 0.042)], 14);
        let drum = drum.of(if index == 3 { LIGHT } else { SKIN });
        (drum + arch.at([0.0, 0.0, radius + 0.001]).around(16 - 3 * index)).at([
            0.0,
            0.042 * index as f32 - 0.085,
            0.0,
        ])
    };
    (0..4).map(tier).sum()
}

pub fn tablet() -> Mesh {
    let outline = [vec![vec2(-0.06, -0.11), vec2(0.06, -0.11)], arc(0.06, 0.0, PI, 8)].concat();
    let face = script(vec2(0.09, 0.1), 4, 4).at([0.0, -0.045, 0.0])
        + decal(&star_outline(8, 0.011, 0.024)).of(BITUMEN).at([0.0, 0.028, 0.0]);
    (bevel(&outline, 0.026, 0.006).of(SKIN) + both_faces(face.at([0.0, 0.0, 0.0135]))).at([0.0, 0.025, 0.0])
}

pub fn jar() -> Mesh {
    let body = turning(
        &[(0.03, -0.085), (0.028, -0.07), (0.06, -0.01), (0.052, 0.03), (0.022, 0.055), (0.034, 0.085)],
        10,
    );
    let belt =
        band(0.064, 0.03, 10).of(GLAZE) + rosette(0.011).at([0.0, 0.0, 0.062]).yaw(PI / 10.0).around(5);
    let handle =
        tube(&spline(&[(0.025, 0.065, 0.0), (0.065, 0.07, 0.0), (0.055, 0.025, 0.0)], 5), 4, |_| 0.006);
    (body.two_sided() + handle.mirror()).of(SKIN) + belt
}

pub fn ram_horn() -> Mesh {
    let path = spline(
        &[(-0.08, 0.04, 0.0), (-0.06, -0.035, 0.0), (0.0, -0.06, 0.0), (0.05, -0.02, 0.0), (0.06, 0.06, 0.0)],
        18,
    );
    let girth = |share: f32| 0.005 + 0.033 * share * share;
    let hoops = bindings(&path, &[7, 13, 17], 0.012, |share| girth(share) + 0.004).of(IRON);
    let mouth = cylinder(0.032, 0.002, 8).of(VOID).along(path[18] - path[17]).at(path[18]);
    tube(&path, 8, girth).of(IVORY) + hoops + mouth
}

/// A squat, horned, winged demon with burning eyes: nobody should take it for a fair bargain.
pub fn idol() -> Mesh {
    let body = turning(
        &[(0.045, -0.07), (0.04, -0.04), (0.022, 0.0), (0.036, 0.025), (0.026, 0.055), (0.0, 0.062)],
        10,
    )
    .of(IRON);
    let horn = horn(&[(0.018, 0.05, 0.0), (0.045, 0.065, 0.0), (0.05, 0.09, 0.0), (0.036, 0.115, 0.0)], 0.01)
        .of(IVORY);
    let eye = decal(&[(0.004, 0.032), (0.024, 0.045), (0.019, 0.03)]).of(LIGHT).at([0.0, 0.0, 0.036]);
    let fang = decal(&[(0.004, 0.017), (0.015, 0.019), (0.01, -0.002)]).of(LIGHT).at([0.0, 0.0, 0.036]);
    let web = [
        (0.02, -0.01),
        (0.07, 0.05),
        (0.1, 0.0),
        (0.08, -0.008),
        (0.078, -0.04),
        (0.058, -0.03),
        (0.04, -0.055),
    ];
    let wing = extrude(&web, 0.005).of(CEDAR).yaw(0.3);
    body + (horn + eye + fang + wing).mirror() + cylinder(0.056, 0.016, 6).of(IVORY).at([0.0, -0.085, 0.0])
}
