//! One hand: where it is, what its fingers are doing, and what it holds.

use glam::{Vec3, vec3};

use super::fingers::Fingers;
use super::layout::mirrored;
use super::swing::Swing;
use super::{Focus, Grabbable, Item};
use crate::frame::{Controller, HandInput, Pose, Sample, Side, TICK_SECONDS};
use crate::tower::contact::{HandleKind, Id};

/// A longer silence than this means that the game was paused.
const PAUSE_SECONDS: f64 = 1.0;
/// No play area is this large.
const FURTHEST_POSE: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hold {
    #[default]
    Empty,
    /// Has gripped a far thing, which a flick will pull.
    Tether(Grabbable),
    /// Waits for a thing that is flying to it.
    Calling(Item),
    Item(Item),
    /// Is the second hand on the other's hammer or crossbow.
    Support,
    /// Draws the crossbow.
    String,
    Rammer,
    /// The cannon's handle on that side.
    Cannon(Side),
    Handle(Id, HandleKind),
    /// Draws in all the light that it points at.
    Gathering,
}

#[derive(Clone, Debug, Default)]
pub struct Hand {
    /// In the world; the last good pose while tracking is lost.
    pub pose: Pose,
    pub tracked: bool,
    pub grip: f32,
    pub trigger: f32,
    pub hold: Hold,
    /// What a squeeze would take.
    pub focus: Option<Focus>,
    /// Holds on with open fingers, until they have closed once more.
    pub latched: bool,
    /// Where it was in the world when it took hold.
    pub anchor: Pose,
    /// The hammer that a squeeze calls back.
    pub thrown: Option<Item>,

    pub(super) controller: Controller,
    /// These three are on the grip, the trigger and the button that beckons.
    pub(super) fingers: Fingers,
    pub(super) forefinger: Fingers,
    pub(super) thumb: Fingers,
    pub(super) swing: Swing,
    /// Of its newest sample.
    pub(super) time: f64,
    in_stage: Pose,
    /// Where it was in the stage before this tick's samples, and how long ago. `None` if it was not tracked
    /// throughout, or no new sample came.
    pub(super) before: Option<(Pose, f32)>,
    /// When the fingers opened, while the release waits for tracking to return.
    pub(super) opened_at: Option<f64>,
    /// Since the fingers last closed, and since the present hold began.
    pub(super) closed_seconds: f32,
    pub(super) held_seconds: f32,
    /// Where the handle that it holds was when it took hold.
    pub(super) taken: Pose,
    pub(super) seconds_to_next_blow: f32,
}

/// The sample's pose, if it can be believed.
pub(super) fn good_pose(sample: &Sample) -> Option<Pose> {
    let Pose { position, orientation } = sample.pose;
    let sound = position.length() < FURTHEST_POSE && (orientation.length() - 1.0).abs() < 0.1;
    (sample.tracked && sound).then(|| Pose::new(position, orientation.normalize()))
}

fn unit(reading: f32) -> f32 {
    if reading.is_nan() { 0.0 } else { reading.clamp(0.0, 1.0) }
}

impl Hand {
    pub(super) fn new(side: Side) -> Self {
        let at_rest = Pose::at(mirrored(vec3(0.25, 0.7, 0.0), side));
        Self { pose: at_rest, in_stage: at_rest, ..Self::default() }
    }

    pub fn item(&self) -> Option<Item> {
        match self.hold {
            Hold::Item(item) => Some(item),
            _ => None,
        }
    }

    pub(super) fn position(&self) -> Vec3 {
        self.pose.position
    }

    pub(super) fn read(&mut self, input: &HandInput, world_from_stage: Pose) {
        let (was, then) = (self.in_stage, self.time);
        let mut unbroken = self.tracked;
        self.controller = input.controller;
        [&mut self.fingers, &mut self.forefinger, &mut self.thumb].into_iter().for_each(Fingers::begin_tick);
        for sample in input.track.samples().filter(|sample| sample.time.is_finite()) {
            self.read_sample(sample);
            unbroken &= self.tracked;
        }
        self.thumb.read(f32::from(input.beckon));
        self.before = (unbroken && self.time > then).then_some((was, (self.time - then) as f32));
        self.pose = world_from_stage * self.in_stage;
        self.held_seconds += TICK_SECONDS;
        self.seconds_to_next_blow = (self.seconds_to_next_blow - TICK_SECONDS).max(0.0);
        if self.fingers.just_closed {
            self.closed_seconds = 0.0;
        }
        self.closed_seconds += TICK_SECONDS;
    }

    fn read_sample(&mut self, sample: &Sample) {
        let resumed = !(0.0..PAUSE_SECONDS).contains(&(sample.time - self.time));
        let pose = good_pose(sample);
        self.trigger = unit(sample.trigger);
        self.grip = if self.controller == Controller::SelectOnly { self.trigger } else { unit(sample.grip) };
        self.fingers.read(self.grip);
        self.forefinger.read(self.trigger);
        if resumed {
            // Nobody holds a grip through a menu, and nothing should fall because of it; nor fire at its last click.
            self.forefinger.just_closed = false;
            self.swing = Swing::default();
            self.latched |= !self.fingers.closed;
        }
        if let Some(pose) = pose {
            self.in_stage = pose;
            if resumed || sample.time > self.time {
                self.swing.push(&Sample { pose, ..*sample }, self.tracked);
            }
        }
        (self.time, self.tracked) = (sample.time, pose.is_some());
    }

    pub(super) fn begin(&mut self, hold: Hold) {
        (self.hold, self.focus, self.opened_at) = (hold, None, None);
        (self.anchor, self.held_seconds) = (self.pose, 0.0);
    }

    /// With a single button, a press uses this hold and only a long one ends it.
    pub(super) fn is_sticky(&self) -> bool {
        let used = |item| matches!(item, Item::Crossbow | Item::Harp);
        self.controller == Controller::SelectOnly
            && match self.hold {
                Hold::Item(item) | Hold::Calling(item) | Hold::Tether(Grabbable::Gear(item)) => used(item),
                hold => matches!(hold, Hold::Cannon(_)),
            }
    }
}
