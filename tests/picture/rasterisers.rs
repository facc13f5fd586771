//! The compute rasteriser draws what the hardware's does.

use std::time::Duration;

use ash::vk::{Format, ImageUsageFlags as Usage};
use glam::{Quat, UVec2, Vec2, Vec3};
use shinar::assets::Files;
use shinar::frame::{Eye, Look, Pattern, Pose, Scene, Tangents};
use shinar::name;
use shinar::vulkan::base::{Image, ImageSpec, Use};
use shinar::vulkan::{Gpu, NEAR, Photo, Rasteriser, Renderer, SWAPCHAIN_FORMATS, Sight};

use crate::{HEAD, WIDE, renderer, staged};

/// No whole number of tiles.
const SIZE: UVec2 = UVec2::new(301, 267);

fn assert_alike(renderer: &mut Renderer, scene: &Scene, eyes: &[Eye]) {
    let look = &Look { pattern: Pattern::Smooth, ..Look::default() };
    let [compute, hardware] = [Rasteriser::Compute, Rasteriser::Hardware].map(|rasteriser| {
        renderer.rasterise_by(rasteriser);
        renderer.photograph(Sight { scene, look, eyes }, SIZE).unwrap()
    });
    for (ours, theirs) in compute.iter().zip(&hardware) {
        let share = |count: usize| count as f32 / ours.distance.len() as f32;
        let distances = ours.distance.iter().zip(&theirs.distance);
        let moved = share(distances.filter(|(a, b)| (*a - *b).abs() > 0.002 * *b).count());
        let greens = |photo: &Photo| photo.rgba.iter().skip(1).step_by(4).copied().collect::<Vec<_>>();
        let retoned =
            share(greens(ours).iter().zip(greens(theirs)).filter(|(a, b)| a.abs_diff(*b) > 8).count());
        let covered = share(theirs.distance.iter().filter(|&&distance| distance > 0.0).count());
        assert!(covered > 0.1, "only {covered} of the view is covered");
        assert!(
            moved < 0.002 && retoned < 0.003,
            "{moved} of the pixels differ in distance, {retoned} in tone"
        );
    }
}

#[test]
fn both_draw_real_play_alike_in_one_eye_and_in_two() {
    for (name, eyes) in [("siege", 2), ("merchant", 1)] {
        let (scene, head) = staged(name);
        assert_alike(&mut renderer(), &scene, &Eye::pair(head, WIDE)[..eyes]);
    }
}

#[test]
fn both_draw_canted_eyes_hidden_areas_plates_and_mirrored_things_alike() {
    let mut renderer = Renderer::new(&Gpu::headless().unwrap(), &Files::default()).unwrap();
    let corner = |side: f32| [Vec2::new(side, 1.0), Vec2::new(0.0, 1.0), Vec2::new(side, -0.5)];
    renderer.hide_area([&corner(-1.4), &corner(1.4)]);
    let (mut scene, head) = staged("battle");
    let ahead = |x, y, z: f32| head * Pose::at(Vec3::new(x, y, -z));
    scene.draw(name!("cherub"), ahead(0.5, 0.2, 1.5).scaled(Vec3::new(-1.0, 1.0, 1.0)));
    // This one passes through the near plane.
    scene.draw(name!("brick"), ahead(0.0, -0.08, 0.0).scaled(Vec3::ONE));
    for (x, on_top) in [(-6.0, false), (6.0, true)] {
        let label = scene.label("Babel", ahead(x, -2.0, 12.0), 3.0);
        (label.plate, label.on_top) = (true, on_top);
    }
    let eye = |side: f32| Eye {
        stage_from_eye: head * Pose::new(Vec3::X * side * 0.032, Quat::from_rotation_y(-side * 0.2)),
        tangents: Tangents { left: -1.1 + side * 0.2, right: 1.1 + side * 0.2, up: 0.9, down: -1.2 },
    };
    assert_alike(&mut renderer, &scene, &[eye(-1.0), eye(1.0)]);
}

#[test]
fn nothing_is_dropped_from_a_scene_that_takes_several_rounds() {
    let (mut scene, mut random) = (Scene::default(), fastrand::Rng::with_seed(1));
    // Each is at least one cluster, and a round takes 16,384.
    for _ in 0..18_000 {
        let place = Vec3::new(random.f32() - 0.5, random.f32() - 0.5, -0.5 - random.f32() * 0.3) * 3.0;
        scene.draw(name!("brick"), (HEAD * Pose::at(place)).scaled(Vec3::splat(0.3)));
    }
    assert_alike(&mut renderer(), &scene, &[Eye { stage_from_eye: HEAD, tangents: WIDE }]);
}

#[test]
fn both_give_a_headset_its_depth_at_a_lowered_render_scale() {
    // Tall, because the scale is never lowered past 400 rows.
    const SIZE: UVec2 = UVec2::new(50, 700);
    let gpu = Gpu::headless().unwrap();
    let swapchain = |format, usage| {
        let usage = usage | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        Image::new(&gpu, ImageSpec::new(format, SIZE, usage).array(2)).unwrap()
    };
    let colour = swapchain(SWAPCHAIN_FORMATS[0], Usage::COLOR_ATTACHMENT);
    let mut renderer = Renderer::with_models(&gpu, Vec::new()).unwrap();
    renderer.keep_up_with(Some(Duration::from_nanos(1)));
    for (rasteriser, distance) in [(Rasteriser::Hardware, 2.0), (Rasteriser::Compute, 3.0)] {
        let (mut scene, depth) =
            (Scene::default(), swapchain(Format::D32_SFLOAT, Usage::DEPTH_STENCIL_ATTACHMENT));
        scene.label("Babel", HEAD * Pose::at(Vec3::NEG_Z * distance), 1.0).plate = true;
        renderer.rasterise_by(rasteriser);
        let draw = |_| {
            let mut frame = renderer.begin().unwrap();
            let drawn = frame.headset(
                &scene,
                &Look::default(),
                Eye::pair(HEAD, WIDE),
                colour.target(),
                Some(depth.target()),
            );
            frame.submit().and(drawn).unwrap()
        };
        let drawn = (0..8).map(draw).min_by_key(|size| size.x).unwrap();
        let depths = depth.download(Use::Depth).unwrap();
        assert!(drawn.x < 40);
        for eye in depths.as_chunks().0.chunks(SIZE.element_product() as usize) {
            let at = |pixel: UVec2| f32::from_ne_bytes(eye[(pixel.y * SIZE.x + pixel.x) as usize]);
            assert!((NEAR / at(drawn / 2) - distance).abs() < 1e-3, "{rasteriser}");
            assert_eq!(at(drawn - 1), 0.0, "{rasteriser}");
        }
    }
}
