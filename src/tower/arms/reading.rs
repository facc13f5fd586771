//! What the rest of the game can ask of the arms.

use glam::Vec3;

use super::layout::{CANNON_MUZZLE, CROSSBOW_NOSE};
use super::{Arms, Cannon, Crossbow, Event, Figures, Fit, Grabbable, Hand, Harp, Hold, Item, Loadout};
use crate::frame::{Handling, Pose, Side};
use crate::tower::contact::{Deed, Target, Weapon};

impl Arms {
    pub fn deeds(&self) -> &[Deed] {
        &self.outbox.deeds
    }

    pub fn events(&self) -> &[Event] {
        &self.outbox.events
    }

    /// In the world.
    pub fn head(&self) -> Pose {
        self.head
    }

    pub fn hand(&self, side: Side) -> &Hand {
        &self.hands[side]
    }

    pub fn hand_with(&self, item: Item) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.hands[side].hold == Hold::Item(item))
    }

    /// The weapon that a hand holds, loads or is calling.
    pub fn wielded(&self, side: Side) -> Option<Weapon> {
        match self.hands[side].hold {
            Hold::Item(item) | Hold::Calling(item) => Some(item.weapon()),
            Hold::Tether(Grabbable::Fresh(item) | Grabbable::Gear(item)) => Some(item.weapon()),
            Hold::Cannon(_) | Hold::Rammer => Some(Weapon::Cannon),
            _ => None,
        }
    }

    /// Where a shot from a hand would start, and which way; a throw has none unless it is pointed.
    pub fn muzzle(&self, side: Side) -> Option<(Item, Pose)> {
        match self.hands[side].hold {
            Hold::Item(Item::Crossbow) => Some((Item::Bolt, self.held_pose(side) * Pose::at(CROSSBOW_NOSE))),
            Hold::Item(Item::Harp) => Some((Item::Note, self.harp_muzzle(side))),
            Hold::Cannon(_) => Some((Item::Ball, self.cannon.barrel() * Pose::at(CANNON_MUZZLE))),
            Hold::Item(item) if item.is_thrown() && self.handling.point_to_throw => {
                Some((item, self.hands[side].pose))
            }
            _ => None,
        }
    }

    /// The angel that assist would send a shot to now.
    pub fn marked<'a>(&self, targets: &'a [Target]) -> Option<&'a Target> {
        let mut muzzles = Side::BOTH.into_iter().filter_map(|side| self.muzzle(side));
        muzzles.find_map(|(item, muzzle)| self.quarry(item, muzzle, targets))
    }

    /// How many things are in flight or lying about.
    pub fn entities(&self) -> usize {
        self.world.len() as usize
    }

    pub fn loads_itself(&self) -> bool {
        self.handling.auto_load || self.handling.one_handed
    }

    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    pub fn loadout(&self) -> &Loadout {
        &self.loadout
    }

    pub fn figures(&self, weapon: Weapon) -> &Figures {
        &self.figures[weapon as usize]
    }

    pub fn fit(&self) -> Fit {
        self.fit
    }

    pub fn crossbow(&self) -> &Crossbow {
        &self.crossbow
    }

    pub fn harp(&self) -> &Harp {
        &self.harp
    }

    pub fn cannon(&self) -> &Cannon {
        &self.cannon
    }

    pub fn world_from_stage(&self) -> Pose {
        self.locomotion.world_from_stage
    }

    /// The spot on the floor that a teleport is being aimed at.
    pub fn teleport(&self) -> Option<Vec3> {
        self.locomotion.teleport.map(|(_, spot)| spot)
    }

    /// How far to narrow the view, from 0 to 1.
    pub fn vignette(&self) -> f32 {
        self.locomotion.vignette
    }

    /// How far to fade the view just after a teleport, from 0 to 1.
    pub fn blink(&self) -> f32 {
        self.locomotion.blink
    }
}
