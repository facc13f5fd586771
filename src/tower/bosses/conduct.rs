//! What a boss does next, when an act ends.

use hecs::Entity;

use super::{Boss, BossAttack};
use crate::frame::Pose;
use crate::tower::angels::{Doing, arrival, coals};
use crate::tower::arms::layout::{HARP_STRINGS, OUTER_RADIUS};
use crate::tower::course::{Course, HORIZON_METRES, Place};
use crate::tower::event::Event;
use crate::tower::field::Field;
use crate::tower::motion::{Motion, around};
use crate::tower::tables::BossRow;

const LEAVING_SECONDS: f32 = 6.0;
/// Before a smite it leans in by this share of the way, which brings it within reach of every weapon.
const LEAN: f32 = 0.25;
const SMITING_HEIGHT: f32 = 1.8;
/// The coals of a volley arrive this far apart, so that each can be batted.
const VOLLEY_SECONDS: f32 = 1.1;

/// What a boss keeps to itself.
#[derive(Clone, Copy)]
pub(super) struct Will {
    pub course: Course,
    pub attacks_made: u32,
    /// Counts through this phase's attacks, and moves its open weak points on.
    pub cycle: usize,
    /// Harm taken since the warning of a smite began.
    pub smarting: f32,
    /// The harp's order, once it has been confounded: the seed of a shuffle.
    confusion: Option<u64>,
}

impl Will {
    pub fn new(course: Course) -> Self {
        Self { course, attacks_made: 0, cycle: 0, smarting: 0.0, confusion: None }
    }
}

/// Is there while the Voice has the tongues confounded.
pub(in crate::tower) fn confusion(field: &Field) -> Option<u64> {
    field.world.query::<&Will>().iter().find_map(|will| will.confusion)
}

/// The order of the harp's strings: left to right, unless the Voice has shuffled it.
pub(in crate::tower) fn melody(field: &Field) -> [u8; HARP_STRINGS] {
    let mut melody = std::array::from_fn(|string| string as u8);
    if let Some(seed) = confusion(field) {
        fastrand::Rng::with_seed(seed).shuffle(&mut melody);
    }
    melody
}

/// High and far off on the same bearing, where bosses come from.
pub(super) fn afar(place: Place) -> Place {
    Place { distance: HORIZON_METRES * 2.5, slope: 0.4, ..place }
}

/// A boss, lifted out of the world so that it can act on the whole field.
pub(super) struct Actor {
    pub boss: Boss,
    pub will: Will,
    pub pose: Pose,
    gone: bool,
}

impl Actor {
    /// Lifts the boss out, lets it `act`, and puts it back.
    pub fn lift<T>(
        field: &mut Field,
        entity: Entity,
        act: impl FnOnce(&mut Self, &mut Field) -> T,
    ) -> Option<T> {
        let (boss, &will, motion) = field.world.query_one_mut::<(&Boss, &Will, &Motion)>(entity).ok()?;
        let mut actor = Self { boss: boss.clone(), will, pose: motion.pose, gone: false };
        let result = act(&mut actor, field);
        if actor.gone {
            field.despawn(entity, actor.boss.weak_points.iter().map(|point| point.id));
        } else if let Ok((boss, will)) = field.world.query_one_mut::<(&mut Boss, &mut Will)>(entity) {
            (*boss, *will) = (actor.boss, actor.will);
        }
        Some(result)
    }

    fn begin(&mut self, doing: Doing, to: Place, seconds: f32) {
        self.will.course.begin(&mut self.boss.act, doing, to, seconds);
    }

    pub fn here(&self) -> Place {
        self.will.course.place(self.boss.act)
    }

    fn station(&self, row: &BossRow) -> Place {
        Place::at_height(self.here().bearing, row.station, row.height)
    }

    pub fn recover(&mut self, row: &BossRow) {
        self.begin(Doing::Recovering, self.station(row), row.phases[self.boss.phase].seconds.recover);
    }

    pub fn begin_next_act(&mut self, field: &mut Field) {
        let tables = field.tables.clone();
        let (kind, at, here) = (self.boss.kind, self.pose.position, self.here());
        let row = &tables.bosses[kind];
        let phase = &row.phases[self.boss.phase];
        let attack = self.boss.attack;
        let out_of_patience = self.will.attacks_made >= u32::from(row.patience);
        match self.boss.act.doing {
            Doing::Arriving | Doing::Recovering => {
                let next = phase.attacks[self.will.cycle % phase.attacks.len()];
                self.boss.attack = if out_of_patience { BossAttack::Smite } else { next };
                self.will.cycle += 1;
                self.open_weak_points(row);
                let turn = row.orbit_degrees.to_radians() * field.spread().signum();
                let bearing = field.circled(here.bearing, turn);
                self.begin(Doing::Circling, Place { bearing, ..self.station(row) }, phase.seconds.circle);
            }
            Doing::Circling => {
                self.will.smarting = 0.0;
                field.events.push(Event::BossWarned { kind, attack, at });
                let lean = if attack == BossAttack::Smite { LEAN } else { 0.0 };
                let distance = here.distance + (row.smite_distance - here.distance) * lean;
                self.begin(Doing::Warning, Place { distance, ..here }, phase.seconds.warn);
            }
            Doing::Warning => {
                field.events.push(Event::BossAttacked { kind, attack, at });
                let to = self.attack(field, row);
                self.begin(Doing::Attacking, to, phase.seconds.attack);
            }
            Doing::Attacking => {
                self.will.attacks_made += 1;
                let parapet = around(here.bearing, OUTER_RADIUS, 1.0);
                if out_of_patience && attack == BossAttack::Smite {
                    field.wound_tower(parapet, field.run.integrity);
                    return self.leave(afar(here));
                }
                if attack == BossAttack::Smite {
                    field.strike_tower(parapet, row.harm);
                }
                self.recover(row);
            }
            Doing::Leaving => self.gone = true,
        }
    }

    /// Says where the attack carries it.
    fn attack(&mut self, field: &mut Field, row: &BossRow) -> Place {
        let (here, phase) = (self.here(), &row.phases[self.boss.phase]);
        match self.boss.attack {
            BossAttack::Smite => return Place::at_height(here.bearing, row.smite_distance, SMITING_HEIGHT),
            BossAttack::Volley => {
                // The open weak points throw in turn, as many times round as it takes.
                let throwers = || self.boss.exposed().filter(|point| point.open);
                let throwers = std::iter::repeat_with(throwers).take(phase.coals.into()).flatten();
                for (index, point) in throwers.take(phase.coals.into()).enumerate() {
                    coals::hurl(field, point.id, self.pose * point.offset, index as f32 * VOLLEY_SECONDS);
                }
            }
            BossAttack::Summon => {
                if let Some(summons) = &phase.summons {
                    let bearing = here.bearing + summons.from.roll(&mut field.dice);
                    arrival::arrive(field, summons, summons.count, bearing);
                }
            }
            BossAttack::Confound => self.will.confusion = Some(field.dice.u64(..)),
        }
        here
    }

    /// Opens the next few of this phase's weak points, and shuts the rest.
    fn open_weak_points(&mut self, row: &BossRow) {
        let (phase, exposed) = (self.boss.phase, self.boss.exposed().count());
        let at_once = row.phases[phase].open_at_once.get();
        let mut place = self.will.cycle * at_once;
        for point in &mut self.boss.weak_points {
            let unbroken = point.phase == phase && point.vitals.health > 0.0;
            point.open = unbroken && place % exposed < at_once;
            place += usize::from(unbroken);
        }
    }

    pub fn leave(&mut self, to: Place) {
        self.boss.weak_points.iter_mut().for_each(|point| point.open = false);
        self.will.confusion = None;
        self.begin(Doing::Leaving, to, LEAVING_SECONDS);
    }
}
