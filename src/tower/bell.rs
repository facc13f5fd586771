//! The bell that rings for the next wave.

use glam::Vec3;

use super::arms::layout::on_ring;
use super::contact::{Handle, HandleKind};
use super::{Phase, Tower, ids};
use crate::frame::Pose;

/// It hangs to the right of the merchant's stall.
const BEARING: f32 = -0.82;
const DISTANCE: f32 = 1.0;
const BELOW_EYES: f32 = 0.42;
const RADIUS: f32 = 0.11;

#[derive(Clone, Copy, Debug)]
pub struct WaveBell {
    /// The middle of the bell.
    pub position: Vec3,
    /// Ringing it now would begin a wave.
    pub ready: bool,
}

impl WaveBell {
    pub(super) fn handle(self) -> Option<Handle> {
        let pose = Pose::at(self.position);
        self.ready.then_some(Handle { id: ids::BELL, pose, radius: RADIUS, kind: HandleKind::Bell })
    }
}

impl Tower {
    pub fn bell(&self) -> WaveBell {
        let position = on_ring(BEARING, DISTANCE, self.arms.fit().eye_height - BELOW_EYES).position;
        let ready = self.phase == Phase::Ready || self.phase == Phase::Trading && self.stall.is_open();
        WaveBell { position, ready }
    }
}
