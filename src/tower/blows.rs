//! How a blow lands: on armour, a shield, an angel, a weak point or a coal.

use glam::Vec3;
use hecs::Entity;

use super::angels::flight::Mind;
use super::angels::{Angel, Doing, coals, conduct};
use super::bosses::{self, Boss};
use super::contact::{Id, Strike, TargetKind, Weapon};
use super::defences::DefenceKind;
use super::event::{Cause, Event, Guard};
use super::field::Field;
use super::light;
use super::motion::Motion;
use super::relics::Boon;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub target: Id,
    pub by: Cause,
    /// Before relics and armour.
    pub damage: f32,
    pub at: Vec3,
    pub direction: Vec3,
    pub stun_seconds: f32,
}

impl Blow {
    /// One that comes straight out from the tower.
    pub fn new(target: Id, by: Cause, damage: f32, at: Vec3) -> Self {
        Self { target, by, damage, at, direction: at.normalize_or(Vec3::Y), stun_seconds: 0.0 }
    }

    /// A beam lands on every tick, so it makes no sparks or sound.
    fn is_sudden(&self) -> bool {
        self.by != Cause::Defence(DefenceKind::SunMirror)
    }
}

impl From<Strike> for Blow {
    fn from(Strike { target, weapon, damage, at, direction, stun_seconds }: Strike) -> Self {
        Self { target, by: Cause::Weapon(weapon), damage, at, direction, stun_seconds }
    }
}

/// Lands every waiting blow, and any that they set off.
pub(super) fn land(field: &mut Field) {
    let mut next = 0;
    while let Some(&blow) = field.blows.get(next) {
        next += 1;
        if let Some(entity) = field.entity(blow.target) {
            // Each does nothing unless the entity is its kind of thing.
            coals::bat(field, entity);
            strike_boss(field, entity, blow);
            strike_angel(field, entity, blow);
        }
    }
    field.blows.clear();
}

fn strike_angel(field: &mut Field, entity: Entity, blow: Blow) {
    let Ok((angel, mind)) = field.world.query_one_mut::<(&mut Angel, &mut Mind)>(entity) else { return };
    let on_shield = blow.target != angel.id;
    if blow.stun_seconds > 0.0 {
        if !angel.vitals.is_stunned() {
            field.run.tally.stuns += 1;
            field.events.push(Event::Stunned { at: blow.at });
        }
        angel.vitals.stunned_seconds = angel.vitals.stunned_seconds.max(blow.stun_seconds);
        conduct::interrupt(angel, mind, &field.tables.angels[angel.kind]);
    }
    let (guard, stunned) =
        (if on_shield { Some(Guard::Shield) } else { angel.guard() }, angel.vitals.is_stunned());
    let damage = weigh(field, blow, guard, stunned);
    let Ok((angel, motion)) = field.world.query_one_mut::<(&mut Angel, &Motion)>(entity) else { return };
    let taken = angel.vitals.wound(damage, blow.is_sudden());
    let (angel, at) = (*angel, motion.position());
    record(field, blow, taken);
    if angel.vitals.health <= 0.0 {
        field.despawn(entity, angel.ids());
        fell(field, angel, at, blow);
    }
}

fn strike_boss(field: &mut Field, entity: Entity, blow: Blow) {
    let Ok(boss) = field.world.query_one_mut::<&Boss>(entity) else { return };
    let Some(index) = boss.weak_points.iter().position(|point| point.id == blow.target) else { return };
    let (point, stunned) = (boss.weak_points[index], boss.vitals.is_stunned());
    let guard = point.guard(boss);
    // A batted coal passes any guard, but may come home to a weak point that is out of the fight.
    if point.phase != boss.phase || point.vitals.health <= 0.0 || boss.act.doing == Doing::Leaving {
        return;
    }
    let damage = weigh(field, blow, guard, stunned);
    let taken = bosses::wounds::wound(field, entity, index, damage, blow.is_sudden());
    record(field, blow, taken);
}

/// The damage that gets through.
fn weigh(field: &mut Field, blow: Blow, guard: Option<Guard>, stunned: bool) -> f32 {
    let (combat, boons) = (&field.tables.rules.combat, &field.boons);
    let through = match (guard, blow.by) {
        (None, _) | (_, Cause::Coal) | (Some(Guard::Armour), Cause::Weapon(Weapon::Cannon)) => 1.0,
        (Some(Guard::Armour), _) => (combat.through_armour + boons.amount(Boon::ThroughArmour)).min(1.0),
        (Some(Guard::Closed | Guard::Shield), _) => 0.0,
    };
    let when = |applies: bool, boon: Boon| if applies { boons.factor(boon) } else { 1.0 };
    let boon = match blow.by {
        Cause::Weapon(_) => {
            let metres = blow.at.length();
            boons.factor(Boon::Damage)
                * when(metres < combat.near_metres, Boon::NearDamage)
                * when(metres > combat.far_metres, Boon::FarDamage)
                * (1.0 + boons.amount(Boon::StreakDamage) * (field.multiplier() - 1) as f32)
        }
        Cause::Defence(_) => boons.factor(Boon::DefenceDamage),
        Cause::Coal | Cause::Relic => 1.0,
    };
    let damage = blow.damage * through * boon * when(stunned, Boon::StunnedDamage);
    if let Some(off) = guard.filter(|_| through < 0.5 && blow.damage > 0.0 && blow.is_sudden()) {
        field.events.push(Event::Glanced { off, at: blow.at });
    }
    damage
}

fn record(field: &mut Field, blow: Blow, taken: f32) {
    if taken <= 0.0 {
        return;
    }
    match blow.by {
        Cause::Weapon(weapon) => *field.run.tally.damage.entry(weapon).or_default() += taken,
        Cause::Defence(_) => field.run.tally.defence_damage += taken,
        Cause::Coal | Cause::Relic => {}
    }
    if blow.is_sudden() {
        field.events.push(Event::Hit { at: blow.at, by: blow.by });
    }
}

fn fell(field: &mut Field, angel: Angel, at: Vec3, blow: Blow) {
    let row = &field.tables.angels[angel.kind];
    let (light, points) = (row.light, row.score);
    let score = field.score_kill(points);
    field.events.push(Event::Felled { kind: angel.kind, at, direction: blow.direction, score });
    light::drop_orb(field, at, light);
    light::release(field, at, angel.stolen_light);
    if field.run.integrity > 0.0 {
        field.run.mend(field.boons.amount(Boon::MendEachKill), &field.tables);
    }
    // One burst does not set off another.
    if blow.by != Cause::Relic {
        burst(field, at);
    }
}

/// A relic makes a felled angel wound those beside it.
fn burst(field: &mut Field, at: Vec3) {
    let damage = field.boons.amount(Boon::Burst) * field.choir.health;
    if damage > 0.0 {
        let radius = field.tables.rules.combat.burst_radius;
        field.events.push(Event::Burst { at, radius });
        let caught = field.targets.iter().filter(|target| {
            target.kind != TargetKind::Shield && target.position.distance(at) < radius + target.radius
        });
        field.blows.extend(caught.map(|target| Blow::new(target.id, Cause::Relic, damage, target.position)));
    }
}
