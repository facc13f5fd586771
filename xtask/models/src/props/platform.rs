//! The floor, and the furniture that stands on it. Legs and posts reach down through the floor, so that each
//! piece can stand at the height that suits the player.

use super::arms_sizes::{BRICK_SIZE, PILE_RADIUS, PLATFORM_RADIUS};
use super::ornament::*;
use super::parts::*;
use super::stuff::*;
use crate::kit::*;

/// Rings of brick round a star, darkening towards the wall.
pub fn floor() -> Model {
    const MEDALLION: f32 = 0.5;
    const RINGS: usize = 7;
    let depth = (PLATFORM_RADIUS + 0.02 - MEDALLION) / RINGS as f32;
    let paver = |ring: usize, place: usize, count: usize| {
        let (inner, outer) =
            (MEDALLION + depth * ring as f32 + 0.005, MEDALLION + depth * (ring + 1) as f32 - 0.005);
        let half = PI / count as f32 - 0.005 / inner;
        let corners = [(inner, -half), (outer, -half), (outer, half), (inner, half)];
        let face = tile(&corners.map(|(radius, angle)| Vec2::from_angle(angle) * radius), 0.005);
        let stuff = if ring == 4 && place.is_multiple_of(2) { GLAZE } else { CLAY };
        let turn = TAU * (place as f32 + 0.37 * ring as f32) / count as f32;
        face.of(stuff).shaded(0.88 + 0.14 * chance(ring, place)).roll(turn)
    };
    let ring = |ring: usize| {
        let count = if ring == 4 { 48 } else { 16 + 4 * ring };
        (0..count).map(move |place| paver(ring, place, count))
    };
    let disc = |radius: f32, lift: f32| decal(&circle(radius, 40)).at([0.0, 0.0, lift]);
    let flower = |index: usize| rosette(0.05).at([0.0, 0.35, 0.006]).roll(TAU * (index as f32 + 0.5) / 8.0);
    let medallion = disc(MEDALLION - 0.005, 0.002).of(IVORY)
        + disc(MEDALLION - 0.04, 0.004).of(GLAZE)
        + star(MEDALLION - 0.05).at([0.0, 0.0, 0.006])
        + (0..8).map(flower).sum();
    let paving = disc(PLATFORM_RADIUS + 0.3, 0.0).of(BITUMEN) + medallion + (0..RINGS).flat_map(ring).sum();
    let shaded = paving.paint(|at| 1.0 - 0.4 * ease(PLATFORM_RADIUS - 0.4, PLATFORM_RADIUS, at.length()));
    Model::from(shaded.pitch(-FRAC_PI_2)).occlusion(0.1, 0.0)
}

/// A kiln brick, stamped with the king's name.
pub fn brick() -> Mesh {
    let stamp = script(vec2(BRICK_SIZE.z * 0.66, BRICK_SIZE.y * 0.7), 2, 4);
    bevelled_block(BRICK_SIZE, 0.006).of(CLAY) + cheeks(stamp, BRICK_SIZE.x + 0.001)
}

/// A stack of bricks on a stand, with the top one at the origin.
pub fn pile() -> Model {
    let lying = |brick: Mesh| brick.roll(FRAC_PI_2).yaw(FRAC_PI_2);
    let laid = |course: usize, place: usize, count: usize| {
        let across = (place as f32 - (count - 1) as f32 / 2.0) * (BRICK_SIZE.z + 0.008);
        let plain = bevelled_block(BRICK_SIZE, 0.006).of(CLAY).shaded(0.8 + 0.2 * chance(course, place));
        let brick = lying(plain).yaw(0.07 * chance(place, course + 9)).at([across, 0.0, 0.0]);
        brick.yaw(FRAC_PI_2 * course as f32).at([0.0, -BRICK_SIZE.x * course as f32, 0.0])
    };
    let courses = [(1, 2), (2, 3), (3, 3)].into_iter();
    let stack: Mesh =
        courses.flat_map(|(course, count)| (0..count).map(move |place| laid(course, place, count))).sum();
    let board = cylinder(PILE_RADIUS + 0.02, 0.03, 14).of(EBONY).at([0.0, -0.03, 0.0]);
    let stand = (board + tripod(0.11).at([0.0, -0.02, 0.0])).at([0.0, -BRICK_SIZE.x * 3.5, 0.0]);
    let top = Node::new("top", lying(brick()).yaw(0.3));
    Model::new(Node::new("pile", stack + stand).child(top)).occlusion(0.1, 0.7)
}

/// A board with two pegs, hung from the parapet's top at the origin. The player is towards +Z.
pub fn rack() -> Model {
    let ledge = bevelled_block([0.5, 0.03, 0.1], 0.006).of(CEDAR).at([0.0, -0.575, 0.09]);
    let peg = rod([0.04, -0.14, 0.05], [0.04, -0.125, 0.15], 0.011, 6).of(EBONY);
    Model::from(niche(0.25, 0.46).at([0.0, -0.56, 0.058]) + ledge + peg.mirror()).occlusion(0.06, 0.5)
}

/// A loop at the hip, which a handle passes through along Y.
pub fn holster() -> Mesh {
    let sleeve = lathe(&[(0.04, -0.03), (0.036, 0.0), (0.04, 0.03)], 10).two_sided().of(LEATHER);
    sleeve + torus(0.041, 0.005, 10, 4).of(GOLD).at([0.0, -0.03, 0.0]).array(2, [0.0, 0.06, 0.0])
}

/// A bell one unit tall that hangs from the origin.
pub fn bell_body() -> Mesh {
    let waist = [(0.46, -1.0), (0.35, -0.8), (0.28, -0.5), (0.24, -0.25), (0.0, -0.13)];
    let mouth = lathe(&[(0.0, -0.6), (0.45, -1.0)], 16).of(BITUMEN);
    let hoop = |radius: f32, height: f32| band(radius, 0.06, 16).of(IRON).at([0.0, height, 0.0]);
    let clapper = sphere(0.09, 6).of(IRON).at([0.0, -1.05, 0.0]);
    let crown = torus(0.09, 0.03, 8, 4).of(BRONZE).pitch(FRAC_PI_2).at([0.0, -0.07, 0.0]);
    turning(&waist, 16).of(BRONZE) + mouth + hoop(0.385, -0.82) + hoop(0.275, -0.34) + clapper + crown
}

/// The bell that calls a wave, with its middle at the origin, on a crook that stands behind it.
pub fn wave_bell() -> Model {
    let crook = [(0.17, -0.1, 0.0), (0.17, 0.08, 0.0), (0.12, 0.19, 0.0), (0.03, 0.19, 0.0), (0.0, 0.1, 0.0)];
    let post = rod([0.17, -1.7, 0.0], [0.17, -0.1, 0.0], 0.02, 8).of(EBONY)
        + band(0.029, 0.04, 8).of(GOLD).at([0.17, -0.1, 0.0]).array(3, [0.0, -0.25, 0.0]);
    let rope = rod([0.0, -0.21, 0.0], [0.0, -0.32, 0.0], 0.006, 5)
        + turning(&[(0.0, -0.39), (0.02, -0.38), (0.014, -0.33), (0.0, -0.31)], 6);
    let bell = Node::new("bell", bell_body().scaled(0.2) + rope.of(LINEN)).at([0.0, 0.11, 0.0]);
    Model::new(Node::new("post", post + bent_rod(&crook, 0.012).of(IRON)).child(bell))
        .clip(swing("bell"))
        .occlusion(0.06, 0.6)
}

/// A bell's swing after it is struck, dying away.
pub fn swing(node: &str) -> Clip {
    Clip::new("ring", 2.0, 48)
        .turn(node, |t| Quat::from_rotation_x(0.6 * (1.0 - t).powi(2) * (t * TAU * 3.0).sin()))
}

/// A seat for a defence at the origin, on a bracket from the wall, which lies towards +Z.
pub fn socket() -> Mesh {
    let seat =
        lathe(&[(0.0, -0.16), (0.07, -0.14), (0.16, -0.04), (0.16, 0.012), (0.135, 0.012), (0.13, 0.0)], 14);
    let hollow = decal(&circle(0.135, 14)).of(GLAZE) + rosette(0.1).at([0.0, 0.0, 0.002]);
    let bracket =
        beam([0.0, -0.09, 0.0], [0.0, -0.09, 0.42], 0.08) + beam([0.0, -0.12, 0.0], [0.0, -0.6, 0.42], 0.06);
    seat.of(BRONZE) + hollow.pitch(-FRAC_PI_2) + bracket.of(CEDAR)
}

/// The merchant's way up; its top is at the origin and it leans towards +Z.
pub fn ladder() -> Mesh {
    let foot = vec3(0.0, -3.4, -0.5);
    let side = Vec3::X * 0.26;
    let rungs = rod(-side * 1.15, side * 1.15, 0.016, 5).at(foot / 24.0).array(12, foot / 12.0);
    rod(side - foot * 0.04, side + foot, 0.025, 6).mirror().of(EBONY) + rungs.of(CEDAR)
}
