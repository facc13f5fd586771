//! The tower's unfinished top: a ring of rising arcades round the pier that bears the platform.
//!
//! No masonry stands higher than the platform's floor, so that none of it hides an angel.

use super::masonry::{bay, pierced_wall, unfinished_bay};
use super::works::{labourer, ladder, scaffold};
use super::{CROWN_RADIUS, DECK_DEPTH, in_sectors, land, standing};
use crate::kit::*;

const LEVEL: f32 = 3.9;
/// How many half levels each bay has reached, leftwards from straight ahead. The view ahead is kept open.
const PROGRESS: [usize; 26] = [1, 2, 3, 4, 4, 4, 3, 2, 1, 1, 2, 3, 4, 4, 3, 2, 2, 1, 2, 3, 4, 4, 4, 3, 2, 1];

pub fn build() -> Model {
    let radius = CROWN_RADIUS - 1.5;
    let width = TAU * radius / PROGRESS.len() as f32;
    let on_ring = |mesh: Mesh, place: f32, distance: f32| {
        mesh.at([0.0, 0.0, -distance]).yaw(place * TAU / PROGRESS.len() as f32)
    };
    let mut works = pier();
    for (index, &halves) in PROGRESS.iter().enumerate() {
        let top = Vec3::Y * LEVEL * (halves / 2) as f32;
        let mut wall = bay(width, LEVEL).array(halves / 2, Vec3::Y * LEVEL);
        if halves % 2 == 1 {
            wall += unfinished_bay(width, LEVEL, index % 3 != 0).at(top);
        } else if index % 3 != 2 {
            wall += labourer().yaw(index as f32).at(top + Vec3::X);
            wall += standing([1.1, 0.5, 0.8]).material(Material::Brick).at(top - Vec3::X * 0.8);
        }
        works += on_ring(wall, index as f32, radius);
    }
    for (place, bays, lifts) in
        [(2.0, 2, 3), (6.4, 3, 3), (11.0, 2, 3), (14.6, 3, 2), (19.0, 2, 3), (23.4, 2, 3)]
    {
        let top = Vec3::Y * (2.0 * lifts as f32 + 0.05);
        let climb = ladder(top.y + 1.0).pitch(-0.2).at([1.0, 0.0, 2.4]);
        works += on_ring(
            scaffold(bays, lifts) + climb + labourer().at(top + vec3(-1.0, 0.0, 0.5)),
            place,
            radius - 2.6,
        );
    }
    // Spoke walls tie the pier to the ring, and carry the cranes.
    let spoke = pierced_wall(vec3(4.5, 5.0, 2.6), vec2(2.8, 4.0), 6).tone(0.7).array(4, Vec3::X * 4.5)
        + block([18.0, 0.25, 3.0]).at([6.75, 5.0, 0.0]).material(Material::Brick);
    for place in [3.5, 12.5, 21.5] {
        works += on_ring(spoke.clone().yaw(FRAC_PI_2), place, 4.2);
    }
    works += lathe(&[CROWN_RADIUS - 0.5, 18.0, 12.0, 6.0, 2.0].map(|radius| (radius, 0.05)), 26).tone(0.6);
    in_sectors(&works.at([0.0, -DECK_DEPTH, 0.0]), 6).occlusion(3.0, 0.7)
}

/// Carries the platform, with a stair winding round it.
fn pier() -> Mesh {
    let shaft = lathe(&[(2.6, 0.0), (2.0, 1.0), (1.6, DECK_DEPTH - 1.0), (1.6, DECK_DEPTH - 0.2)], 12);
    let step =
        |index: usize| block([1.3, 0.16, 0.55]).at([2.3, 0.3 * index as f32, 0.0]).yaw(0.26 * index as f32);
    shaft.material(Material::Brick).tone(0.7) + (1..22).map(step).sum::<Mesh>().material(Material::Wood)
}

/// Where the player stands to see the whole tower: a roof among palms.
pub fn lookout() -> Model {
    let roof =
        lathe(&[(4.6, -40.0), (3.4, -0.3), (3.4, 0.3), (3.0, 0.3), (3.0, 0.0), (2.4, 0.0), (0.0, 0.0)], 24);
    let palms = [
        (-10.5, -11.0, 15.0),
        (-14.0, -9.0, 12.0),
        (15.0, -10.0, 13.5),
        (9.0, 9.0, 14.0),
        (-8.0, 12.0, 13.0),
    ];
    let palm = |(x, z, height): (f32, f32, f32)| land::great_palm(height + 20.0).yaw(x).at([x, -29.0, z]);
    Model::from(roof.material(Material::Brick).tone(0.6) + palms.into_iter().map(palm).sum())
        .occlusion(1.0, 0.7)
}
