//! A head and two hands that move towards their goals within set limits, and report themselves as [`Input`].
//!
//! A body never touches a stick, so its stage is the world.

use glam::{Quat, Vec3, vec3};

use crate::frame::{HandInput, Input, PerSide, Pose, Sample, Side};
use crate::tower::arms::layout::mirrored;

/// Radians a second.
const WRIST_SPEED: f32 = 10.0;
/// The least time that fingers stay closed or open, so that every tick sees each change.
pub const PRESS_SECONDS: f32 = 0.03;
/// From the eyes.
const CHEST: Vec3 = vec3(0.0, -0.25, 0.0);
const AT_EASE: Vec3 = vec3(0.27, -0.33, -0.46);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub hand_speed: f32,
    /// From the chest.
    pub reach: f32,
    /// Hands that are posed for the view turn with it at once, as in any first-person game.
    pub follows_view: bool,
}

/// A grip or a trigger.
#[derive(Clone, Copy, Debug, Default)]
pub struct Button {
    pub down: bool,
    pub seconds: f32,
}

impl Button {
    pub fn set(&mut self, down: bool) {
        if down != self.down && self.seconds >= PRESS_SECONDS {
            (self.down, self.seconds) = (down, 0.0);
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Limb {
    pub pose: Pose,
    pub goal: Pose,
    /// A lower speed for careful work.
    pub pace: f32,
    pub in_view: bool,
    /// Goes straight to its goal, whatever the limits.
    pub unbound: bool,
    pub grip: Button,
    pub trigger: Button,
    /// How long it has been at its goal, or nearly.
    pub settled_seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub head: Pose,
    pub limbs: PerSide<Limb>,
    pub limits: Limits,
}

/// Unlike `Quat::angle_between`, this is exact for small angles.
fn angle_between(one: Quat, other: Quat) -> f32 {
    2.0 * (one.inverse() * other).xyz().length().min(1.0).asin()
}

impl Body {
    pub fn new(head: Pose, limits: Limits) -> Self {
        let limbs = PerSide::from_fn(|side| Limb { pose: Self::at_ease(head, side), ..Limb::default() });
        Self { head, limbs, limits }
    }

    pub fn at_ease(head: Pose, side: Side) -> Pose {
        head * Pose::at(mirrored(AT_EASE, side))
    }

    /// Begins a step: moves the head, and lets both hands tend to rest until a gesture says otherwise.
    pub fn begin(&mut self, head: Pose) {
        let moved = head * self.head.inverse();
        for side in Side::BOTH {
            let limb = &mut self.limbs[side];
            if limb.in_view && self.limits.follows_view {
                let carried = moved * limb.pose;
                limb.pose = Pose::new(carried.position, carried.orientation.normalize());
            }
            (limb.goal, limb.in_view) = (Self::at_ease(head, side), true);
            (limb.pace, limb.unbound) = (f32::MAX, false);
            limb.trigger.set(false);
        }
        self.head = head;
    }

    /// A point written for the right hand, from the eyes.
    pub fn in_view(&self, side: Side, point: Vec3) -> Vec3 {
        self.head * mirrored(point, side)
    }

    /// Sends a hand to a pose that moves with the view.
    pub fn hold_at(&mut self, side: Side, goal: Pose) {
        let chest = self.head.position + CHEST;
        let position = chest + (goal.position - chest).clamp_length_max(self.limits.reach);
        self.limbs[side].goal = Pose { position, ..goal };
    }

    /// Sends a hand to a pose that is fixed in the world.
    pub fn reach_for(&mut self, side: Side, goal: Pose) {
        self.hold_at(side, goal);
        self.limbs[side].in_view = false;
    }

    /// Whether a hand is already where this step sends it, or nearly.
    pub fn is_at_goal(&self, side: Side) -> bool {
        let Limb { pose, goal, .. } = self.limbs[side];
        pose.position.distance(goal.position) < 0.08
            && angle_between(pose.orientation, goal.orientation) < 0.05
    }

    pub fn step(&mut self, time: f64, seconds: f32) -> Input {
        for limb in &mut self.limbs.0 {
            let Limb { pose, goal, .. } = *limb;
            let (step, most_turn) = (limb.pace.min(self.limits.hand_speed) * seconds, WRIST_SPEED * seconds);
            let turn = angle_between(pose.orientation, goal.orientation);
            limb.pose = goal;
            if !limb.unbound {
                limb.pose.position = pose.position.move_towards(goal.position, step);
                if turn > most_turn {
                    limb.pose.orientation =
                        pose.orientation.slerp(goal.orientation, most_turn / turn).normalize();
                }
            }
            let settled = turn < most_turn + 0.02 && limb.pose.position.distance(goal.position) < 0.06;
            limb.settled_seconds = if settled { limb.settled_seconds + seconds } else { 0.0 };
            limb.grip.seconds += seconds;
            limb.trigger.seconds += seconds;
        }
        let sample = |pose| Sample { time, pose, tracked: true, ..Sample::default() };
        let hands = PerSide::from_fn(|side| {
            let Limb { pose, grip, trigger, .. } = self.limbs[side];
            let sample = Sample { grip: grip.down.into(), trigger: trigger.down.into(), ..sample(pose) };
            HandInput { track: sample.into(), ..HandInput::default() }
        });
        Input { head: sample(self.head).into(), hands, ..Input::default() }
    }
}
