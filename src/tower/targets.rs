//! Shows the sky to weapons, defences and bots, as spheres that can be struck.

use glam::Vec3;

use super::angels::{Act, Angel, AngelKind, COAL_RADIUS, Coal, Doing, SHIELD_AHEAD, SHIELD_RADIUS};
use super::bosses::Boss;
use super::contact::{Id, Target, TargetKind};
use super::event::Guard;
use super::field::Field;
use super::motion::Motion;
use crate::frame::TICK_SECONDS;

/// Within this, wings can be heard.
const EARSHOT_METRES: f32 = 14.0;
/// A flight calls for this long as it appears.
const CALLING_SECONDS: f32 = 2.0;

pub(super) fn list(field: &mut Field) {
    let Field { world, targets, .. } = field;
    targets.clear();
    for (angel, motion) in world.query_mut::<(&Angel, &Motion)>() {
        let [id, shield] = angel.ids();
        let calling =
            angel.clock < CALLING_SECONDS || matches!(angel.act.doing, Doing::Warning | Doing::Attacking);
        let body = Target {
            kind: kind_behind(angel.guard()),
            heard: calling || motion.position().length_squared() < EARSHOT_METRES.powi(2),
            urgency: urgency(angel),
            health: angel.vitals.health,
            ..sphere(id, motion, Vec3::ZERO, angel.radius)
        };
        targets.push(body);
        if angel.holds_shield() {
            let position = motion.pose * (Vec3::NEG_Z * SHIELD_AHEAD);
            targets.push(Target {
                id: shield,
                position,
                radius: SHIELD_RADIUS,
                kind: TargetKind::Shield,
                ..body
            });
        }
    }
    for (boss, motion) in world.query_mut::<(&Boss, &Motion)>() {
        targets.extend(boss.exposed().map(|point| Target {
            kind: kind_behind(point.guard(boss)),
            health: point.vitals.health,
            urgency: if boss.is_winding_up() { 0.9 } else { 0.45 },
            ..sphere(point.id, motion, point.offset, point.radius)
        }));
    }
    for (coal, motion) in world.query_mut::<(&Coal, &Motion)>().into_iter().filter(|(coal, _)| !coal.batted) {
        let urgency = (1.1 - motion.position().length() / 14.0).clamp(0.2, 1.0);
        targets.push(Target {
            kind: TargetKind::Coal,
            urgency,
            ..sphere(coal.id, motion, Vec3::ZERO, COAL_RADIUS)
        });
    }
}

fn sphere(id: Id, motion: &Motion, offset: Vec3, radius: f32) -> Target {
    let position = motion.pose * offset;
    let velocity = (position - motion.before * offset) / TICK_SECONDS;
    Target { id, position, velocity, radius, kind: TargetKind::Flesh, health: 1.0, heard: true, urgency: 0.0 }
}

fn kind_behind(guard: Option<Guard>) -> TargetKind {
    match guard {
        None => TargetKind::Flesh,
        Some(Guard::Armour) => TargetKind::Armoured,
        Some(Guard::Closed) => TargetKind::Closed,
        Some(Guard::Shield) => TargetKind::Shield,
    }
}

/// Rises as an attack draws near. Helpers are always worth felling, and gleaners never come first.
fn urgency(angel: &Angel) -> f32 {
    let Act { doing, progress } = angel.act;
    let nearness = match doing {
        Doing::Arriving => 0.1 + 0.35 * progress,
        Doing::Circling => 0.45 + 0.25 * progress,
        Doing::Warning => 0.7 + 0.2 * progress,
        Doing::Attacking => 0.9 + 0.1 * progress,
        Doing::Recovering => 0.4,
        Doing::Leaving => 0.05,
    };
    match angel.kind {
        AngelKind::Herald | AngelKind::Virtue if doing != Doing::Leaving => 0.4 + 0.4 * nearness,
        AngelKind::Gleaner => 0.6 * nearness,
        _ => nearness,
    }
}
