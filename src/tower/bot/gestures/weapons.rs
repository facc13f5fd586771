//! The gestures of each weapon: draw and shoot, strum, load and fire.

use glam::{Quat, Vec2, Vec3, vec3};

use super::{Approach, Body, Gestures};
use crate::frame::{Pose, Side};
use crate::tower::arms::layout::*;
use crate::tower::arms::{Arms, CannonStep, EventKind, Grabbable, Hold, Item, STRING_DEPTH};
use crate::tower::contact::Weapon;

/// Where each is held, from the eyes: in view, and clear of the middle of it.
const CROSSBOW_HELD: Vec3 = vec3(0.21, -0.27, -0.36);
const HARP_HELD_IN_VIEW: Vec3 = vec3(0.4, -0.44, -0.76);
/// An arm of real length must reach every string, even when looking up.
const HARP_HELD: Vec3 = vec3(0.22, -0.46, -0.48);
/// Metres a second: a bowstring and a rammer resist, and a melody should be heard.
const DRAWING_PACE: f32 = 1.0;
const RAMMING_PACE: f32 = 0.7;
pub const STRUMMING_PACE: f32 = 0.65;
/// How nearly a weapon must point as intended before it is fired, in radians.
const ON_AIM: f32 = 0.03;

/// What a weapon is aimed at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    pub position: Vec3,
    pub velocity: Vec3,
    /// How far the aim errs, leftward and upward, in radians.
    pub error: Vec2,
}

impl Mark {
    /// A true `direction`, with the error added.
    pub fn spoilt(self, direction: Vec3) -> Vec3 {
        let error = Quat::from_rotation_y(self.error.x) * Quat::from_rotation_x(self.error.y);
        Pose::facing(Vec3::ZERO, direction).orientation * error * Vec3::NEG_Z
    }

    fn aim(self, from: Vec3, weapon: Weapon, arms: &Arms) -> Vec3 {
        let led = arms.figures(weapon).launch(from).lead(self.position, self.velocity);
        self.spoilt(led.unwrap_or(self.position - from))
    }
}

/// How far a weapon is to be taken.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Effort {
    Hold,
    /// Wind up, or load.
    Prepare,
    Loose,
}

impl Gestures {
    /// Takes up `weapon` and uses it on `mark`. Says whether an attack was made just now.
    pub fn fight(&mut self, weapon: Weapon, mark: Mark, effort: Effort, arms: &Arms) -> bool {
        let Some(side) = self.wield(weapon, arms) else { return false };
        let loose = effort == Effort::Loose;
        match Item::of(weapon) {
            None => self.serve_cannon(side, mark, effort, arms),
            Some(Item::Crossbow) => self.shoot(side, mark, loose, arms),
            Some(Item::Harp) => self.strum(side, mark, loose, arms),
            Some(item) if effort > Effort::Hold => self.throw(side, item, mark, loose, arms),
            Some(item) => {
                self.brandish(side, item);
                false
            }
        }
    }

    /// The hand that is not on the weapon, if it is free to help.
    fn helper(side: Side, arms: &Arms) -> Option<Side> {
        let busy = matches!(arms.hand(side.other()).hold, Hold::Handle(..) | Hold::Gathering);
        let armed = arms.wielded(side.other()).is_some_and(|other| Some(other) != arms.wielded(side));
        (!arms.handling().one_handed && !busy && !armed).then_some(side.other())
    }

    fn pull_trigger(&mut self, side: Side, pointing: Vec3, aim: Vec3) -> bool {
        let trigger = &mut self.body.limbs[side].trigger;
        let was_down = trigger.down;
        trigger.set(was_down || pointing.angle_between(aim) < ON_AIM);
        trigger.down && !was_down
    }

    fn shoot(&mut self, side: Side, mark: Mark, loose: bool, arms: &Arms) -> bool {
        let bow = self.body.limbs[side].pose;
        let aim = mark.aim(bow * CROSSBOW_NOSE.with_z(0.0), Weapon::Crossbow, arms);
        self.body.hold_at(side, Pose::facing(self.body.in_view(side, CROSSBOW_HELD), aim));
        if let Some(helper) = Self::helper(side, arms) {
            if arms.hand(helper).hold == Hold::String {
                let drawing = self.body.limbs[helper].pose.position - bow.forward() * 0.2;
                self.body.limbs[helper].goal = Pose { position: drawing, ..bow };
                self.body.limbs[helper].pace = DRAWING_PACE;
            } else if arms.hand(helper).hold != Hold::Empty {
                self.let_go(helper);
            } else if arms.crossbow().bolts == 0 && !arms.loads_itself() {
                self.take(helper, Grabbable::String, bow * CROSSBOW_REST, Approach::Touch, arms);
            } else {
                self.body.hold_at(helper, bow * Pose::at(CROSSBOW_FOREGRIP - Vec3::Y * 0.04));
            }
        }
        loose && arms.crossbow().is_ready() && self.pull_trigger(side, bow.forward(), aim)
    }

    fn strum(&mut self, side: Side, mark: Mark, loose: bool, arms: &Arms) -> bool {
        let (harp, player) = if arms.handling().one_handed {
            (arms.held_pose(side), Some(side))
        } else {
            let held = self
                .body
                .in_view(side, if self.body.limits.follows_view { HARP_HELD_IN_VIEW } else { HARP_HELD });
            self.body.hold_at(side, Pose::facing(held, mark.spoilt(mark.position - held)));
            (self.body.limbs[side].pose, Self::helper(side, arms))
        };
        let Some(player) = player else { return false };
        let finger = harp.inverse() * (self.body.limbs[player].pose * FINGERTIP);
        let string = harp_string(arms.next_string());
        let (touching, hovering) = (string.with_z(STRING_DEPTH / 2.0), string.with_z(STRING_DEPTH + 0.025));
        let playing = arms.harp().progress > 0 || loose && arms.harp().is_ready_in(0.35);
        let (among, spacings) = (finger.z < STRING_DEPTH + 0.005, (finger.x - string.x).abs() / HARP_SPACING);
        let level = (finger.y - string.y).abs() < 0.08;
        // It slides to a neighbouring string, and lifts off to reach any other.
        let plays = playing && level && spacings < if among { 1.4 } else { 0.25 };
        let goal = match (plays, among && level) {
            (true, _) => touching,
            (false, true) => finger.with_z(hovering.z),
            (false, false) => hovering,
        };
        // The forearm comes from its own side and from below.
        let slant = Quat::from_rotation_y(0.9 * player.sign()) * Quat::from_rotation_x(0.4);
        self.body.hold_at(player, harp * Pose::new(goal - slant * FINGERTIP, slant));
        if plays {
            self.body.limbs[player].pace = self.strumming_pace;
        }
        arms.events().iter().any(|event| event.kind == EventKind::Note)
    }

    fn serve_cannon(&mut self, side: Side, mark: Mark, effort: Effort, arms: &Arms) -> bool {
        let (cannon, barrel) = (arms.cannon(), arms.cannon().barrel());
        let aim = mark.aim(barrel.position, Weapon::Cannon, arms);
        let handle = barrel * cannon_handle(side);
        // While the gun is still rolling round, the hand waits for it in front.
        let waiting = Body::at_ease(self.body.head, side).position;
        let position = if handle.distance(waiting) < 0.9 { handle } else { waiting };
        self.body.hold_at(side, Pose::facing(position, aim));
        if let Some(helper) = Self::helper(side, arms).filter(|_| !arms.loads_itself()) {
            self.load_cannon(helper, effort > Effort::Hold, arms);
        }
        effort == Effort::Loose
            && cannon.step == CannonStep::Fire
            && self.pull_trigger(side, barrel.forward(), aim)
    }

    fn load_cannon(&mut self, side: Side, eager: bool, arms: &Arms) {
        let (cannon, barrel) = (arms.cannon(), arms.cannon().barrel());
        let (wanted, position) = match cannon.step {
            CannonStep::Powder => (Grabbable::Fresh(Item::Powder), cannon.carriage() * CANNON_KEG),
            CannonStep::Ball => (Grabbable::Fresh(Item::Ball), cannon.carriage() * CANNON_BALLS),
            CannonStep::Ram | CannonStep::Fire => (Grabbable::Rammer, barrel * CANNON_RAMMER_OUT),
        };
        match arms.hand(side).hold {
            Hold::Empty if eager && cannon.step != CannonStep::Fire => {
                self.take(side, wanted, position, Approach::Touch, arms);
            }
            Hold::Item(item) if Grabbable::Fresh(item) == wanted => {
                self.body.hold_at(side, barrel * Pose::at(CANNON_BREECH));
            }
            Hold::Rammer => {
                let limb = &mut self.body.limbs[side];
                limb.goal = Pose { position: limb.pose.position + barrel.forward() * 0.2, ..barrel };
                limb.pace = RAMMING_PACE;
            }
            _ => self.put_away(side, arms),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Limits;
    use super::*;
    use crate::assets::Files;
    use crate::frame::{Handling, TICK_SECONDS};
    use crate::tower::arms::{Loadout, WeaponTable};
    use crate::tower::contact::Surroundings;

    #[test]
    fn the_strumming_gesture_plays_any_melody_without_a_wrong_note() {
        let table = WeaponTable::load(&Files::default()).unwrap();
        for seed in 0..40 {
            let (mut dice, mut loadout) = (fastrand::Rng::with_seed(seed), Loadout::default());
            loadout.levels[Weapon::Harp as usize] = Some(0);
            dice.shuffle(&mut loadout.melody);
            let handling = Handling { one_handed: dice.bool(), ..Handling::default() };
            let head = Pose::new(Vec3::Y * 1.65, Quat::from_rotation_x(dice.f32() * 1.4 - 0.3));
            let limits = Limits { hand_speed: 1.0 + dice.f32() * 1.5, reach: 0.8, follows_view: false };
            let (mut arms, mut gestures, mut notes) =
                (Arms::new(&table), Gestures::new(Body::new(head, limits)), 0);
            for tick in 0..900 {
                gestures.begin(head, Some(&arms));
                let mark = Mark { position: head * (Vec3::NEG_Z * 8.0), ..Mark::default() };
                notes += u32::from(gestures.fight(Weapon::Harp, mark, Effort::Loose, &arms));
                let input = gestures.finish(f64::from(tick as f32 * TICK_SECONDS), TICK_SECONDS);
                arms.tick(&input, &handling, &Surroundings { targets: &[], handles: &[] }, &loadout);
                let wrong = |kind| matches!(kind, EventKind::Plucked { in_order: false, .. });
                assert!(notes == 0 || !arms.events().iter().any(|event| wrong(event.kind)), "seed {seed}");
            }
            assert!(notes >= 4, "seed {seed} played {notes}");
        }
    }
}
