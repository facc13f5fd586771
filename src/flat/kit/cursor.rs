//! One cursor for a mouse, a controller's ray, keys and a stick; and a bot's hand on it.

use glam::{Vec2, vec2};

use crate::frame::canvas::{Canvas, Colour, SIZE};
use crate::frame::{Action, Input, Skill, TICK_SECONDS};

/// In canvas units a second: steering starts slowly, so that a tap of a key is a small step.
const SPEEDS: [f32; 2] = [350.0, 1300.0];
const SECONDS_TO_FULL_SPEED: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub at: Vec2,
    /// These two are for `Click` and `Confirm` alike.
    pub pressed: bool,
    pub held: bool,
    /// Whether keys or a stick moved it last.
    pub steered: bool,
    before: Vec2,
    /// Where the pointer was when it last had the cursor.
    pointer: Option<Vec2>,
    haste: f32,
}

impl Default for Cursor {
    fn default() -> Self {
        let at = super::Button::BEGIN.rect.point(0.85, 0.5);
        Self { at, pressed: false, held: false, steered: true, before: at, pointer: None, haste: 0.0 }
    }
}

impl Cursor {
    pub fn tick(&mut self, input: &Input) {
        self.before = self.at;
        let pointer = input.pointer.filter(|pointer| pointer.is_finite());
        // A pointer that only trembles does not take the cursor back from a stick.
        let stirred = pointer.zip(self.pointer).is_none_or(|(now, then)| now.distance(then) > 24.0);
        if input.steer.length() > 0.05 {
            self.haste = (self.haste + TICK_SECONDS / SECONDS_TO_FULL_SPEED).min(1.0);
            let speed = SPEEDS[0] + (SPEEDS[1] - SPEEDS[0]) * self.haste;
            self.at = (self.at + input.steer * vec2(speed, -speed) * TICK_SECONDS).clamp(Vec2::ZERO, SIZE);
            (self.steered, self.pointer) = (true, pointer);
        } else {
            self.haste = 0.0;
            if let Some(at) = pointer.filter(|_| stirred || !self.steered || input.pressed.has(Action::Click))
            {
                (self.at, self.pointer, self.steered) = (at, pointer, false);
            }
        }
        let buttons = [Action::Click, Action::Confirm];
        self.pressed = buttons.iter().any(|&button| input.pressed.has(button));
        self.held = buttons.iter().any(|&button| input.held.has(button));
    }

    /// A pointer has an arrow of its own, so only a steered cursor is drawn.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        if self.steered {
            let (at, radius) = (self.before.lerp(self.at, blend), if self.held { 11.0 } else { 16.0 });
            canvas.ring(at, radius + 2.5, 9.0, Colour::BLACK.alpha(0.7));
            canvas.ring(at, radius, 4.0, Colour::WHITE);
        }
    }
}

/// Moves a pointer no faster than a hand of its skill would.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub at: Vec2,
    down: bool,
}

impl Hand {
    pub fn reach(&mut self, target: Vec2, down: bool, skill: Skill) -> Input {
        let speed = match skill {
            Skill::Idle => return Input::default(),
            Skill::Novice => 700.0,
            Skill::Average => 1100.0,
            Skill::Expert => 1800.0,
        };
        self.at = self.at.move_towards(target, speed * TICK_SECONDS);
        let mut input = Input { pointer: Some(self.at), ..Input::default() };
        input.held.set(Action::Click, down);
        input.pressed.set(Action::Click, down && !self.down);
        self.down = down;
        input
    }

    /// Goes to `target`, and presses once it is there.
    pub fn click(&mut self, target: Vec2, skill: Skill) -> Input {
        self.reach(target, self.at == target && !self.down, skill)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_takes_the_cursor_from_a_resting_pointer_until_the_pointer_moves() {
        let (mut cursor, rest) = (Cursor::default(), Some(vec2(100.0, 100.0)));
        cursor.tick(&Input { pointer: rest, ..Input::default() });
        (0..30).for_each(|_| cursor.tick(&Input { pointer: rest, steer: Vec2::X, ..Input::default() }));
        cursor.tick(&Input { pointer: Some(vec2(103.0, 100.0)), ..Input::default() });
        assert!(cursor.at.x > 200.0);
        cursor.tick(&Input { pointer: Some(vec2(100.0, 300.0)), ..Input::default() });
        assert_eq!(cursor.at, vec2(100.0, 300.0));
    }
}
