//! One controller's buttons, and stand-ins for those that a trackpad wand or a two-button remote lacks.

use glam::{Quat, Vec2, Vec3};

/// Within this share of a trackpad's radius, a press is the primary button.
const PAD_MIDDLE: f32 = 0.45;
const HOLD_SECONDS: f64 = 0.5;
/// Long enough for a tap to be seen by the rules at any frame rate.
const TAP_SECONDS: f64 = 0.1;
/// A remote becomes a stick once it has moved the first of these, and is pushed fully over at the second.
const DRAG_METRES: (f32, f32) = (0.04, 0.1);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Buttons {
    pub trigger: f32,
    pub grip: f32,
    pub stick: Vec2,
    pub stick_click: bool,
    pub primary: bool,
    pub menu: bool,
}

impl Buttons {
    /// A thumb rests on a trackpad all the time, so only a press counts.
    pub fn with_trackpad_as_stick(self) -> Self {
        let in_middle = self.stick.length() < PAD_MIDDLE;
        let stick = if self.stick_click && !in_middle { self.stick.normalize() } else { Vec2::ZERO };
        Self { stick, primary: self.stick_click && in_middle, stick_click: false, ..self }
    }
}

/// Makes three controls of a remote's one spare button. A tap is the primary button, holding it still is the
/// menu, and holding it while moving the hand is a stick.
#[derive(Default)]
pub(super) struct SpareButton {
    press: Option<Press>,
    tap_ends: f64,
}

struct Press {
    time: f64,
    position: Vec3,
    dragged: bool,
}

impl SpareButton {
    pub fn read(&mut self, buttons: Buttons, time: f64, position: Vec3, head_yaw: f32) -> Buttons {
        let (mut stick, mut menu) = (Vec2::ZERO, false);
        if buttons.menu {
            let press = self.press.get_or_insert(Press { time, position, dragged: false });
            let moved = Quat::from_rotation_y(-head_yaw) * (position - press.position);
            // Up and away from the player both push the stick forward.
            let drag = Vec2::new(moved.x, moved.y - moved.z);
            press.dragged |= drag.length() > DRAG_METRES.0;
            if press.dragged {
                stick = (drag / DRAG_METRES.1).clamp_length_max(1.0);
            }
            menu = !press.dragged && time - press.time >= HOLD_SECONDS;
        } else if self.press.take().is_some_and(|press| !press.dragged && time - press.time < HOLD_SECONDS) {
            self.tap_ends = time + TAP_SECONDS;
        }
        Buttons { stick, menu, primary: time < self.tap_ends, ..buttons }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a remote reads after each of these moments: the time, whether its button is down, and its x.
    fn remote(moments: &[(f64, bool, f32)]) -> Vec<(bool, bool, Vec2)> {
        let mut spare = SpareButton::default();
        let read =
            |&(time, menu, x): &_| spare.read(Buttons { menu, ..Buttons::default() }, time, Vec3::X * x, 0.0);
        moments.iter().map(read).map(|buttons| (buttons.primary, buttons.menu, buttons.stick)).collect()
    }

    const NOTHING: (bool, bool, Vec2) = (false, false, Vec2::ZERO);

    #[test]
    fn a_remotes_spare_button_is_primary_when_tapped_menu_when_held_and_a_stick_when_dragged() {
        let tap = remote(&[(1.0, true, 0.0), (1.2, false, 0.0), (1.4, false, 0.0)]);
        assert_eq!(tap, [NOTHING, (true, false, Vec2::ZERO), NOTHING]);
        let hold = remote(&[(1.0, true, 0.0), (1.6, true, 0.01), (1.7, false, 0.0)]);
        assert_eq!(hold, [NOTHING, (false, true, Vec2::ZERO), NOTHING]);
        let drag = remote(&[(1.0, true, 0.0), (1.2, true, 0.3), (1.8, true, 0.0), (1.9, false, 0.0)]);
        assert_eq!(drag, [NOTHING, (false, false, Vec2::X), NOTHING, NOTHING]);
    }

    #[test]
    fn a_trackpad_is_a_stick_at_its_edge_and_a_button_in_its_middle_but_only_when_pressed() {
        let pad = |x, stick_click| {
            let read =
                Buttons { stick: Vec2::X * x, stick_click, ..Buttons::default() }.with_trackpad_as_stick();
            (read.stick, read.primary)
        };
        assert_eq!(pad(0.8, false), (Vec2::ZERO, false));
        assert_eq!(pad(0.8, true), (Vec2::X, false));
        assert_eq!(pad(0.1, true), (Vec2::ZERO, true));
    }
}
