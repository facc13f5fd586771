//! What relics do.

use super::*;

fn holding(relic: &str) -> Siege {
    Siege::of(|run| run.relics.push(relic.try_into().unwrap()))
}

#[test]
fn relics_that_sharpen_a_blow_do_so_only_where_they_say() {
    let dealt = |mut siege: Siege, metres| {
        let cherub = siege.add(AngelKind::Cherub, ahead(metres), LONG);
        siege.strike(cherub, Weapon::Hammer, 5.0);
        siege.tower.damage_by(Weapon::Hammer)
    };
    assert!(dealt(holding("jawbone"), 4.0) > 5.0 && dealt(holding("nimrods-eye"), 20.0) > 5.0);
    assert_eq!((dealt(holding("jawbone"), 20.0), dealt(holding("nimrods-eye"), 4.0)), (5.0, 5.0));
    assert!(dealt(holding("teraphim"), 10.0) < 5.0);
}

#[test]
fn the_rams_horn_wounds_those_beside_a_felled_angel() {
    let mut siege = holding("rams-horn");
    let [struck, near, far] =
        [10.0, 11.5, 20.0].map(|metres| siege.add(AngelKind::Cherub, ahead(metres), LONG));
    siege.strike(struck, Weapon::Hammer, 100.0);
    assert!(siege.health(near) < siege.health(far));
}

#[test]
fn the_scapegoat_takes_two_blows_and_gopher_wood_saves_the_tower_once() {
    let after = |relic, harm| {
        let mut siege = holding(relic);
        [(); 3].map(|()| {
            siege.tower.field.strike_tower(Vec3::X, harm);
            siege.tower.integrity()
        })
    };
    assert_eq!(after("scapegoat", 10.0), [100.0, 100.0, 90.0]);
    assert_eq!(after("gopher-wood", 500.0), [50.0, 0.0, 0.0]);
}

#[test]
fn thorns_fell_a_cherub_that_strikes_the_tower() {
    let mut siege = holding("thorns");
    let cherub = siege.add(AngelKind::Cherub, ahead(10.0), 0.0);
    siege.fly_until(|siege| siege.angel(cherub).is_none());
    assert_eq!(siege.count(|event| matches!(event, Event::Felled { .. })), 1);
}

#[test]
fn moloch_weakens_the_tower_and_takes_repairs_off_the_stall() {
    let key = "moloch".try_into().unwrap();
    let moloch = Goods::Relic { key, form: TABLES.relics[&key].form };
    let mut siege = Siege::trading(100, &[moloch, Goods::Repair], |run| run.integrity = 90.0);
    siege.choose(moloch);
    siege.shake();
    assert!(siege.tower.full_integrity() < 70.0 && siege.tower.integrity() == siege.tower.full_integrity());
    assert!(siege.tower.merchant().wares.is_empty());
}
