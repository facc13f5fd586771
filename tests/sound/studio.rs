//! Renders cues with no device, and measures the result. Test signals stand in for a few sounds, as mods.

use std::f32::consts::TAU;
use std::fs;
use std::sync::{Arc, LazyLock};

use glam::Vec3;
use shinar::assets::Files;
use shinar::audio::{Library, RATE, Rig};
use shinar::frame::{Cues, Hearing, Name, Sound};
use tempfile::TempDir;

/// A tenth of a second of white noise.
pub const NOISE: Name = Name::new("grip");
/// Two seconds of 440 Hz, on the effects bus and on the voice bus.
pub const TONE: Name = Name::new("stow");
pub const SPOKEN_TONE: Name = Name::new("merchant-word");
/// A loop of 440 Hz that ends a quarter of a cycle out of step with its start.
pub const ILL_CUT_LOOP: Name = Name::new("light-hum");
/// Bars of one second; its layers are tones of 300, 700 and 1,100 Hz.
pub const LAYERED_TRACK: Name = Name::new("fry");
/// Bars of one second, in which a tone goes up by 100 Hz from 200.
pub const RISING_TRACK: Name = Name::new("rays");
/// 440 Hz at 22,050 Hz, and as ill cut as the loop.
pub const ILL_CUT_TRACK: Name = Name::new("sketch");

static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| {
    let mut chance = fastrand::Rng::with_seed(1);
    let sheet = b"bar_seconds = 1.0\nscale = [0, 2, 4, 7, 9]\nrepeats = true";
    let rising: Vec<f32> = (2..10).flat_map(|bar| sine(RATE, 100.0 * bar as f32, 1.0)).collect();
    let noise: Vec<f32> = (0..RATE / 10).map(|_| 0.2 * (chance.f32() - 0.5)).collect();
    library_with(&[
        ("effects/grip.wav", wav(RATE, &noise)),
        ("effects/stow.wav", wav(RATE, &sine(RATE, 440.0, 2.0))),
        ("voices/merchant-word.wav", wav(RATE, &sine(RATE, 440.0, 2.0))),
        ("loops/light-hum.wav", wav(RATE, &sine(RATE, 440.0, 110.25 / 440.0))),
        ("music/fry.wav", wav(RATE, &sine(RATE, 300.0, 2.0))),
        ("music/fry.2.wav", wav(44_100, &sine(44_100, 700.0, 2.0))),
        ("music/fry.3.wav", wav(RATE, &sine(RATE, 1_100.0, 2.0))),
        ("music/fry.toml", sheet.into()),
        ("music/rays.wav", wav(RATE, &rising)),
        ("music/rays.toml", sheet.into()),
        ("music/sketch.wav", wav(22_050, &sine(22_050, 440.0, 220.25 / 440.0))),
    ])
});

pub fn library_with(mods: &[(&str, Vec<u8>)]) -> Arc<Library> {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in mods {
        let path = folder.path().join("audio").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Arc::new(Library::load(&Files::with_mods(folder.path())).unwrap())
}

pub fn sine(rate: u32, hertz: f32, seconds: f32) -> Vec<f32> {
    let cycles = |frame| (f64::from(frame) * f64::from(hertz) / f64::from(rate)).fract() as f32;
    (0..(seconds * rate as f32) as u32).map(|frame| 0.1 * (TAU * cycles(frame)).sin()).collect()
}

/// Mono, in 32-bit floats.
pub fn wav(rate: u32, samples: &[f32]) -> Vec<u8> {
    let (length, tag) = (4 * samples.len() as u32, |text: &[u8; 4]| u32::from_le_bytes(*text));
    let format = [tag(b"fmt "), 16, 3 | 1 << 16, rate, 4 * rate, 4 | 32 << 16];
    let words = [&[tag(b"RIFF"), 36 + length, tag(b"WAVE")][..], &format, &[tag(b"data"), length]].concat();
    words
        .into_iter()
        .chain(samples.iter().map(|sample| sample.to_bits()))
        .flat_map(u32::to_le_bytes)
        .collect()
}

pub struct Studio {
    pub cues: Cues,
    pub hearing: Hearing,
    pub rig: Rig,
}

pub struct Take {
    pub left: Vec<f32>,
    pub right: Vec<f32>,
}

impl Studio {
    pub fn new() -> Self {
        Self::of(&LIBRARY, RATE, 2)
    }

    pub fn on_device(rate: u32, channels: usize) -> Self {
        Self::of(&LIBRARY, rate, channels)
    }

    /// It has already run long enough for its volumes to settle.
    pub fn of(library: &Arc<Library>, rate: u32, channels: usize) -> Self {
        let mut studio = Self {
            cues: Cues::default(),
            hearing: Hearing::default(),
            rig: Rig::new(library, rate, channels),
        };
        studio.buffer(rate as usize * channels);
        studio
    }

    pub fn playing(mut self, sound: Sound) -> Self {
        self.cues.sounds.push(sound);
        self
    }

    /// Plays one frame's cues, and fills one buffer of this many samples.
    pub fn buffer(&mut self, samples: usize) -> Vec<f32> {
        let mut buffer = vec![f32::NAN; samples];
        self.rig.cue(&self.cues, &self.hearing);
        self.cues.clear();
        self.rig.fill(&mut buffer);
        buffer
    }

    pub fn record(&mut self, seconds: f32) -> Take {
        self.direct(seconds, |_, _| {})
    }

    /// Calls `frame` with the time, 90 times a second.
    pub fn direct(&mut self, seconds: f32, mut frame: impl FnMut(f32, &mut Cues)) -> Take {
        let mut take = Take { left: Vec::new(), right: Vec::new() };
        for tick in 1..=(seconds * 90.0).round() as usize {
            frame((tick - 1) as f32 / 90.0, &mut self.cues);
            let buffer = self.buffer(2 * (tick * RATE as usize / 90 - take.left.len()));
            take.left.extend(buffer.iter().step_by(2));
            take.right.extend(buffer.iter().skip(1).step_by(2));
        }
        take
    }
}

pub fn noise_from(at: Vec3) -> Sound {
    Sound::placed(NOISE, at)
}

pub fn during(samples: &[f32], from_seconds: f32, to_seconds: f32) -> &[f32] {
    &samples[(from_seconds * RATE as f32) as usize..(to_seconds * RATE as f32) as usize]
}

pub fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// The first frame to reach a fifth of the peak.
pub fn onset(samples: &[f32]) -> usize {
    let threshold = peak(samples) / 5.0;
    samples.iter().position(|sample| sample.abs() > threshold).unwrap()
}

/// The amplitude of one frequency.
pub fn strength(samples: &[f32], hertz: f32) -> f32 {
    let (sine, cosine) = f64::from(TAU * hertz / RATE as f32).sin_cos();
    let turn =
        |(re, im): (f64, f64), x: &f32| (re * cosine - im * sine + f64::from(*x), re * sine + im * cosine);
    let (re, im) = samples.iter().fold((0.0, 0.0), turn);
    2.0 * re.hypot(im) as f32 / samples.len() as f32
}

/// In decibels, over the third of an octave above `hertz`.
pub fn band(samples: &[f32], hertz: f32) -> f32 {
    decibels(&Vec::from_iter(
        (0..40).map(|step| strength(samples, hertz * (1.0 + 0.26 * step as f32 / 40.0))),
    ))
}

/// The worst jump in a tone of 440 Hz, as a share of its peak: what the two samples before do not predict.
pub fn worst_click(samples: &[f32]) -> f32 {
    let twice_cosine = 2.0 * (TAU * 440.0 / RATE as f32).cos();
    peak(&Vec::from_iter(samples.array_windows().map(|[a, b, c]| a - twice_cosine * b + c))) / peak(samples)
}

/// 40 dB under the tone. A splice in [`ILL_CUT_LOOP`] would be nearly 1.
pub const INAUDIBLE_CLICK: f32 = 0.01;
