//! What the merchant says, and when.

use serde::Deserialize;

use super::{Goods, RelicForm};
use crate::assets::table::list;
use crate::tower::run::{Moment, Run};
use crate::tower::tables::Tables;
use crate::tower::waves::Plan;

/// The storeys at which his mood darkens.
const MIDDLE_STOREY: u32 = 3;
const HIGH_STOREY: u32 = 6;
/// He remarks on a tower with less than this share of its integrity.
const BATTERED: f32 = 0.4;

/// Each is described in `tables/merchant.toml`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumIter, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(in crate::tower) enum Topic {
    FirstMeeting,
    Greeting,
    Flawless,
    Battered,
    BossAhead,
    BossFelled,
    Wrath,
    Endless,
    Weapon,
    Defence,
    Relic,
    Bargain,
    Repair,
    Storey,
    EarlyStorey,
    PutBack,
    TooDear,
    NoPlace,
    Selling,
    Deal,
    Raised,
    Waiting,
    Parting,
    PartingEmptyHanded,
}

/// His lines on one topic. They darken as the tower rises.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::tower) struct Lines {
    #[serde(deserialize_with = "list::<64, _, _>")]
    low: Vec<String>,
    #[serde(default)]
    middle: Vec<String>,
    #[serde(default)]
    high: Vec<String>,
}

impl Lines {
    /// Successive `turn`s go through the lines for this storey in order, so that none comes twice running.
    pub fn pick(&self, storey: u32, turn: usize) -> &str {
        let moods = [(HIGH_STOREY, &self.high), (MIDDLE_STOREY, &self.middle)];
        let fitting = moods.into_iter().find(|(from, lines)| storey >= *from && !lines.is_empty());
        let lines = fitting.map_or(&self.low, |(_, lines)| lines);
        &lines[turn % lines.len()]
    }
}

impl Topic {
    /// What he says first, after a checkpoint.
    pub fn opening(run: &Run, tables: &Tables) -> Self {
        match run.moment {
            Moment::StoreyRaised => Self::Raised,
            Moment::DealSealed => Self::Deal,
            _ if run.tally.deals == 0 && run.waves_cleared <= 1 => Self::FirstMeeting,
            _ if run.integrity < run.full_integrity(tables) * BATTERED => Self::Battered,
            _ if Plan::of(run, tables).wave(tables).boss.is_some() => Self::BossAhead,
            _ if run.endless => Self::Endless,
            _ if run.waves_here as usize > run.this_storey(tables).waves.len() => Self::Wrath,
            _ if run.has_just_felled_boss(tables) => Self::BossFelled,
            _ if run.harm_taken == 0.0 => Self::Flawless,
            _ => Self::Greeting,
        }
    }

    pub fn of_goods(goods: Goods, run: &Run, tables: &Tables) -> Self {
        match goods {
            Goods::Weapon(_) | Goods::Upgrade(_) => Self::Weapon,
            Goods::Defence(_) | Goods::DefenceLevel(_) => Self::Defence,
            Goods::Repair => Self::Repair,
            Goods::Storey if run.waves_left(tables) > 0 => Self::EarlyStorey,
            Goods::Storey => Self::Storey,
            Goods::Relic { form: RelicForm::Idol, .. } => Self::Bargain,
            Goods::Relic { .. } => Self::Relic,
        }
    }
}
