//! The tower, the plain of Shinar, and the heavens above it.

mod clouds;
mod crown;
mod empyrean;
mod land;
mod masonry;
#[path = "../../../../../src/tower/view/heaven/measures.rs"]
mod measures;
mod mountains;
mod plain;
mod spheres;
mod tier;
mod town;
mod works;

use fastrand::Rng;

use crate::kit::*;

use self::measures::*;

pub fn all() -> [Recipe; 15] {
    [
        Recipe::new("tower-crown", crown::build),
        Recipe::with_levels("tower-tier", 2, tier::build),
        Recipe::new("tower-shadow", tier::shadow),
        Recipe::with_levels("crane", 2, works::crane),
        Recipe::new("lookout", crown::lookout),
        Recipe::new("plain", plain::build),
        Recipe::new("bird", land::bird),
        Recipe::new("mountains", mountains::range),
        Recipe::new("peaks", mountains::peaks),
        Recipe::new("cloud-towers", clouds::towers),
        Recipe::new("cloud-sea", clouds::sea),
        Recipe::new("far-earth", clouds::far_earth),
        Recipe::new("moon", spheres::moon),
        Recipe::new("spheres", spheres::build),
        Recipe::new("empyrean", empyrean::build),
    ]
}

/// Cuts scenery that surrounds the player into wedges, so that those out of sight are not drawn.
fn in_sectors(mesh: &Mesh, count: usize) -> Model {
    let sector = |index: usize| {
        let holds = |at: Vec3, _| ((at.x.atan2(at.z) / TAU + 0.5) * count as f32) as usize % count == index;
        Node::new(format!("sector-{index}"), mesh.clone().keep(holds))
    };
    Model::new(Node::empty("body").children((0..count).map(sector))).occlusion(1.0, 0.0)
}

/// Sets a thing that faces the front on a bearing (0 is ahead, positive is left), turned to face the origin.
fn in_the_sky(mesh: Mesh, bearing: f32, elevation: f32, distance: f32) -> Mesh {
    mesh.yaw(PI).at([0.0, 0.0, -distance]).pitch(elevation).yaw(bearing)
}

fn between(random: &mut Rng, low: f32, high: f32) -> f32 {
    low.lerp(high, random.f32())
}

/// A point on the ground, anywhere within `radius` of `middle`.
fn scatter(random: &mut Rng, middle: Vec3, radius: f32) -> Vec3 {
    middle + Quat::from_rotation_y(random.f32() * TAU) * Vec3::X * radius * random.f32().sqrt()
}

/// A box that stands on the origin and has no underside.
fn standing(size: [f32; 3]) -> Mesh {
    block(size).at([0.0, size[1] / 2.0, 0.0]).keep(|_, normal| normal.y > -0.5)
}
