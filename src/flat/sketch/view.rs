//! Draws the notebook and all that is on its page, and then has the pen shade it.

use glam::{Affine2, Vec2, vec2};

use super::level::Level;
use super::marks::{self, INK, RED_INK};
use super::thing::Role;
use super::world::Fate;
use super::{Sketch, hatching, pen};
use crate::frame::TICK_SECONDS;
use crate::frame::canvas::{Canvas, Colour, Effects, Pen, Rect};

/// Only what has a channel above `BLOOM_THRESHOLD` glows, so paper stays under it.
pub const PAPER: Colour = Colour::hex(0xeeeadc);
const BLOOM_THRESHOLD: f32 = 0.94;
pub const SUNLIGHT: Colour = Colour::hex(0xffc83c);
const RULING: f32 = 54.0;

pub fn draw(game: &Sketch, canvas: &mut Canvas, blend: f32) {
    let level = game.level();
    paper(canvas, level.drawing.page);
    canvas.clipped(level.drawing.page, |canvas| match game.course.shows_level() {
        true => page(game, canvas, blend),
        false => canvas.faded(0.3, |canvas| preview(level, canvas)),
    });
    let pen =
        Pen { strokes: game.hatching.clone(), tile: hatching::SIDE as f32, contrast: 1.12, strength: 0.55 };
    canvas.apply(Effects {
        pen: Some(pen),
        bloom: 0.6,
        bloom_threshold: BLOOM_THRESHOLD,
        ..Effects::default()
    });
}

fn paper(canvas: &mut Canvas, page: Rect) {
    canvas.fill(Colour::hex(0x4a3626));
    canvas.rect(page, PAPER);
    for row in 2..(page.size().y / RULING) as u32 {
        let y = page.min.y + row as f32 * RULING;
        canvas.line(page.min.with_y(y), page.max.with_y(y), 2.0, Colour::hex(0xbccfdc));
    }
    canvas.line(page.point(0.06, 0.0), page.point(0.06, 1.0), 2.0, RED_INK.alpha(0.4));
}

fn preview(level: &Level, canvas: &mut Canvas) {
    for (shape, owner) in level.drawing.shapes.iter().zip(&level.owners) {
        if owner.is_none_or(|index| level.things[index].role != Role::Solution) {
            shape.draw(canvas);
        }
    }
}

fn page(game: &Sketch, canvas: &mut Canvas, blend: f32) {
    let (level, page, seconds) = (game.level(), &game.page, game.clock.seconds(blend));
    let world = &page.world;
    let strokes = |canvas: &mut Canvas, pins: bool| {
        for (index, stroke) in
            page.strokes.iter().enumerate().filter(|(_, each)| each.thing.role.is_pin() == pins)
        {
            let placing = world.placing(Some(level.things.len() + index), blend);
            canvas.transformed(placing, |canvas| marks::stroke(canvas, stroke, index));
        }
    };
    shapes(game, canvas, blend, |role| {
        !role.is_pin() && !matches!(role, Role::Sun | Role::Rope | Role::Solution)
    });
    wind(level, canvas, seconds);
    for &dot in &game.trail {
        canvas.circle(dot, 4.0, Colour::hex(0xe8862a));
    }
    strokes(canvas, false);
    world.ropes.iter().for_each(|rope| marks::rope(canvas, world, rope, blend));
    shapes(game, canvas, blend, Role::is_pin);
    strokes(canvas, true);
    shapes(game, canvas, blend, |role| role == Role::Sun);
    game.sparks.draw(canvas, blend);
    if !game.running {
        level.solution.iter().take(game.hints).for_each(|line| marks::hint(canvas, line, seconds));
    }
    if let Some(&start) = page.line.first() {
        canvas.ring(start, pen::LOOP_GAP * 0.6, 2.0, INK.alpha(0.4));
        marks::line(canvas, page.line.iter().copied(), pen::kind_of(&page.line, world.things.iter()));
    }
}

/// Draws those of the level's own shapes whose role is `wanted`.
fn shapes(game: &Sketch, canvas: &mut Canvas, blend: f32, wanted: impl Fn(Role) -> bool) {
    let (level, world, mut last) = (game.level(), &game.page.world, None);
    for (shape, &owner) in level.drawing.shapes.iter().zip(&level.owners) {
        let role = owner.map_or(Role::Scenery, |index| level.things[index].role);
        if !wanted(role) || owner.is_some_and(|index| world.is_caught(index)) {
            continue;
        }
        let placing = owner.map_or(Affine2::IDENTITY, |index| placing(game, index, blend));
        canvas.transformed(placing, |canvas| {
            if let Some(index) = owner.filter(|_| owner != last && matches!(role, Role::Sun | Role::Firefly))
            {
                let thing = &level.things[index];
                canvas.spot(thing.centre(), 3.0 * thing.radius(), SUNLIGHT.alpha(0.4));
            }
            shape.draw(canvas);
        });
        last = owner;
    }
}

/// Where the physics has put a thing, and what it does there to look alive.
fn placing(game: &Sketch, index: usize, blend: f32) -> Affine2 {
    let (level, world) = (game.level(), &game.page.world);
    let (thing, phase) = (&level.things[index], 2.4 * game.clock.seconds(blend) + index as f32);
    let (placed, centre) = (world.placing(Some(index), blend), thing.centre());
    let about = |scale: f32, angle: f32, to: Vec2| {
        Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, to)
            * Affine2::from_translation(-centre)
    };
    let ending = ((game.ticks_over as f32 + blend) * TICK_SECONDS * 2.5).min(1.0);
    let last_seen = game.trail.last().copied().unwrap_or(centre);
    match (thing.role, world.fate) {
        (Role::Sun, Some(Fate::Home)) => {
            let hearth = level.all(Role::Home).next().map_or(centre, |home| home.bounds.point(0.5, 0.6));
            about(
                1.0 + 0.04 * phase.sin(),
                0.15 * phase.cos(),
                last_seen.lerp(hearth, ending * (2.0 - ending)),
            )
        }
        (Role::Sun, Some(Fate::Doused)) => {
            about(1.0 - 0.99 * ending, ending, last_seen + Vec2::Y * 50.0 * ending)
        }
        (Role::Sun, _) if !game.running => {
            about(1.0 + 0.03 * phase.sin(), 0.08 * (0.5 * phase).cos(), centre)
        }
        (Role::Firefly, _) => about(1.0, 0.2 * phase.cos(), centre + vec2(0.0, 5.0 * phase.sin())),
        (Role::Water, _) => Affine2::from_translation(vec2(5.0 * (0.5 * phase).sin(), 0.0)),
        (Role::Motor(way), _) if !game.running => about(1.0, way * phase, centre),
        _ => placed,
    }
}

fn wind(level: &Level, canvas: &mut Canvas, seconds: f32) {
    for thing in &level.things {
        let Role::Wind(way) = thing.role else { continue };
        let size = thing.bounds.size();
        for streak in 0..((size.x * size.y / 9000.0) as u32).min(60) {
            // Steps of these two fractions cover a square evenly.
            let home = vec2(0.7549, 0.5698) * streak as f32;
            let share = (home + way * seconds * 320.0 / size).rem_euclid(Vec2::ONE);
            let (at, along) = (thing.bounds.min + share * size, share.dot(way.abs()));
            let colour = Colour::hex(0x4f8fc0).alpha((6.0 * along * (1.0 - along)).min(1.0));
            canvas.line(at - way * 44.0, at, 3.5, colour);
            canvas.polyline(
                [at - way * 11.0 + way.perp() * 7.0, at, at - way * 11.0 - way.perp() * 7.0],
                3.5,
                colour,
            );
        }
    }
}
