//! The game does not grow with the hours.

pub mod support;

use serde_json::Value;

#[test]
#[ignore = "plays for five minutes; `cargo xtask slow` runs it"]
fn ten_hours_of_endless_play_end_with_no_more_memory_or_handles() {
    let home = tempfile::tempdir().unwrap();
    let mut soak = support::shinar(home.path());
    let output =
        soak.args("soak --seed 1 --endless --invulnerable --minutes 600 --json".split(' ')).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    println!("{report}");
    assert!(report["minutes"].as_f64() > Some(599.0) && report["waves"].as_u64() > Some(50));
    // Later waves hold more angels at once, and lists keep the room that they have needed.
    for (what, leeway) in [("megabytes", 2), ("handles", 0)] {
        let readings: Vec<u64> = serde_json::from_value(report[what].clone()).unwrap();
        assert!(readings.len() > 1 || !cfg!(target_os = "linux"), "{what} went unread");
        assert!(readings.iter().all(|&reading| reading <= readings[0] + leeway), "{what} grew");
    }
}
