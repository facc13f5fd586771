//! Jumps to a moment of real play, for shots, benchmarks and tests.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec3;
use strum::IntoEnumIterator;

use super::angels::{Angel, AngelKind, arrival};
use super::bosses::{Boss, BossKind};
use super::contact::Weapon;
use super::course::{Course, Place};
use super::merchant::stock;
use super::run::{Moment, Run};
use super::waves::Assault;
use super::{Phase, Setup, Tables, Tower, targets};
use crate::frame::{Handling, Input, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    /// The middle of a fight on the second storey.
    Battle,
    Merchant,
    /// The last storey's largest wave, with many flights in the sky at once.
    Siege,
    Storey(u32),
    Boss(BossKind),
}

impl Scenario {
    /// The storey, and how many of its waves are already fought.
    fn point(self, tables: &Tables) -> (u32, usize) {
        let top = tables.top_storey();
        let lair = |kind| {
            let wave = |storey| tables.storey(storey).waves.iter().position(|wave| wave.boss == Some(kind));
            (1..=top).find_map(|storey| Some((storey, wave(storey)?)))
        };
        match self {
            Self::Battle | Self::Merchant => (top.min(2), 1),
            Self::Siege => (top, 1),
            Self::Storey(storey) => (storey.clamp(1, top), 0),
            Self::Boss(kind) => lair(kind).unwrap_or((top, 0)),
        }
    }
}

impl Tower {
    /// An invulnerable tower, equipped as a player might be by then, with the wave coming from the front.
    pub fn staged(scenario: Scenario, tables: Arc<Tables>) -> Self {
        let (storey, waves_here) = scenario.point(&tables);
        let setup = Setup {
            seed: 7,
            invulnerable: true,
            armoury: scenario != Scenario::Merchant,
            ..Setup::default()
        };
        let mut run = Run { storey, waves_here: waves_here as u32, ..Run::new(setup, &tables) };
        run.waves_cleared = (storey - 1) * 3 + run.waves_here;
        (run.integrity, run.light) = (run.full_integrity(&tables) * 0.8, 60 * storey);
        run.weapons.extend([(Weapon::Hammer, 0), (Weapon::Crossbow, 0)]);
        run.fortify(&tables);
        if scenario == Scenario::Merchant {
            (run.moment, run.tally.kills) = (Moment::WaveCleared, 1);
            run.stock = stock::choose(&run, &tables);
        }
        let mut tower = Self::from_run(run, tables);
        if scenario != Scenario::Merchant {
            tower.plan.bearing = 0.0;
            tower.enter(Phase::Fighting);
        }
        match scenario {
            Scenario::Merchant => tower.idle_until(10, |tower| tower.stall.is_open()),
            Scenario::Boss(_) => {
                tower.assault = Assault::at_boss(tower.plan.wave(&tower.field.tables));
                let open = |boss: &Boss| boss.exposed().any(|point| point.open);
                tower.idle_until(30, |tower| tower.bosses().iter().any(|(boss, _)| open(boss)));
            }
            Scenario::Siege => tower.idle_until(30, |_| false),
            Scenario::Battle | Scenario::Storey(_) => tower.idle_until(12, |_| false),
        }
        tower
    }

    fn idle_until(&mut self, most_seconds: u32, done: impl Fn(&Self) -> bool) {
        let (input, handling) = (Input::default(), Handling::default());
        for _ in 0..most_seconds * TICKS_PER_SECOND {
            if !done(self) {
                self.tick(&input, &handling);
            }
        }
    }

    /// Adds angels of every kind, all round the tower, until there are `count`.
    pub fn fill_with_angels(&mut self, count: usize) {
        for kind in AngelKind::iter().cycle().take(count.saturating_sub(self.field.count::<Angel>())) {
            let dice = &mut self.field.dice;
            let from = Place {
                bearing: dice.f32() * TAU,
                distance: 14.0 + dice.f32() * 30.0,
                slope: dice.f32() * 0.6,
            };
            let row = &self.field.tables.angels[kind];
            let course =
                Course::new(from, Place { distance: row.station, ..from }, from.distance / row.speed * 2.0);
            arrival::spawn(&mut self.field, kind, course, 1.0, false);
        }
        targets::list(&mut self.field);
    }

    /// Adds an angel that hangs at `position` for a while, and then fights as any other.
    pub fn place_angel(&mut self, kind: AngelKind, position: Vec3) {
        arrival::perch(&mut self.field, kind, position, 10.0);
        targets::list(&mut self.field);
    }
}
