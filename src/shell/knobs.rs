//! The settings that menus offer: what each is called, how it reads and how it steps.

use crate::frame::{Assist, Movement, Output, Pattern, Side, Turning};
use crate::store::{Settings, range_of};

#[derive(Clone, Copy)]
pub struct Knob {
    pub label: &'static str,
    pub note: &'static str,
    /// Steps the setting by -1, 0 or 1, and says how it then reads.
    pub turn: fn(&mut Settings, &Offers, i32) -> String,
    /// A window has no use for it, and does not offer it.
    pub needs_headset: bool,
}

impl Knob {
    const fn in_headset(self) -> Self {
        Self { needs_headset: true, ..self }
    }
}

/// The names that a setting can take, as found on this machine.
#[derive(Default)]
pub struct Offers {
    pub palettes: Vec<String>,
    pub sound_devices: Vec<String>,
}

const fn knob(
    label: &'static str,
    note: &'static str,
    turn: fn(&mut Settings, &Offers, i32) -> String,
) -> Knob {
    Knob { label, note, turn, needs_headset: false }
}

pub const COMFORT: &[Knob] = &[
    knob("Posture", "Seated, everything comes within reach of your chair.", |s, _, by| {
        cycle(&mut s.handling.seated, &[(false, "Standing"), (true, "Seated")], by)
    }),
    knob("Moving", "You never have to move: the whole game can be played from the centre.", |s, _, by| {
        cycle(&mut s.handling.movement, &[(Movement::Teleport, "Teleport"), (Movement::Stick, "Stick")], by)
    })
    .in_headset(),
    knob("Turning", "Snap turns are easier on the stomach.", |s, _, by| {
        cycle(&mut s.handling.turning, &[(Turning::Snap, "Snap"), (Turning::Smooth, "Smooth")], by)
    })
    .in_headset(),
    knob("Vignette", "Narrows the view while a stick moves or turns you.", |s, _, by| {
        switch(&mut s.handling.vignette, by)
    })
    .in_headset(),
    knob("Attacks come from", "From the front only, you never need to turn round.", |s, _, by| {
        cycle(&mut s.handling.front_only, &[(false, "All sides"), (true, "The front")], by)
    }),
    knob("Cloud deck", "A floor of cloud hides the drop.", |s, _, by| switch(&mut s.look.cloud_deck, by)),
    knob("Reduced flashing", "Softens hits, blasts and lightning.", |s, _, by| {
        switch(&mut s.look.reduced_flashing, by)
    }),
];

pub const HANDS: &[Knob] = &[
    knob("Main hand", "The pile of bricks stands on this side.", |s, _, by| {
        cycle(&mut s.handling.main_hand, &[(Side::Right, "Right"), (Side::Left, "Left")], by)
    }),
    knob("One-handed", "Every weapon works with the main hand alone.", |s, _, by| {
        switch(&mut s.handling.one_handed, by)
    }),
    knob("Grip", "With toggle, one squeeze takes hold and the next lets go.", |s, _, by| {
        cycle(&mut s.handling.toggle_grip, &[(false, "Hold"), (true, "Toggle")], by)
    }),
    knob("Throwing", "Point and release needs no swing of the arm.", |s, _, by| {
        cycle(&mut s.handling.point_to_throw, &[(false, "Swing"), (true, "Point and release")], by)
    }),
    knob("Throw assist", "Bends a near miss onto the angel.", |s, _, by| {
        cycle(
            &mut s.handling.assist,
            &[(Assist::Off, "Off"), (Assist::Normal, "Normal"), (Assist::Strong, "Strong")],
            by,
        )
    }),
    knob("Automatic loading", "The crossbow draws and the cannon loads by themselves.", |s, _, by| {
        switch(&mut s.handling.auto_load, by)
    }),
    knob("Vibration", "How strongly the controllers answer.", |s, _, by| {
        percent(&mut s.devices.haptics, "haptics", by)
    })
    .in_headset(),
];

pub const PALETTE: Knob =
    knob("Palette", "Let the inks follow the ascent, or keep to one pair.", |s, offers, by| {
        pick(&mut s.look.palette, &offers.palettes, "Follows the tower", by)
    });

pub const PICTURE: &[Knob] = &[
    PALETTE,
    knob("Pattern", "Smooth has no dots: it suits tired eyes, and headsets fed by video.", |s, _, by| {
        let patterns =
            [(Pattern::Surface, "Engraved"), (Pattern::Smooth, "Smooth"), (Pattern::Classic, "Classic")];
        cycle(&mut s.look.pattern, &patterns, by)
    }),
    knob("Contrast", "How far apart light and shade lie.", |s, _, by| {
        percent(&mut s.look.contrast, "contrast", by)
    }),
    knob("Grain", "The size of the dots.", |s, _, by| percent(&mut s.look.grain, "grain", by)),
    knob("Render scale", "Lower is faster, and higher is sharper.", |s, _, by| {
        percent(&mut s.look.render_scale, "render_scale", by)
    }),
];

pub const SOUND: &[Knob] = &[
    knob("Music", "", |s, _, by| percent(&mut s.hearing.music, "music", by)),
    knob("Effects", "", |s, _, by| percent(&mut s.hearing.effects, "effects", by)),
    knob("Voices", "", |s, _, by| percent(&mut s.hearing.voice, "voice", by)),
    knob("Listening on", "In headphones you can hear what is behind and above you.", |s, _, by| {
        let outputs =
            [(Output::Headphones, "Headphones"), (Output::Speakers, "Speakers"), (Output::Mono, "One ear")];
        cycle(&mut s.hearing.output, &outputs, by)
    }),
    knob("Device", "", |s, offers, by| {
        pick(&mut s.hearing.device, &offers.sound_devices, "The system's default", by)
    }),
    knob("Captions", "Names important sounds, and where they come from.", |s, _, by| {
        switch(&mut s.hearing.captions, by)
    }),
];

pub const FULL_SCREEN: Knob = knob("Full screen", "", |s, _, by| switch(&mut s.devices.full_screen, by));
pub const SHOW_CONTROLS: Knob =
    knob("Controls on screen", "", |s, _, by| switch(&mut s.devices.show_controls, by));

pub const WINDOW: &[Knob] = &[
    knob("Sensitivity", "How fast the mouse or stick turns your head.", |s, _, by| {
        percent(&mut s.devices.sensitivity, "sensitivity", by)
    }),
    knob("Invert looking", "Push away to look down.", |s, _, by| switch(&mut s.devices.invert_look, by)),
    knob("Field of view", "From the top of the window to the bottom.", |s, _, by| {
        format!("{:.0}°", slide(&mut s.devices.field_of_view, "field_of_view", 5.0, by))
    }),
    FULL_SCREEN,
    SHOW_CONTROLS,
];

fn cycle<T: PartialEq + Clone>(setting: &mut T, choices: &[(T, &str)], by: i32) -> String {
    let now = choices.iter().position(|(choice, _)| choice == setting).unwrap_or(0);
    let (choice, name) = &choices[(now as i32 + by).rem_euclid(choices.len() as i32) as usize];
    *setting = choice.clone();
    (*name).to_owned()
}

fn switch(setting: &mut bool, by: i32) -> String {
    cycle(setting, &[(false, "Off"), (true, "On")], by)
}

fn pick(setting: &mut Option<String>, names: &[String], none: &str, by: i32) -> String {
    if by == 0 {
        return setting.as_deref().unwrap_or(none).to_owned();
    }
    let named = names.iter().map(|name| (Some(name.clone()), name.as_str()));
    cycle(setting, &[(None, none)].into_iter().chain(named).collect::<Vec<_>>(), by)
}

fn percent(setting: &mut f32, key: &str, by: i32) -> String {
    format!("{:.0}%", slide(setting, key, 0.1, by) * 100.0)
}

fn slide(setting: &mut f32, key: &str, step: f32, by: i32) -> f32 {
    let range = range_of(key);
    let hundredths = ((*setting + step * by as f32) * 100.0).round();
    *setting = (hundredths / 100.0).clamp(*range.start(), *range.end());
    *setting
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_knob_changes_its_setting_and_turns_back() {
        let offers = Offers { palettes: vec!["Kiln".into()], sound_devices: vec!["Headset".into()] };
        for knob in [COMFORT, HANDS, PICTURE, SOUND, WINDOW].concat() {
            let mut settings = Settings::default();
            let shown = (knob.turn)(&mut settings, &offers, 0);
            assert_eq!(settings, Settings::default(), "{}", knob.label);
            assert_ne!((knob.turn)(&mut settings, &offers, -1), shown, "{}", knob.label);
            (knob.turn)(&mut settings, &offers, 1);
            assert_eq!(settings, Settings::default(), "{}", knob.label);
        }
    }
}
