//! Reduces the MIT KEMAR measurements (Bill Gardner and Keith Martin, 1994) from 1.2 MB to the 48 kB table that
//! the mixer reads: for each direction, the left ear's delay and a short minimum-phase filter.

use std::f64::consts::TAU;

use anyhow::{Context, Result};
use sofar::reader::{Filter, OpenOptions, Sofar};

const MEASUREMENTS: &str = "/usr/share/libmysofa/MIT_KEMAR_normal_pinna.sofa";
const MEASURED_RATE: f32 = 44_100.0;
const MEASURED_METRES: f32 = 1.4;
const MIXER_RATE: f32 = 48_000.0;
const TAPS: usize = 47;
const COLUMNS: usize = 36;
/// Ears compare timing at low frequencies, and here no lag reaches half a cycle.
const TIMING_HERTZ: f32 = 500.0;
const BINS: usize = 256;
/// The measuring loudspeaker gave too little outside this band, so its edges stand for the rest.
const TRUSTED_HERTZ: (f32, f32) = (300.0, 17_000.0);

struct Response {
    /// How much of the sphere this direction stands for.
    weight: f64,
    lag: f64,
    magnitudes: Vec<f64>,
}

pub fn table() -> Result<Vec<u8>> {
    let sofa = OpenOptions::new()
        .sample_rate(MEASURED_RATE)
        .open(MEASUREMENTS)
        .with_context(|| format!("cannot read {MEASUREMENTS}; install libmysofa1"))?;
    let grid = (-40..=90).step_by(10).flat_map(|up| (0..360).step_by(10).map(move |left| (up, left)));
    let responses: Vec<_> = grid.map(|(up, left)| measure(&sofa, up as f32, left as f32)).collect();

    // What all directions share is the loudspeaker and the ear canal. The player brings their own.
    let sphere: f64 = responses.iter().map(|each| each.weight).sum();
    let power =
        |bin: usize| responses.iter().map(|each| each.weight * each.magnitudes[bin].powi(2)).sum::<f64>();
    let common: Vec<f64> = (0..BINS).map(|bin| (power(bin) / sphere).sqrt()).collect();

    let filter = |response: &Response| {
        let logs: Vec<f64> =
            response.magnitudes.iter().zip(&common).map(|(a, b)| (a / b).max(0.04).ln()).collect();
        minimum_phase(&logs)
    };
    let filters: Vec<_> = responses.iter().map(filter).collect();
    let numbers = responses.iter().zip(&filters).enumerate().flat_map(|(index, (response, taps))| {
        // The far ear's filter lags a little by itself; the delay makes up the rest of what was measured.
        let mirrored = &filters[index - index % COLUMNS + (COLUMNS - index % COLUMNS) % COLUMNS];
        let delay =
            (response.lag - lag(taps, mirrored, MIXER_RATE)).max(0.0) * f64::from(MIXER_RATE / TIMING_HERTZ);
        [(delay * 256.0) as i16].into_iter().chain(taps.map(|tap| (tap * 4096.0).round() as i16))
    });
    Ok(numbers.flat_map(i16::to_le_bytes).collect())
}

fn measure(sofa: &Sofar, up_degrees: f32, left_degrees: f32) -> Response {
    let ((up, level), (left, forward)) =
        (up_degrees.to_radians().sin_cos(), left_degrees.to_radians().sin_cos());
    // SOFA's axes are +X forward, +Y left and +Z up.
    let [x, y, z] = [forward * level, left * level, up].map(|part| part * MEASURED_METRES);
    let mut filter = Filter::new(sofa.filter_len());
    sofa.filter_nointerp(x, y, z, &mut filter);
    let [impulse, other_ear]: [Vec<f64>; 2] =
        [filter.left, filter.right].map(|ear| ear.iter().map(|&tap| tap.into()).collect());
    let magnitude = |bin: usize| {
        let hertz =
            (bin.min(BINS - bin) as f32 * MIXER_RATE / BINS as f32).clamp(TRUSTED_HERTZ.0, TRUSTED_HERTZ.1);
        let (real, imaginary) = transform(&impulse, (hertz / MEASURED_RATE).into());
        real.hypot(imaginary)
    };
    Response {
        weight: level.into(),
        lag: lag(&impulse, &other_ear, MEASURED_RATE),
        magnitudes: (0..BINS).map(magnitude).collect(),
    }
}

/// How far the left ear lags the right at `TIMING_HERTZ`, in cycles.
fn lag(left: &[f64], right: &[f64], rate: f32) -> f64 {
    let [(a, b), (c, d)] = [left, right].map(|ear| transform(ear, (TIMING_HERTZ / rate).into()));
    (a * d - b * c).atan2(a * c + b * d) / TAU
}

/// The Fourier transform at one frequency.
fn transform(signal: &[f64], cycles_per_sample: f64) -> (f64, f64) {
    let (sine, cosine) = (-TAU * cycles_per_sample).sin_cos();
    signal.iter().rev().fold((0.0, 0.0), |(re, im), x| (re * cosine - im * sine + x, re * sine + im * cosine))
}

/// The filter with these log magnitudes whose energy comes soonest, by way of the cepstrum.
fn minimum_phase(log_magnitudes: &[f64]) -> [f64; TAPS] {
    let cepstrum: [f64; TAPS] =
        std::array::from_fn(|n| transform(log_magnitudes, n as f64 / BINS as f64).0 / BINS as f64);
    let mut taps = [cepstrum[0].exp(); TAPS];
    for n in 1..TAPS {
        taps[n] = (1..=n).map(|k| 2.0 * k as f64 / n as f64 * cepstrum[k] * taps[n - k]).sum();
    }
    std::array::from_fn(|n| taps[n] * ((TAPS - n) as f64 / 10.0).min(1.0))
}
