//! Things thrown and shot, from their launch until they strike, fall or land on the platform.

use arrayvec::ArrayVec;
use glam::{Quat, Vec3};
use hecs::Entity;

use super::aim::{Help, Launch};
use super::gear::Whereabouts;
use super::impact::{Impact, first_touched};
use super::outbox::Outbox;
use super::{Arms, EventKind, Figures, Item, Thing};
use crate::frame::{Assist, Pose, Side, TICK_SECONDS};
use crate::tower::contact::{Id, Target, TargetKind};
use crate::tower::motion::Motion;

/// The most targets that one thing can strike.
const MOST_STRUCK: usize = 12;
/// How fast what is left of assist's bend is spent on following an angel, in radians a second.
const STEERING: f32 = 1.2;
/// How far a leap can go, and how far it can bend in radians.
const LEAP_DISTANCE: f32 = 7.0;
const LEAP_BEND: f32 = 1.0;
const LONGEST_FLIGHT_SECONDS: f32 = 4.0;
/// How long a spent hammer falls, waiting to be beckoned, before it goes home.
const SPENT_SECONDS: f32 = 2.5;
/// End over end, in radians a second.
const TUMBLE: f32 = 14.0;
/// A pointed throw has this share of the best arm's speed.
const POINTED_SPEED: f32 = 0.85;

/// The targets that a thing has struck, and will not strike again.
pub(super) type Struck = ArrayVec<Id, MOST_STRUCK>;

#[derive(Clone, Debug)]
pub(super) struct Flight {
    velocity: Vec3,
    spin: Vec3,
    quarry: Option<Id>,
    /// In radians: what assist may still spend on following the quarry.
    bend_left: f32,
    range_left: f32,
    seconds_left: f32,
    struck: Struck,
    /// It has stopped, and is only falling.
    spent: bool,
}

/// How a flight ends.
pub(super) enum Ending {
    Gone,
    Lands { velocity: Vec3, spin: Vec3 },
    Caught(Side),
}

impl Flight {
    fn steer(&mut self, launch: Launch, targets: &[Target]) {
        let quarry = self.quarry.filter(|_| self.bend_left > 0.0);
        let Some(target) = quarry.and_then(|id| targets.iter().find(|target| target.id == id)) else {
            return;
        };
        let Some(wanted) = launch.lead(target.position, target.velocity) else { return };
        let turn = self.velocity.angle_between(wanted).min(self.bend_left).min(STEERING * TICK_SECONDS);
        self.velocity = self.velocity.rotate_towards(wanted, turn);
        self.bend_left -= turn;
    }

    /// Strikes what lies along this tick's step, and says whether that has stopped it.
    fn strike(&mut self, thing: &Thing, figures: &Figures, targets: &[Target], outbox: &mut Outbox) -> bool {
        let (from, step) =
            (thing.motion.before.position, thing.motion.position() - thing.motion.before.position);
        let note = thing.item == Item::Note;
        loop {
            let open = targets.iter().filter(|target| {
                !(note && target.kind == TargetKind::Shield || self.struck.contains(&target.id))
            });
            let Some((target, at)) = first_touched(from, step, figures.radius, open) else { return false };
            let direction = self.velocity.normalize_or(Vec3::NEG_Z);
            let impact = Impact { weapon: thing.item.weapon(), force: 1.0, at, direction, side: None };
            outbox.strike(impact, target, figures, targets);
            self.struck.push(target.id);
            let soft = matches!(target.kind, TargetKind::Flesh | TargetKind::Coal);
            let passes = note || soft && self.struck.len() <= figures.pierce.into();
            if self.struck.is_full() || !passes {
                let leaps = !self.struck.is_full() && self.struck.len() <= figures.leaps.into();
                return !(leaps && self.leap(thing.motion.position(), figures, targets));
            }
        }
    }

    /// Turns upon the nearest angel not yet struck, if there is one.
    fn leap(&mut self, from: Vec3, figures: &Figures, targets: &[Target]) -> bool {
        let launch = figures.launch(from);
        let distance = |target: &Target| target.position.distance(from);
        let next = targets
            .iter()
            .filter(|target| target.kind == TargetKind::Flesh && !self.struck.contains(&target.id))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|target| distance(target) < LEAP_DISTANCE);
        let Some(target) = next else { return false };
        let Some(direction) = launch.lead(target.position, target.velocity) else { return false };
        (self.velocity, self.quarry) = (direction * launch.speed, Some(target.id));
        (self.bend_left, self.range_left) = (LEAP_BEND, 2.0 * LEAP_DISTANCE);
        true
    }

    /// A hammer drops from where it stopped, and can still be beckoned.
    fn spend(&mut self) {
        (self.velocity, self.spin) = (self.velocity * -0.1, self.spin * 0.3);
        (self.spent, self.quarry, self.seconds_left) = (true, None, SPENT_SECONDS);
    }
}

impl Arms {
    /// The most speed that a throw can have.
    pub fn best_throw(&self, item: Item) -> f32 {
        self.figures(item.weapon()).speed * if self.handling.point_to_throw { POINTED_SPEED } else { 1.0 }
    }

    /// Throws what `side` holds: at `velocity`, or without one along the hand's aim.
    pub(super) fn throw(&mut self, side: Side, item: Item, velocity: Option<Vec3>, targets: &[Target]) {
        let (pose, fastest) = (self.hands[side].pose, self.best_throw(item));
        let thrown = velocity.unwrap_or(pose.forward() * fastest).clamp_length_max(fastest);
        self.launch(item, pose, thrown, velocity.is_none(), targets);
        self.hands[side].thrown = item.is_hammer().then_some(item);
        self.outbox.felt(EventKind::Threw { item, speed: thrown.length() }, pose.position, side);
    }

    /// Sends a bolt, note or ball along the -Z of `muzzle`.
    pub(super) fn shoot(&mut self, item: Item, muzzle: Pose, targets: &[Target]) {
        self.launch(item, muzzle, muzzle.forward() * self.figures(item.weapon()).speed, true, targets);
    }

    /// The angel that assist would choose for a thing pointed along the -Z of `muzzle`.
    pub(super) fn quarry<'a>(&self, item: Item, muzzle: Pose, targets: &'a [Target]) -> Option<&'a Target> {
        let launch = self.figures(item.weapon()).launch(muzzle.position);
        self.help(item, true).pick(launch, muzzle.forward(), targets).map(|pick| pick.target)
    }

    fn help(&self, item: Item, pointed: bool) -> Help {
        let figures = self.figures(item.weapon());
        // Seeking is a note's nature, and no favour to the player.
        let assist = if item == Item::Note { Assist::Normal } else { self.handling.assist };
        Help { bend: figures.bend(assist), range: figures.range, pointed, gaze: self.head.forward() }
    }

    fn launch(&mut self, item: Item, pose: Pose, velocity: Vec3, pointed: bool, targets: &[Target]) {
        let (aim, speed) = velocity.normalize_and_length();
        let help = self.help(item, pointed);
        let launch = Launch { from: pose.position, speed, gravity: self.figures(item.weapon()).gravity };
        let pick = help.pick(launch, aim, targets);
        let flight = Flight {
            velocity: pick.map_or(velocity, |pick| pick.direction * speed),
            spin: Vec3::Y.cross(aim).normalize_or_zero() * if item.is_thrown() { TUMBLE } else { 0.0 },
            quarry: pick.map(|pick| pick.target.id),
            bend_left: pick.map_or(0.0, |pick| help.bend - pick.error),
            range_left: help.range,
            seconds_left: LONGEST_FLIGHT_SECONDS,
            struck: Struck::new(),
            spent: false,
        };
        let entity = self.world.spawn((Thing::new(item, pose), flight));
        self.track_gear(item, Whereabouts::Away(entity));
    }

    pub(super) fn fly(&mut self, targets: &[Target]) {
        for (entity, thing, flight) in self.world.query_mut::<(Entity, &mut Thing, &mut Flight)>() {
            let figures = &self.figures[thing.item.weapon() as usize];
            let (from, gravity) = (thing.motion.position(), figures.gravity);
            flight.steer(Launch { from, speed: flight.velocity.length(), gravity }, targets);
            let fall = Vec3::NEG_Y * gravity * TICK_SECONDS;
            let step = (flight.velocity + fall / 2.0) * TICK_SECONDS;
            flight.velocity += fall;
            if thing.item.is_thrown() && self.physics.obstructs(from, step) {
                self.endings.push((entity, Ending::Lands { velocity: flight.velocity, spin: flight.spin }));
                continue;
            }
            thing.motion.step_to(if thing.item.is_thrown() {
                let tumble = Quat::from_scaled_axis(flight.spin * TICK_SECONDS);
                Pose::new(from + step, (tumble * thing.motion.pose.orientation).normalize())
            } else {
                Pose::facing(from + step, step)
            });
            flight.range_left -= step.length();
            flight.seconds_left -= TICK_SECONDS;
            let stopped = !flight.spent
                && (flight.strike(thing, figures, targets, &mut self.outbox) || flight.range_left < 0.0);
            if flight.seconds_left < 0.0 || stopped && !thing.item.is_hammer() {
                self.endings.push((entity, Ending::Gone));
            } else if stopped {
                flight.spend();
            }
        }
    }

    /// Deals with the things that this tick's passes set aside, now that no query holds the world.
    pub(super) fn end_flights(&mut self) {
        while let Some((entity, ending)) = self.endings.pop() {
            let Some(Thing { item, motion: Motion { pose, .. } }) = self.remove(entity) else { continue };
            match ending {
                Ending::Gone => self.send_home(item, pose),
                Ending::Lands { velocity, spin } => self.set_loose(item, pose, velocity, spin),
                Ending::Caught(side) => self.receive(side, item),
            }
        }
    }
}
