//! Sums up a cell's runs, and sets the sums out as tables.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::IntoEnumIterator;

use super::trial::{Cell, Trial, WaveRecord};
use crate::tower::contact::Weapon;

#[derive(Serialize)]
pub struct Summary {
    #[serde(flatten)]
    cell: Cell,
    runs: usize,
    won: usize,
    cleared_first_storey: usize,
    median_wave: u32,
    median_score: u64,
    /// The shortest and the longest.
    won_minutes: Option<(f64, f64)>,
    /// Each weapon's share of the damage that the player dealt in all the runs together.
    damage_shares: BTreeMap<Weapon, f32>,
    /// The defences' share of that and their own.
    defence_share: f32,
    /// How many runs fought each wave, and their means.
    #[serde(skip)]
    waves: Vec<(usize, WaveRecord)>,
}

impl Summary {
    pub fn of(cell: Cell, trials: &[Trial]) -> Self {
        let reports = || trials.iter().map(|trial| &trial.report);
        let won = || reports().filter(|report| report.outcome == "won").map(|report| report.minutes);
        let dealt = |weapon: Weapon| reports().map(|report| report.damage[&weapon]).sum::<f32>();
        let by_player = Weapon::iter().map(dealt).sum::<f32>().max(1.0);
        let by_defences: f32 = reports().map(|report| report.defence_damage).sum();
        let longest = trials.iter().map(|trial| trial.waves.len()).max().unwrap_or_default();
        Self {
            cell,
            runs: trials.len(),
            won: won().count(),
            cleared_first_storey: reports().filter(|report| report.storey > 1).count(),
            median_wave: median(reports().map(|report| report.wave)),
            median_score: median(reports().map(|report| report.score)),
            won_minutes: won().reduce(f64::min).zip(won().reduce(f64::max)),
            damage_shares: Weapon::iter().map(|weapon| (weapon, dealt(weapon) / by_player)).collect(),
            defence_share: by_defences / (by_defences + by_player),
            waves: (0..longest).map(|index| mean_wave(trials, index)).collect(),
        }
    }
}

fn median<T: Ord + Copy + Default>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

fn mean_wave(trials: &[Trial], index: usize) -> (usize, WaveRecord) {
    let waves: Vec<_> = trials.iter().filter_map(|trial| trial.waves.get(index)).collect();
    let mean = |figure: fn(&WaveRecord) -> f32| {
        waves.iter().map(|wave| figure(wave)).sum::<f32>() / waves.len() as f32
    };
    let record = WaveRecord {
        storey: mean(|wave| wave.storey),
        seconds: mean(|wave| wave.seconds),
        harm: mean(|wave| wave.harm),
        light: mean(|wave| wave.light),
        score: mean(|wave| wave.score),
        kills: mean(|wave| wave.kills),
        kill_metres: mean(|wave| wave.kill_metres),
        integrity: mean(|wave| wave.integrity),
    };
    (waves.len(), record)
}

/// `headings` and each row have ` | ` between their cells.
fn table(headings: &str, rows: impl Iterator<Item = String>) -> String {
    let rule = headings.split('|').map(|_| "---").collect::<Vec<_>>().join(" | ");
    [headings.to_owned(), rule].into_iter().chain(rows).map(|row| format!("| {row} |\n")).collect()
}

fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn fortunes(summaries: &[Summary]) -> String {
    let rows = summaries.iter().map(|summary| {
        let of_runs = |count: usize| {
            format!("{count} of {} ({})", summary.runs, percent(count as f32 / summary.runs as f32))
        };
        [
            summary.cell.to_string(),
            of_runs(summary.won),
            of_runs(summary.cleared_first_storey),
            summary.median_wave.to_string(),
            summary.median_score.to_string(),
            summary.won_minutes.map_or_else(String::new, |(least, most)| format!("{least:.1} to {most:.1}")),
        ]
        .join(" | ")
    });
    table("Bot | Won | Built a second storey | Median last wave | Median score | Minutes to win", rows)
}

pub fn weapons(summaries: &[Summary]) -> String {
    let rows = summaries.iter().map(|summary| {
        let share =
            |weapons: &[Weapon]| percent(weapons.iter().map(|weapon| summary.damage_shares[weapon]).sum());
        [
            summary.cell.to_string(),
            share(&[Weapon::Brick]),
            share(&[Weapon::Hammer, Weapon::ThunderHammer]),
            share(&[Weapon::Crossbow]),
            share(&[Weapon::Harp]),
            share(&[Weapon::Cannon]),
            percent(summary.defence_share),
        ]
        .join(" | ")
    });
    table("Player's damage | Brick | Hammers | Crossbow | Harp | Cannon | Defences, of all damage", rows)
}

pub fn waves(summary: &Summary) -> String {
    let rows = summary.waves.iter().zip(1_u32..).map(|((runs, wave), number)| {
        let metres = wave.kill_metres / wave.kills.max(1.0);
        let figures = [wave.seconds, wave.integrity, wave.harm, wave.kills, metres, wave.light, wave.score];
        let figures = figures.map(|figure| format!("{figure:.0}"));
        let opening = [number.to_string(), runs.to_string(), format!("{:.1}", wave.storey)];
        opening.into_iter().chain(figures).collect::<Vec<_>>().join(" | ")
    });
    let headings =
        "Wave | Runs | Storey | Seconds | Integrity | Harm | Kills | At metres | Light | Kills' score";
    format!("\nMeans for {}:\n\n{}", summary.cell, table(headings, rows))
}
