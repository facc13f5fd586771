//! Someone at the window, who reads the game's `--observe` file and acts only through xdotool.

use std::fs;
use std::process::Command;

use serde_json::Value;
use shinar::frame::canvas::Fit;
use tempfile::TempDir;

use crate::support::{self, Display, Process};

/// Small, as the GPU may be software.
pub const WINDOW: [u32; 2] = [384, 216];

pub struct Desk {
    pub display: Display,
    pub environment: Vec<(&'static str, String)>,
    size: [u32; 2],
    home: TempDir,
}

pub struct Player<'a> {
    desk: &'a Desk,
    pub game: Process,
}

impl Desk {
    pub fn new() -> Option<Self> {
        Self::sized(WINDOW)
    }

    pub fn sized(size: [u32; 2]) -> Option<Self> {
        let display = support::have(&["xdotool"]).then(|| Display::start(size[0], size[1]))??;
        Some(Self { display, size, environment: Vec::new(), home: TempDir::new().unwrap() })
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = support::shinar(self.home.path());
        command.env("DISPLAY", &self.display.name).args(args.split(' ')).arg("--json");
        command.envs(self.environment.iter().cloned());
        command
    }

    pub fn start(&self, args: &str) -> Player<'_> {
        let observed = self.home.path().join("observed.json");
        fs::remove_file(&observed).ok();
        let mut command = self.command(&format!("{args} --size {}x{}", self.size[0], self.size[1]));
        let mut player = Player { desk: self, game: Process::start(command.arg("--observe").arg(observed)) };
        player.until("the first frame", |_| true);
        player.xdotool("search --name ^Shinar$ windowfocus");
        player
    }
}

impl Player<'_> {
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let path = self.desk.home.path().join("observed.json");
        self.game.wait_for(what, |_| serde_json::from_slice(&fs::read(&path).ok()?).ok().filter(&holds))
    }

    pub fn see(&mut self) -> Value {
        self.until("a frame", |_| true)
    }

    /// Waits in the game's time, and for at least two frames, however slowly they come.
    pub fn wait(&mut self, seconds: f64) -> Value {
        let mut seen = self.see();
        for _ in 0..2 {
            let until = seen["seconds"].as_f64().unwrap() + seconds / 2.0;
            seen = self.until("time to pass", |seen| seen["seconds"].as_f64() > Some(until));
        }
        seen
    }

    pub fn send(&self, events: &str) {
        let sent =
            Command::new("xdotool").env("DISPLAY", &self.desk.display.name).args(events.split(' ')).output();
        assert!(sent.unwrap().status.success(), "xdotool {events}");
    }

    pub fn xdotool(&mut self, events: &str) -> Value {
        self.send(events);
        self.wait(0.03)
    }

    fn point_at_row(&mut self, label: &str) {
        let row_in =
            |seen: &Value| seen["menu"]["rows"].as_array()?.iter().find(|row| row["label"] == label).cloned();
        let row = row_in(&self.until(label, |seen| row_in(seen).is_some())).unwrap();
        let pixel = Fit::new(self.desk.size.into())
            .pixel_from_canvas(serde_json::from_value(row["at"].clone()).unwrap());
        self.xdotool(&format!("mousemove {:.0} {:.0}", pixel.x, pixel.y));
    }

    pub fn click(&mut self, label: &str) -> Value {
        self.point_at_row(label);
        self.xdotool("click 1")
    }

    pub fn quit(&mut self) -> Value {
        if self.see()["menu"].is_null() {
            self.xdotool("key Escape");
        }
        self.point_at_row("Quit");
        self.send("click 1");
        assert!(self.game.wait().success());
        serde_json::from_str(&self.game.stdout()).unwrap()
    }
}
