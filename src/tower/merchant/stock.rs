//! Picks what the merchant brings up the ladder.

use strum::IntoEnumIterator;

use super::{Goods, MOST_WARES};
use crate::tower::angels::AngelKind;
use crate::tower::contact::Weapon;
use crate::tower::defences::DefenceKind;
use crate::tower::run::{Offer, Run};
use crate::tower::tables::Tables;
use crate::tower::waves::Plan;

/// How many relics he brings, cheaply, after a boss.
const SPOILS: usize = 3;

/// Chance picks it, but it always holds the storey and repairs when they can be had, and an answer to the
/// next wave.
pub(in crate::tower) fn choose(run: &Run, tables: &Tables) -> Vec<Offer> {
    let mut dice = run.dice("stock");
    let bargain = run.storey > 1 && dice.f32() < tables.wares.bargain_chance;
    let mut stock = Vec::new();
    let spoils = run.has_just_felled_boss(tables);
    let mut pick = |from: &mut dyn Iterator<Item = Goods>| {
        let fresh = |goods: &Goods| stock.iter().all(|offer: &Offer| offer.goods != *goods);
        let choices: Vec<_> = from.filter(|goods| goods.suits(run, tables)).filter(fresh).collect();
        if let Some(goods) = dice.choice(choices).filter(|_| stock.len() < MOST_WARES) {
            let markup = match goods {
                Goods::Storey | Goods::Repair => 1.0,
                Goods::Relic { .. } if spoils => tables.wares.spoils,
                _ => 1.0 + tables.wares.haggle * (dice.f32() * 2.0 - 1.0),
            };
            stock.push(Offer { goods, markup });
        }
    };
    let relics = |corrupt: bool| {
        let relics = tables.relics.iter().filter(move |(_, relic)| relic.is_corrupt() == corrupt);
        relics.map(|(&key, relic)| Goods::Relic { key, form: relic.form })
    };
    let weapons = || Weapon::iter().map(Goods::Weapon);
    let upgrades = || Weapon::iter().map(Goods::Upgrade);
    let levels = || DefenceKind::iter().map(Goods::DefenceLevel);

    pick(&mut [Goods::Storey].into_iter());
    pick(&mut [Goods::Repair].into_iter());
    if run.weapons.len() == 1 {
        pick(&mut [Goods::Weapon(Weapon::Hammer)].into_iter());
        pick(&mut [Goods::Weapon(Weapon::Crossbow)].into_iter());
    }
    pick(&mut Plan::of(run, tables).wave(tables).kinds().filter_map(AngelKind::counter).map(Goods::Weapon));
    if spoils {
        (0..SPOILS).for_each(|_| pick(&mut relics(false)));
    }
    pick(&mut weapons());
    pick(&mut DefenceKind::iter().map(Goods::Defence));
    pick(&mut relics(false));
    pick(&mut upgrades());
    if bargain {
        pick(&mut relics(true));
    }
    pick(&mut levels());
    pick(&mut upgrades());
    pick(&mut relics(false));
    pick(&mut weapons().chain(levels()).chain(DefenceKind::iter().map(Goods::Defence)));
    stock
}
