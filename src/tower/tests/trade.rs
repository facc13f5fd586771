//! The merchant's stock, scale and handshake.

use std::collections::BTreeSet;

use super::*;
use crate::tower::defences::DefenceKind;
use crate::tower::merchant::{MerchantDoing, stock};

const HAMMER: Goods = Goods::Weapon(Weapon::Hammer);
const CROSSBOW: Goods = Goods::Weapon(Weapon::Crossbow);

#[test]
fn several_wares_go_in_one_deal_and_nothing_is_spent_before_the_handshake() {
    let mut siege = Siege::trading(500, &[HAMMER, CROSSBOW], |_| {});
    siege.choose(HAMMER);
    siege.choose(CROSSBOW);
    let price: u32 = siege.tower.merchant().wares.iter().map(|ware| ware.price).sum();
    assert_eq!((siege.tower.light(), siege.tower.merchant().light_on_scale), (500, 500 - price as i32));
    siege.shake();
    assert_eq!(siege.tower.light(), 500 - price);
    assert!(siege.tower.loadout.owns(Weapon::Hammer) && siege.tower.loadout.owns(Weapon::Crossbow));
    assert!(siege.tower.merchant().wares.is_empty() && siege.tower.take_save().is_some());
}

#[test]
fn he_offers_his_hand_only_while_the_deal_can_be_paid() {
    let mut siege = Siege::trading(45, &[HAMMER, CROSSBOW], |_| {});
    siege.choose(HAMMER);
    assert_eq!(siege.tower.merchant().doing, MerchantDoing::Offering);
    siege.choose(CROSSBOW);
    siege.shake();
    assert_eq!((siege.tower.merchant().doing, siege.tower.light()), (MerchantDoing::Waiting, 45));
    assert!(siege.tower.speech().unwrap().contains("something back"));
    siege.choose(HAMMER);
    assert_eq!(siege.tower.merchant().doing, MerchantDoing::Offering);
}

#[test]
fn ringing_the_bell_leaves_chosen_wares_unbought() {
    let mut siege = Siege::trading(100, &[HAMMER], |_| {});
    siege.choose(HAMMER);
    siege.ring();
    assert_eq!((siege.tower.phase(), siege.tower.light()), (Phase::Fighting, 100));
    assert!(!siege.tower.loadout.owns(Weapon::Hammer));
}

#[test]
fn a_second_defence_needs_the_socket_of_a_second_storey() {
    let [bell, lamp] = [DefenceKind::Bell, DefenceKind::Lamp].map(Goods::Defence);
    let mut siege = Siege::trading(1000, &[bell, lamp, Goods::Storey], |_| {});
    siege.choose(bell);
    siege.choose(lamp);
    assert_eq!(siege.tower.merchant().doing, MerchantDoing::Waiting);
    siege.choose(Goods::Storey);
    siege.shake();
    assert_eq!(siege.tower.defences().len(), 2);
}

#[test]
fn the_stock_follows_the_seed_and_always_answers_the_next_wave() {
    let stock_for = |seed| {
        let run = Siege::of(|run| (run.setup.seed, run.waves_here) = (seed, 2)).tower.field.run;
        stock::choose(&run, &TABLES)
    };
    assert_eq!(stock_for(1), stock_for(1));
    let stocks: Vec<Vec<_>> =
        (0..20).map(|seed| stock_for(seed).iter().map(|offer| offer.goods).collect()).collect();
    assert!(stocks.iter().all(|stock| stock.contains(&Goods::Weapon(Weapon::Cannon))), "an ophan comes next");
    assert!(stocks.iter().map(|stock| format!("{stock:?}")).collect::<BTreeSet<_>>().len() > 10);
}

#[test]
fn one_kill_in_the_first_wave_pays_for_a_first_purchase() {
    for difficulty in <crate::tower::Difficulty as strum::IntoEnumIterator>::iter() {
        for seed in 0..8 {
            let mut siege =
                Siege::around(Tower::new(Setup { seed, difficulty, ..Setup::default() }, TABLES.clone()));
            siege.run_until(|tower| !tower.field.targets.is_empty());
            siege.strike(siege.tower.field.targets[0].id, Weapon::Brick, 10.0);
            siege.choose(HAMMER);
            assert_eq!(siege.tower.merchant().doing, MerchantDoing::Offering, "{difficulty:?} {seed}");
        }
    }
}

#[test]
fn his_lines_change_as_the_tower_rises() {
    let lines = [1, 4, 6].map(|storey| {
        let change = |run: &mut Run| (run.storey, run.waves_cleared, run.integrity) = (storey, 4, 100.0);
        Siege::trading(0, &[], change).tower.speech().unwrap().to_owned()
    });
    assert_eq!(BTreeSet::from(lines).len(), 3);
}

#[test]
fn after_a_boss_he_brings_three_relics_at_under_half_their_price() {
    let run = Siege::of(|run| (run.storey, run.waves_here) = (3, 3)).tower.field.run;
    let cheap = |offer: &&Offer| matches!(offer.goods, Goods::Relic { .. }) && offer.markup < 0.5;
    assert!(stock::choose(&run, &TABLES).iter().filter(cheap).count() >= 3);
}
