//! The laws of the light, and the rules of play.

use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::kit::walls_around;
use super::tomb::{Hue, Kind, Motion, Piece, STEP, Tomb};
use super::trace::{Lightfall, MOST_BOUNCES, RADIUS};
use super::*;

fn piece(kind: Kind, x: f32, y: f32, angle: f32) -> Piece {
    Piece { kind, at: vec2(x, y), angle, hue: Hue::SUN, signal: 0, motion: Motion::Fixed }
}

/// A room 20 cells square, with a sun at (2, 10) that shines to the right.
fn room(pieces: &[Piece]) -> Tomb {
    let pieces = [&[piece(Kind::Sun, 2.0, 10.0, 0.0)], pieces].concat();
    Tomb { walls: walls_around([0, 0], [20, 20], |_| false), pieces, ..Tomb::default() }
}

fn light(tomb: &Tomb) -> Lightfall {
    let mut light = Lightfall::default();
    light.trace(tomb, &[]);
    light
}

fn game_at(level: usize) -> Rays {
    let opening = Opening { files: &Files::default(), progress: &Value::Null, level: None, seed: 0 };
    let mut game = Rays::open(opening).unwrap();
    game.course.skip_to(Some(level), 1).unwrap();
    game.set_up();
    game
}

fn press(game: &mut Rays, action: Action, piece: usize) {
    let pointer = Some(game.canvas_from_cells().transform_point2(game.level().tomb.pieces[piece].at));
    game.tick(&Input { pressed: action.into(), pointer, ..Input::default() }, &mut Cues::default());
    (0..60).for_each(|_| game.tick(&Input::default(), &mut Cues::default()));
}

fn movable(game: &Rays) -> Vec<usize> {
    let pieces = game.level().tomb.pieces.iter().enumerate();
    pieces.filter(|(_, piece)| piece.dial().is_some()).map(|(index, _)| index).collect()
}

proptest! {
    #[test]
    fn a_beam_leaves_a_mirror_at_the_angle_that_it_came(angle in 0.05..3.09f32, x in 4.0..18.0f32) {
        let rays = light(&room(&[piece(Kind::Mirror, x, 10.0, angle)])).rays;
        prop_assert!(rays[0].end().abs_diff_eq(vec2(x, 10.0), 1e-3) && rays[1].from == rays[0].end());
        prop_assert!(rays[1].direction.abs_diff_eq(Vec2::from_angle(2.0 * angle), 1e-4));
    }

    #[test]
    fn a_beam_stops_exactly_at_the_first_surface(near in 4.0..9.0f32, angle in 0.0..6.2f32) {
        let pillars = [piece(Kind::Pillar, 12.0, 10.0, 0.0), piece(Kind::Pillar, near, 10.0, 0.0)];
        prop_assert!((light(&room(&pillars)).rays[0].end().x - (near - RADIUS)).abs() < 1e-4);
        let mut empty = room(&[]);
        empty.pieces[0].angle = angle;
        prop_assert!(((light(&empty).rays[0].end() - 10.0).abs().max_element() - 10.0).abs() < 1e-3);
    }
}

#[test]
fn light_between_facing_mirrors_ends_at_the_bounce_limit() {
    let mut tomb = room(&[]);
    tomb.pieces[0].angle = 1.25;
    tomb.bronzes = [9.5, 10.5].map(|y| [vec2(0.0, y), vec2(20.0, y)]).into();
    assert_eq!(light(&tomb).rays.len(), usize::from(MOST_BOUNCES) + 1);
}

#[test]
fn more_than_500_rays_shine_at_once() {
    let mut tomb = room(&[]);
    tomb.pieces = (0..11).map(|row| piece(Kind::Sun, 1.0, 1.0 + 1.7 * row as f32, 1.37)).collect();
    tomb.bronzes = (0..12).map(|row| [0.0, 20.0].map(|x| vec2(x, 0.15 + 1.7 * row as f32))).collect();

    assert!(light(&tomb).rays.len() > 500);
}

#[test]
fn a_prism_parts_the_colours_and_a_filter_keeps_its_own() {
    let rays = light(&room(&[piece(Kind::Prism, 6.0, 10.0, 0.0)])).rays;
    let parted: Vec<_> = rays[1..].iter().map(|ray| (ray.hue, ray.direction.y.round())).collect();
    assert_eq!(parted, [(Hue::RED, -1.0), (Hue::GREEN, 0.0), (Hue::BLUE, 1.0)]);

    let gem = |x, hue| Piece { hue, ..piece(Kind::Filter, x, 10.0, 0.0) };
    let hues = |gems: &[Piece]| light(&room(gems)).rays.iter().map(|ray| ray.hue).collect::<Vec<_>>();
    assert_eq!(hues(&[gem(5.0, Hue::RED), gem(8.0, Hue::BLUE)]), [Hue::SUN, Hue::RED]);
}

#[test]
fn a_door_opens_and_a_trap_shuts_only_while_their_sensor_is_lit() {
    for (gate, sensor_y, solved) in [
        (Kind::Door, 15.0, true),
        (Kind::Door, 5.0, false),
        (Kind::Trap, 15.0, false),
        (Kind::Trap, 5.0, true),
    ] {
        let tomb = room(&[
            piece(Kind::Splitter, 5.0, 10.0, 2.0 * STEP),
            piece(Kind::Sensor, 5.0, sensor_y, 0.0),
            piece(gate, 8.0, 10.0, 4.0 * STEP),
            piece(Kind::Scarab, 12.0, 10.0, 0.0),
        ]);
        assert_eq!(light(&tomb).solves(&tomb), solved, "{gate:?} {sensor_y}");
    }
}

#[test]
fn turning_one_piece_twice_is_one_move_and_undo_takes_it_back() {
    let mut game = game_at(4);
    let (first, pieces) = (game.board.stops.clone(), movable(&game));
    [pieces[0], pieces[0], pieces[1]].into_iter().for_each(|piece| press(&mut game, Action::Click, piece));
    assert_eq!(game.board.moves(), 2);
    press(&mut game, Action::Undo, 0);
    assert_eq!(game.board.stops.iter().zip(&first).filter(|(now, then)| now != then).count(), 1);
    press(&mut game, Action::Restart, 0);
    assert_eq!((game.board.moves(), &game.board.stops), (0, &first));
}

#[test]
fn following_hints_solves_a_level_and_costs_a_star() {
    let mut game = game_at(3);
    while game.course.screen == Screen::Playing {
        press(&mut game, Action::Hint, 0);
        let (dial, _) = game.board.hint.unwrap();
        let piece = game.level().tomb.pieces.iter().position(|piece| piece.dial() == Some(dial)).unwrap();
        (0..8).for_each(|_| game.board.hint.map_or((), |_| press(&mut game, Action::Less, piece)));
    }
    assert_eq!(game.course.screen, Screen::Solved(2));
}

#[test]
fn the_beam_follows_a_piece_while_it_is_still_held() {
    let mut game = game_at(1);
    let dark = game.board.light.rays.clone();
    assert!(kit::play(&mut game, Skill::Expert, 10, |game| game.board.light.rays != dark));
    assert!(game.board.drag.is_some() && game.board.moves() == 0);
}
