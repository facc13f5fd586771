//! What a bot does from tick to tick: it chooses a target, a weapon, an orb or an errand, and sets about it.

use arrayvec::ArrayVec;
use glam::{Quat, Vec2, Vec3, vec2};

use super::ability::Ability;
use super::senses::{Senses, in_sight};
use super::shopping::{self, Errand};
use super::tactics::Situation;
use crate::frame::{Handling, Pose, Side, Skill, TICK_SECONDS, yaw_of};
use crate::tower::arms::{Arms, Fit, Hold, Item, TURN_PER_ROLL, roll_of};
use crate::tower::bot::gestures::{Body, Effort, Gestures, Limits, Mark, usable_hands};
use crate::tower::contact::{Handle, HandleKind, Id, Target, Weapon};
use crate::tower::motion::wrapped;
use crate::tower::{Phase, Tower};

/// Its reach from the chest.
const ARM: f32 = 0.8;
/// It weighs its choices once in this many ticks.
const THINKING_TICKS: u32 = 6;
/// It attacks only what is within this of its gaze, in radians.
const FACING: f32 = 0.35;
/// It keeps a weapon that can still reach its target for at least this long.
const KEEPING_SECONDS: f32 = 3.0;
/// While it knows of nothing it looks about, at this share of its turning speed and this far up.
const SCANNING: f32 = 0.5;
const SCANNING_PITCH: f32 = 0.2;

/// All that a bot carries from tick to tick. It is made afresh at each checkpoint of the run.
pub struct Mind {
    ability: Ability,
    dice: fastrand::Rng,
    pub gestures: Gestures,
    /// Yaw and pitch.
    gaze: Vec2,
    gaze_goal: Vec2,
    ticks: u32,
    senses: Senses,
    weapon: Chosen<Weapon>,
    quarry: Chosen<Id>,
    orb: Chosen<Id>,
    errand: Chosen<Errand>,
    /// Of its next attack.
    error: Vec2,
    /// Targets that a shot now in flight should fell, and when it will have arrived.
    doomed: ArrayVec<(Id, f32), 4>,
}

/// A choice, and when it was made.
#[derive(Clone, Copy)]
struct Chosen<T> {
    choice: Option<T>,
    since: f32,
}

impl<T: PartialEq + Copy> Chosen<T> {
    const NOTHING: Self = Self { choice: None, since: 0.0 };

    fn set(&mut self, choice: Option<T>, now: f32) {
        if choice != self.choice {
            *self = Self { choice, since: now };
        }
    }
}

fn head_at(gaze: Vec2, handling: &Handling) -> Pose {
    let orientation = Quat::from_rotation_y(gaze.x) * Quat::from_rotation_x(gaze.y);
    Pose::new(Vec3::Y * Fit::of(handling).eye_height, orientation)
}

/// In the middle of the platform, looking ahead.
pub fn standing_body(hand_speed: f32, handling: &Handling) -> Body {
    Body::new(head_at(Vec2::ZERO, handling), Limits { hand_speed, reach: ARM, follows_view: false })
}

impl Mind {
    pub fn new(ability: Ability, seed: u64, checkpoint: u32, handling: &Handling) -> Self {
        let mut dice = fastrand::Rng::with_seed(seed ^ u64::from(checkpoint) << 40);

        Self {
            ability,
            error: ability.waver(&mut dice),
            dice,
            gestures: Gestures::new(standing_body(ability.hand_speed, handling)),
            gaze: Vec2::ZERO,
            gaze_goal: Vec2::ZERO,
            ticks: 0,
            senses: Senses::default(),
            weapon: Chosen::NOTHING,
            quarry: Chosen::NOTHING,
            orb: Chosen::NOTHING,
            errand: Chosen::NOTHING,
            doomed: ArrayVec::new(),
        }
    }

    fn now(&self) -> f32 {
        self.ticks as f32 * TICK_SECONDS
    }

    fn has_reacted_to<T>(&self, chosen: Chosen<T>) -> bool {
        self.now() - chosen.since >= self.ability.reaction_seconds
    }

    pub fn turn_head(&mut self, handling: &Handling, arms: &Arms) {
        let left = vec2(wrapped(self.gaze_goal.x - self.gaze.x), self.gaze_goal.y - self.gaze.y);
        let step = self.ability.turn_speed * TICK_SECONDS;
        self.gaze = if left.length() <= step { self.gaze_goal } else { self.gaze + left.normalize() * step };
        self.gestures.begin(head_at(self.gaze, handling), Some(arms));
    }

    /// Turns towards a point, and says whether it is faced.
    fn face(&mut self, point: Vec3) -> bool {
        let head = self.gestures.body.head;
        let offset = (point - head.position).normalize_or(head.forward());
        self.gaze_goal = vec2(yaw_of(offset), offset.y.clamp(-1.0, 1.0).asin());
        head.forward().dot(offset) > FACING.cos()
    }

    pub fn rest(&mut self, arms: &Arms, handling: &Handling) {
        self.gaze_goal = Vec2::ZERO;
        for side in Side::BOTH {
            self.gestures.body.limbs[side].goal = Body::at_ease(head_at(Vec2::ZERO, handling), side);
            self.gestures.put_away(side, arms);
        }
    }

    pub fn act(&mut self, tower: &Tower, skill: Skill) {
        if self.ticks.is_multiple_of(THINKING_TICKS) {
            self.think(tower, skill);
        }
        self.ticks += 1;
        let (arms, surroundings) = (tower.arms(), tower.surroundings());
        let handle = |id: Id| surroundings.handles.iter().find(|handle| handle.id == id);
        let quarry =
            self.quarry.choice.and_then(|id| surroundings.targets.iter().find(|target| target.id == id));
        let orb = self.orb.choice.filter(|_| self.has_reacted_to(self.orb)).and_then(handle);
        if let (Some(target), Some(weapon)) = (quarry, self.weapon.choice) {
            self.attack(target, weapon, arms);
            let idle = usable_hands(arms).nth(1).filter(|_| Item::of(weapon).is_some_and(Item::is_thrown));
            if let Some(side) = idle.filter(|&side| arms.wielded(side).is_none()) {
                self.gather_with(side, orb, arms);
            }
        } else if let Some(errand) = self.errand.choice.filter(|_| self.orb.choice.is_none()) {
            let (Errand::Take(id) | Errand::Shake(id) | Errand::Carry { handle: id, .. }) = errand;
            self.run_errand(errand, handle(id), arms);
        } else {
            self.wait(orb, tower);
        }
    }

    fn think(&mut self, tower: &Tower, skill: Skill) {
        let (head, now) = (self.gestures.body.head, self.now());
        self.senses.look(head, tower.surroundings().targets, now, self.ability.reaction_seconds);
        self.doomed.retain(|&mut (id, until)| now < until && self.senses.knows(id));
        self.choose_fight(tower);
        self.choose_orb(tower);
        self.errand.set(shopping::next(tower, skill), now);
    }

    fn choose_fight(&mut self, tower: &Tower) {
        let (arms, now) = (tower.arms(), self.now());
        let situation = Situation { arms, known: &self.senses.known, ability: self.ability };
        let held = self.weapon.choice.filter(|&weapon| arms.loadout().owns(weapon));
        let spared = |id| self.doomed.iter().any(|&(doomed, _)| doomed == id);
        let novelty = situation.novelty(|weapon| tower.damage_by(weapon) == 0.0);
        let quarry = situation
            .quarry(self.quarry.choice, novelty.or(held), spared)
            .filter(|target| novelty.is_none_or(|weapon| situation.in_range(weapon, target)));
        self.quarry.set(quarry.map(|target| target.id), now);
        let weapon = match (quarry, held) {
            _ if novelty.is_some() => novelty,
            (Some(target), Some(weapon))
                if now - self.weapon.since < KEEPING_SECONDS && situation.in_range(weapon, target) =>
            {
                held
            }
            (Some(target), _) => situation.weapon(target, held),
            (None, _) => held.or_else(|| situation.weapon_for_waiting()),
        };
        self.weapon.set(weapon, now);
    }

    /// Keeps to its orb while it can, and otherwise takes the one nearest its gaze.
    fn choose_orb(&mut self, tower: &Tower) {
        let (arms, head) = (tower.arms(), self.gestures.body.head);
        let orbs = tower.surroundings().handles.iter().filter(|handle| {
            let distance = handle.pose.position.distance(head.position);
            handle.kind == HandleKind::Orb
                && distance < arms.gathering_distance()
                && in_sight(head, handle.pose.position)
        });
        let nearness = |orb: &&Handle| {
            let loyalty = if self.orb.choice == Some(orb.id) { 2.0 } else { 0.0 };
            loyalty + (orb.pose.position - head.position).normalize_or_zero().dot(head.forward())
        };
        let orb = orbs.max_by(|a, b| nearness(a).total_cmp(&nearness(b))).map(|orb| orb.id);
        self.orb.set(orb, self.now());
    }

    fn attack(&mut self, target: &Target, weapon: Weapon, arms: &Arms) {
        let ready = self.face(target.position) && self.has_reacted_to(self.quarry);
        let mark = Mark { position: target.position, velocity: target.velocity, error: self.error };
        if self.gestures.fight(weapon, mark, if ready { Effort::Loose } else { Effort::Prepare }, arms) {
            self.error = self.ability.waver(&mut self.dice);
            let situation = Situation { arms, known: &self.senses.known, ability: self.ability };
            let flight_seconds = target.position.distance(arms.head().position) / arms.figures(weapon).speed;
            if situation.harm(weapon, target) >= target.health && !self.doomed.is_full() {
                self.doomed.push((target.id, self.now() + flight_seconds + 0.25));
            }
        }
    }

    fn gather_with(&mut self, side: Side, orb: Option<&Handle>, arms: &Arms) {
        match orb {
            Some(orb) => drop(self.gestures.take_handle(side, orb, arms)),
            None => self.gestures.put_away(side, arms),
        }
    }

    /// With nothing to fight it gathers light, looks about, and makes its weapon ready.
    fn wait(&mut self, orb: Option<&Handle>, tower: &Tower) {
        let arms = tower.arms();
        let lull = self.quarry.choice.is_none();
        if let Some(orb) = orb.filter(|_| lull) {
            self.face(orb.pose.position);
            if let Some(side) = self.gestures.spare_hand(orb.kind, arms) {
                self.gather_with(side, Some(orb), arms);
            }
            return;
        }
        let searching = matches!(tower.phase(), Phase::Fighting | Phase::Gathering | Phase::Tutorial);
        let coming = self.senses.known.iter().max_by(|a, b| a.urgency.total_cmp(&b.urgency));
        match coming.map(|target| target.position) {
            Some(position) => drop(self.face(position)),
            None if !searching => self.gaze_goal = Vec2::ZERO,
            None if self.orb.choice.is_some() => self.gaze_goal = self.gaze,
            None => {
                let step = self.ability.turn_speed * SCANNING * TICK_SECONDS;
                self.gaze_goal = vec2(wrapped(self.gaze.x + step), SCANNING_PITCH);
            }
        }
        let armed = tower.phase() != Phase::Gathering && searching && (self.orb.choice.is_none() || !lull);
        if let Some(weapon) = self.weapon.choice.filter(|_| armed) {
            let mark = Mark { position: self.gestures.body.head * (Vec3::NEG_Z * 20.0), ..Mark::default() };
            let effort = if weapon == Weapon::Cannon { Effort::Prepare } else { Effort::Hold };
            self.gestures.fight(weapon, mark, effort, arms);
        }
        for side in Side::BOTH.into_iter().filter(|&side| arms.hand(side).hold == Hold::Gathering) {
            self.gestures.let_go(side);
        }
    }

    fn run_errand(&mut self, errand: Errand, handle: Option<&Handle>, arms: &Arms) {
        let Some(side) =
            self.gestures.spare_hand(handle.map_or(HandleKind::Defence, |handle| handle.kind), arms)
        else {
            return;
        };
        if let Errand::Carry { handle: id, to } = errand
            && let Some(carried) = arms.carried(id)
        {
            let turn = wrapped(to.yaw() - carried.yaw());
            let roll = wrapped(TURN_PER_ROLL * roll_of(arms.hand(side).pose) + turn) / TURN_PER_ROLL;
            let (faced, there) =
                (self.face(to.position), self.gestures.carry(side, id, to.position, roll, arms));
            if faced && there {
                self.gestures.let_go(side);
            }
        } else if let Some(handle) = handle
            && (self.face(handle.pose.position) && self.has_reacted_to(self.errand)
                || arms.handshake().is_some())
        {
            match errand {
                Errand::Shake(_) => self.gestures.shake(side, handle, arms),
                _ => drop(self.gestures.take_handle(side, handle, arms)),
            }
        }
    }
}
