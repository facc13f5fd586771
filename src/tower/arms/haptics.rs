//! How each event feels in the hand.

use super::{CannonStep, Event, EventKind, Item};
use crate::frame::Haptic;
use crate::tower::contact::{HandleKind, TargetKind};

impl Event {
    pub fn haptic(&self) -> Option<Haptic> {
        use EventKind::*;
        let (strength, seconds, hertz) = match self.kind {
            Focused => (0.08, 0.008, 250.0),
            Tethered | Beckoned => (0.25, 0.04, 120.0),
            Pulled(_) => (0.2, 0.15, 220.0),
            Took(Item::Hammer | Item::ThunderHammer | Item::Ball) => (0.8, 0.06, 80.0),
            Took(_) | Gripped => (0.4, 0.03, 140.0),
            Handled(HandleKind::Orb) => (0.2, 0.03, 300.0),
            Handled(HandleKind::MerchantHand) => (0.5, 0.2, 60.0),
            Handled(_) | Stowed(_) => (0.35, 0.03, 180.0),
            Threw { speed, .. } => ((speed / 60.0).min(0.35), 0.02, 160.0),
            Hit { target: TargetKind::Flesh | TargetKind::Coal, .. } => (0.9, 0.08, 90.0),
            Hit { .. } => (1.0, 0.14, 260.0),
            Drew { draw } => (0.12 + 0.45 * draw, 0.01, 140.0 + 160.0 * draw),
            Cocked => (0.8, 0.03, 200.0),
            Shot => (0.9, 0.06, 130.0),
            Clicked => (0.15, 0.01, 300.0),
            Plucked { string, in_order: true } => (0.35, 0.05, 150.0 + 35.0 * f32::from(string)),
            Plucked { .. } => (0.12, 0.015, 100.0),
            Note => (0.55, 0.22, 300.0),
            Rolled => (0.2, 0.015, 70.0),
            Loaded(CannonStep::Powder) => (0.35, 0.12, 260.0),
            Loaded(CannonStep::Ball) => (0.7, 0.05, 70.0),
            Loaded(_) => (0.9, 0.07, 140.0),
            Fired | Jolted => (1.0, 0.35, 50.0),
            Shook { progress } => (0.4 + 0.6 * progress, 0.06 + 0.2 * progress.floor(), 70.0),
            Teleported | SnapTurned | Clattered { .. } | Thunder { .. } | Blast { .. } => return None,
        };
        Some(Haptic { side: self.side?, strength, seconds, hertz })
    }
}
