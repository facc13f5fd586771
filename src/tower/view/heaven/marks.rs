//! The marks that effects are drawn with: rings, sparks, beams and glows.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::Painter;
use crate::frame::{Halo, Name, Pose};
use crate::name;
use crate::tower::angels::Vitals;
use crate::tower::view::calm::Widest;
use crate::tower::view::moment::ease;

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
            let (sine, cosine) = (left * 1.5 + star as f32 * TAU / 4.0).sin_cos();
            let at = above + vec3(sine, 0.25 * cosine, cosine) * radius;
            let size = Widest::FILE.fit(radius * 0.45, at, self.head);
            self.sprite(name!("fx-spark"), at, size * (left * 4.0).min(1.0), left);
        }
    }

    /// How brightly a thing that has just been hit should glow. It lasts, so that a run of blows is one flash, and
    /// is fainter on what looks large.
    pub fn smart(&self, vitals: &Vitals, at: Vec3, radius: f32) -> f32 {
        let small = ease(20.0, 40.0, at.distance(self.head) / radius);
        let strength = if self.viewpoint.look.reduced_flashing { 0.15 } else { 0.22 + 0.28 * small };
        strength * ease(0.9, 0.5, vitals.seconds_since_hit)
    }
}
