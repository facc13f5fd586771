//! The simulated headset: turns keys, mouse and gamepad into the same [`Input`] that a real one gives.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2};

use super::{Bindings, Button, Control, Desk};
use crate::frame::canvas::Fit;
use crate::frame::{Action, Actions, Input, Pose, Sample, Side};
use crate::store::{Devices, Settings};
use crate::tower::Tower;
use crate::tower::arms::Hold;
use crate::tower::bot::{FreeHand, Intent, Puppet};
use crate::tower::contact::Weapon;

const RADIANS_A_COUNT: f32 = 0.0022;
const STICK_RADIANS_A_SECOND: f32 = 2.6;
const KEY_RADIANS_A_SECOND: f32 = 1.4;
const METRES_A_COUNT: f32 = 0.001;
/// Per notch of the wheel: of a carried defence, and of a free hand.
const RADIANS_A_NOTCH: f32 = 0.26;
const METRES_A_NOTCH: f32 = 0.04;
const STICK_AS_KEY: f32 = 0.6;

/// One step of a [`Desk`], read through the player's bindings.
#[derive(Clone, Copy)]
pub struct Controls<'a> {
    pub desk: &'a Desk,
    pub bindings: &'a Bindings,
}

impl Controls<'_> {
    pub fn held(self, control: Control) -> bool {
        self.bindings.of(control).iter().any(|&button| self.desk.is_held(button))
    }

    pub fn pressed(self, control: Control) -> bool {
        self.desk.pressed.is_some_and(|button| self.bindings.of(control).contains(&button))
    }

    fn axes(self, [left, right, down, up]: [Control; 4]) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        vec2(axis(left, right), axis(down, up))
    }

    fn walk(self) -> Vec2 {
        self.axes([Control::Left, Control::Right, Control::Backward, Control::Forward]) + self.desk.left_stick
    }

    fn arrows(self) -> Vec2 {
        self.axes([Control::LookLeft, Control::LookRight, Control::LookDown, Control::LookUp])
    }

    /// Fills in what menus and flat games read.
    pub fn fill_actions(self, fit: Fit, input: &mut Input) {
        input.held = self.actions(|button| self.desk.is_held(button));
        input.pressed = self.actions(|button| self.desk.pressed == Some(button));
        let tilt = self.desk.left_stick;
        for (action, push) in
            [(Action::Up, tilt.y), (Action::Down, -tilt.y), (Action::Left, -tilt.x), (Action::Right, tilt.x)]
        {
            input.held.set(action, input.held.has(action) || push > STICK_AS_KEY);
        }
        let axis = |less, more| f32::from(input.held.has(more)) - f32::from(input.held.has(less));
        let keys = vec2(axis(Action::Left, Action::Right), axis(Action::Down, Action::Up));
        input.steer = if tilt == Vec2::ZERO { keys } else { tilt }.clamp_length_max(1.0);
        input.pointer = self.desk.cursor.map(|pixel| fit.canvas_from_pixel(pixel));
        input.wheel = self.desk.wheel;
    }

    fn actions(self, is_down: impl Fn(Button) -> bool) -> Actions {
        let mut actions = Actions::default();
        let down = self.bindings.actions().filter(|&(button, _)| is_down(button));
        down.for_each(|(_, action)| actions.set(action, true));
        actions
    }
}

#[derive(Default)]
pub struct Simulator {
    pub puppet: Puppet,
    intent: Intent,
    /// False until the buttons that closed a menu are let go, so that they throw nothing.
    armed: bool,
    body: Option<Input>,
}

impl Simulator {
    fn steer(&mut self, controls: Controls<'_>, devices: &Devices, tower: &Tower, seconds: f32) {
        let desk = controls.desk;
        let (using, interacting) = (controls.held(Control::Use), controls.held(Control::Interact));
        self.armed |= !using && !interacting;
        let intent = &mut self.intent;

        let free = [(Control::FreeLeftHand, Side::Left), (Control::FreeRightHand, Side::Right)];
        intent.free_hand =
            free.into_iter().find(|&(control, _)| controls.held(control)).map(|(_, side)| FreeHand {
                side,
                shift: (desk.mouse_motion * vec2(1.0, -1.0) * METRES_A_COUNT)
                    .extend(-desk.wheel * METRES_A_NOTCH),
                turn: controls.arrows() * vec2(-1.0, 1.0) * KEY_RADIANS_A_SECOND * seconds,
                grip: interacting,
                trigger: using,
            });
        if intent.free_hand.is_some() {
            return;
        }
        // Squaring the stick leaves its middle for fine aim.
        let stick = desk.right_stick * desk.right_stick.length() * STICK_RADIANS_A_SECOND * seconds;
        let invert = vec2(1.0, if devices.invert_look { -1.0 } else { 1.0 });
        let look =
            (desk.mouse_motion * vec2(1.0, -1.0) * RADIANS_A_COUNT + stick) * invert * devices.sensitivity
                + controls.arrows() * KEY_RADIANS_A_SECOND * seconds;
        intent.yaw -= look.x;
        intent.pitch = (intent.pitch + look.y).clamp(0.05 - FRAC_PI_2, FRAC_PI_2 - 0.05);
        intent.walk = controls.walk().clamp_length_max(1.0);
        (intent.use_held, intent.interact_held) = (using && self.armed, interacting && self.armed);

        let cycle = f32::from(controls.pressed(Control::NextWeapon))
            - f32::from(controls.pressed(Control::PreviousWeapon));
        let notches = cycle - desk.wheel;
        // While something is being carried, the same controls turn it.
        if Side::BOTH.into_iter().any(|side| matches!(tower.arms().hand(side).hold, Hold::Handle(..))) {
            intent.turn = notches * RADIANS_A_NOTCH;
        } else {
            intent.cycle = notches.round() as i32;
        }
        let owns = |weapon| tower.arms().loadout().owns(weapon);
        let thunder = owns(Weapon::ThunderHammer)
            && !(self.puppet.weapon() == Some(Weapon::ThunderHammer) && owns(Weapon::Hammer));
        let slots = [
            (Control::Brick, Weapon::Brick),
            (Control::Hammer, if thunder { Weapon::ThunderHammer } else { Weapon::Hammer }),
            (Control::Crossbow, Weapon::Crossbow),
            (Control::Harp, Weapon::Harp),
            (Control::Cannon, Weapon::Cannon),
        ];
        intent.slot =
            slots.into_iter().find(|&(control, _)| controls.pressed(control)).map(|(_, weapon)| weapon);
    }

    /// Moves the head and hands on to `time`, by `seconds` that are at most a tick.
    pub fn act(&mut self, desk: &Desk, settings: &Settings, tower: &Tower, time: f64, seconds: f32) -> Input {
        self.intent = Intent { yaw: self.intent.yaw, pitch: self.intent.pitch, ..Intent::default() };
        self.steer(Controls { desk, bindings: &settings.bindings }, &settings.devices, tower, seconds);
        let input = self.puppet.act(&self.intent, Some(tower), &settings.handling, time, seconds);
        self.body.insert(input).clone()
    }

    /// The head and hands just as they were, for while a menu or a flat game is showing.
    pub fn rest(&mut self, time: f64) -> Input {
        self.armed = false;
        let standing = Sample { pose: Pose::at(Vec3::Y * 1.6), tracked: true, ..Sample::default() };
        let mut input =
            self.body.clone().unwrap_or_else(|| Input { head: standing.into(), ..Input::default() });
        input.head = Sample { time, ..*input.head.newest() }.into();
        input
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::frame::TICK_SECONDS;
    use crate::tower::{Setup, Tables};

    #[test]
    fn a_gamepad_turns_the_head_and_throws_a_brick() {
        let mut tower = Tower::new(Setup::default(), Arc::new(Tables::load(&Default::default()).unwrap()));
        let (mut desk, mut simulator, settings) =
            (Desk::default(), Simulator::default(), Settings::default());
        let trigger = Button::named("RT").unwrap();
        let mut farthest = 0.0_f32;
        for tick in 0..300 {
            desk.right_stick.x = f32::from(tick < 30);
            if tick == 40 || tick == 200 {
                desk.set(trigger, tick == 40);
            }
            desk.begin_step();
            let input = simulator.act(&desk, &settings, &tower, f64::from(tick) / 90.0, TICK_SECONDS);
            tower.tick(&input, &settings.handling);
            desk.end_step();
            let things = tower.arms().things(Default::default(), 1.0);
            farthest = things
                .map(|thing| thing.pose.position.dot(tower.arms().head().forward()))
                .fold(farthest, f32::max);
        }
        assert!((tower.arms().head().yaw() + STICK_RADIANS_A_SECOND / 3.0).abs() < 0.01);
        assert!(farthest > 8.0, "the brick went {farthest} m");
    }
}
