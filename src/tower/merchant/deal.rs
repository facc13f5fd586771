//! Works out a deal on a copy of the run, so that nothing is spent until the handshake.

use super::goods::{level_to_raise, resale};
use super::{Goods, Ware};
use crate::tower::run::{Moment, Run};
use crate::tower::tables::Tables;

pub(super) struct Deal {
    pub owed: u32,
    /// What the player would be left with.
    pub balance: i64,
    /// The run as the handshake would leave it.
    pub settled: Result<Run, Hindrance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hindrance {
    NothingChosen,
    TooDear,
    /// A defence has no socket, or the defence that a level was priced for is being sold.
    NoPlace,
}

impl Deal {
    /// `sold` are places in the run's list of defences.
    pub fn of(run: &Run, tables: &Tables, wares: &[Ware], sold: impl Iterator<Item = usize> + Clone) -> Self {
        let chosen = || wares.iter().filter(|ware| ware.chosen);
        let owed = chosen().fold(0_u32, |sum, ware| sum.saturating_add(ware.price));
        let credit: u32 = sold.clone().map(|index| resale(&run.defences[index], tables)).sum();
        let balance = i64::from(run.light) + i64::from(credit) - i64::from(owed);
        let settled = if chosen().count() + sold.clone().count() == 0 {
            Err(Hindrance::NothingChosen)
        } else if balance < 0 {
            Err(Hindrance::TooDear)
        } else {
            let goods = chosen().map(|ware| ware.goods).collect();
            settle(run, tables, balance as u32, goods, sold).ok_or(Hindrance::NoPlace)
        };
        Self { owed, balance, settled }
    }
}

fn settle(
    before: &Run,
    tables: &Tables,
    balance: u32,
    mut bought: Vec<Goods>,
    sold: impl Iterator<Item = usize> + Clone,
) -> Option<Run> {
    let mut run = Run { moment: Moment::DealSealed, light: balance, ..before.clone() };
    run.tally.deals += 1;
    let kept =
        before.defences.iter().enumerate().filter(|&(index, _)| sold.clone().all(|each| each != index));
    run.defences = kept.map(|(_, defence)| *defence).collect();
    // Each is delivered as it was priced: before anything that would change what it does, or take its socket.
    bought.sort_by_key(|goods| match goods {
        Goods::Repair | Goods::DefenceLevel(_) => 0,
        Goods::Storey => 1,
        _ => 2,
    });
    for goods in &bought {
        if let Goods::DefenceLevel(kind) = *goods
            && level_to_raise(&run, kind) != level_to_raise(before, kind)
        {
            return None;
        }
        goods.deliver(&mut run, tables)?;
    }
    let left =
        before.stock.iter().filter(|offer| !bought.contains(&offer.goods) && offer.goods.suits(&run, tables));
    run.stock = left.copied().collect();
    Some(run)
}
