//! The plain of Shinar, with the tower's foot at its origin. From the platform only what lies beyond about
//! 120 m shows over the parapet, so that is where things are.

use super::land::{boat, palm};
use super::town::{brickyard, bridge, city, house, smoke};
use super::{Rng, between, in_sectors, scatter};
use crate::kit::*;

const RIVER: [[f32; 3]; 13] = [
    [-3000.0, 0.0, 1900.0],
    [-1300.0, 0.0, 500.0],
    [-700.0, 0.0, 420.0],
    [-400.0, 0.0, 150.0],
    [-250.0, 0.0, -60.0],
    [-90.0, 0.0, -185.0],
    [60.0, 0.0, -250.0],
    [130.0, 0.0, -400.0],
    [40.0, 0.0, -620.0],
    [260.0, 0.0, -950.0],
    [-80.0, 0.0, -1500.0],
    [350.0, 0.0, -2300.0],
    [0.0, 0.0, -3600.0],
];
const RIVER_HALF_WIDTH: f32 = 33.0;
const CITIES: [(Vec3, f32); 3] =
    [(vec3(-170.0, 0.0, -420.0), 150.0), (vec3(430.0, 0.0, 170.0), 110.0), (vec3(-330.0, 0.0, 640.0), 90.0)];
const BRICKYARDS: [Vec3; 5] = [
    vec3(95.0, 0.0, -160.0),
    vec3(205.0, 0.0, -215.0),
    vec3(190.0, 0.0, -20.0),
    vec3(-150.0, 0.0, 110.0),
    vec3(60.0, 0.0, 195.0),
];

pub fn build() -> Model {
    let random = &mut Rng::with_seed(11);
    let ground = lathe(&[(6000.0, -0.5), (1500.0, -0.5), (0.0, -0.5)], 36).unlit();
    let mut plain = ground + fields(random) + river(random);
    for (middle, radius) in CITIES {
        plain += city(radius, random).at(middle) + road(middle);
    }
    for yard in BRICKYARDS {
        plain += brickyard(random).at(yard) + smoke(yard - Vec3::Z * 4.0, random) + road(yard);
    }
    for _ in 0..30 {
        let grove = scatter(random, Vec3::ZERO, 750.0);
        for index in 0..6 {
            let at = scatter(random, grove, 28.0);
            if is_open(at) {
                plain += if index == 0 { house(random).yaw(at.x).at(at) } else { planted(at, random) };
            }
        }
    }
    in_sectors(&plain, 12)
}

fn is_open(at: Vec3) -> bool {
    at.length() > 125.0
        && shares(200).all(|along| on_river(along, 0.0).distance(at) > RIVER_HALF_WIDTH + 6.0)
        && CITIES.iter().all(|&(middle, radius)| middle.distance(at) > radius + 10.0)
        && BRICKYARDS.iter().all(|yard| yard.distance(at) > 36.0)
}

fn planted(at: Vec3, random: &mut Rng) -> Mesh {
    palm(between(random, 12.0, 19.0)).yaw(random.f32() * TAU).at(at)
}

/// A patchwork, ploughed in stripes where it is near enough for them to show.
fn fields(random: &mut Rng) -> Mesh {
    let corner = |column: i32, row: i32| {
        let at = vec3(column as f32, 0.0, row as f32);
        let jog = vec3(noise(at * 0.45), 0.0, noise(at * 0.45 + 9.0)) * 0.4;
        // Fields grow with distance, so that the far ones do not shrink to a shimmer.
        Quat::from_rotation_y(0.5) * (at + jog) * (48.0 + 0.45 * at.length_squared())
    };
    let mut fields = Mesh::default();
    for (column, row) in (-11..11).flat_map(|column| (-11..11).map(move |row| (column, row))) {
        let mut corners =
            [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(right, down)| corner(column + right, row + down));
        corners.rotate_left(random.usize(0..2));
        let [a, b, c, d] = corners;
        let middle = (a + c) / 2.0;
        if middle.length() < 90.0 || middle.length() > 1900.0 || random.f32() < 0.2 {
            continue;
        }
        let tone = [0.7, 0.82, 0.92, 1.0][random.usize(0..4)];
        let stripes = if middle.length() < 480.0 && random.bool() { 6 } else { 0 };
        let strip = |from: f32, to: f32| {
            polygon(&[a.lerp(b, from), a.lerp(b, to), d.lerp(c, to), d.lerp(c, from)])
                .deform(|at| at.lerp(middle, 0.06))
        };
        if stripes == 0 {
            fields += strip(0.0, 1.0).tone(tone);
        }
        for furrow in (0..stripes).map(|stripe| stripe as f32 / stripes as f32) {
            fields += strip(furrow, furrow + 0.035).tone(0.15);
        }
    }
    fields.unlit()
}

/// The point `aside` metres to the right of the river's middle.
fn on_river(along: f32, aside: f32) -> Vec3 {
    let at = |along: f32| through(&RIVER.map(Vec3::from), along);
    at(along) + (at(along + 0.001) - at(along - 0.001)).normalize().cross(Vec3::Y) * aside
}

fn river(random: &mut Rng) -> Mesh {
    let ribbon = |half: f32, y: f32| surface(1, 96, |u, v| on_river(v, half * (2.0 * u - 1.0)) + Vec3::Y * y);
    let afloat = |mesh: Mesh, along: f32, aside: f32| {
        let across = on_river(along, 1.0) - on_river(along, 0.0);
        mesh.yaw((-across.z).atan2(across.x)).at(on_river(along, aside) + Vec3::Y)
    };
    let mut river = ribbon(RIVER_HALF_WIDTH + 7.0, 0.8).unlit()
        + ribbon(RIVER_HALF_WIDTH, 1.2).tone(0.1).material(Material::Water)
        + afloat(bridge(), 0.425, 0.0);
    for along in [0.26, 0.32, 0.37, 0.46, 0.49, 0.53, 0.58, 0.63] {
        river += afloat(boat(), along, between(random, -18.0, 18.0));
    }
    for _ in 0..130 {
        let ripple = polygon(&[[0.0, 0.5, 9.0], [0.9, 0.5, 0.0], [0.0, 0.5, -9.0], [-0.9, 0.5, 0.0]])
            .unlit()
            .tone(0.8);
        river += afloat(ripple, between(random, 0.22, 0.68), between(random, -28.0, 28.0));
        let bank = between(random, 42.0, 58.0) * if random.bool() { 1.0 } else { -1.0 };
        let at = on_river(between(random, 0.2, 0.72), bank);
        if is_open(at) && random.f32() < 0.7 {
            river += planted(at, random);
        }
    }
    river
}

fn road(to: Vec3) -> Mesh {
    let aside = to.normalize().cross(Vec3::Y);
    let ribbon =
        |half: f32, y: f32| surface(1, 1, |u, v| to * v + aside * half * (2.0 * u - 1.0) + Vec3::Y * y);
    (ribbon(5.5, 0.25).tone(0.3) + ribbon(4.0, 0.5)).unlit()
}
