//! Plays `sketch` with a pointer: traces the level's own solution, and presses Go.

use super::{GO, Sketch};
use crate::frame::{Input, Skill};

pub fn play(game: &mut Sketch, skill: Skill) -> Input {
    if let Some(button) = game.course.way_on() {
        return game.hand.click(button, skill);
    }
    let (hand, page) = (&mut game.hand, &game.page);
    match game.levels[game.course.level].solution.get(page.strokes.len()) {
        _ if game.running => hand.reach(hand.at, false, skill),
        None => hand.click(GO.rect.centre(), skill),
        Some(line) if page.line.is_empty() => {
            game.traced = 0;
            hand.click(line[0], skill)
        }
        Some(line) => {
            game.traced += 1;
            let next = line.get(game.traced);
            hand.at = next.copied().unwrap_or(hand.at);
            hand.reach(hand.at, next.is_some(), skill)
        }
    }
}
