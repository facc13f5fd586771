//! Sparks, smoke and splashes. They are only for show, and never touch the rules.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::Vec2;

use crate::frame::TICK_SECONDS;
use crate::frame::canvas::{Canvas, Colour};

const MOST: usize = 600;

#[derive(Clone, Copy, Debug, Default)]
pub struct Particle {
    pub at: Vec2,
    pub velocity: Vec2,
    pub gravity: f32,
    pub radius: f32,
    pub colour: Colour,
    pub seconds: f32,
    /// A haze that swells as it fades, rather than a drop that shrinks.
    pub soft: bool,
}

#[derive(Debug)]
pub struct Particles {
    /// Each with the share of its life that is left.
    live: Vec<(Particle, f32)>,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::with_capacity(MOST), rng: Rng::with_seed(1) }
    }
}

impl Particles {
    /// Adds copies of `like`, each with up to `spread` more speed in any direction.
    pub fn burst(&mut self, count: usize, spread: f32, like: Particle) {
        for _ in 0..count.min(MOST - self.live.len()) {
            let velocity =
                like.velocity + Vec2::from_angle(self.rng.f32() * TAU) * spread * self.rng.f32().sqrt();
            let size = 0.6 + 0.6 * self.rng.f32();
            self.live.push((
                Particle { velocity, radius: like.radius * size, seconds: like.seconds * size, ..like },
                1.0,
            ));
        }
    }

    /// Call it every tick, for about `per_second` of them.
    pub fn trickle(&mut self, per_second: f32, spread: f32, like: Particle) {
        let due = self.rng.f32() < per_second * TICK_SECONDS;
        self.burst(due.into(), spread, like);
    }

    pub fn tick(&mut self) {
        self.live.retain_mut(|(particle, life)| {
            particle.velocity.y += particle.gravity * TICK_SECONDS;
            particle.at += particle.velocity * TICK_SECONDS;
            *life -= TICK_SECONDS / particle.seconds;
            *life > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        for &(particle, life) in &self.live {
            let at = particle.at + particle.velocity * blend * TICK_SECONDS;
            match particle.soft {
                true => canvas.spot(at, particle.radius * (2.0 - life), particle.colour.alpha(life)),
                false => canvas.circle(at, particle.radius * life.sqrt(), particle.colour),
            }
        }
    }
}
