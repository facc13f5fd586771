//! What the renderer draws: the pattern in two eyes, the inks, light, text, and the benchmark's pipelines.

mod dither;
mod inks;
mod rasterisers;
mod score;
#[path = "../support/mod.rs"]
pub mod support;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use glam::{UVec2, Vec3};
use shinar::assets::Files;
use shinar::frame::{Eye, Look, Pattern, Pose, Scene, Tangents};
use shinar::tower::view::scenes::Staged;
use shinar::vulkan::{Gpu, Method, Photo, Renderer, Sight};

/// A headset's 100 degrees.
const WIDE: Tangents = Tangents { left: -1.19, right: 1.19, up: 1.19, down: -1.19 };
const HEAD: Pose = Pose::at(Vec3::new(0.0, 1.6, 0.0));

/// One serves every test, since making it loads every model.
fn renderer() -> MutexGuard<'static, Renderer> {
    static SHARED: LazyLock<Mutex<Renderer>> =
        LazyLock::new(|| Renderer::new(&Gpu::headless().unwrap(), &Files::default()).unwrap().into());
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn photograph(scene: &Scene, pattern: Pattern, eyes: &[Eye], side: u32) -> Vec<Photo> {
    let look = &Look { pattern, ..Look::default() };
    renderer().photograph(Sight { scene, look, eyes }, UVec2::splat(side)).unwrap()
}

fn staged(name: &str) -> (Scene, Pose) {
    let (mut staged, mut scene) = (Staged::new(name, &Files::default()).unwrap(), Scene::default());
    staged.draw(&Look::default(), &mut scene);
    (scene, staged.stage_from_head())
}

#[test]
fn a_stereo_shot_and_a_benchmark_draw_no_validation_message() {
    ["timed", "compute"].into_iter().for_each(shoot_and_bench);
}

fn shoot_and_bench(rasteriser: &str) {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let mut command = support::shinar(home.path());
        command.current_dir(home.path()).env("SHINAR_VALIDATE", "1").args(arguments.split(' '));
        command.env("SHINAR_RASTERISER", rasteriser);
        let output = command.args(["--json", "--eye", "130x98"]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    let files = serde_json::json!(["left.png", "left.pfm", "right.png", "right.pfm", "views.json"]);
    assert_eq!(run("shot merchant --out .")["files"], files);
    let findings = run("bench battle --frames 3");
    assert!(rasteriser == "timed" || findings["rasteriser"] == rasteriser, "{findings}");
    let scene = &findings["scenes"][0];
    for pipeline in ["gpu_ms", "reference_ms"] {
        let time = |part: &str| scene[pipeline][part].as_f64().unwrap();
        assert!(time("scene") > 0.0 && time("post") > 0.0 && time("total") > time("scene"), "{scene}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let ((scene, head), look) = (staged("siege"), Look::default());
    let sight = Sight { scene: &scene, look: &look, eyes: &Eye::pair(head, WIDE) };
    let mut bench = inks::bench(32);
    let mut draw = |frames| (0..frames).for_each(|_| _ = bench.draw(Method::Game, sight).unwrap());
    draw(3);
    assert_eq!(allocation_counter::measure(|| draw(3)).count_total, 0);
}
