//! The pan and the fish as line segments, in canvas units.
//!
//! Every speed is capped, and a tick is cut into steps so short that no part of a fish can cross its own
//! thickness in one. That is why no pan, however fast, passes through a fish.

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::frame::TICK_SECONDS;
use crate::frame::canvas::{Rect, nearest};

pub const GRAVITY: f32 = 2100.0;
pub const STEPS_PER_TICK: u32 = 8;
const STEP_SECONDS: f32 = TICK_SECONDS / STEPS_PER_TICK as f32;
/// Where the middle of the pan's floor can go.
pub const REACH: Rect = Rect::new(330.0, 330.0, 1130.0, 480.0);
pub const HALF_FLOOR: f32 = 135.0;
const LIP: Vec2 = vec2(176.0, -22.0);
const FASTEST_PAN: f32 = 3200.0;
const FASTEST_TILT: f32 = 7.0;
const FASTEST_FISH: f32 = 3400.0;
const FASTEST_SPIN: f32 = 14.0;
/// How tightly the pan follows the hand, in radians a second.
const STIFFNESS: f32 = 17.0;

/// A rigid thing's place and motion. Angles are clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Body {
    pub at: Vec2,
    pub angle: f32,
    pub velocity: Vec2,
    pub spin: f32,
}

/// A fish's spine, and how it meets things.
#[derive(Clone, Copy, Debug)]
pub struct Rod {
    pub half_length: f32,
    pub radius: f32,
    pub bounce: f32,
}

impl Body {
    pub fn point(&self, local: Vec2) -> Vec2 {
        self.at + Vec2::from_angle(self.angle).rotate(local)
    }

    pub fn local(&self, point: Vec2) -> Vec2 {
        Vec2::from_angle(-self.angle).rotate(point - self.at)
    }

    fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.at).perp() * self.spin
    }

    fn advance(&mut self) {
        self.at += self.velocity * STEP_SECONDS;
        self.angle += self.spin * STEP_SECONDS;
    }

    /// One step of a pan. It leans into its acceleration, as a waiter leans a tray.
    pub fn follow(&mut self, hand: Vec2, tilt: f32) {
        let pull = (hand.clamp(REACH.min, REACH.max) - self.at) * STIFFNESS * STIFFNESS
            - self.velocity * 2.0 * STIFFNESS;
        self.velocity = (self.velocity + pull * STEP_SECONDS).clamp_length_max(FASTEST_PAN);
        let lean = (pull.x / 60_000.0).clamp(-0.2, 0.2);
        self.spin = ((tilt + lean - self.angle) * 14.0).clamp(-FASTEST_TILT, FASTEST_TILT);
        self.advance();
    }

    /// One step of a fish in the air.
    pub fn fall(&mut self) {
        self.velocity = (self.velocity + Vec2::Y * GRAVITY * STEP_SECONDS).clamp_length_max(FASTEST_FISH);
        self.spin = self.spin.clamp(-FASTEST_SPIN, FASTEST_SPIN);
        self.advance();
    }
}

/// The pan's floor and its two sloping sides.
pub fn pan_segments(pan: &Body) -> [[Vec2; 2]; 3] {
    let [a, b, c, d] =
        [LIP * vec2(-1.0, 1.0), Vec2::NEG_X * HALF_FLOOR, Vec2::X * HALF_FLOOR, LIP].map(|at| pan.point(at));
    [[b, c], [a, b], [c, d]]
}

impl Rod {
    pub fn spine(self, fish: &Body) -> [Vec2; 2] {
        [-1.0, 1.0].map(|end| fish.point(Vec2::X * end * self.half_length))
    }

    /// Pushes a fish out of the pan, and returns the speed at which they met, if they touch.
    pub fn collide(self, fish: &mut Body, pan: &Body, friction: f32) -> Option<f32> {
        let mut hardest = None;
        for edge in pan_segments(pan) {
            // Two segments that do not cross are nearest at an end of one of them.
            for end in 0..4 {
                let spine = self.spine(fish);
                let (on_fish, on_pan) = match end {
                    0 | 1 => (spine[end], nearest(edge, spine[end])),
                    _ => (nearest(spine, edge[end - 2]), edge[end - 2]),
                };
                let (normal, gap) = (on_fish - on_pan).normalize_and_length();
                if gap < self.radius {
                    let speed = self.rebound(fish, on_fish, normal, pan.velocity_at(on_pan), friction);
                    fish.at += normal * (self.radius - gap - 0.3).max(0.0);
                    hardest = Some(speed.max(hardest.unwrap_or(0.0)));
                }
            }
        }
        hardest
    }

    fn rebound(self, fish: &mut Body, point: Vec2, normal: Vec2, surface: Vec2, friction: f32) -> f32 {
        let (arm, inertia) = (point - fish.at, (self.half_length.powi(2) + self.radius.powi(2)) / 2.0);
        let relative = fish.velocity_at(point) - surface;
        let closing = (-relative.dot(normal)).max(0.0);
        let bounce = if closing > 250.0 { self.bounce } else { 0.0 };
        let push = closing * (1.0 + bounce) / (1.0 + arm.perp_dot(normal).powi(2) / inertia);
        let drag = (-relative.dot(normal.perp())).clamp(-friction * push, friction * push);
        fish.velocity += normal * push + normal.perp() * drag;
        fish.spin += arm.perp_dot(normal * push) / inertia;
        closing
    }
}
