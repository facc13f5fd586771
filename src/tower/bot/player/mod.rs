//! The bot: it decides what a player would, and acts only by moving a head and two hands.

mod ability;
mod mind;
mod senses;
pub mod shopping;
mod tactics;

pub use ability::Ability;

use self::mind::{Mind, standing_body};
use crate::frame::{Handling, Input, Skill, TICK_SECONDS, TICKS_PER_SECOND};
use crate::tower::arms::SETTLE_TICKS;
use crate::tower::{Phase, Tower};

/// Plays the tower game within the fixed limits of its [`Skill`].
pub struct Bot {
    skill: Skill,
    seed: u64,
    mind: Option<Mind>,
    /// The last that it has seen.
    checkpoint: u32,
    resting_ticks: u32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, seed, mind: None, checkpoint: 0, resting_ticks: 0 }
    }

    /// Call once before each tick.
    pub fn play(&mut self, tower: &Tower, handling: &Handling) -> Input {
        let time = tower.ticks() as f64 / f64::from(TICKS_PER_SECOND);
        let Some(ability) = Ability::of(self.skill) else {
            let mut body = standing_body(0.0, handling);
            body.begin(body.head);
            return body.step(time, TICK_SECONDS);
        };
        // After a checkpoint it empties its hands and stands as it would in a resumed run, and then starts anew.
        let after_checkpoint = match self.mind {
            Some(_) => self.checkpoint != tower.checkpoint(),
            None => tower.ticks() > 0 && tower.phase() != Phase::Fighting,
        };
        self.checkpoint = tower.checkpoint();
        if after_checkpoint {
            self.resting_ticks = SETTLE_TICKS;
        } else if self.resting_ticks > 0 {
            self.resting_ticks -= 1;
            self.mind.take_if(|_| self.resting_ticks == 0);
        }
        let mind = self.mind.get_or_insert_with(|| Mind::new(ability, self.seed, self.checkpoint, handling));
        mind.turn_head(handling, tower.arms());
        if self.resting_ticks > 0 {
            mind.rest(tower.arms(), handling);
        } else {
            mind.act(tower, self.skill);
        }
        mind.gestures.finish(time, TICK_SECONDS)
    }
}
