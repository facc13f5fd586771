//! One frame's facts, with the newest head and hands brought into the world.

use glam::{FloatExt, Quat, Vec3};

use super::{Host, Viewpoint};
use crate::frame::{PerSide, Pose, Side};
use crate::tower::Tower;
use crate::tower::arms::{Arms, Focus, Grabbable};

pub const USUAL_FIELD_OF_VIEW: f32 = 70_f32.to_radians();

pub struct Moment<'a> {
    pub tower: &'a Tower,
    pub arms: &'a Arms,
    pub viewpoint: &'a Viewpoint<'a>,
    pub head: Pose,
    pub hands: PerSide<Pose>,
    pub step: Step,
    /// How much more a window sees than one of 70 degrees, by which marks and text must grow. 1 in a headset.
    pub zoom: f32,
}

/// The seconds since the last frame. The first frame's step is endless, so that nothing is caught easing in.
#[derive(Clone, Copy)]
pub struct Step(pub f32);

impl Step {
    /// How much of the way to its goal something goes in this frame, if it takes `seconds` to go two thirds.
    pub fn share(self, seconds: f32) -> f32 {
        1.0 - (-self.0 / seconds).exp()
    }
}

impl<'a> Moment<'a> {
    pub fn new(
        tower: &'a Tower,
        viewpoint: &'a Viewpoint<'a>,
        step: Step,
        window_field_of_view: f32,
    ) -> Self {
        let arms = tower.arms();
        let world_from_stage = arms.world_from_stage();
        let hands = PerSide::from_fn(|side| match arms.hand(side) {
            hand if hand.tracked => world_from_stage * viewpoint.stage_from_hands[side],
            hand => hand.pose,
        });
        let zoom = match viewpoint.host {
            Host::Headset => 1.0,
            Host::Window => (window_field_of_view / 2.0).tan() / (USUAL_FIELD_OF_VIEW / 2.0).tan(),
        };
        Self { tower, arms, viewpoint, head: world_from_stage * viewpoint.stage_from_head, hands, step, zoom }
    }

    /// The hands that are in play.
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let handling = self.viewpoint.handling;
        Side::BOTH.into_iter().filter(|&side| !handling.one_handed || side == handling.main_hand)
    }

    /// What a squeeze of each hand would take.
    pub fn focuses(&self) -> impl Iterator<Item = (Side, Focus)> {
        self.sides().filter_map(|side| Some((side, self.arms.hand(side).focus?)))
    }

    pub fn is_focused(&self, grabbable: Grabbable) -> bool {
        self.focuses().any(|(_, focus)| focus.grabbable == grabbable)
    }

    /// The glow that says a squeeze would take this.
    pub fn highlight(&self, grabbable: Grabbable) -> f32 {
        if self.is_focused(grabbable) { 0.3 } else { 0.0 }
    }

    /// Swings between -1 and 1, once in `seconds`.
    pub fn sway(&self, seconds: f32) -> f32 {
        (self.cycle(seconds) * std::f32::consts::TAU).sin()
    }

    /// Runs from 0 to 1, again and again, once in `seconds`.
    pub fn cycle(&self, seconds: f32) -> f32 {
        (self.viewpoint.seconds / seconds).fract()
    }

    /// At `point`, with +Z towards the head.
    pub fn shown_at(&self, point: Vec3) -> Pose {
        Pose::facing(point, point - self.head.position)
    }
}

/// Rises smoothly from 0 to 1 as `value` goes from `from` to `to`.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    value.smoothstep(from, to)
}

/// A turn alone: about Y, then the turned X, then the turned Z.
pub fn turn(yaw: f32, pitch: f32, roll: f32) -> Pose {
    Pose::new(Vec3::ZERO, Quat::from_euler(glam::EulerRot::YXZ, yaw, pitch, roll))
}
