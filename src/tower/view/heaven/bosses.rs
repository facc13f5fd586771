//! Draws a boss, with each weak point open, shut or broken.

use glam::Vec3;

use super::Painter;
use super::angels::{acting, clock};
use crate::frame::{Name, Pose};
use crate::name;
use crate::tower::angels::Doing;
use crate::tower::bosses::{Boss, BossKind, WeakPoint};
use crate::tower::motion::Motion;
use crate::tower::view::calm;
use crate::tower::view::moment::ease;

/// The length of every boss's clip `fly`.
pub const LOOM_SECONDS: f32 = 24.0;

pub fn model(kind: BossKind) -> Name {
    match kind {
        BossKind::GreatWheel => name!("great-wheel"),
        BossKind::FlamingSword => name!("flaming-sword"),
        BossKind::Voice => name!("voice"),
    }
}

pub fn draw(boss: &Boss, motion: &Motion, painter: &mut Painter) {
    let pose = motion.at(painter.viewpoint.blend);
    let clock = clock(boss.clock, &boss.vitals, painter);
    let dying = if boss.act.doing == Doing::Leaving { boss.act.progress } else { 0.0 };
    let size = (boss.clock / 1.5).min((1.0 - dying) * 5.0).clamp(0.01, 1.0);
    // A smite brings it over the whole view. Its weak points stay bright.
    let shade = ease(12.5, 8.0, pose.position.distance(painter.head));
    let drawn = painter.scene.draw(model(boss.kind), pose.scaled(Vec3::splat(size)));
    acting(drawn.clip(name!("fly"), (clock / LOOM_SECONDS).rem_euclid(1.0)), boss.act, &boss.vitals)
        .glow(calm::shaded(-0.7 * dying, shade));

    for point in &boss.weak_points {
        let mut seat = pose * Pose::at((point.offset - Vec3::Z * 0.3) * size);
        if boss.kind == BossKind::GreatWheel {
            // Its eyes stay level as it turns, like the cars of a fairground wheel.
            seat.orientation = Pose::facing(Vec3::ZERO, pose.forward()).orientation;
        }
        draw_weak_point(boss.kind, point, seat, point.radius * size, clock, painter);
    }
    painter.daze(&boss.vitals, pose * Vec3::new(0.0, 5.0, -2.0), 3.0);
    if boss.act.doing == Doing::Warning {
        painter.warning(pose.position, 5.0, boss.act.progress);
    }
}

fn draw_weak_point(
    kind: BossKind,
    point: &WeakPoint,
    seat: Pose,
    radius: f32,
    clock: f32,
    painter: &mut Painter,
) {
    let world_from_point = seat.scaled(Vec3::splat(radius));
    if point.vitals.health <= 0.0 {
        painter.scene.draw(name!("weak-wound"), world_from_point);
        return;
    }
    let is_hub = point.offset == Vec3::ZERO;
    let model = match kind {
        BossKind::FlamingSword if !is_hub => name!("weak-rune"),
        BossKind::Voice => name!("weak-mouth"),
        _ => name!("weak-eye"),
    };
    let stir = (clock * 2.0 + point.id.0 as f32 * 1.7).sin();
    let shut = if point.open { 0.12 + 0.12 * stir } else { 1.0 };
    let (glow, head) =
        (if point.open { painter.smart(&point.vitals, seat.position, radius) } else { -0.4 }, painter.head);
    painter.scene.draw(model, world_from_point).clip(name!("shut"), shut).glow(glow).gaze(head);
    if point.open {
        painter.halo(seat.position, radius * 2.4, 0.9);
        painter.ring(seat * (Vec3::NEG_Z * radius * 0.5), radius * (1.5 + 0.08 * stir));
    }
    if point.open && point.armoured {
        painter.scene.draw(name!("weak-cage"), world_from_point);
    }
}
