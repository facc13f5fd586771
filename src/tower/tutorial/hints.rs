//! Teaches each weapon as it is first bought and held, one motion at a time.

use glam::Vec3;
use strum::EnumCount;

use super::Lesson;
use crate::frame::{Side, TICK_SECONDS};
use crate::tower::arms::layout::*;
use crate::tower::arms::{Arms, CannonStep, EventKind, Item, Loadout, middle_of};
use crate::tower::contact::Weapon;

/// A weapon is learnt after this many attacks, which include one loading; or after this long in the hand.
const ATTACKS: u8 = 2;
const HOLDING_SECONDS: f32 = 40.0;
/// How long a new weapon is pointed out on its rack.
const POINTING_SECONDS: f32 = 8.0;
/// A hand is empty between the steps of loading, and while a hammer flies; the lesson outlasts that.
const LINGERING_SECONDS: f32 = 4.0;
const CROSSBOW_IN_WINDOW: &str = "Press Use to shoot. It reaches further than any arm.";

#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    loadout: Option<Loadout>,
    /// A weapon just bought, and for how much longer to say so.
    bought: Option<(Weapon, f32)>,
    /// The weapon last handled, while it is being taught.
    taught: Option<(Weapon, Side)>,
    idle_seconds: f32,
    attacks: [u8; Weapon::COUNT],
    held_seconds: [f32; Weapon::COUNT],
}

impl Hints {
    pub fn tick(&mut self, arms: &Arms) {
        let before = self.loadout.replace(*arms.loadout()).unwrap_or(*arms.loadout());
        if let Some(weapon) = arms.loadout().gained_since(&before) {
            self.bought = Some((weapon, POINTING_SECONDS));
        }
        for event in arms.events() {
            let weapon = match event.kind {
                EventKind::Threw { item, .. } => item.weapon(),
                EventKind::Shot => Weapon::Crossbow,
                EventKind::Note => Weapon::Harp,
                EventKind::Fired => Weapon::Cannon,
                _ => continue,
            };
            self.attacks[weapon as usize] = self.attacks[weapon as usize].saturating_add(1);
        }
        let held = Side::BOTH.into_iter().find_map(|side| Some((arms.wielded(side)?, side)));
        self.idle_seconds = if held.is_some() { 0.0 } else { self.idle_seconds + TICK_SECONDS };
        self.taught = held
            .or(self.taught)
            .filter(|&(weapon, _)| !self.is_learnt(weapon) && self.idle_seconds < LINGERING_SECONDS);
        if let Some((weapon, _)) = self.taught {
            self.held_seconds[weapon as usize] += TICK_SECONDS;
        }
        let waiting =
            |&(weapon, left): &(Weapon, f32)| left > 0.0 && held.is_none_or(|(held, _)| held != weapon);
        self.bought = self.bought.map(|(weapon, left)| (weapon, left - TICK_SECONDS)).filter(waiting);
    }

    fn is_learnt(&self, weapon: Weapon) -> bool {
        let index = weapon as usize;
        weapon == Weapon::Brick
            || self.attacks[index] >= ATTACKS
            || self.held_seconds[index] > HOLDING_SECONDS
    }

    pub fn lesson(&self, arms: &Arms) -> Option<Lesson> {
        let (headset, window, mark) = match self.bought {
            Some((weapon, _)) => where_to_find(weapon, arms),
            None => self.taught.map(|(weapon, side)| how_to_use(weapon, side, arms))?,
        };
        Some(Lesson { headset, window, mark })
    }
}

/// As in a [`Lesson`]: for a headset, for a window, and the mark.
type Words = (&'static str, &'static str, Option<Vec3>);

fn where_to_find(weapon: Weapon, arms: &Arms) -> Words {
    let window = "It is yours. Choose it, or any other, from the list of weapons.";
    match Item::of(weapon) {
        Some(item) => (
            "It hangs on the parapet. Point at it, squeeze, and flick it to your hand.",
            window,
            Some(middle_of(item, arms.fit().rack(weapon))),
        ),
        None => (
            "The cannon waits behind you. Point at its handles and squeeze, and it rides round as you turn.",
            window,
            Some(arms.cannon().barrel().position),
        ),
    }
}

fn how_to_use(weapon: Weapon, side: Side, arms: &Arms) -> Words {
    let (held, cannon) = (arms.held_pose(side), arms.cannon());
    let loading = |headset, at: Vec3| (headset, "Hold Use to load it: powder, ball, ram.", Some(at));
    match weapon {
        _ if arms.hand(side).thrown.is_some() => {
            ("Squeeze the empty hand, and it flies back.", "It flies back to your hand.", None)
        }
        Weapon::Brick | Weapon::Hammer => (
            "Swing it or throw it. Let go at your hip to wear it on your belt.",
            "Hold Use, and release to throw. It hits much harder than a brick.",
            None,
        ),
        Weapon::ThunderHammer => {
            let words = "Its thunder stuns every angel near the one it strikes, and stops armoured wheels.";
            (words, words, None)
        }
        Weapon::Crossbow if arms.crossbow().bolts == 0 && !arms.loads_itself() => (
            "Grip the string with your other hand, and draw it back until it clicks.",
            CROSSBOW_IN_WINDOW,
            Some(held * CROSSBOW_REST),
        ),
        Weapon::Crossbow => {
            ("Aim, and pull the trigger. It reaches further than any arm.", CROSSBOW_IN_WINDOW, None)
        }
        Weapon::Harp => (
            "Face an angel and sweep a finger across the strings, in order. Notes pass through shields.",
            "Hold Use to strum. Notes do not carry far, but pass through shields.",
            None,
        ),
        Weapon::Cannon => match cannon.step {
            CannonStep::Fire => (
                "Aim by a handle, and pull the trigger.",
                "Aim, and press Use to fire. It breaks armour.",
                None,
            ),
            _ if arms.loads_itself() => ("It is loading itself.", "It is loading itself.", None),
            CannonStep::Powder => {
                loading("Take powder from the keg to the breech.", cannon.carriage() * CANNON_KEG)
            }
            CannonStep::Ball => loading("Now a ball, into the breech.", cannon.carriage() * CANNON_BALLS),
            CannonStep::Ram => {
                loading("Grip the rammer, and push it home.", cannon.barrel() * CANNON_RAMMER_OUT)
            }
        },
    }
}
