//! The simulator's body. A mouse or a pad says what the player means, and the same gestures that the bot uses
//! carry it out, so the rules see only a head and two hands.

use glam::{Quat, Vec3, vec3};
use strum::{EnumCount, IntoEnumIterator};

use super::body::Limits;
use super::crosshair::{self, Prompts, Sighted};
use super::gestures::{Gestures, usable_hands};
use super::intent::{FreeHand, Intent};
use super::weapons::{Effort, STRUMMING_PACE};
use crate::frame::{Handling, Input, PerSide, Pose, Side};
use crate::tower::Tower;
use crate::tower::arms::{
    Arms, CannonStep, Fit, Hold, Item, Loadout, TURN_PER_ROLL, WALKING_RADIUS, WALKING_SPEED,
};
use crate::tower::contact::{HandleKind, Id, Weapon};

/// The expert bot's hands, on arms long enough to reach across the platform.
const LIMITS: Limits = Limits { hand_speed: 2.5, reach: 3.0, follows_view: true };
/// An order that cannot be carried out in this time is forgotten.
const PATIENCE_SECONDS: f32 = 2.0;
/// While the merchant trades, a weapon unused for this long is put away, to clear the view.
const LOWERING_SECONDS: f32 = 2.5;
/// A defence picked up by a longer press than this is set down when the press ends.
const LONG_PRESS_SECONDS: f32 = 0.8;
/// A carried defence is held this far along the gaze.
const CARRYING_DISTANCE: f32 = 2.0;
/// While one is carried, changing weapon turns it instead, by this many radians.
const NOTCH: f32 = 0.26;

/// At the cannon the body steps back and stoops, which brings breech, keg and balls into a window's view.
const CROUCH: Vec3 = vec3(0.0, -0.08, 0.42);
const CROUCHING_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Task {
    #[default]
    None,
    Take(Id),
    Carry {
        defence: Id,
        roll: f32,
    },
    SetDown,
}

pub struct Puppet {
    gestures: Gestures,
    feet: Vec3,
    crouch: f32,
    /// The hands have been moved freely, and stay as they were left until they are given an order.
    posed: bool,
    before: Intent,
    weapon: Option<Weapon>,
    owned: Option<[bool; Weapon::COUNT]>,
    /// How much longer an attack that has been asked for is still wanted.
    attack_seconds: f32,
    idle_seconds: f32,
    /// This press of use is acting as interact.
    use_interacts: bool,
    /// The first weapon is on its way to an empty hand.
    taking_up: bool,
    task: Task,
    task_seconds: f32,
    held_seconds: f32,
    prompts: Prompts,
}

impl Default for Puppet {
    fn default() -> Self {
        Self {
            gestures: Gestures::new(Pose::at(Vec3::Y * Fit::default().eye_height), LIMITS),
            feet: Vec3::ZERO,
            crouch: 0.0,
            posed: false,
            before: Intent::default(),
            weapon: None,
            owned: None,
            attack_seconds: 0.0,
            idle_seconds: 0.0,
            use_interacts: false,
            taking_up: false,
            task: Task::None,
            task_seconds: 0.0,
            held_seconds: 0.0,
            prompts: Prompts::default(),
        }
    }
}

fn owned(loadout: &Loadout) -> impl DoubleEndedIterator<Item = Weapon> + Clone {
    Weapon::iter().filter(|&weapon| loadout.owns(weapon))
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
        self.weapon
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

    fn obey(&mut self, intent: &Intent, tower: &Tower, seconds: f32) {
        let (arms, head) = (tower.arms(), self.gestures.body.head);
        // Until the first tick the arms have not been told what the run owns.
        if tower.ticks() > 0 {
            self.choose_weapon(intent, arms.loadout());
        }
        let sighted = crosshair::sighted(head, tower, self.weapon);
        // With nothing to fight, a click on a ware or the bell means what anyone would expect.
        let clickable = matches!(self.task, Task::Carry { .. })
            || tower.surroundings().targets.is_empty() && matches!(sighted, Some(Sighted::Handle(_)));
        let use_pressed = intent.use_held && !self.before.use_held;
        if use_pressed {
            self.use_interacts = clickable;
        }
        let interacting = |intent: &Intent| intent.interact_held || intent.use_held && self.use_interacts;
        let (held, was_held) = (interacting(intent), interacting(&self.before));
        self.plan(sighted, held, held && !was_held, seconds);

        let trading = tower.surroundings().handles.iter().any(|handle| handle.kind == HandleKind::Ware);
        self.gestures.idle(sighted.map(Sighted::position), trading, arms);
        let one_busy_hand = arms.handling().one_handed && self.task != Task::None;
        let effort = self.effort(intent, use_pressed, arms, seconds);
        let lowered = trading && self.idle_seconds > LOWERING_SECONDS || one_busy_hand;
        match self.weapon.filter(|_| !lowered) {
            Some(weapon) => {
                // Sweeping the view across the strings hurries the hand.
                let sweep = (intent.yaw - self.before.yaw).abs() / seconds.max(1e-4);
                self.gestures.strumming_pace = STRUMMING_PACE + 0.3 * sweep.min(3.0);
                let mark = crosshair::mark(head, tower.surroundings().targets);
                if self.gestures.fight(weapon, mark, effort, arms) {
                    self.attack_seconds = 0.0;
                }
            }
            None => usable_hands(arms)
                .filter(|&side| arms.wielded(side).is_some())
                .for_each(|side| self.gestures.put_away(side, arms)),
        }
        self.do_task(intent, tower);
        let carrying = matches!(self.task, Task::Carry { .. });
        let on_interact =
            if carrying { Some("Set it down") } else { sighted.map(|thing| thing.prompt(tower)) };
        let on_use = (!clickable && !lowered).then(|| crosshair::use_prompt(self.weapon, arms));
        self.prompts = Prompts { on_use, on_interact };
    }

    fn choose_weapon(&mut self, intent: &Intent, loadout: &Loadout) {
        let was = self.weapon;
        let before = self.owned.replace(loadout.levels.map(|level| level.is_some()));
        let bought = before.and_then(|before| owned(loadout).rfind(|&weapon| !before[weapon as usize]));
        let asked = intent.slot.map(|slot| match slot {
            Weapon::Hammer if !loadout.owns(slot) => Weapon::ThunderHammer,
            _ => slot,
        });
        let is_owned = |weapon: &Weapon| loadout.owns(*weapon);
        self.weapon = asked.filter(is_owned).or(bought).or(self.weapon.filter(is_owned));
        if intent.cycle != 0 && !matches!(self.task, Task::Carry { .. }) {
            let present = owned(loadout).position(|weapon| Some(weapon) == self.weapon);
            let next = present.map_or(0, |index| index as i64 + i64::from(intent.cycle));
            self.weapon = owned(loadout).nth(next.rem_euclid(owned(loadout).count().max(1) as i64) as usize);
        }
        if self.weapon != was || asked.is_some() {
            (self.idle_seconds, self.attack_seconds) = (0.0, 0.0);
        }
    }

    /// How far to take the weapon. A press too short to finish an attack is remembered until it is made.
    fn effort(&mut self, intent: &Intent, pressed: bool, arms: &Arms, seconds: f32) -> Effort {
        let held = intent.use_held && !self.use_interacts;
        let released = !intent.use_held && self.before.use_held && !self.use_interacts;
        self.idle_seconds = if held { 0.0 } else { self.idle_seconds + seconds };
        self.attack_seconds = (self.attack_seconds - seconds).max(0.0);
        // A click that only takes up a weapon does not also throw it.
        self.taking_up &= usable_hands(arms).all(|side| arms.hand(side).item().is_none());
        if held && self.weapon.is_none() {
            (self.weapon, self.taking_up) = (owned(arms.loadout()).next(), true);
        }
        let asked = match self.weapon.map(Item::of) {
            Some(Some(item)) if item.is_thrown() => released && !self.taking_up,
            Some(None) => held && pressed && arms.cannon().step == CannonStep::Fire,
            _ => held && pressed,
        };
        if asked {
            self.attack_seconds = PATIENCE_SECONDS;
        }
        let repeats = matches!(self.weapon, Some(Weapon::Crossbow | Weapon::Harp));
        match held {
            _ if self.attack_seconds > 0.0 => Effort::Loose,
            true if repeats => Effort::Loose,
            true => Effort::Prepare,
            false => Effort::Hold,
        }
    }

    fn plan(&mut self, sighted: Option<Sighted>, held: bool, pressed: bool, seconds: f32) {
        let was = self.task;
        self.task_seconds += seconds;
        self.task = match (self.task, sighted) {
            (Task::Carry { .. }, _) if pressed => Task::SetDown,
            (Task::Carry { .. }, _) if !held && self.held_seconds > LONG_PRESS_SECONDS => Task::SetDown,
            (Task::Take(_) | Task::SetDown, _) if self.task_seconds > PATIENCE_SECONDS => Task::None,
            (Task::None | Task::Take(_), Some(Sighted::Handle(handle))) if pressed => Task::Take(handle.id),
            (Task::None, Some(Sighted::Handle(orb))) if held && orb.kind == HandleKind::Orb => {
                Task::Take(orb.id)
            }
            (Task::None, Some(Sighted::Weapon(weapon, _))) if pressed => {
                (self.weapon, self.idle_seconds) = (Some(weapon), 0.0);
                Task::None
            }
            (task, _) => task,
        };
        self.held_seconds = if held { self.held_seconds + seconds } else { 0.0 };
        if self.task != was {
            self.task_seconds = 0.0;
        }
    }

    fn do_task(&mut self, intent: &Intent, tower: &Tower) {
        let arms = tower.arms();
        let handling = |side: &Side| matches!(arms.hand(*side).hold, Hold::Handle(..) | Hold::Gathering);
        match &mut self.task {
            Task::None | Task::SetDown => {
                let mut busy = Side::BOTH.into_iter().filter(handling).peekable();
                if busy.peek().is_none() {
                    self.task = Task::None;
                }
                busy.for_each(|side| self.gestures.let_go(side));
            }
            Task::Carry { defence, roll } => {
                *roll += (intent.turn + intent.cycle as f32 * NOTCH) / TURN_PER_ROLL;
                let to = self.gestures.body.head * (Vec3::NEG_Z * CARRYING_DISTANCE);
                match Side::BOTH.into_iter().find(handling) {
                    Some(side) => drop(self.gestures.carry(side, *defence, to, *roll, arms)),
                    None => self.task = Task::None,
                }
            }
            &mut Task::Take(id) if arms.carried(id).is_some() => {
                self.task = Task::Carry { defence: id, roll: 0.0 }
            }
            &mut Task::Take(id) => {
                let Some(handle) = tower.surroundings().handles.iter().find(|handle| handle.id == id) else {
                    return self.task = Task::None;
                };
                let Some(side) = self.gestures.spare_hand(handle.kind, arms) else { return };
                if handle.kind == HandleKind::MerchantHand {
                    self.gestures.shake(side, handle, arms);
                } else if self.gestures.take_handle(side, handle, arms) && handle.kind != HandleKind::Defence
                {
                    self.task = Task::None;
                }
            }
        }
    }
}
