//! How a boss moves and attacks, and how its phases follow each other.

use glam::{Quat, Vec3};
use hecs::Entity;

use super::{Boss, BossAttack, BossKind, WeakPoint};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::angels::{Act, Doing, Vitals, coals, flight};
use crate::tower::course::{Course, HORIZON_METRES, Place, smooth};
use crate::tower::event::{Event, Foe};
use crate::tower::field::Field;
use crate::tower::light;
use crate::tower::motion::{Motion, around};
use crate::tower::tables::BossRow;

const ENTRANCE_SECONDS: f32 = 9.0;
const FALL_SECONDS: f32 = 6.0;
const STAGGER_SECONDS: f32 = 2.5;

/// What a boss keeps to itself.
#[derive(Clone, Copy)]
pub(in crate::tower) struct Will {
    course: Course,
    attacks_made: u32,
    /// Counts through this phase's attacks, and moves its open weak points on.
    cycle: usize,
    /// Harm taken since the warning of a smite began.
    smarting: f32,
    /// The harp's order, once it has been confounded: the seed of a shuffle.
    pub confusion: Option<u64>,
}

pub(in crate::tower) fn arrive(field: &mut Field, kind: BossKind, bearing: f32) {
    let tables = field.tables.clone();
    let row = &tables.bosses[kind];
    let mut weak_points = arrayvec::ArrayVec::new();
    for (phase, figures) in row.phases.iter().enumerate() {
        weak_points.extend(figures.weak_points.iter().map(|offset| WeakPoint {
            id: field.new_id(),
            offset: offset.extend(0.0),
            radius: figures.radius,
            phase,
            vitals: Vitals::fresh(figures.health * field.choir.health),
            open: false,
            armoured: figures.armoured,
        }));
    }
    let station = Place::at_height(field.approach(bearing), row.station, row.height);
    let afar = Place { distance: HORIZON_METRES * 2.5, slope: 0.4, ..station };
    let boss = Boss {
        kind,
        phase: 0,
        vitals: Vitals::fresh(weak_points.iter().map(|point: &WeakPoint| point.vitals.health).sum()),
        act: Act { doing: Doing::Arriving, progress: 0.0 },
        attack: row.phases[0].attacks[0],
        clock: 0.0,
        weak_points: weak_points.clone(),
    };
    let course = Course::new(afar, station, ENTRANCE_SECONDS);
    let will = Will { course, attacks_made: 0, cycle: 0, smarting: 0.0, confusion: None };
    field.spawn(weak_points.iter().map(|point| point.id), (boss, will, Motion::still(afar.facing_tower())));
    field.events.push(Event::BossArrived { kind, at: afar.position() });
    field.meet(Foe::Boss(kind));
}

pub(in crate::tower) fn fly(field: &mut Field) {
    let pass = |field: &mut Field, due: &mut Vec<Entity>| {
        for (entity, boss, will, motion) in field.world.query_mut::<(Entity, &mut Boss, &Will, &mut Motion)>()
        {
            for point in &mut boss.weak_points {
                point.vitals.tick();
            }
            if !boss.vitals.tick() {
                let seconds = TICK_SECONDS * field.choir.pace;
                boss.clock += seconds;
                if will.course.advance(&mut boss.act, seconds) {
                    due.push(entity);
                }
            }
            let wanted =
                will.course.place(boss.act).facing_tower() * Pose::new(Vec3::ZERO, bearing_of_body(boss));
            // So great a body swings round rather than snapping to each new act.
            let orientation =
                motion.pose.orientation.slerp(wanted.orientation, 6.0 * TICK_SECONDS).normalize();
            motion.step_to(Pose::new(wanted.position, orientation));
        }
    };
    field.sweep(pass, |field, entity| Turn::take(field, entity, Turn::begin_next_act));
}

fn bearing_of_body(boss: &Boss) -> Quat {
    let Act { doing, progress } = boss.act;
    match boss.kind {
        BossKind::GreatWheel => Quat::from_rotation_z(boss.clock * 0.25),
        BossKind::Voice => Quat::from_rotation_z((boss.clock * 0.3).sin() * 0.15),
        BossKind::FlamingSword => {
            let (pitch, sway) = match (doing, boss.attack) {
                (Doing::Warning, BossAttack::Smite) => (0.5 * smooth(progress), 0.0),
                (Doing::Attacking, BossAttack::Smite) => (0.5 - 2.1 * progress * progress, 0.0),
                (Doing::Leaving, _) => (0.0, 2.0 * progress),
                _ => (0.0, (boss.clock * 0.45).sin() * 0.8),
            };
            Quat::from_rotation_x(pitch) * Quat::from_rotation_z(sway)
        }
    }
}

/// Wounds a weak point, and says how much health that took.
pub(in crate::tower) fn wound(
    field: &mut Field,
    entity: Entity,
    index: usize,
    damage: f32,
    flinch: bool,
) -> f32 {
    let mut taken = 0.0;
    Turn::take(field, entity, |turn, field| taken = turn.wound(field, index, damage, flinch));
    taken
}

/// A boss, lifted out of the world so that it can act on the whole field.
struct Turn {
    boss: Boss,
    will: Will,
    pose: Pose,
    gone: bool,
}

impl Turn {
    fn take(field: &mut Field, entity: Entity, act: impl FnOnce(&mut Self, &mut Field)) {
        let Ok((boss, &will, motion)) = field.world.query_one_mut::<(&Boss, &Will, &Motion)>(entity) else {
            return;
        };
        let mut turn = Self { boss: boss.clone(), will, pose: motion.pose, gone: false };
        act(&mut turn, field);
        if turn.gone {
            field.despawn(entity, turn.boss.weak_points.iter().map(|point| point.id));
        } else if let Ok((boss, will)) = field.world.query_one_mut::<(&mut Boss, &mut Will)>(entity) {
            (*boss, *will) = (turn.boss, turn.will);
        }
    }

    fn begin(&mut self, doing: Doing, to: Place, seconds: f32) {
        self.will.course.turn(&mut self.boss.act, doing, to, seconds);
    }

    fn here(&self) -> Place {
        self.will.course.place(self.boss.act)
    }

    fn station(&self, row: &BossRow) -> Place {
        Place::at_height(self.here().bearing, row.station, row.height)
    }

    fn recover(&mut self, row: &BossRow) {
        self.begin(Doing::Recovering, self.station(row), row.phases[self.boss.phase].seconds.recover);
    }

    fn begin_next_act(&mut self, field: &mut Field) {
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
                let seconds = phase.seconds.warn / field.choir.pace;
                field.events.push(Event::BossWarned { kind, attack, at, seconds });
                // It leans in before a smite, which brings it within reach of every weapon.
                let lean = if attack == BossAttack::Smite { 0.25 } else { 0.0 };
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
                let parapet = around(here.bearing, 1.7, 1.0);
                if out_of_patience && attack == BossAttack::Smite {
                    field.wound_tower(parapet, field.run.integrity);
                    return self.leave(Place { distance: HORIZON_METRES * 2.5, slope: 0.4, ..here });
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
            BossAttack::Smite => return Place::at_height(here.bearing, row.smite_distance, 1.8),
            BossAttack::Volley => {
                let throwers = || self.boss.exposed().filter(|point| point.open);
                let throwers = std::iter::repeat_with(throwers).take(phase.coals.into()).flatten();
                for (index, point) in throwers.take(phase.coals.into()).enumerate() {
                    coals::hurl(field, point.id, self.pose * point.offset, index as f32 * 1.1);
                }
            }
            BossAttack::Summon => {
                if let Some(summons) = &phase.summons {
                    let bearing = here.bearing + summons.from.turn(&mut field.dice);
                    flight::arrive(field, summons, summons.count, bearing);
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

    fn leave(&mut self, to: Place) {
        self.boss.weak_points.iter_mut().for_each(|point| point.open = false);
        self.will.confusion = None;
        self.begin(Doing::Leaving, to, FALL_SECONDS);
    }

    fn wound(&mut self, field: &mut Field, index: usize, damage: f32, flinch: bool) -> f32 {
        let tables = field.tables.clone();
        let (kind, at) = (self.boss.kind, self.pose.position);
        let row = &tables.bosses[kind];
        let taken = self.boss.weak_points[index].vitals.wound(damage, flinch);
        self.boss.vitals.wound(taken, flinch);
        self.will.smarting += taken;
        if self.boss.weak_points[index].vitals.health <= 0.0 {
            self.break_weak_point(field, row, index);
        }
        let winding_up =
            matches!(self.boss.act.doing, Doing::Warning) && self.boss.attack == BossAttack::Smite;
        if winding_up && self.will.smarting >= row.stagger * field.choir.health {
            self.will.attacks_made += 1;
            self.boss.vitals.stunned_seconds = STAGGER_SECONDS;
            field.events.push(Event::BossStaggered { kind, at });
            self.recover(row);
        }
        taken
    }

    fn break_weak_point(&mut self, field: &mut Field, row: &BossRow, index: usize) {
        let (kind, at) = (self.boss.kind, self.pose.position);
        let WeakPoint { offset, radius, .. } = self.boss.weak_points[index];
        self.boss.weak_points[index].open = false;
        field.events.push(Event::WeakPointBroken { kind, at: self.pose * offset, radius });
        light::drop_orb(field, self.pose * offset, row.light / self.boss.weak_points.len() as f32);
        if self.boss.exposed().next().is_some() {
            return;
        }
        if self.boss.phase + 1 < row.phases.len() {
            (self.boss.phase, self.will.cycle) = (self.boss.phase + 1, 0);
            field.events.push(Event::BossPhaseBegan { kind, phase: self.boss.phase, at });
            self.recover(row);
        } else {
            self.boss.vitals = Vitals { health: 0.0, stunned_seconds: 0.0, ..self.boss.vitals };
            field.score_kill(row.score);
            field.events.push(Event::BossFelled { kind, at });
            self.leave(Place::at_height(self.here().bearing, row.station * 1.6, -30.0));
        }
    }
}
