//! The sky and the horizon of each storey, from the kilns to the firmament.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};

use super::measures::{PIER, SEA_DEPTH};
use super::{Painter, standing, ziggurat};
use crate::frame::{Name, Pose, Sky};
use crate::name;
use crate::tower::motion::around;

/// The floor of cloud that hides the drop lies just below the foot of the merchant's ladder.
const CLOUD_FLOOR_DEPTH: f32 = 2.6;
const EYE_HEIGHT: f32 = 1.6;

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
    sun: (2.5, 0.55),
    tones: (1.0, 0.6),
    haze_distance: 3800.0,
    weather: [0.25, 0.5, 0.0, 0.0],
    ground_shows: true,
    birds: 0,
    above: &[],
    below: &[],
};
const BIRDS: Storey = Storey {
    sun: (-1.1, 0.38),
    tones: (0.95, 0.4),
    haze_distance: 3000.0,
    weather: [0.12, 1.0, 0.0, 0.0],
    birds: 36,

    ..KILNS
};
const CLOUD_DECK: Storey = Storey {
    sun: (-2.2, 0.6),
    tones: (0.4, 0.08),
    haze_distance: 30_000.0,
    weather: [0.0, 0.6, 0.0, 0.0],
    ground_shows: false,
    birds: 0,
    above: &[(name!("cloud-towers"), -100.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), 0.0, 0.0, 0.0)],
};
const THIN_AIR: Storey = Storey {
    sun: (-1.4, 0.3),
    tones: (0.85, 0.0),
    haze_distance: 12_000.0,
    weather: [0.0, 0.6, 0.15, 0.0],
    above: &[(name!("peaks"), -190.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), -20.0, 2.0, 0.0)],
    ..CLOUD_DECK
};
const STARS: Storey = Storey {
    sun: (-2.0, 0.5),
    tones: (0.16, 0.0),
    haze_distance: 40_000.0,
    weather: [0.0, 0.0, 1.0, 0.0],
    above: &[(name!("moon"), 0.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), -50.0, 4.0, -0.4)],
    ..CLOUD_DECK
};
const SPHERES: Storey = Storey {
    sun: (-1.4, 0.6),
    tones: (0.25, 0.0),
    weather: [0.0, 0.0, 0.7, 0.0],
    above: &[(name!("spheres"), 0.0, 0.0, 0.0)],
    below: &[(name!("far-earth"), -20.0, 0.0, 0.0)],
    ..STARS
};
const FIRMAMENT: Storey = Storey {
    sun: (2.0, 0.9),
    tones: (0.1, 0.0),
    weather: [0.0, 0.0, 0.4, 1.0],
    above: &[(name!("empyrean"), 0.0, 0.0, 0.0)],
    below: &[(name!("cloud-sea"), -60.0, 1.0, 0.0)],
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
        ziggurat::draw(-PIER, 0, painter);
        let floor = standing(Vec3::Y * EYE_HEIGHT, 0.0, (EYE_HEIGHT + CLOUD_FLOOR_DEPTH) / SEA_DEPTH);
        painter.backdrop(name!("cloud-sea"), floor);
        return;
    }
    // Under the storeys that the player has built lies the foundation.
    let tiers = storey + 2;
    ziggurat::draw(-PIER, tiers, painter);
    backdrops(below, painter);
    if ground_shows {
        ziggurat::draw_plain(-PIER - Vec3::Y * ziggurat::height(tiers), -0.3, tiers, painter);
    }
    flock(Vec3::Y * -4.5, 42.0, birds, painter);
}

/// Skeins of birds that wheel round `middle`.
pub fn flock(middle: Vec3, radius: f32, birds: u32, painter: &mut Painter) {
    const SKEIN: u32 = 9;
    let seconds = painter.viewpoint.seconds;
    for bird in 0..birds {
        let (skein, place) = ((bird / SKEIN) as f32, (bird % SKEIN) as f32 - (SKEIN / 2) as f32);
        let radius = radius * (1.0 + 0.2 * skein);
        let bearing = -0.62 + skein * 1.65 + (seconds * 6.0 - place.abs() * 3.2) / radius;
        let height = 3.0 * (seconds * 0.2 + skein).sin() + place * 0.9;
        let turn = Quat::from_rotation_y(bearing + FRAC_PI_2) * Quat::from_rotation_z(0.5);
        let pose = Pose::new(middle + around(bearing, radius + place * 2.4, height), turn);
        // A scale of zero would hide the bird, so the stroke stops short of level.
        let flap = 1.0 + 0.9 * (seconds * 7.0 + bird as f32).sin();
        painter.backdrop(name!("bird"), pose.scaled(vec3(1.0, flap, 1.0) * 1.5));
    }
}

fn backdrops(backdrops: &[Backdrop], painter: &mut Painter) {
    for &(model, lift, heading, glow) in backdrops {
        painter.backdrop(model, standing(Vec3::Y * lift, heading, 1.0)).glow(glow);
    }
}

fn row(storey: u32) -> &'static Storey {
    &STOREYS[(storey as usize).clamp(1, STOREYS.len()) - 1]
}
