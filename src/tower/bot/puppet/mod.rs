//! The simulator's body. A mouse or a pad says what the player means, and the same gestures that the bot uses
//! carry it out, so the rules see only a head and two hands.

mod arming;
mod chore;
mod crosshair;
mod intent;

use glam::{Quat, Vec3, vec3};

pub use crosshair::Prompts;
pub use intent::{FreeHand, Intent};

use self::arming::Arming;
use self::chore::Chore;
use self::crosshair::Sighted;
use super::gestures::{Body, Gestures, Limits, STRUMMING_PACE, usable_hands};
use crate::frame::{Handling, Input, PerSide, Pose, Side};
use crate::tower::Tower;
use crate::tower::arms::{Fit, Hold, WALKING_RADIUS, WALKING_SPEED};
use crate::tower::contact::{HandleKind, Weapon};

/// The expert bot's hands, on arms long enough to reach across the platform.
const LIMITS: Limits = Limits { hand_speed: 2.5, reach: 3.0, follows_view: true };
/// An order that cannot be carried out in this time is forgotten.
const PATIENCE_SECONDS: f32 = 2.0;
/// While the merchant trades, a weapon unused for this long is put away, to clear the view.
const LOWERING_SECONDS: f32 = 2.5;
/// At the cannon the body steps back and stoops, which brings breech, keg and balls into a window's view.
const CROUCH: Vec3 = vec3(0.0, -0.08, 0.42);
const CROUCHING_SECONDS: f32 = 0.25;

pub struct Puppet {
    gestures: Gestures,
    feet: Vec3,
    /// From 0 to 1.
    crouch: f32,
    /// The hands have been moved freely, and stay as they were left until they are given an order.
    posed: bool,
    before: Intent,
    /// This press of use is acting as interact.
    use_interacts: bool,
    arming: Arming,
    chore: Chore,
    prompts: Prompts,
}

impl Default for Puppet {
    fn default() -> Self {
        Self {
            gestures: Gestures::new(Body::new(Pose::at(Vec3::Y * Fit::default().eye_height), LIMITS)),
            feet: Vec3::ZERO,
            crouch: 0.0,
            posed: false,
            before: Intent::default(),
            use_interacts: false,
            arming: Arming::default(),
            chore: Chore::default(),
            prompts: Prompts::default(),
        }
    }
}

/// A button, in this step and the last.
#[derive(Clone, Copy)]
struct Press {
    held: bool,
    was_held: bool,
}

impl Press {
    fn began(self) -> bool {
        self.held && !self.was_held
    }

    fn ended(self) -> bool {
        self.was_held && !self.held
    }
}

impl Puppet {
    /// Advances by `seconds`, which should be no more than a tick, with the tower ticking in between.
    pub fn act(
        &mut self,
        intent: &Intent,
        tower: Option<&Tower>,
        handling: &Handling,
        time: f64,
        seconds: f32,
    ) -> Input {
        let facing = Quat::from_rotation_y(intent.yaw);
        let step = facing * vec3(intent.walk.x, 0.0, -intent.walk.y) * WALKING_SPEED * seconds;
        self.feet = (self.feet + step).clamp_length_max(WALKING_RADIUS);
        let gunning =
            tower.is_some_and(|tower| matches!(tower.arms().hand(handling.main_hand).hold, Hold::Cannon(_)));
        self.crouch += (f32::from(gunning) - self.crouch) * (seconds / CROUCHING_SECONDS).min(1.0);
        let eyes = (self.feet + facing * CROUCH * self.crouch).clamp_length_max(WALKING_RADIUS)
            + Vec3::Y * Fit::of(handling).eye_height;
        let grips = PerSide::from_fn(|side| self.gestures.body.limbs[side].grip);
        self.gestures
            .begin(Pose::new(eyes, facing * Quat::from_rotation_x(intent.pitch)), tower.map(Tower::arms));
        self.prompts = Prompts::default();
        let ordered = intent.use_held || intent.interact_held || intent.slot.is_some() || intent.cycle != 0;
        self.posed = intent.free_hand.is_some() || self.posed && !ordered;
        if self.posed {
            Side::BOTH.into_iter().for_each(|side| self.gestures.body.limbs[side].grip = grips[side]);
            self.move_freely(intent.free_hand);
        } else if let Some(tower) = tower {
            self.obey(intent, tower, seconds);
        }
        self.before = *intent;
        self.gestures.finish(time, seconds)
    }

    /// What use and interact would do now.
    pub fn prompts(&self) -> Prompts {
        self.prompts
    }

    /// The weapon in hand, or being fetched.
    pub fn weapon(&self) -> Option<Weapon> {
        self.arming.weapon
    }

    fn move_freely(&mut self, free: Option<FreeHand>) {
        let body = &mut self.gestures.body;
        body.limbs.0.iter_mut().for_each(|limb| (limb.goal, limb.unbound) = (limb.pose, true));
        let Some(free) = free else { return };
        let limb = &mut body.limbs[free.side];
        let turned =
            Quat::from_rotation_y(free.turn.x) * limb.pose.orientation * Quat::from_rotation_x(free.turn.y);
        limb.goal = Pose::new(limb.pose.position + body.head.orientation * free.shift, turned.normalize());
        (limb.grip.down, limb.trigger.down) = (free.grip, free.trigger);
    }

    /// Use and interact, once a press of use on something `clickable` has been counted as interact.
    fn presses(&mut self, intent: &Intent, clickable: bool) -> (Press, Press) {
        if intent.use_held && !self.before.use_held {
            self.use_interacts = clickable;
        }
        let press =
            |down: &dyn Fn(&Intent) -> bool| Press { held: down(intent), was_held: down(&self.before) };
        (
            press(&|intent| intent.use_held && !self.use_interacts),
            press(&|intent| intent.interact_held || intent.use_held && self.use_interacts),
        )
    }

    fn obey(&mut self, intent: &Intent, tower: &Tower, seconds: f32) {
        let (arms, surroundings, head) = (tower.arms(), tower.surroundings(), self.gestures.body.head);
        // Until the first tick the arms have not been told what the run owns.
        if tower.ticks() > 0 {
            let cycle = if self.chore.is_carrying() { 0 } else { intent.cycle };
            self.arming.choose(intent.slot, cycle, arms.loadout());
        }
        let sighted = crosshair::sighted(head, tower, self.arming.weapon);
        // With nothing to fight, a click on a ware or the bell means what anyone would expect.
        let clickable = self.chore.is_carrying()
            || surroundings.targets.is_empty() && matches!(sighted, Some(Sighted::Handle(_)));
        let (using, interacting) = self.presses(intent, clickable);
        if let Some(Sighted::Weapon(weapon, _)) =
            sighted.filter(|_| interacting.began() && self.chore.is_idle())
        {
            (self.arming.weapon, self.arming.idle_seconds) = (Some(weapon), 0.0);
        }
        self.chore.plan(sighted, interacting, seconds);

        let trading = surroundings.handles.iter().any(|handle| handle.kind == HandleKind::Ware);
        self.gestures.idle(sighted.map(Sighted::position), trading, arms);
        let effort = self.arming.effort(using, arms, seconds);
        let one_busy_hand = arms.handling().one_handed && !self.chore.is_idle();
        let lowered = trading && self.arming.idle_seconds > LOWERING_SECONDS || one_busy_hand;
        if let Some(weapon) = self.arming.weapon.filter(|_| !lowered) {
            // Sweeping the view across the strings hurries the hand.
            let sweep = (intent.yaw - self.before.yaw).abs() / seconds.max(1e-4);
            self.gestures.strumming_pace = STRUMMING_PACE + 0.3 * sweep.min(3.0);
            if self.gestures.fight(weapon, crosshair::mark(head, surroundings.targets), effort, arms) {
                self.arming.attack_seconds = 0.0;
            }
        } else {
            for side in usable_hands(arms).filter(|&side| arms.wielded(side).is_some()) {
                self.gestures.put_away(side, arms);
            }
        }
        self.chore.carry_out(intent, &mut self.gestures, tower);

        let on_interact = if self.chore.is_carrying() {
            Some("Set it down")
        } else {
            sighted.map(|thing| thing.prompt(tower))
        };
        let on_use = (!clickable && !lowered).then(|| crosshair::use_prompt(self.arming.weapon, arms));
        self.prompts = Prompts { on_use, on_interact };
    }
}
