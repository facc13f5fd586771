//! Where sounds seem to come from.

use std::f32::consts::PI;

use glam::{Quat, Vec3};
use shinar::frame::{Caption, Loop, Output, Pose, Sound};

use crate::studio::*;

fn heard_from(at: Vec3) -> Take {
    Studio::new().playing(noise_from(at)).record(0.15)
}

#[test]
fn a_sound_on_the_left_is_louder_and_earlier_in_the_left_ear() {
    let Take { left, right } = heard_from(Vec3::NEG_X * 3.0);
    assert!(decibels(&left) > decibels(&right) + 10.0);
    let likeness = |lag: &usize| left[60..].iter().zip(&right[*lag..]).map(|(a, b)| a * b).sum::<f32>();
    let lag = (0..120).max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap();
    let lag_microseconds = (lag as f32 - 60.0) / 0.048;
    assert!((550.0..850.0).contains(&lag_microseconds), "{lag_microseconds}");
}

#[test]
fn front_back_and_above_differ_in_spectrum() {
    let spectra = [Vec3::NEG_Z, Vec3::Z, Vec3::Y].map(|direction| {
        let take = heard_from(direction * 3.0);
        assert!((decibels(&take.left) - decibels(&take.right)).abs() < 0.5, "{direction} is on the midline");
        [1e3, 2e3, 3e3, 4e3, 6e3, 8e3, 10e3].map(|hertz| band(&take.left, hertz))
    });
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        let gaps = || spectra[a].iter().zip(spectra[b]).map(|(a, b)| a - b);
        // The spread of the gaps, so that a mere change of level does not count.
        let spread = gaps().fold(f32::MIN, f32::max) - gaps().fold(f32::MAX, f32::min);
        assert!(spread > 6.0, "{:?} and {:?}", spectra[a], spectra[b]);
    }
}

#[test]
fn turning_the_head_moves_a_sound_that_has_begun() {
    let mut studio = Studio::new().playing(Sound::placed(TONE, Vec3::NEG_Z * 3.0).with_pitch(2.0));
    let mut leftness = |yaw: f32| {
        studio.cues.world_from_head = Pose::new(Vec3::ZERO, Quat::from_rotation_y(yaw));
        let take = studio.record(0.3);
        decibels(during(&take.left, 0.15, 0.29)) - decibels(during(&take.right, 0.15, 0.29))
    };
    assert!(leftness(0.0).abs() < 0.5);
    assert!(leftness(PI / 3.0) < -4.0);
    assert!(leftness(-PI / 3.0) > 4.0);
}

#[test]
fn a_cry_moves_with_the_loop_that_it_follows() {
    let cry = Sound { follows: Some(7), ..Sound::placed(TONE, Vec3::NEG_X).with_pitch(2.0) };
    let mut studio = Studio::new().playing(cry);
    studio.cues.loops.push(Loop { id: 7, sound: Sound::placed(ILL_CUT_LOOP, Vec3::X).with_gain(0.0) });
    let take = studio.record(0.5);
    assert!(decibels(during(&take.right, 0.2, 0.49)) > decibels(during(&take.left, 0.2, 0.49)) + 3.0);
}

#[test]
fn a_loop_makes_no_click_as_it_starts_circles_jumps_repeats_and_stops() {
    for output in [Output::Headphones, Output::Speakers] {
        let mut studio = Studio::new();
        studio.hearing.output = output;
        let take = studio.direct(3.0, |seconds, cues| {
            let orbit = Quat::from_rotation_y(seconds * 9.0) * Quat::from_rotation_x(seconds * 4.0) * Vec3::Z;
            let at = if seconds < 2.0 { orbit * 2.0 } else { orbit * -9.0 };
            cues.loops.clear();
            cues.loops
                .extend((seconds < 2.7).then_some(Loop { id: 3, sound: Sound::placed(ILL_CUT_LOOP, at) }));
        });
        assert!(peak(&take.left) > 0.04 && peak(during(&take.left, 2.95, 2.99)) < 1e-4);
        let click = worst_click(&take.left).max(worst_click(&take.right));
        assert!(click < INAUDIBLE_CLICK, "{output:?}: {click}");
    }
    assert!(worst_click(&sine(48_000, 440.0, 110.25 / 440.0).repeat(2)) > 0.9, "a real click is found");
}

#[test]
fn distance_makes_a_sound_quieter_and_duller() {
    let [near, far] = [2.0, 40.0].map(|metres| heard_from(Vec3::NEG_Z * metres).left);
    let loss = |hertz| band(&near, hertz) - band(&far, hertz);
    assert!((10.0..16.0).contains(&loss(500.0)), "{}", loss(500.0));
    assert!(loss(8_000.0) > loss(500.0) + 4.0);
}

#[test]
fn the_plain_echoes_later_from_higher_up_and_never_indoors() {
    let tail = |open_height| {
        let mut studio = Studio::new();
        studio.cues.open_height = open_height;
        studio.record(0.3);
        studio.playing(noise_from(Vec3::NEG_Z * 3.0)).record(1.0).left
    };
    let (low, high) = (tail(Some(60.0)), tail(Some(130.0)));
    assert!(decibels(during(&low, 0.35, 0.45)) > decibels(during(&high, 0.35, 0.45)) + 6.0);
    assert!(decibels(during(&high, 0.76, 0.86)) > decibels(during(&low, 0.76, 0.86)) + 6.0);
    assert!(peak(during(&tail(None), 0.15, 0.99)) < 1e-6);
}

#[test]
fn speakers_pan_without_delay_and_mono_gives_both_ears_everything() {
    let through = |output, at| {
        let mut studio = Studio::new().playing(noise_from(at));
        studio.hearing.output = output;
        studio.record(0.15)
    };
    let speakers = through(Output::Speakers, Vec3::NEG_X);
    assert!(decibels(&speakers.left) > decibels(&speakers.right) + 10.0);
    assert_eq!(onset(&speakers.left), onset(&speakers.right));
    let [from_left, from_right] = [Vec3::NEG_X, Vec3::X].map(|at| through(Output::Mono, at));
    assert!(
        peak(&from_left.left) > 0.05
            && from_left.left == from_left.right
            && from_left.left == from_right.left
    );
}

#[test]
fn a_caption_says_which_way_to_look() {
    let facing_left = Pose::new(Vec3::Y, Quat::from_rotation_y(PI / 2.0));
    let said = [Vec3::NEG_X, Vec3::X, Vec3::Z, Vec3::NEG_Z, Vec3::Y, Vec3::NEG_Y].map(|way| {
        Caption { text: "", at: Some(way * 9.0), seconds_left: 1.0 }.direction(facing_left).unwrap()
    });
    assert_eq!(said, ["ahead", "behind", "left", "right", "above", "below"]);
}
