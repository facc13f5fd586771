//! Things that are struck or plucked, as sums of decaying modes at the ratios that their shapes give.

use std::f32::consts::{PI, TAU};

use super::{RATE, Wave, about, between, glide, mix, series, sine, tick};

/// Each mode is (ratio to `hertz`, share of `ring`, gain). Where a thing is hit changes how much of each sounds.
fn modes(hertz: f32, ring: f32, modes: impl IntoIterator<Item = (f32, f32, f32)>) -> Wave {
    let mut wave = Wave::silence(ring * 1.1);
    for (ratio, share, gain) in modes.into_iter().filter(|mode| mode.0 * hertz < 0.45 * RATE) {
        let (sine, cosine) = (TAU * hertz * ratio / RATE).sin_cos();
        let keep = (-6.9 / (ring * share * RATE)).exp();
        let (mut velocity, mut position) = (gain * between(0.75, 1.25), 0.0);
        for sample in wave.0.iter_mut().take(super::frames(ring * share * 1.3)) {
            *sample += position;
            (velocity, position) =
                (keep * (velocity * cosine - position * sine), keep * (velocity * sine + position * cosine));
        }
    }
    wave
}

/// A string plucked `place` of the way along. `hardness` runs from 0, a fingertip, to 1, a quill. It swings in
/// two planes, a hair apart in pitch, which gives the quick first fall and the long beating tail of a real one.
pub fn string(hertz: f32, ring: f32, place: f32, hardness: f32) -> Wave {
    let harmonics = (1..=28).flat_map(|number| {
        let number = number as f32;
        let stiff = number * (1.0 + 4e-5 * number * number);
        let gain = (PI * number * place).sin() / number.powf(1.7 - hardness);
        let share =
            1.0 / (1.0 + 0.1 * (number - 1.0) + (hertz * number / (1_500.0 + 3_000.0 * hardness)).powi(2));
        [(stiff, share * 0.35, gain), (stiff * 1.0007, share, gain * 0.6)]
    });
    mix().with(1.0, modes(hertz, ring, harmonics)).with(0.04 + 0.1 * hardness, tick(2_500.0, 0.012))
}

/// Gut strings over a wooden box.
pub fn lyre(hertz: f32, ring: f32) -> Wave {
    string(hertz, ring, between(0.15, 0.23), 0.55).coloured(&[
        (210.0, 3.0, 0.6),
        (470.0, 4.0, 0.5),
        (1_900.0, 2.0, 0.5),
    ])
}

/// A cast bell: hum, prime, minor third, fifth and nominal, the lower ones split into beating pairs.
pub fn bell(hertz: f32, ring: f32) -> Wave {
    let partials = [
        (0.5, 1.0, 0.4),
        (0.502, 0.9, 0.15),
        (1.0, 0.7, 0.7),
        (1.003, 0.7, 0.3),
        (1.19, 0.5, 0.45),
        (1.5, 0.35, 0.25),
        (2.0, 0.45, 1.0),
        (2.004, 0.4, 0.3),
        (2.66, 0.2, 0.3),
        (3.01, 0.22, 0.5),
        (4.17, 0.14, 0.35),
        (5.43, 0.09, 0.25),
        (6.8, 0.06, 0.15),
    ];
    mix().with(1.0, modes(hertz, ring, partials)).with(0.3, tick(hertz * 5.0, 0.015))
}

/// A free bar or a glass.
pub fn chime(hertz: f32, ring: f32) -> Wave {
    modes(
        hertz,
        ring,
        [(1.0, 1.0, 1.0), (1.002, 0.8, 0.4), (2.756, 0.4, 0.35), (5.404, 0.15, 0.2), (8.93, 0.06, 0.1)],
    )
}

/// A tongue of metal held at one end, as in a musical box.
pub fn tine(hertz: f32, ring: f32) -> Wave {
    let tongue =
        modes(hertz, ring, [(1.0, 1.0, 1.0), (2.0, 0.4, 0.12), (6.27, 0.14, 0.25), (17.5, 0.03, 0.1)]);
    mix().with(1.0, tongue).with(0.1, tick(1_200.0, 0.015))
}

/// A bar undercut to sound its double octave.
pub fn marimba(hertz: f32, ring: f32) -> Wave {
    let bar = modes(hertz, ring, [(1.0, 1.0, 1.0), (3.98, 0.3, 0.45), (9.2, 0.1, 0.2)]);
    mix().with(1.0, bar).with(0.2, tick(1_500.0, 0.01))
}

/// A plate or a shield: many modes, in no harmonic order.
pub fn metal(hertz: f32, ring: f32) -> Wave {
    let plate = (0..24).map(|index| {
        let ratio = (1.0 + index as f32 * 0.55 * about(1.0)).powf(1.1);
        (ratio, ratio.powf(-0.55), ratio.powf(-0.45))
    });
    mix().with(1.0, modes(hertz, ring, plate)).with(0.6, tick(5_000.0, 0.02))
}

pub fn wood(hertz: f32, ring: f32) -> Wave {
    let block = [(1.0, 1.0, 1.0), (1.58, 0.8, 0.6), (2.57, 0.6, 0.6), (4.1, 0.4, 0.35), (6.3, 0.25, 0.2)];
    mix().with(1.0, modes(about(hertz), ring, block)).with(0.45, tick(hertz * 5.0, ring / 4.0))
}

/// Fired clay or stone: a short, gritty ring.
pub fn clay(hertz: f32, ring: f32) -> Wave {
    let lump =
        [1.0, 1.47, 2.09, 2.9, 3.7, 5.2].map(|ratio: f32| (about(ratio), ratio.powf(-0.5), ratio.powf(-0.4)));
    mix().with(1.0, modes(hertz, ring, lump)).with(0.9, tick(hertz * 2.5, ring * 0.6))
}

/// A round skin, whose pitch sags as the blow's tension leaves it. `edge` runs from 0, the middle, to 1, the rim.
pub fn drum(hertz: f32, ring: f32, edge: f32) -> Wave {
    let overtones = [1.594, 2.136, 2.296, 2.653, 2.918, 3.156, 3.501, 4.06, 4.6, 5.4, 6.2];
    let skin =
        modes(hertz, ring, overtones.map(|ratio: f32| (ratio, 0.9 / ratio, ratio.powf(edge * 1.2 - 1.0))));
    mix()
        .with(1.0 - 0.85 * edge, sine(ring * 1.1, glide(hertz * 1.35, hertz, 0.03)).decaying(ring))
        .with(0.6, skin)
        .with(0.25 + 0.6 * edge, tick(900.0 + 2_200.0 * edge, 0.05))
}

/// Small pieces of metal knocking together: coins, a chain, a sistrum.
pub fn jingle(seconds: f32, hertz: f32, pieces: usize) -> Wave {
    series(pieces, |index| {
        let share = index / pieces as f32;
        (seconds * share * about(1.0), 1.0 - 0.7 * share, chime(hertz * between(0.75, 1.4), 0.2))
    })
}

/// These notes, in semitones from D, one after another.
pub fn run(notes: &[i8], gap: f32, play: impl Fn(f32) -> Wave) -> Wave {
    series(notes.len(), |index| (index * gap, 1.0, play(super::from_d(notes[index as usize].into()))))
}
