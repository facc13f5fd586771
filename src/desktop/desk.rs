//! The state of the keyboard, mouse and gamepads during one step of a frame.

use std::collections::VecDeque;

use gilrs::{Axis, EventType, Gilrs};
use glam::Vec2;
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;

use super::Button;

const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Debug, Default)]
pub struct Desk {
    held: Vec<Button>,
    /// Went down in this step, even if already let go.
    pub pressed: Option<Button>,
    /// Downs and ups that no step has seen yet.
    changes: VecDeque<(Button, bool)>,
    /// In the window's pixels.
    pub cursor: Option<Vec2>,
    /// In the mouse's own counts, unbounded by the window.
    pub mouse_motion: Vec2,
    /// X11 delivers each motion twice during a grab: https://github.com/rust-windowing/winit/issues/3773
    pub(super) motion_is_doubled: bool,
    pub wheel: f32,
    pub left_stick: Vec2,
    pub right_stick: Vec2,
    /// Whether a gamepad was touched more lately than the keyboard or mouse.
    pub on_pad: bool,
    /// Had the focus and lost it. A window that never had it plays on, for a bot or a second screen.
    pub lost_focus: bool,
    had_focus: bool,
    pub closed: bool,
}

impl Desk {
    /// A tap that began and ended between two steps counts as held for one.
    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button) || self.pressed == Some(button)
    }

    /// Forgets a press that has been used up, so that it does nothing else.
    pub fn ignore_press(&mut self) {
        let pressed = self.pressed.take();
        self.held.retain(|&button| Some(button) != pressed);
    }

    /// Takes one press to a step, so that quick typing during a slow frame keeps its count and its order.
    pub fn begin_step(&mut self) {
        while let Some((button, down)) =
            self.changes.pop_front_if(|&mut (_, down)| !down || self.pressed.is_none())
        {
            self.held.retain(|&held| held != button);
            if down {
                self.held.push(button);
                (self.pressed, self.on_pad) = (Some(button), button.is_on_pad());
            }
        }
    }

    pub fn end_step(&mut self) {
        self.pressed = None;
        (self.mouse_motion, self.wheel) = (Vec2::ZERO, 0.0);
    }

    pub(super) fn note(&mut self, event: WindowEvent) {
        match event {
            // Keys that are down as the focus arrives, such as Alt and Tab, were not meant for the game.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !(is_synthetic && event.state.is_pressed()) =>
            {
                if let (PhysicalKey::Code(code), false) = (event.physical_key, event.repeat) {
                    self.set(Button::Key(code), event.state.is_pressed());
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.set(Button::Mouse(button), state.is_pressed())
            }
            WindowEvent::CursorMoved { position, .. } => {
                (self.cursor, self.on_pad) = (Some(Vec2::new(position.x as f32, position.y as f32)), false);
            }
            WindowEvent::CursorLeft { .. } => self.cursor = None,
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel += match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                }
            }
            WindowEvent::Focused(focused) => {
                self.had_focus |= focused;
                self.lost_focus = self.had_focus && !focused;
                self.held.retain(|_| focused);
                self.changes.retain(|_| focused);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.closed = true,
            _ => {}
        }
    }

    /// Every connected gamepad works the same controls.
    pub fn read_pads(&mut self, pads: &mut Gilrs) {
        while let Some(gilrs::Event { event, .. }) = pads.next_event() {
            match event {
                EventType::ButtonPressed(button, _) if !self.lost_focus => {
                    self.set(Button::Pad(button), true)
                }
                EventType::ButtonReleased(button, _) => self.set(Button::Pad(button), false),
                EventType::AxisChanged(axis, value, _) => self.tilt(axis, value),
                EventType::Disconnected => {
                    self.held.retain(|button| !button.is_on_pad());
                    (self.left_stick, self.right_stick) = (Vec2::ZERO, Vec2::ZERO);
                }
                _ => {}
            }
        }
    }

    fn tilt(&mut self, axis: Axis, value: f32) {
        match axis {
            Axis::LeftStickX => self.left_stick.x = value,
            Axis::LeftStickY => self.left_stick.y = value,
            Axis::RightStickX => self.right_stick.x = value,
            Axis::RightStickY => self.right_stick.y = value,
            _ => return,
        }
        self.on_pad |= value.abs() > 0.5;
    }

    pub(super) fn set(&mut self, button: Button, down: bool) {
        self.changes.push_back((button, down));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taps_within_one_slow_frame_are_each_seen_in_order() {
        let taps = ["Down", "Down", "Enter"].map(|name| Button::named(name).unwrap());
        let mut desk = Desk::default();
        for tap in taps {
            desk.set(tap, true);
            desk.set(tap, false);
        }
        for tap in taps {
            desk.begin_step();
            assert!(desk.pressed == Some(tap) && desk.is_held(tap));
            desk.end_step();
            assert!(!desk.is_held(tap));
        }
    }
}
