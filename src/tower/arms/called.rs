//! Things on their way to a hand: pulled from afar, or a hammer beckoned back.

use hecs::Entity;

use super::flight::{Ending, Struck};
use super::impact::{Impact, first_touched};
use super::{Arms, Hold, Item, Thing};
use crate::frame::{Pose, Side, TICK_SECONDS};
use crate::tower::contact::Target;

const PULL_SPEED: f32 = 7.0;
/// A hammer slows over this many of its last seconds' worth of flight, so that the eye can follow it in.
const BRAKING_SECONDS: f32 = 0.1;
const RETURNING_FORCE: f32 = 0.5;
/// A returning hammer is harmless for this far, so that it does not strike again what it has just struck.
const HARMLESS_DISTANCE: f32 = 1.5;

#[derive(Clone, Debug)]
pub(super) struct Called {
    side: Side,
    flown: f32,
    struck: Struck,
}

impl Arms {
    pub(super) fn call(&mut self, side: Side, item: Item, from: Pose) {
        self.hands[side].begin(Hold::Calling(item));
        self.world.spawn((Thing::new(item, from), Called { side, flown: 0.0, struck: Struck::new() }));
    }

    pub(super) fn answer_calls(&mut self, targets: &[Target]) {
        for (entity, thing, called) in self.world.query_mut::<(Entity, &mut Thing, &mut Called)>() {
            let (hand, figures) = (&self.hands[called.side], &self.figures[thing.item.weapon() as usize]);
            let from = thing.motion.position();
            let (direction, distance) = (hand.position() - from).normalize_and_length();
            let step = figures.return_speed.min(distance / BRAKING_SECONDS).max(PULL_SPEED) * TICK_SECONDS;
            if hand.hold != Hold::Calling(thing.item) {
                self.endings.push((entity, Ending::Gone));
                continue;
            } else if distance <= step {
                self.endings.push((entity, Ending::Caught(called.side)));
                continue;
            }
            thing.motion.step_to(thing.motion.pose.lerp(hand.pose, step / distance));
            called.flown += step;
            let armed =
                figures.strikes_returning && called.flown > HARMLESS_DISTANCE && !called.struck.is_full();
            let open = targets.iter().filter(|target| armed && !called.struck.contains(&target.id));
            if let Some((target, at)) = first_touched(from, direction * step, figures.radius, open) {
                let impact =
                    Impact { weapon: thing.item.weapon(), force: RETURNING_FORCE, at, direction, side: None };
                self.outbox.strike(impact, target, figures, targets);
                called.struck.push(target.id);
            }
        }
    }
}
