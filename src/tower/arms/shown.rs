//! Where everything appears. Held things are placed from whatever hand poses the caller has, so that a view
//! can use newer ones than the last tick saw.

use glam::{Quat, Vec3, vec3};

use super::gear::Whereabouts;
use super::layout::*;
use super::loose::Loose;
use super::{Arms, Hold, Item, Thing};
use crate::frame::{PerSide, Pose, Side};

/// A hand further than this from what it holds is drawn where its owner feels it.
const SNAPPING_DISTANCE: f32 = 0.35;
/// For a single hand the harp floats here, from the eyes.
const FLOATING_HARP: Vec3 = vec3(0.0, -0.6, -0.42);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    pub item: Item,
    pub pose: Pose,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Rack,
    Holster,
    Hand(Side),
    Flying,
    Loose,
}

impl Arms {
    /// Every weapon and shot but the pile and the cannon. `blend` runs from the previous tick to the last.
    pub fn things(&self, world_from_hands: PerSide<Pose>, blend: f32) -> impl Iterator<Item = Shown> {
        let kept = self.owned_gear().filter_map(|gear| {
            let place = match gear.whereabouts {
                Whereabouts::Home => gear.holster.map_or(Place::Rack, |_| Place::Holster),
                Whereabouts::Returning { .. } => Place::Flying,
                Whereabouts::Held | Whereabouts::Away(_) => return None,
            };
            Some(Shown { item: gear.item, pose: self.pose_of_gear(gear.item)?, place })
        });
        let held = Side::BOTH.into_iter().filter_map(move |side| {
            let item = self.hands[side].item()?;
            Some(Shown { item, pose: self.pose_in(side, world_from_hands), place: Place::Hand(side) })
        });
        let free = self.world.iter().filter_map(move |entity| {
            let thing = entity.get::<&Thing>()?;
            let place = if entity.has::<Loose>() { Place::Loose } else { Place::Flying };
            Some(Shown { item: thing.item, pose: thing.motion.at(blend), place })
        });
        kept.chain(held).chain(free)
    }

    /// Where to draw a hand: on the string, haft or handle that it holds, and otherwise where it is.
    pub fn hand_shown(&self, side: Side, world_from_hand: Pose) -> Pose {
        let (weapon, barrel) = (self.held_pose(side.other()), self.cannon.barrel());
        let on = |frame: Pose, point: Vec3| frame * Pose::at(point);
        let gripped = match (self.hands[side].hold, self.hands[side.other()].item()) {
            (Hold::Support, Some(Item::Crossbow)) => on(weapon, CROSSBOW_FOREGRIP),
            (Hold::Support, _) => on(weapon, HAMMER_HAFT),
            (Hold::String, _) => on(weapon, CROSSBOW_REST.lerp(CROSSBOW_LATCH, self.crossbow.draw)),
            (Hold::Rammer, _) => on(barrel, CANNON_RAMMER_OUT.lerp(CANNON_RAMMER_IN, self.cannon.rammed)),
            (Hold::Cannon(handle), _) => on(barrel, cannon_handle(handle)),
            _ => return world_from_hand,
        };
        if gripped.position.distance(world_from_hand.position) < SNAPPING_DISTANCE {
            gripped
        } else {
            world_from_hand
        }
    }

    pub fn holsters(&self) -> PerSide<Pose> {
        let body = Pose::new(self.head.position, Quat::from_rotation_y(self.body_yaw));
        PerSide::from_fn(|side| body * self.fit.body_from_holster(side))
    }

    /// Where the thing in a hand was at the last tick.
    pub fn held_pose(&self, side: Side) -> Pose {
        self.pose_in(side, PerSide::from_fn(|side| self.hands[side].pose))
    }

    fn pose_in(&self, side: Side, world_from_hands: PerSide<Pose>) -> Pose {
        let hand = if self.hands[side].tracked { world_from_hands[side] } else { self.hands[side].pose };
        match self.hands[side].item() {
            Some(Item::Crossbow) if self.hands[side.other()].hold == Hold::Support => {
                let along =
                    (world_from_hands[side.other()].position - hand.position).normalize_or(hand.forward());
                Pose {
                    orientation: Quat::from_rotation_arc(hand.forward(), along) * hand.orientation,
                    ..hand
                }
            }
            Some(Item::Harp) if self.handling.one_handed => {
                Pose::new(self.head.position, Quat::from_rotation_y(self.head.yaw()))
                    * Pose::at(FLOATING_HARP)
            }
            _ => hand,
        }
    }
}
