//! One layer of music, decoded as it is needed, brought to the mixer's rate, and joined end to start.

use anyhow::Result;

use super::block::RATE;
use super::resample::Resampler;
use crate::assets::Source;
use crate::assets::sound::{Decoder, LONGEST_SECONDS};

pub struct Stream {
    tape: Tape,
    resampler: Resampler,
}

struct Tape {
    source: Source,
    repeats: bool,
    /// `None` once it has ended for good.
    decoder: Option<Decoder>,
    last: [f32; 2],
    /// The jump from the file's end to what follows, which is spread over a few milliseconds.
    seam: [f32; 2],
}

impl Stream {
    pub fn new(source: &Source, repeats: bool) -> Self {
        let mut tape =
            Tape { source: source.clone(), repeats, decoder: None, last: [0.0; 2], seam: [0.0; 2] };
        tape.rewind();
        Self { resampler: Resampler::new(tape.decoder.as_ref().map_or(RATE, |each| each.rate), RATE), tape }
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        self.resampler.next_frame(|| self.tape.next_frame())
    }
}

impl Tape {
    fn next_frame(&mut self) -> [f32; 2] {
        let frame = self.decoded().unwrap_or_else(|| {
            if self.decoder.take().is_some() && self.repeats {
                self.rewind();
            }
            let first = self.decoded().unwrap_or_default();
            self.seam = [0, 1].map(|side| self.last[side] - first[side]);
            first
        });
        self.seam = self.seam.map(|step| if step.abs() > 1e-6 { step * 0.99 } else { 0.0 });
        self.last = [0, 1].map(|side| frame[side] + self.seam[side]);
        self.last
    }

    fn rewind(&mut self) {
        self.decoder = self.reported(Decoder::open(&self.source, LONGEST_SECONDS));
    }

    /// Damage silences the layer, and is reported once.
    fn decoded(&mut self) -> Option<[f32; 2]> {
        let frame = self.decoder.as_mut()?.next_frame();
        if frame.is_err() {
            self.decoder = None;
        }
        self.reported(frame)?
    }

    fn reported<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| log::warn!("{}: {error:#}", self.source.path.display())).ok()
    }
}
