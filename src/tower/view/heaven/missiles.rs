//! Coals, orbs of light, and the trails behind whatever the player has let fly.

use glam::Vec3;

use super::Painter;
use crate::frame::{PerSide, Pose, TICK_SECONDS};
use crate::name;
use crate::tower::Tower;
use crate::tower::angels::COAL_RADIUS;
use crate::tower::arms::{Item, Place};
use crate::tower::light::ORB_RADIUS;
use crate::tower::view::calm::Widest;

const TRAIL_SECONDS: f32 = 0.12;

pub fn draw(tower: &Tower, painter: &mut Painter) {
    let (blend, head, lag) = (painter.viewpoint.blend, painter.head, painter.lag());
    for (coal, motion) in &mut tower.coals() {
        let pose = Pose::facing(motion.at(blend).position, motion.velocity());
        let burning = ((coal.age_seconds - lag) / super::angels::FLY_SECONDS).rem_euclid(1.0);
        let radius = Widest::LUMP.fit(COAL_RADIUS, pose.position, head);
        painter.scene.draw(name!("coal"), pose.scaled(Vec3::splat(radius))).clip(name!("fly"), burning);
        painter.halo(pose.position, radius * 2.0, 0.6);
    }
    for (orb, motion) in &mut tower.orbs() {
        let at = motion.at(blend).position;
        // Far ones are drawn larger than life, and the nearest smaller, so as not to fill the view.
        let presence = (0.4 + at.distance(head) * 0.18).min(2.5);
        let radius =
            ORB_RADIUS * presence * (0.6 + 0.08 * (orb.light as f32).sqrt()).min(1.3) * orb.brightness.sqrt();
        let radius = if orb.drawn { Widest::ORB.fit(radius, at, head) } else { radius };
        painter.sprite(name!("orb"), at, radius, (orb.age_seconds - lag) * 0.4);
        painter.halo(at, Widest::HALO.fit(radius * 3.5, at, head), 0.8 * orb.brightness);
        if orb.drawn {
            trail(at, motion.velocity(), radius * 0.4, painter);
        }
    }

    let things = |blend| tower.arms().things(PerSide::default(), blend);
    for (before, now) in things(0.0).zip(things(1.0)).filter(|(_, now)| now.place == Place::Flying) {
        let (from, to) = (before.pose.position, now.pose.position);
        let radius = match now.item {
            Item::Bolt => 0.02,
            Item::Ball | Item::ThunderHammer => 0.08,
            _ => 0.045,
        };
        trail(from.lerp(to, blend), (to - from) / TICK_SECONDS, radius, painter);
    }
}

fn trail(at: Vec3, velocity: Vec3, radius: f32, painter: &mut Painter) {
    // It must never reach back into the thrower's face.
    let length = (velocity.length() * TRAIL_SECONDS).min(at.distance(painter.head) - 2.5);
    if length > 0.4 {
        painter.line(name!("fx-streak"), at, at - velocity.normalize() * length, radius);
    }
}
