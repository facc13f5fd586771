//! Blows struck with a brick or a hammer that is still in the hand.

use glam::Vec3;

use super::impact::{Impact, first_touched};
use super::layout::HAMMER_HEAD;
use super::{Arms, Hold, Item};
use crate::frame::Side;
use crate::tower::contact::Target;

/// Of the striking end: anything slower is a touch, and `FULL_SPEED` does the table's damage.
const LEAST_SPEED: f32 = 2.0;
const FULL_SPEED: f32 = 6.0;
const TWO_HANDED_FORCE: f32 = 1.4;

impl Arms {
    pub(super) fn swing_weapon(&mut self, side: Side, targets: &[Target]) {
        let hand = &self.hands[side];
        let (Some(item), Some((before, seconds))) = (hand.item(), hand.before) else { return };
        if !item.is_thrown() || hand.seconds_to_next_blow > 0.0 {
            return;
        }
        let end = if item == Item::Brick { Vec3::ZERO } else { HAMMER_HEAD };
        // Both ends of the sweep use the present stage, so a teleport or a snap turn is not a blow.
        let from = self.world_from_stage() * (before * end);
        let step = hand.pose * end - from;
        let speed = step.length() / seconds;
        if speed < LEAST_SPEED {
            return;
        }
        let figures = self.figures[item.weapon() as usize];
        let Some((target, at)) = first_touched(from, step, figures.radius, targets.iter()) else { return };
        let hands = if self.hands[side.other()].hold == Hold::Support { TWO_HANDED_FORCE } else { 1.0 };
        let force = (speed / FULL_SPEED).clamp(0.5, 1.5) * hands;
        let impact =
            Impact { weapon: item.weapon(), force, at, direction: step.normalize(), side: Some(side) };
        self.outbox.strike(impact, target, &figures, targets);
        self.hands[side].seconds_to_next_blow = figures.cooldown;
    }
}
