//! Things that are sung or blown: a buzzing source, shaped by the resonances of a throat or a bore.

use super::{
    Curve, Wave, about, along, between, glide, hold, mix, noise, partials, pulse, saw, swell, wander, wobble,
};

/// A grown man's first three formants.
pub type Vowel = [f32; 3];
pub const AH: Vowel = [720.0, 1_150.0, 2_650.0];
pub const EH: Vowel = [500.0, 1_750.0, 2_550.0];
pub const EE: Vowel = [310.0, 2_200.0, 2_950.0];
pub const OH: Vowel = [450.0, 800.0, 2_700.0];
pub const OO: Vowel = [330.0, 680.0, 2_500.0];
/// Closed lips.
pub const MM: Vowel = [250.0, 1_000.0, 2_200.0];

/// Passes `source` through a mouth that moves between these vowels. A `size` over 1 is larger than a man's.
pub fn mouth(source: &Wave, vowels: &[(f32, Vowel)], size: f32) -> Wave {
    let mut sum = source.clone().low(260.0 / size).shaped(0.25);
    // Neighbouring formants are added in opposite phase, or they would cancel between their peaks.
    for (formant, (q, gain)) in [(6.0, -1.0), (9.0, 0.8), (14.0, -0.5)].into_iter().enumerate() {
        let path: Vec<_> = vowels.iter().map(|(seconds, vowel)| (*seconds, vowel[formant] / size)).collect();
        sum.add(0, gain, &source.clone().band(|t| along(&path, t), q));
    }
    sum.add(0, 0.25, &source.clone().band(3_400.0 / size, 10.0));
    sum
}

/// Vocal folds, never quite steady and never quite together, with the breath that passes them.
pub fn folds(seconds: f32, hertz: impl Curve, singers: usize) -> Wave {
    let together = (0..singers).fold(mix(), |sum, _| {
        let (vibrato, drift, swaying) =
            (wobble(between(4.6, 6.0), 0.006), wander(about(6.0), 0.006), wander(1.5, 0.2));
        let late = between(0.0, 0.004);
        sum.then(
            late,
            1.0,
            saw(seconds, |t| hertz.at(t) * vibrato(t + late * 50.0) * drift(t)).shaped(swaying),
        )
    });
    together.with(0.12 * (singers as f32).sqrt(), noise(seconds))
}

/// Speech in no language: syllables with consonants, stresses, and the falling tune of a sentence.
pub fn babble(syllables: usize, hertz: f32, syllable_seconds: f32, singers: usize, size: f32) -> Wave {
    let (mut vowels, mut tune, mut effort, mut hisses) = (vec![], vec![], vec![(0.0, 0.0)], mix());
    let mut now = 0.03;
    for index in 0..syllables {
        let last = index + 1 == syllables;
        let stressed = index == 0 || fastrand::u8(..3) == 0;
        let length = about(syllable_seconds)
            * if last {
                1.9
            } else if stressed {
                1.35
            } else {
                0.85
            };
        let vowel = [AH, AH, EH, EE, OH, OO][fastrand::usize(..6)];
        let hummed = fastrand::bool();
        if !hummed {
            let hiss = noise(0.08).band([2_600.0, 4_500.0, 1_500.0][fastrand::usize(..3)] / size, 2.0);
            hisses = hisses.then(now - 0.03, between(0.4, 1.0), hiss.shaped(swell(0.04, 0.08)));
        }
        let pitch =
            hertz * (1.12 - 0.22 * index as f32 / syllables as f32) * if stressed { 1.2 } else { about(1.0) };
        vowels.extend([(now, MM), (now + length * 0.3, vowel), (now + length * 0.75, vowel)]);
        tune.push((now + length * 0.4, pitch));
        let loudest = if stressed { 1.0 } else { 0.65 };
        effort.extend([
            (now, if hummed { 0.3 } else { 0.02 }),
            (now + length * 0.25, loudest),
            (now + length * 0.7, loudest * 0.8),
        ]);
        now += length;
    }
    tune.push((now, hertz * 0.75));
    effort.push((now, 0.0));
    let voiced =
        mouth(&folds(now, |t| along(&tune, t), singers), &vowels, size).shaped(|t| along(&effort, t));
    mix().with(1.0, voiced).with(0.12, hisses)
}

/// Lips on a horn. The harder it is blown, the more the wave steepens, so brightness follows `effort`.
pub fn brass(seconds: f32, hertz: impl Curve, effort: impl Curve) -> Wave {
    let (lips, unsteady) = (glide(0.95, 1.0, 0.03), wander(22.0, 0.003));
    saw(seconds, |t| hertz.at(t) * lips(t) * unsteady(t))
        .with(0.05, noise(seconds))
        .low(|t| hertz.at(t) * (1.2 + 6.0 * effort.at(t).powi(2)))
        .coloured(&[(1_150.0, 2.0, 1.2)])
        .shaped(|t| effort.at(t))
}

/// A cane reed on a wooden pipe. A narrow `width` is nasal, like a shawm; a half is hollow, like a clarinet.
pub fn reed(seconds: f32, hertz: impl Curve, effort: impl Curve, width: f32, brightness: f32) -> Wave {
    pulse(seconds, |t| hertz.at(t), width)
        .with(0.1, noise(seconds))
        .low(|t| hertz.at(t) + brightness * effort.at(t).powi(2))
        .coloured(&[(brightness * 0.55, 2.5, 1.0), (2_900.0, 4.0, 0.8)])
        .shaped(|t| effort.at(t))
}

/// Breath across an edge, with a puff at the start.
pub fn flute(seconds: f32, hertz: impl Curve, breath: f32) -> Wave {
    let air = noise(seconds).band(|t| hertz.at(t) * 2.0, 7.0).with(0.06, noise(seconds).band(3_200.0, 1.0));
    partials(seconds, |t| hertz.at(t), &[(1.0, 1.0), (2.0, 0.22), (3.0, 0.16), (4.0, 0.04), (5.0, 0.03)])
        .with(breath, air.shaped(glide(1.0, 0.45, 0.08)))
}

/// A chord of these semitones from D, held by a choir.
pub fn choir(seconds: f32, notes: &[i8], vowel: Vowel) -> Wave {
    let parts =
        notes.iter().fold(mix(), |sum, &note| sum.with(1.0, folds(seconds, super::from_d(note.into()), 3)));
    mouth(&parts, &[(0.0, vowel)], 0.92).shaped(hold(seconds * 0.2, seconds * 0.5, seconds * 0.5))
}
