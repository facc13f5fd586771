//! Finds what a moving weapon touches, and turns that into strikes.

use glam::Vec3;
use rapier3d::parry::query::{Ray, RayCast};
use rapier3d::parry::shape::Ball;

use super::outbox::Outbox;
use super::{EventKind, Figures};
use crate::frame::{Side, TICK_SECONDS};
use crate::tower::contact::{Deed, Strike, Target, TargetKind, Weapon};

/// A weapon meeting a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Impact {
    pub weapon: Weapon,
    /// A factor of the weapon's damage.
    pub force: f32,
    pub at: Vec3,
    pub direction: Vec3,
    /// The hand that still holds the weapon.
    pub side: Option<Side>,
}

/// The first target that a ball touches as it moves by `step` during this tick, and where the ball is then.
pub(super) fn first_touched<'a>(
    from: Vec3,
    step: Vec3,
    radius: f32,
    targets: impl Iterator<Item = &'a Target>,
) -> Option<(&'a Target, Vec3)> {
    let touches = targets.filter_map(|target| {
        // Cast in the target's own moving frame, so that neither can step through the other.
        let ray = Ray::new(from - target.position, step - target.velocity * TICK_SECONDS);
        let reach = target.radius + radius;
        // Most targets are too far off to be worth the cast.
        if ray.origin.length_squared() > 2.0 * (reach * reach + ray.dir.length_squared()) {
            return None;
        }
        Some((target, Ball::new(reach).cast_local_ray(&ray, 1.0, true)?))
    });
    touches.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, share)| (target, from + step * share))
}

impl Outbox {
    /// Strikes `struck`, and with thunder or a blast everything around it.
    pub fn strike(&mut self, impact: Impact, struck: &Target, figures: &Figures, targets: &[Target]) {
        let Impact { weapon, at, direction, side, .. } = impact;
        let (damage, stun_seconds) = (figures.damage * impact.force, figures.stun_seconds);
        let strike = Strike { target: struck.id, weapon, damage, at, direction, stun_seconds };
        self.deeds.push(Deed::Struck(strike));
        self.tell(EventKind::Hit { weapon, target: struck.kind }, at, side);
        let radius = figures.blast_radius;
        if radius == 0.0 {
            return;
        }
        let kind =
            if stun_seconds > 0.0 { EventKind::Thunder { radius } } else { EventKind::Blast { radius } };
        self.heard(kind, at);
        let others =
            targets.iter().filter(|target| target.id != struck.id && target.kind != TargetKind::Shield);
        for target in others.filter(|target| target.position.distance(at) < radius + target.radius) {
            self.deeds.push(Deed::Struck(Strike {
                target: target.id,
                damage: damage * figures.blast_share,
                at: target.position,
                direction: (target.position - at).normalize_or(direction),
                ..strike
            }));
        }
    }
}
