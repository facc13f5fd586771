//! Raw tones and noises, and the sounds of air, fire and friction that are made from them.

use std::f32::consts::TAU;

use super::{Curve, RATE, Wave, about, between, glide, mix, swell, wander};

/// `shape` is given the phase, from 0 to 1, and its step.
fn oscillator(seconds: f32, hertz: impl Curve, shape: impl Fn(f32, f32) -> f32) -> Wave {
    let mut phase = 0.0;
    Wave::silence(seconds).controlled(
        |t| hertz.at(t) / RATE,
        |_, &step| {
            phase += step;
            phase -= f32::from(phase >= 1.0);
            shape(phase, step)
        },
    )
}

/// A sawtooth with its jump rounded off, so that it does not alias.
fn rounded_saw(phase: f32, step: f32) -> f32 {
    let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}

pub fn sine(seconds: f32, hertz: impl Curve) -> Wave {
    oscillator(seconds, hertz, |phase, _| (TAU * phase).sin())
}

pub fn saw(seconds: f32, hertz: impl Curve) -> Wave {
    oscillator(seconds, hertz, rounded_saw)
}

/// A reed that is open for `width` of each cycle.
pub fn pulse(seconds: f32, hertz: impl Curve, width: f32) -> Wave {
    oscillator(seconds, hertz, |phase, step| {
        let later = phase + width;
        rounded_saw(phase, step) - rounded_saw(later - f32::from(later >= 1.0), step)
    })
}

/// Sines at these (ratio, gain) to one pitch.
pub fn partials(seconds: f32, hertz: impl Curve, recipe: &[(f32, f32)]) -> Wave {
    recipe.iter().fold(mix(), |sum, &(ratio, gain)| sum.with(gain, sine(seconds, |t| hertz.at(t) * ratio)))
}

pub fn noise(seconds: f32) -> Wave {
    let mut chance = fastrand::Rng::new();
    Wave::silence(seconds).controlled(|_| (), |_, ()| chance.f32() * 2.0 - 1.0)
}

/// Impulses at random times, most of them small: grit, sparks, drops of fat.
pub fn dust(seconds: f32, per_second: impl Curve) -> Wave {
    let mut chance = fastrand::Rng::new();
    Wave::silence(seconds).controlled(
        |t| per_second.at(t) / RATE,
        |_, &odds| if chance.f32() < odds { (chance.f32() * 2.0 - 1.0).powi(3) } else { 0.0 },
    )
}

/// Impulses at an unsteady rate, as when one surface sticks and slips on another.
pub fn slips(seconds: f32, per_second: impl Curve) -> Wave {
    let mut strain = 1.0;
    Wave::silence(seconds).controlled(
        |t| per_second.at(t) / RATE,
        |_, step| {
            strain += step;
            if strain < 1.0 {
                return 0.0;
            }
            strain = between(-0.08, 0.08);
            between(0.5, 1.0)
        },
    )
}

/// The instant of contact: a burst of noise about this frequency.
pub fn tick(hertz: f32, ring: f32) -> Wave {
    noise(ring * 1.2).band(about(hertz), 0.8).low(hertz * 4.0).decaying(ring)
}

/// Weight behind a blow: a low tone that sags as the struck thing relaxes.
pub fn thump(hertz: f32, ring: f32) -> Wave {
    sine(ring * 1.2, glide(hertz * 2.2, hertz, ring / 12.0)).decaying(ring).driven(1.6)
}

/// Something passing through air. Its vortices shed faster, and so higher, as it speeds up.
pub fn whoosh(seconds: f32, hertz: f32) -> Wave {
    let (speed, hertz) = (swell(seconds * 0.35, seconds), about(hertz));
    let vortices =
        noise(seconds).band(|t| hertz * (0.45 + speed(t)), 2.6).low(|t| hertz * (1.0 + 2.0 * speed(t)));
    mix().with(1.0, vortices).with(0.05, noise(seconds).band(hertz * 4.0, 1.0).low(8_000.0)).shaped(speed)
}

pub fn rumble(seconds: f32, hertz: impl Curve) -> Wave {
    noise(seconds).low(|t| hertz.at(t)).low(|t| 3.0 * hertz.at(t)).high(28.0).shaped(wander(9.0, 0.6))
}

/// Broken pieces coming to rest.
pub fn rubble(seconds: f32, hertz: f32) -> Wave {
    let pieces = |ratio: f32| dust(seconds, glide(260.0, 8.0, seconds / 4.0)).band(about(hertz * ratio), 6.0);
    [0.5, 1.0, 1.7, 3.1]
        .into_iter()
        .fold(mix(), |sum, ratio| sum.with(1.0, pieces(ratio)))
        .decaying(seconds * 2.0)
        .lasting(seconds)
}

pub fn blast(seconds: f32, hertz: f32) -> Wave {
    let front = noise(seconds).low(glide(9_000.0, hertz * 4.0, seconds / 22.0)).decaying(seconds * 0.6);
    mix()
        .with(1.0, front)
        .with(0.9, thump(about(hertz), seconds * 0.4))
        .with(0.5, rumble(seconds, hertz * 3.0).decaying(seconds * 1.2))
        .driven(2.5)
        .lasting(seconds)
}

/// Roar, hiss and crackle.
pub fn fire(seconds: f32) -> Wave {
    mix()
        .with(0.8, rumble(seconds, 420.0))
        .with(0.1, noise(seconds).band(2_500.0, 0.6).low(5_000.0).shaped(wander(14.0, 0.8)))
        .with(1.0, dust(seconds, 70.0).band(2_600.0, 1.2))
}

/// Wood under strain.
pub fn creak(seconds: f32, slips_per_second: impl Curve) -> Wave {
    let wood = [(310.0, 9.0, 1.0), (740.0, 14.0, 1.0), (1_320.0, 12.0, 0.7), (2_650.0, 8.0, 0.3)];
    let unsteady = wander(18.0, 0.15);
    slips(seconds, |t| slips_per_second.at(t) * unsteady(t))
        .through(&wood.map(|(hertz, q, gain)| (about(hertz), q, gain)))
        .shaped(swell(seconds * 0.6, seconds))
}

/// Stone dragged over stone.
pub fn scrape(seconds: f32, hertz: f32) -> Wave {
    let grit = dust(seconds, 2_500.0).through(&[
        (hertz, 3.0, 1.0),
        (hertz * 2.7, 3.0, 0.5),
        (hertz * 7.0, 1.0, 0.12),
    ]);
    grit.low(hertz * 6.0).shaped(wander(25.0, 0.6)).shaped(super::hold(0.04, seconds * 0.7, seconds * 0.3))
}

/// Cloth, feathers or paper.
pub fn rustle(seconds: f32, hertz: f32) -> Wave {
    dust(seconds, 5_000.0)
        .band(about(hertz), 0.9)
        .low(hertz * 1.8)
        .shaped(wander(30.0, 0.9))
        .shaped(swell(seconds * 0.3, seconds))
}
