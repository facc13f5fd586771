//! The crossbow: draw the string with the other hand, aim, and pull the trigger.

use super::layout::{CROSSBOW_LATCH, CROSSBOW_NOSE, CROSSBOW_REST};
use super::{Arms, EventKind, Figures, Hold, Item};
use crate::frame::{Pose, Side, TICK_SECONDS};
use crate::tower::contact::{Target, Weapon};

/// The string ticks this many times on its way to the latch.
const TICKS: f32 = 8.0;
/// How fast a string let go too soon snaps back, in draws a second.
const SNAP_BACK: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Crossbow {
    /// From 0, slack, to 1, on the latch.
    pub draw: f32,
    /// Shots left before it must be drawn again.
    pub bolts: u8,
    /// Where along the stock the drawing hand took the string.
    taken_at: Option<f32>,
    cooldown: f32,
}

impl Crossbow {
    pub(super) fn cocked(figures: &Figures) -> Self {
        Self { draw: 1.0, bolts: 1 + figures.extra_shots, ..Self::default() }
    }

    pub fn is_ready(&self) -> bool {
        self.bolts > 0 && self.cooldown == 0.0
    }
}

impl Arms {
    pub(super) fn work_crossbow(&mut self, targets: &[Target]) {
        self.crossbow.cooldown = (self.crossbow.cooldown - TICK_SECONDS).max(0.0);
        let Some(side) = self.hand_with(Item::Crossbow) else { return };
        let bow = self.held_pose(side);
        if self.crossbow.bolts == 0 {
            self.draw_string(side, bow);
        }
        if !self.hands[side].forefinger.just_closed {
            return;
        }
        let nose = bow * Pose::at(CROSSBOW_NOSE);
        if self.crossbow.is_ready() {
            self.crossbow.bolts -= 1;
            self.crossbow.draw = f32::from(self.crossbow.bolts > 0);
            self.crossbow.cooldown = self.figures(Weapon::Crossbow).cooldown;
            self.shoot(Item::Bolt, nose, targets);
            self.outbox.felt(EventKind::Shot, nose.position, side);
        } else {
            self.outbox.felt(EventKind::Clicked, bow.position, side);
        }
    }

    fn draw_string(&mut self, side: Side, bow: Pose) {
        let (figures, before) = (*self.figures(Weapon::Crossbow), self.crossbow.draw);
        let by_hand = self.hands[side.other()].hold == Hold::String;
        let draw = if by_hand {
            let along = (bow.inverse() * self.hands[side.other()].position()).z;
            (along - *self.crossbow.taken_at.get_or_insert(along)) / (CROSSBOW_LATCH.z - CROSSBOW_REST.z)
        } else if self.loads_itself() {
            before + TICK_SECONDS / figures.load_seconds
        } else {
            self.crossbow.taken_at = None;
            before - SNAP_BACK * TICK_SECONDS
        }
        .clamp(0.0, 1.0);
        self.crossbow.draw = draw;
        let (at, feeling) = (bow * CROSSBOW_REST, if by_hand { side.other() } else { side });
        if draw == 1.0 {
            self.crossbow = Crossbow { cooldown: self.crossbow.cooldown, ..Crossbow::cocked(&figures) };
            self.outbox.felt(EventKind::Cocked, at, feeling);
            if by_hand {
                self.hands[feeling].begin(Hold::Empty);
            }
        } else if (draw * TICKS).floor() > (before * TICKS).floor() {
            self.outbox.felt(EventKind::Drew { draw }, at, feeling);
        }
    }
}
