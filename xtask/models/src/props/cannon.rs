//! The cannon: a breech-loading swivel gun, its carriage on the rail, and its powder and shot.

use super::arms_sizes::*;
use super::ornament::*;
use super::parts::*;
use super::stuff::*;
use crate::kit::*;

pub fn barrel() -> Model {
    let length = -CANNON_MUZZLE.z;
    let forward = |mesh: Mesh| mesh.pitch(-FRAC_PI_2);
    #[rustfmt::skip]
    let profile = [
        (0.0, 0.02), (0.1, 0.02), (0.115, 0.06), (0.11, 0.26), (0.092, 0.3), (0.074, length - 0.16),
        (0.08, length - 0.09), (0.112, length - 0.03), (0.112, length), (0.06, length),
    ];
    let bore = lathe(&[(0.06, length), (0.055, length - 0.1), (0.0, length - 0.1)], 16).of(VOID);
    let hoops = [(0.124, 0.06), (0.12, 0.26), (0.095, 0.5), (0.086, length - 0.16), (0.12, length - 0.02)];
    let hoops: Mesh =
        hoops.map(|(radius, along)| band(radius, 0.028, 16).of(GOLD).at([0.0, along, 0.0])).into_iter().sum();
    let flowers = rosette(0.036).at([0.0, 0.16, 0.119]).around(6)
        + cylinder(0.117, 0.18, 16).of(IRON).at([0.0, 0.07, 0.0]);
    let tube = forward(lathe(&profile, 16).of(BRONZE).shaded(0.85) + bore + hoops + flowers);
    let sight = bull_head().scaled(0.06).at([0.0, 0.12, -length + 0.1]);
    let trunnions = rod([-0.17, 0.0, 0.0], [0.17, 0.0, 0.0], 0.028, 8).of(GOLD);
    let cartridges = powder().scaled(0.6).at([0.13, 0.02, -0.1]).array(3, [0.0, 0.0, -0.065]).mirror();
    let wings = wing(0.3).yaw(-0.9).at([0.08, 0.0, -length + 0.25]).mirror();
    let root = Node::new("barrel", tube + sight + trunnions + breech() + handles())
        .child(Node::new("rammer", rammer()).at(CANNON_RAMMER_OUT).apart())
        .child(
            Node::new("charge", powder().scaled(0.8).pitch(-FRAC_PI_2))
                .at(CANNON_BREECH + Vec3::NEG_Z * 0.04)
                .apart(),
        )
        .child(Node::new("ball", ball()).at(CANNON_BREECH + Vec3::Z * 0.04).apart())
        .children(upgrades(cartridges, wings));
    let ram = Clip::new("ram", 1.0, 1)
        .shift("rammer", |t| (CANNON_RAMMER_IN - CANNON_RAMMER_OUT) * t)
        .shift("ball", |t| vec3(0.0, -0.04, -0.2) * t)
        .shift("charge", |t| vec3(0.0, -0.04, -0.2) * t);
    Model::new(root).clip(ram).occlusion(0.08, 0.7)
}

/// An open trough, bright so that what lies in it shows, and the dark mouth that it feeds.
fn breech() -> Mesh {
    let section = [arc(0.085, PI, TAU, 6), arc(0.066, TAU, PI, 6)].concat();
    let trough = extrude(&section, 0.24).of(BRONZE).at(CANNON_BREECH + vec3(0.0, 0.0, 0.03));
    let hood = turning(&[(0.085, 0.0), (0.085, 0.04), (0.06, 0.13), (0.0, 0.19)], 12).of(BRONZE)
        + band(0.092, 0.02, 12).of(GOLD)
        + lathe(&[(0.0, 0.0), (0.085, 0.0)], 12).of(VOID);
    let guide = torus(0.02, 0.009, 8, 4).pitch(FRAC_PI_2) + beam([0.0, -0.02, 0.0], [0.0, -0.09, 0.0], 0.02);
    let bed =
        side_cut(&[(0.03, 0.0), (0.03, -0.09), (-0.1, -0.07), (-0.24, -0.035), (-0.24, 0.0)], 0.09).of(EBONY);
    trough
        + hood.pitch(-FRAC_PI_2).at(CANNON_BREECH + Vec3::NEG_Z * 0.08)
        + guide.of(IRON).at([0.0, CANNON_BREECH.y, 0.205])
        + bed
}

fn handles() -> Mesh {
    let Vec3 { x, y, z } = CANNON_HANDLE;
    let arm =
        bent_rod(&[(0.03, -0.04, 0.12), (x * 0.7, y - 0.05, z - 0.1), (x, y - 0.07, z)], 0.014).of(IRON);
    let grip = cylinder(0.016, 0.13, 8).of(LEATHER)
        + winding(0.016, 0.12, 5).of(LINEN)
        + sphere(0.023, 6).of(GOLD).array(2, [0.0, 0.135, 0.0]);
    (arm + grip.at([x, y - 0.07, z])).mirror()
}

/// Its knob is at the origin.
fn rammer() -> Mesh {
    let head = cylinder(0.048, 0.03, 10).of(LINEN).at([0.0, 0.23, 0.0]);
    (sphere(0.032, 10).of(IVORY) + cylinder(0.011, 0.24, 6).of(CEDAR) + head).pitch(-FRAC_PI_2)
}

pub fn carriage() -> Model {
    let rail = vec3(0.0, -CANNON_PIVOT_ABOVE_PARAPET, CANNON_PIVOT_RADIUS - RAIL_RADIUS);
    let (out, top) = (-rail.z, rail.y);
    #[rustfmt::skip]
    let knee = [
        (-0.08, top + 0.02), (out - 0.1, top + 0.06), (out + 0.05, top + 0.075), (out + 0.05, top + 0.035),
        (out - 0.16, top + 0.01), (out - 0.16, top - 0.4), (out - 0.23, top - 0.4), (out - 0.3, top - 0.2),
        (out - 0.45, top - 0.09), (-0.08, top - 0.05),
    ];
    let arm = side_cut(&knee, 0.08).of(CEDAR)
        + cheeks(stud(0.014).of(IRON), 0.08).at([0.0, top - 0.015, -0.08]).array(4, [0.0, 0.0, -0.13]);
    let wheel = cylinder(0.05, 0.04, 12).of(IRON).at([0.0, -0.02, 0.0]).pitch(FRAC_PI_2)
        + both_faces(rosette(0.04).at([0.0, 0.0, 0.021]));
    let trolley = wheel.at([0.15, 0.074, 0.0]).mirror()
        + bevelled_block([0.34, 0.03, 0.025], 0.005).of(BRONZE).at([0.0, 0.06, 0.036]);
    let fork =
        bent_rod(&[(0.0, -0.17, 0.0), (0.11, -0.145, 0.0), (0.148, -0.07, 0.0), (0.148, 0.03, 0.0)], 0.021)
            .of(BRONZE)
            .mirror();
    let swivel = turning(&[(0.0, -0.12), (0.04, -0.08), (0.055, -0.05), (0.055, 0.03), (0.0, 0.05)], 10)
        .of(IRON)
        .at([0.0, top, 0.0]);
    let outrigger = |to: Vec3| beam([0.0, top - 0.02, 0.0], to + Vec3::NEG_Y * 0.13, 0.035).of(CEDAR);
    let stores =
        outrigger(CANNON_KEG) + keg().at(CANNON_KEG) + outrigger(CANNON_BALLS) + shot().at(CANNON_BALLS);
    Model::from(arm + trolley.at(rail) + fork + swivel + stores).occlusion(0.1, 0.7)
}

fn keg() -> Mesh {
    let staves = lathe(&[(0.0, -0.18), (0.075, -0.18), (0.095, -0.1), (0.08, -0.02), (0.068, -0.02)], 12);
    let planks =
        |at: Vec3, _| if ((at.x.atan2(at.z) / TAU + 1.0) * 12.0) as usize % 2 == 1 { 1.0 } else { 0.7 };
    let hoops = band(0.092, 0.016, 12).of(IRON).at([0.0, -0.145, 0.0]).array(2, [0.0, 0.095, 0.0]);
    let grains = lathe(&[(0.07, -0.03), (0.0, -0.02)], 12).of(BITUMEN);
    staves.flat().of(CLAY).paint_faces(planks) + hoops + grains + powder()
}

fn shot() -> Mesh {
    let dish =
        lathe(&[(0.0, -0.13), (0.1, -0.125), (0.135, -0.07), (0.125, -0.07), (0.0, -0.115)], 12).of(GOLD);
    dish + ball().at([0.0, -0.075, 0.062]).around(3) + ball()
}

/// A linen bag, tied at the neck.
pub fn powder() -> Mesh {
    let bag = turning(&[(0.0, -0.05), (0.042, -0.04), (0.046, 0.005), (0.014, 0.045), (0.03, 0.075)], 8);
    bag.two_sided().of(LINEN) + band(0.02, 0.012, 6).of(BITUMEN).at([0.0, 0.045, 0.0])
}

pub fn ball() -> Mesh {
    sphere(BALL_RADIUS, 16).of(IRON)
}
