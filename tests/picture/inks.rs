//! Colours, tones, text, and what each eye is given.

use std::collections::BTreeSet;

use glam::{UVec2, Vec2, Vec3};
use shinar::assets::Files;
use shinar::frame::{Eye, Look, Palette, Pattern, Pose, Scene, Sky};
use shinar::name;
use shinar::vulkan::{Bench, Gpu, Method, Photo, Renderer, Sight};

use crate::{HEAD, WIDE, photograph, staged};

const EYE: [Eye; 1] = [Eye { stage_from_eye: HEAD, tangents: WIDE }];

pub fn bench(side: u32) -> Bench {
    Bench::new(Renderer::new(&Gpu::headless().unwrap(), &Files::default()).unwrap(), UVec2::splat(side))
        .unwrap()
}

fn colours(rgba: &[u8]) -> BTreeSet<[u8; 3]> {
    rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

fn inks(Palette { dark, light }: Palette) -> BTreeSet<[u8; 3]> {
    [dark, light].map(|ink| ink.to_array().map(|part| (part * 255.0).round() as u8)).into()
}

/// Black and white, under a sky of one tone.
fn blank(tone: f32) -> Scene {
    let mut scene = Scene::default();
    scene.palette = Palette { dark: Vec3::ZERO, light: Vec3::ONE };
    scene.sky = Sky { horizon_tone: tone, zenith_tone: tone, clouds: 0.0, sun_rays: 0.0, ..Sky::default() };
    scene
}

fn lightness(photo: &Photo) -> f32 {
    photo.rgba.iter().step_by(4).map(|&red| f32::from(red)).sum::<f32>() / 255.0 / photo.distance.len() as f32
}

#[test]
fn text_aside_classic_and_the_reference_deliver_exactly_the_palettes_two_colours() {
    let ((mut scene, head), mut bench) = (staged("battle"), bench(255));
    scene.labels.clear();
    let look = &Look { pattern: Pattern::Classic, ..Look::default() };
    for method in [Method::Game, Method::Reference] {
        bench.draw(method, Sight { scene: &scene, look, eyes: &Eye::pair(head, WIDE) }).unwrap();
        assert_eq!(colours(&bench.delivered().unwrap()), inks(scene.palette), "{method:?}");
    }
}

#[test]
fn the_hidden_area_is_dark_in_its_own_eye_alone() {
    let mut renderer = Renderer::with_models(&Gpu::headless().unwrap(), Vec::new()).unwrap();
    renderer.hide_area([&[Vec2::new(-1.19, 1.19), Vec2::new(1.19, 1.19), Vec2::new(-1.19, -1.19)], &[]]);
    let sight = Sight { scene: &blank(1.0), look: &Look::default(), eyes: &Eye::pair(HEAD, WIDE) };
    let photos = renderer.photograph(sight, UVec2::splat(64)).unwrap();
    assert!((lightness(&photos[0]) - 0.5).abs() < 0.03 && photos[0].rgba[0] == 0);
    assert_eq!(lightness(&photos[1]), 1.0);
}

#[test]
fn the_surface_pattern_has_more_than_sixteen_tones_from_solid_ink_to_bare_paper() {
    let shown =
        |step: u8| lightness(&photograph(&blank(f32::from(step) / 20.0), Pattern::Surface, &EYE, 128)[0]);
    let tones: Vec<_> = (0..=20).map(shown).collect();
    assert_eq!((tones[0], tones[20]), (0.0, 1.0));
    assert!(
        tones.array_windows().filter(|[darker, lighter]| lighter - darker > 0.01).count() >= 16,
        "{tones:?}"
    );
}

#[test]
fn a_label_is_hidden_by_what_stands_in_front_unless_it_is_on_top() {
    let light_from = |distance: f32, on_top| {
        let mut scene = blank(0.0);
        scene.draw(name!("brick"), (HEAD * Pose::at(Vec3::NEG_Z * 3.0)).scaled(Vec3::splat(20.0))).glow(-1.0);
        let without = lightness(&photograph(&scene, Pattern::Surface, &EYE, 200)[0]);
        scene.label("Babel", HEAD * Pose::at(Vec3::NEG_Z * distance), distance * 0.15).on_top = on_top;
        lightness(&photograph(&scene, Pattern::Surface, &EYE, 200)[0]) - without
    };
    assert!(light_from(0.2, false) > 0.001);
    assert_eq!(light_from(9.0, false), 0.0);
    assert!(light_from(9.0, true) > 0.001);
}

#[test]
fn each_eye_of_a_pair_sees_what_it_would_see_alone() {
    let (scene, head) = staged("battle");
    let eyes = Eye::pair(head, WIDE);
    for (eye, paired) in eyes.into_iter().zip(photograph(&scene, Pattern::Smooth, &eyes, 200)) {
        let alone = &photograph(&scene, Pattern::Smooth, &[eye], 200)[0];
        let differing =
            alone.distance.iter().zip(&paired.distance).filter(|(a, b)| (*a - *b).abs() > 0.01 * *a).count();
        assert!(differing < 200, "{differing} pixels differ");
    }
}

#[test]
fn a_gpu_that_falls_behind_draws_fewer_pixels_and_the_dots_stay_where_they_were() {
    let mut renderer = Renderer::with_models(&Gpu::headless().unwrap(), Vec::new()).unwrap();
    let sight = Sight { scene: &blank(0.5), look: &Look { grain: 2.5, ..Look::default() }, eyes: &EYE };
    let lit = |renderer: &mut Renderer| -> Vec<bool> {
        let rgba = renderer.screenshot(Some(sight), None, UVec2::splat(700)).unwrap();
        rgba.iter().step_by(4).map(|&red| red > 127).collect()
    };
    let full = lit(&mut renderer);
    renderer.keep_up_with(Some(std::time::Duration::from_nanos(1)));
    let scaled = (0..8).fold(Vec::new(), |_, _| lit(&mut renderer));
    let changed = full.iter().zip(&scaled).filter(|(a, b)| a != b).count();
    assert!((1..full.len() / 8).contains(&changed), "{changed} pixels changed ink");
}
