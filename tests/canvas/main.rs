//! The canvas's pixels, on Vulkan and on OpenGL.

mod rig;
#[path = "../support/mod.rs"]
pub mod support;

use glam::{Affine2, UVec2, Vec2, uvec2, vec2};
use rig::{Rig, glows, share_alike};
use shinar::assets::Files;
use shinar::flat;
use shinar::frame::canvas::*;
use shinar::gl::Offscreen;

const SMALL: UVec2 = uvec2(480, 270);
const RED: Colour = Colour::rgb(1.0, 0.0, 0.0);

fn or_skip<T>(made: anyhow::Result<T>) -> Option<T> {
    made.inspect_err(|error| support::skip(&format!("{error:#}"))).ok()
}

fn painted(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.begin(size);
    draw(&mut canvas);
    canvas
}

/// Draws on OpenGL, and gives the pixel at any point of the canvas.
fn look(gl: &mut Offscreen, size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Box<dyn Fn(f32, f32) -> [u8; 4]> {
    let (pixels, fit) = (gl.photograph(&painted(size, draw)).unwrap(), Fit::new(size));
    Box::new(move |x, y| {
        let at = fit.pixel_from_canvas(vec2(x, y)).as_uvec2().min(size - 1);
        pixels.as_chunks().0[(at.y * size.x + at.x) as usize]
    })
}

/// Uses the programs that no game's shot does.
fn sampler(canvas: &mut Canvas) {
    let noise = Image::new(
        uvec2(8, 8),
        (0..64u8).map(|at| [at * 4, at.wrapping_mul(91), at.wrapping_mul(53), 255]).collect::<Vec<_>>(),
    );
    canvas.fill(Paint::horizontal(canvas.visible(), Colour::hex(0x203080), Colour::WHITE));
    canvas.stamp(Sprite::from(&noise).pixelated(), CENTRE, 70.0, 0.3);
    let pen = Some(Pen { strokes: noise, tile: 200.0, contrast: 1.2, strength: 1.0 });
    canvas.apply(Effects { pen, bloom: 0.7, bloom_threshold: 0.6, ..Effects::default() });
    canvas.clipped(Rect::new(100.0, 100.0, 700.0, 90.0), |canvas| {
        canvas.text("Àÿ → clipped", Vec2::splat(80.0), TextStyle::new(160.0, RED))
    });
}

#[test]
fn vulkan_and_opengl_draw_every_game_and_effect_alike() {
    let size = uvec2(960, 600);
    let Some((mut vulkan, mut gl)) = or_skip(Rig::new(size)).zip(or_skip(Offscreen::new())) else { return };
    let games = flat::shot::scenes()
        .map(|name| (name, flat::shot::canvas(name, &Files::default(), size).unwrap().unwrap()));
    for (name, canvas) in games.chain([("sampler", painted(size, sampler))]) {
        let (first, second) = (vulkan.photograph(&canvas).unwrap(), gl.photograph(&canvas).unwrap());
        let alike = share_alike(&first, &second, 2);
        println!("{name} on {}: {alike}", vulkan.gpu.name());
        assert!(alike >= 0.99, "{name}: {alike}");
        assert!(share_alike(&first, &first[..4].repeat(first.len() / 4), 2) < 0.7, "{name} is blank");
    }
    assert_eq!(shinar::vulkan::validation_messages(), 0);
}

#[test]
fn bench_times_every_game_and_the_menus_on_both_back_ends_and_the_mirror_on_vulkan() {
    if or_skip(Rig::new(SMALL)).zip(or_skip(Offscreen::new())).is_none() {
        return;
    }
    let home = tempfile::tempdir().unwrap();
    for (scenes, options) in [
        ("rays:0 fry:0 ruin:0 sketch:0 menus mirror", "--backend vulkan --frames 2"),
        ("rays:0 fry:0 ruin:0 sketch:0 menus", "--backend gl --frames 2 --plays 2"),
        // Twice round the tour of the menus.
        ("menus", "--cpu --frames 120"),
    ] {
        let line = format!("bench --json --eye 64x36 {scenes} {options}");
        let output = support::shinar(home.path()).args(line.split(' ')).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        for (place, name) in scenes.split(' ').enumerate() {
            let scene = &report["scenes"][place];
            assert!(scene["name"] == name && scene["triangles"].as_u64() > Some(2), "{report}");
            assert_eq!(scene["gpu_ms"]["total"].is_number(), !options.contains("--cpu"), "{report}");
        }
    }
}

#[test]
fn the_glow_of_100_or_of_500_beams_matches_a_loop_over_them_all() {
    for (count, size) in [(100, uvec2(1920, 1080)), (500, SMALL)] {
        let Some(mut vulkan) = or_skip(Rig::new(size)) else { return };
        let [glow, reference] = glows(count, size).map(|canvas| vulkan.photograph(&canvas).unwrap());
        let alike = share_alike(&glow, &reference, if count == 100 { 3 } else { 6 });
        assert!(alike >= 0.99, "{count} beams: {alike}");
    }
}

#[test]
fn a_beam_falls_off_by_its_formula_and_its_pulse_moves_with_its_phase() {
    let Some(mut gl) = or_skip(Offscreen::new()) else { return };
    let [still, moved] = [0.0, -45.0].map(|phase| {
        let beam = Beam {
            from: vec2(0.0, 540.5),
            to: vec2(1900.0, 540.5),
            colour: Colour::rgb(0.5, 0.0, 0.0),
            phase,
        };
        look(&mut gl, SIZE.as_uvec2(), |canvas| canvas.beams([beam]))
    });
    for away in [1.0, 3.0, 8.0, 20.0, 40.0] {
        let expected = f32::from(still(900.0, 540.0)[0]) / (1.0 + 0.3 * away + 0.05 * away * away);
        assert!((f32::from(still(900.0, 540.0 + away)[0]) - expected).abs() <= 2.0, "{away}");
    }
    assert!(still(945.0, 540.0)[0].abs_diff(still(900.0, 540.0)[0]) > 20);
    assert!(moved(945.0, 540.0)[0].abs_diff(still(900.0, 540.0)[0]) <= 1);
}

#[test]
fn a_light_follows_its_formula_in_any_window_and_a_wall_shades_it() {
    let Some(mut gl) = or_skip(Offscreen::new()) else { return };
    for size in [uvec2(960, 540), uvec2(700, 900)] {
        let pixel = look(&mut gl, size, |canvas| {
            canvas.fill(Colour::WHITE);
            canvas.transformed(Affine2::from_scale(Vec2::splat(100.0)), |canvas| {
                let light = Light {
                    at: vec2(9.0, 5.0),
                    colour: Colour::WHITE,
                    linear: 0.5,
                    quadratic: 0.25,
                    reach: 9.0,
                };
                canvas.illuminate(Colour::BLACK, [light], &[[vec2(8.0, 4.0), vec2(8.0, 6.0)]]);
            });
        });
        assert!(pixel(1100.0, 500.0)[0].abs_diff(255 / 3) <= 2);
        assert_eq!(pixel(700.0, 500.0)[0], 0);
    }
}

#[test]
fn the_wobble_moves_the_middle_but_never_a_corner_or_what_follows_it() {
    let Some(mut gl) = or_skip(Offscreen::new()) else { return };
    let [still, wobbled] = [0.0, 1.0].map(|strength| {
        look(&mut gl, SMALL, |canvas| {
            canvas.fill(Paint::horizontal(canvas.visible(), Colour::BLACK, RED));
            canvas.apply(Effects { wobble: Wobble { strength, phase: 2.6 }, ..Effects::default() });
            canvas.rect(Rect::new(900.0, 400.0, 8.0, 8.0), Colour::WHITE);
        })
    });
    assert!(still(960.0, 540.0)[0].abs_diff(wobbled(960.0, 540.0)[0]) > 5);
    for Vec2 { x, y } in Rect::at(Vec2::ZERO, SIZE).corners() {
        assert!(still(x, y)[0].abs_diff(wobbled(x, y)[0]) <= 1);
    }
    assert_eq!(wobbled(902.0, 402.0), [255; 4]);
}

#[test]
fn shapes_keep_their_place_in_any_window_and_leave_the_rest_clear() {
    let Some(mut gl) = or_skip(Offscreen::new()) else { return };
    for size in [SMALL, uvec2(900, 200), uvec2(300, 700)] {
        let pixel = look(&mut gl, size, |canvas| {
            canvas.ring(CENTRE, 400.0, 100.0, RED.alpha(0.6));
            canvas.rect(Rect::at(canvas.visible().min, Vec2::splat(100.0)), Colour::WHITE);
        });
        assert_eq!([pixel(1310.0, 540.0), pixel(960.0, 190.0)], [[153, 0, 0, 153]; 2]);
        assert_eq!([pixel(960.0, 540.0), pixel(1380.0, 540.0)], [[0; 4]; 2]);
        assert_eq!(pixel(-1e4, -1e4), [255; 4]);
    }
}
