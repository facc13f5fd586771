//! The commands that play without a window, as a script would call them.

pub mod support;

use std::fs;
use std::process::Output;

use serde_json::Value;
use tempfile::TempDir;

struct Shinar(TempDir);

impl Shinar {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("tour de Babél ").tempdir().unwrap())
    }

    fn run(&self, args: &str) -> Output {
        support::shinar(self.0.path()).current_dir(self.0.path()).args(args.split(' ')).output().unwrap()
    }

    #[track_caller]
    fn report(&self, args: &str) -> Value {
        let output = self.run(&format!("{args} --json"));
        assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    fn refuses(&self, args: &str, status: i32, cause: &str) {
        let output = self.run(args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{args}: {message}");
        assert!(message.contains(cause) && !message.contains("panicked"), "{args}: {message}");
    }
}

#[test]
fn the_expert_survives_three_waves_and_makes_a_deal() {
    let report = Shinar::new().report("autoplay --bot expert --waves 3");
    assert_eq!((report["outcome"].as_str(), report["wave"].as_u64()), (Some("stopped"), Some(3)), "{report}");
    assert!(report["deals"].as_u64() >= Some(1) && report["kills"].as_u64() >= Some(10), "{report}");
}

#[test]
fn an_idle_player_loses() {
    let report = Shinar::new().report("autoplay --bot idle");
    assert_eq!((report["outcome"].as_str(), report["kills"].as_u64()), (Some("lost"), Some(0)), "{report}");
}

#[test]
fn each_weapon_alone_deals_all_the_damage() {
    for weapon in ["brick", "hammer", "thunder-hammer", "crossbow", "harp", "cannon"] {
        let report = Shinar::new().report(&format!("autoplay --waves 2 --only {weapon}"));
        let damage = report["damage"].as_object().unwrap();
        let dealt: Vec<_> =
            damage.iter().filter(|(_, sum)| sum.as_f64() > Some(0.0)).map(|(name, _)| name).collect();
        assert_eq!(dealt, [weapon], "{report}");
    }
}

#[test]
fn one_seed_gives_one_digest_and_a_replay_gives_the_same() {
    let shinar = Shinar::new();
    let play = |options| shinar.report(&format!("autoplay --bot average --waves 2 --hands left {options}"));
    let recorded = play("--seed 7 --record run.shinar");
    assert_eq!(play("--seed 7"), recorded);
    assert_ne!(play("--seed 8")["digest"], recorded["digest"]);
    assert_eq!(shinar.report("replay run.shinar"), recorded);

    let path = shinar.0.path().join("run.shinar");
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 3]).unwrap();
    shinar.refuses("replay run.shinar", 1, "cut short");
}

#[test]
fn a_run_resumed_from_any_of_its_save_files_ends_the_same() {
    let shinar = Shinar::new();
    let whole = shinar.report("autoplay --seed 3 --waves 3 --saves kept");
    let files = fs::read_dir(shinar.0.path().join("kept")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let saves: Vec<_> = names.filter(|name| name.ends_with(".json")).collect();
    assert!(saves.len() >= 4, "{saves:?}");
    for save in saves {
        assert_eq!(shinar.report(&format!("autoplay --waves 3 --resume kept/{save}")), whole, "{save}");
    }
}

#[test]
fn mistakes_are_named_with_the_right_exit_status() {
    let shinar = Shinar::new();
    fs::write(shinar.0.path().join("notes.txt"), "bricks, bitumen").unwrap();
    shinar.refuses("autoplay --bot clever", 2, "expert");
    shinar.refuses("--seed 2 autoplay", 2, "after the command");
    shinar.refuses("autoplay --mode chess", 2, "tower");
    shinar.refuses("autoplay --resume gone.json", 1, "gone.json");
    shinar.refuses("autoplay --resume notes.txt", 1, "not a whole save");
    shinar.refuses("replay notes.txt", 1, "not a recording");
    shinar.refuses("sim --palette plaid", 1, "choose from");
    shinar.refuses("sim", 1, "no display");
}
