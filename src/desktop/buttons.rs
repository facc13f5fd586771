//! Keys, mouse buttons and gamepad buttons, under the names that players read and type.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// Keys are named by their place on a US keyboard, so that WASD is in the same place on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(gilrs::Button),
}

macro_rules! names {
    ($kind:ident($type:ty): $($code:ident $name:literal)*) => { &[$((Button::$kind(<$type>::$code), $name)),*] };
}

const KEYS: &[(Button, &str)] = names!(Key(KeyCode):
    KeyA "A" KeyB "B" KeyC "C" KeyD "D" KeyE "E" KeyF "F" KeyG "G" KeyH "H" KeyI "I" KeyJ "J" KeyK "K" KeyL "L"
    KeyM "M" KeyN "N" KeyO "O" KeyP "P" KeyQ "Q" KeyR "R" KeyS "S" KeyT "T" KeyU "U" KeyV "V" KeyW "W" KeyX "X"
    KeyY "Y" KeyZ "Z" Digit0 "0" Digit1 "1" Digit2 "2" Digit3 "3" Digit4 "4" Digit5 "5" Digit6 "6" Digit7 "7"
    Digit8 "8" Digit9 "9" F1 "F1" F2 "F2" F3 "F3" F4 "F4" F5 "F5" F6 "F6" F7 "F7" F8 "F8" F9 "F9" F10 "F10"
    F11 "F11" F12 "F12" ArrowUp "Up" ArrowDown "Down" ArrowLeft "Left" ArrowRight "Right" Space "Space"
    Enter "Enter" Escape "Esc" Tab "Tab" Backspace "Backspace" CapsLock "Caps Lock" ShiftLeft "Shift"
    ShiftRight "Right Shift" ControlLeft "Ctrl" ControlRight "Right Ctrl" AltLeft "Alt" AltRight "Right Alt"
    Insert "Insert" Delete "Delete" Home "Home" End "End" PageUp "Page Up" PageDown "Page Down" Minus "-"
    Equal "+" BracketLeft "[" BracketRight "]" Backslash "\\" Semicolon ";" Quote "'" Backquote "`" Comma ","
    Period "." Slash "/" Numpad0 "Num 0" Numpad1 "Num 1" Numpad2 "Num 2" Numpad3 "Num 3" Numpad4 "Num 4"
    Numpad5 "Num 5" Numpad6 "Num 6" Numpad7 "Num 7" Numpad8 "Num 8" Numpad9 "Num 9" NumpadAdd "Num +"
    NumpadSubtract "Num -" NumpadEnter "Num Enter"
);
const MOUSE: &[(Button, &str)] = names!(Mouse(MouseButton):
    Left "Left mouse" Right "Right mouse" Middle "Middle mouse" Back "Mouse 4" Forward "Mouse 5"
);
const PAD: &[(Button, &str)] = names!(Pad(gilrs::Button):
    South "Pad A" East "Pad B" West "Pad X" North "Pad Y" LeftTrigger "LB" RightTrigger "RB" LeftTrigger2 "LT"
    RightTrigger2 "RT" Select "Select" Start "Start" LeftThumb "L3" RightThumb "R3" DPadUp "Pad up"
    DPadDown "Pad down" DPadLeft "Pad left" DPadRight "Pad right"
);

fn all() -> impl Iterator<Item = &'static (Button, &'static str)> {
    KEYS.iter().chain(MOUSE).chain(PAD)
}

impl Button {
    pub fn named(name: &str) -> Option<Self> {
        all().find(|(_, each)| each.eq_ignore_ascii_case(name.trim())).map(|&(button, _)| button)
    }

    /// A button with no name cannot be bound.
    pub fn name(self) -> Option<&'static str> {
        all().find(|(button, _)| *button == self).map(|&(_, name)| name)
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

impl fmt::Display for Button {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name().unwrap_or("?"))
    }
}

impl Serialize for Button {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Button {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| de::Error::custom(format!("no key or button is called `{name}`")))
    }
}
