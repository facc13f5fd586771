//! Which buttons work which controls.

use std::collections::BTreeMap;

use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use winit::event::MouseButton;

use super::Button;
use crate::frame::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Forward,
    Backward,
    Left,
    Right,
    Use,
    Interact,
    NextWeapon,
    PreviousWeapon,
    Brick,
    Hammer,
    Crossbow,
    Harp,
    Cannon,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    NextPalette,
    FreeLeftHand,
    FreeRightHand,
    Stereo,
    Confirm,
    Back,
    Tool,
    NextTool,
    Travel,
    Map,
    Undo,
    Restart,
    Hint,
    More,
    Less,
    Pause,
    ShowControls,
    FullScreen,
}

/// Where a control is read. Two controls may share a button only if they are never read together.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Everywhere,
    Tower,
    Flat,
}

impl Control {
    fn facts(self) -> (&'static str, Place, &'static [&'static str]) {
        use Place::{Everywhere, Flat, Tower};
        match self {
            Self::Forward => ("Forward", Everywhere, &["W"]),
            Self::Backward => ("Backward", Everywhere, &["S"]),
            Self::Left => ("Left", Everywhere, &["A"]),
            Self::Right => ("Right", Everywhere, &["D"]),
            Self::Use => ("Use", Tower, &["Left mouse", "Space", "RT"]),
            Self::Interact => ("Interact", Tower, &["E", "Right mouse", "Pad X", "LT"]),
            Self::NextWeapon => ("Next weapon", Tower, &["Tab", "RB"]),
            Self::PreviousWeapon => ("Previous weapon", Tower, &["Q", "LB"]),
            Self::Brick => ("Brick", Tower, &["1"]),
            Self::Hammer => ("Hammer", Tower, &["2", "Pad up"]),
            Self::Crossbow => ("Crossbow", Tower, &["3", "Pad right"]),
            Self::Harp => ("Harp", Tower, &["4", "Pad down"]),
            Self::Cannon => ("Cannon", Tower, &["5", "Pad left"]),
            Self::LookUp => ("Look up", Everywhere, &["Up"]),
            Self::LookDown => ("Look down", Everywhere, &["Down"]),
            Self::LookLeft => ("Look left", Everywhere, &["Left"]),
            Self::LookRight => ("Look right", Everywhere, &["Right"]),
            Self::NextPalette => ("Next palette", Tower, &["P", "Pad Y"]),
            Self::FreeLeftHand => ("Move the left hand freely", Tower, &["Z"]),
            Self::FreeRightHand => ("Move the right hand freely", Tower, &["X"]),
            Self::Stereo => ("Side-by-side stereo", Tower, &["F2"]),
            Self::Confirm => ("Tablets: act", Flat, &["Space", "Enter", "Pad A"]),
            Self::Back => ("Tablets: back", Flat, &["Backspace", "Pad B"]),
            Self::Tool => ("Tablets: tool", Flat, &["E", "Pad X"]),
            Self::NextTool => ("Tablets: next tool", Flat, &["Tab", "RB"]),
            Self::Travel => ("Tablets: travel", Flat, &["Q", "Pad Y"]),
            Self::Map => ("Tablets: map", Flat, &["M", "Select"]),
            Self::Undo => ("Tablets: undo", Flat, &["Z", "LB"]),
            Self::Restart => ("Tablets: restart", Flat, &["R", "L3"]),
            Self::Hint => ("Tablets: hint", Flat, &["H", "R3"]),
            Self::More => ("Tablets: more", Flat, &["+", "Num +", "RT"]),
            Self::Less => ("Tablets: less", Flat, &["-", "Num -", "LT"]),
            Self::Pause => ("Pause", Everywhere, &["Esc", "Start"]),
            Self::ShowControls => ("Show or hide the controls", Everywhere, &["F1"]),
            Self::FullScreen => ("Full screen", Everywhere, &["F11"]),
        }
    }

    pub fn label(self) -> &'static str {
        self.facts().0
    }

    fn clashes_with(self, other: Self) -> bool {
        let places = [self.facts().1, other.facts().1];
        self != other && (places[0] == places[1] || places.contains(&Place::Everywhere))
    }
}

/// What the controls mean to menus and flat games.
const ACTIONS: [(Control, Action); 20] = [
    (Control::Pause, Action::Menu),
    (Control::Confirm, Action::Confirm),
    (Control::Back, Action::Back),
    (Control::Forward, Action::Up),
    (Control::Backward, Action::Down),
    (Control::Left, Action::Left),
    (Control::Right, Action::Right),
    (Control::LookUp, Action::Up),
    (Control::LookDown, Action::Down),
    (Control::LookLeft, Action::Left),
    (Control::LookRight, Action::Right),
    (Control::Tool, Action::Tool),
    (Control::NextTool, Action::NextTool),
    (Control::Travel, Action::Travel),
    (Control::Map, Action::Map),
    (Control::Undo, Action::Undo),
    (Control::Restart, Action::Restart),
    (Control::Hint, Action::Hint),
    (Control::More, Action::More),
    (Control::Less, Action::Less),
];

/// These cannot be changed, so that no binding can lock a player out of the menus.
const FIXED_ACTIONS: [(Button, Action); 6] = [
    (Button::Mouse(MouseButton::Left), Action::Click),
    (Button::Mouse(MouseButton::Right), Action::AltClick),
    (Button::Pad(DPadUp), Action::Up),
    (Button::Pad(DPadDown), Action::Down),
    (Button::Pad(DPadLeft), Action::Left),
    (Button::Pad(DPadRight), Action::Right),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Control, Vec<Button>>);

impl Default for Bindings {
    fn default() -> Self {
        let buttons =
            |control: Control| control.facts().2.iter().filter_map(|name| Button::named(name)).collect();
        Self(Control::iter().map(|control| (control, buttons(control))).collect())
    }
}

impl Bindings {
    pub fn of(&self, control: Control) -> &[Button] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    pub fn actions(&self) -> impl Iterator<Item = (Button, Action)> {
        let bound = |&(control, action)| self.of(control).iter().map(move |&button| (button, action));
        ACTIONS.iter().flat_map(bound).chain(FIXED_ACTIONS)
    }

    pub fn of_action(&self, wanted: Action) -> impl Iterator<Item = Button> {
        self.actions().filter(move |&(_, action)| action == wanted).map(|(button, _)| button)
    }

    /// The button to show in a prompt, on the gamepad or off it.
    pub fn shown(&self, control: Control, on_pad: bool) -> Option<Button> {
        self.of(control).iter().copied().find(|button| button.is_on_pad() == on_pad)
    }

    /// Puts `button` in place of the control's buttons on the same device. A control that had it gets the one
    /// that it replaces, so that none is left out of reach.
    pub fn bind(&mut self, control: Control, button: Button) {
        let replaced = self.shown(control, button.is_on_pad()).filter(|&old| old != button);
        for (&other, buttons) in &mut self.0 {
            if other == control {
                buttons.retain(|old| old.is_on_pad() != button.is_on_pad());
                buttons.insert(0, button);
            } else if other.clashes_with(control) && buttons.contains(&button) {
                buttons.retain(|&old| old != button);
                buttons.extend(replaced);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_button_exists_and_does_one_thing_at_a_time() {
        let bindings = Bindings::default();
        for control in Control::iter() {
            assert_eq!(bindings.of(control).len(), control.facts().2.len(), "{control:?}");
            for other in Control::iter().filter(|&other| control.clashes_with(other)) {
                let shared = bindings.of(control).iter().any(|button| bindings.of(other).contains(button));
                assert!(!shared, "{control:?} and {other:?}");
            }
        }
    }

    #[test]
    fn taking_another_control_s_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        let [q, tab, bumper] = ["Q", "Tab", "RB"].map(|name| Button::named(name).unwrap());
        bindings.bind(Control::NextWeapon, q);
        assert_eq!(bindings.of(Control::NextWeapon), [q, bumper]);
        assert_eq!(bindings.shown(Control::PreviousWeapon, false), Some(tab));
        assert_eq!(bindings.shown(Control::Travel, false), Some(q));
    }
}
