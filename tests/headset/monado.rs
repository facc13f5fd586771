//! Monado's service, with its real compositor drawing both eyes side by side on a private screen.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Display, Process};

pub const MANIFEST: &str = "/usr/share/openxr/1/openxr_monado.json";
const SOCKET: &str = "/run/monado_comp_ipc";

/// Each eye's size, in hundredths of 960 by 1080.
#[derive(Clone, Copy)]
pub enum Eyes {
    /// Quick to draw, for tests of play.
    Tiny = 10,
    /// One pixel of the screenshot for each pixel drawn.
    Exact = 50,
}

pub struct Monado {
    service: Process,
    pub screen: Display,
    eyes: Eyes,
}

impl Monado {
    /// Only inside `support::root`, whose network is closed.
    pub fn start(eyes: Eyes) -> Self {
        let screen = Display::start(960, 540).unwrap();
        Self { service: serve(&screen, eyes), screen, eyes }
    }

    /// As a crash would.
    pub fn kill(&mut self) {
        self.service.signal("KILL");
        self.service.wait();
    }

    pub fn restart(&mut self) {
        fs::remove_file(SOCKET).unwrap();
        self.service = serve(&self.screen, self.eyes);
    }

    /// Runs `monado-ctl`, which does what a system menu would.
    pub fn control(&self, args: &[&str]) -> String {
        let mut control = Process::start(Command::new("monado-ctl").args(args));
        assert!(control.wait().success());
        control.stdout()
    }
}

fn serve(screen: &Display, eyes: Eyes) -> Process {
    let mut service = Process::start(Command::new("monado-service").envs([
        ("DISPLAY", screen.name.as_str()),
        ("P_OVERRIDE_ACTIVE_CONFIG", "remote"),
        ("XRT_COMPOSITOR_FORCE_XCB", "1"),
        ("XRT_COMPOSITOR_SCALE_PERCENTAGE", &(eyes as u32).to_string()),
        ("XRT_NO_STDIN", "1"),
        ("XRT_LOG", "warn"),
        ("XRT_COMPOSITOR_LOG", "error"),
    ]));
    service.wait_for("Monado to listen", |_| Path::new(SOCKET).exists().then_some(()));
    service
}
