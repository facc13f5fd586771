//! Where to send a thing so that it meets a moving angel, and which angel the player meant.

use glam::Vec3;

use crate::tower::contact::{Target, TargetKind};

/// The cosine of the widest angle from the aim at which a target is considered at all.
const ROUGHLY_AHEAD: f32 = 0.4;
/// In choosing between targets, an angle off the gaze counts for this much of one off the aim.
const GAZE_WEIGHT: f32 = 0.3;

/// A thing about to fly.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    pub from: Vec3,
    pub speed: f32,
    pub gravity: f32,
}

impl Launch {
    /// The direction of the lower arc that meets a point in steady motion, if it is within reach.
    pub fn lead(self, position: Vec3, velocity: Vec3) -> Option<Vec3> {
        let mut seconds = position.distance(self.from) / self.speed;
        // The target moves on while the thing flies, so the time of flight is refined a few times.
        for _ in 0..3 {
            // The squared time of flight solves |offset + fall * t^2| = speed * t.
            let offset = position + velocity * seconds - self.from;
            let middle = self.speed * self.speed - self.gravity * offset.y;
            let discriminant = middle * middle - self.gravity * self.gravity * offset.length_squared();
            if middle <= 0.0 || discriminant < 0.0 {
                return None;
            }
            seconds = (2.0 * offset.length_squared() / (middle + discriminant.sqrt())).sqrt();
        }
        let drop = Vec3::Y * self.gravity * seconds * seconds / 2.0;
        (position + velocity * seconds + drop - self.from).try_normalize()
    }
}

/// What assist may do for one throw or shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Help {
    /// The most that the path may be turned, in radians.
    pub bend: f32,
    pub range: f32,
    /// The player pointed rather than swung, so pointing straight at an angel counts as leading it.
    pub pointed: bool,
    pub gaze: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pick<'a> {
    pub target: &'a Target,
    pub direction: Vec3,
    /// How much of the allowed bend this uses.
    pub error: f32,
}

impl Help {
    /// Of the angels that a small bend would hit, the one nearest both the aim and the gaze.
    pub fn pick<'a>(
        self,
        launch: Launch,
        aim: Vec3,
        targets: impl IntoIterator<Item = &'a Target>,
    ) -> Option<Pick<'a>> {
        let picks = targets.into_iter().filter_map(|target| {
            let (towards, distance) = (target.position - launch.from).normalize_and_length();
            if target.kind == TargetKind::Shield || distance > self.range || towards.dot(aim) < ROUGHLY_AHEAD
            {
                return None;
            }
            let direction = launch.lead(target.position, target.velocity)?;
            let mut error = aim.angle_between(direction);
            if self.pointed {
                error = (error.min(aim.angle_between(towards)) - target.radius / distance.max(1.0)).max(0.0);
            }
            let shut = if target.kind == TargetKind::Closed { self.bend } else { 0.0 };
            let doubt = error + shut + GAZE_WEIGHT * self.gaze.angle_between(towards);
            (error < self.bend).then_some((doubt, Pick { target, direction, error }))
        });
        picks.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pick)| pick)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_led_throw_meets_its_mark(
            x in -12.0_f32..12.0, y in -3.0_f32..6.0, z in -12.0_f32..-3.0, drift in -3.0_f32..3.0,
        ) {
            let (position, velocity) = (vec3(x, y, z), Vec3::X * drift);
            let launch = Launch { from: Vec3::ZERO, speed: 22.0, gravity: 9.81 };
            let thrown = launch.lead(position, velocity).unwrap() * launch.speed;
            let seconds = z / thrown.z;
            let there = thrown * seconds - Vec3::Y * 9.81 * seconds * seconds / 2.0;
            prop_assert!(there.distance(position + velocity * seconds) < 0.1);
        }
    }
}
