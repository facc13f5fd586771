//! The fixed figures of each bot. They stand in for players: tune the game to them, never them to the game.

use crate::frame::Skill;

/// A bot knows what is within this of its gaze, and otherwise only what it hears.
pub const SIGHT: f32 = 100_f32.to_radians();

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ability {
    pub reaction_seconds: f32,
    /// The standard deviation on each axis, in radians.
    pub aim_error: f32,
    /// Except in a throw.
    pub hand_speed: f32,
    /// Radians a second.
    pub turn_speed: f32,
}

impl Ability {
    /// The idle bot has none: it never moves.
    pub fn of(skill: Skill) -> Option<Self> {
        let (reaction_seconds, aim_degrees, hand_speed, turn_degrees): (f32, f32, f32, f32) = match skill {
            Skill::Idle => return None,
            Skill::Novice => (0.7, 4.0, 1.0, 90.0),
            Skill::Average => (0.4, 2.0, 1.5, 150.0),
            Skill::Expert => (0.25, 1.0, 2.5, 240.0),
        };
        let (aim_error, turn_speed) = (aim_degrees.to_radians(), turn_degrees.to_radians());
        Some(Self { reaction_seconds, aim_error, hand_speed, turn_speed })
    }

    /// A fresh error of aim, normally distributed on both axes.
    pub fn waver(self, dice: &mut fastrand::Rng) -> glam::Vec2 {
        let size = (-2.0 * (1.0 - dice.f32()).ln()).sqrt();
        glam::Vec2::from_angle(dice.f32() * std::f32::consts::TAU) * size * self.aim_error
    }
}
