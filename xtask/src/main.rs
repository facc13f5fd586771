//! `cargo xtask`: takes a machine that has only Rust to playing, testing or packaging Shinar.

mod host;
mod package;
mod packages;
mod test;
mod test_root;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install missing system packages, build the game, and run `shinar ARGS`
    #[command(disable_help_flag = true)]
    Play {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Install what the tests need; check the format, lint, and run every test
    Test {
        /// Only run `cargo test ARGS`, such as `--test headset`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Run the checks that are too slow for `test`: ten hours of play, whole fights filmed, and both archives
    Slow {
        /// As for `package`
        #[arg(long, value_name = "FOLDER")]
        std_source: Option<PathBuf>,
    },
    /// Make the models, sounds and art again from their sources
    Assets { only: Option<Assets> },
    /// Write an archive for players to dist/
    Package(package::Args),
}

#[derive(Clone, Copy, ValueEnum)]
enum Assets {
    Models,
    Sounds,
    Art,
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> Result<ExitCode> {
    let shell = Shell::new()?;
    if !matches!(task, Task::Play { .. }) {
        shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(""));
    }
    match task {
        Task::Play { args } => return play(&shell, &args),
        Task::Test { args } => test::run(&shell, &args)?,
        Task::Slow { std_source } => {
            test::run(
                &shell,
                &["--workspace", "--test", "soak", "--test", "flashing", "--", "--ignored"].map(String::from),
            )?;
            package::verify_both(&shell, std_source)?;
        }
        Task::Assets { only } => make_assets(&shell, only)?,
        Task::Package(args) => package::run(&shell, args)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Stays in the player's folder, so that paths in `args` mean what they expect, and passes on the exit status.
fn play(shell: &Shell, args: &[String]) -> Result<ExitCode> {
    packages::offer(shell, &[packages::BUILD, packages::PLAY]);
    let mut game =
        std::process::Command::from(cmd!(shell, "cargo run --release --package shinar -- {args...}"));
    Ok(game.status()?.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

fn make_assets(shell: &Shell, only: Option<Assets>) -> Result<()> {
    for assets in only.as_ref().map_or(Assets::value_variants(), std::slice::from_ref) {
        let package = match assets {
            Assets::Models => "shinar-models",
            Assets::Sounds => {
                packages::offer(shell, &[packages::BUILD, packages::SOUNDS]);
                "shinar-sounds"
            }
            Assets::Art => "shinar-art",
        };
        cmd!(shell, "cargo run --package {package}").run()?;
    }
    Ok(())
}
