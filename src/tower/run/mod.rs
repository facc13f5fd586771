//! The facts of a run. They are all that a save holds, and the tower is rebuilt from them at each checkpoint.

mod validation;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::contact::Weapon;
use super::defences::{DEFENCE_LEVELS, DefenceKind};
use super::event::Foe;
use super::merchant::Goods;
use super::relics::{Boon, Boons, RelicKey};
use super::setup::{Setup, Start};
use super::tables::{Storey, Tables};
use crate::frame::Name;

/// No count in a real run comes near this, and sums of such counts cannot overflow.
const LARGEST_COUNT: u32 = 100_000_000;

/// Known outside the rules as a `Save`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub setup: Setup,
    pub moment: Moment,
    pub checkpoints: u32,
    pub ticks: u64,
    pub waves_cleared: u32,
    /// From 1.
    pub storey: u32,
    /// Waves cleared since this storey was built, or since the run became endless.
    pub waves_here: u32,
    pub wrath: u32,
    pub endless: bool,
    pub integrity: f32,
    /// What the tower has suffered in the present wave, or the last.
    pub harm_taken: f32,
    pub light: u32,
    /// With the number of upgrades that each has.
    pub weapons: BTreeMap<Weapon, u8>,
    pub defences: Vec<Emplacement>,
    pub relics: Vec<RelicKey>,
    pub reprieves_spent: u32,
    /// What the merchant has left on this visit.
    pub stock: Vec<Offer>,
    pub tally: Tally,
}

/// What had just happened at the last checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moment {
    #[default]
    Outset,
    WaveCleared,
    DealSealed,
    StoreyRaised,
}

/// A defence, as a save holds it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emplacement {
    pub kind: DefenceKind,
    pub level: usize,
    pub socket: usize,
    /// The bearing that it covers.
    pub facing: f32,
}

/// A ware, as a save holds it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub goods: Goods,
    /// A factor of the table's price.
    pub markup: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u64,
    /// Angels felled since the tower was last struck.
    pub streak: u32,
    pub best_streak: u32,
    pub kills: u32,
    pub deals: u32,
    pub stuns: u32,
    /// Health taken, so overkill does not count.
    pub damage: BTreeMap<Weapon, f32>,
    pub defence_damage: f32,
    pub met: BTreeSet<Foe>,
}

impl Run {
    pub(super) fn new(setup: Setup, tables: &Tables) -> Self {
        let weapons = match setup.only {
            Some(weapon) => [(weapon, 0)].into(),
            None if setup.armoury => Weapon::iter().map(|each| (each, 0)).collect(),
            None => [(Weapon::Brick, 0)].into(),
        };
        let mut run = Self { setup, storey: 1, weapons, ..Self::default() };
        if setup.start == Start::Endless {
            (run.storey, run.endless) = (tables.top_storey(), true);
            run.light = tables.rules.endless.purse as u32;
            if setup.only.is_none() {
                run.weapons.extend(tables.wares.weapon.keys().map(|&weapon| (weapon, 1)));
                run.fortify(tables);
            }
        }
        run.integrity = run.full_integrity(tables);
        run
    }

    /// Fills all the sockets but one, as a player might have by this storey.
    pub(super) fn fortify(&mut self, tables: &Tables) {
        for kind in DefenceKind::iter().cycle().take(self.storey as usize - 1) {
            Goods::Defence(kind).deliver(self, tables);
        }
        let level = (self.storey as usize).div_ceil(4).min(DEFENCE_LEVELS);
        self.defences.iter_mut().for_each(|defence| defence.level = level);
    }

    pub(super) fn this_storey<'a>(&self, tables: &'a Tables) -> &'a Storey {
        tables.storey(self.storey)
    }

    /// Of this storey's own waves. With none left, it is time to build or to linger.
    pub(super) fn waves_left(&self, tables: &Tables) -> usize {
        self.this_storey(tables).waves.len().saturating_sub(self.waves_here as usize)
    }

    /// Whether the last wave was the one that closes this storey with a boss.
    pub(super) fn has_just_felled_boss(&self, tables: &Tables) -> bool {
        let last = self.this_storey(tables).waves.get((self.waves_here as usize).wrapping_sub(1));
        !self.endless && last.is_some_and(|wave| wave.boss.is_some())
    }

    pub(super) fn full_integrity(&self, tables: &Tables) -> f32 {
        self.this_storey(tables).integrity * Boons::of(self, tables).factor(Boon::Integrity)
    }

    pub(super) fn mend(&mut self, integrity: f32, tables: &Tables) {
        self.integrity = (self.integrity + integrity).min(self.full_integrity(tables));
    }

    pub(super) fn earn(&mut self, light: u32) {
        self.light = self.light.saturating_add(light).min(LARGEST_COUNT);
    }

    /// Each storey brings a socket.
    pub(super) fn free_socket(&self) -> Option<usize> {
        (0..self.storey as usize).find(|&socket| self.defences.iter().all(|each| each.socket != socket))
    }

    /// Chance for one purpose at this point of the run. It is the same however the player got here.
    pub(super) fn dice(&self, purpose: &str) -> fastrand::Rng {
        let salt = Name::key_of(purpose).wrapping_mul(u64::from(self.waves_cleared) * 2 + 1);
        fastrand::Rng::with_seed(fastrand::Rng::with_seed(self.setup.seed).u64(..) ^ salt)
    }
}

/// One short line, for a menu.
impl std::fmt::Display for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (wave, difficulty) = (self.waves_cleared.max(1), <&str>::from(self.setup.difficulty));
        match self.endless {
            true => write!(formatter, "Endless, wave {wave}, on {difficulty}"),
            false => write!(formatter, "Storey {}, wave {wave}, on {difficulty}", self.storey),
        }
    }
}
