//! All that a player did since the last tick. Headset, simulator, bot and recording produce exactly this.
//!
//! Poses are in stage space: the player's real floor is y = 0, and the middle of their room is the origin.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{PerSide, Pose, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub head: Track,
    pub hands: PerSide<HandInput>,
    pub held: Actions,
    /// Went down since the last tick, even if already let go.
    pub pressed: Actions,
    /// For menus and flat games, in canvas units. `None` while it is off the screen.
    pub pointer: Option<Vec2>,
    /// Notches turned since the last tick; positive is away from the player.
    pub wheel: f32,
    /// For flat games: keys or a stick, +Y up, at most 1 long.
    pub steer: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandInput {
    /// The origin is inside the fist. -Z is where the hand points, and a held handle runs along +Y.
    pub track: Track,
    pub controller: Controller,
    /// +Y is away from the player.
    pub stick: Vec2,
    /// A or X: calls the hammer or the cannon.
    pub beckon: bool,
}

/// What a controller can report, which decides how its grip is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    #[default]
    AnalogueGrip,
    /// The grip is 0 or 1, and opens later than the fingers do.
    ClickGrip,
    /// One button, reported as the trigger: it grabs, and then uses.
    SelectOnly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// Seconds on the producer's clock; only differences mean anything.
    pub time: f64,
    /// The last good pose while `tracked` is false.
    pub pose: Pose,
    pub tracked: bool,
    /// Absent when the runtime flags it invalid. Some runtimes report zero instead.
    pub velocity: Option<Vec3>,
    /// About the stage's axes.
    pub angular_velocity: Option<Vec3>,
    pub grip: f32,
    pub trigger: f32,
}

/// Samples of one head or hand, oldest first and never empty. When the display is slower than the tick the
/// newest is seen again, with the same time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    earlier: ArrayVec<Sample, 3>,
    newest: Sample,
    /// Whether a tick has seen `newest`.
    spent: bool,
}

impl Track {
    pub fn newest(&self) -> &Sample {
        &self.newest
    }

    pub fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.earlier.iter().chain([&self.newest])
    }

    pub fn push(&mut self, sample: Sample) {
        if !self.spent {
            if self.earlier.is_full() {
                self.earlier.remove(0);
            }
            self.earlier.push(self.newest);
        }
        (self.newest, self.spent) = (sample, false);
    }

    fn spend(&mut self) {
        self.earlier.clear();
        self.spent = true;
    }
}

impl Default for Track {
    fn default() -> Self {
        Self { spent: true, ..Sample::default().into() }
    }
}

impl From<Sample> for Track {
    fn from(newest: Sample) -> Self {
        Self { earlier: ArrayVec::new(), newest, spent: false }
    }
}

impl Input {
    pub fn hand_poses(&self) -> PerSide<Pose> {
        PerSide::from_fn(|side| self.hands[side].track.newest().pose)
    }

    /// Adds a later frame's input to what is waiting for the next tick.
    pub fn absorb(&mut self, later: &Self) {
        later.head.samples().for_each(|&sample| self.head.push(sample));
        for side in Side::BOTH {
            let (hand, later) = (&mut self.hands[side], &later.hands[side]);
            later.track.samples().for_each(|&sample| hand.track.push(sample));
            (hand.controller, hand.stick, hand.beckon) = (later.controller, later.stick, later.beckon);
        }
        self.pressed.0 |= later.pressed.0 | (later.held.0 & !self.held.0);
        self.wheel += later.wheel;
        (self.held, self.pointer, self.steer) = (later.held, later.pointer, later.steer);
    }

    /// Forgets what a tick has just seen, and keeps what is still true.
    pub fn spend(&mut self) {
        self.head.spend();
        self.hands.0.iter_mut().for_each(|hand| hand.track.spend());
        (self.pressed, self.wheel) = (Actions::default(), 0.0);
    }
}

/// Buttons by meaning, for menus and flat games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Opens the pause menu, or steps back out of a menu.
    Menu,
    /// The pointer's main button.
    Click,
    /// The pointer's other button.
    AltClick,
    Confirm,
    Back,
    Up,
    Down,
    Left,
    Right,
    Tool,
    NextTool,
    Travel,
    Map,
    Undo,
    Restart,
    Hint,
    More,
    Less,
}

/// A set of [`Action`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions(u32);

impl Actions {
    pub fn has(self, action: Action) -> bool {
        self.0 & Self::from(action).0 != 0
    }

    pub fn set(&mut self, action: Action, on: bool) {
        let Self(bit) = action.into();
        self.0 = if on { self.0 | bit } else { self.0 & !bit };
    }
}

impl From<Action> for Actions {
    fn from(action: Action) -> Self {
        Self(1 << action as u32)
    }
}
