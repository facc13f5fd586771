//! Light: the orbs that felled angels drop, and their gathering.

use glam::Vec3;
use hecs::Entity;

use super::contact::{Handle, HandleKind, Id};
use super::event::Event;
use super::field::Field;
use super::motion::{Motion, around};
use crate::frame::{Pose, TICK_SECONDS, yaw_of};

pub const ORB_RADIUS: f32 = 0.12;
/// Light beyond this many orbs swells one that is already there.
const MOST_ORBS: usize = 64;
const GLEANER_REACH: f32 = 1.2;
/// Orbs hang low, out of the line of fire.
const HANGING_DISTANCE: f32 = 2.9;
const HANGING_HEIGHT: f32 = 1.05;

/// Drifts to the tower and hangs just beyond the parapet until it is gathered.
#[derive(Clone, Copy, Debug)]
pub struct Orb {
    pub id: Id,
    pub light: u32,
    /// The share of its light that is left: it wanes from 1 to about a half.
    pub brightness: f32,
    pub age_seconds: f32,
    /// Flying in to a hand or a lamp.
    pub drawn: bool,
}

impl Orb {
    fn worth(&self) -> u32 {
        (self.light as f32 * self.brightness).ceil() as u32
    }
}

/// Where an orb is going.
struct Haven(Vec3);

/// `light` is the table's figure. Fractions are rounded by chance, so that a small bonus still counts.
pub(super) fn drop_orb(field: &mut Field, at: Vec3, light: f32) {
    let light = light * field.choir.light + field.dice.f32();
    release(field, at, light as u32);
}

/// Sets exactly this much light adrift.
pub(super) fn release(field: &mut Field, at: Vec3, light: u32) {
    if light == 0 {
        return;
    }
    if field.count::<Orb>() >= MOST_ORBS
        && let Some(orb) = field.world.query_mut::<&mut Orb>().into_iter().last()
    {
        orb.light = orb.light.saturating_add(light);
        return;
    }
    let id = field.new_id();
    let haven = around(
        yaw_of(at) + field.spread() * 0.15,
        HANGING_DISTANCE + field.spread() * 0.3,
        HANGING_HEIGHT + field.spread() * 0.12,
    );
    let orb = Orb { id, light, brightness: 1.0, age_seconds: 0.0, drawn: false };
    field.spawn([id], (orb, Haven(haven), Motion::still(Pose::at(at))));
}

pub(super) fn drift(field: &mut Field) {
    let pass = |field: &mut Field, due: &mut Vec<Entity>| {
        let rules = field.tables.rules.orbs;
        for (entity, orb, Haven(haven), motion) in
            field.world.query_mut::<(Entity, &mut Orb, &Haven, &mut Motion)>()
        {
            orb.age_seconds += TICK_SECONDS;
            let metres = haven.distance(motion.position());
            let speed = if orb.drawn { 3.0 + 3.0 * metres } else { 0.8 * metres };
            motion.step_to(Pose::at(motion.position().move_towards(*haven, speed * TICK_SECONDS)));
            if !orb.drawn {
                let waned = ((orb.age_seconds - rules.fresh_seconds) / rules.waning_seconds).clamp(0.0, 1.0);
                orb.brightness = 1.0 - waned * (1.0 - rules.dimmest);
            } else if metres < ORB_RADIUS {
                due.push(entity);
            }
        }
    };
    field.sweep(pass, |field, entity| {
        if let Some((at, light)) = remove(field, entity) {
            field.run.earn(light);
            field.events.push(Event::LightGathered { at, light });
        }
    });
}

/// Says where the orb was, and what it was worth.
fn remove(field: &mut Field, entity: Entity) -> Option<(Vec3, u32)> {
    let (&orb, &motion) = field.world.query_one_mut::<(&Orb, &Motion)>(entity).ok()?;
    field.despawn(entity, [orb.id]);
    Some((motion.position(), orb.worth()))
}

/// Draws the orbs within `radius` of `centre` in to a point, swollen by `bonus`, a share of their light.
pub(super) fn draw_in(field: &mut Field, centre: Vec3, radius: f32, to: Vec3, bonus: f32) {
    for (orb, haven, motion) in field.world.query_mut::<(&mut Orb, &mut Haven, &Motion)>() {
        if !orb.drawn && motion.position().distance(centre) <= radius {
            orb.light = orb.light.saturating_add((orb.light as f32 * bonus + field.dice.f32()) as u32);
            (orb.drawn, haven.0) = (true, to);
        }
    }
}

/// Taking one orb brings its neighbours too.
pub(super) fn take(field: &mut Field, orb: Id, hand: Vec3) {
    if let Some(at) = field.locate(orb) {
        draw_in(field, at, field.tables.rules.orbs.cluster_radius, hand, 0.0);
    }
}

pub(super) fn nearest_lying(field: &Field, to: Vec3) -> Option<Vec3> {
    let mut orbs = field.world.query::<(&Orb, &Motion)>();
    let lying = orbs.iter().filter(|(orb, _)| !orb.drawn).map(|(_, motion)| motion.position());
    lying.min_by(|one, other| one.distance_squared(to).total_cmp(&other.distance_squared(to)))
}

/// Says how much light was lying within a gleaner's reach.
pub(super) fn steal(field: &mut Field, at: Vec3) -> u32 {
    let mut light = 0_u32;
    while let Some(entity) = lying_near(field, at) {
        light = light.saturating_add(remove(field, entity).map_or(0, |(_, worth)| worth));
    }
    if light > 0 {
        field.events.push(Event::LightStolen { at });
    }
    light
}

fn lying_near(field: &mut Field, at: Vec3) -> Option<Entity> {
    let mut orbs = field.world.query_mut::<(Entity, &Orb, &Motion)>().into_iter();
    let near = orbs.find(|(_, orb, motion)| !orb.drawn && motion.position().distance(at) < GLEANER_REACH);
    near.map(|(entity, ..)| entity)
}

pub(super) fn list_handles(field: &mut Field, handles: &mut Vec<Handle>) {
    let lying = field.world.query_mut::<(&Orb, &Motion)>().into_iter().filter(|(orb, _)| !orb.drawn);
    handles.extend(lying.map(|(orb, motion)| Handle {
        id: orb.id,
        pose: motion.pose,
        radius: ORB_RADIUS,
        kind: HandleKind::Orb,
    }));
}
