//! Relics, and the boons by which they bend the rules.

use std::collections::BTreeMap;

use arrayvec::ArrayString;
use serde::Deserialize;
use strum::EnumCount;

use super::arms::Loadout;
use super::contact::Weapon;
use super::merchant::RelicForm;
use super::run::Run;
use super::tables::Tables;
use crate::assets::table;

/// However many relics add to a count of pierces, leaps or shots.
const MOST_EXTRA: f32 = 8.0;

/// A relic's heading in its table, which is how a save names it.
pub type RelicKey = ArrayString<20>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub name: String,
    pub text: String,
    pub form: RelicForm,
    #[serde(deserialize_with = "table::not_negative")]
    pub(super) price: f32,
    /// Stocked only for a player who owns this.
    pub(super) needs: Option<Weapon>,
    pub(super) boons: BTreeMap<Boon, f32>,
}

impl Relic {
    pub fn is_corrupt(&self) -> bool {
        self.form == RelicForm::Idol
    }
}

/// Each is described at the head of `tables/relics.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumCount)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Boon {
    Damage,
    BrickDamage,
    NearDamage,
    FarDamage,
    StunnedDamage,
    StreakDamage,
    DefenceDamage,
    CoalDamage,
    ThroughArmour,
    Burst,
    Haste,
    Stun,
    Blast,
    Pierce,
    Leaps,
    Volley,
    Integrity,
    Harm,
    Wards,
    Retort,
    Reprieves,
    MendEachWave,
    MendEachKill,
    NoRepairs,
    Light,
    Interest,
    StoreyPrice,
    AngelPace,
    AngelHealth,
    Score,
}

/// The boons of all the relics that a run holds, added up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Boons([f32; Boon::COUNT]);

impl Boons {
    pub fn of(run: &Run, tables: &Tables) -> Self {
        let mut sums = [0.0; Boon::COUNT];
        for (&boon, amount) in run.relics.iter().flat_map(|key| &tables.relics[key].boons) {
            sums[boon as usize] += amount;
        }
        Self(sums)
    }

    pub fn amount(&self, boon: Boon) -> f32 {
        self.0[boon as usize].max(0.0)
    }

    /// For a boon that is a share more or less. No pile of curses takes a thing away altogether.
    pub fn factor(&self, boon: Boon) -> f32 {
        (1.0 + self.0[boon as usize]).clamp(0.1, 100.0)
    }

    pub fn loadout(&self, run: &Run, tables: &Tables) -> Loadout {
        let reach = run.this_storey(tables).reach;
        let mut loadout = Loadout {
            levels: [None; Weapon::COUNT],
            range: reach,
            pull: reach,
            haste: self.factor(Boon::Haste),
            stun: self.factor(Boon::Stun),
            blast: self.factor(Boon::Blast),
            pierce: self.amount(Boon::Pierce).min(MOST_EXTRA) as u8,
            leaps: self.amount(Boon::Leaps).min(MOST_EXTRA) as u8,
            volley: self.amount(Boon::Volley).min(MOST_EXTRA) as u8,
            ..Loadout::default()
        };
        loadout.damage[Weapon::Brick as usize] = self.factor(Boon::BrickDamage);
        for (&weapon, &level) in &run.weapons {
            loadout.levels[weapon as usize] = Some(level);
        }
        loadout
    }
}
