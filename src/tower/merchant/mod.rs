//! The merchant, his wares and his scale.

mod deal;
mod goods;
pub(super) mod lines;
pub(super) mod stall;
pub(super) mod stock;

use serde::{Deserialize, Serialize};

use super::contact::{Id, Weapon};
use super::defences::DefenceKind;
use super::motion::Motion;
use super::relics::RelicKey;
use crate::frame::{Pose, Side};

/// Two rows of four, with a gap down the middle for his hand.
pub const MOST_WARES: usize = 8;
pub const WARE_RADIUS: f32 = 0.09;

#[derive(Clone, Debug, Default)]
pub struct Merchant {
    pub doing: MerchantDoing,
    /// From 0 to 1 through climbing and leaving.
    pub progress: f32,
    /// His feet when he stands on the platform, facing its middle; the same while he climbs.
    pub motion: Motion,
    /// Where his right hand waits to be shaken.
    pub hand: Pose,
    /// The player's hand that grips his.
    pub gripped_by: Option<Side>,
    /// The foot of the scale.
    pub scale: Pose,
    /// The player's light, less the price of what is chosen, plus that of what is being sold.
    pub light_on_scale: i32,
    /// The price of what is chosen.
    pub owed: u32,
    pub wares: Vec<Ware>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MerchantDoing {
    #[default]
    Away,
    Climbing,
    Waiting,
    /// The deal can be paid, and his hand is out.
    Offering,
    Leaving,
}

#[derive(Clone, Debug)]
pub struct Ware {
    pub id: Id,
    pub goods: Goods,
    pub name: String,
    /// One or two short sentences.
    pub effect: String,
    pub price: u32,
    pub chosen: bool,
    /// Its place on the tray, 0.22 m from its neighbours, with +Z towards the player.
    pub pose: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goods {
    Weapon(Weapon),
    Upgrade(Weapon),
    Defence(DefenceKind),
    /// Raises the lowest defence of this kind by a level.
    DefenceLevel(DefenceKind),
    Repair,
    Storey,
    Relic {
        key: RelicKey,
        form: RelicForm,
    },
}

/// What a relic looks like. Every corrupt bargain is an idol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RelicForm {
    Tablet,
    Jar,
    Horn,
    Idol,
}
