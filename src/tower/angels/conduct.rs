//! What an angel does next, when an act ends.
//!
//! All go round the same cycle of circling, warning, attacking and recovering, for as many attacks as their
//! table gives them. The last is a dive that spends them, so every wave ends even if no blow is struck.

use glam::Vec3;
use hecs::Entity;

use super::flight::Mind;
use super::{Angel, AngelKind, Doing, STATION_SCATTER, coals};
use crate::tower::arms::layout::RAIL_RADIUS;
use crate::tower::blows::Blow;
use crate::tower::course::{HORIZON_METRES, Place};
use crate::tower::event::{Cause, Event};
use crate::tower::field::Field;
use crate::tower::light;
use crate::tower::motion::{Motion, turn_between};
use crate::tower::relics::Boon;
use crate::tower::tables::AngelRow;

/// Where a dive meets the parapet.
const STRIKING_HEIGHT: f32 = 1.2;
const LEAVING_SECONDS: f32 = 5.0;
/// When a relic strikes back at an angel that has struck the tower.
const RETORT_STUN_SECONDS: f32 = 2.0;

/// `alone` says that only helpers are left, with nobody to help.
pub(super) fn begin_next_act(field: &mut Field, entity: Entity, alone: bool) {
    let Ok((&angel, &mind, &motion)) = field.world.query_one_mut::<(&Angel, &Mind, &Motion)>(entity) else {
        return;
    };
    let tables = field.tables.clone();
    let mut actor = Actor {
        angel,
        mind,
        here: mind.course.place(angel.act),
        at: motion.position(),
        row: &tables.angels[angel.kind],
    };
    let next = match angel.act.doing {
        Doing::Arriving | Doing::Recovering => Some(actor.circle(field)),
        Doing::Circling => Some(actor.warn(field, alone)),
        Doing::Warning => Some(actor.attack(field)),
        Doing::Attacking => actor.follow_through(field),
        Doing::Leaving => None,
    };
    let Actor { mut angel, mut mind, at, .. } = actor;
    let Some((doing, to, seconds)) = next else {
        field.events.push(Event::Departed { at });
        return field.despawn(entity, angel.ids());
    };
    mind.course.begin(&mut angel.act, doing, to, seconds);
    if let Ok(stored) = field.world.query_one_mut::<(&mut Angel, &mut Mind)>(entity) {
        (*stored.0, *stored.1) = (angel, mind);
    }
}

/// A stun breaks off an attack. The attack is still spent.
pub(in crate::tower) fn interrupt(angel: &mut Angel, mind: &mut Mind, row: &AngelRow) {
    if matches!(angel.act.doing, Doing::Warning | Doing::Attacking) {
        let here = mind.course.place(angel.act);
        mind.course.begin(&mut angel.act, Doing::Recovering, station(here, mind, row), row.seconds.recover);
    }
}

fn station(here: Place, mind: &Mind, row: &AngelRow) -> Place {
    Place { distance: row.station, slope: mind.slope, ..here }
}

/// An act, where it ends, and how many seconds it takes.
type Leg = (Doing, Place, f32);

/// An angel, lifted out of the world so that it can act on the whole field.
struct Actor<'a> {
    angel: Angel,
    mind: Mind,
    here: Place,
    at: Vec3,
    row: &'a AngelRow,
}

impl Actor<'_> {
    fn circle(&self, field: &mut Field) -> Leg {
        let share = 1.0 + field.spread() * 0.4;
        let bearing =
            field.circled(self.here.bearing, self.mind.turn * self.row.orbit_degrees.to_radians() * share);
        let to = Place {
            bearing,
            distance: self.row.station * (1.0 + field.spread() * STATION_SCATTER),
            ..self.here
        };
        (Doing::Circling, to, self.row.seconds.circle * share)
    }

    fn warn(&mut self, field: &mut Field, alone: bool) -> Leg {
        // Attacks come one after another, so that each can be heard and answered, and a crowd does not strobe.
        if field.since_warning_seconds < field.tables.rules.combat.warning_gap_seconds {
            return (Doing::Circling, self.here, 0.3 + 0.5 * field.dice.f32());
        }
        field.since_warning_seconds = 0.0;
        let kind = self.angel.kind;
        self.mind.attacks_left = self.mind.attacks_left.saturating_sub(1);
        if alone && matches!(kind, AngelKind::Herald | AngelKind::Virtue) {
            self.mind.attacks_left = 0;
        }
        field.events.push(Event::Warned { kind, at: self.at });
        let drawn_back =
            Place { distance: self.here.distance + 0.8, slope: self.here.slope + 0.03, ..self.here };
        (Doing::Warning, drawn_back, self.row.seconds.warn)
    }

    fn dives(&self) -> bool {
        match self.angel.kind {
            AngelKind::Gleaner => false,
            AngelKind::Seraph | AngelKind::Herald | AngelKind::Virtue => self.mind.attacks_left == 0,
            AngelKind::Watcher | AngelKind::Cherub | AngelKind::Ophan | AngelKind::Power => true,
        }
    }

    fn attack(&self, field: &mut Field) -> Leg {
        let (Angel { id, kind, radius, .. }, here) = (self.angel, self.here);
        field.events.push(Event::Attacked { kind, at: self.at });
        if self.dives() {
            let to = Place::at_height(here.bearing, RAIL_RADIUS + radius + 0.1, STRIKING_HEIGHT);
            return (Doing::Attacking, to, (here.distance - to.distance) / self.row.dive_speed);
        }
        if kind == AngelKind::Seraph {
            coals::hurl(field, id, self.at, 0.0);
        }
        let prize = (kind == AngelKind::Gleaner).then(|| light::nearest_lying(field, self.at)).flatten();
        let to = prize.map(Place::of).map_or(here, |orb| Place {
            bearing: field.circled(here.bearing, turn_between(here.bearing, orb.bearing)),
            ..orb
        });
        (Doing::Attacking, to, self.row.seconds.attack)
    }

    /// Lands the attack. Gives `None` if that is the end of the angel.
    fn follow_through(&mut self, field: &mut Field) -> Option<Leg> {
        let spent = self.mind.attacks_left == 0;
        if self.angel.kind == AngelKind::Gleaner {
            self.angel.stolen_light += light::steal(field, self.at);
        } else if self.dives() {
            field.strike_tower(self.at, self.row.harm);
            let retort = field.boons.amount(Boon::Retort);
            if retort > 0.0 {
                let blow = Blow::new(self.angel.id, Cause::Relic, retort * field.choir.health, self.at);
                field.blows.push(Blow { stun_seconds: RETORT_STUN_SECONDS, ..blow });
            }
            if spent && self.angel.kind == AngelKind::Watcher {
                return None;
            }
        }
        let back = station(self.here, &self.mind, self.row);
        Some(if spent {
            (Doing::Leaving, Place { distance: HORIZON_METRES, ..back }, LEAVING_SECONDS)
        } else {
            (Doing::Recovering, back, self.row.seconds.recover)
        })
    }
}
