//! `shinar autoplay` and `shinar replay`: play with no window, GPU or clock.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use super::Report;
use super::options::{PlayerArgs, RunArgs};
use crate::flat::Mode;
use crate::frame::{Cues, Handling, Skill, TICKS_PER_SECOND};
use crate::shell::{self, Game, Opening, Play, Recorder, Turn};
use crate::store::{Home, Vault};
use crate::tower::contact::Weapon;

/// So that the same command gives the same result.
const USUAL_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// `tower`, or a flat game
    #[arg(long, default_value = "tower", value_parser = game_named)]
    mode: Played,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    player: PlayerArgs,
    /// Stop after this wave, and the trading that follows it
    #[arg(long, value_name = "N")]
    waves: Option<u32>,
    /// Stop after this much game time [default: 180, or 20 for each of --waves]
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    /// Start with this weapon, and use no other weapon or defence
    #[arg(long, value_name = "WEAPON", ignore_case = true, conflicts_with = "resume")]
    only: Option<Weapon>,
    /// Keep each save that the run makes in this folder
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum Played {
    Tower,
    Flat(Mode),
}

fn game_named(name: &str) -> Result<Played> {
    if name.eq_ignore_ascii_case("tower") {
        return Ok(Played::Tower);
    }
    let names: Vec<_> = Mode::ALL.iter().map(|mode| mode.name()).collect();
    Mode::from_str(name, true)
        .map(Played::Flat)
        .map_err(|_| anyhow!("choose from tower, {}", names.join(", ")))
}

pub fn run(args: Args) -> Result<Report> {
    let skill = args.player.bot.unwrap_or(Skill::Expert);
    let mut opening = match args.mode {
        Played::Tower => args.run.opening(USUAL_SEED)?,
        Played::Flat(mode) => Opening::Tablet {
            mode,
            progress: Default::default(),
            level: None,
            seed: args.run.seed.unwrap_or(USUAL_SEED),
        },
    };
    if let Opening::Run(setup) = &mut opening {
        setup.only = args.only;
    }
    let mut play = Play::new(Home::find()?.files(), Some(skill), args.player.recorder()?)?;
    let mut handling = Handling::default();
    args.run.apply(&mut handling);
    play.turn(Turn::Handle(handling))?;
    play.turn(Turn::Open(opening))?;

    // A bot that cannot lose, or does nothing, must still stop.
    let minutes = args.minutes.unwrap_or(args.waves.map_or(180, |waves| waves.saturating_mul(20).max(180)));
    let mut cues = Cues::default();
    for _ in 0..u64::from(minutes) * 60 * u64::from(TICKS_PER_SECOND) {
        let enough =
            play.tower().zip(args.waves).is_some_and(|(tower, waves)| tower.has_finished_wave(waves));
        let Some(input) = play.bot_input().filter(|_| !enough && !play.has_ended()) else { break };
        play.tick(&input, &mut cues);
        cues.clear();
        if let (Game::Tower(tower), Some(folder)) = (&mut play.game, &args.saves)
            && let Some(save) = tower.take_save()
        {
            Vault(folder.join(format!("save-{:03}.json", tower.checkpoint()))).update(|_| save)?;
        }
    }
    play.recorder.take().map_or(Ok(()), Recorder::finish)?;
    Report::of(play.report())
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A file written by --record, on this build
    file: PathBuf,
}

pub fn replay(args: ReplayArgs) -> Result<Report> {
    let mut play = Play::new(Home::find()?.files(), None, None)?;
    shell::replay(&args.file, &mut play)?;
    Report::of(play.report())
}
