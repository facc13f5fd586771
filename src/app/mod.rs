//! The command line: picks a host or a tool, runs it, and prints what it reports.

mod autoplay;
mod balance;
mod bench;
mod check;
mod doctor;
mod journal;
mod observe;
mod options;
mod picture;
mod screen;
mod session;
mod shot;
mod sim;
mod soak;
mod vigil;
mod vr;

use std::io::Write;
use std::panic::catch_unwind;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use serde::Serialize;

#[derive(Parser)]
#[command(
    version,
    about,
    after_help = "With no command: the headset if one answers, otherwise the simulator."
)]
struct Cli {
    /// Print one JSON object on standard output
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: options::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the headset
    Vr(vr::Args),
    /// Play in a window, with mouse and keys or a gamepad
    Sim(sim::Args),
    /// Play a flat game in a window
    Flat(sim::FlatArgs),
    /// Let a bot play, with no window, GPU or clock
    Autoplay(autoplay::Args),
    /// Run a recording again
    Replay(autoplay::ReplayArgs),
    /// Let the bots play many seeds, and tabulate how they fare
    Balance(balance::Args),
    /// Render one frame to files
    Shot(shot::Args),
    /// Time frames against the reference pipeline
    Bench(bench::Args),
    /// Time every frame of a bot's whole run, and watch its memory and handles
    Soak(soak::Args),
    /// Read a map, drawing, model, sound or table as the game would
    Check(check::Args),
    /// Report on the runtime, headset, GPU, OpenGL and sound
    Doctor(doctor::Args),
}

/// What a command found: an object for `--json`, and the same for a person to read.
pub struct Report {
    pub json: serde_json::Value,
    pub text: String,
}

impl Report {
    /// Reads as one `key: value` line for each field.
    pub fn of(facts: impl Serialize) -> Result<Self> {
        let json = serde_json::to_value(facts)?;
        let fields = json.as_object().into_iter().flatten();
        let lines = fields.map(|(key, value)| match value.as_str() {
            Some(text) => format!("{key}: {text}\n"),
            None => format!("{key}: {value}\n"),
        });
        Ok(Self { text: lines.collect(), json })
    }
}

pub fn main() -> ExitCode {
    #[cfg(windows)]
    let in_terminal = winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok();
    let cli = Cli::parse();
    #[cfg(windows)]
    let double_clicked = !in_terminal && cli.command.is_none();
    if cli.command.is_some() && cli.play != options::PlayArgs::default() {
        Cli::command().error(ErrorKind::ArgumentConflict, "options go after the command").exit();
    }
    journal::start();
    let outcome = catch_unwind(|| cli.command.map_or_else(|| play_anywhere(cli.play), run));
    let fault = |_| {
        Err(anyhow!(
            "it has met a fault of its own. Your saves are safe; please report the crash files in its `logs` folder"
        ))
    };
    let (report, status) = match outcome.unwrap_or_else(fault) {
        Ok(report) => (report, ExitCode::SUCCESS),
        Err(error) => {
            log::error!("shinar: {error:#}");
            #[cfg(windows)]
            if double_clicked {
                <winsafe::HWND as winsafe::prelude::Handle>::NULL
                    .MessageBox(&format!("{error:#}"), "Shinar", winsafe::co::MB::ICONERROR)
                    .ok();
            }
            let json = serde_json::json!({ "error": format!("{error:#}") });
            (Report { json, text: String::new() }, ExitCode::FAILURE)
        }
    };
    let output = if cli.json { format!("{}\n", report.json) } else { report.text };
    // A reader that has gone, as `head` does, is not our failure.
    let _ = std::io::stdout().write_all(output.as_bytes());
    status
}

fn play_anywhere(play: options::PlayArgs) -> Result<Report> {
    match vr::run(play.clone().into()) {
        Err(cause) if cause.is::<crate::xr::Unavailable>() => {
            log::info!("Opening the simulator, because {cause}.");
            sim::anywhere(play)
        }
        played => played,
    }
}

fn run(command: Command) -> Result<Report> {
    match command {
        Command::Vr(args) => vr::run(args),
        Command::Sim(args) => sim::run(args),
        Command::Flat(args) => sim::flat(args),
        Command::Replay(args) => autoplay::replay(args),
        Command::Autoplay(args) => autoplay::run(args),
        Command::Balance(args) => balance::run(args),
        Command::Shot(args) => shot::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Soak(args) => soak::run(args),
        Command::Check(args) => check::run(args),
        Command::Doctor(args) => doctor::run(args),
    }
}
