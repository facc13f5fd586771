//! Each way of having no headset gets a plain message that says what to do, and no panic or hang.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::game::{self, Game, read};
use crate::monado::{Eyes, Monado};
use crate::support::{self, Display, Process, root};

#[track_caller]
fn assert_fails_saying(mut process: Process, advice: &str) {
    assert_eq!(process.wait().code(), Some(1));
    let error = read::<String>(&serde_json::from_str::<Value>(&process.stdout()).unwrap()["error"]);
    assert!(error.contains(advice) && process.stderr().contains(&error), "{error}");
}

fn vr(mut command: Command) -> Process {
    Process::start(command.args(["vr", "--json"]))
}

#[test]
fn with_no_runtime_the_game_says_in_one_line_to_install_one() {
    let home = TempDir::new().unwrap();
    let mut game = vr(support::shinar(home.path()));
    game.wait();
    assert_eq!(game.stderr().lines().count(), 1);
    assert_fails_saying(game, "no OpenXR runtime was found. Install");
}

#[test]
fn with_no_command_and_no_runtime_the_game_says_why_and_opens_the_simulator() {
    let Some(desktop) = Display::start(320, 180) else { return };
    let home = TempDir::new().unwrap();
    let mut game =
        Process::start(support::shinar(home.path()).args(["--frames", "1"]).env("DISPLAY", &desktop.name));
    assert!(game.wait().success() && game.stdout().contains("frames: 1"));
    assert!(game.stderr().contains("Opening the simulator, because no OpenXR runtime was found"));
}

#[test]
fn doctor_reports_every_device_and_what_to_do_even_when_nothing_works() {
    let home = TempDir::new().unwrap();
    let mut doctor = support::shinar(home.path());
    doctor.args(["doctor", "--json"]).env("VK_DRIVER_FILES", home.path().join("no-driver.json"));
    let mut doctor = Process::start(&mut doctor);
    assert!(doctor.wait().success());
    let report: Value = serde_json::from_str(&doctor.stdout()).unwrap();
    for part in ["runtime", "gpu"] {
        assert_eq!(report[part]["ok"], false);
        assert!(read::<String>(&report[part]["detail"]).contains("Install"), "{report}");
    }
    assert!(["headset", "opengl", "sound"].iter().all(|part| report[part]["ok"].is_boolean()));
}

#[test]
fn with_a_runtime_that_is_not_running_the_game_says_to_start_it() {
    root::inside(|| {
        let home = TempDir::new().unwrap();
        assert_fails_saying(vr(game::command(home.path())), "Start it");
    });
}

#[test]
fn with_a_headset_but_no_vulkan_the_game_says_to_install_a_driver() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        assert_fails_saying(
            Game::start(&[], &[("VK_DRIVER_FILES", "/tmp/no-driver.json")]).process,
            "driver",
        );
    });
}

#[test]
fn a_runtime_that_dies_in_the_middle_of_a_game_ends_it_with_a_message() {
    root::inside(|| {
        let mut monado = Monado::start(Eyes::Tiny);
        let mut game = Game::start(&["--bot", "expert", "--reconnect", "1"], &[]);
        game.now();
        monado.kill();
        assert_fails_saying(game.process, "Start the runtime again");
    });
}
