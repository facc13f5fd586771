//! Score, and the streak that multiplies it.

use super::event::Event;
use super::field::Field;
use super::relics::Boon;

impl Field {
    pub fn multiplier(&self) -> u32 {
        let scoring = &self.tables.rules.score;
        (1 + self.run.tally.streak / scoring.streak_step).min(scoring.highest_multiplier.get())
    }

    /// Adds points, as the storey, the difficulty and wrath weigh them, and says how many that came to.
    pub fn score(&mut self, points: f32) -> u32 {
        let points = (points * self.choir.score * self.boons.factor(Boon::Score)).round() as u32;
        self.run.tally.score += u64::from(points);
        points
    }

    pub fn score_kill(&mut self, points: f32) -> u32 {
        let before = self.multiplier();
        let tally = &mut self.run.tally;
        tally.kills += 1;
        tally.streak += 1;
        tally.best_streak = tally.best_streak.max(tally.streak);
        let multiplier = self.multiplier();
        if multiplier > before {
            self.events.push(Event::StreakRose { multiplier });
        }
        self.score(points * multiplier as f32)
    }

    pub fn break_streak(&mut self) {
        if self.multiplier() > 1 {
            self.events.push(Event::StreakBroken);
        }
        self.run.tally.streak = 0;
    }
}
