//! The sky and the horizon of each storey, from the kilns to the firmament.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};

use super::{Painter, standing, ziggurat};
use crate::frame::{Name, Pose, Sky};
use crate::name;
use crate::tower::motion::around;

/// Scenery that rings the origin: its model, how far it is lifted, its heading, and its glow.
type Backdrop = (Name, f32, f32, f32);

struct Storey {
    /// The sun's bearing and its height above the horizon.
    sun: (f32, f32),
    /// At the horizon and overhead.
    tones: (f32, f32),
    haze_distance: f32,
    /// Clouds, the sun's rays, stars and the firmament.
    weather: [f32; 4],
    ground_shows: bool,
    birds: u32,
    above: &'static [Backdrop],
    /// What the floor of cloud hides.
    below: &'static [Backdrop],
}

const KILNS: Storey = Storey {
    sun: (1.9, 0.55),
    tones: (1.0, 0.55),
    haze_distance: 3800.0,
    weather: [0.25, 0.5, 0.0, 0.0],
    ground_shows: true,
    birds: 0,
    above: &[(name!("cloud-banks"), 150.0, 0.0, 0.0)],
    below: &[],
};
const BIRDS: Storey = Storey {
    sun: (-1.3, 0.4),
    tones: (0.95, 0.4),
    haze_distance: 3000.0,
    weather: [0.4, 0.8, 0.0, 0.0],
    birds: 36,
    above: &[(name!("cloud-banks"), 70.0, 2.0, 0.0)],
    ..KILNS
};
const CLOUD_DECK: Storey = Storey {
    sun: (0.9, 0.5),
    tones: (0.75, 0.2),
    haze_distance: 6000.0,
    weather: [0.3, 1.0, 0.0, 0.0],
    ground_shows: false,
    birds: 0,
    above: &[(name!("cloud-banks"), -20.0, 4.1, 0.0), (name!("cloud-banks"), 190.0, 1.05, -0.15)],
    below: &[(name!("cloud-sea"), 25.0, 0.0, 0.0)],
};
const THIN_AIR: Storey = Storey {
    sun: (-1.7, 0.45),
    tones: (0.7, 0.05),
    haze_distance: 12_000.0,
    weather: [0.0, 0.6, 0.15, 0.0],
    above: &[(name!("peaks"), -190.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), -20.0, 2.0, 0.0)],
    ..CLOUD_DECK
};
const STARS: Storey = Storey {
    sun: (-2.0, 0.5),
    tones: (0.3, 0.0),
    haze_distance: 40_000.0,
    weather: [0.0, 0.0, 1.0, 0.0],
    above: &[(name!("moon"), 0.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), -70.0, 4.0, -0.55)],
    ..CLOUD_DECK
};
const SPHERES: Storey = Storey {
    sun: (-1.4, 0.6),
    tones: (0.12, 0.0),
    weather: [0.0, 0.2, 0.7, 0.15],
    above: &[(name!("spheres"), 0.0, 0.0, 0.0)],
    below: &[(name!("far-earth"), -20.0, 0.0, -0.1)],
    ..STARS
};
const FIRMAMENT: Storey = Storey {
    sun: (2.0, 0.9),
    tones: (0.1, 0.0),
    weather: [0.0, 0.0, 0.4, 1.0],
    above: &[(name!("empyrean"), 0.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), -110.0, 1.0, -0.2)],
    ..STARS
};
const STOREYS: [Storey; 7] = [KILNS, BIRDS, CLOUD_DECK, THIN_AIR, STARS, SPHERES, FIRMAMENT];

/// `storey` counts from 1.
pub fn sky(storey: u32, seconds: f32) -> Sky {
    let Storey { sun: (bearing, height), tones, haze_distance, weather, .. } = *row(storey);
    let ((horizon_tone, zenith_tone), [clouds, sun_rays, stars, firmament]) = (tones, weather);
    let towards_sun = around(bearing, height.cos(), height.sin());
    let drift = (seconds * 0.001) % 100.0;
    Sky {
        towards_sun,
        horizon_tone,
        zenith_tone,
        haze_distance,
        clouds,
        stars,
        sun_rays,
        firmament,
        drift,
        shadow_reach: 60.0,
        ..Sky::default()
    }
}

pub fn draw(storey: u32, painter: &mut Painter) {
    let Storey { ground_shows, birds, above, below, .. } = *row(storey);
    painter.scene.sky = sky(storey, painter.viewpoint.seconds);
    backdrops(above, painter);
    if painter.viewpoint.look.cloud_deck {
        ziggurat::draw(Vec3::ZERO, 0, painter);
        painter.scene.draw(name!("cloud-deck"), Pose::IDENTITY).scenery().shadowless();
        painter.scene.draw(name!("cloud-sea"), standing(Vec3::ZERO, 0.0, 0.032)).scenery().shadowless();
        return;
    }
    // Under the storeys that the player has built lies the foundation.
    let tiers = storey + 1;
    ziggurat::draw(Vec3::ZERO, tiers, painter);
    backdrops(below, painter);
    if ground_shows {
        ziggurat::draw_plain(Vec3::NEG_Y * ziggurat::height(tiers), 0.0, tiers, painter);
    }
    flock(Vec3::Y * -7.0, 52.0, birds, painter);
}

/// Skeins of birds that wheel round `middle`.
pub fn flock(middle: Vec3, radius: f32, birds: u32, painter: &mut Painter) {
    const SKEIN: u32 = 9;
    let seconds = painter.viewpoint.seconds;
    for bird in 0..birds {
        let (skein, place) = ((bird / SKEIN) as f32, (bird % SKEIN) as f32 - (SKEIN / 2) as f32);
        let radius = radius * (1.0 + 0.2 * skein);
        let bearing = 0.1 + skein * 1.65 + (seconds * 6.0 - place.abs() * 3.2) / radius;
        let height = 3.0 * (seconds * 0.2 + skein).sin() + place * 0.9;
        let turn = Quat::from_rotation_y(bearing + FRAC_PI_2) * Quat::from_rotation_z(0.5);
        let pose = Pose::new(middle + around(bearing, radius + place * 2.4, height), turn);
        // A scale of zero would hide the bird, so the stroke stops short of level.
        let flap = 1.0 + 0.9 * (seconds * 7.0 + bird as f32).sin();
        painter.scene.draw(name!("bird"), pose.scaled(vec3(1.0, flap, 1.0) * 1.5)).scenery().shadowless();
    }
}

fn backdrops(backdrops: &[Backdrop], painter: &mut Painter) {
    for &(model, lift, heading, glow) in backdrops {
        painter.scene.draw(model, standing(Vec3::Y * lift, heading, 1.0)).glow(glow).scenery().shadowless();
    }
}

fn row(storey: u32) -> &'static Storey {
    &STOREYS[(storey as usize).clamp(1, STOREYS.len()) - 1]
}
