//! The one table of controllers: which of its inputs works each of the game's actions.

use openxr as xr;

use crate::frame::{Controller, Side};

/// An OpenXR interaction profile. Each binding lists paths under `/user/hand/*/input/`, separated by spaces;
/// one that only the left hand has starts with `<`, and one that only the right has with `>`.
#[derive(Debug)]
pub struct Profile {
    pub name: &'static str,
    pub(super) path: &'static str,
    pub(super) is_offered: fn(&xr::ExtensionSet) -> bool,
    pub(super) controller: Controller,
    /// A trackpad stands in for the stick, and its middle for the primary button.
    pub(super) trackpad_only: bool,
    pub(super) trigger: &'static str,
    pub(super) grip: &'static str,
    pub(super) stick: &'static str,
    pub(super) stick_click: &'static str,
    pub(super) primary: &'static str,
    pub(super) menu: &'static str,
}

const TOUCH: Profile = Profile {
    name: "touch",
    path: "/interaction_profiles/oculus/touch_controller",
    is_offered: |_| true,
    controller: Controller::AnalogueGrip,
    trackpad_only: false,
    trigger: "trigger/value",
    grip: "squeeze/value",
    stick: "thumbstick",
    stick_click: "thumbstick/click",
    primary: "<x/click >a/click",
    menu: "<y/click >b/click <menu/click",
};

/// Each row says how it differs from Touch. A runtime maps any other controller onto the nearest of these.
pub static PROFILES: [Profile; 7] = [
    TOUCH,
    Profile {
        name: "index",
        path: "/interaction_profiles/valve/index_controller",
        primary: "a/click",
        menu: "b/click",
        ..TOUCH
    },
    Profile {
        name: "vive",
        path: "/interaction_profiles/htc/vive_controller",
        controller: Controller::ClickGrip,
        trackpad_only: true,
        grip: "squeeze/click",
        stick: "trackpad",
        stick_click: "trackpad/click",
        primary: "",
        menu: "menu/click",
        ..TOUCH
    },
    Profile {
        name: "wmr",
        path: "/interaction_profiles/microsoft/motion_controller",
        controller: Controller::ClickGrip,
        grip: "squeeze/click",
        primary: "trackpad/click",
        menu: "menu/click",
        ..TOUCH
    },
    Profile {
        name: "hp",
        path: "/interaction_profiles/hp/mixed_reality_controller",
        is_offered: |extensions| extensions.ext_hp_mixed_reality_controller,
        menu: "<y/click >b/click menu/click",
        ..TOUCH
    },
    Profile {
        name: "cosmos",
        path: "/interaction_profiles/htc/vive_cosmos_controller",
        is_offered: |extensions| extensions.htc_vive_cosmos_controller_interaction,
        controller: Controller::ClickGrip,
        grip: "squeeze/click",
        ..TOUCH
    },
    Profile {
        name: "simple",
        path: "/interaction_profiles/khr/simple_controller",
        controller: Controller::SelectOnly,
        trigger: "select/click",
        grip: "",
        stick: "",
        stick_click: "",
        primary: "",
        menu: "menu/click",
        ..TOUCH
    },
];

pub(super) fn hand_path(side: Side) -> &'static str {
    match side {
        Side::Left => xr::USER_HAND_LEFT,
        Side::Right => xr::USER_HAND_RIGHT,
    }
}

/// The full paths that one of the table's bindings stands for, on one hand.
pub(super) fn input_paths(binding: &str, side: Side) -> impl Iterator<Item = String> {
    let other_hands_mark = if side == Side::Left { '>' } else { '<' };
    let ours = binding.split_whitespace().filter(move |path| !path.starts_with(other_hands_mark));
    ours.map(move |path| format!("{}/input/{}", hand_path(side), path.trim_start_matches(['<', '>'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marked_path_is_bound_on_its_own_hand_only() {
        let paths = |side| input_paths(TOUCH.menu, side).collect::<Vec<_>>();
        assert_eq!(paths(Side::Left), ["/user/hand/left/input/y/click", "/user/hand/left/input/menu/click"]);
        assert_eq!(paths(Side::Right), ["/user/hand/right/input/b/click"]);
    }

    #[test]
    fn either_hand_of_every_controller_reaches_every_action_by_a_button_or_by_its_stand_in() {
        for (profile, side) in PROFILES.iter().flat_map(|profile| Side::BOTH.map(|side| (profile, side))) {
            let bound = |binding| input_paths(binding, side).next().is_some();
            let select_only = profile.controller == Controller::SelectOnly;
            assert!(bound(profile.trigger) && bound(profile.menu), "{profile:?}");
            assert!(select_only || (bound(profile.grip) && bound(profile.stick)), "{profile:?}");
            let pad_button = profile.trackpad_only && bound(profile.stick_click);
            assert!(select_only || pad_button || bound(profile.primary), "{profile:?}");
            assert_eq!(profile.controller == Controller::ClickGrip, profile.grip.ends_with("click"));
        }
    }

    #[test]
    fn a_profile_that_needs_an_extension_is_not_suggested_without_it() {
        let withheld = PROFILES.iter().filter(|profile| !(profile.is_offered)(&xr::ExtensionSet::default()));
        assert_eq!(withheld.map(|profile| profile.name).collect::<Vec<_>>(), ["hp", "cosmos"]);
    }
}
