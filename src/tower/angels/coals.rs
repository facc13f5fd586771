//! Coals: lobbed at the player, slowly enough to be batted back.

use glam::Vec3;
use hecs::Entity;

use super::Coal;
use crate::frame::{Pose, TICK_SECONDS, yaw_of};
use crate::tower::blows::Blow;
use crate::tower::contact::Id;
use crate::tower::event::{Cause, Event};
use crate::tower::field::Field;
use crate::tower::motion::{Motion, around};
use crate::tower::relics::Boon;

const BATTED_SPEED: f32 = 24.0;
/// A coal comes down within a hammer's reach of the platform's middle.
const LANDING_DISTANCE: f32 = 0.8;
const LANDING_HEIGHT: f32 = 0.9;

#[derive(Clone, Copy)]
struct Lob {
    thrower: Id,
    from: Vec3,
    to: Vec3,
    seconds: f32,
    /// How far it has come, from 0 to 1.
    share: f32,
}

/// `delay` makes its flight that many seconds longer.
pub(in crate::tower) fn hurl(field: &mut Field, thrower: Id, from: Vec3, delay: f32) {
    let id = field.new_id();
    let to = around(yaw_of(from) + field.spread() * 0.3, LANDING_DISTANCE, LANDING_HEIGHT);
    let seconds = from.distance(to) / (field.tables.rules.combat.coal_speed * field.choir.pace) + delay;
    let coal = Coal { id, batted: false, age_seconds: 0.0 };
    field.spawn([id], (coal, Lob { thrower, from, to, seconds, share: 0.0 }, Motion::still(Pose::at(from))));
    field.events.push(Event::CoalHurled { at: from });
}

pub(in crate::tower) fn bat(field: &mut Field, entity: Entity) {
    let Ok((coal, lob, motion)) = field.world.query_one_mut::<(&mut Coal, &mut Lob, &Motion)>(entity) else {
        return;
    };
    if !std::mem::replace(&mut coal.batted, true) {
        let from = motion.position();
        *lob = Lob {
            from,
            to: lob.from,
            seconds: from.distance(lob.from) / BATTED_SPEED + 0.1,
            share: 0.0,
            ..*lob
        };
        field.events.push(Event::CoalBatted { at: from });
    }
}

pub(in crate::tower) fn fly(field: &mut Field) {
    let pass = |field: &mut Field, due: &mut Vec<Entity>| {
        for (coal, lob) in &mut field.world.query::<(&Coal, &mut Lob)>() {
            if coal.batted {
                lob.to = field.locate(lob.thrower).unwrap_or(lob.to);
            }
        }
        for (entity, coal, lob, motion) in
            field.world.query_mut::<(Entity, &mut Coal, &mut Lob, &mut Motion)>()
        {
            coal.age_seconds += TICK_SECONDS;
            lob.share = (lob.share + TICK_SECONDS / lob.seconds).min(1.0);
            let arc = if coal.batted { 0.0 } else { 1.2 * lob.seconds * lob.share * (1.0 - lob.share) };
            let position = lob.from.lerp(lob.to, lob.share) + Vec3::Y * arc;
            motion.step_to(Pose::facing(position, position - motion.position()));
            if lob.share >= 1.0 {
                due.push(entity);
            }
        }
    };
    field.sweep(pass, burst);
}

fn burst(field: &mut Field, entity: Entity) {
    let Ok((&coal, &lob)) = field.world.query_one_mut::<(&Coal, &Lob)>(entity) else { return };
    let combat = field.tables.rules.combat;
    field.despawn(entity, [coal.id]);
    field.events.push(Event::CoalBurst { at: lob.to });
    if coal.batted {
        let damage = combat.batted_coal_damage * field.boons.factor(Boon::CoalDamage);
        field.blows.push(Blow::new(lob.thrower, Cause::Coal, damage, lob.to));
    } else {
        field.strike_tower(lob.to, combat.coal_harm);
    }
}
