//! What each defence does, and how defences are moved.

use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::tower::arms::layout::on_ring;
use crate::tower::defences::DefenceKind;
use crate::tower::light;
use crate::tower::merchant::MerchantDoing;
use crate::tower::run::Emplacement;

fn facing_ahead(kind: DefenceKind, level: usize) -> Siege {
    Siege::of(|run| run.defences.push(Emplacement { kind, level, socket: 0, facing: 0.0 }))
}

impl Siege {
    fn offer_for_sale(&mut self, defence: usize) -> Id {
        self.run_until(|tower| tower.stall.is_open());
        let handle = self.tower.defences()[defence].id;
        self.take(handle);
        self.tower.answer(Deed::LetGo { handle, world_from_handle: on_ring(0.0, 1.0, 1.0) });
        handle
    }
}

#[test]
fn ballistas_and_mirrors_hold_only_the_side_that_they_face_and_each_level_hits_harder() {
    for kind in [DefenceKind::Ballista, DefenceKind::SunMirror] {
        let dealt = [1, 2, 3].map(|level| {
            let mut siege = facing_ahead(kind, level);
            siege.tower.field.choir.health = 1000.0;
            let [_, behind] = [8.0, -8.0].map(|metres| siege.add(AngelKind::Cherub, ahead(metres), LONG));
            let full = siege.health(behind);
            siege.fly(10.0);
            assert_eq!(siege.health(behind), full, "{kind:?}");
            siege.tower.report().defence_damage
        });
        assert!(0.0 < dealt[0] && dealt[0] < dealt[1] && dealt[1] < dealt[2], "{kind:?} {dealt:?}");
    }
}

#[test]
fn a_bell_slows_the_angels_on_its_side() {
    let mut siege = facing_ahead(DefenceKind::Bell, 3);
    let angels = [8.0, -8.0].map(|metres| siege.add(AngelKind::Watcher, ahead(metres), LONG));
    siege.fly(10.0);
    let [slowed, free] = angels.map(|id| siege.angel(id).unwrap().clock);
    assert!(slowed < free * 0.75);
}

#[test]
fn a_lamp_gathers_light_and_adds_to_it() {
    let mut siege = facing_ahead(DefenceKind::Lamp, 2);
    light::release(&mut siege.tower.field, ahead(12.0), 50);
    siege.fly(10.0);
    assert!(siege.tower.light() > 50);
}

#[test]
fn a_defence_put_down_on_a_taken_socket_swaps_with_its_tenant_and_faces_as_it_was_turned() {
    let mut siege = Siege::trading(0, &[], |run| {
        run.storey = 3;
        run.fortify(&TABLES);
    });
    let handle = siege.tower.defences()[0].id;
    siege.take(handle);
    let world_from_handle = on_ring(FRAC_PI_2 + 0.2, 1.0, 1.0);
    siege.tower.answer(Deed::LetGo { handle, world_from_handle });
    let [moved, tenant] = siege.tower.field.run.defences[..] else { panic!("there are two defences") };
    assert_eq!((moved.socket, tenant.socket, tenant.facing), (1, 0, PI));
    assert!((moved.facing - FRAC_PI_2 - 0.2).abs() < 1e-4);
}

#[test]
fn a_defence_given_to_the_merchant_is_sold_only_on_a_handshake() {
    for shaken in [false, true] {
        let mut siege = facing_ahead(DefenceKind::Ballista, 2);
        siege.offer_for_sale(0);
        let offered = siege.tower.merchant().light_on_scale;
        assert!(offered > 0);
        if shaken {
            siege.shake();
        }
        siege.ring();
        let expected = if shaken { (offered as u32, 0) } else { (0, 1) };
        assert_eq!((siege.tower.light(), siege.tower.defences().len()), expected);
    }
}

#[test]
fn a_level_that_was_priced_for_a_defence_being_sold_does_not_pass_to_a_higher_one() {
    let (kind, level_two) = (DefenceKind::Ballista, Goods::DefenceLevel(DefenceKind::Ballista));
    let mut siege = Siege::trading(500, &[level_two], |run| {
        run.storey = 2;
        run.defences.extend([0, 1].map(|socket| Emplacement {
            kind,
            level: socket + 1,
            socket,
            facing: 0.0,
        }));
    });
    siege.offer_for_sale(0);
    siege.choose(level_two);
    siege.shake();
    let levels: Vec<_> = siege.tower.defences().iter().map(|defence| defence.level).collect();
    assert_eq!((levels, siege.tower.light()), (vec![1, 2], 500));
}

#[test]
fn taking_a_defence_off_the_scale_just_after_the_bell_does_not_call_the_merchant_back() {
    let mut siege = facing_ahead(DefenceKind::Ballista, 1);
    let handle = siege.offer_for_sale(0);
    siege.ring();
    siege.take(handle);
    assert_eq!(siege.tower.merchant().doing, MerchantDoing::Leaving);
}
