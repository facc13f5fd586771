//! Values that change with time, and values that change with the take.

use std::f32::consts::{PI, TAU};

/// A constant, a list of (seconds, value) joined by straight lines, or a function of seconds.
pub trait Curve {
    fn at(&self, seconds: f32) -> f32;
}

impl Curve for f32 {
    fn at(&self, _: f32) -> f32 {
        *self
    }
}

impl<const N: usize> Curve for [(f32, f32); N] {
    fn at(&self, seconds: f32) -> f32 {
        along(self, seconds)
    }
}

impl<F: Fn(f32) -> f32> Curve for F {
    fn at(&self, seconds: f32) -> f32 {
        self(seconds)
    }
}

pub fn along(points: &[(f32, f32)], seconds: f32) -> f32 {
    match points.partition_point(|point| point.0 <= seconds) {
        0 => points[0].1,
        next if next == points.len() => points[next - 1].1,
        next => {
            let ((start, from), (end, to)) = (points[next - 1], points[next]);
            from + (to - from) * (seconds - start) / (end - start)
        }
    }
}

/// Starts at `from`, and has gone nearly two thirds of the way to `to` after `seconds`.
pub fn glide(from: f32, to: f32, seconds: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| to + (from - to) * (-t / seconds).exp()
}

/// Rises smoothly from 0 to 1 at `peak`, and is back at 0 by `end`.
pub fn swell(peak: f32, end: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| ([(0.0, 0.0), (peak, 0.5), (end, 1.0)].at(t) * PI).sin().powi(2)
}

/// Rises over `attack`, holds at 1 until `held`, and falls over `release`.
pub fn hold(attack: f32, held: f32, release: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| {
        let share = (t / attack).min(1.0 - (t - held) / release).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }
}

/// Swings between 1 - `depth` and 1 + `depth`.
pub fn wobble(hertz: f32, depth: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| 1.0 + depth * (TAU * hertz * t).sin()
}

/// As [`wobble`], but at random.
pub fn wander(hertz: f32, depth: f32) -> impl Fn(f32) -> f32 {
    let knots: [f32; 251] = std::array::from_fn(|_| between(1.0 - depth, 1.0 + depth));
    move |t| {
        let knot = (t * hertz) as usize;
        let share = t * hertz - knot as f32;
        let (from, to) = (knots[knot % knots.len()], knots[(knot + 1) % knots.len()]);
        from + (to - from) * share * share * (3.0 - 2.0 * share)
    }
}

pub fn between(least: f32, most: f32) -> f32 {
    least + (most - least) * fastrand::f32()
}

/// Within a tenth.
pub fn about(value: f32) -> f32 {
    value * between(0.9, 1.1)
}

/// The D above middle C, from which the game counts semitones.
pub fn from_d(semitones: f32) -> f32 {
    293.665 * (semitones / 12.0).exp2()
}
