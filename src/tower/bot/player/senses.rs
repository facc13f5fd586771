//! What a bot knows: the targets that it has seen or heard for at least its reaction time.

use glam::Vec3;

use super::ability::SIGHT;
use crate::frame::Pose;
use crate::tower::contact::{Id, Target, TargetKind};

#[derive(Clone, Copy, Debug)]
struct Noticed {
    id: Id,
    /// A target that opens, closes or is stunned must be noticed afresh.
    kind: TargetKind,
    since: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Senses {
    noticed: Vec<Noticed>,
    earlier: Vec<Noticed>,
    /// As they were at the last look.
    pub known: Vec<Target>,
}

pub fn in_sight(head: Pose, point: Vec3) -> bool {
    let offset = point - head.position;
    offset.dot(head.forward()) >= offset.length() * SIGHT.cos()
}

impl Senses {
    pub fn look(&mut self, head: Pose, targets: &[Target], now: f32, reaction_seconds: f32) {
        std::mem::swap(&mut self.noticed, &mut self.earlier);
        self.noticed.clear();
        self.known.clear();
        for target in targets.iter().filter(|target| target.heard || in_sight(head, target.position)) {
            let before = self.earlier.iter().find(|each| each.id == target.id && each.kind == target.kind);
            let since = before.map_or(now, |noticed| noticed.since);
            self.noticed.push(Noticed { id: target.id, kind: target.kind, since });
            if now - since >= reaction_seconds {
                self.known.push(*target);
            }
        }
    }

    pub fn knows(&self, id: Id) -> bool {
        self.known.iter().any(|target| target.id == id)
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;

    #[test]
    fn a_bot_knows_only_what_is_within_100_degrees_of_its_gaze_or_has_made_a_sound() {
        let knows = |degrees: f32, heard| {
            let position = Quat::from_rotation_y(degrees.to_radians()) * Vec3::NEG_Z * 10.0;
            let (id, kind) = (Id(1), TargetKind::Flesh);
            let angel = Target {
                id,
                position,
                velocity: Vec3::ZERO,
                radius: 1.0,
                kind,
                heard,
                urgency: 1.0,
                health: 1.0,
            };
            let mut senses = Senses::default();
            [0.0, 1.0].into_iter().for_each(|now| senses.look(Pose::IDENTITY, &[angel], now, 0.5));
            senses.knows(id)
        };
        assert_eq!([knows(99.0, false), knows(101.0, false), knows(180.0, true)], [true, false, true]);
    }
}
