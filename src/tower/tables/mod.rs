//! Every figure and word that the tower game reads from `tables/`.

mod ascent;
mod foes;
mod rules;
mod trade;

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Deserialize;
use strum::IntoEnumIterator;

pub(super) use ascent::*;
pub(super) use foes::*;
pub(super) use rules::*;
pub(super) use trade::*;

use super::angels::AngelKind;
use super::arms::WeaponTable;
use super::bosses::BossKind;
use super::defences::DefenceKind;
use super::event::Foe;
use super::merchant::lines::{Lines, Topic};
use super::relics::{Relic, RelicKey};
use crate::assets::table::{self, Rows};
use crate::assets::{Files, Source};

/// Declares the tables once: as fields, as files to load, and as files to check.
macro_rules! tables {
    ($($name:ident: $shape:ty,)*) => {
        #[derive(Clone)]
        pub struct Tables {
            pub weapons: WeaponTable,
            $(pub(super) $name: $shape,)*
        }

        impl Tables {
            pub fn load(files: &Files) -> Result<Self> {
                Ok(Self { weapons: WeaponTable::load(files)?, $($name: table::load(files, stringify!($name))?,)* })
            }

            /// Reads a file as the table that it is named after.
            pub fn check(source: &Source) -> Result<()> {
                let stem = source.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
                match stem.as_str() {
                    "weapons" => WeaponTable::read(source).map(drop),
                    $(stringify!($name) => table::read::<$shape>(source).map(drop),)*
                    _ => bail!("name it after the table that it replaces: {}", concat!($(stringify!($name), ", ",)* "weapons or palettes")),
                }
            }
        }
    };
}

tables! {
    rules: Rules,
    angels: Rows<AngelKind, AngelRow>,
    bosses: Rows<BossKind, BossRow>,
    waves: Ascent,
    wares: Prices,
    defences: Rows<DefenceKind, DefenceRow>,
    relics: BTreeMap<RelicKey, Relic>,
    merchant: Rows<Topic, Lines>,
    story: Story,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Story {
    ending: Vec<String>,
    credits: Vec<String>,
}

/// A page of the bestiary.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// As a report's `met` has it.
    pub key: &'static str,
    pub name: &'a str,
    pub text: &'a str,
    /// How to fight it, short enough for a hint.
    pub counter: &'a str,
}

impl Tables {
    pub fn top_storey(&self) -> u32 {
        self.waves.storeys.len() as u32
    }

    /// Counted from 1.
    pub(super) fn storey(&self, number: u32) -> &Storey {
        &self.waves.storeys[number as usize - 1]
    }

    pub fn bestiary(&self) -> impl Iterator<Item = Entry<'_>> {
        AngelKind::iter().map(Foe::Angel).chain(BossKind::iter().map(Foe::Boss)).map(|foe| self.entry(foe))
    }

    pub fn entry(&self, foe: Foe) -> Entry<'_> {
        let (name, text, counter) = match foe {
            Foe::Angel(kind) => {
                let AngelRow { name, text, counter, .. } = &self.angels[kind];
                (name, text, counter)
            }
            Foe::Boss(kind) => {
                let BossRow { name, text, counter, .. } = &self.bosses[kind];
                (name, text, counter)
            }
        };
        Entry { key: foe.key(), name, text, counter }
    }

    /// One paragraph each.
    pub fn ending(&self) -> &[String] {
        &self.story.ending
    }

    pub fn credits(&self) -> &[String] {
        &self.story.credits
    }
}
