//! Chooses the next wave, and sends its flights in.

use std::f32::consts::PI;

use super::angels::{Angel, AngelKind, Coal, Doing, flight};
use super::bosses::{self, Boss, BossKind};
use super::event::Event;
use super::field::Field;
use super::relics::{Boon, Boons};
use super::run::Run;
use super::setup::Start;
use super::tables::{Quarter, Tables, Temper, Wave};
use crate::frame::TICK_SECONDS;

/// No flight comes while this many angels are in the sky.
const CROWD: usize = 120;

/// The wave that the bell will bring. It follows from the run's facts, so the merchant can foretell it.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    /// Where it is in the table: the storey from 1, and the wave from 0.
    source: (u32, usize),
    /// Most of it comes from about here.
    pub bearing: f32,
    pub wrath: u32,
    pub choir: Temper,
    pub title: String,
    pub text: String,
}

impl Plan {
    pub fn of(run: &Run, tables: &Tables) -> Self {
        let mut dice = run.dice("wave");
        let (rules, floor, boons) = (&tables.rules, run.floor(tables), Boons::of(run, tables));
        let lingering = !run.endless && run.waves_here as usize >= floor.waves.len();
        let wrath = run.wrath + u32::from(lingering);
        let source = if run.endless {
            let boss = (run.waves_here + 1) % rules.endless.boss_every == 0;
            any_wave(tables, tables.top_storey().div_ceil(2), tables.top_storey(), boss, &mut dice)
        } else if lingering {
            any_wave(tables, run.storey, run.storey, false, &mut dice)
        } else {
            (run.storey, run.waves_here as usize)
        };
        let wave = &tables.storey(source.0).waves[source.1];
        let relics = Temper {
            health: boons.factor(Boon::AngelHealth),
            pace: boons.factor(Boon::AngelPace),
            light: boons.factor(Boon::Light),
            ..Temper::default()
        };
        let tempers = [
            (rules.difficulty[run.setup.difficulty], 1),
            (relics, 1),
            (rules.wrath, wrath),
            (rules.endless.opening, u32::from(run.setup.start == Start::Endless)),
            (rules.endless.each_wave, if run.endless { run.waves_here } else { 0 }),
        ];
        let mut choir =
            tempers.into_iter().fold(floor.choir, |choir, (temper, times)| choir.with(temper, times));
        let mut text = wave.text.clone();
        let ominous = run.storey > 1 && wave.boss.is_none() && dice.f32() < rules.waves.omen_chance;
        if let Some(omen) = dice.choice(&tables.waves.omens).filter(|_| ominous) {
            choir = choir.with(omen.choir, 1);
            text = format!("{text}\n{}", omen.text);
        }
        let title = if wrath > 0 { format!("{}, wrath {wrath}", wave.name) } else { wave.name.clone() };
        let bearing = if run.waves_cleared == 0 { 0.0 } else { Quarter::Anywhere.turn(&mut dice) };
        Self { source, bearing, wrath, choir, title, text }
    }

    pub fn wave<'a>(&self, tables: &'a Tables) -> &'a Wave {
        &tables.storey(self.source.0).waves[self.source.1]
    }
}

/// One of the waves on these storeys, with a boss or without.
fn any_wave(
    tables: &Tables,
    lowest: u32,
    highest: u32,
    boss: bool,
    dice: &mut fastrand::Rng,
) -> (u32, usize) {
    let waves = (lowest..=highest).flat_map(|storey| {
        let fitting =
            tables.storey(storey).waves.iter().enumerate().filter(|(_, wave)| wave.boss.is_some() == boss);
        fitting.map(move |(index, _)| (storey, index))
    });
    dice.choice(waves.collect::<Vec<_>>()).unwrap_or((highest, 0))
}

impl Wave {
    /// Every kind that it may bring.
    pub(super) fn kinds(&self) -> impl Iterator<Item = AngelKind> {
        let shields = self.flights.iter().filter(|flight| flight.shielded).map(|_| AngelKind::Power);
        self.flights.iter().flat_map(|flight| flight.of.iter().copied()).chain(shields)
    }
}

impl Quarter {
    pub(super) fn turn(self, dice: &mut fastrand::Rng) -> f32 {
        let (middle, spread) = match self {
            Self::Ahead => (0.0, 0.4),
            Self::Flank => (PI / 2.0, 0.35),
            Self::Behind => (PI, 0.4),
            Self::Anywhere => (0.0, PI),
        };
        (middle + spread * dice.f32()) * if dice.bool() { 1.0 } else { -1.0 }
    }
}

/// How far a wave has got.
#[derive(Clone, Debug, Default)]
pub(super) struct Assault {
    begun: bool,
    flights_sent: usize,
    since_flight_seconds: f32,
    quiet_seconds: f32,
    /// Has its own dice, so that a seed brings the same flights however they are fought.
    seed: u64,
    boss: Option<BossKind>,
}

impl Assault {
    /// One whose flights are all spent, and whose boss is still to come.
    pub fn at_boss(wave: &Wave) -> Self {
        let flights_sent = wave.flights.len() * wave.rounds as usize;
        Self { begun: true, flights_sent, boss: wave.boss, ..Self::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.begun
    }

    /// Sends what is due, and says whether the wave is over.
    pub fn tick(&mut self, field: &mut Field, plan: &Plan) -> bool {
        let tables = field.tables.clone();
        let (wave, pacing) = (plan.wave(&tables), tables.rules.waves);
        if !std::mem::replace(&mut self.begun, true) {
            (field.run.wrath, field.run.harm_taken) = (plan.wrath, 0.0);
            (self.seed, self.boss) = (field.run.dice("flights").u64(..), wave.boss);
            field.events.push(Event::WaveBegan { wave: field.run.waves_cleared + 1 });
        }
        let mut angels = field.world.query_mut::<&Angel>().into_iter();
        let quiet = angels.all(|angel| angel.act.doing == Doing::Leaving && angel.stolen_light == 0);
        let quiet = quiet && field.count::<Coal>() + field.count::<Boss>() == 0;
        self.since_flight_seconds += TICK_SECONDS;
        self.quiet_seconds = if quiet { self.quiet_seconds + TICK_SECONDS } else { 0.0 };

        let (round, index) = (self.flights_sent / wave.flights.len(), self.flights_sent % wave.flights.len());
        if round == wave.rounds as usize {
            // The boss comes last, into an empty sky.
            if self.quiet_seconds > pacing.lull_seconds
                && let Some(kind) = self.boss.take()
            {
                bosses::conduct::arrive(field, kind, plan.bearing);
                return false;
            }
            return quiet && self.boss.is_none() && field.count::<Angel>() == 0;
        }
        let next = &wave.flights[index];
        let due = if index == 0 && round > 0 {
            self.quiet_seconds >= pacing.lull_seconds
        } else {
            self.since_flight_seconds >= next.after || self.quiet_seconds >= pacing.breath_seconds
        };
        if due && field.count::<Angel>() < CROWD {
            field.dice =
                fastrand::Rng::with_seed(self.seed.wrapping_add(self.flights_sent as u64 * 0x9e37_79b9));
            let count = next.count as f32 * field.choir.count * (1.0 + pacing.surge * round as f32);
            let count = ((count + field.dice.f32()) as u32).clamp(1, CROWD as u32);
            let bearing = plan.bearing + next.from.turn(&mut field.dice);
            flight::arrive(field, next, count, bearing);
            self.flights_sent += 1;
            (self.since_flight_seconds, self.quiet_seconds) = (0.0, 0.0);
        }
        false
    }
}
