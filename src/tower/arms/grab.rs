//! Taking hold and letting go.

use glam::Vec3;

use super::gear::Whereabouts;
use super::swing::SLOW;
use super::{Arms, EventKind, Focus, Grabbable, Hold, Item};
use crate::frame::{Pose, Side, yaw_of};
use crate::tower::contact::{HandleKind, Surroundings, Weapon};

/// A tethered thing comes at a flick of this speed or spin, or by itself after a moment.
const FLICK_SPEED: f32 = 0.8;
const FLICK_SPIN: f32 = 4.0;
const TETHER_SECONDS: f32 = 0.35;
/// With a single button, a press this long puts a weapon down.
const LONG_PRESS_SECONDS: f32 = 0.7;
/// How long a release waits for lost tracking to return, before it is taken for a fault and forgotten.
const LOST_RELEASE_SECONDS: f64 = 0.12;

impl Arms {
    pub(super) fn work_fingers(&mut self, side: Side, surroundings: &Surroundings) {
        let fingers = self.hands[side].fingers;
        // When a tick saw both, the state that the fingers ended in says which came last.
        if fingers.just_opened && fingers.closed {
            self.open(side);
            self.finish_opening(side, surroundings);
        }
        self.refocus(side, surroundings.handles);
        let hand = &mut self.hands[side];
        let clickable = |focus: &Focus| {
            matches!(
                focus.grabbable,
                Grabbable::Handle(_, HandleKind::Ware | HandleKind::Bell | HandleKind::Orb)
            )
        };
        if fingers.just_closed && hand.hold != Hold::Empty {
            // A latched hold is taken back into the fingers, and ends when they next open.
            (hand.latched, hand.opened_at) = (false, None);
        } else if let Some(focus) = hand.focus
            && (fingers.just_closed || hand.forefinger.just_closed && clickable(&focus))
        {
            self.take(side, focus, surroundings);
        }
        if fingers.just_opened && !fingers.closed {
            self.open(side);
        }
        self.finish_opening(side, surroundings);
        self.tug(side);
        if self.hands[side].thumb.just_closed {
            self.beckon(side);
        }
    }

    fn take(&mut self, side: Side, focus: Focus, surroundings: &Surroundings) {
        let recalled =
            matches!(focus.grabbable, Grabbable::Gear(item) if self.hands[side].thrown == Some(item));
        let hold = match focus.grabbable {
            Grabbable::Fresh(_) | Grabbable::Gear(_) | Grabbable::Loose(_) if focus.near || recalled => {
                self.fetch(side, focus);
                None
            }
            Grabbable::Fresh(_) | Grabbable::Gear(_) | Grabbable::Loose(_) => {
                Some((Hold::Tether(focus.grabbable), EventKind::Tethered))
            }
            Grabbable::Passed => self.hands[side.other()].item().map(|item| {
                self.hands[side.other()].begin(Hold::Empty);
                (Hold::Item(item), EventKind::Took(item))
            }),
            Grabbable::Support => Some((Hold::Support, EventKind::Gripped)),
            Grabbable::String => Some((Hold::String, EventKind::Gripped)),
            Grabbable::Rammer => Some((Hold::Rammer, EventKind::Gripped)),
            Grabbable::Cannon(handle) => Some((Hold::Cannon(handle), EventKind::Gripped)),
            Grabbable::Handle(id, _) => {
                self.take_handle(side, id, surroundings.handles);
                None
            }
        };
        if let Some((hold, event)) = hold {
            self.hands[side].begin(hold);
            self.hands[side].focus = matches!(hold, Hold::Tether(_)).then_some(focus);
            self.outbox.felt(event, focus.position, side);
        }
        let hand = &mut self.hands[side];
        let brief = matches!(hand.hold, Hold::String | Hold::Rammer | Hold::Gathering);
        hand.latched = self.handling.toggle_grip && !brief || hand.is_sticky();
    }

    /// Brings the focused item to the hand: at once if it is touched, and otherwise through the air.
    fn fetch(&mut self, side: Side, focus: Focus) {
        let found = match focus.grabbable {
            Grabbable::Fresh(item) => Some((item, Pose::at(focus.position))),
            Grabbable::Gear(item) => self.pose_of_gear(item).map(|pose| (item, pose)).inspect(|_| {
                if let Some(Whereabouts::Away(entity)) = self.whereabouts(item) {
                    self.remove(entity);
                }
            }),
            Grabbable::Loose(entity) => self.remove(entity).map(|thing| (thing.item, thing.motion.pose)),
            _ => None,
        };
        let Some((item, from)) = found else { return self.hands[side].begin(Hold::Empty) };
        let recalled = self.hands[side].thrown == Some(item);
        self.track_gear(item, Whereabouts::Held);
        if focus.near {
            self.receive(side, item);
        } else {
            self.call(side, item, from);
            let event = if recalled { EventKind::Beckoned } else { EventKind::Pulled(item) };
            self.outbox.felt(event, from.position, side);
        }
    }

    pub(super) fn receive(&mut self, side: Side, item: Item) {
        let hand = &mut self.hands[side];
        hand.begin(Hold::Item(item));
        hand.latched |= !hand.fingers.closed;
        self.outbox.felt(EventKind::Took(item), hand.position(), side);
    }

    /// Pulls in a tethered thing, if the time has come.
    fn tug(&mut self, side: Side) {
        let hand = &self.hands[side];
        let (Hold::Tether(_), Some(focus)) = (hand.hold, hand.focus) else { return };
        let flicked = hand.swing.speed() > FLICK_SPEED || hand.swing.spin.length() > FLICK_SPIN;
        if flicked || hand.held_seconds > TETHER_SECONDS {
            self.fetch(side, focus);
        }
    }

    /// Calls a hammer that is out. Failing that the main hand calls one from its place, and the other the cannon.
    fn beckon(&mut self, side: Side) {
        let free = self.hands[side].hold == Hold::Empty;
        let hammers = || self.owned_gear().filter(|gear| free && gear.item.is_hammer());
        let out = hammers().filter(|gear| matches!(gear.whereabouts, Whereabouts::Away(_))).last();
        let kept = hammers().filter(|gear| gear.whereabouts != Whereabouts::Held).last();
        let cannon = self.loadout.owns(Weapon::Cannon);
        let cannon_first = cannon && (side != self.handling.main_hand || self.handling.one_handed);
        if let Some(item) = out.or(kept.filter(|_| !cannon_first)).map(|gear| gear.item) {
            self.hands[side].thrown = Some(item);
            self.fetch(
                side,
                Focus { grabbable: Grabbable::Gear(item), position: Vec3::ZERO, radius: 0.0, near: false },
            );
        } else if cannon {
            self.cannon.mount.call(yaw_of(self.head.forward()));
            self.outbox.felt(EventKind::Beckoned, self.hands[side].position(), side);
        }
    }

    /// Notes when the fingers opened. The release itself may have to wait for the tracking.
    fn open(&mut self, side: Side) {
        let hand = &mut self.hands[side];
        hand.latched |= hand.is_sticky() && hand.closed_seconds < LONG_PRESS_SECONDS;
        if !hand.latched && !matches!(hand.hold, Hold::Empty | Hold::Calling(_)) {
            hand.opened_at = Some(hand.time);
        }
    }

    fn finish_opening(&mut self, side: Side, surroundings: &Surroundings) {
        let hand = &mut self.hands[side];
        let Some(opened_at) = hand.opened_at else { return };
        if hand.tracked && hand.swing.flowing {
            self.let_go(side, opened_at, surroundings);
        } else if hand.time - opened_at > LOST_RELEASE_SECONDS {
            (hand.latched, hand.opened_at) = (true, None);
        }
    }

    pub(super) fn let_go(&mut self, side: Side, time: f64, surroundings: &Surroundings) {
        match self.hands[side].hold {
            Hold::Item(item) if self.hands[side.other()].hold == Hold::Support => {
                self.receive(side.other(), item)
            }
            Hold::Item(item) => self.release(side, item, time, surroundings),
            Hold::Handle(id, _) => self.let_go_of_handle(side, id),
            _ => {}
        }
        self.hands[side].begin(Hold::Empty);
    }

    fn release(&mut self, side: Side, item: Item, time: f64, surroundings: &Surroundings) {
        let (hand, pose) = (&self.hands[side], self.held_pose(side));
        // Velocities are found in the stage, and turned as the stage now stands.
        let turn = self.world_from_stage().orientation;
        let (velocity, spin) = (turn * hand.swing.throw(time, hand.controller), turn * hand.swing.spin);
        let pointed = self.handling.point_to_throw && hand.tracked;
        let swung = velocity.length() > SLOW;
        if !(swung && item.is_thrown()) && self.stow(side, item, pose) {
            return;
        }
        if item.is_thrown() && (swung || pointed) {
            self.throw(side, item, (!pointed).then_some(velocity), surroundings.targets);
        } else {
            let spin = if swung { spin } else { Vec3::ZERO };
            self.set_loose(item, pose, velocity.clamp_length_max(2.0 * SLOW), spin);
        }
    }

    /// Frees a hand that is on the other's weapon, once that weapon is gone.
    pub(super) fn free_second_hand(&mut self, side: Side) {
        let held = self.hands[side.other()].item();
        let orphaned = match self.hands[side].hold {
            Hold::Support => held.is_none(),
            Hold::String => held != Some(Item::Crossbow),
            _ => false,
        };
        if orphaned {
            self.hands[side].begin(Hold::Empty);
        }
    }
}
