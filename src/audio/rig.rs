//! Wires a desk, a band and a mixer together. A device gives each its own thread; a test runs them in turn.

use std::sync::Arc;

use rtrb::RingBuffer;

use super::band::Band;
use super::desk::{Desk, MOST_COMMANDS};
use super::library::Library;
use super::mixer::Mixer;
use super::outlet::Outlet;
use crate::frame::{Cues, Hearing};

/// A quarter of a second: enough to ride out a busy processor, and too little to miss many bar lines.
const MUSIC_BLOCKS: usize = 96;

pub struct Rig {
    pub(super) desk: Desk,
    pub(super) band: Band,
    pub(super) outlet: Outlet,
}

impl Rig {
    pub fn new(library: &Arc<Library>, rate: u32, channels: usize) -> Self {
        let (command, commands) = RingBuffer::new(4 * MOST_COMMANDS);
        let (request, requests) = RingBuffer::new(64);
        let (block, blocks) = RingBuffer::new(MUSIC_BLOCKS);
        Self {
            desk: Desk::new(library.clone(), command, request),
            band: Band::new(library.clone(), requests, block),
            outlet: Outlet::new(Mixer::new(library.clone(), commands, blocks), rate, channels),
        }
    }

    /// Does the work of the game's thread and of the music's, for one frame.
    pub fn cue(&mut self, cues: &Cues, hearing: &Hearing) {
        self.desk.play(cues, hearing);
        self.band.fill();
    }

    /// Does the work of the device's thread, for one buffer.
    pub fn fill(&mut self, interleaved: &mut [f32]) {
        self.outlet.fill(interleaved);
    }
}
