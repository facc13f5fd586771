//! The marks that effects are drawn with: rings, sparks, beams and glows.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::Painter;
use crate::frame::{Halo, Name, Pose};
use crate::name;
use crate::tower::angels::Vitals;

/// A struck thing stays bright this long, so that no run of blows can make it flash thrice in a second.
pub const LEAST_FLASH_SECONDS: f32 = 0.34;

impl Painter<'_> {
    pub fn sprite(&mut self, model: Name, at: Vec3, size: f32, roll: f32) {
        self.scene.draw(model, self.facing_head(at, size, roll)).shadowless();
    }

    pub fn ring(&mut self, at: Vec3, radius: f32) {
        self.sprite(name!("fx-ring"), at, radius, 0.0);
    }

    /// Lays a model that is a unit long from one point to another.
    pub fn line(&mut self, model: Name, from: Vec3, to: Vec3, radius: f32) {
        self.scene
            .draw(model, Pose::facing(from, to - from).scaled(vec3(radius, radius, from.distance(to))))
            .shadowless();
    }

    pub fn halo(&mut self, centre: Vec3, radius: f32, strength: f32) {
        self.scene.halos.push(Halo { centre, radius, strength });
    }

    /// A ring that closes on its subject as the attack draws near.
    pub fn warning(&mut self, at: Vec3, radius: f32, progress: f32) {
        self.ring(at, radius * (2.6 - 1.3 * progress));
        self.halo(at, radius * 2.5, 0.7 * progress);
    }

    /// Stars that circle a stunned head.
    pub fn daze(&mut self, vitals: &Vitals, above: Vec3, radius: f32) {
        if vitals.stunned_seconds <= 0.0 {
            return;
        }
        let left = vitals.stunned_seconds + self.lag();
        for star in 0..4 {
            let (sine, cosine) = (left * 3.0 + star as f32 * TAU / 4.0).sin_cos();
            let at = above + vec3(sine, 0.25 * cosine, cosine) * radius;
            self.sprite(name!("fx-spark"), at, radius * 0.45 * (left * 4.0).min(1.0), left);
        }
    }

    /// How brightly a thing that has just been hit should glow.
    pub fn smart(&self, vitals: &Vitals) -> f32 {
        let fading = (vitals.seconds_since_hit - LEAST_FLASH_SECONDS) / 0.15;
        let strength = if self.viewpoint.look.reduced_flashing { 0.15 } else { 0.5 };
        strength * (1.0 - fading).clamp(0.0, 1.0)
    }
}
