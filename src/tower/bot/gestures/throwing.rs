//! The gesture of a throw: wind up, swing along the arc that meets the mark, and open the hand.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3, vec3};

use super::{Gestures, Mark};
use crate::frame::{Pose, Side};
use crate::tower::arms::{Arms, FULL_GAIN, Item, Launch};

/// Where the hand is when ready and when wound up, from the eyes. In a window the wind-up stays in view.
const READY: Vec3 = vec3(0.33, -0.25, -0.6);
const WOUND_UP: Vec3 = vec3(0.25, -0.08, 0.02);
const WOUND_UP_IN_VIEW: Vec3 = vec3(0.39, -0.18, -0.45);
/// The swing peaks after the first, the fingers open at the second, and the hand has stopped at the third.
const PEAK_SECONDS: f32 = 0.06;
const RELEASE_SECONDS: f32 = 0.065;
const STROKE_SECONDS: f32 = 0.1;
/// Swinging a little harder than the weapon can fly gives it exactly its top speed.
const VIGOUR: f32 = 1.15;
/// Beyond the time of flight, and for each leap, before a hammer is called back.
const RECALL_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    side: Side,
    start: Pose,
    peak_speed: f32,
    seconds: f32,
}

impl Stroke {
    /// How far the hand has come. Its speed rises as the square of a sine, and then falls steadily.
    fn travel(peak_speed: f32, seconds: f32) -> f32 {
        let rise = seconds.min(PEAK_SECONDS);
        let fall = (seconds - PEAK_SECONDS).clamp(0.0, STROKE_SECONDS - PEAK_SECONDS);
        let risen = (rise - (PI * rise / PEAK_SECONDS).sin() * PEAK_SECONDS / PI) / 2.0;
        peak_speed * (risen + fall - fall * fall / (2.0 * (STROKE_SECONDS - PEAK_SECONDS)))
    }
}

impl Gestures {
    /// Holds a brick or a hammer ready, where it can be seen.
    pub(super) fn brandish(&mut self, side: Side, item: Item) {
        let (drop, lean) = if item.is_hammer() { (0.13, -0.45) } else { (0.0, -0.2) };
        let tilt = Quat::from_rotation_y(0.45 * side.sign()) * Quat::from_rotation_x(lean);
        let position = self.body.in_view(side, READY - Vec3::Y * drop);
        self.body.hold_at(side, Pose::new(position, self.body.head.orientation * tilt));
    }

    /// Winds up; and if `loose` is set, throws as soon as it can. Says whether the swing began just now.
    pub(super) fn throw(&mut self, side: Side, item: Item, mark: Mark, loose: bool, arms: &Arms) -> bool {
        let wound_up = if self.body.limits.follows_view { WOUND_UP_IN_VIEW } else { WOUND_UP };
        let cocked = self.body.head.orientation * Quat::from_rotation_x(0.35);
        self.body.hold_at(side, Pose::new(self.body.in_view(side, wound_up), cocked));
        let wound = self.body.is_at_goal(side);
        let limb = &mut self.body.limbs[side];
        if arms.hand(side).latched {
            limb.grip.set(!limb.grip.down);
        }
        if !(loose && wound && limb.grip.down && !arms.hand(side).latched) {
            return false;
        }
        let figures = arms.figures(item.weapon());
        let peak_speed = figures.speed * VIGOUR / FULL_GAIN;
        let towards = (mark.position - limb.pose.position).normalize_or(Vec3::NEG_Z);
        let from = limb.pose.position + towards * Stroke::travel(peak_speed, RELEASE_SECONDS);
        let launch = Launch { from, speed: arms.best_throw(item), gravity: figures.gravity };
        let position = mark.position + mark.velocity * RELEASE_SECONDS;
        // Out of range, the best that can be done is the longest throw.
        let furthest = towards.rotate_towards(Vec3::Y, towards.angle_between(Vec3::Y).min(FRAC_PI_2) / 2.0);
        let direction = mark.spoilt(launch.lead(position, mark.velocity).unwrap_or(furthest));
        self.stroke = Some(Stroke {
            side,
            start: Pose::facing(limb.pose.position, direction),
            peak_speed,
            seconds: 0.0,
        });
        self.seconds_to_recall =
            position.distance(from) / launch.speed + RECALL_SECONDS * f32::from(1 + figures.leaps);
        true
    }

    /// A swing once begun runs to its end, whatever else is asked of the hand.
    pub(super) fn follow_through(&mut self, seconds: f32) {
        let Some(stroke) = &mut self.stroke else { return };
        stroke.seconds += seconds;
        let limb = &mut self.body.limbs[stroke.side];
        limb.goal = stroke.start * Pose::at(Vec3::NEG_Z * Stroke::travel(stroke.peak_speed, stroke.seconds));
        (limb.unbound, limb.in_view) = (true, false);
        limb.grip.down = stroke.seconds < RELEASE_SECONDS;
        self.stroke.take_if(|stroke| stroke.seconds >= STROKE_SECONDS);
    }
}
