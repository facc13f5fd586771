//! What the run has given the player to fight with.

use strum::{EnumCount, IntoEnumIterator};

use super::layout::HARP_STRINGS;
use crate::tower::contact::Weapon;

/// How many upgrades each bought weapon has.
pub const UPGRADES: u8 = 2;

/// The default owns the brick alone, and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loadout {
    /// By [`Weapon`]: how many upgrades it has, if it is owned.
    pub levels: [Option<u8>; Weapon::COUNT],
    /// By [`Weapon`]. This and the next five are factors of the table's figures.
    pub damage: [f32; Weapon::COUNT],
    pub range: f32,
    /// Of automatic loading, of the wait between shots, and of the hammer's return.
    pub haste: f32,
    pub stun: f32,
    /// The radius of the cannon's blast and of thunder.
    pub blast: f32,
    /// How far a hand can pull light from.
    pub pull: f32,
    /// Further angels that a bolt passes through.
    pub pierce: u8,
    /// Further angels that a thrown thing leaps to.
    pub leaps: u8,
    /// Further shots from each load of the crossbow, and notes from each melody.
    pub volley: u8,
    /// The strings to touch, in order; each appears once.
    pub melody: [u8; HARP_STRINGS],
}

impl Default for Loadout {
    fn default() -> Self {
        Self {
            levels: std::array::from_fn(|index| (index == Weapon::Brick as usize).then_some(0)),
            damage: [1.0; Weapon::COUNT],
            range: 1.0,
            haste: 1.0,
            stun: 1.0,
            blast: 1.0,
            pull: 1.0,
            pierce: 0,
            leaps: 0,
            volley: 0,
            melody: std::array::from_fn(|string| string as u8),
        }
    }
}

impl Loadout {
    pub fn level(&self, weapon: Weapon) -> Option<u8> {
        self.levels[weapon as usize]
    }

    pub fn owns(&self, weapon: Weapon) -> bool {
        self.level(weapon).is_some()
    }

    pub fn owned(&self) -> impl DoubleEndedIterator<Item = Weapon> {
        Weapon::iter().filter(|&weapon| self.owns(weapon))
    }

    /// The best of the weapons that were not owned `before`.
    pub fn gained_since(&self, before: &Self) -> Option<Weapon> {
        self.owned().rfind(|&weapon| !before.owns(weapon))
    }
}
