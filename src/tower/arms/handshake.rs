//! Shaking the merchant's hand.

use super::{Arms, EventKind, Hold};
use crate::frame::Side;
use crate::tower::contact::{Deed, Handle, HandleKind};

/// A handshake is this many strokes, each at least this long.
const STROKES: u8 = 3;
const STROKE: f32 = 0.04;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Handshake {
    strokes: u8,
    /// 1 going up, -1 going down, 0 before the first stroke.
    heading: f32,
    turning_height: f32,
}

impl Handshake {
    pub fn begun_at(height: f32) -> Self {
        Self { turning_height: height, ..Self::default() }
    }

    /// Follows the hand's height, and says whether it has just made a stroke.
    fn follow(&mut self, height: f32) -> bool {
        let moved = height - self.turning_height;
        let onward = moved * self.heading > 0.0;
        let stroke = !onward && moved.abs() > STROKE;
        if onward || stroke {
            (self.turning_height, self.heading) = (height, moved.signum());
        }
        self.strokes += u8::from(stroke);
        stroke
    }

    fn progress(self) -> f32 {
        f32::from(self.strokes) / f32::from(STROKES)
    }
}

impl Arms {
    /// The hand that holds the merchant's, and how far the shake has come, from 0 to 1.
    pub fn handshake(&self) -> Option<(Side, f32)> {
        let shaking =
            |&side: &Side| matches!(self.hands[side].hold, Hold::Handle(_, HandleKind::MerchantHand));
        Side::BOTH.into_iter().find(shaking).map(|side| (side, self.handshake.progress()))
    }

    pub(super) fn shake(&mut self, side: Side, handles: &[Handle]) {
        let hand = &mut self.hands[side];
        let Hold::Handle(id, HandleKind::MerchantHand) = hand.hold else { return };
        if !handles.iter().any(|handle| handle.id == id) {
            return hand.begin(Hold::Empty);
        }
        if self.handshake.follow(hand.position().y) {
            self.outbox.felt(EventKind::Shook { progress: self.handshake.progress() }, hand.position(), side);
        }
        if self.handshake.strokes == STROKES {
            self.outbox.deeds.push(Deed::Shook);
            hand.begin(Hold::Empty);
        }
    }
}
