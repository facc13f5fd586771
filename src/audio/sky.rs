//! The sound of open height: a faint wash from far away, and the plain's echo, later as the tower grows.

use super::block::{BLOCK, Mono, Muffle, RATE, Ramp, Stereo};

const SPEED_OF_SOUND: f32 = 343.0;
const LONGEST_ECHO_SECONDS: f32 = 0.9;
/// In samples, and prime, so that no two reflections keep step.
const DIFFUSERS: [usize; 3] = [241, 593, 1_009];
const PATHS: [usize; 4] = [2_753, 3_967, 5_501, 7_331];

struct Delay {
    samples: Vec<f32>,
    next: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], next: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.next]
    }

    fn ago(&self, samples: usize) -> f32 {
        self.samples[(self.next + self.samples.len() - samples) % self.samples.len()]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.next] = sample;
        self.next = if self.next + 1 == self.samples.len() { 0 } else { self.next + 1 };
    }
}

pub struct Sky {
    dull: Muffle,
    diffusers: [Delay; 3],
    paths: [(Delay, Muffle); 4],
    ground: Delay,
    echo_samples: usize,
    wash: Ramp,
    echo: Ramp,
}

impl Sky {
    pub fn new() -> Self {
        Self {
            dull: Muffle::default(),
            diffusers: DIFFUSERS.map(Delay::new),
            paths: PATHS.map(|length| (Delay::new(length), Muffle::default())),
            ground: Delay::new((LONGEST_ECHO_SECONDS * RATE as f32) as usize),
            echo_samples: 1,
            wash: Ramp::default(),
            echo: Ramp::default(),
        }
    }

    pub fn answer(&mut self, input: &Mono, open_height: Option<f32>, output: &mut Stereo) {
        let metres = open_height.unwrap_or(0.0).max(0.0);
        let there_and_back = ((2.0 * metres / SPEED_OF_SOUND).max(0.07) * RATE as f32) as usize;
        let wanted = there_and_back.min(self.ground.samples.len());
        // Moving the echo while it sounds would click.
        if self.echo.is_silent() {
            self.echo_samples = wanted;
        }
        let open = if open_height.is_some() { 1.0 } else { 0.0 };
        self.wash.approach(0.4 * open, 0.05);
        self.echo.approach(
            if self.echo_samples == wanted { open * 0.7 / (1.0 + metres / 80.0) } else { 0.0 },
            0.1,
        );

        for index in 0..BLOCK {
            // All-pass filters smear the sound in time, and then four paths feed one another.
            let scattered =
                self.diffusers.iter_mut().fold(self.dull.pass(input[index], 0.35), |sample, delay| {
                    let (delayed, inner) = (delay.oldest(), sample + 0.6 * delay.oldest());
                    delay.push(inner);
                    delayed - 0.6 * inner
                });
            let [a, b, c, d] = self.paths.each_mut().map(|(delay, air)| air.pass(delay.oldest(), 0.4));
            // A Hadamard matrix over 2 loses nothing; the rest of this factor is the decay.
            let crossed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for ((delay, _), back) in self.paths.iter_mut().zip(crossed) {
                delay.push(scattered + 0.3 * back);
            }
            let echo = self.ground.ago(self.echo_samples) * self.echo.at(index);
            self.ground.push(scattered);
            output[0][index] += (a - c) * self.wash.at(index) + echo;
            output[1][index] += (b - d) * self.wash.at(index) + echo;
        }
    }
}
