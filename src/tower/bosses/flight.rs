//! Brings a boss into the sky, and moves it along its course.

use glam::{FloatExt, Quat, Vec3};
use hecs::Entity;

use super::conduct::{Actor, Will, afar};
use super::{Boss, BossAttack, BossKind, WeakPoint};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::angels::{Act, Doing, Vitals};
use crate::tower::course::{Course, Place};
use crate::tower::event::{Event, Foe};
use crate::tower::field::Field;
use crate::tower::motion::Motion;

const ENTRANCE_SECONDS: f32 = 9.0;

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
    let afar = afar(station);
    let boss = Boss {
        kind,
        phase: 0,
        vitals: Vitals::fresh(weak_points.iter().map(|point: &WeakPoint| point.vitals.health).sum()),
        act: Act { doing: Doing::Arriving, progress: 0.0 },
        attack: row.phases[0].attacks[0],
        clock: 0.0,
        weak_points: weak_points.clone(),
    };
    let will = Will::new(Course::new(afar, station, ENTRANCE_SECONDS));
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
            boss.vitals.tick();
            if !boss.vitals.is_stunned() {
                let seconds = TICK_SECONDS * field.choir.pace;
                boss.clock += seconds;
                if will.course.advance(&mut boss.act, seconds) {
                    due.push(entity);
                }
            }
            let wanted = will.course.place(boss.act).facing_tower() * Pose::new(Vec3::ZERO, posture(boss));
            // So great a body swings round rather than snapping to each new act.
            let orientation =
                motion.pose.orientation.slerp(wanted.orientation, 6.0 * TICK_SECONDS).normalize();
            motion.step_to(Pose::new(wanted.position, orientation));
        }
    };
    field.sweep(pass, |field, entity| Actor::lift(field, entity, Actor::begin_next_act).unwrap_or_default());
}

/// How it is turned, apart from facing the tower: the Wheel spins, the Voice sways, and the Sword cleaves.
fn posture(boss: &Boss) -> Quat {
    let Act { doing, progress } = boss.act;
    match boss.kind {
        BossKind::GreatWheel => Quat::from_rotation_z(boss.clock * 0.25),
        BossKind::Voice => Quat::from_rotation_z((boss.clock * 0.3).sin() * 0.15),
        BossKind::FlamingSword => {
            let (pitch, sway) = match (doing, boss.attack) {
                (Doing::Warning, BossAttack::Smite) => (0.5 * progress.smoothstep(0.0, 1.0), 0.0),
                (Doing::Attacking, BossAttack::Smite) => (0.5 - 2.1 * progress * progress, 0.0),
                (Doing::Leaving, _) => (0.0, 2.0 * progress),
                _ => (0.0, (boss.clock * 0.45).sin() * 0.8),
            };
            Quat::from_rotation_x(pitch) * Quat::from_rotation_z(sway)
        }
    }
}
