//! Brings angels into the sky: as a flight, in formation, or one at a time.

use glam::Vec3;

use super::flight::Mind;
use super::{Act, Angel, AngelKind, Doing, STATION_SCATTER, Vitals};
use crate::tower::course::{Course, HORIZON_METRES, Place};
use crate::tower::event::{Event, Foe};
use crate::tower::field::Field;
use crate::tower::motion::Motion;
use crate::tower::tables::Flight;

/// Metres of air between neighbours, and between a Power and its file.
const ELBOW_ROOM: f32 = 0.7;
const BEHIND_POWER: f32 = 1.2;
/// Each angel in a skein comes this much later than the one before.
const STRAGGLING_SECONDS: f32 = 0.45;

/// Brings in `count` angels of one kind on a bearing: in a skein, or in file behind a Power.
pub(in crate::tower) fn arrive(field: &mut Field, flight: &Flight, count: u32, bearing: f32) {
    let kind = flight.of[field.dice.usize(..flight.of.len())];
    let bearing = field.approach(bearing);
    // Higher storeys are attacked from higher up.
    let slope = 0.06 + field.dice.f32() * (0.16 + 0.025 * field.run.storey as f32);
    let turn = field.spread().signum();
    let leader = &field.tables.angels[if flight.shielded { AngelKind::Power } else { kind }];
    let (station, seconds) = (leader.station, (HORIZON_METRES - leader.station) / leader.speed);
    let gap = field.tables.angels[kind].radius * 2.0 + ELBOW_ROOM;
    let head = Place { bearing, distance: HORIZON_METRES, slope };
    let halt = Place { distance: station, ..head };
    if flight.shielded {
        spawn(field, AngelKind::Power, Course::new(head, halt, seconds), turn, false);
    }
    for index in 0..count {
        let course = if flight.shielded {
            let behind = |place: Place| Place {
                distance: place.distance + BEHIND_POWER + gap * (index + 1) as f32,
                ..place
            };
            Course::new(behind(head), behind(halt), seconds)
        } else {
            // A skein: the ranks fan out to either side.
            let rank = index.div_ceil(2) as f32;
            let side = if index % 2 == 0 { 1.0 } else { -1.0 };
            let across = (side * rank * gap / station).clamp(-0.9, 0.9);
            let slope = slope + field.spread() * 0.09;
            let from = Place { bearing: bearing + across * 0.3, distance: HORIZON_METRES + rank, slope };
            let to = Place {
                bearing: field.circled(bearing, across),
                distance: station * (1.0 + field.spread() * STATION_SCATTER),
                slope,
            };
            Course::new(from, to, seconds + index as f32 * STRAGGLING_SECONDS)
        };
        spawn(field, kind, course, turn, flight.shielded);
    }
    field.events.push(Event::FlightArrived { kind, at: head.position() });
}

/// Brings in an angel that hangs in one place for some seconds before it begins to fight.
pub(in crate::tower) fn perch(field: &mut Field, kind: AngelKind, position: Vec3, seconds: f32) {
    let place = Place::of(position);
    spawn(field, kind, Course::new(place, place, seconds), 1.0, true);
}

/// `turn` and `in_file` are as in [`Mind`].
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
    let mind = Mind {
        course,
        attacks_left: row.attacks,
        turn,
        slope: place.slope,
        slowed_seconds: 0.0,
        slowed_pace: 1.0,
        in_file,
        sway: 0.0,
    };
    field.spawn([id, shield], (angel, mind, Motion::still(place.facing_tower())));
    field.meet(Foe::Angel(kind));
}
