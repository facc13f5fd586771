//! Streams music a little ahead of the mixer. Tracks and layers change only on a bar line.

use std::sync::Arc;

use rtrb::{Consumer, Producer};

use super::block::{BLOCK, RATE, SILENCE, Stereo};
use super::library::{Library, Scale, Sheet, Track};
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
}

struct Performance {
    name: Name,
    sheet: Sheet,
    layers: Vec<Layer>,
    frames_to_bar: f64,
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
        Self { library, requests, blocks, wanted: None, playing: None, leaving: Vec::new() }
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
            if self.playing.as_ref().is_none_or(|playing| playing.frames_to_bar < 0.5) {
                self.begin_bar();
            }
            for performance in self.playing.iter_mut().chain(&mut self.leaving) {
                for (channel, sample) in samples.iter_mut().zip(performance.next_frame()) {
                    channel[index] += sample;
                }
            }
        }
        self.leaving.retain(|performance| performance.layers.iter().any(|layer| layer.gain > 0.0));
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
            self.playing = self.library.track(track).map(|found| Performance::new(track, found));
        }
        let Some(playing) = &mut self.playing else { return };
        playing.frames_to_bar += playing.sheet.bar_seconds * f64::from(RATE);
        let count = playing.layers.len() as f32;
        for (index, layer) in playing.layers.iter_mut().enumerate() {
            layer.on = index == 0 || danger >= index as f32 / count - if layer.on { RELUCTANCE } else { 0.0 };
        }
    }
}

impl Performance {
    fn new(name: Name, Track { layers, sheet }: &Track) -> Self {
        let layer = |source| Layer { stream: Stream::new(source, sheet.repeats), on: false, gain: 0.0 };
        Self { name, sheet: *sheet, layers: layers.iter().map(layer).collect(), frames_to_bar: 0.0 }
    }

    fn next_frame(&mut self) -> [f32; 2] {
        self.frames_to_bar -= 1.0;
        // Silent layers are decoded too, which keeps them in step.
        self.layers.iter_mut().fold([0.0; 2], |sum, layer| {
            layer.gain = (layer.gain + if layer.on { ENTRY } else { -EXIT }).clamp(0.0, 1.0);
            let (frame, gain) = (layer.stream.next_frame(), layer.gain * layer.gain);
            [sum[0] + frame[0] * gain, sum[1] + frame[1] * gain]
        })
    }
}
