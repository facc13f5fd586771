//! The weapons' figures: `tables/weapons.toml`, and what a [`Loadout`] makes of it.

use anyhow::Result;
use glam::Vec3;
use serde::Deserialize;

use super::{Item, Launch, Loadout, UPGRADES};
use crate::assets::table::{self, Rows};
use crate::assets::{Files, Source};
use crate::frame::Assist;
use crate::tower::contact::Weapon;

const LEVELS: usize = UPGRADES as usize + 1;
const MOST_EXTRA_SHOTS: u8 = 8;

#[derive(Clone, Debug, Deserialize)]
pub struct WeaponTable(Rows<Weapon, Levels>);

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
struct Levels(#[serde(deserialize_with = "table::list::<LEVELS, _, _>")] Vec<Figures>);

/// One weapon at one level. The table explains each figure.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    #[serde(deserialize_with = "table::positive")]
    pub damage: f32,
    #[serde(deserialize_with = "table::positive")]
    pub speed: f32,
    #[serde(deserialize_with = "table::positive")]
    pub radius: f32,
    #[serde(deserialize_with = "table::positive")]
    pub range: f32,
    #[serde(deserialize_with = "table::not_negative")]
    assist: f32,
    #[serde(default, deserialize_with = "table::not_negative")]
    pub gravity: f32,
    #[serde(default, deserialize_with = "table::not_negative")]
    pub cooldown: f32,
    #[serde(default, deserialize_with = "table::not_negative")]
    pub load_seconds: f32,
    #[serde(default)]
    pub extra_shots: u8,
    #[serde(default)]
    pub pierce: u8,
    #[serde(default)]
    pub leaps: u8,
    #[serde(default, deserialize_with = "table::not_negative")]
    pub blast_radius: f32,
    #[serde(default, deserialize_with = "table::share")]
    pub blast_share: f32,
    #[serde(default, deserialize_with = "table::not_negative")]
    pub stun_seconds: f32,
    #[serde(default, deserialize_with = "table::not_negative")]
    pub return_speed: f32,
    #[serde(default)]
    pub strikes_returning: bool,
    #[serde(default)]
    pub cartridges: bool,
}

impl WeaponTable {
    pub fn load(files: &Files) -> Result<Self> {
        table::load(files, "weapons")
    }

    pub fn read(source: &Source) -> Result<Self> {
        table::read(source)
    }

    pub fn figures(&self, weapon: Weapon, loadout: &Loadout) -> Figures {
        let levels = &self.0[weapon].0;
        let base = levels[usize::from(loadout.level(weapon).unwrap_or(0)).min(levels.len() - 1)];
        let thrown = Item::of(weapon).is_some_and(Item::is_thrown);
        Figures {
            damage: base.damage * loadout.damage[weapon as usize],
            range: base.range * loadout.range,
            cooldown: base.cooldown / loadout.haste,
            load_seconds: base.load_seconds / loadout.haste,
            return_speed: base.return_speed * loadout.haste,
            stun_seconds: base.stun_seconds * loadout.stun,
            blast_radius: base.blast_radius * loadout.blast,
            extra_shots: base.extra_shots.saturating_add(loadout.volley).min(MOST_EXTRA_SHOTS),
            pierce: base.pierce.saturating_add(if weapon == Weapon::Crossbow { loadout.pierce } else { 0 }),
            leaps: base.leaps.saturating_add(if thrown { loadout.leaps } else { 0 }),
            ..base
        }
    }
}

impl Figures {
    /// At its full speed.
    pub fn launch(&self, from: Vec3) -> Launch {
        Launch { from, speed: self.speed, gravity: self.gravity }
    }

    /// The most that its path may be bent, in radians.
    pub fn bend(&self, assist: Assist) -> f32 {
        let factor = match assist {
            Assist::Off => 0.0,
            Assist::Normal => 1.0,
            Assist::Strong => 1.6,
        };
        self.assist.to_radians() * factor
    }
}
