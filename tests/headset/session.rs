//! The session's life: starting, focus, recentring, sharing the queue, and ending.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use glam::{Quat, Vec3};
use shinar::assets::Files;
use shinar::frame::canvas::{Canvas, Colour};
use shinar::frame::{Haptic, Look, Pose, Scene, Side};
use shinar::vulkan::Renderer;
use shinar::xr::{Headset, Next, PROFILES, Picture, Runtime};
use tempfile::TempDir;

use crate::game::{self, Game, VALIDATED, read};
use crate::monado::{Eyes, Monado};
use crate::player::Player;
use crate::remote::Remote;
use crate::support::{Footprint, Process, root, wait_for};

#[test]
fn a_session_reaches_focused_and_ends_in_order_with_both_validation_layers_silent() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        // The title has the floating screen, so this frame has every kind of layer.
        let mut game = Game::start(&["--frames", "30"], &VALIDATED);
        let maps = format!("/proc/{}/maps", game.process.id());
        game.process.wait_for("both layers to load", |_| {
            let maps = fs::read_to_string(&maps).ok()?;
            (maps.contains("VkLayer_khronos_validation") && maps.contains("XrApiLayer_core_validation"))
                .then_some(())
        });
        let report = game.report();
        assert_eq!(report["frames"], 30);
        assert!(read::<String>(&report["runtime"]).contains("Monado"));
        let states = ["IDLE", "READY", "SYNCHRONIZED", "VISIBLE", "FOCUSED", "STOPPING", "EXITING"];
        assert_eq!(read::<Vec<String>>(&report["states"]), states);
        game.assert_no_complaints();
    });
}

#[test]
fn the_runtime_hears_of_actions_once_and_of_a_buzz_in_the_hand_and_sound_waits_for_the_session() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut player = Player::start(&["--seed", "1"], &[("OXR_DEBUG_ENTRYPOINTS", "1")]);
        player.take_a_brick();
        let calls = player.game.process.wait_for("a buzz, and the search for a sound device", |game| {
            Some(game.stderr())
                .filter(|calls| calls.contains("xrApplyHapticFeedback") && calls.contains("without sound"))
        });
        assert_eq!(calls.matches("xrSuggestInteractionProfileBindings").count(), PROFILES.len());
        assert_eq!(calls.matches("xrAttachSessionActionSets").count(), 1);
        assert!(calls.find("xrBeginSession").unwrap() < calls.find("without sound").unwrap());
    });
}

#[test]
fn doctor_names_the_runtime_its_headset_and_the_gpu_that_it_chose() {
    root::inside(|| {
        let (_monado, home) = (Monado::start(Eyes::Exact), TempDir::new().unwrap());
        let mut doctor = Process::start(game::command(home.path()).arg("doctor"));
        assert!(doctor.wait().success());
        for fact in ["Monado", "480x540 an eye, drawn by llvmpipe", "Ready to play in the headset"] {
            assert!(doctor.stdout().contains(fact), "{fact}");
        }
    });
}

#[test]
fn the_systems_recentre_replaces_the_games_own_and_puts_the_player_in_the_middle_once() {
    root::inside(|| {
        let monado = Monado::start(Eyes::Tiny);
        let mut player = Player::start(&["--seed", "1"], &[]);
        let head = |seen: &serde_json::Value| read::<Pose>(&seen["stage_from_head"]);
        let centred = |head: Pose| head.position.abs_diff_eq(Vec3::Y * 1.3, 1e-3) && head.yaw().abs() < 1e-3;

        player.pause();
        player.point_at_row("Recentre");
        player.remote.head = Pose::new(Vec3::new(0.7, 1.3, -0.4), Quat::from_rotation_y(1.0));
        player.remote.hands[Side::Right].trigger = 1.0;
        player.remote.send();
        player.game.until("the game's recentre", |seen| centred(head(seen)));

        player.remote.head = Pose::new(Vec3::new(-0.5, 1.3, 0.2), Quat::from_rotation_y(-0.6));
        player.remote.send();
        player.game.until("the head to move", |seen| !centred(head(seen)));
        monado.control(&["-c"]);
        player.game.until("the system's recentre", |seen| centred(head(seen)));
        assert!(centred(head(&player.game.pass(5, 0.3))));
    });
}

#[test]
fn the_runtime_is_not_let_near_the_queue_while_another_thread_has_it() {
    root::inside(|| {
        let (_monado, runtime) = (Monado::start(Eyes::Tiny), Runtime::connect().unwrap());
        let gpu = runtime.open_gpu().unwrap();
        let mut headset = Headset::new(&runtime, &gpu, &PROFILES, &Look::default()).unwrap();
        let (taken, given_back) = (channel(), AtomicBool::new(false));
        thread::scope(|scope| {
            scope.spawn(|| {
                let _queue = gpu.lock_queue();
                taken.0.send(()).unwrap();
                thread::sleep(Duration::from_secs(1));
                given_back.store(true, SeqCst);
            });
            taken.1.recv().unwrap();
            while !matches!(headset.wait().unwrap(), Next::Frame(_)) {}
            assert!(given_back.load(SeqCst), "a frame began while the queue was in use");
        });
    });
}

#[test]
fn a_steady_frame_with_every_layer_allocates_nothing() {
    root::inside(|| {
        let (_monado, _remote) = (Monado::start(Eyes::Tiny), Remote::connect());
        let (runtime, look, scene) = (Runtime::connect().unwrap(), Look::default(), Scene::default());
        let gpu = runtime.open_gpu().unwrap();
        let mut renderer = Renderer::new(&gpu, &Files::default()).unwrap();
        let (mut headset, mut canvas) =
            (Headset::new(&runtime, &gpu, &PROFILES, &look).unwrap(), Canvas::default());
        canvas.begin(headset.screen_size());
        canvas.fill(Colour::WHITE);
        // Plays until ten frames have had the pointer on the screen.
        let mut play = || {
            let mut pointed = 0;
            wait_for("ten steady frames", || {
                let Next::Frame(frame) = headset.wait().unwrap() else { return None };
                pointed += u32::from(headset.input(&frame, Side::Right).unwrap().pointer.is_some());
                headset.vibrate([Haptic { side: Side::Right, strength: 1.0, seconds: 0.1, hertz: 100.0 }]);
                headset
                    .show(frame, &mut renderer, Picture { scene: &scene, look: &look, canvas: &canvas })
                    .unwrap();
                (pointed == 10).then_some(())
            });
        };
        play();
        assert_eq!(allocation_counter::measure(play).count_total, 0);
    });
}

#[test]
fn fifty_sessions_begun_and_ended_leave_no_handles_or_memory_behind() {
    root::inside(|| {
        let (_monado, runtime) = (Monado::start(Eyes::Tiny), Runtime::connect().unwrap());
        let gpu = runtime.open_gpu().unwrap();
        let run = |sessions| {
            for _ in 0..sessions {
                let mut headset = Headset::new(&runtime, &gpu, &PROFILES, &Look::default()).unwrap();
                while !matches!(headset.wait().unwrap(), Next::Frame(_)) {}
                headset.leave().unwrap();
                assert!(headset.states().contains(&"STOPPING".into()));
            }
            Footprint::of(std::process::id())
        };
        let before = run(5);
        run(50).assert_no_growth_since(&before, 1024);
    });
}
