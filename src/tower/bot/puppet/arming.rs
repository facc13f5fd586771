//! Which weapon the player at a window wants, and how far the use button asks to take it.

use super::{PATIENCE_SECONDS, Press};
use crate::tower::arms::{Arms, CannonStep, Item, Loadout};
use crate::tower::bot::gestures::{Effort, usable_hands};
use crate::tower::contact::Weapon;

#[derive(Default)]
pub struct Arming {
    pub weapon: Option<Weapon>,
    /// How much longer an attack that has been asked for is still wanted.
    pub attack_seconds: f32,
    /// Since the weapon was last chosen or used.
    pub idle_seconds: f32,
    /// As it was at the last step, so that a weapon just bought comes to hand.
    loadout: Option<Loadout>,
    /// The first weapon is on its way to an empty hand.
    taking_up: bool,
}

impl Arming {
    /// Changes to the weapon in `slot`, or to one just bought, and then on by `cycle` places.
    pub fn choose(&mut self, slot: Option<Weapon>, cycle: i32, loadout: &Loadout) {
        let was = self.weapon;
        let bought = self.loadout.replace(*loadout).and_then(|before| loadout.gained_since(&before));
        let asked = slot.map(|slot| match slot {
            Weapon::Hammer if !loadout.owns(slot) => Weapon::ThunderHammer,
            _ => slot,
        });
        let is_owned = |weapon: &Weapon| loadout.owns(*weapon);
        self.weapon = asked.filter(is_owned).or(bought).or(self.weapon.filter(is_owned));
        if cycle != 0 {
            let present = loadout.owned().position(|weapon| Some(weapon) == self.weapon);
            let next = present.map_or(0, |index| index as i64 + i64::from(cycle));
            self.weapon =
                loadout.owned().nth(next.rem_euclid(loadout.owned().count().max(1) as i64) as usize);
        }
        if self.weapon != was || asked.is_some() {
            (self.idle_seconds, self.attack_seconds) = (0.0, 0.0);
        }
    }

    /// A press too short to finish an attack is remembered until the attack is made.
    pub(super) fn effort(&mut self, using: Press, arms: &Arms, seconds: f32) -> Effort {
        self.idle_seconds = if using.held { 0.0 } else { self.idle_seconds + seconds };
        self.attack_seconds = (self.attack_seconds - seconds).max(0.0);
        // A click that only takes up a weapon does not also throw it.
        self.taking_up &= usable_hands(arms).all(|side| arms.hand(side).item().is_none());
        if using.held && self.weapon.is_none() {
            (self.weapon, self.taking_up) = (arms.loadout().owned().next(), true);
        }
        let asked = match self.weapon {
            Some(weapon) if Item::of(weapon).is_some_and(Item::is_thrown) => using.ended() && !self.taking_up,
            Some(Weapon::Cannon) => using.began() && arms.cannon().step == CannonStep::Fire,
            _ => using.began(),
        };
        if asked {
            self.attack_seconds = PATIENCE_SECONDS;
        }
        let repeats = matches!(self.weapon, Some(Weapon::Crossbow | Weapon::Harp));
        match using.held {
            _ if self.attack_seconds > 0.0 => Effort::Loose,
            true if repeats => Effort::Loose,
            true => Effort::Prepare,
            false => Effort::Hold,
        }
    }
}
