//! The player's hands, which close around what they hold, and the holsters at their hips.

use glam::{FloatExt, Vec3, vec3};

use super::Host;
use super::moment::Moment;
use crate::frame::{Drawn, Name, PerSide, Pose, Scene, Side};
use crate::name;
use crate::tower::arms::{Hand, Hold, Item};
use crate::tower::contact::HandleKind;

/// How far fingers are bent, from 0, flat, to 1, a fist.
#[derive(Clone, Copy, Default)]
pub struct Curl {
    pub fingers: f32,
    pub forefinger: f32,
}

impl Curl {
    pub const fn all(share: f32) -> Self {
        Self { fingers: share, forefinger: share }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            fingers: self.fingers.lerp(other.fingers, share),
            forefinger: self.forefinger.lerp(other.forefinger, share),
        }
    }

    fn of(hand: &Hand, plucking: bool) -> Self {
        match hand.hold {
            Hold::Empty if plucking => Self { fingers: 0.9, forefinger: 0.05 },
            Hold::Empty => Self {
                fingers: 0.25.lerp(1.0, hand.grip),
                forefinger: 0.14.lerp(1.0, hand.trigger.max(hand.grip)),
            },
            Hold::Calling(_) | Hold::Gathering => Self::all(0.1),
            Hold::Item(Item::Crossbow) | Hold::Cannon(_) => {
                Self { fingers: 0.95, forefinger: 0.55.lerp(0.85, hand.trigger) }
            }
            Hold::Item(Item::Brick | Item::Powder | Item::Ball) => Self::all(0.62),
            Hold::Handle(_, HandleKind::MerchantHand) | Hold::Rammer => Self::all(0.6),
            _ => Self::all(0.95),
        }
    }
}

/// Draws a right hand's model as either hand.
pub fn draw_hand(
    scene: &mut Scene,
    model: Name,
    side: Side,
    pose: Pose,
    scale: f32,
    curl: Curl,
) -> Drawn<'_> {
    scene
        .draw(model, pose.scaled(vec3(side.sign(), 1.0, 1.0) * scale))
        .clip(name!("close"), curl.fingers)
        .clip(name!("trigger"), curl.forefinger)
}

#[derive(Default)]
pub struct Hands {
    curls: PerSide<Curl>,
}

impl Hands {
    /// `shown_from_barrel` carries a hand on the cannon to where that is drawn.
    pub fn draw(&mut self, moment: &Moment, shown_from_barrel: Pose, scene: &mut Scene) {
        let arms = moment.arms;
        for side in moment.sides() {
            let hand = arms.hand(side);
            let goal = Curl::of(hand, arms.hand_with(Item::Harp).is_some());
            self.curls[side] = self.curls[side].lerp(goal, moment.step.share(0.04));
            // What is thicker than a handle pushes the palm aside.
            let girth = match hand.item() {
                Some(Item::Brick) => vec3(0.014, -0.03, -0.012),
                Some(Item::Powder | Item::Ball) => vec3(0.032, 0.0, -0.01),
                _ => Vec3::ZERO,
            };
            let grip = arms.hand_shown(side, moment.hands[side]);
            let on_cannon = matches!(hand.hold, Hold::Cannon(_) | Hold::Rammer) && grip != moment.hands[side];
            let grip = if on_cannon { shown_from_barrel * grip } else { grip };
            let pose = grip * Pose::at(girth.with_x(girth.x * side.sign()));
            draw_hand(scene, name!("hand"), side, pose, 1.0, self.curls[side]).glow(if hand.tracked {
                0.0
            } else {
                -0.5
            });
            if moment.viewpoint.host == Host::Headset {
                scene.draw(name!("holster"), arms.holsters()[side] * Pose::at(Vec3::Y * 0.08));
            }
        }
    }
}
