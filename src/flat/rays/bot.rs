//! Plays `rays` with a pointer, dragging each piece to where a hint would show it.

use glam::Vec2;

use super::Rays;
use super::tomb::Motion;
use crate::frame::{Input, Skill};

/// How far from its pivot a piece is held, in cells.
const HANDLE: f32 = 0.45;

pub fn play(game: &mut Rays, skill: Skill) -> Input {
    if let Some(button) = game.course.way_on() {
        return game.hand.click(button, skill);
    }
    let (tomb, board, canvas_from_cells) = (&game.level().tomb, &game.board, game.canvas_from_cells());
    let (Some((dial, _)), false) = (board.next_move(), is_in_place(game)) else {
        return game.hand.reach(game.hand.at, false, skill);
    };
    let Some(drag) = board.drag else {
        let piece = tomb.pieces.iter().find(|piece| piece.dial() == Some(dial)).expect("a dial has a piece");
        let handle = piece.pose_in(&board.settings).0 + Vec2::X * HANDLE;
        return game.hand.click(canvas_from_cells.transform_point2(handle), skill);
    };
    let (piece, way) = (tomb.pieces[drag.piece], way_left(game).unwrap_or(0.0));
    let target = match piece.motion {
        Motion::Turns { step, .. } => {
            piece.at + Vec2::from_angle(step * way.clamp(-0.08, 0.08)).rotate(drag.last - piece.at)
        }
        Motion::Slides { step, .. } => drag.last + step * way.clamp(-0.06, 0.06),
        Motion::Fixed => drag.last,
    };
    game.hand.reach(canvas_from_cells.transform_point2(target), true, skill)
}

/// Whether the piece in hand can be let go.
pub fn is_in_place(game: &Rays) -> bool {
    game.board.drag.is_some() && way_left(game).is_none_or(|way| way.abs() < 1e-3)
}

/// In stops. There is none if the piece in hand is not the one to move.
fn way_left(game: &Rays) -> Option<f32> {
    let (dial, stop) = game.board.next_move()?;
    let way = game.level().tomb.dials[dial].way(game.board.settings[dial], stop.into());
    (game.board.drag?.dial == dial).then_some(way)
}
