//! What hands do besides fighting: gather light, choose wares and carry defences.

use glam::{Quat, Vec3};

use super::focus::TOUCH;
use super::handshake::Handshake;
use super::{Arms, EventKind, Grabbable, Hold, Item};
use crate::frame::{Controller, Pose, Side};
use crate::tower::contact::{Deed, Handle, HandleKind, Id};

/// A carried thing turns by this many times the wrist's roll, so that a wrist can face it any way.
pub const TURN_PER_ROLL: f32 = 2.0;

/// How far a hand is rolled about the way that it points; positive is anticlockwise to its owner.
pub fn roll_of(hand: Pose) -> f32 {
    let right = Pose::facing(Vec3::ZERO, hand.forward()).orientation.inverse() * hand.orientation * Vec3::X;
    right.y.atan2(right.x)
}

impl Arms {
    /// Where a carried defence is. It keeps its place along the hand's aim, stays upright, and turns with the wrist.
    pub fn carried(&self, id: Id) -> Option<Pose> {
        let hand = self.hands.0.iter().find(|hand| hand.hold == Hold::Handle(id, HandleKind::Defence))?;
        let position = hand.pose * (hand.anchor.inverse() * hand.taken.position);
        let turn = |pose: Pose| pose.yaw() + TURN_PER_ROLL * roll_of(pose);
        let yaw = hand.taken.yaw() + turn(hand.pose) - turn(hand.anchor);
        Some(Pose::new(position, Quat::from_rotation_y(yaw)))
    }

    pub(super) fn take_handle(&mut self, side: Side, id: Id, handles: &[Handle]) {
        let Some(handle) = handles.iter().find(|handle| handle.id == id) else { return };
        self.report_taken(side, id, handle.kind, handle.pose.position);
        let hand = &mut self.hands[side];
        match handle.kind {
            HandleKind::Ware | HandleKind::Bell => {}
            HandleKind::Orb => hand.begin(Hold::Gathering),
            HandleKind::Defence | HandleKind::MerchantHand => {
                hand.begin(Hold::Handle(id, handle.kind));
                hand.taken = handle.pose;
            }
        }
        if handle.kind == HandleKind::MerchantHand {
            self.handshake = Handshake::begun_at(hand.position().y);
        }
    }

    pub(super) fn let_go_of_handle(&mut self, side: Side, id: Id) {
        let world_from_handle = self.carried(id).unwrap_or(self.hands[side].pose);
        self.outbox.deeds.push(Deed::LetGo { handle: id, world_from_handle });
    }

    /// Any hand gathers the light that it touches. A gathering hand draws in what it points at too, and so does
    /// the trigger of one that holds a brick or a hammer.
    pub(super) fn gather(&mut self, side: Side, handles: &[Handle]) {
        let hand = &mut self.hands[side];
        if hand.hold == Hold::Gathering && !hand.fingers.closed && !hand.forefinger.closed {
            hand.begin(Hold::Empty);
        }
        let spare_trigger =
            hand.item().is_some_and(Item::is_thrown) && hand.controller != Controller::SelectOnly;
        let drawing = hand.hold == Hold::Gathering || spare_trigger && hand.forefinger.closed;
        let (position, tracked) = (hand.position(), hand.tracked);
        let pointed = if drawing { self.orb_pointed_at(side, handles) } else { None };
        for orb in handles.iter().filter(|handle| tracked && handle.kind == HandleKind::Orb) {
            let drawn = pointed.is_some_and(|focus| focus.grabbable == Grabbable::Handle(orb.id, orb.kind));
            if drawn || orb.pose.position.distance_squared(position) < (orb.radius + TOUCH).powi(2) {
                self.report_taken(side, orb.id, orb.kind, position);
            }
        }
    }

    fn report_taken(&mut self, side: Side, id: Id, kind: HandleKind, at: Vec3) {
        if !self.outbox.deeds.iter().any(|deed| matches!(deed, Deed::Took { handle, .. } if *handle == id)) {
            self.outbox.deeds.push(Deed::Took { handle: id, side });
            self.outbox.felt(EventKind::Handled(kind), at, side);
        }
    }
}
