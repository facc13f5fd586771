//! What the systems of a fight share: the run, the things in the sky, and this tick's events.

use std::collections::HashMap;
use std::sync::Arc;

use glam::Vec3;
use hecs::{DynamicBundle, Entity, World};

use super::blows::Blow;
use super::bosses::Boss;
use super::contact::{Id, Target};
use super::event::{Event, Foe};
use super::ids;
use super::motion::Motion;
use super::relics::Boons;
use super::run::Run;
use super::tables::{Tables, Temper};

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
    pub wards_spent: u32,
    /// The entities that a pass has set aside, to deal with when it has let go of the world.
    due: Vec<Entity>,
    entities: HashMap<Id, Entity>,
    last_id: u32,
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
            last_id: ids::LAST_FIXED,
            tables,
            run,
        }
    }

    /// Forgets all but the run and this tick's events, and keeps its memory.
    pub fn clear(&mut self) {
        (self.boons, self.dice) = (Boons::of(&self.run, &self.tables), self.run.dice("fight"));
        (self.choir, self.wards_spent, self.last_id) = (Temper::default(), 0, ids::LAST_FIXED);
        self.since_warning_seconds = 0.0;
        self.world.clear();
        self.targets.clear();
        self.blows.clear();
        self.entities.clear();
    }

    pub fn new_id(&mut self) -> Id {
        self.last_id += 1;
        Id(self.last_id)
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
        let offset = thing.get::<&Boss>().and_then(|boss| Some(boss.weak_point(id)?.offset));
        Some(thing.get::<&Motion>()?.pose * offset.unwrap_or_default())
    }

    /// Runs `pass`, which lists entities, and then `settle` on each of them. A query borrows the world, so
    /// whatever spawns or despawns has to wait for `settle`.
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

    /// A random number from -1 to 1.
    pub fn spread(&mut self) -> f32 {
        self.dice.f32() * 2.0 - 1.0
    }

    pub fn meet(&mut self, foe: Foe) {
        if self.run.tally.met.insert(foe) {
            self.events.push(Event::FirstMet { foe });
        }
    }
}
