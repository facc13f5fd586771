//! A run outlasts its runtime, its GPU, and the headset being taken off.

use serde_json::Value;

use crate::game::{Game, VALIDATED, read};
use crate::monado::{Eyes, Monado};
use crate::support::{Display, Footprint, Mishaps, XR_LAYER, root};

fn start(mishaps: &Mishaps, args: &[&str], environment: &[(&str, &str)]) -> Game {
    let layers = mishaps.environment();
    let layers = layers.iter().map(|(name, value)| (*name, value.as_str()));
    let mut game = Game::start(args, &layers.chain(environment.iter().copied()).collect::<Vec<_>>());
    game.until("the run to be under way", |seen| seen["report"]["ticks"].as_u64() > Some(10));
    game
}

#[track_caller]
fn assert_found_paused(game: &mut Game, before: &Value, because: &str) {
    game.now();
    let after = game.pass(1, 0.0);
    assert!(after["report"] == before["report"] && after["menu"]["title"] == "Paused", "{after}");
    assert!(read::<String>(&after["notice"]).contains(because), "{after}");
}

#[test]
fn a_runtime_that_comes_back_finds_the_run_paused_where_it_was() {
    root::inside(|| {
        let mut monado = Monado::start(Eyes::Tiny);
        let mut game = Game::start(&["--seed", "1", "--reconnect", "600"], &[]);
        game.until("the run to be under way", |seen| seen["report"]["ticks"].as_u64() > Some(10));
        monado.kill();
        let before = game.until("the game to notice", |seen| seen["focused"] == false);
        monado.restart();
        assert_found_paused(&mut game, &before, "the OpenXR runtime stopped");
    });
}

#[test]
fn a_lost_gpu_gets_a_new_device_and_session_with_nothing_leaked() {
    let mishaps = Mishaps::prepare();
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut game =
            start(&mishaps, &["--seed", "1", "--reconnect", "600", "--no-mirror"], &VALIDATED[..1]);
        let footprints = ["vkQueueSubmit", "vkWaitForFences", "vkQueueSubmit"].map(|call| {
            game.pass(12, 0.0);
            mishaps.lose_gpu_at(call, &mut game.process);
            let before = game.until("the game to notice", |seen| seen["focused"] == false);
            assert_eq!(Mishaps::devices_of(&game.process).1, 0, "the lost device was kept");
            mishaps.restore_gpu();
            assert_found_paused(&mut game, &before, "the graphics card stopped answering");
            game.pass(5, 0.0);
            Footprint::of(game.process.id())
        });
        footprints[2].assert_no_growth_since(&footprints[1], 20_000);
        assert!(!game.process.stderr().contains("Vulkan:"));
    });
}

#[test]
fn after_a_gpu_reset_a_bot_plays_on_in_both_the_headset_and_the_spectators_window() {
    let mishaps = Mishaps::prepare();
    root::inside(|| {
        let (monado, desktop) = (Monado::start(Eyes::Tiny), Display::start(1280, 720).unwrap());
        let mut game =
            start(&mishaps, &["--bot", "expert", "--reconnect", "600"], &[("DISPLAY", &desktop.name)]);
        let wait_for_devices = |game: &mut Game, counts| {
            game.process.wait_for("devices", |game| (Mishaps::devices_of(game) == counts).then_some(()));
        };
        wait_for_devices(&mut game, (2, 2));
        mishaps.lose_gpu_at("vkQueueSubmit", &mut game.process);
        wait_for_devices(&mut game, (2, 0));
        mishaps.restore_gpu();
        wait_for_devices(&mut game, (4, 2));
        // The first change might be only the runtime's own picture giving way.
        for screen in [&monado.screen, &monado.screen, &desktop] {
            let still = screen.screenshot();
            game.process.wait_for("the picture to move", |_| (screen.screenshot() != still).then_some(()));
        }
    });
}

#[test]
fn fifty_stops_and_starts_of_one_session_leave_no_handles_or_memory_behind() {
    let mishaps = Mishaps::prepare();
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut game =
            start(&mishaps, &["--seed", "1", "--no-mirror"], &[("XR_ENABLE_API_LAYERS", XR_LAYER)]);
        let [before, after] = [5, 50].map(|times| {
            for _ in 0..times {
                mishaps.set_headset_worn(false);
                game.until("the session to stop", |seen| seen["focused"] == false);
                mishaps.set_headset_worn(true);
                game.now();
            }
            game.pass(5, 0.0);
            Footprint::of(game.process.id())
        });
        after.assert_no_growth_since(&before, 1024);
        assert_eq!(game.process.stderr().matches("mishaps: session begun again").count(), 55);
        assert_eq!(Mishaps::devices_of(&game.process), (1, 1));
    });
}
