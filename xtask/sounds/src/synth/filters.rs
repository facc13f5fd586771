//! Filters that can sweep, and banks of resonances.

use std::f32::consts::PI;

use super::{Curve, RATE, Wave, mix};

impl Wave {
    /// A state-variable filter with trapezoidal integration, which is stable however fast it sweeps.
    fn filtered(self, hertz: impl Curve, q: f32, pick: impl Fn(f32, f32, f32) -> f32) -> Self {
        let (mut first, mut second) = (0.0, 0.0);
        let tune = |t| {
            let g = (PI * hertz.at(t).clamp(10.0, 0.45 * RATE) / RATE).tan();
            (g, 1.0 / (1.0 + g * (g + 1.0 / q)))
        };
        self.controlled(tune, |sample, &(g, scale)| {
            // The offset keeps a dying tail out of the slow denormal range.
            let band = scale * (first + g * (sample + 1e-15 - second)) + 1e-20;
            let low = second + g * band;
            (first, second) = (2.0 * band - first, 2.0 * low - second);
            pick(low, band / q, sample - band / q - low)
        })
    }

    pub fn low(self, hertz: impl Curve) -> Self {
        self.filtered(hertz, 0.707, |low, _, _| low)
    }

    pub fn high(self, hertz: impl Curve) -> Self {
        self.filtered(hertz, 0.707, |_, _, high| high)
    }

    pub fn band(self, hertz: impl Curve, q: f32) -> Self {
        self.filtered(hertz, q, |_, band, _| band)
    }

    /// Heard through a body with these resonances: (hertz, q, gain).
    pub fn through(&self, resonances: &[(f32, f32, f32)]) -> Self {
        resonances.iter().fold(mix(), |mut sum, &(hertz, q, gain)| {
            sum.add(0, gain, &self.clone().band(hertz, q));
            sum
        })
    }

    /// As [`Wave::through`], added to the sound itself.
    pub fn coloured(mut self, resonances: &[(f32, f32, f32)]) -> Self {
        let body = self.through(resonances);
        self.add(0, 1.0, &body);
        self
    }
}
