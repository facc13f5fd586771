//! Sprays of particles. Each particle's place follows from its seed and its age, so none is stored.

use glam::{Quat, Vec3, vec3};

use super::Painter;
use crate::frame::{Name, Pose};
use crate::name;
use crate::tower::view::calm::Widest;

/// Nothing is drawn closer to the head than this.
const ELBOW_ROOM: f32 = 0.8;

/// Lengths are in units of the effect's own size.
pub struct Spray {
    model: Name,
    count: u32,
    pub seconds: f32,
    /// How far the fastest particle flies before the air stops it.
    reach: f32,
    /// How far it has sunk by the end; less than zero rises.
    fall: f32,
    size: f32,
    motion: Flight,
}

enum Flight {
    /// Rocks from side to side as it sinks.
    Flutter,
    Tumble,
    /// Keeps its face to the player.
    Glint,
}

const fn spray(
    model: Name,
    count: u32,
    seconds: f32,
    [reach, fall, size]: [f32; 3],
    motion: Flight,
) -> Spray {
    Spray { model, count, seconds, reach, fall, size, motion }
}

pub const PLUMAGE: Spray = spray(name!("fx-feather"), 18, 2.4, [2.8, 2.6, 0.8], Flight::Flutter);
pub const DOWN: Spray = spray(name!("fx-feather"), 4, 1.2, [2.0, 1.5, 0.6], Flight::Flutter);
pub const SPARKS: Spray = spray(name!("fx-spark"), 7, 0.5, [2.0, 0.6, 0.32], Flight::Glint);
pub const MOTES: Spray = spray(name!("fx-spark"), 6, 0.9, [1.2, -1.5, 0.25], Flight::Glint);
pub const SMOKE: Spray = spray(name!("fx-smoke"), 6, 1.1, [0.8, -0.6, 0.36], Flight::Glint);
pub const RUBBLE: Spray = spray(name!("fx-chip"), 10, 1.1, [1.8, 5.0, 0.2], Flight::Tumble);

impl Spray {
    /// `life` runs from 0 to 1. `push` carries the whole spray along.
    pub fn draw(&self, at: Vec3, push: Vec3, scale: f32, life: f32, seed: u64, painter: &mut Painter) {
        let mut random = fastrand::Rng::with_seed(seed);
        let spent = 1.0 - (1.0 - life).powi(5);
        for _ in 0..self.count {
            let [x, y, z, pace, phase] = [(); 5].map(|()| random.f32());
            let heading = (vec3(x, y, z) - 0.5).normalize_or(Vec3::Y);
            let flown = (heading * (0.35 + 0.65 * pace) + push * 0.5) * self.reach * spent;
            let mut place = at + (flown - Vec3::Y * self.fall * life * life) * scale;
            let size =
                self.size * scale * (0.6 + 0.4 * phase) * (0.4 + life * 8.0).min((1.0 - life) * 3.0).min(1.0);
            let size = match self.motion {
                // A feather is slender, and in both inks.
                Flight::Flutter => size,
                _ => Widest::LUMP.fit(size, place, painter.head),
            };
            let turn = phase * 6.0 + life * self.seconds * 4.0;
            let world_from_particle = match self.motion {
                Flight::Flutter => {
                    place += heading.with_y(0.0) * turn.sin() * 0.4 * scale * life;
                    painter.facing_head(place, size, phase * 6.0 + 0.7 * turn.cos())
                }
                Flight::Tumble => {
                    Pose::new(place, Quat::from_axis_angle(heading, turn * 0.5)).scaled(Vec3::splat(size))
                }
                Flight::Glint => painter.facing_head(place, size, phase),
            };
            if place.distance(painter.head) > ELBOW_ROOM + size {
                painter.scene.draw(self.model, world_from_particle).shadowless();
            }
        }
    }
}
