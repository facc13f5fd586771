//! Both controllers, from OpenXR's actions and spaces to the hands in an `Input`.

use glam::Vec3;
use openxr as xr;

use super::Runtime;
use super::actions::Actions;
use super::buttons::{Buttons, SpareButton};
use super::profiles::{PROFILES, Profile};
use super::room::Room;
use super::tracking::{Location, Trust};
use crate::frame::{Controller, HandInput, Haptic, PerSide, Pose, Sample, Side};

pub(super) struct Controllers {
    session: xr::Session<xr::Vulkan>,
    actions: Actions,
    pub hands: PerSide<Hand>,
}

pub(super) struct Hand {
    grip_space: xr::Space,
    aim_space: xr::Space,
    profile: Option<&'static Profile>,
    spare_button: SpareButton,
    pub buttons: Buttons,
    pub sample: Sample,
    /// Points along its -Z; `None` while the controller is lost.
    pub stage_from_aim: Option<Pose>,
}

impl Controllers {
    pub fn new(
        runtime: &Runtime,
        session: &xr::Session<xr::Vulkan>,
        profiles: &[Profile],
    ) -> xr::Result<Self> {
        let actions = Actions::attach(runtime, session, profiles)?;
        let [left, right] = Side::BOTH.map(|side| -> xr::Result<_> {
            let space =
                |pose: &xr::Action<_>| pose.create_space(session, actions.hands[side], xr::Posef::IDENTITY);
            // Until it is first seen, a hand hangs by the hip rather than lying at the origin.
            let pose = Pose::at(Vec3::new(0.25 * side.sign(), 0.8, 0.0));
            Ok(Hand {
                grip_space: space(&actions.grip_pose)?,
                aim_space: space(&actions.aim_pose)?,
                profile: None,
                spare_button: SpareButton::default(),
                buttons: Buttons::default(),
                sample: Sample { pose, ..Sample::default() },
                stage_from_aim: None,
            })
        });
        Ok(Self { session: session.clone(), hands: PerSide([left?, right?]), actions })
    }

    /// Asks which controller is in each hand. It can change at any time, and is unknown until the first sync.
    pub fn identify(&mut self) -> xr::Result<()> {
        for side in Side::BOTH {
            let path = self.session.current_interaction_profile(self.actions.hands[side])?;
            if path != xr::Path::NULL {
                let path = self.session.instance().path_to_string(path)?;
                let profile = PROFILES.iter().find(|profile| profile.path == path);
                if std::mem::replace(&mut self.hands[side].profile, profile)
                    .is_none_or(|was| was.path != path)
                {
                    log::info!("{side:?} hand: {path}");
                }
            }
        }
        Ok(())
    }

    pub fn update(&mut self, room: &Room, time: xr::Time, head: &Sample) -> xr::Result<()> {
        self.actions.sync(&self.session)?;
        for side in Side::BOTH {
            let hand = &mut self.hands[side];
            hand.sample.time = head.time;
            hand.locate(room, time)?;
            hand.press(self.actions.buttons(&self.session, side)?, head);
        }
        Ok(())
    }

    /// A pulse replaces the one before it, so of those in one frame each hand gets the strongest.
    pub fn vibrate(&self, haptics: impl IntoIterator<Item = Haptic>) -> xr::Result<()> {
        strongest(haptics)
            .into_iter()
            .flatten()
            .try_for_each(|haptic| self.actions.vibrate(&self.session, haptic))
    }
}

impl Hand {
    /// Against the room, never against the head, or turning to look would bend a throw.
    fn locate(&mut self, room: &Room, time: xr::Time) -> xr::Result<()> {
        let aim = Location::of(&self.aim_space, &room.base, time)?;
        let mut hand = Location::of(&self.grip_space, &room.base, time)?;
        // The grip pose lies inside the fist, but tilts with each controller's handle. The aim pose points
        // where players of that controller expect it to.
        hand.place.pose.orientation = aim.place.pose.orientation;
        hand.place.location_flags &= aim.place.location_flags;
        hand.update(&mut self.sample, Trust::Seen, room.stage_from_base());
        self.stage_from_aim = aim.pose(Trust::Seen).map(|aim| room.stage_from_base() * aim);
        Ok(())
    }

    fn press(&mut self, buttons: Option<Buttons>, head: &Sample) {
        self.buttons = match (buttons, self.profile) {
            // Inactive actions read zero, which would open the hand: keep hold of whatever it holds.
            (None, _) => {
                Buttons { grip: self.buttons.grip, trigger: self.buttons.trigger, ..Buttons::default() }
            }
            (Some(buttons), Some(Profile { trackpad_only: true, .. })) => buttons.with_trackpad_as_stick(),
            (Some(buttons), Some(Profile { controller: Controller::SelectOnly, .. })) => {
                self.spare_button.read(buttons, head.time, self.sample.pose.position, head.pose.yaw())
            }
            (Some(buttons), _) => buttons,
        };
        (self.sample.grip, self.sample.trigger) = (self.buttons.grip, self.buttons.trigger);
    }

    pub fn input(&self) -> HandInput {
        HandInput {
            track: self.sample.into(),
            controller: self.profile.map(|profile| profile.controller).unwrap_or_default(),
            stick: self.buttons.stick,
            beckon: self.buttons.primary,
        }
    }
}

fn strongest(haptics: impl IntoIterator<Item = Haptic>) -> [Option<Haptic>; 2] {
    let mut strongest = PerSide([None::<Haptic>; 2]);
    for haptic in haptics {
        if haptic.strength > strongest[haptic.side].map_or(0.0, |best| best.strength) {
            strongest[haptic.side] = Some(haptic);
        }
    }
    strongest.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faint_tick_does_not_cut_off_a_blow_and_a_silent_pulse_is_not_sent() {
        let pulse = |side, strength| Haptic { side, strength, seconds: 0.1, hertz: 100.0 };
        let sent = strongest([pulse(Side::Right, 0.9), pulse(Side::Right, 0.1), pulse(Side::Left, 0.0)]);
        assert_eq!(sent, [None, Some(pulse(Side::Right, 0.9))]);
    }
}
