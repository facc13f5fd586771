//! What lies still over the wobbling kitchen: the clock, the score, the order, gauges and cards.

use std::fmt::Display;

use glam::{Affine2, Vec2, vec2};

use super::fish::{Fish, Place};
use super::show::{GREEN, RED, REMARK_SECONDS, YELLOW};
use super::view::INK;
use super::{ABOUT, AGAIN, Fry, LESS, MORE, Screen};
use crate::flat::kit::Theme;
use crate::frame::canvas::{CENTRE, Canvas, Colour, Rect, TextStyle};

const THEME: Theme = Theme { paper: Colour::hex(0xfff3de), ink: INK, accent: Colour::hex(0xe0503e) };
const ORANGE: Colour = Colour::hex(0xf08c28);

pub fn draw(game: &Fry, canvas: &mut Canvas, blend: f32) {
    match game.screen {
        Screen::Instructions => THEME.card(canvas, &ABOUT, &game.cursor),
        Screen::Playing => {
            tally(game, canvas);
            order(game, canvas);
            let frying = game.kitchen.fish.iter().filter(|fish| !matches!(fish.place, Place::Plate(_)));
            let count = frying.clone().count() as f32;
            for (place, fish) in frying.enumerate() {
                gauge(game, canvas, fish, vec2(840.0 + (place as f32 - (count - 1.0) / 2.0) * 320.0, 1016.0));
            }
            remarks(game, canvas);
        }
        Screen::Over(_) => scores(game, canvas),
    }
    [LESS, MORE].into_iter().for_each(|button| THEME.button(canvas, button, &game.cursor));
    let wobble = LESS.rect.centre().midpoint(MORE.rect.centre());
    canvas.text(format_args!("Wobble {}", game.progress.wobble), wobble, shout(40.0, THEME.paper));
    if game.screen != Screen::Playing {
        game.cursor.draw(canvas, blend);
    }
}

fn shout(size: f32, colour: Colour) -> TextStyle {
    TextStyle::new(size, colour).centre().middle().edge(INK)
}

fn bar(canvas: &mut Canvas, rect: Rect, share: f32, colour: Colour) {
    canvas.rounded(rect.grown(4.0), 30.0, INK);
    canvas.rounded(Rect { max: rect.point(share.clamp(0.0, 1.0), 1.0), ..rect }, 30.0, colour);
}

fn tally(game: &Fry, canvas: &mut Canvas) {
    let Fry { kitchen, recipes, .. } = game;
    let (left, clock) = (kitchen.seconds_left, Rect::new(600.0, 44.0, 600.0, 36.0));
    let colour = if left <= 10.0 { RED } else { GREEN };
    bar(canvas, clock, left / recipes.seconds, colour);
    canvas.text(left.ceil(), clock.point(1.0, 0.5) + Vec2::X * 80.0, shout(88.0, colour));
    canvas.text(kitchen.score, vec2(40.0, 62.0), TextStyle::new(104.0, INK).middle());
    let small = TextStyle::new(44.0, THEME.accent);
    if kitchen.streak > 0 {
        canvas.text(format_args!("Streak {}", kitchen.streak), vec2(42.0, 116.0), small);
    }
    if kitchen.multiplier(recipes) > 1.0 {
        let rush = if kitchen.is_rush(recipes) { "Rush hour " } else { "Points " };
        canvas.text(format_args!("{rush}×{}", kitchen.multiplier(recipes)), vec2(42.0, 162.0), small);
    }
    let belly = Rect::new(1560.0, 44.0, 310.0, 36.0);
    bar(canvas, belly, kitchen.eaten as f32 / recipes.bellyful.max(1) as f32, ORANGE);
    canvas.text(
        format_args!("Fed {} of {}", kitchen.eaten, recipes.bellyful),
        belly.point(0.5, 2.0),
        THEME.text(42.0),
    );
}

fn order(game: &Fry, canvas: &mut Canvas) {
    let (order, bubble) = (game.kitchen.order, Rect::new(1530.0, 196.0, 340.0, 200.0));
    for (margin, colour) in [(5.0, INK), (0.0, Colour::WHITE)] {
        canvas.rounded(bubble.grown(margin), 70.0 + margin, colour);
        canvas.circle(vec2(1730.0, 428.0), 18.0 + margin, colour);
        canvas.circle(vec2(1748.0, 472.0), 10.0 + margin, colour);
    }
    let picture = game.sprites.get(order.species.pictures()[0]);
    canvas.sprite(picture, Rect::centred(bubble.point(0.5, 0.38), vec2(260.0, 120.0)));
    let (name, how): (&str, _) = (order.species.into(), if order.crisp { "crisp " } else { "" });
    canvas.text(format_args!("One {how}{name}!"), bubble.point(0.5, 0.78), THEME.text(40.0));
}

/// A bar for the side that is up, and one for the side that is down, marked where they are cooked and crisp.
fn gauge(game: &Fry, canvas: &mut Canvas, fish: &Fish, centre: Vec2) {
    let recipes = &game.recipes;
    canvas.rounded(Rect::centred(centre, vec2(308.0, 104.0)), 20.0, THEME.paper);
    canvas.outline(Rect::centred(centre, vec2(308.0, 104.0)), 20.0, 4.0, INK);
    let picture = game.sprites.get(fish.species.pictures()[0]);
    canvas.sprite(picture, Rect::centred(centre - Vec2::X * 98.0, vec2(104.0, 48.0)));
    for (side, down) in [(1 - fish.underside(), -20.0), (fish.underside(), 20.0)] {
        let (done, rect) = (fish.sides[side], Rect::centred(centre + vec2(48.0, down), vec2(176.0, 22.0)));
        let stages = [(recipes.burnt - 0.35, RED), (recipes.crisp, ORANGE), (1.0, YELLOW)];
        let colour =
            stages.iter().find(|(from, _)| done >= *from).map_or(Colour::hex(0x8fd0ee), |stage| stage.1);
        bar(canvas, rect, done / recipes.burnt, colour);
        for mark in [1.0, recipes.crisp].map(|mark| mark / recipes.burnt) {
            canvas.line(rect.point(mark, 0.0), rect.point(mark, 1.0), 3.0, Colour::WHITE);
        }
    }
}

fn remarks(game: &Fry, canvas: &mut Canvas) {
    for remark in &game.show.remarks {
        let pop = Vec2::splat(1.0 + 0.5 * (-remark.age * 12.0).exp());
        let place = Affine2::from_scale_angle_translation(pop, 0.0, remark.at - Vec2::Y * 50.0 * remark.age);
        canvas.faded((REMARK_SECONDS - remark.age) * 4.0, |canvas| {
            canvas.transformed(place, |canvas| {
                canvas.text(remark.words, Vec2::ZERO, shout(72.0, remark.colour))
            });
        });
    }
}

fn scores(game: &Fry, canvas: &mut Canvas) {
    let Fry { kitchen, recipes, progress, .. } = game;
    THEME.panel(canvas, Rect::new(520.0, 120.0, 880.0, 840.0));
    let mut line = |text: &dyn Display, y, size, colour| {
        canvas.text(text, vec2(CENTRE.x, y), THEME.text(size).colour(colour))
    };
    let fed = kitchen.eaten >= recipes.bellyful;
    line(&if fed { "The cat is content" } else { "The cat is still hungry" }, 204.0, 76.0, THEME.accent);
    line(&kitchen.score, 316.0, 140.0, INK);
    line(
        &format_args!("Fish eaten: {}    Orders filled: {}", kitchen.eaten, kitchen.orders_filled),
        412.0,
        42.0,
        INK,
    );
    line(&"Best scores", 500.0, 48.0, THEME.accent);
    let own = progress.best.iter().position(|&best| best == kitchen.score);
    for (place, best) in progress.best.iter().enumerate() {
        let colour = if own == Some(place) { THEME.accent } else { INK };
        line(&format_args!("{}.  {best}", place + 1), 562.0 + 52.0 * place as f32, 46.0, colour);
    }
    THEME.button(canvas, AGAIN, &game.cursor);
}
