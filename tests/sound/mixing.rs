//! Buses, voices, pauses and devices' formats.

use glam::Vec3;
use shinar::audio::{BUFFER_SECONDS, RATE};
use shinar::frame::{Hearing, Loop, Music, Sound};
use shinar::name;

use crate::studio::*;

#[test]
fn a_sound_starts_within_25_ms_of_its_cue_at_any_device_rate() {
    for rate in [44_100, 48_000, 96_000] {
        let frames = (BUFFER_SECONDS * rate as f32) as usize;
        let mut studio = Studio::on_device(rate, 1);
        // Several times, so that the cue falls at different points in the mixer's block.
        for _ in 0..8 {
            studio = studio.playing(noise_from(Vec3::NEG_Z));
            let heard: Vec<f32> = (0..20).flat_map(|_| studio.buffer(frames)).collect();
            // At worst the cue just misses one buffer, and the next is queued behind one that is playing.
            let seconds = (2 * frames + onset(&heard)) as f32 / rate as f32;
            assert!(seconds < 0.025, "{seconds} s at {rate} Hz");
        }
    }
}

#[test]
fn any_rate_and_channel_count_plays_the_same_tone() {
    for (rate, channels) in [(8_000, 1), (44_100, 2), (96_000, 6), (192_000, 8)] {
        let samples =
            Studio::on_device(rate, channels).playing(Sound::new(TONE)).buffer(rate as usize * channels);
        let channel = |index: usize| Vec::from_iter(samples.iter().copied().skip(index).step_by(channels));
        let cycles =
            channel(0)[rate as usize / 2..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(cycles.abs_diff(220) <= 1 && (peak(&channel(0)) - 0.1).abs() < 0.01, "{rate} Hz");
        assert!((2..channels).all(|index| peak(&channel(index)) == 0.0));
    }
}

#[test]
fn each_volume_silences_its_own_bus_alone() {
    let all = Hearing::default;
    let settings =
        [Hearing { effects: 0.0, ..all() }, Hearing { voice: 0.0, ..all() }, Hearing { music: 0.0, ..all() }];
    for (silenced, hearing) in settings.into_iter().enumerate() {
        let mut studio =
            Studio::new().playing(Sound::new(TONE)).playing(Sound::new(SPOKEN_TONE).with_pitch(1.25));
        (studio.hearing, studio.cues.music) = (hearing, Some(Music::calm(LAYERED_TRACK)));
        let take = studio.record(1.5);
        let audible =
            [440.0, 550.0, 300.0].map(|hertz| strength(during(&take.left, 1.2, 1.4), hertz) > 0.002);
        assert_eq!(audible, [0, 1, 2].map(|bus| bus != silenced));
    }
}

#[test]
fn a_full_mixer_gives_up_its_quietest_voices_for_a_louder_one() {
    let mut studio = Studio::new().playing(Sound::new(TONE).with_gain(0.2));
    studio.cues.sounds.extend([Sound::new(TONE).with_gain(0.001).with_pitch(0.5); 63]);
    studio.record(0.1);
    let mut studio = studio.playing(Sound::new(TONE).with_gain(0.2).with_pitch(1.5));
    studio.cues.sounds.extend([Sound::new(TONE).with_gain(0.0005).with_pitch(1.25); 200]);
    let take = studio.record(0.5);
    let level = |hertz| strength(during(&take.left, 0.2, 0.4), hertz);
    assert!(level(440.0) > 0.019 && level(660.0) > 0.019, "the loud ones play");
    assert!(level(550.0) < 5e-5, "newcomers quieter than all are dropped");
    assert!((level(220.0) / 1e-4 - 62.0).abs() < 0.5, "one quiet voice made way: {}", level(220.0));
}

#[test]
fn a_pause_holds_the_world_while_menus_click_and_a_hush_ends_it() {
    let mut studio = Studio::new().playing(Sound::new(TONE));
    studio.cues.loops.push(Loop { id: 0, sound: Sound::new(ILL_CUT_LOOP).with_pitch(1.5) });
    studio.record(0.2);
    studio.cues.paused = true;
    assert!(peak(during(&studio.record(3.0).left, 0.2, 2.9)) < 1e-4);
    studio.cues.play(name!("menu-move"));
    assert!(peak(&studio.record(0.2).left) > 0.02);
    studio.cues.paused = false;
    let resumed = studio.record(0.5).left;
    assert!(
        [440.0, 660.0]
            .into_iter()
            .all(|hertz| resumed.chunks(2_400).any(|part| strength(part, hertz) > 0.09))
    );
    studio.cues.hush();
    assert!(peak(during(&studio.record(0.4).left, 0.2, 0.39)) < 1e-4);
}

#[test]
fn a_repeated_sound_is_never_the_same_twice_running() {
    let mut studio = Studio::new();
    let takes = [(); 8].map(|()| {
        studio.cues.play(name!("brick-hit"));
        let heard = studio.record(0.8).left;
        heard[onset(&heard)..][..9_600].to_vec()
    });
    for [first, second] in takes.array_windows() {
        let difference: Vec<f32> = first.iter().zip(second).map(|(a, b)| a - b).collect();
        assert!(decibels(&difference) > decibels(first) - 6.0);
    }
}

#[test]
fn senseless_cues_leave_the_mixer_working() {
    let mut studio = Studio::new();
    studio.cues.open_height = Some(f32::NAN);
    studio.cues.music = Some(Music { track: name!("no-such-track"), danger: f32::NAN });
    for odd in [f32::NAN, f32::INFINITY, f32::MAX, -1.0, 0.0] {
        let sound = noise_from(Vec3::ZERO);
        let sounds = [
            noise_from(Vec3::splat(odd)),
            sound.with_gain(odd),
            sound.with_pitch(odd),
            Sound::new(name!("no-such")),
        ];
        studio.cues.sounds.extend(sounds.repeat(300));
        assert!(peak(&studio.record(0.2).left) < 1.0);
    }
    studio.record(6.0);
    assert!(strength(&studio.playing(Sound::new(TONE)).record(0.5).left, 440.0) > 0.05);
}

#[test]
fn the_devices_thread_allocates_nothing() {
    let mut studio = Studio::on_device(44_100, 2);
    studio.cues.music = Some(Music { track: LAYERED_TRACK, danger: 1.0 });
    let mut buffer = [0.0; RATE as usize / 50];
    for frame in 0..30 {
        let crowd =
            (0..20).map(|index| Sound::placed(TONE, Vec3::X * index as f32).with_gain(1.3_f32.powi(frame)));
        studio.cues.sounds = crowd.collect();
        studio.rig.cue(&studio.cues, &studio.hearing);
        assert_eq!(allocation_counter::measure(|| studio.rig.fill(&mut buffer)).count_total, 0);
    }
    assert!(peak(&buffer) > 0.1);
}
