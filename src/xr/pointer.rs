//! Two controllers as a mouse and a gamepad, for whatever is on the floating screen.

use glam::Vec2;

use super::buttons::Buttons;
use crate::frame::canvas::{Canvas, Colour};
use crate::frame::{Action, Input, PerSide, Side};

/// A trigger goes down past the first and comes up below the second, so that a tremor cannot click twice.
const PRESS: (f32, f32) = (0.6, 0.4);
const STICK_AT_REST: f32 = 0.2;
const STICK_AS_ARROW: f32 = 0.6;
/// Steadies a hand's tremor, at the cost of this much lag.
const SMOOTHING_SECONDS: f32 = 0.04;
/// A hand is never still, so after steering it must sweep this many canvas units to bring the pointer back.
const WAKING_SWEEP: f32 = 250.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// The hand that last clicked on the screen.
    chosen: Option<Side>,
    pointing: Option<Side>,
    triggers: PerSide<bool>,
    at: Option<Vec2>,
    asleep_at: Option<Vec2>,
}

impl Pointer {
    /// Fills in the pointer, the actions and the steering. `hits` are where each hand's ray meets the screen.
    pub fn update(
        &mut self,
        buttons: PerSide<Buttons>,
        hits: PerSide<Option<Vec2>>,
        main_hand: Side,
        seconds: f32,
        input: &mut Input,
    ) {
        for side in Side::BOTH {
            if press(&mut self.triggers[side], buttons[side].trigger) && hits[side].is_some() {
                (self.chosen, self.at, self.asleep_at) = (Some(side), hits[side], None);
            }
        }
        let preferred = self.chosen.unwrap_or(main_hand);
        let borrows =
            hits[preferred].is_none() && !self.triggers[preferred] && hits[preferred.other()].is_some();
        let pointing = if borrows { preferred.other() } else { preferred };
        self.pointing = Some(pointing);
        let share = 1.0 - (-seconds / SMOOTHING_SECONDS).exp();
        self.at = hits[pointing].map(|hit| self.at.unwrap_or(hit).lerp(hit, share));

        let stick = (buttons[Side::Left].stick + buttons[Side::Right].stick).clamp_length_max(1.0);
        if stick.length() > STICK_AT_REST {
            (input.steer, self.asleep_at) = (stick, self.at);
        }
        self.asleep_at.take_if(|asleep| self.at.is_none_or(|at| at.distance(*asleep) > WAKING_SWEEP));
        input.pointer = self.shown();

        let (main, other) = (buttons[main_hand], buttons[main_hand.other()]);
        let arrow =
            |direction: Vec2| stick.dot(direction) > stick.perp_dot(direction).abs().max(STICK_AS_ARROW);
        let actions = [
            (Action::Menu, main.menu || other.menu),
            (Action::Click, self.triggers[pointing]),
            // Not the grip: some controllers report one whenever they are held.
            (Action::AltClick, self.triggers[pointing.other()]),
            (Action::Confirm, main.primary),
            (Action::Travel, main.stick_click),
            (Action::Tool, other.primary),
            (Action::Back, other.stick_click),
            (Action::Up, arrow(Vec2::Y)),
            (Action::Down, arrow(Vec2::NEG_Y)),
            (Action::Left, arrow(Vec2::NEG_X)),
            (Action::Right, arrow(Vec2::X)),
        ];
        actions.into_iter().for_each(|(action, down)| input.held.set(action, down));
    }

    /// The hand that is pointing, on the screen or off it, unless the player is steering instead.
    pub fn hand(&self) -> Option<Side> {
        self.pointing.filter(|_| self.asleep_at.is_none())
    }

    /// Light on dark, so that it shows on any picture.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(at) = self.shown() {
            let radius = if self.triggers.0.contains(&true) { 8.0 } else { 12.0 };
            canvas.circle(at, radius + 5.0, Colour::BLACK);
            canvas.circle(at, radius, Colour::WHITE);
        }
    }

    fn shown(&self) -> Option<Vec2> {
        self.at.filter(|_| self.asleep_at.is_none())
    }
}

/// Says whether it has just gone down.
fn press(down: &mut bool, value: f32) -> bool {
    let was_down = std::mem::replace(down, value > if *down { PRESS.1 } else { PRESS.0 });
    *down && !was_down
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Option<Vec2> = Some(Vec2::splat(100.0));
    const THERE: Option<Vec2> = Some(Vec2::splat(900.0));

    /// One long frame for a right-handed player, in which only the left controller is worked.
    fn frame(pointer: &mut Pointer, left: Buttons, hits: [Option<Vec2>; 2]) -> Input {
        let mut input = Input::default();
        pointer.update(PerSide([left, Buttons::default()]), PerSide(hits), Side::Right, 9.0, &mut input);
        input
    }

    fn trigger(trigger: f32) -> Buttons {
        Buttons { trigger, ..Buttons::default() }
    }

    #[test]
    fn the_main_hand_points_until_the_other_clicks_and_a_wavering_trigger_clicks_once() {
        let pointer = &mut Pointer::default();
        assert_eq!(frame(pointer, trigger(0.5), [HERE, THERE]).pointer, THERE);
        for value in [0.7, 0.5, 0.7] {
            let input = frame(pointer, trigger(value), [HERE, THERE]);
            assert_eq!((input.pointer, input.held), (HERE, Action::Click.into()));
        }
        assert!(!frame(pointer, trigger(0.3), [HERE, THERE]).held.has(Action::Click));
    }

    #[test]
    fn the_trigger_of_a_hand_that_points_elsewhere_is_the_other_click() {
        let input = frame(&mut Pointer::default(), trigger(1.0), [None, THERE]);
        assert_eq!((input.pointer, input.held), (THERE, Action::AltClick.into()));
    }

    #[test]
    fn steering_puts_the_pointer_away_until_the_hand_sweeps() {
        let pointer = &mut Pointer::default();
        let stick = Vec2::new(-0.3, 0.9);
        let input = frame(pointer, Buttons { stick, ..Buttons::default() }, [None, HERE]);
        assert_eq!((input.pointer, input.steer, input.held), (None, stick, Action::Up.into()));
        assert_eq!(frame(pointer, Buttons::default(), [None, HERE.map(|at| at + 20.0)]).pointer, None);
        assert_eq!(frame(pointer, Buttons::default(), [None, THERE]).pointer, THERE);
    }
}
