//! A ballista's darts, which follow their targets and never miss.

use glam::Vec3;
use hecs::Entity;

use super::{Dart, DefenceKind};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::blows::Blow;
use crate::tower::contact::Target;
use crate::tower::event::Cause;
use crate::tower::field::Field;
use crate::tower::motion::Motion;

const DART_SPEED: f32 = 35.0;

/// Where a dart's target is, while it lives.
struct Mark(Option<Vec3>);

pub(super) fn shoot(field: &mut Field, from: Vec3, mark: &Target, damage: f32) {
    let pose = Pose::facing(from, mark.position - from);
    field.spawn([], (Dart { target: mark.id, damage }, Mark(Some(mark.position)), Motion::still(pose)));
}

pub(in crate::tower) fn fly(field: &mut Field) {
    let pass = |field: &mut Field, due: &mut Vec<Entity>| {
        for (entity, dart, mark, motion) in &mut field.world.query::<(Entity, &Dart, &mut Mark, &Motion)>() {
            mark.0 = field.locate(dart.target);
            if mark.0.is_none_or(|mark| mark.distance(motion.position()) < DART_SPEED * TICK_SECONDS) {
                due.push(entity);
            }
        }
        for (Mark(mark), motion) in field.world.query_mut::<(&Mark, &mut Motion)>() {
            let (from, to) = (motion.position(), mark.unwrap_or(motion.position()));
            motion.step_to(Pose::facing(from.move_towards(to, DART_SPEED * TICK_SECONDS), to - from));
        }
    };
    field.sweep(pass, |field, entity| {
        let Ok((&dart, &motion)) = field.world.query_one_mut::<(&Dart, &Motion)>(entity) else { return };
        field.despawn(entity, []);
        let by = Cause::Defence(DefenceKind::Ballista);
        field.blows.push(Blow::new(dart.target, by, dart.damage, motion.position()));
    });
}
