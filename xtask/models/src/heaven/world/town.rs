//! What people have built on the plain: cities, kilns and a bridge.

use super::masonry::{archway, pierced_wall};
use super::{Rng, between, clouds, scatter, standing};
use crate::kit::*;

/// Flat-roofed houses round a stepped temple, inside a wall with towers.
pub fn city(radius: f32, random: &mut Rng) -> Mesh {
    let towers = (radius / 8.0) as usize;
    let wall = standing([TAU * radius / towers as f32, 9.0, 4.0]).tone(0.75)
        + standing([9.0, 15.0, 9.0]).at([PI * radius / towers as f32, 0.0, 2.0]);
    let mut city = wall.at([0.0, 0.0, -radius]).around(towers) + temple().scaled(radius / 130.0).yaw(0.5);
    city += lathe(&[(radius, 0.9), (0.0, 0.9)], towers).tone(0.12).unlit();
    let plots = (radius / 17.0) as i32;
    for (column, row) in (-plots..=plots).flat_map(|column| (-plots..=plots).map(move |row| (column, row))) {
        let at = scatter(random, vec3(column as f32, 0.0, row as f32) * 17.0, 3.0);
        if (radius * 0.28..radius - 12.0).contains(&at.length()) {
            city += house(random).at(at).yaw(0.5);
        }
    }
    city
}

pub fn house(random: &mut Rng) -> Mesh {
    let (width, height) = (between(random, 8.0, 13.0), 6.0 + 13.0 * random.f32().powi(3));
    let window = plate(&rectangle(1.7, 2.6)).tone(0.0).at([
        between(random, -2.5, 2.5),
        height - 2.8,
        -width / 2.0 - 0.2,
    ]);
    let house = standing([width, height, width]) + window.around(4);
    match random.u32(0..10) {
        0 => house + lathe(&[(4.0, 0.0), (3.0, 3.0), (0.0, 4.6)], 6).smooth().at([0.0, height, 0.0]),
        _ => house,
    }
}

fn temple() -> Mesh {
    let stage = |index: usize| {
        standing([56.0 - 12.0 * index as f32, 10.0, 56.0 - 12.0 * index as f32]).at([
            0.0,
            10.0 * index as f32,
            0.0,
        ])
    };
    let stair = extrude(&[(20.0, 0.0), (44.0, 0.0), (20.0, 22.0)], 5.0).tone(0.5);
    (0..5).map(stage).sum::<Mesh>() + stair.around(4)
}

/// Beehive kilns, with their fires showing, among stacks of brick.
pub fn brickyard(random: &mut Rng) -> Mesh {
    let dome = lathe(&[(6.0, 0.0), (5.6, 4.0), (3.6, 7.6), (1.3, 9.2), (1.3, 11.5), (0.0, 11.0)], 8)
        .tone(0.45)
        .smooth();
    let mouth = plate(&archway(4.0, 4.4, 4)).tone(0.0) + plate(&archway(2.4, 3.0, 3)).at([0.0, 0.0, -0.2]);
    let kiln = dome + mouth.unlit().at([0.0, 0.0, -6.1]).around(3);
    let stacks = standing([7.0, 2.4, 2.6]).array(3, Vec3::X * 9.0).array(3, Vec3::Z * 6.0);
    let mut yard = stacks.at([-10.0, 0.0, 14.0]) + lathe(&[(36.0, 0.7), (0.0, 0.7)], 9).unlit();
    for x in [-17.0, 0.0, 17.0] {
        yard += kiln.clone().yaw(random.f32()).at([x, 0.0, between(random, -8.0, 0.0)]);
    }
    yard
}

/// A column of smoke that leans with the wind, for a kiln at `foot`.
pub fn smoke(foot: Vec3, random: &mut Rng) -> Mesh {
    let puff = |up: f32| {
        let drift = vec3(30.0 * up * up, 11.0 + 42.0 * up.powf(1.3), 0.0);
        let middle = scatter(random, foot + drift, 3.0 * up);
        let soot = clouds::billow(0.6, 3, random).paint(|_| 0.25 + 0.75 * up);
        (soot.clone() + soot.roll(PI).at([0.0, -0.1, 0.01]))
            .roll(up * 9.0)
            .scaled(1.8 + 6.5 * up)
            .yaw(foot.x.atan2(foot.z))
            .at(middle)
    };
    shares(11).map(puff).sum::<Mesh>().two_sided()
}

/// Runs along X.
pub fn bridge() -> Mesh {
    let span = pierced_wall(vec3(14.0, 9.0, 9.0), vec2(10.0, 7.0), 4).material(Material::Plain);
    span.array(6, Vec3::X * 14.0).at([-35.0, 0.0, 0.0])
        + standing([9.0, 17.0, 12.0]).at([45.0, 0.0, 0.0]).mirror()
}
