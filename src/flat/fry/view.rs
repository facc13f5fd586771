//! Draws the kitchen, and sets it wobbling.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, vec2};

use super::fish::{Doneness, Fish, Place};
use super::kitchen::{BARREL, BURNERS, COUNTER, PLATE};
use super::physics::{Body, REACH};
use super::recipes::Recipes;
use super::{Fry, MOST_WOBBLE, Screen};
use crate::assets::image::Sprites;
use crate::flat::kit;
use crate::frame::canvas::{Canvas, Colour, Effects, Paint, Rect, Sprite, Wobble};
use crate::name;

pub const INK: Colour = Colour::hex(0x2b1a24);
const FLICK_SECONDS: f32 = 0.26;

/// Wider and lower by `amount`, with the same area.
pub fn squashed(amount: f32) -> Affine2 {
    let width = 1.0 + amount.clamp(-0.4, 0.5);
    Affine2::from_scale(vec2(width, 1.0 / width))
}

pub fn draw(game: &Fry, canvas: &mut Canvas, blend: f32) {
    let Fry { kitchen, sprites, show, .. } = game;
    let seconds = game.clock.seconds(blend);
    sprites.upload(canvas);
    kit::backdrop(canvas, sprites.get(name!("kitchen")));
    if game.screen == Screen::Playing && kitchen.is_rush(&game.recipes) {
        let sunset = Paint::vertical(
            canvas.visible(),
            Colour::hex(0xff5020).alpha(0.3),
            Colour::hex(0xff5020).alpha(0.0),
        );
        canvas.fill(sunset);
    }
    flames(canvas, sprites, kitchen.flames, seconds);
    landing_mark(game, canvas, seconds);
    canvas.sprite(sprites.get(name!("plate")), Rect::centred(PLATE, vec2(300.0, 60.0)));
    show.cat.draw(canvas, sprites, seconds);

    let flick = (show.since_toss / FLICK_SECONDS * PI).min(PI).sin();
    let pan = between(show.pan_before, kitchen.pan, blend)
        * Affine2::from_angle_translation(-0.2 * flick, vec2(0.0, -26.0 * flick))
        * squashed(-0.06 * flick);
    let draw_pan = |canvas: &mut Canvas, part| {
        canvas.transformed(pan, |canvas| {
            canvas.sprite(sprites.get(part), Rect::centred(vec2(0.0, -2.0), vec2(680.0, 120.0)))
        });
    };
    draw_pan(canvas, name!("pan-inside"));
    let blend = if game.screen == Screen::Playing { blend } else { 1.0 };
    kitchen.fish.iter().for_each(|each| fish(canvas, sprites, &game.recipes, each, blend));
    let bulge = (show.since_leap * 24.0).sin() * (-show.since_leap * 6.0).exp() * -0.2;
    canvas.transformed(Affine2::from_translation(BARREL.with_y(COUNTER)) * squashed(bulge), |canvas| {
        canvas.sprite(sprites.get(name!("barrel")), Rect::new(-120.0, -234.0, 240.0, 240.0));
    });
    draw_pan(canvas, name!("pan"));
    canvas.transformed(pan, |canvas| {
        let glow = Colour::hex(0xff5020).alpha(0.6 * kitchen.heat().min(1.0));
        canvas.additive(|canvas| canvas.blurred(Rect::new(-120.0, 18.0, 240.0, 14.0), 7.0, 12.0, glow));
    });
    show.particles.draw(canvas, blend);

    let strength = f32::from(game.progress.wobble) / f32::from(MOST_WOBBLE);
    if strength > 0.0 {
        canvas.apply(Effects {
            wobble: Wobble { strength: 0.6 * strength, phase: seconds * PI / 3.0 },
            ..Effects::default()
        });
    }
}

fn between(before: Body, now: Body, blend: f32) -> Affine2 {
    Affine2::from_angle_translation(
        before.angle + (now.angle - before.angle) * blend,
        before.at.lerp(now.at, blend),
    )
}

fn flames(canvas: &mut Canvas, sprites: &Sprites, heights: [f32; 3], seconds: f32) {
    for (x, height) in BURNERS.into_iter().zip(heights) {
        canvas.additive(|canvas| {
            canvas.spot(vec2(x, 810.0), 190.0, Colour::hex(0xff7020).alpha(0.35 * height))
        });
        for tongue in [-2.0, 2.0, -1.0, 1.0, 0.0f32] {
            let flicker = 1.0 + 0.13 * (seconds * 11.0 + tongue * 2.1 + x).sin();
            let size = vec2(24.0 + 36.0 * height, 125.0 * height * flicker * (1.0 - 0.1 * tongue.abs()));
            canvas.sprite(
                sprites.get(name!("flame")),
                Rect::centred(vec2(x + tongue * 28.0, 876.0 - size.y / 2.0), size),
            );
        }
    }
}

/// Where the next catch will come down.
fn landing_mark(game: &Fry, canvas: &mut Canvas, seconds: f32) {
    let kitchen = &game.kitchen;
    let coming = !kitchen.catch.is_empty()
        || kitchen.fish.iter().any(|fish| fish.place == Place::Air && fish.sides == [0.0; 2]);
    if coming && game.screen == Screen::Playing {
        let tip = vec2(kitchen.landing, REACH.max.y - 130.0 + 10.0 * (seconds * 8.0).sin());
        for (width, colour) in [(24.0, INK), (14.0, Colour::WHITE)] {
            canvas.polyline(
                [vec2(-30.0, -30.0), Vec2::ZERO, vec2(30.0, -30.0)].map(|arm| tip + arm),
                width,
                colour,
            );
        }
    }
}

/// Each half browns by itself, and the whole turns yellow once both are done.
fn fish(canvas: &mut Canvas, sprites: &Sprites, recipes: &Recipes, fish: &Fish, blend: f32) {
    let stretch = if fish.place == Place::Air { (fish.body.velocity.y.abs() / 7000.0).min(0.2) } else { 0.0 };
    let pose = between(fish.before, fish.body, blend);
    let lifted = Affine2::from_translation(pose.translation - vec2(0.0, 8.0));
    let [raw, cooked] = fish.species.pictures().map(|name| sprites.get(name));
    let doneness = fish.doneness(recipes);
    canvas.transformed(
        lifted * squashed(fish.squash.x - stretch) * Affine2::from_mat2(pose.matrix2),
        |canvas| {
            let whole = Rect::centred(Vec2::ZERO, vec2(260.0, 120.0));
            canvas.sprite(raw, whole);
            for (side, &done) in fish.sides.iter().enumerate() {
                let half = |rect: Rect| Rect {
                    min: rect.point(0.0, side as f32 / 2.0),
                    max: rect.point(1.0, (side + 1) as f32 / 2.0),
                };
                let browning = ((done - 1.0) / (recipes.burnt - 1.0).max(0.1)).clamp(0.0, 1.0);
                let tint = match doneness {
                    Doneness::Burnt => Colour::hex(0x40343c),
                    Doneness::Raw if done < 1.0 => Colour::WHITE.alpha(done * 0.6),
                    _ => Colour::WHITE.mix(Colour::hex(0xd08850), browning * browning),
                };
                canvas.sprite(Sprite { part: half(cooked.part), tint, ..cooked }, half(whole));
            }
        },
    );
}
