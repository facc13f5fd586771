//! One bay of the parapet, whole, cracked and ruined: glazed brick with a lion, under stepped merlons.
//!
//! The bay is laid out flat, with X along it, its top at Y = 0 and +Z towards the player, and is then bent
//! round the platform's axis. It is tall enough for any player; the floor hides what is not needed.

use super::arms_sizes::{PARAPET_THICKNESS, PLATFORM_RADIUS, RAIL_RADIUS};
use super::ornament::*;
use super::parts::*;
use super::sizes::BAYS;
use super::stuff::*;
use crate::kit::*;

const WIDTH: f32 = TAU * PLATFORM_RADIUS / BAYS as f32;
const COURSE: f32 = 0.08;
const COURSES: usize = 15;
const BRICKS: usize = 4;
const COPING: f32 = 0.06;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Harm {
    None,
    Cracked,
    Ruined,
}

pub fn bay(harm: Harm) -> Model {
    let mut flat = core() + courses(harm) + coping(harm) + frieze(harm) + merlons(harm);
    if harm > Harm::None {
        flat += crack(vec2(0.1, -COPING), 0.75, 1) + crack(vec2(-0.27, -COPING), 0.4, 2);
    }
    Model::from(flat.deform(bend)).occlusion(0.12, 0.6)
}

fn bend(flat: Vec3) -> Vec3 {
    let (sine, cosine) = (flat.x / PLATFORM_RADIUS).sin_cos();
    vec3(sine, 0.0, -cosine) * (PLATFORM_RADIUS - flat.z) + Vec3::Y * flat.y
}

fn core() -> Mesh {
    let height = COURSE * COURSES as f32;
    let face = surface(BRICKS * 2, 1, |u, v| vec3((u - 0.5) * WIDTH, (v - 1.0) * height - COPING / 2.0, 0.0));
    let outside = face.clone().inside_out().of(CLAY).material(Material::Brick);
    face.of(BITUMEN).at([0.0, 0.0, -0.001]) + outside.at([0.0, 0.0, -PARAPET_THICKNESS - 0.1])
}

/// Where a ruined bay has lost its facing.
fn is_breached(at: Vec3) -> bool {
    (at.x - 0.1).abs() < 0.33 + at.y * 0.42 + 0.05 * noise(at * 14.0)
}

fn courses(harm: Harm) -> Mesh {
    let length = WIDTH / BRICKS as f32;
    let brick = |index: usize| {
        let (place, course) = (index % BRICKS, index / BRICKS);
        let along = (place as f32 + 0.25 + 0.5 * (course % 2) as f32) * length - WIDTH / 2.0;
        let middle = vec3(along, -COPING - (course as f32 + 0.5) * COURSE, 0.0);
        let luck = chance(place, course);
        if harm == Harm::Ruined && is_breached(middle) {
            let torn = block([length * 0.7, COURSE * 0.7, 0.05]).of(CLAY).yaw(luck * 0.6).roll(luck * 0.4);
            return if luck.abs() > 0.45 { torn.at(middle) } else { Mesh::default() };
        }
        let (stuff, joint) = match course {
            0..=6 => (GLAZE, 0.003),
            _ => (CLAY, 0.009),
        };
        let face = tile(&rectangle(length - joint, COURSE - joint), 0.006);
        face.of(stuff).shaded(1.0 + 0.2 * luck).at(middle)
    };
    (0..BRICKS * COURSES).map(brick).sum()
}

fn frieze(harm: Harm) -> Mesh {
    let step = WIDTH / 8.0;
    let rosettes = rosette(0.039).at([(step - WIDTH) / 2.0, -0.115, 0.009]).array(8, [step, 0.0, 0.0]);
    let fillet =
        block([step, 0.018, 0.028]).of(IVORY).keep(|_, normal| normal.x.abs() < 0.5 && normal.z > -0.5);
    let fillets = fillet.at([(step - WIDTH) / 2.0, -0.175, 0.0]).array(8, [step, 0.0, 0.0]);
    let trim = rosettes + fillets.array(2, [0.0, -0.44, 0.0]);
    let lion = lion().scaled(0.69).at([-0.335, -0.605, 0.0]);
    if harm == Harm::Ruined {
        trim.keep(|at, _| !is_breached(at)) + lion.keep(|at, _| at.x < -0.1 || at.y < -0.5)
    } else {
        trim + lion
    }
}

fn coping(harm: Harm) -> Mesh {
    let length = WIDTH / 3.0;
    let stone = |index: usize| {
        let whole = bevelled_block([length - 0.005, COPING, PARAPET_THICKNESS + 0.14], 0.01);
        let stone = whole.of(CLAY).shaded(0.92 + 0.12 * chance(index, 40));
        let stone = match harm {
            Harm::Ruined if index > 0 => {
                stone.shaded(0.7).roll(index as f32 * 0.4 - 0.62).at([0.0, -0.02, 0.0])
            }
            _ => stone,
        };
        stone.at([(index as f32 - 1.0) * length, -COPING / 2.0, -PARAPET_THICKNESS / 2.0 - 0.04])
    };
    (0..3).map(stone).sum()
}

fn merlons(harm: Harm) -> Mesh {
    let standing = match harm {
        Harm::None => [3, 3],
        Harm::Cracked => [3, 1],
        Harm::Ruined => [1, 0],
    };
    let step = |place: usize, step: usize| {
        let stone = bevelled_block([0.27 - 0.09 * step as f32, 0.05, 0.09], 0.006).of(CLAY);
        let middle =
            [(place as f32 - 0.5) * WIDTH / 2.0, 0.025 + 0.05 * step as f32, -PARAPET_THICKNESS - 0.055];
        stone.shaded(0.72 + 0.1 * chance(place, step)).keep(|_, normal| normal.y > -0.5).at(middle)
    };
    (0..2).flat_map(|place| (0..standing[place]).map(move |height| step(place, height))).sum()
}

fn crack(top: Vec2, length: f32, seed: usize) -> Mesh {
    let row = |step: usize| {
        let share = step as f32 / 14.0;
        let middle =
            top + vec2(0.022 * chance(step, seed) + 0.06 * chance(step / 4, seed + 5), -length * share);
        let half = Vec2::X * 0.013 * (1.05 - share);
        vec![(middle - half).extend(0.038), (middle + half).extend(0.038)]
    };
    sheet(&(0..=14).rev().map(row).collect::<Vec<_>>()).of(VOID)
}

/// What has fallen from a ruined bay, lying on the floor.
pub fn rubble() -> Model {
    let piece = |index: usize| {
        let [x, z, turn, size] = [0, 1, 2, 3].map(|draw| chance(index, 50 + draw));
        let lump =
            bevelled_block([0.13 + 0.05 * size, 0.06, 0.085], 0.008).of([CLAY, GLAZE, CLAY][index % 3]);
        lump.roll(turn * 0.5).yaw(turn * 9.0).at(bend(vec3(
            0.1 + x * 0.28,
            0.065 - 0.035 * z,
            0.19 + z * 0.13,
        )))
    };
    (0..10).map(piece).sum::<Mesh>().into()
}

/// The cannon's rail, at the height of the parapet's top.
pub fn rail() -> Model {
    let section = [(0.012, 0.0), (0.012, 0.024), (-0.012, 0.024), (-0.012, 0.0)];
    let rail = lathe(&section.map(|(out, up)| (RAIL_RADIUS + out, up)), 72).of(IRON);
    let chair = block([0.03, 0.014, 0.075]).of(IRON).at([0.0, 0.007, RAIL_RADIUS]);
    Model::from(rail + chair.around(BAYS * 3)).occlusion(0.05, 0.3)
}
