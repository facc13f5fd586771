//! The tower's unfinished top: a ring of rising arcades, centred on the origin at the level of the platform.
//!
//! The platform's pier stands near the rim, so that one side looks across the works and the other down the
//! terraces. Only the far side rises above the floor, and never enough to hide an angel.

use super::masonry::{bay, unfinished_bay};
use super::works::{labourer, ladder, scaffold};
use super::{CROWN_RADIUS, DECK_DEPTH, PIER, in_sectors, land, standing};
use crate::kit::*;

const LEVEL: f32 = 3.9;
/// How many half levels each bay has reached, anticlockwise from -Z. The player's view ahead is kept open.
const PROGRESS: [usize; 26] = [4, 5, 6, 6, 6, 5, 6, 5, 4, 3, 4, 4, 3, 2, 1, 0, 0, 0, 0, 1, 2, 2, 1, 1, 2, 3];

pub fn build() -> Model {
    let radius = CROWN_RADIUS - 1.5;
    let width = TAU * radius / PROGRESS.len() as f32;
    let on_ring = |mesh: Mesh, place: f32, distance: f32| {
        mesh.at([0.0, 0.0, -distance]).yaw(place * TAU / PROGRESS.len() as f32)
    };
    let mut works = pier().at(PIER);
    for (index, &halves) in PROGRESS.iter().enumerate() {
        let top = Vec3::Y * LEVEL * (halves / 2) as f32;
        let mut wall = bay(width, LEVEL).array(halves / 2, Vec3::Y * LEVEL);
        if halves % 2 == 1 {
            wall += unfinished_bay(width, LEVEL, index % 3 != 0).at(top);
        } else if halves > 0 && index % 3 != 2 {
            wall += labourer().yaw(index as f32).at(top + Vec3::X);
            wall += standing([1.1, 0.5, 0.8]).material(Material::Brick).at(top - Vec3::X * 0.8);
        }
        works += on_ring(wall, index as f32, radius);
    }
    for (place, bays, lifts) in [(25.4, 2, 4), (5.0, 3, 6), (9.0, 3, 4), (12.6, 2, 3), (21.6, 2, 2)] {
        let top = Vec3::Y * (2.0 * lifts as f32 + 0.05);
        let climb = ladder(top.y + 1.0).pitch(-0.2).at([1.0, 0.0, 2.4]);
        works += on_ring(
            scaffold(bays, lifts) + climb + labourer().at(top + vec3(-1.0, 0.0, 0.5)),
            place,
            radius - 2.6,
        );
    }
    // The core of the next storey, which carries the tallest crane.
    let core = |mesh: Mesh| mesh.at([0.0, 0.0, -6.0]).around(8);
    works += core(bay(width, LEVEL))
        + lathe(&[(5.6, 0.0), (5.6, LEVEL), (0.0, LEVEL)], 8).paint(|at| at.y / LEVEL);
    works += lathe(&[CROWN_RADIUS - 0.5, 18.0, 12.0, 5.0].map(|radius| (radius, 0.05)), 26).tone(0.9);
    in_sectors(&works.at([0.0, -DECK_DEPTH, 0.0]), 6).occlusion(2.5, 0.6)
}

/// Carries the platform, with a stair winding round it.
fn pier() -> Mesh {
    let shaft = lathe(&[(2.3, 0.0), (1.9, 1.0), (1.6, DECK_DEPTH - 1.0), (1.6, DECK_DEPTH - 0.2)], 12);
    let step =
        |index: usize| block([1.3, 0.16, 0.55]).at([2.3, 0.3 * index as f32, 0.0]).yaw(0.26 * index as f32);
    shaft.material(Material::Brick).tone(0.7) + (1..22).map(step).sum::<Mesh>().material(Material::Wood)
}

/// Where the player stands to see the whole tower: a roof among palms.
pub fn lookout() -> Model {
    let roof =
        lathe(&[(4.6, -40.0), (3.4, -0.3), (3.4, 0.3), (3.0, 0.3), (3.0, 0.0), (2.4, 0.0), (0.0, 0.0)], 24);
    let palms =
        [(-13.5, -10.0, -1.0), (-15.0, -5.0, 2.0), (17.0, -8.0, 0.0), (9.0, 11.0, 1.0), (-8.0, 14.0, -1.0)];
    let palm = |(x, z, top): (f32, f32, f32)| {
        let palm = Node::new("palm", land::great_palm(32.0).unlit());
        palm.at([x, top - 30.0, z]).turned(Quat::from_rotation_y(x))
    };
    let roof = Node::new("roof", roof.material(Material::Brick).tone(0.8));
    Model::new(roof.children(palms.map(palm))).occlusion(1.0, 0.7)
}
