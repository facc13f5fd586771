//! Streams music a little ahead of the mixer. Tracks and layers change only on a bar line.

use std::collections::HashMap;
use std::sync::Arc;

use rtrb::{Consumer, Producer};

use super::block::{BLOCK, RATE, SILENCE, Stereo};
use super::library::{Library, Track};
use super::sheet::{Scale, Sheet};
use super::stream::Stream;
use crate::frame::{Music, Name};

/// Changes of gain for each frame: a layer enters with its downbeat, and leaves as if it rang out.
const ENTRY: f32 = 1.0 / (0.01 * RATE as f32);
const EXIT: f32 = 1.0 / (1.2 * RATE as f32);
/// How far danger must fall below a layer's threshold for the layer to leave.
const RELUCTANCE: f32 = 0.12;

#[derive(Clone, Copy)]
pub struct MusicBlock {
    pub samples: Stereo,
    pub scale: Scale,
}

pub struct Band {
    library: Arc<Library>,
    requests: Consumer<Option<Music>>,
    blocks: Producer<MusicBlock>,
    wanted: Option<Music>,
    playing: Option<Performance>,
    leaving: Vec<Performance>,
    /// A repeating track goes on from where it left off, or short visits would hear only its opening.
    resting: HashMap<Name, Performance>,
}

struct Performance {
    name: Name,
    sheet: Sheet,
    layers: Vec<Layer>,
    frames_played: u64,
    next_bar: u32,
}

struct Layer {
    stream: Stream,
    on: bool,
    gain: f32,
}

impl Band {
    pub fn new(
        library: Arc<Library>,
        requests: Consumer<Option<Music>>,
        blocks: Producer<MusicBlock>,
    ) -> Self {
        Self {
            library,
            requests,
            blocks,
            wanted: None,
            playing: None,
            leaving: Vec::new(),
            resting: HashMap::new(),
        }
    }

    pub fn has_listener(&self) -> bool {
        !self.blocks.is_abandoned()
    }

    /// Decodes until the mixer's ring is full.
    pub fn fill(&mut self) {
        while let Ok(request) = self.requests.pop() {
            self.wanted = request;
        }
        for _ in 0..self.blocks.slots() {
            let block = self.next_block();
            let _ = self.blocks.push(block);
        }
    }

    fn next_block(&mut self) -> MusicBlock {
        let mut samples = SILENCE;
        for index in 0..BLOCK {
            if self.playing.as_ref().is_none_or(Performance::is_at_bar) {
                self.begin_bar();
            }
            for performance in self.playing.iter_mut().chain(&mut self.leaving) {
                for (channel, sample) in samples.iter_mut().zip(performance.next_frame()) {
                    channel[index] += sample;
                }
            }
        }
        let gone = self.leaving.extract_if(.., |each| each.layers.iter().all(|layer| layer.gain == 0.0));
        self.resting.extend(gone.filter(|each| each.sheet.repeats).map(|each| (each.name, each)));
        MusicBlock { samples, scale: self.playing.as_ref().map_or(Scale::D_MINOR, |each| each.sheet.scale) }
    }

    fn begin_bar(&mut self) {
        let wanted = self.wanted.map(|music| music.track);
        if let Some(mut old) = self.playing.take_if(|playing| Some(playing.name) != wanted) {
            old.layers.iter_mut().for_each(|layer| layer.on = false);
            self.leaving.push(old);
        }
        let Some(Music { track, danger }) = self.wanted else { return };
        if self.playing.is_none() {
            let afresh = || self.library.track(track).map(|found| Performance::new(track, found));
            self.playing = self.resting.remove(&track).map(Performance::resumed).or_else(afresh);
        }
        let Some(playing) = &mut self.playing else { return };
        playing.next_bar += 1;
        let count = playing.layers.len() as f32;
        for (index, layer) in playing.layers.iter_mut().enumerate() {
            let threshold = index as f32 / count - if layer.on { RELUCTANCE } else { 0.0 };
            layer.on = index == 0 || danger >= threshold;
        }
    }
}

impl Performance {
    fn new(name: Name, Track { layers, sheet }: &Track) -> Self {
        let layer = |source| Layer { stream: Stream::new(source, sheet.repeats), on: false, gain: 0.0 };
        Self {
            name,
            sheet: *sheet,
            layers: layers.iter().map(layer).collect(),
            frames_played: 0,
            next_bar: 0,
        }
    }

    fn frames_a_bar(&self) -> f64 {
        self.sheet.bar_seconds * f64::from(RATE)
    }

    fn is_at_bar(&self) -> bool {
        self.frames_played as f64 + 0.5 >= f64::from(self.next_bar) * self.frames_a_bar()
    }

    /// Winds on to an even bar, where phrases begin.
    fn resumed(mut self) -> Self {
        self.next_bar = ((self.frames_played as f64 / self.frames_a_bar()).ceil() as u32).next_multiple_of(2);
        while !self.is_at_bar() {
            self.next_frame();
        }
        self
    }

    fn next_frame(&mut self) -> [f32; 2] {
        self.frames_played += 1;
        // Silent layers are decoded too, which keeps them in step.
        self.layers.iter_mut().fold([0.0; 2], |sum, layer| {
            layer.gain = (layer.gain + if layer.on { ENTRY } else { -EXIT }).clamp(0.0, 1.0);
            let (frame, gain) = (layer.stream.next_frame(), layer.gain * layer.gain);
            [sum[0] + frame[0] * gain, sum[1] + frame[1] * gain]
        })
    }
}
