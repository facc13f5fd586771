//! The rules, tested from inside: these tests set a tower up as they please and deal its blows directly.

mod angels;
mod ascent;
mod bosses;
mod chance;
mod defences;
mod relics;
mod tables;
mod trade;

use std::sync::{Arc, LazyLock};

use glam::Vec3;

use super::angels::{Angel, AngelKind, arrival};
use super::blows::Blow;
use super::contact::{Deed, Id, TargetKind, Weapon};
use super::event::Cause;
use super::merchant::Goods;
use super::run::{Moment, Offer, Run};
use super::{Event, Phase, Setup, Tables, Tower, targets};
use crate::assets::Files;
use crate::frame::{Handling, Input, Side, TICKS_PER_SECOND};

static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| Arc::new(Tables::load(&Files::default()).unwrap()));

/// A tower, and all that has happened to it.
struct Siege {
    tower: Tower,
    handling: Handling,
    events: Vec<Event>,
}

impl Siege {
    /// A run with one wave behind it and the merchant on his way, as `change` leaves it.
    fn of(change: impl FnOnce(&mut Run)) -> Self {
        let mut run = Run::new(Setup::default(), &TABLES);
        (run.moment, run.waves_cleared, run.waves_here, run.tally.kills) = (Moment::WaveCleared, 1, 1, 1);
        change(&mut run);
        Self::around(Tower::resume(run, TABLES.clone()).unwrap())
    }

    fn around(tower: Tower) -> Self {
        Self { tower, handling: Handling::default(), events: Vec::new() }
    }

    /// At the open stall, with these goods at their table price.
    fn trading(light: u32, goods: &[Goods], change: impl FnOnce(&mut Run)) -> Self {
        let stock = goods.iter().map(|&goods| Offer { goods, markup: 1.0 }).collect();
        let mut siege = Self::of(|run| {
            (run.light, run.stock) = (light, stock);
            change(run);
        });
        siege.run_until(|tower| tower.stall.is_open());
        siege
    }

    /// Adds an angel that waits there for `seconds` before it begins to fight.
    fn add(&mut self, kind: AngelKind, position: Vec3, seconds: f32) -> Id {
        arrival::perch(&mut self.tower.field, kind, position, seconds);
        targets::list(&mut self.tower.field);
        self.tower.angels().iter().map(|(angel, _)| angel.id).max().unwrap()
    }

    fn angel(&self, id: Id) -> Option<Angel> {
        self.tower.angels().iter().map(|(angel, _)| *angel).find(|angel| angel.id == id)
    }

    fn health(&self, id: Id) -> f32 {
        self.angel(id).map_or(0.0, |angel| angel.vitals.health)
    }

    fn position(&self, id: Id) -> Vec3 {
        self.tower.field.locate(id).unwrap()
    }

    /// Runs the sky alone, with no wave to add to it.
    fn fly_a_tick(&mut self) {
        self.tower.fight();
        self.tower.list_surroundings();
        self.events.append(&mut self.tower.field.events);
    }

    fn fly(&mut self, seconds: f32) {
        (0..(seconds * TICKS_PER_SECOND as f32).ceil() as u32).for_each(|_| self.fly_a_tick());
    }

    fn fly_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..600 * TICKS_PER_SECOND {
            if done(self) {
                return;
            }
            self.fly_a_tick();
        }
        panic!("it had not happened after ten minutes");
    }

    fn blow(&self, target: Id, weapon: Weapon, damage: f32) -> Blow {
        Blow::new(target, Cause::Weapon(weapon), damage, self.position(target))
    }

    fn strike(&mut self, target: Id, weapon: Weapon, damage: f32) {
        self.tower.field.blows.push(self.blow(target, weapon, damage));
        self.fly_a_tick();
    }

    fn stun(&mut self, target: Id, stun_seconds: f32) {
        self.tower.field.blows.push(Blow { stun_seconds, ..self.blow(target, Weapon::ThunderHammer, 0.0) });
        self.fly_a_tick();
    }

    fn tick(&mut self) {
        self.tower.tick(&Input::default(), &self.handling);
        self.events.append(&mut self.tower.field.events);
    }

    fn run_until(&mut self, done: impl Fn(&Tower) -> bool) {
        for _ in 0..3600 * TICKS_PER_SECOND {
            if done(&self.tower) {
                return;
            }
            self.tick();
        }
        panic!("it had not happened after an hour");
    }

    fn ring(&mut self) {
        self.run_until(|tower| tower.bell().ready);
        self.tower.advance(true, false);
    }

    /// Rings for a wave, and fells all that can be felled as soon as it shows.
    fn win_wave(&mut self) {
        self.ring();
        while matches!(self.tower.phase(), Phase::Fighting | Phase::Gathering) {
            let open = self.tower.field.targets.iter().filter(|target| target.kind != TargetKind::Shield);
            let blows: Vec<_> = open.map(|target| self.blow(target.id, Weapon::Cannon, f32::MAX)).collect();
            self.tower.field.blows.extend(blows);
            self.tick();
        }
    }

    fn take(&mut self, handle: Id) {
        self.tower.answer(Deed::Took { handle, side: Side::Right });
        self.events.append(&mut self.tower.field.events);
    }

    fn choose(&mut self, goods: Goods) {
        self.run_until(|tower| tower.stall.is_open() && tower.phase() == Phase::Trading);
        self.take(self.tower.merchant().wares.iter().find(|ware| ware.goods == goods).unwrap().id);
    }

    fn shake(&mut self) {
        self.tower.advance(false, true);
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }
}

/// Straight ahead, at about eye height.
fn ahead(metres: f32) -> Vec3 {
    Vec3::new(0.0, 2.0, -metres)
}

/// An angel that waits this long does nothing within a test.
const LONG: f32 = 1000.0;
