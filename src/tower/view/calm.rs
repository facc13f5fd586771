//! What keeps the picture from flashing more than three times a second. `tests/flashing` measures it.
//!
//! A change counts as a flash only if it covers a patch of the view over four degrees square. So what is quick is
//! kept smaller than that, and what is large is kept slow and plain.

use glam::{Quat, Vec3};

use super::moment::{Step, ease};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::motion::turn_between;

/// The greatest radius that a quick thing may have, as a share of its distance from the head.
#[derive(Clone, Copy)]
pub struct Widest(f32);

impl Widest {
    /// Rings and lightning, which are only lines.
    pub const LINEWORK: Self = Self(0.6);
    pub const SPRAY: Self = Self(0.11);
    /// Of a halo that comes and goes, or leaps from one angel to the next.
    pub const HALO: Self = Self(0.055);
    pub const STAR: Self = Self(0.055);
    /// A coal, or a solid particle.
    pub const LUMP: Self = Self(0.04);
    /// Marks that follow one another past the same spot.
    pub const FILE: Self = Self(0.022);
    /// One that flies to the hand. Its rays reach well beyond it.
    pub const ORB: Self = Self(0.014);

    pub fn fit(self, radius: f32, at: Vec3, head: Vec3) -> f32 {
        radius.min(at.distance(head) * self.0)
    }
}

/// How an angel changes as it dives at the player, so that its limbs and markings do not sweep across the view.
#[derive(Clone, Copy)]
pub struct Stoop {
    /// Of its whole size.
    pub size: f32,
    /// Of its wings, wheels and arms, against its body. They then grow no wider in the view.
    pub limbs: f32,
    /// From 0, as lit, to 1, a silhouette.
    pub shade: f32,
}

impl Stoop {
    pub const NONE: Self = Self { size: 1.0, limbs: 1.0, shade: 0.0 };

    pub fn at(metres: f32, radius: f32) -> Self {
        let way_left = (metres / 7.0).clamp(0.1, 1.0);
        Self { size: way_left.powf(0.6), limbs: way_left.powf(0.4), shade: ease(5.7, 2.8, metres - radius) }
    }
}

/// The glow of a thing that is partly a silhouette. Its whites are then too dim to flash against its blacks.
pub fn shaded(glow: f32, shade: f32) -> f32 {
    glow * (1.0 - shade) - 0.75 * shade
}

/// The most that an angel's wings and wheels may move in a tick, in seconds of its clip.
pub fn longest_beat(metres: f32, radius: f32) -> f32 {
    TICK_SECONDS * metres / (20.0 * radius)
}

/// Follows an orientation exactly, until it is shaken from side to side. Then it follows slowly.
#[derive(Clone, Copy, Default)]
pub struct Steady {
    shown: Quat,
    last_yaw: f32,
    leftwards: bool,
    /// 1 while it swings, and fading once it rests.
    swinging: f32,
    /// Counts the times that it has lately turned back in mid-swing.
    unrest: f32,
}

impl Steady {
    const LONGEST_LAG_SECONDS: f32 = 0.3;
    const SETTLING_SECONDS: f32 = 1.2;
    /// In radians a second. A hand's tremor is slower.
    const LEAST_SWING: f32 = 0.4;

    /// It may turn back `free_turns` times in a row before it is slowed.
    pub fn follow(&mut self, goal: Pose, free_turns: f32, step: Step) -> Quat {
        let turn = turn_between(self.last_yaw, goal.yaw());
        self.last_yaw = goal.yaw();
        let fading = 1.0 - step.share(Self::SETTLING_SECONDS);
        (self.swinging, self.unrest) = (self.swinging * fading, self.unrest * fading);
        if turn.abs() > Self::LEAST_SWING * step.0 {
            if self.leftwards != (turn > 0.0) {
                self.unrest += self.swinging;
            }
            (self.leftwards, self.swinging) = (turn > 0.0, 1.0);
        }
        let lag = Self::LONGEST_LAG_SECONDS * ease(0.1, 0.6, self.unrest - free_turns);
        let share = if lag > 0.0 { step.share(lag) } else { 1.0 };
        self.shown = self.shown.slerp(goal.orientation, share).normalize();
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::tower::view::moment::turn;

    /// The yaw shown at each tick of two seconds.
    fn steadied(yaw: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut steady = Steady::default();
        let goals = (0..180).map(|tick| turn(yaw(tick as f32 * TICK_SECONDS), 0.0, 0.0));
        goals.map(|goal| Pose::new(Vec3::ZERO, steady.follow(goal, 1.0, Step(TICK_SECONDS))).yaw()).collect()
    }

    #[test]
    fn a_sweep_is_followed_exactly_and_a_shake_is_damped() {
        assert!((steadied(|seconds| seconds)[90] - 1.0).abs() < 1e-4);
        let shaken = steadied(|seconds| 0.3 * (seconds * 3.0 * TAU).sin());
        assert!(shaken[90..].iter().all(|yaw| yaw.abs() < 0.1), "{shaken:?}");
    }
}
