//! How angels come in and fly, and what heralds and virtues do for the rest.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use hecs::Entity;

use super::{Act, Angel, AngelKind, Doing, Vitals, conduct};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::course::{Course, HORIZON_METRES, Place, smooth};
use crate::tower::event::{Event, Foe};
use crate::tower::field::Field;
use crate::tower::motion::Motion;
use crate::tower::tables::{AngelRow, Flight};

/// Seconds for a seraph's wings or a Power's shield to open or shut.
const OPENING_SECONDS: f32 = 0.4;

/// What an angel keeps to itself.
#[derive(Clone, Copy, Debug)]
pub(in crate::tower) struct Mind {
    pub course: Course,
    /// When none is left, it throws itself at the tower or goes.
    pub attacks_left: u8,
    /// The way that it circles: 1 or -1.
    pub turn: f32,
    /// The slope on which it keeps station.
    pub slope: f32,
    pub slowed_seconds: f32,
    /// The share of its pace that a bell has left it.
    pub slowed_pace: f32,
    /// Flying in line behind a Power, and so not weaving.
    in_file: bool,
    /// How widely it weaves just now, from 0 to 1.
    sway: f32,
}

/// Brings in `count` angels of one kind on a bearing: in a skein, or in file behind a Power.
pub(in crate::tower) fn arrive(field: &mut Field, flight: &Flight, count: u32, bearing: f32) {
    let kind = flight.of[field.dice.usize(..flight.of.len())];
    let bearing = field.approach(bearing);
    let slope = 0.06 + field.dice.f32() * (0.16 + 0.025 * field.run.storey as f32);
    let turn = field.spread().signum();
    let leader = &field.tables.angels[if flight.shielded { AngelKind::Power } else { kind }];
    let (station, seconds) = (leader.station, (HORIZON_METRES - leader.station) / leader.speed);
    let gap = field.tables.angels[kind].radius * 2.0 + 0.7;
    let head = Place { bearing, distance: HORIZON_METRES, slope };
    let halt = Place { distance: station, ..head };
    if flight.shielded {
        spawn(field, AngelKind::Power, Course::new(head, halt, seconds), turn, false);
    }
    for index in 0..count {
        let course = if flight.shielded {
            let behind =
                |place: Place| Place { distance: place.distance + 1.2 + gap * (index + 1) as f32, ..place };
            Course::new(behind(head), behind(halt), seconds)
        } else {
            // A skein: the ranks fan out to either side, each a little later than the one before.
            let rank = index.div_ceil(2) as f32;
            let side = if index % 2 == 0 { 1.0 } else { -1.0 };
            let across = (side * rank * gap / station).clamp(-0.9, 0.9);
            let slope = slope + field.spread() * 0.09;
            let from = Place { bearing: bearing + across * 0.3, distance: HORIZON_METRES + rank, slope };
            let to = Place {
                bearing: field.circled(bearing, across),
                distance: station * (1.0 + field.spread() * 0.12),
                slope,
            };
            Course::new(from, to, seconds + index as f32 * 0.45)
        };
        spawn(field, kind, course, turn, flight.shielded);
    }
    field.events.push(Event::FlightArrived { kind, count, at: head.position() });
}

pub(in crate::tower) fn spawn(field: &mut Field, kind: AngelKind, course: Course, turn: f32, in_file: bool) {
    let (id, shield) = (field.new_id(), field.new_id());
    let row = &field.tables.angels[kind];
    let act = Act { doing: Doing::Arriving, progress: 0.0 };
    let place = course.place(act);
    let angel = Angel {
        id,
        kind,
        radius: row.radius,
        vitals: Vitals::fresh(row.health * field.choir.health),
        act,
        clock: 0.0,
        hastened: false,
        open: if matches!(kind, AngelKind::Seraph | AngelKind::Power) { 0.0 } else { 1.0 },
        mending: None,
        stolen_light: 0,
    };
    let attacks_left = row.attacks;
    let slope = place.slope;
    let mind =
        Mind { course, attacks_left, turn, slope, slowed_seconds: 0.0, slowed_pace: 1.0, in_file, sway: 0.0 };
    field.spawn([id, shield], (angel, mind, Motion::still(place.facing_tower())));
    field.meet(Foe::Angel(kind));
}

/// What the angels are doing for each other, found in one pass so that no angel need search the rest.
#[derive(Clone, Copy, Default)]
struct Chorus {
    trumpeting: bool,
    healing: bool,
    most_wounded: Option<(f32, Vec3)>,
    fighters: bool,
}

impl Chorus {
    fn of(field: &mut Field) -> Self {
        let mut chorus =
            Self { fighters: field.count::<crate::tower::bosses::Boss>() > 0, ..Self::default() };
        for (angel, motion) in field.world.query_mut::<(&Angel, &Motion)>() {
            match angel.kind {
                AngelKind::Herald => chorus.trumpeting |= angel.is_casting(),
                AngelKind::Virtue => chorus.healing |= angel.is_casting(),
                AngelKind::Gleaner => {}
                _ => {
                    chorus.fighters = true;
                    let wound = angel.vitals.full_health - angel.vitals.health;
                    if chorus.most_wounded.is_none_or(|(worst, _)| wound > worst) {
                        chorus.most_wounded = Some((wound, motion.position()));
                    }
                }
            }
        }
        chorus
    }
}

pub(in crate::tower) fn fly(field: &mut Field) {
    let chorus = Chorus::of(field);
    field.since_warning_seconds += TICK_SECONDS;
    let pass = |field: &mut Field, due: &mut Vec<Entity>| {
        let combat = &field.tables.rules.combat;
        for (entity, angel, mind, motion) in
            field.world.query_mut::<(Entity, &mut Angel, &mut Mind, &mut Motion)>()
        {
            if chorus.healing && angel.kind != AngelKind::Virtue {
                angel.vitals.heal(combat.virtue_healing * TICK_SECONDS);
            }
            let mends = angel.kind == AngelKind::Virtue && angel.is_casting();
            angel.mending = chorus.most_wounded.filter(|_| mends).map(|(_, position)| position);
            angel.hastened = chorus.trumpeting && angel.kind != AngelKind::Herald;
            let opening = if angel.lies_open() { TICK_SECONDS } else { -TICK_SECONDS };
            angel.open = (angel.open + opening / OPENING_SECONDS).clamp(0.0, 1.0);
            if angel.vitals.tick() {
                motion.step_to(motion.pose);
                continue;
            }
            mind.slowed_seconds -= TICK_SECONDS;
            let slow = if mind.slowed_seconds > 0.0 { mind.slowed_pace } else { 1.0 };
            let haste = if angel.hastened { combat.herald_haste } else { 1.0 };
            let seconds = TICK_SECONDS * field.choir.pace * slow * haste;
            angel.clock += seconds;
            if mind.course.advance(&mut angel.act, seconds) {
                due.push(entity);
            }
            motion.step_to(pose(angel, mind, &field.tables.angels[angel.kind], seconds));
        }
    };
    field.sweep(pass, |field, entity| conduct::begin_next_act(field, entity, !chorus.fighters));
}

fn pose(angel: &Angel, mind: &mut Mind, row: &AngelRow, seconds: f32) -> Pose {
    // It steadies for its attack: that is the moment to aim.
    let weaving = match angel.act.doing {
        Doing::Arriving => !mind.in_file,
        Doing::Warning | Doing::Attacking => false,
        Doing::Circling | Doing::Recovering | Doing::Leaving => true,
    };
    mind.sway = (mind.sway + if weaving { seconds } else { -seconds }).clamp(0.0, 1.0);
    let beat = angel.clock * row.weave_hertz * TAU + angel.id.0 as f32;
    let (sine, cosine) = beat.sin_cos();
    let sway = smooth(mind.sway);
    // A figure of eight, banked into its turns.
    let offset = (row.weave * glam::vec2(sine, 2.0 * sine * cosine) * sway).extend(0.0);
    let bank = -cosine * sway * (row.weave.x * row.weave_hertz).min(0.5);
    let about = if angel.act.doing == Doing::Leaving { PI * smooth(angel.act.progress * 5.0) } else { 0.0 };
    let turn = Quat::from_rotation_y(about) * Quat::from_rotation_z(bank);
    mind.course.place(angel.act).facing_tower() * Pose::new(offset, turn)
}

/// Brings in an angel that hangs in one place for some seconds before it begins to fight.
pub(in crate::tower) fn perch(field: &mut Field, kind: AngelKind, position: Vec3, seconds: f32) {
    let place = Place::of(position);
    spawn(field, kind, Course::new(place, place, seconds), 1.0, true);
}
