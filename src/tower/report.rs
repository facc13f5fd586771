//! How a run went, in the terms that `shinar autoplay` prints.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};

use serde::Serialize;
use strum::IntoEnumIterator;

use super::contact::Weapon;
use super::{Outcome, Tower};
use crate::frame::TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// `won`, `lost`, or `stopped` while it is neither.
    pub outcome: &'static str,
    pub ticks: u64,
    pub minutes: f64,
    pub score: u64,
    /// Of the run's facts, and of all that is in the sky.
    pub digest: String,
    pub wave: u32,
    pub storey: u32,
    pub kills: u32,
    pub deals: u32,
    pub stuns: u32,
    pub best_streak: u32,
    pub integrity: f32,
    pub light: u32,
    pub damage: BTreeMap<Weapon, f32>,
    pub defence_damage: f32,
    pub met: Vec<&'static str>,
}

impl Tower {
    pub fn report(&self) -> Report {
        let (run, tally) = (&self.field.run, &self.field.run.tally);
        let mut digest = DefaultHasher::new();
        digest.write(&postcard::to_stdvec(run).expect("a run is plain data"));
        for target in &self.field.targets {
            digest.write(bytemuck::bytes_of(&target.position));
        }
        Report {
            outcome: match self.outcome() {
                Some(Outcome::Won) => "won",
                Some(Outcome::Lost) => "lost",
                None => "stopped",
            },
            ticks: run.ticks,
            minutes: run.ticks as f64 / f64::from(TICKS_PER_SECOND * 60),
            score: tally.score,
            digest: format!("{:016x}", digest.finish()),
            wave: self.wave(),
            storey: run.storey,
            kills: tally.kills,
            deals: tally.deals,
            stuns: tally.stuns,
            best_streak: tally.best_streak,
            integrity: run.integrity,
            light: run.light,
            damage: Weapon::iter().map(|weapon| (weapon, self.damage_by(weapon))).collect(),
            defence_damage: tally.defence_damage,
            met: tally.met.iter().map(|foe| foe.key()).collect(),
        }
    }
}
