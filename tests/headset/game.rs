//! `shinar vr` in a child process, and what its `--observe` file says.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::TempDir;

use crate::monado::MANIFEST;
use crate::support::{self, Process};

/// Both validation layers, which report to standard output or standard error.
pub const VALIDATED: [(&str, &str); 3] = [
    ("SHINAR_VALIDATE", "1"),
    ("XR_ENABLE_API_LAYERS", "XR_APILAYER_LUNARG_core_validation"),
    ("XR_CORE_VALIDATION_EXPORT_TYPE", "text"),
];

pub struct Game {
    pub process: Process,
    home: TempDir,
}

/// The game, pointed at Monado.
pub fn command(home: &Path) -> Command {
    let mut command = support::shinar(home);
    command.env("XR_RUNTIME_JSON", MANIFEST);
    command
}

impl Game {
    pub fn start(args: &[&str], environment: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = command(home.path());
        command.args(["vr", "--json", "--observe"]).arg(home.path().join("seen.json")).args(args);
        Self { process: Process::start(command.envs(environment.iter().copied())), home }
    }

    /// The first account of the game that `wanted` accepts.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        let file = self.home.path().join("seen.json");
        self.process
            .wait_for(what, |_| serde_json::from_slice(&fs::read(&file).ok()?).ok().filter(&mut wanted))
    }

    #[track_caller]
    pub fn now(&mut self) -> Value {
        self.until("a frame with the focus", |seen| seen["focused"] == true)
    }

    /// Lets at least this many frames, and this much of the game's time, go by.
    #[track_caller]
    pub fn pass(&mut self, frames: u32, seconds: f64) -> Value {
        let mut seen = self.until("a frame", |_| true);
        let end = read::<f64>(&seen["seconds"]) + seconds;
        for _ in 0..frames {
            seen = self.until("another frame", |later| later["seconds"] != seen["seconds"]);
        }
        self.until("time to pass", |seen| read::<f64>(&seen["seconds"]) >= end)
    }

    /// Waits for a clean end.
    #[track_caller]
    pub fn report(&mut self) -> Value {
        assert!(self.process.wait().success());
        // The OpenXR validation layer writes its greetings here too.
        self.process.stdout().lines().find_map(|line| serde_json::from_str(line).ok()).unwrap()
    }

    /// Neither the validation layers, the runtime, nor the game itself has found anything wrong.
    #[track_caller]
    pub fn assert_no_complaints(&self) {
        let said = self.process.stdout() + &self.process.stderr();
        for complaint in [
            "VALID_ERROR",
            "VALID_WARNING",
            "Validation Error",
            "Vulkan:",
            "XR_ERROR",
            "refused",
            "No depth",
            "panicked",
        ] {
            assert!(!said.contains(complaint), "something said `{complaint}`");
        }
    }
}

#[track_caller]
pub fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap_or_else(|error| panic!("{error}: {value}"))
}
