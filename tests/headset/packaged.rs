//! The archives in `dist/`, unpacked and played. `cargo xtask package --verify` makes them and runs these.

use std::fs;
use std::os::unix::fs::chown;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::game::read;
use crate::monado::{Eyes, MANIFEST, Monado};
use crate::support::{Display, Process, root};

const FOLDER: &str = "/tmp/Mes jeux préférés";
const NOBODY: u32 = 65534;

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let mut process = Process::start(command);
    assert!(process.wait().success(), "{command:?} failed");
    process.stdout()
}

#[track_caller]
fn report_of(command: &mut Command) -> Value {
    serde_json::from_str(&output_of(command.arg("--json"))).unwrap()
}

/// Unpacks the archive whose name has `system` in it, checks its checksums, and returns the game's folder.
fn unpack(system: &str, unpacker: &[&str]) -> PathBuf {
    let ours = |name: &String| name.contains(system) && name.contains(env!("CARGO_PKG_VERSION"));
    let names =
        fs::read_dir(root::DIST).unwrap().map(|entry| entry.unwrap().file_name().display().to_string());
    let checksum =
        names.filter(ours).find(|name| name.ends_with(".sha256")).expect("no such archive in dist/");
    output_of(Command::new("sha256sum").args(["--check", &checksum]).current_dir(root::DIST));

    fs::create_dir(FOLDER).unwrap();
    let archive = Path::new(root::DIST).join(checksum).with_extension("");
    output_of(Command::new(unpacker[0]).args(&unpacker[1..]).arg(archive).current_dir(FOLDER));
    let folder = fs::read_dir(FOLDER).unwrap().next().unwrap().unwrap().path();
    let checked = output_of(Command::new("sha256sum").args(["--check", "SHA256SUMS"]).current_dir(&folder));
    assert!(["README.txt", "NOTICES.txt", "shinar.vrmanifest"].iter().all(|file| checked.contains(file)));
    let notices = fs::read_to_string(folder.join("NOTICES.txt")).unwrap();
    for credit in ["crates/symphonia/", "Mozilla Public License", "JsonCpp", "SIL OPEN FONT", "Bill Gardner"]
    {
        assert!(notices.contains(credit), "the notices lack {credit}");
    }
    folder
}

#[test]
#[ignore = "needs `cargo xtask package --verify`"]
fn the_linux_archive_plays_in_the_headset_and_the_simulator_for_an_ordinary_user() {
    root::inside(|| {
        let (folder, _monado) = (unpack("linux", &["tar", "-xf"]), Monado::start(Eyes::Tiny));
        let desktop = Display::start(640, 360).unwrap();
        chown(FOLDER, Some(NOBODY), None).unwrap();
        chown("/run/monado_comp_ipc", Some(NOBODY), None).unwrap();
        let game = |args: &[&str]| {
            let mut game = Command::new("setpriv");
            game.arg(format!("--reuid={NOBODY}")).args(["--regid=nogroup", "--clear-groups", "./shinar"]);
            game.current_dir(&folder).env("HOME", FOLDER).env_remove("XDG_CACHE_HOME");
            game.env("DISPLAY", &desktop.name).env("XR_RUNTIME_JSON", MANIFEST);
            report_of(game.args(args).args(["--bot", "expert", "--frames", "60"]))
        };
        assert!(read::<Vec<String>>(&game(&["vr"])["states"]).contains(&"FOCUSED".into()));
        assert_eq!(game(&["sim", "--size", "640x360"])["frames"], 60);
    });
}

#[test]
#[ignore = "needs `cargo xtask package --verify --target x86_64-pc-windows-gnu`"]
fn the_windows_archive_runs_doctor_autoplay_and_a_flat_game_under_wine() {
    root::inside(|| {
        let (folder, desktop) = (unpack("windows", &["unzip", "-q"]), Display::start(640, 360).unwrap());
        let game = |args: &[&str]| {
            let mut wine = Command::new("wine");
            wine.current_dir(&folder).env("DISPLAY", &desktop.name).env("WINEPREFIX", "/run/wine");
            // Wine would offer to download .NET and a browser engine, which the game does not use.
            wine.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("WINEDEBUG", "-all");
            report_of(wine.arg("shinar.exe").args(args))
        };
        let doctor = game(&["doctor"]);
        println!("{doctor:#}");
        assert!(read::<String>(&doctor["runtime"]["detail"]).contains("OpenXR runtime"));
        assert!(doctor["gpu"]["ok"] == true && doctor["opengl"]["ok"] == true);

        let run = game(&["autoplay", "--bot", "expert", "--waves", "3", "--seed", "1"]);
        assert!(run["outcome"] == "stopped" && read::<u32>(&run["deals"]) > 0, "{run}");
        assert_eq!(game(&["flat", "rays", "--size", "640x360", "--frames", "20"])["frames"], 20);
    });
}
