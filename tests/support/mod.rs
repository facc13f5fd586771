//! What the integration tests share. Declare it as `pub mod support;`, so that unused parts draw no warning.

mod display;
mod footprint;
// Built on its own, and named here only to be formatted and linted.
#[cfg(clippy)]
mod layers;
mod mishaps;
mod process;
pub mod root;
mod small_disk;

use std::env;
use std::fs::OpenOptions;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

pub use display::Display;
pub use footprint::Footprint;
pub use mishaps::{Mishaps, XR_LAYER};
pub use process::Process;
pub use small_disk::SmallDisk;

/// Long enough for a slow, loaded machine: only a test that is about to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// The game, keeping its files in `home`, and cut off from the desktop, headset and speakers of whoever runs the tests.
pub fn shinar(home: &Path) -> Command {
    let mut command = Command::new(game_binary());
    command.env("SHINAR_HOME", home).env("XR_RUNTIME_JSON", home.join("no-runtime.json"));
    command.env("PULSE_SERVER", format!("unix:{}", home.join("no-server").display()));
    command.env("PULSE_RUNTIME_PATH", home).env("ALSA_CONFIG_PATH", "/dev/null");
    // Otherwise glibc keeps large freed blocks for later, which a test would take for a leak.
    command.env("MALLOC_MMAP_THRESHOLD_", "131072");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn game_binary() -> PathBuf {
    env::var_os("SHINAR_TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_shinar").into()).into()
}

/// Names the running test as one that this machine cannot host; the caller then returns. In CI it fails instead.
pub fn skip(reason: &str) {
    let line = format!("{}: {reason}\n", thread::current().name().unwrap_or("a test"));
    assert!(env::var_os("CI").is_none(), "CI may skip nothing, but cannot run {line}");
    // Unlike `eprint!`, this is not captured and thrown away when the test passes.
    stderr().write_all(format!("skipped {line}").as_bytes()).unwrap();
    if let Some(list) = env::var_os("SHINAR_TEST_SKIPS") {
        OpenOptions::new().append(true).open(list).unwrap().write_all(line.as_bytes()).unwrap();
    }
}

/// Whether all these programs are installed. If not, the test is [skipped](skip).
pub fn have(programs: &[&str]) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let missing =
        programs.iter().find(|name| !env::split_paths(&path).any(|folder| folder.join(name).is_file()));
    missing.inspect(|name| skip(&format!("{name} is not installed"))).is_none()
}

/// Polls until `found` has an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = found() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(5));
    }
}
