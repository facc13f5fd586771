//! Harm to the tower, and the relics that turn it aside.

use glam::Vec3;

use super::event::Event;
use super::field::Field;
use super::relics::Boon;

impl Field {
    /// `harm` is the table's figure for the blow.
    pub fn strike_tower(&mut self, at: Vec3, harm: f32) {
        if (self.wards_spent as f32) < self.boons.amount(Boon::Wards) {
            self.wards_spent += 1;
            self.events.push(Event::TowerStruck { at, damage: 0.0 });
            return;
        }
        self.wound_tower(at, harm * self.choir.harm * self.boons.factor(Boon::Harm));
        let has_reprieve = (self.run.reprieves_spent as f32) < self.boons.amount(Boon::Reprieves);
        if self.run.integrity <= 0.0 && has_reprieve {
            self.run.reprieves_spent += 1;
            let share = self.tables.rules.combat.reprieve_integrity;
            self.run.mend(self.run.full_integrity(&self.tables) * share, &self.tables);
            self.events.push(Event::Reprieved);
        }
    }

    /// Harm that no relic can turn aside.
    pub fn wound_tower(&mut self, at: Vec3, damage: f32) {
        self.events.push(Event::TowerStruck { at, damage });
        self.break_streak();
        self.run.harm_taken += damage;
        if !self.run.setup.invulnerable {
            self.run.integrity = (self.run.integrity - damage).max(0.0);
        }
    }
}
