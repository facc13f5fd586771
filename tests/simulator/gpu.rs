//! A GPU that is missing, lost, or slow.

use std::collections::HashMap;

use serde_json::Value;

use crate::player::{Desk, Player, WINDOW};
use crate::support::{Footprint, Mishaps};

/// Any of these may be the first to tell of a lost device.
const CALLS: [&str; 4] = ["vkQueueSubmit", "vkWaitForFences", "vkAcquireNextImageKHR", "vkQueuePresentKHR"];

fn unlucky_desk(size: [u32; 2]) -> Option<(Desk, Mishaps)> {
    let (mut desk, mishaps) = (Desk::sized(size)?, Mishaps::prepare());
    desk.environment.extend(mishaps.environment());
    Some((desk, mishaps))
}

/// Loses the GPU and gives it back, and returns how things stood once the game had noticed.
fn reset_gpu(player: &mut Player, mishaps: &Mishaps, call: &str) -> Value {
    // Losses with too few frames between them are taken for a GPU that will never work.
    (0..6).for_each(|_| drop(player.wait(0.01)));
    mishaps.lose_gpu_at(call, &mut player.game);
    let lost = player.see();
    player.send("search --name waiting.for.the.graphics.card");
    assert_eq!(Mishaps::devices_of(&player.game).1, 0, "the lost device was kept");
    mishaps.restore_gpu();
    player.until("a new device", |seen| seen["focused"] == true);
    lost
}

#[test]
fn a_lost_gpu_pauses_the_run_says_so_and_gives_it_back_as_it_was_with_nothing_leaked() {
    let Some((mut desk, mishaps)) = unlucky_desk(WINDOW) else { return };
    // This names any object that is destroyed while in use, or not at all.
    desk.environment.push(("SHINAR_VALIDATE", "1".into()));
    let mut player = desk.start("sim --seed 1");
    let mut footprints = Vec::new();
    for call in CALLS {
        let lost = reset_gpu(&mut player, &mishaps, call);
        let back = player.wait(0.1);
        assert!(back["menu"]["title"] == "Paused" && back["report"] == lost["report"], "{back}");
        assert!(back["notice"].as_str().unwrap().contains("the graphics card stopped answering"));
        player.click("Resume");
        player.until("the run to go on", |seen| seen["report"]["ticks"] != lost["report"]["ticks"]);
        footprints.push(Footprint::of(player.game.id()));
    }
    footprints[3].assert_no_growth_since(&footprints[1], 20_000);
    player.quit();
    assert_eq!(Mishaps::devices_of(&player.game), (1 + CALLS.len(), 0));
    assert!(!player.game.stderr().contains("Vulkan:"));
}

#[test]
fn a_flat_game_is_drawn_as_before_on_a_new_device() {
    let Some((desk, mishaps)) = unlucky_desk(WINDOW) else { return };
    let mut player = desk.start("flat rays");
    player.xdotool("key Return");
    player.xdotool("key Escape");
    (0..3).for_each(|_| drop(player.wait(0.1)));
    // The notice is at the top.
    let picture = || desk.display.screenshot().split_off(WINDOW[1] as usize / 4);
    let before = picture();
    assert!(commonest_two(&before) < 0.9, "the picture is blank");
    reset_gpu(&mut player, &mishaps, CALLS[0]);
    // Nothing else would wipe the old device's last picture away.
    player.xdotool("key Down");
    player.game.wait_for("a new picture", |_| (picture() != before).then_some(()));
    player.xdotool("key Up");
    player.game.wait_for("the same picture", |_| (picture() == before).then_some(()));
}

#[test]
fn a_gpu_that_never_comes_back_ends_the_game_with_advice() {
    let Some((desk, mishaps)) = unlucky_desk(WINDOW) else { return };
    let mut player = desk.start("sim --seed 1 --reconnect 5");
    mishaps.lose_gpu_at(CALLS[1], &mut player.game);
    assert_eq!(player.game.wait().code(), Some(1));
    assert!(player.game.stdout().contains("stopped answering. Start the game again"));
}

/// The share of the pixels that are in the two commonest colours.
fn commonest_two(picture: &[Vec<[u8; 3]>]) -> f32 {
    let mut counts = HashMap::<_, u32>::new();
    picture.iter().flatten().for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort();
    counts.iter().rev().take(2).sum::<u32>() as f32 / counts.iter().sum::<u32>() as f32
}

#[test]
fn the_window_draws_fewer_pixels_while_the_gpu_is_behind_and_then_all_of_them_again() {
    // Tall, because a window with few rows keeps them all.
    let Some((desk, mishaps)) = unlucky_desk([160, 640]) else { return };
    mishaps.set_gpu_ms(1);
    // This pattern has only two colours, until it is stretched.
    let mut player = desk.start("sim --seed 1 --invulnerable --pattern classic");
    for (gpu_ms, share) in [(1, 0.8..1.0), (100, 0.01..0.65), (1, 0.8..1.0)] {
        mishaps.set_gpu_ms(gpu_ms);
        player.game.wait_for(&format!("the picture that suits {gpu_ms} ms"), |_| {
            share.contains(&commonest_two(&desk.display.screenshot())).then_some(())
        });
    }
}

#[test]
fn without_vulkan_the_simulator_says_so_and_the_flat_games_run_on_opengl() {
    let Some(desk) = Desk::new() else { return };
    let run = |args| {
        desk.command(args).env("VK_DRIVER_FILES", "none").env("VK_ICD_FILENAMES", "none").output().unwrap()
    };
    let refused = run("sim --frames 2");
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("Vulkan"));
    for args in ["--frames 2", "flat rays --frames 2"] {
        let report: Value = serde_json::from_slice(&run(args).stdout).unwrap();
        assert_eq!(
            (report["backend"].as_str(), report["frames"].as_u64()),
            (Some("gl"), Some(2)),
            "{args}: {report}"
        );
    }
}
