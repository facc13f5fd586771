//! Chooses the next wave, and how strong it is.

use std::f32::consts::PI;

use crate::tower::angels::AngelKind;
use crate::tower::relics::{Boon, Boons};
use crate::tower::run::Run;
use crate::tower::setup::Start;
use crate::tower::tables::{Quarter, Tables, Temper, Wave};

/// The wave that the bell will bring. It follows from the run's facts, so the merchant can foretell it.
#[derive(Clone, Debug, Default)]
pub struct Plan {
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
        let (rules, boons) = (&tables.rules, Boons::of(run, tables));
        let lingering = !run.endless && run.waves_left(tables) == 0;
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
        let mut choir = tempers
            .into_iter()
            .fold(run.this_storey(tables).choir, |choir, (temper, times)| choir.with(temper, times));
        let mut text = wave.text.clone();
        let ominous = run.storey > 1 && wave.boss.is_none() && dice.f32() < rules.waves.omen_chance;
        if let Some(omen) = dice.choice(&tables.waves.omens).filter(|_| ominous) {
            choir = choir.with(omen.choir, 1);
            text = format!("{text}\n{}", omen.text);
        }
        let title = if wrath > 0 { format!("{}, wrath {wrath}", wave.name) } else { wave.name.clone() };
        let bearing = if run.waves_cleared == 0 { 0.0 } else { Quarter::Anywhere.roll(&mut dice) };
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
    pub(in crate::tower) fn kinds(&self) -> impl Iterator<Item = AngelKind> {
        let shields = self.flights.iter().filter(|flight| flight.shielded).map(|_| AngelKind::Power);
        self.flights.iter().flat_map(|flight| flight.of.iter().copied()).chain(shields)
    }
}

impl Quarter {
    /// A random turn from the wave's bearing, to either side.
    pub(in crate::tower) fn roll(self, dice: &mut fastrand::Rng) -> f32 {
        let (middle, spread) = match self {
            Self::Ahead => (0.0, 0.4),
            Self::Flank => (PI / 2.0, 0.35),
            Self::Behind => (PI, 0.4),
            Self::Anywhere => (0.0, PI),
        };
        (middle + spread * dice.f32()) * if dice.bool() { 1.0 } else { -1.0 }
    }
}
