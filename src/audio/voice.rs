//! One sounding clip: read at its pitch, dulled by the air that it crosses, and placed about the head.

use glam::Vec3;

use super::block::{BLOCK, Mono, Muffle, RATE, Ramp, Stereo};
use super::clip::{Clip, FRAME};
use super::head::{Ear, HISTORY, Head};
use crate::frame::{Output, Pose, Sound};

/// Sounds nearer than this, in metres, are no louder.
const ARMS_LENGTH: f32 = 1.5;
/// Room for what the nearer ear adds.
const PLACED_GAIN: f32 = 0.56;
/// The share of the way to a new gain or place that is gone each block, which hides the game's frame rate.
const EASE: f32 = 0.16;
/// The air takes most of the treble from a sound that comes this far.
const DULLING_METRES: f32 = 25.0;
/// The multiples of this spread evenly between 0 and 1.
const GOLDEN_SHARE: f64 = 0.618_034;

#[derive(Clone, Copy)]
pub struct Listener {
    pub head_from_world: Pose,
    pub output: Output,
}

pub struct Voice {
    pub clip: usize,
    pub sound: Sound,
    /// The id of the loop that this is.
    pub looping: Option<u32>,
    /// For a loop: the frame being read has listed it.
    pub listed: bool,
    pub paused: bool,
    pub released: bool,
    /// Its place in the clip.
    cursor: u64,
    started: bool,
    gain: Ramp,
    air: Muffle,
    /// Where it is heard from, in the head's frame.
    toward: Vec3,
    /// The filters in use, and the direction that they are for.
    ears: Option<(Vec3, [Ear; 2])>,
    pan: [Ramp; 2],
    echo: Ramp,
    /// This block, after as much of those before it as an ear may read.
    recent: [f32; HISTORY + BLOCK],
}

/// 3 dB for each doubling, half of nature's rate: an angel at 40 m must be heard over a fight at arm's length.
fn distance_gain(metres: f32) -> f32 {
    PLACED_GAIN * (ARMS_LENGTH / metres.max(ARMS_LENGTH)).sqrt()
}

impl Voice {
    pub fn new(clip: usize, sound: Sound, listener: Listener) -> Self {
        Self {
            clip,
            sound,
            looping: None,
            listed: true,
            paused: false,
            released: false,
            cursor: 0,
            started: false,
            gain: Ramp::default(),
            air: Muffle::default(),
            toward: sound.at.map_or(Vec3::ZERO, |at| listener.head_from_world * at),
            ears: None,
            pan: Default::default(),
            echo: Ramp::default(),
            recent: [0.0; HISTORY + BLOCK],
        }
    }

    /// Each id starts at its own point in the clip, so that a flock does not beat its wings as one.
    pub fn looped(self, id: u32, clip: &Clip) -> Self {
        let share = (f64::from(id) * GOLDEN_SHARE).fract();
        Self { looping: Some(id), cursor: (share * clip.end() as f64) as u64, ..self }
    }

    /// At the head, at the loudest point still to come.
    pub fn loudness(&self, clip: &Clip) -> f32 {
        self.wanted_gain() * clip.loudest_from(if self.looping.is_some() { 0 } else { self.cursor })
    }

    pub fn is_over(&self, clip: &Clip) -> bool {
        let rung_out = self.cursor >= clip.end() + 2 * BLOCK as u64 * FRAME;
        rung_out || (self.released && self.gain.is_silent())
    }

    fn wanted_gain(&self) -> f32 {
        let carries = self.sound.at.map_or(1.0, |_| distance_gain(self.toward.length()));
        if self.released || self.paused { 0.0 } else { self.sound.gain * carries }
    }

    /// Adds a block to `bus`, and what the surroundings will answer to `echo`.
    pub fn mix(&mut self, clip: &Clip, head: &Head, listener: Listener, bus: &mut Stereo, echo: &mut Mono) {
        let place = self.sound.at.map_or(Vec3::ZERO, |at| listener.head_from_world * at);
        self.toward =
            if self.toward.abs_diff_eq(place, 1e-4) { place } else { self.toward.lerp(place, EASE) };
        let metres = self.toward.length();
        let direction = self.toward.normalize_or(Vec3::NEG_Z);
        let placed = self.sound.at.is_some();
        let across = if listener.output == Output::Mono { 0.0 } else { direction.x * 0.9 };
        let pan = [1.0 - across, 1.0 + across].map(f32::sqrt);
        if !self.started {
            // A loop fades in; anything else keeps its attack.
            self.gain = Ramp::steady(if self.looping.is_some() { 0.0 } else { self.wanted_gain() });
            self.pan = pan.map(Ramp::steady);
            self.started = true;
        }
        self.gain.approach(self.wanted_gain(), EASE);
        if self.paused && self.gain.is_silent() {
            return;
        }

        let binaural = placed && listener.output == Output::Headphones;
        // Without ears to shape it, dullness is all that can say "behind".
        let shadow = if binaural { 1.0 } else { 1.0 - 0.5 * direction.z.max(0.0) };
        let block = self.read(clip, shadow * (0.25 + 0.75 / (1.0 + (metres / DULLING_METRES).powi(2))));
        // The further off, the more of it comes by way of the echo.
        self.echo.go_to(if placed { 0.12 + 0.5 * (metres / 40.0).min(1.0) } else { 0.0 });
        self.echo.add(&block, echo);
        self.recent.copy_within(BLOCK.., 0);
        self.recent[HISTORY..].copy_from_slice(&block);
        if binaural {
            self.through_ears(head, direction, bus);
        } else {
            for ((ramp, gain), channel) in self.pan.iter_mut().zip(pan).zip(bus) {
                ramp.go_to(gain);
                ramp.add(&block, channel);
            }
        }
    }

    fn read(&mut self, clip: &Clip, openness: f32) -> Mono {
        let step = f64::from(self.sound.pitch) * f64::from(clip.rate) / f64::from(RATE);
        let raw = clip.read(&mut self.cursor, (step * FRAME as f64) as u64, self.looping.is_some());
        let mut block = [0.0; BLOCK];
        self.gain.add(&raw, &mut block);
        self.air.pass_block(&mut block, openness);
        block
    }

    fn through_ears(&mut self, head: &Head, direction: Vec3, bus: &mut Stereo) {
        let mut hear = |ears: &[Ear; 2], gain| {
            for (ear, channel) in ears.iter().zip(&mut *bus) {
                ear.hear(&self.recent, gain, channel);
            }
        };
        let (filtered_for, ears) = self.ears.get_or_insert_with(|| (direction, head.ears(direction)));
        // No one hears a move of less than a degree, and a change of filter doubles the block's cost.
        if filtered_for.dot(direction) > 1.0_f32.to_radians().cos() {
            hear(ears, Ramp::steady(1.0));
        } else {
            hear(ears, Ramp::DOWN);
            (*filtered_for, *ears) = (direction, head.ears(direction));
            hear(ears, Ramp::UP);
        }
    }
}
