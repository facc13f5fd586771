//! One whole run by one bot, and what it was like wave by wave.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::frame::{Handling, Skill, TICK_SECONDS, TICKS_PER_SECOND};
use crate::tower::bot::Bot;
use crate::tower::contact::Weapon;
use crate::tower::{Difficulty, Event, Phase, Report, Setup, Tables, Tower};

/// A run still going after three hours is stopped, and counts as not won.
const MOST_TICKS: u64 = 3 * 60 * 60 * TICKS_PER_SECOND as u64;

#[derive(Clone, Copy, Serialize)]
pub struct Cell {
    pub difficulty: Difficulty,
    #[serde(rename = "bot")]
    pub skill: Skill,
    pub only: Option<Weapon>,
}

pub struct Trial {
    pub seed: u64,
    pub report: Report,
    pub waves: Vec<WaveRecord>,
}

#[derive(Clone, Copy, Default)]
pub struct WaveRecord {
    pub storey: f32,
    pub seconds: f32,
    pub harm: f32,
    pub light: f32,
    pub score: f32,
    pub kills: f32,
    /// How far off the angels fell, added up.
    pub kill_metres: f32,
    /// As the wave began.
    pub integrity: f32,
}

impl Cell {
    pub fn play(self, seed: u64, tables: Arc<Tables>) -> Trial {
        let setup = Setup { seed, difficulty: self.difficulty, only: self.only, ..Setup::default() };
        let (mut tower, mut bot) = (Tower::new(setup, tables), Bot::new(self.skill, seed));
        let (handling, mut waves) = (Handling::default(), Vec::<WaveRecord>::new());
        while tower.outcome().is_none() && tower.ticks() < MOST_TICKS {
            tower.tick(&bot.play(&tower, &handling), &handling);
            for event in tower.events() {
                match (*event, waves.last_mut()) {
                    (Event::WaveBegan, _) => waves.push(WaveRecord {
                        storey: tower.storey() as f32,
                        integrity: tower.integrity(),
                        ..WaveRecord::default()
                    }),
                    (Event::TowerStruck { damage, .. }, Some(wave)) => wave.harm += damage,
                    (Event::LightGathered { light, .. }, Some(wave)) => wave.light += light as f32,
                    (Event::Felled { at, score, .. }, Some(wave)) => {
                        wave.kills += 1.0;
                        wave.kill_metres += at.length();
                        wave.score += score as f32;
                    }
                    _ => {}
                }
            }
            if let Some(wave) = waves.last_mut().filter(|_| tower.phase() == Phase::Fighting) {
                wave.seconds += TICK_SECONDS;
            }
        }
        Trial { seed, report: tower.report(), waves }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skill = format!("{:?}", self.skill).to_lowercase();
        write!(formatter, "{skill} on {}", <&str>::from(self.difficulty))?;
        self.only.map_or(Ok(()), |weapon| write!(formatter, ", only {}", <&str>::from(weapon)))
    }
}
