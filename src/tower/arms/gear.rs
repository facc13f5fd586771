//! The weapons of which there is one: each has a place, on its rack or at the belt, and finds its way back.

use hecs::Entity;

use super::{Arms, EventKind, Hold, Item, Thing, middle_of};
use crate::frame::{Pose, Side, TICK_SECONDS};
use crate::tower::contact::Weapon;

const RETURN_SECONDS: f32 = 0.4;
const HOLSTER_REACH: f32 = 0.2;
const RACK_REACH: f32 = 0.4;
/// The cosine of how nearly a hand must point at a rack to send its weapon there.
const POINTS_AT_RACK: f32 = 0.97;

#[derive(Clone, Copy, Debug)]
pub(super) struct Gear {
    pub item: Item,
    /// Its place, if that is not its rack.
    pub holster: Option<Side>,
    pub whereabouts: Whereabouts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Whereabouts {
    Home,
    /// In a hand, or on its way to one.
    Held,
    Away(Entity),
    Returning {
        from: Pose,
        progress: f32,
    },
}

impl Gear {
    pub fn racked() -> [Self; 4] {
        [Item::Hammer, Item::ThunderHammer, Item::Crossbow, Item::Harp].map(|item| Self {
            item,
            holster: None,
            whereabouts: Whereabouts::Home,
        })
    }
}

impl Arms {
    pub(super) fn owned_gear(&self) -> impl Iterator<Item = &Gear> {
        self.gear.iter().filter(|gear| self.loadout.owns(gear.item.weapon()))
    }

    /// Notes where `item` now is, if it is gear.
    pub(super) fn track_gear(&mut self, item: Item, whereabouts: Whereabouts) {
        for gear in self.gear.iter_mut().filter(|gear| gear.item == item) {
            gear.whereabouts = whereabouts;
        }
        for hand in self.hands.0.iter_mut().filter(|_| !matches!(whereabouts, Whereabouts::Away(_))) {
            hand.thrown = hand.thrown.filter(|&thrown| thrown != item);
        }
    }

    pub(super) fn whereabouts(&self, item: Item) -> Option<Whereabouts> {
        self.owned_gear().find(|gear| gear.item == item).map(|gear| gear.whereabouts)
    }

    /// Where an owned weapon is, unless a hand has it.
    pub fn pose_of_gear(&self, item: Item) -> Option<Pose> {
        let gear = self.owned_gear().find(|gear| gear.item == item)?;
        let home = || gear.holster.map_or(self.racks[item.weapon() as usize], |side| self.holsters()[side]);
        match gear.whereabouts {
            Whereabouts::Home => Some(home()),
            Whereabouts::Held => None,
            Whereabouts::Away(entity) => self.world.get::<&Thing>(entity).ok().map(|thing| thing.motion.pose),
            Whereabouts::Returning { from, progress } => Some(from.lerp(home(), progress * (2.0 - progress))),
        }
    }

    pub(super) fn send_home(&mut self, item: Item, from: Pose) {
        self.track_gear(item, Whereabouts::Returning { from, progress: 0.0 });
    }

    /// Puts away a weapon let go at a holster, or at or towards its rack. Says whether it was.
    pub(super) fn stow(&mut self, side: Side, item: Item, from: Pose) -> bool {
        let hand = self.hands[side].pose;
        let holsters = self.holsters();
        let holster =
            Side::BOTH.into_iter().find(|&at| holsters[at].position.distance(hand.position) < HOLSTER_REACH);
        let rack = middle_of(item, self.racks[item.weapon() as usize]) - hand.position;
        let to_rack = rack.length() < RACK_REACH || rack.normalize().dot(hand.forward()) > POINTS_AT_RACK;
        let holster = holster.filter(|_| item.is_gear());
        if item.weapon() == Weapon::Cannon || holster.is_none() && !to_rack {
            return false;
        }
        for gear in &mut self.gear {
            if gear.item == item {
                gear.holster = holster;
            } else if let Some(taken) = gear.holster.take_if(|at| Some(*at) == holster)
                && gear.whereabouts == Whereabouts::Home
            {
                gear.whereabouts = Whereabouts::Returning { from: holsters[taken], progress: 0.0 };
            }
        }
        self.send_home(item, from);
        self.outbox.felt(EventKind::Stowed(item), hand.position, side);
        true
    }

    pub(super) fn return_gear(&mut self) {
        for gear in &mut self.gear {
            if let Whereabouts::Returning { progress, .. } = &mut gear.whereabouts {
                *progress += TICK_SECONDS / RETURN_SECONDS;
                if *progress >= 1.0 {
                    gear.whereabouts = Whereabouts::Home;
                }
            }
        }
    }

    /// Takes from the hands whatever the run no longer owns.
    pub(super) fn confiscate(&mut self) {
        for side in Side::BOTH {
            if self.wielded(side).is_some_and(|weapon| !self.loadout.owns(weapon)) {
                if let Some(item) = self.hands[side].item() {
                    self.track_gear(item, Whereabouts::Home);
                }
                self.hands[side].begin(Hold::Empty);
            }
        }
    }
}
