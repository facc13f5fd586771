//! The tutorial: seven things to do, each taught in a sentence and finished by doing it.
//!
//! It only watches and asks. `teaching.rs` provides what it wants, and tells it how the player is getting on.

mod hints;
mod teaching;

use glam::{Vec3, vec3};

pub(super) use hints::Hints;

use super::arms::Arms;
use super::contact::{HandleKind, Surroundings};
use crate::frame::{Side, TICK_SECONDS};

/// Where the two watchers hang: ahead, and then out of sight to the side.
const AHEAD: Vec3 = vec3(0.0, 2.3, -6.0);
const ASIDE: Vec3 = vec3(-7.0, 3.0, 1.5);
const ASIDE_IN_FRONT: Vec3 = vec3(-5.5, 3.0, -5.0);
/// After this long at the first throw, the lesson offers more help.
const STRUGGLING_SECONDS: f32 = 25.0;
const THROW_IN_WINDOW: &str = "Heaven has sent a watcher. Aim at it, hold Use, and release to throw.";

/// What to tell the player, in a headset and at a window, and the point that it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub headset: &'static str,
    pub window: &'static str,
    pub mark: Option<Vec3>,
}

/// What the present step needs to be there.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Want {
    Nothing,
    /// One harmless watcher, hanging still at this point, that a brick will fell.
    Watcher(Vec3),
    /// An orb to gather.
    Light,
    /// The merchant, with something that the player can pay for.
    Merchant,
}

/// What the player has done since the tutorial began.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    kills: u32,
    light: u32,
    /// Some ware is chosen now.
    chosen: bool,
    deals: u32,
    rung: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Step {
    #[default]
    Take,
    Throw,
    Gather,
    Turn,
    Choose,
    Shake,
    Ring,
    Done,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tutorial {
    step: Step,
    seconds: f32,
    front_only: bool,
}

impl Tutorial {
    fn is_done(&self) -> bool {
        self.step == Step::Done
    }

    fn wants(&self) -> Want {
        match self.step {
            Step::Take | Step::Ring | Step::Done => Want::Nothing,
            Step::Throw => Want::Watcher(AHEAD),
            Step::Gather => Want::Light,
            Step::Turn => Want::Watcher(if self.front_only { ASIDE_IN_FRONT } else { ASIDE }),
            Step::Choose | Step::Shake => Want::Merchant,
        }
    }

    fn tick(&mut self, arms: &Arms, progress: &Progress) {
        let armed = Side::BOTH.into_iter().any(|side| arms.wielded(side).is_some());
        let next = match self.step {
            _ if progress.rung => Step::Done,
            Step::Take if armed => Step::Throw,
            Step::Throw if progress.kills >= 1 => Step::Gather,
            Step::Gather if progress.light > 0 => Step::Turn,
            Step::Turn if progress.kills >= 2 => Step::Choose,
            Step::Choose | Step::Shake if progress.deals > 0 => Step::Ring,
            Step::Choose | Step::Shake if progress.chosen => Step::Shake,
            Step::Shake => Step::Choose,
            step => step,
        };
        if next != self.step {
            *self = Self { step: next, seconds: 0.0, front_only: arms.handling().front_only };
        }
        self.seconds += TICK_SECONDS;
    }

    fn lesson(&self, arms: &Arms, surroundings: &Surroundings) -> Lesson {
        let first =
            |kind| surroundings.handles.iter().find(|each| each.kind == kind).map(|each| each.pose.position);
        let watcher = surroundings.targets.first().map(|target| target.position);
        let (headset, window, mark) = match self.step {
            Step::Take => (
                "Take a brick: reach for the pile, or point at it, and squeeze the grip.",
                "Take a brick: press Use, or look at the pile and press Interact.",
                Some(arms.fit().pile().position),
            ),
            Step::Throw if arms.handling().point_to_throw => {
                ("Heaven has sent a watcher. Point the brick at it and let go.", THROW_IN_WINDOW, watcher)
            }
            Step::Throw if self.seconds > STRUGGLING_SECONDS => (
                "Look at it, swing briskly and open your hand. Settings can strengthen the assist, or let you point to throw.",
                THROW_IN_WINDOW,
                watcher,
            ),
            Step::Throw => (
                "Heaven has sent a watcher. Throw the brick at it, as you would a real one.",
                THROW_IN_WINDOW,
                watcher,
            ),
            Step::Gather => (
                "It has dropped its light. Point an empty hand at it and squeeze.",
                "It has dropped its light. Look at the light and hold Interact.",
                first(HandleKind::Orb),
            ),
            Step::Turn => (
                "There is another, to your left. Listen for wings: they come from every side.",
                "There is another, to your left. Listen for wings: they come from every side.",
                watcher,
            ),
            Step::Choose => (
                "The merchant trades for light. Grip a ware to choose it.",
                "The merchant trades for light. Look at a ware and press Interact.",
                first(HandleKind::Ware),
            ),
            Step::Shake => (
                "Nothing is spent until you shake on it. Grip his hand, and shake.",
                "Nothing is spent until you shake on it. Look at his hand and press Interact.",
                first(HandleKind::MerchantHand),
            ),
            Step::Ring | Step::Done => (
                "Keep them from the tower, and build it to heaven. Grip the bell when you are ready.",
                "Keep them from the tower, and build it to heaven. Ring the bell with Interact when you are ready.",
                first(HandleKind::Bell),
            ),
        };
        Lesson { headset, window, mark }
    }
}
