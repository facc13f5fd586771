//! What hands do besides fighting: gather light, choose wares, carry defences, and shake on a deal.

use glam::{Quat, Vec3};

use super::focus::TOUCH;
use super::{Arms, EventKind, Grabbable, Hold, Item};
use crate::frame::{Controller, Pose, Side};
use crate::tower::contact::{Deed, Handle, HandleKind, Id};

/// A handshake is this many strokes, each at least this long.
const STROKES: u8 = 3;
const STROKE: f32 = 0.04;
/// A carried thing turns by this many times the wrist's roll, so that a wrist can face it any way.
pub const TURN_PER_ROLL: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Handshake {
    strokes: u8,
    /// 1 going up, -1 going down, 0 before the first stroke.
    heading: f32,
    turning_height: f32,
}

impl Handshake {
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

/// How far a hand is rolled about the way that it points; positive is anticlockwise to its owner.
pub fn roll_of(hand: Pose) -> f32 {
    let right = Pose::facing(Vec3::ZERO, hand.forward()).orientation.inverse() * hand.orientation * Vec3::X;
    right.y.atan2(right.x)
}

impl Arms {
    /// The hand that holds the merchant's, and how far the shake has come, from 0 to 1.
    pub fn handshake(&self) -> Option<(Side, f32)> {
        let shaking =
            |&side: &Side| matches!(self.hands[side].hold, Hold::Handle(_, HandleKind::MerchantHand));
        Side::BOTH.into_iter().find(shaking).map(|side| (side, self.handshake.progress()))
    }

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
            self.handshake = Handshake { turning_height: hand.position().y, ..Handshake::default() };
        }
    }

    pub(super) fn let_go_of_handle(&mut self, side: Side, id: Id) {
        let world_from_handle = self.carried(id).unwrap_or(self.hands[side].pose);
        self.report.deeds.push(Deed::LetGo { handle: id, side, world_from_handle });
    }

    pub(super) fn shake(&mut self, side: Side, handles: &[Handle]) {
        let hand = &mut self.hands[side];
        let Hold::Handle(id, HandleKind::MerchantHand) = hand.hold else { return };
        if !handles.iter().any(|handle| handle.id == id) {
            return hand.begin(Hold::Empty);
        }
        if self.handshake.follow(hand.position().y) {
            self.report.felt(EventKind::Shook { progress: self.handshake.progress() }, hand.position(), side);
        }
        if self.handshake.strokes == STROKES {
            self.report.deeds.push(Deed::Shook { handle: id, side });
            hand.begin(Hold::Empty);
        }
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
        if !self.report.deeds.iter().any(|deed| matches!(deed, Deed::Took { handle, .. } if *handle == id)) {
            self.report.deeds.push(Deed::Took { handle: id, side });
            self.report.felt(EventKind::Handled(kind), at, side);
        }
    }
}
