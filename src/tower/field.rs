//! What the systems of a fight share: the run, the things in the sky, and this tick's events.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_3;
use std::sync::Arc;

use glam::Vec3;
use hecs::{DynamicBundle, Entity, World};

use super::blows::Blow;
use super::contact::{Id, Target};
use super::event::{Event, Foe};
use super::motion::{Motion, turn_between};
use super::relics::{Boon, Boons};
use super::run::Run;
use super::tables::{Tables, Temper};

/// Ids below this belong to the furniture: the bell, the merchant's hand and wares, and the defences.
const FIRST_ID: u32 = 100;
/// Lists start this long, so that they do not grow during a fight.
const ROOM: usize = 256;

pub(super) struct Field {
    pub tables: Arc<Tables>,
    pub run: Run,
    pub boons: Boons,
    /// How this wave's angels differ from their table.
    pub choir: Temper,
    pub dice: fastrand::Rng,
    pub front_only: bool,
    /// Since any angel last began to warn of an attack.
    pub since_warning_seconds: f32,
    pub world: World,
    /// All that could be struck at the end of the last tick.
    pub targets: Vec<Target>,
    /// Waiting to land.
    pub blows: Vec<Blow>,
    pub events: Vec<Event>,
    /// Blows on the tower that a relic has turned aside in this wave.
    wards_spent: u32,
    /// The entities that a pass has set aside, to deal with when it has let go of the world.
    due: Vec<Entity>,
    entities: HashMap<Id, Entity>,
    next_id: u32,
}

impl Field {
    pub fn new(run: Run, tables: Arc<Tables>) -> Self {
        Self {
            boons: Boons::of(&run, &tables),
            choir: Temper::default(),
            dice: run.dice("fight"),
            front_only: false,
            since_warning_seconds: 0.0,
            world: World::new(),
            targets: Vec::with_capacity(ROOM),
            blows: Vec::with_capacity(ROOM),
            events: Vec::with_capacity(ROOM),
            wards_spent: 0,
            due: Vec::with_capacity(ROOM),
            entities: HashMap::with_capacity(ROOM),
            next_id: FIRST_ID,
            tables,
            run,
        }
    }

    /// Forgets all but the run and this tick's events, and keeps its memory.
    pub fn clear(&mut self) {
        (self.boons, self.dice) = (Boons::of(&self.run, &self.tables), self.run.dice("fight"));
        (self.choir, self.wards_spent, self.next_id) = (Temper::default(), 0, FIRST_ID);
        self.since_warning_seconds = 0.0;
        self.world.clear();
        self.targets.clear();
        self.blows.clear();
        self.entities.clear();
    }

    pub fn new_id(&mut self) -> Id {
        self.next_id += 1;
        Id(self.next_id)
    }

    /// Adds a thing that answers to all of `ids`.
    pub fn spawn(&mut self, ids: impl IntoIterator<Item = Id>, components: impl DynamicBundle) {
        let entity = self.world.spawn(components);
        self.entities.extend(ids.into_iter().map(|id| (id, entity)));
    }

    pub fn despawn(&mut self, entity: Entity, ids: impl IntoIterator<Item = Id>) {
        self.world.despawn(entity).expect("a thing is despawned only while it is at hand");
        for id in ids {
            self.entities.remove(&id);
        }
    }

    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    /// Where the angel, weak point or coal with this id is.
    pub fn locate(&self, id: Id) -> Option<Vec3> {
        let thing = self.world.entity(self.entity(id)?).ok()?;
        let offset = thing.get::<&super::bosses::Boss>().and_then(|boss| Some(boss.weak_point(id)?.offset));
        Some(thing.get::<&Motion>()?.pose * offset.unwrap_or_default())
    }

    /// Runs `pass`, which lists entities, and then `settle` on each of them.
    pub fn sweep(
        &mut self,
        pass: impl FnOnce(&mut Self, &mut Vec<Entity>),
        mut settle: impl FnMut(&mut Self, Entity),
    ) {
        let mut due = std::mem::take(&mut self.due);
        pass(self, &mut due);
        due.drain(..).for_each(|entity| settle(self, entity));
        self.due = due;
    }

    pub fn count<T: hecs::Component>(&self) -> usize {
        self.world.archetypes().filter(|each| each.has::<T>()).map(|each| each.len() as usize).sum()
    }

    /// From -1 to 1.
    pub fn spread(&mut self) -> f32 {
        self.dice.f32() * 2.0 - 1.0
    }

    /// The bearing on which to come in: squeezed into the front third, for a player who has asked for that.
    pub fn approach(&self, bearing: f32) -> f32 {
        if self.front_only { turn_between(0.0, bearing) / 3.0 } else { bearing }
    }

    /// The bearing reached by circling through `turn`, or by circling back if that would leave the front.
    pub fn circled(&self, bearing: f32, turn: f32) -> f32 {
        if !self.front_only {
            return bearing + turn;
        }
        let off_front = turn_between(0.0, bearing);
        let turn = if (off_front + turn).abs() > FRAC_PI_3 { -turn } else { turn };
        bearing - off_front + (off_front + turn).clamp(-FRAC_PI_3, FRAC_PI_3)
    }

    pub fn meet(&mut self, foe: Foe) {
        if self.run.tally.met.insert(foe) {
            self.events.push(Event::FirstMet { foe });
        }
    }

    /// `harm` is the table's figure for the blow.
    pub fn strike_tower(&mut self, at: Vec3, harm: f32) {
        if (self.wards_spent as f32) < self.boons.amount(Boon::Wards) {
            self.wards_spent += 1;
            self.events.push(Event::TowerStruck { at, damage: 0.0 });
            return;
        }
        self.wound_tower(at, harm * self.choir.harm * self.boons.factor(Boon::Harm));
        if self.run.integrity <= 0.0 && (self.run.reprieves_spent as f32) < self.boons.amount(Boon::Reprieves)
        {
            self.run.reprieves_spent += 1;
            let share = self.tables.rules.combat.reprieve_integrity;
            self.run.mend(self.run.full_integrity(&self.tables) * share, &self.tables);
            self.events.push(Event::Reprieved);
        }
    }

    /// Harm that no relic can turn aside.
    pub fn wound_tower(&mut self, at: Vec3, damage: f32) {
        self.events.push(Event::TowerStruck { at, damage });
        self.break_streak();
        self.run.harm_taken += damage;
        if !self.run.setup.invulnerable {
            self.run.integrity = (self.run.integrity - damage).max(0.0);
        }
    }
}
