//! After a save, brings the arms to the state that they have in a resumed run.

use super::gear::Whereabouts;
use super::physics::Physics;
use super::{Arms, Crossbow, Grabbable, Hold};
use crate::frame::{Side, TICKS_PER_SECOND};
use crate::tower::contact::Weapon;

/// How long the arms take to settle after [`Arms::checkpoint`].
pub const SETTLE_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl Arms {
    /// Call when the run is saved. Over [`SETTLE_TICKS`] all that is not in a hand or at the belt becomes as it is
    /// in new arms, so a run that goes on is the same as one resumed, and yet nothing is snatched from a player.
    pub fn checkpoint(&mut self) {
        self.settling_ticks = SETTLE_TICKS;
    }

    pub(super) fn settle(&mut self) {
        let Some(left) = self.settling_ticks.checked_sub(1) else { return };
        self.settling_ticks = left;
        self.cannon.mount.dismiss();
        if left == 0 {
            self.clear_platform();
            self.crossbow = Crossbow::cocked(self.figures(Weapon::Crossbow));
            self.cannon.make_ready();
            for hand in self.hands.0.iter_mut().filter(|hand| hand.hold == Hold::Empty) {
                hand.focus = None;
            }
        }
    }

    pub(super) fn clear_platform(&mut self) {
        for gear in self.gear {
            if let (Whereabouts::Away(_), Some(pose)) = (gear.whereabouts, self.pose_of_gear(gear.item)) {
                self.send_home(gear.item, pose);
            }
        }
        for side in Side::BOTH {
            match self.hands[side].hold {
                Hold::Calling(item) => self.receive(side, item),
                Hold::Tether(Grabbable::Loose(_)) => self.hands[side].begin(Hold::Empty),
                _ => {}
            }
        }
        self.world.clear();
        self.physics = Physics::new(self.fit);
    }
}
