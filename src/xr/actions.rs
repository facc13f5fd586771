//! The game's OpenXR actions: declares them, suggests their bindings, and reads them.

use glam::Vec2;
use openxr as xr;

use super::Runtime;
use super::buttons::Buttons;
use super::profiles::{Profile, hand_path, input_paths};
use crate::frame::{Haptic, PerSide, Side};

/// Each action exists once, and is asked about one hand at a time through that hand's path.
pub(super) struct Actions {
    pub hands: PerSide<xr::Path>,
    pub grip_pose: xr::Action<xr::Posef>,
    pub aim_pose: xr::Action<xr::Posef>,
    set: xr::ActionSet,
    trigger: xr::Action<f32>,
    grip: xr::Action<f32>,
    stick: xr::Action<xr::Vector2f>,
    stick_click: xr::Action<bool>,
    primary: xr::Action<bool>,
    menu: xr::Action<bool>,
    haptic: xr::Action<xr::Haptic>,
}

type Session = xr::Session<xr::Vulkan>;

impl Actions {
    /// Once for a session's whole life, however often it ends and begins: attaching freezes the set.
    pub fn attach(runtime: &Runtime, session: &Session, profiles: &[Profile]) -> xr::Result<Self> {
        let instance = &runtime.instance;
        let [left, right] = Side::BOTH.map(|side| instance.string_to_path(hand_path(side)));
        let hands = [left?, right?];
        // Players meet the second name of each in their runtime's rebinding screen.
        let set = instance.create_action_set("play", "Play", 0)?;
        let actions = Self {
            hands: PerSide(hands),
            grip_pose: set.create_action("hand", "Hand", &hands)?,
            aim_pose: set.create_action("aim", "Aim", &hands)?,
            trigger: set.create_action("use", "Use or select", &hands)?,
            grip: set.create_action("grab", "Grab", &hands)?,
            stick: set.create_action("move", "Move, turn or steer", &hands)?,
            stick_click: set.create_action("shortcut", "Tablet shortcut", &hands)?,
            primary: set.create_action("beckon", "Beckon or confirm", &hands)?,
            menu: set.create_action("menu", "Menu", &hands)?,
            haptic: set.create_action("vibrate", "Vibrate", &hands)?,
            set,
        };
        let offered = profiles.iter().filter(|profile| (profile.is_offered)(&runtime.extensions));
        suggest_each(offered, |profile| actions.suggest(instance, profile));
        session.attach_action_sets(&[&actions.set])?;
        Ok(actions)
    }

    /// A second call for the same profile would replace the first, so this one carries everything.
    fn suggest(&self, instance: &xr::Instance, profile: &Profile) -> xr::Result<()> {
        let mut bindings = Vec::new();
        for side in Side::BOTH {
            bind(&mut bindings, &self.grip_pose, input_paths("grip/pose", side))?;
            bind(&mut bindings, &self.aim_pose, input_paths("aim/pose", side))?;
            bind(&mut bindings, &self.trigger, input_paths(profile.trigger, side))?;
            bind(&mut bindings, &self.grip, input_paths(profile.grip, side))?;
            bind(&mut bindings, &self.stick, input_paths(profile.stick, side))?;
            bind(&mut bindings, &self.stick_click, input_paths(profile.stick_click, side))?;
            bind(&mut bindings, &self.primary, input_paths(profile.primary, side))?;
            bind(&mut bindings, &self.menu, input_paths(profile.menu, side))?;
            bind(&mut bindings, &self.haptic, [format!("{}/output/haptic", hand_path(side))])?;
        }
        instance.suggest_interaction_profile_bindings(instance.string_to_path(profile.path)?, &bindings)
    }

    /// Fixes what every action reads until the next call.
    pub fn sync(&self, session: &Session) -> xr::Result<()> {
        session.sync_actions(&[(&self.set).into()])
    }

    /// `None` while the controller is off, or the system has the player's input.
    pub fn buttons(&self, session: &Session, side: Side) -> xr::Result<Option<Buttons>> {
        let hand = self.hands[side];
        let trigger = self.trigger.state(session, hand)?;
        let stick = self.stick.state(session, hand)?.current_state;
        let buttons = Buttons {
            trigger: trigger.current_state,
            grip: self.grip.state(session, hand)?.current_state,
            stick: Vec2::new(stick.x, stick.y).clamp_length_max(1.0),
            stick_click: self.stick_click.state(session, hand)?.current_state,
            primary: self.primary.state(session, hand)?.current_state,
            menu: self.menu.state(session, hand)?.current_state,
        };
        Ok(trigger.is_active.then_some(buttons))
    }

    /// Replaces whatever that hand was feeling.
    pub fn vibrate(&self, session: &Session, haptic: Haptic) -> xr::Result<()> {
        let pulse = xr::HapticVibration::new()
            .amplitude(haptic.strength.clamp(0.0, 1.0))
            .frequency(haptic.hertz)
            .duration(xr::Duration::from_nanos((f64::from(haptic.seconds) * 1e9) as i64));
        self.haptic.apply_feedback(session, self.hands[haptic.side], &pulse)
    }
}

fn bind<'a, T: xr::ActionTy>(
    bindings: &mut Vec<xr::Binding<'a>>,
    action: &'a xr::Action<T>,
    paths: impl IntoIterator<Item = String>,
) -> xr::Result<()> {
    for path in paths {
        bindings.push(xr::Binding::new(action, action.instance().string_to_path(&path)?));
    }
    Ok(())
}

/// A runtime that does not know one controller must not cost the player the others.
fn suggest_each<'a>(
    profiles: impl Iterator<Item = &'a Profile>,
    mut suggest: impl FnMut(&Profile) -> xr::Result<()>,
) {
    for profile in profiles {
        if let Err(cause) = suggest(profile) {
            log::warn!("The runtime refused the bindings for {} controllers: {cause}", profile.name);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::xr::PROFILES;

    #[test]
    fn every_profile_is_suggested_once_even_if_each_is_refused() {
        let mut suggested = Vec::new();
        suggest_each(PROFILES.iter(), |profile| {
            suggested.push(profile.name);
            Err(xr::sys::Result::ERROR_PATH_UNSUPPORTED)
        });
        assert_eq!(suggested, ["touch", "index", "vive", "wmr", "hp", "cosmos", "simple"]);
    }
}
