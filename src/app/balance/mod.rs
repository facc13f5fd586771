//! `shinar balance`: the bots play many seeds, and their fortunes are tabulated in Markdown.

mod summary;
mod trial;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;
use strum::IntoEnumIterator;

use self::summary::Summary;
use self::trial::{Cell, Trial};
use super::Report;
use crate::frame::Skill;
use crate::store::Home;
use crate::tower::contact::Weapon;
use crate::tower::{Difficulty, Tables};

#[derive(clap::Args)]
pub struct Args {
    /// Play seeds 1 to N in each cell
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    seeds: u32,
    /// Only these difficulties
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    difficulty: Vec<Difficulty>,
    /// Only these bots
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    bot: Vec<Skill>,
    /// Play with this weapon alone
    #[arg(long, value_name = "WEAPON", ignore_case = true)]
    only: Option<Weapon>,
    /// Add a table for each cell, with a row for each wave
    #[arg(long)]
    by_wave: bool,
    /// How many runs to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> Result<Report> {
    let tables = Arc::new(Tables::load(&Home::find()?.files())?);
    let difficulties =
        if args.difficulty.is_empty() { Difficulty::iter().collect() } else { args.difficulty };
    let skills =
        if args.bot.is_empty() { vec![Skill::Novice, Skill::Average, Skill::Expert] } else { args.bot };
    let cells = difficulties
        .iter()
        .flat_map(|&difficulty| skills.iter().map(move |&skill| Cell { difficulty, skill, only: args.only }));
    let jobs = args.jobs.map_or_else(thread::available_parallelism, Ok)?;
    let summaries: Vec<_> =
        cells.map(|cell| Summary::of(cell, &play_seeds(cell, args.seeds, jobs, &tables))).collect();

    let mut text = summary::fortunes(&summaries) + "\n" + &summary::weapons(&summaries);
    if args.by_wave {
        text.extend(summaries.iter().map(summary::waves));
    }
    Ok(Report { json: serde_json::json!({ "cells": summaries }), text })
}

/// In order of seed, however the threads share them out.
fn play_seeds(cell: Cell, seeds: u32, jobs: NonZeroUsize, tables: &Arc<Tables>) -> Vec<Trial> {
    log::info!("Playing {cell}");
    let next = AtomicUsize::new(1);
    let work = || {
        let unplayed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed) as u64);
        let trials =
            unplayed.take_while(|&seed| seed <= seeds.into()).map(|seed| cell.play(seed, tables.clone()));
        trials.collect::<Vec<_>>()
    };
    let mut trials: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.get().min(seeds as usize)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a run does not panic")).collect()
    });
    trials.sort_by_key(|trial| trial.seed);
    trials
}
