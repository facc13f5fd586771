//! A full disk costs nothing that was saved, the player is told, and saving goes on when there is room.

use std::fs;

use serde_json::Value;
use shinar::store::{Records, Vault};
use shinar::tower::Save;

use crate::player::{Desk, Player};
use crate::support::{self, Process, SmallDisk};

fn desk_on_a_small_disk() -> Option<(Desk, SmallDisk)> {
    let (mut desk, disk) = (Desk::new()?, SmallDisk::new()?);
    desk.environment.push(("SHINAR_HOME", disk.path().display().to_string()));
    Some((desk, disk))
}

#[track_caller]
fn wait_to_be_told(player: &mut Player, news: &str) {
    player.until(news, |seen| seen["notice"].as_str().is_some_and(|notice| notice.contains(news)));
}

/// Plays a bot's run quickly, saving as the game does, and returns its log.
fn play_a_run(disk: &SmallDisk, seed: u64) -> String {
    let mut command = support::shinar(disk.path());
    let mut game = Process::start(command.args(["soak", "--minutes", "1", "--seed", &seed.to_string()]));
    assert!(game.wait().success());
    game.stderr()
}

#[test]
fn wherever_the_room_runs_out_the_save_is_the_old_one_or_the_new() {
    let Some(disk) = SmallDisk::new() else { return };
    let file = disk.path().join("saves/bot.json");
    let mut outcomes = Vec::new();
    for pages in [0, 1, 2, 3, 20] {
        play_a_run(&disk, 1);
        let old = fs::read(&file).unwrap();
        disk.fill_all_but(pages);
        let log = play_a_run(&disk, 2);
        Vault::inspect::<Save>(&file).unwrap();
        let kept_the_old = fs::read(&file).unwrap() == old;
        assert!(!kept_the_old || log.contains("The disk is still full"), "{log}");
        outcomes.push(kept_the_old);
        disk.make_room();
    }
    // The recording for crashes would fill those twenty pages many times over, so it must have given way.
    assert!(outcomes[0] && !outcomes[4], "{outcomes:?}");
}

#[test]
fn a_score_and_a_setting_wait_for_room_and_the_run_is_kept_until_then() {
    let Some((desk, disk)) = desk_on_a_small_disk() else { return };
    let [bots, run, scores, settings, log] =
        ["saves/bot.json", "saves/run-1.json", "scores.json", "settings.toml", "logs/last.log"]
            .map(|name| disk.path().join(name));
    play_a_run(&disk, 1);
    fs::rename(bots, &run).unwrap();
    fs::write(&settings, "# mine\n").unwrap();
    let contents = || [&run, &scores, &settings].map(|file| fs::read(file).ok());
    let before = contents();

    disk.fill_all_but(0);
    let mut player = desk.start("sim");
    player.click("Continue");
    // The old log gave up its room as the game started.
    disk.fill_all_but(0);
    player.xdotool("key Escape");
    player.click("Give up this run");
    player.click("Give up");
    player.xdotool("key F1");
    wait_to_be_told(&mut player, "The disk is full");
    assert_eq!(contents(), before);

    disk.make_room();
    wait_to_be_told(&mut player, "everything is saved");
    assert!(!run.exists() && Vault::inspect::<Records>(&scores).unwrap().best[0].score > 0);
    let settings = fs::read_to_string(settings).unwrap();
    assert!(settings.contains("# mine") && settings.contains("show_controls = false"), "{settings}");
    assert!(fs::read_to_string(log).unwrap().contains("everything is saved"));
}

#[test]
fn a_flat_game_mends_a_damaged_save_with_no_room_and_writes_its_progress_when_there_is() {
    let Some((desk, disk)) = desk_on_a_small_disk() else { return };
    let file = disk.path().join("saves/fry.json");
    let wobble = || Vault::inspect::<Value>(&file).unwrap()["wobble"].as_u64();
    for wobble in [1, 2] {
        Vault(file.clone()).update(|_| serde_json::json!({ "best": [7], "wobble": wobble })).unwrap();
    }
    fs::write(&file, "{\"version\": 1, \"da").unwrap();

    disk.fill_all_but(0);
    let mut player = desk.start("flat fry");
    wait_to_be_told(&mut player, "The save before it is used");
    disk.fill_all_but(0);
    player.xdotool("key minus");
    wait_to_be_told(&mut player, "The disk is full");
    assert_eq!(wobble(), Some(1));

    disk.make_room();
    wait_to_be_told(&mut player, "everything is saved");
    assert_eq!(wobble(), Some(0));
    assert!(fs::read_to_string(file.with_added_extension("damaged-1")).unwrap().ends_with("da"));
}
