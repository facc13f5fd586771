//! Draws the tomb, its light, and the words around it.

use glam::{Affine2, IVec2, Vec2, ivec2, vec2};

use super::pieces::{self, Pieces};
use super::tomb::{Hue, Kind};
use super::{ABOUT, BUTTONS, Rays};
use crate::flat::kit::{self, Screen, Theme, Tilemap};
use crate::frame::canvas::{Beam, CENTRE, Canvas, Colour, Light, Rect, TextStyle};
use crate::name;

const THEME: Theme = Theme { paper: Colour::hex(0x141a3a), ink: Colour::hex(0xf8ecd0), accent: pieces::GOLD };
const NIGHT: Colour = Colour::hex(0x0b080c);
/// In canvas units a second.
const PULSE_SPEED: f32 = 240.0;
const MOST_BEAM_LIGHTS: usize = 90;
/// No bedrock is drawn beyond this cell, however thin the window.
const FAR: IVec2 = IVec2::splat(80);

pub fn draw(game: &Rays, canvas: &mut Canvas, blend: f32) {
    game.sprites.upload(canvas);
    for picture in &game.pictures {
        canvas.upload(picture);
    }
    if game.course.shows_level() {
        canvas.fill(NIGHT);
        canvas.transformed(game.canvas_from_cells(), |canvas| chamber(game, canvas, blend));
        captions(game, canvas);
    } else {
        kit::backdrop(canvas, game.sprites.get(name!("desert")));
    }
    let (board, moves) = (&game.board, game.board.moves());
    let caption = std::fmt::from_fn(|text| match (game.course.screen, board.par) {
        (Screen::Solved(_), par) => {
            write!(text, "Solved in {moves} move{}", if moves == 1 { "" } else { "s" })?;
            par.map_or(Ok(()), |par| write!(text, "\nPar {par}"))?;
            text.write_str(if board.was_hinted() { ", with a hint" } else { "" })
        }
        _ => text.write_str(&game.level().title),
    });
    game.course.draw(canvas, THEME, &ABOUT, caption, &game.cursor);
    game.cursor.draw(canvas, blend);
}

/// In cells.
fn chamber(game: &Rays, canvas: &mut Canvas, blend: f32) {
    let (level, seconds) = (game.level(), game.clock.seconds(blend));
    let pieces = Pieces { tomb: &level.tomb, board: &game.board, sprites: &game.sprites, seconds };
    let tiles = Tilemap { map: &level.map, seconds, pixelated: level.map.cell.x <= 32.0 };
    canvas.transformed(Affine2::from_scale(1.0 / level.map.cell), |canvas| {
        bedrock(tiles, canvas);
        tiles.draw(canvas);
    });
    for &[from, to] in &level.tomb.walls {
        canvas.line(from, to, 0.09, NIGHT);
        canvas.line(from, to, 0.035, pieces::GOLD.brightened(0.8));
    }
    pieces.draw_fittings(canvas);
    illuminate(game, canvas, seconds);
    pieces.draw_bases(canvas);
    beams(game, canvas, seconds);
    pieces.draw(canvas);
    canvas.additive(|canvas| game.motes.draw(canvas, blend));
    if game.course.screen == Screen::Playing {
        let held = game.board.drag.map(|drag| (drag.piece, drag.dial));
        pieces.draw_marks(canvas, held.or(game.board.piece_at(&level.tomb, game.pointed_cell())));
    }
}

/// Repeats the map's first tile all around it, if that is a wall.
fn bedrock(tiles: Tilemap, canvas: &mut Canvas) {
    let (map, seen) = (tiles.map, canvas.visible());
    let corner = map.grids().find_map(|grid| grid.get(grid.min));
    let Some(wall) = corner.filter(|&cell| map.tile(cell).class == "wall") else { return };
    let [first, last] = [seen.min, seen.max].map(|at| (at / map.cell).floor().as_ivec2().clamp(-FAR, FAR));
    for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
        let rect = Rect::at(at.as_vec2() * map.cell, map.cell);
        if !map.bounds().contains(rect.centre()) {
            tiles.draw_cell(canvas, wall, rect, Colour::WHITE);
        }
    }
}

/// The beams light the floor beside them, and the walls cast shadows.
fn illuminate(game: &Rays, canvas: &mut Canvas, seconds: f32) {
    let (tomb, board) = (&game.level().tomb, &game.board);
    let lamp = |at, colour: Colour, strength, reach| Light {
        at,
        colour: colour.brightened(strength),
        linear: 0.2,
        quadratic: 0.5,
        reach,
    };
    let from_pieces = tomb.pieces.iter().zip(&board.wakefulness).filter_map(|(piece, &woken)| {
        let at = piece.pose_in(&board.settings).0;
        let flicker = 0.6 + 0.05 * (seconds * 7.0 + at.x * 3.0).sin() * (seconds * 2.3 + at.y).sin();
        match piece.kind {
            Kind::Pillar => Some(lamp(at, pieces::EMBER, flicker, 4.0)),
            Kind::Sun | Kind::Scarab | Kind::Relay => {
                Some(lamp(at, pieces::colour(piece.hue), 0.8 * woken, 5.0))
            }
            _ => None,
        }
    });
    let from_beams = board.light.rays.iter().flat_map(|ray| {
        // A lamp for each stretch, as bright as its stretch is long, so that none pops in as a beam grows.
        (0..(ray.length / 1.5).ceil() as u32).map(move |stretch| {
            let (start, colour) = (stretch as f32 * 1.5, pieces::colour(ray.hue));
            let length = (ray.length - start).min(1.5);
            lamp(ray.from + ray.direction * (start + length / 2.0), colour, 0.12 * length, 2.6)
        })
    });
    let (_, scarabs) = board.light.count(tomb, Kind::Scarab);
    let woken = tomb.pieces.iter().zip(&board.wakefulness).filter(|(piece, _)| piece.kind == Kind::Scarab);
    let dawn = woken.map(|(_, woken)| woken).sum::<f32>() / scarabs as f32;
    let ambient = Colour::rgb(0.68, 0.64, 0.74).mix(Colour::rgb(0.82, 0.76, 0.72), dawn);
    canvas.illuminate(ambient, from_pieces.chain(from_beams.take(MOST_BEAM_LIGHTS)), &tomb.walls);
}

fn beams(game: &Rays, canvas: &mut Canvas, seconds: f32) {
    let (rays, scale) = (&game.board.light.rays, game.canvas_from_cells().matrix2.x_axis.x);
    canvas.beams(rays.iter().map(|ray| Beam {
        from: ray.from,
        to: ray.end(),
        colour: pieces::colour(ray.hue).brightened(1.25),
        phase: ray.travelled * scale - seconds * PULSE_SPEED,
    }));
    // Coloured light carries its shapes along, for eyes that cannot tell the colours apart.
    for ray in rays.iter().filter(|ray| ray.hue != Hue::SUN) {
        let first = (seconds * 0.7 - ray.travelled).rem_euclid(1.5);
        for along in (0..).map(|index| first + index as f32 * 1.5).take_while(|&along| along < ray.length) {
            pieces::shapes(canvas, ray.from + ray.direction * along, 0.075, ray.hue);
        }
    }
}

fn captions(game: &Rays, canvas: &mut Canvas) {
    let (level, board) = (game.level(), &game.board);
    let title = TextStyle::new(58.0, THEME.accent).middle();
    canvas.text(format_args!("{}  {}", game.course.level + 1, level.title), vec2(32.0, 46.0), title);
    if game.course.screen == Screen::Playing {
        let par = std::fmt::from_fn(|text| board.par.map_or(Ok(()), |par| write!(text, "   Par {par}")));
        let moves = format_args!("Moves {}{par}", board.moves());
        canvas.text(moves, BUTTONS[0].0.rect.point(0.0, 0.5) - Vec2::X * 36.0, THEME.text(40.0).right());
        BUTTONS.into_iter().for_each(|(button, _)| THEME.button(canvas, button, &game.cursor));
        canvas.text(&level.note, vec2(CENTRE.x, 1034.0), THEME.text(42.0).wrap(1860.0));
    }
}
