//! Plans the motions of fetching, putting away and trading, for the bot and the simulator alike.
//!
//! A gesture is called at every step for as long as it is wanted. It looks at what the hands hold, as a player
//! would, and sets their next goals: so any gesture can be dropped for another at any moment.

mod body;
mod throwing;
mod weapons;

use glam::{Quat, Vec3, vec3};

pub use body::{Body, Limits};
pub use weapons::{Effort, Mark, STRUMMING_PACE};

use self::body::PRESS_SECONDS;
use self::throwing::Stroke;
use crate::frame::{Input, Pose, Side};
use crate::tower::arms::layout::cannon_handle;
use crate::tower::arms::{Arms, Grabbable, Hold, Item, middle_of};
use crate::tower::contact::{Handle, HandleKind, Id, Weapon};

/// Where a hand is held to point, from the eyes.
const POINTING: Vec3 = vec3(0.18, -0.28, -0.24);
/// A hand rests on a thing this long before it closes, and is still this long before it puts one down.
const DWELL_SECONDS: f32 = 0.05;
const STILL_SECONDS: f32 = 0.14;
/// If pointing has not lit a thing in this time, something nearer is in the way, and the hand goes to it.
const PATIENCE_SECONDS: f32 = 0.3;
/// Radians above the level.
const SKYWARD: f32 = 0.9;
const SHAKE_HEIGHT: f32 = 0.06;
const SHAKE_PACE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Approach {
    Point,
    Touch,
}

#[derive(Clone, Copy, Debug)]
pub struct Gestures {
    pub body: Body,
    pub strumming_pace: f32,
    stroke: Option<Stroke>,
    /// Until a thrown hammer has had time to strike.
    seconds_to_recall: f32,
    /// What pointing failed to light.
    blocked: Option<Grabbable>,
    shaking_down: bool,
}

/// The hands that the player has the use of, main hand first.
pub fn usable_hands(arms: &Arms) -> impl DoubleEndedIterator<Item = Side> + use<> {
    let main = arms.handling().main_hand;
    [Some(main), (!arms.handling().one_handed).then_some(main.other())].into_iter().flatten()
}

/// The hand that holds a weapon. The harp leaves the main hand free to play it.
fn hand_for(weapon: Weapon, arms: &Arms) -> Side {
    let handling = arms.handling();
    if weapon == Weapon::Harp && !handling.one_handed {
        handling.main_hand.other()
    } else {
        handling.main_hand
    }
}

/// What to take to wield a weapon, and where it is.
pub fn source_of(weapon: Weapon, arms: &Arms) -> Option<(Grabbable, Vec3)> {
    let side = hand_for(weapon, arms);
    Some(match Item::of(weapon) {
        None => (Grabbable::Cannon(side), arms.cannon().barrel() * cannon_handle(side)),
        Some(Item::Brick) => (Grabbable::Fresh(Item::Brick), arms.fit().pile().position),
        Some(item) => (Grabbable::Gear(item), middle_of(item, arms.pose_of_gear(item)?)),
    })
}

fn is_lit(wanted: Grabbable, side: Side, arms: &Arms) -> bool {
    arms.hand(side).focus.is_some_and(|focus| focus.grabbable == wanted)
}

impl Gestures {
    pub fn new(body: Body) -> Self {
        Self {
            body,
            strumming_pace: STRUMMING_PACE,
            stroke: None,
            seconds_to_recall: 0.0,
            blocked: None,
            shaking_down: false,
        }
    }

    /// Begins a step. Gestures are then called, and [`Gestures::finish`] ends it.
    pub fn begin(&mut self, head: Pose, arms: Option<&Arms>) {
        self.body.begin(head);
        for side in Side::BOTH {
            if arms.is_none_or(|arms| arms.hand(side).hold == Hold::Empty) {
                self.body.limbs[side].grip.set(false);
            }
        }
    }

    pub fn finish(&mut self, time: f64, seconds: f32) -> Input {
        self.follow_through(seconds);
        self.seconds_to_recall = (self.seconds_to_recall - seconds).max(0.0);
        self.body.step(time, seconds)
    }

    /// Has empty hands point at `attention`, or else at the sky, so that they highlight nothing by chance.
    /// Among wares they are `drawn_in`, so as not to touch any.
    pub fn idle(&mut self, attention: Option<Vec3>, drawn_in: bool, arms: &Arms) {
        for side in usable_hands(arms).filter(|&side| arms.hand(side).hold == Hold::Empty) {
            let resting = self.body.limbs[side].goal.position;
            let position = if drawn_in { self.body.in_view(side, POINTING) } else { resting };
            let skyward = Quat::from_rotation_y(self.body.head.yaw()) * Quat::from_rotation_x(SKYWARD);
            let pose =
                attention.map_or(Pose::new(position, skyward), |at| Pose::facing(position, at - position));
            self.body.hold_at(side, pose);
        }
    }

    /// Gets `weapon` into its hand and all else out of the way. Gives that hand, once it is so.
    fn wield(&mut self, weapon: Weapon, arms: &Arms) -> Option<Side> {
        let side = hand_for(weapon, arms);
        for each in usable_hands(arms) {
            let loading = weapon == Weapon::Cannon && each != side;
            if arms.wielded(each).is_some_and(|held| held != weapon || each != side && !loading) {
                self.put_away(each, arms);
            }
        }
        match arms.hand(side).hold {
            _ if self.stroke.is_some() => {}
            Hold::Empty => self.fetch(side, weapon, arms),
            Hold::Item(item) if Some(item) == Item::of(weapon) => return Some(side),
            Hold::Cannon(_) if weapon == Weapon::Cannon => return Some(side),
            _ => self.put_away(side, arms),
        }
        None
    }

    fn fetch(&mut self, side: Side, weapon: Weapon, arms: &Arms) {
        let Some((wanted, position)) = source_of(weapon, arms) else { return };
        if arms.hand(side).thrown.is_some_and(|item| item.weapon() == weapon) {
            let beckoning = self.body.head.orientation * Quat::from_rotation_x(0.3);
            self.body.limbs[side].goal.orientation = beckoning;
            let lit = is_lit(wanted, side, arms);
            self.body.limbs[side].grip.set(lit && self.seconds_to_recall == 0.0);
        } else {
            self.take(side, wanted, position, Approach::Point, arms);
        }
    }

    /// Closes an empty hand on `wanted`, and says whether it did so just now.
    fn take(
        &mut self,
        side: Side,
        wanted: Grabbable,
        position: Vec3,
        approach: Approach,
        arms: &Arms,
    ) -> bool {
        let from = self.body.in_view(side, POINTING);
        let touching = approach == Approach::Touch || self.blocked == Some(wanted);
        let towards = Pose::facing(if touching { position } else { from }, position - from);
        self.body.hold_at(side, towards);
        let limb = &mut self.body.limbs[side];
        // Out of reach, the hand stops short and points the rest of the way.
        if limb.goal.position.distance(position) > 0.05 {
            limb.goal = Pose::facing(limb.goal.position, position - limb.goal.position);
        }
        let lit = is_lit(wanted, side, arms);
        if !lit && !touching && limb.settled_seconds > PATIENCE_SECONDS && self.body.is_at_goal(side) {
            self.blocked = Some(wanted);
        }
        let on_it = self.body.is_at_goal(side) && self.body.limbs[side].settled_seconds >= DWELL_SECONDS;
        let grip = &mut self.body.limbs[side].grip;
        let closes = lit && on_it && !grip.down && grip.seconds >= PRESS_SECONDS;
        if closes {
            grip.set(true);
            self.blocked = None;
        }
        closes
    }

    /// Empties a hand: a weapon is sent to its rack, and anything else is let go.
    pub fn put_away(&mut self, side: Side, arms: &Arms) {
        match arms.hand(side).hold {
            Hold::Empty | Hold::Calling(_) | Hold::Tether(_) => {}
            Hold::Item(item) if item.weapon() != Weapon::Cannon => {
                let rack = middle_of(item, arms.fit().rack(item.weapon()));
                let here = self.body.limbs[side].pose.position;
                self.body.reach_for(side, Pose::facing(here, rack - here));
                let limb = &self.body.limbs[side];
                if self.body.is_at_goal(side) && limb.settled_seconds > STILL_SECONDS {
                    self.let_go(side);
                }
            }
            _ => self.let_go(side),
        }
    }

    /// Opens the fingers; and if a toggled grip holds on, squeezes and opens them again.
    pub fn let_go(&mut self, side: Side) {
        let grip = &mut self.body.limbs[side].grip;
        grip.set(!grip.down);
    }

    /// A hand to take a handle with; light is left to the off hand. If there is none, one is being emptied.
    pub fn spare_hand(&mut self, kind: HandleKind, arms: &Arms) -> Option<Side> {
        let spare = |&side: &Side| {
            let hand = arms.hand(side);
            matches!(hand.hold, Hold::Empty | Hold::Gathering | Hold::Handle(..)) && hand.thrown.is_none()
        };
        let busy = usable_hands(arms).find(|&side| matches!(arms.hand(side).hold, Hold::Handle(..)));
        let mut spares = usable_hands(arms).filter(spare);
        let found = busy.or(if kind == HandleKind::Orb { spares.next_back() } else { spares.next() });
        if found.is_none() {
            let side = usable_hands(arms).next_back()?;
            match arms.hand(side).thrown {
                Some(hammer) if arms.hand(side).hold == Hold::Empty => {
                    self.fetch(side, hammer.weapon(), arms)
                }
                _ => self.put_away(side, arms),
            }
        }
        found
    }

    /// Takes a ware, the bell, an orb, a defence or the merchant's hand. Says whether it did so just now.
    pub fn take_handle(&mut self, side: Side, handle: &Handle, arms: &Arms) -> bool {
        if arms.hand(side).hold != Hold::Empty {
            self.let_go(side);
            return false;
        }
        let far = matches!(handle.kind, HandleKind::Orb | HandleKind::Defence);
        let approach = if far { Approach::Point } else { Approach::Touch };
        self.take(side, Grabbable::Handle(handle.id, handle.kind), handle.pose.position, approach, arms)
    }

    pub fn shake(&mut self, side: Side, hand: &Handle, arms: &Arms) {
        if arms.handshake().is_none() {
            self.take_handle(side, hand, arms);
            return;
        }
        let (gripped, pose) = (arms.hand(side).anchor.position, self.body.limbs[side].pose);
        let lift = if self.shaking_down { -SHAKE_HEIGHT } else { SHAKE_HEIGHT };
        self.shaking_down ^= (pose.position.y - gripped.y) / lift > 0.8;
        self.body.limbs[side].goal = Pose { position: gripped + Vec3::Y * lift, ..pose };
        (self.body.limbs[side].pace, self.body.limbs[side].in_view) = (SHAKE_PACE, false);
    }

    /// Moves a held defence over `to`, with the wrist rolled by `roll`. Says whether it is there.
    pub fn carry(&mut self, side: Side, defence: Id, to: Vec3, roll: f32, arms: &Arms) -> bool {
        let Some(carried) = arms.carried(defence) else { return false };
        let length = carried.position.distance(arms.hand(side).pose.position);
        let direction = (to - self.body.in_view(side, POINTING)).normalize_or(Vec3::NEG_Z);
        let rolled = Pose::new(Vec3::ZERO, Quat::from_rotation_z(roll));
        self.body.hold_at(side, Pose::facing(to - direction * length, direction) * rolled);
        self.body.is_at_goal(side) && self.body.limbs[side].settled_seconds > STILL_SECONDS
    }
}
