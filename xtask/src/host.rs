//! What this machine has, and what we may do to it.

use std::env;
use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

pub fn has(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&file).is_file())
}

/// Outside the clone, so that every clone shares it and `cargo clean` spares it.
pub fn cache_folder() -> Result<PathBuf> {
    let cache =
        env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder: set XDG_CACHE_HOME")?.join("shinar"))
}

/// Leave to change the system.
pub struct Administrator {
    sudo: &'static [&'static str],
}

#[derive(Debug, PartialEq)]
enum Leave {
    Given,
    Ask,
    NobodyToAsk,
}

impl Leave {
    fn of(is_root: bool, in_ci: bool, on_terminal: bool) -> Self {
        match (is_root || in_ci, on_terminal) {
            (true, _) => Self::Given,
            (false, true) => Self::Ask,
            (false, false) => Self::NobodyToAsk,
        }
    }
}

impl Administrator {
    /// Asks on a terminal. Root and CI are not asked.
    pub fn ask(shell: &Shell, question: &str) -> Result<Self> {
        let is_root = cmd!(shell, "id -u").read().is_ok_and(|id| id == "0");
        ensure!(is_root || cfg!(windows) || has("sudo"), "this needs root, and sudo is not installed");
        let leave = Leave::of(is_root, env::var_os("CI").is_some(), stdin().is_terminal());
        ensure!(leave != Leave::NobodyToAsk, "this needs root, and there is no terminal to ask on");
        if leave == Leave::Ask {
            eprint!("{question} [Y/n] ");
            let answer = stdin().lines().next().context("there was no answer")??;
            ensure!(matches!(answer.trim().to_lowercase().as_str(), "" | "y" | "yes"), "you said no");
        }
        let sudo: &[_] = match leave {
            _ if is_root || cfg!(windows) => &[],
            Leave::Ask => &["sudo"],
            _ => &["sudo", "--non-interactive"],
        };
        Ok(Self { sudo })
    }

    /// Output goes to standard error, because `cargo xtask play --json` promises standard output to the game.
    pub fn run(&self, words: &[&str]) -> Result<()> {
        let words = [self.sudo, words].concat();
        let line = words.join(" ");
        eprintln!("$ {line}");
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).env("DEBIAN_FRONTEND", "noninteractive").stdout(std::io::stderr());
        ensure!(
            command.status().with_context(|| format!("cannot run `{line}`"))?.success(),
            "`{line}` failed"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_ordinary_user_outside_ci_is_asked_and_only_on_a_terminal() {
        assert_eq!(Leave::of(true, false, true), Leave::Given);
        assert_eq!(Leave::of(false, true, false), Leave::Given);
        assert_eq!(Leave::of(false, false, true), Leave::Ask);
        assert_eq!(Leave::of(false, false, false), Leave::NobodyToAsk);
    }
}
