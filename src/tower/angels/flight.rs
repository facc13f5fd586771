//! Moves each angel along its course, a tick at a time.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Quat};
use hecs::Entity;

use super::chorus::Chorus;
use super::{Angel, Doing, conduct};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::course::Course;
use crate::tower::field::Field;
use crate::tower::motion::Motion;
use crate::tower::tables::AngelRow;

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
    pub in_file: bool,
    /// How widely it weaves just now, from 0 to 1.
    pub sway: f32,
}

pub(in crate::tower) fn fly(field: &mut Field) {
    let chorus = Chorus::of(field);
    field.since_warning_seconds += TICK_SECONDS;
    let pass = |field: &mut Field, due: &mut Vec<Entity>| {
        let combat = &field.tables.rules.combat;
        for (entity, angel, mind, motion) in
            field.world.query_mut::<(Entity, &mut Angel, &mut Mind, &mut Motion)>()
        {
            chorus.bless(angel, combat);
            let opening = if angel.lies_open() { TICK_SECONDS } else { -TICK_SECONDS };
            angel.open = (angel.open + opening / OPENING_SECONDS).clamp(0.0, 1.0);
            angel.vitals.tick();
            if angel.vitals.is_stunned() {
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
    let sway = mind.sway.smoothstep(0.0, 1.0);
    // A figure of eight, banked into its turns.
    let offset = (row.weave * glam::vec2(sine, 2.0 * sine * cosine) * sway).extend(0.0);
    let bank = -cosine * sway * (row.weave.x * row.weave_hertz).min(0.5);
    let about_turn = if angel.act.doing == Doing::Leaving {
        PI * (angel.act.progress * 5.0).smoothstep(0.0, 1.0)
    } else {
        0.0
    };
    let turn = Quat::from_rotation_y(about_turn) * Quat::from_rotation_z(bank);
    mind.course.place(angel.act).facing_tower() * Pose::new(offset, turn)
}
