//! One run of a page, in rapier. Every body is held to the page's plane, and starts with no offset, so that its
//! own frame is the page as it was drawn.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, Vec3, Vec3Swizzles};
use rapier3d::math::Pose;
use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, GenericJointBuilder, ImpulseJointHandle, JointAxesMask,
    JointAxis, LockedAxes, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, RopeJointBuilder,
};

use super::figures::Physics;
use super::pen::{self, REACH};
use super::thing::{self, METRE, Role, Thing};
use crate::frame::canvas::Rect;
use crate::frame::{TICK_SECONDS, TICKS_PER_SECOND};

pub const LONGEST_RUN: u32 = 30 * TICKS_PER_SECOND;
const STEPS_PER_TICK: u32 = 2;
/// In metres a second.
const STILL_SPEED: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Home,
    Doused,
    Fallen,
    Stuck,
    /// At the door, or past it, without every firefly.
    Lonely,
}

impl Fate {
    pub fn words(self) -> &'static str {
        match self {
            Self::Home => "Home at last.",
            Self::Doused => "Hiss! Suns can't swim.",
            Self::Fallen => "Off the page!",
            Self::Stuck => "Not home yet.",
            Self::Lonely => "Bring every firefly along.",
        }
    }
}

pub struct Rope {
    /// Each with the thing that it is tied to, or none if it is nailed to the page.
    pub ends: [(Option<usize>, Vec2); 2],
    pub length: f32,
    /// Gone once it is cut.
    pub joint: Option<ImpulseJointHandle>,
}

/// What there was to hear in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Din {
    /// The sharpest change in any body's velocity, and the sun's speed along the ground, in metres a second.
    pub bump: f32,
    pub roll: f32,
    pub cut: bool,
    pub caught: bool,
}

/// How one thing is getting on.
#[derive(Clone, Copy, Default)]
struct Motion {
    /// Its own body, or for a pin the body that it rides on.
    body: Option<RigidBodyHandle>,
    pose_before: Pose,
    velocity: Vec3,
    caught: bool,
}

pub struct World {
    pub things: Vec<Thing>,
    pub page: Rect,
    pub ropes: Vec<Rope>,
    pub ticks: u32,
    pub fate: Option<Fate>,
    figures: Physics,
    physics: Box<PhysicsWorld>,
    paper: RigidBodyHandle,
    motions: Vec<Motion>,
    sun: usize,
    still_ticks: u32,
    has_knocked: bool,
}

fn metres(point: Vec2) -> Vec3 {
    (point / METRE).extend(0.0)
}

impl World {
    /// One of `things` is a sun.
    pub fn new(things: Vec<Thing>, page: Rect, figures: Physics) -> Self {
        let mut physics = Box::new(PhysicsWorld::new());
        physics.gravity = Vec3::Y * figures.gravity;
        physics.integration_parameters.dt = TICK_SECONDS / STEPS_PER_TICK as f32;
        let paper = physics.insert_body(RigidBodyBuilder::fixed());
        let motions = things
            .iter()
            .map(|thing| Motion { body: add(&mut physics, thing, &figures), ..Motion::default() })
            .collect();
        let sun = things.iter().position(|thing| thing.role == Role::Sun).expect("a level has a sun");
        let mut world = Self {
            things,
            page,
            ropes: Vec::new(),
            ticks: 0,
            fate: None,
            figures,
            physics,
            paper,
            motions,
            sun,
            still_ticks: 0,
            has_knocked: false,
        };
        for index in 0..world.things.len() {
            match world.things[index].role {
                Role::Rope => world.tie(index),
                role if role.is_pin() => world.pin(index),
                _ => {}
            }
        }
        world
    }

    fn body(&self, thing: Option<usize>) -> RigidBodyHandle {
        thing.and_then(|index| self.motions[index].body).unwrap_or(self.paper)
    }

    /// Joins the two uppermost loose things under a pin, or one to the page.
    fn pin(&mut self, index: usize) {
        let at = self.things[index].centre();
        let mut under = (0..self.things.len()).rev().filter(|&other| self.things[other].takes_pin(at));
        let Some(upper) = under.next() else { return };
        let (lower, upper) = (self.body(under.next()), self.body(Some(upper)));
        let mut joint = GenericJointBuilder::new(JointAxesMask::LIN_X | JointAxesMask::LIN_Y)
            .local_anchor1(metres(at))
            .local_anchor2(metres(at))
            .contacts_enabled(false);
        if let Role::Motor(way) = self.things[index].role {
            joint = joint
                .motor_velocity(JointAxis::AngZ, way * self.figures.motor_speed, 200.0)
                .motor_max_force(JointAxis::AngZ, self.figures.motor_torque);
        }
        self.physics.insert_impulse_joint(lower, upper, joint);
        self.motions[index].body = Some(upper);
    }

    /// A rope is as long as it was drawn, and holds a sun by its middle.
    fn tie(&mut self, index: usize) {
        let line = &self.things[index].line;
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return };
        let ends = [first, last].map(|end| {
            let holder = self.things.iter().rposition(|thing| thing.role.moves() && thing.covers(end, REACH));
            (holder, if holder == Some(self.sun) { self.things[self.sun].centre() } else { end })
        });
        let length = (thing::length(line) - first.distance(last) + ends[0].1.distance(ends[1].1)).max(1.0);
        let [one, other] = ends.map(|(holder, _)| self.body(holder));
        let joint = RopeJointBuilder::new(length / METRE)
            .local_anchor1(metres(ends[0].1))
            .local_anchor2(metres(ends[1].1));
        let joint = (one != other).then(|| self.physics.insert_impulse_joint(one, other, joint));
        self.ropes.push(Rope { ends, length, joint });
    }

    /// Carries a thing from where it was drawn to where it is.
    pub fn placing(&self, thing: Option<usize>, blend: f32) -> Affine2 {
        let before = thing.map_or(Pose::IDENTITY, |index| self.motions[index].pose_before);
        let now = self.physics.bodies[self.body(thing)].position();
        let pivot = thing.map_or(Vec2::ZERO, |index| self.things[index].centre());
        let [from, to] = [before, *now].map(|pose| (pose * metres(pivot)).xy() * METRE);
        let turn = (before.rotation.lerp(now.rotation, blend) * Vec3::X).xy();
        Affine2::from_cols(turn, turn.perp(), from.lerp(to, blend) - turn.rotate(pivot))
    }

    pub fn ends_of(&self, rope: &Rope, blend: f32) -> [Vec2; 2] {
        rope.ends.map(|(holder, at)| self.placing(holder, blend).transform_point2(at))
    }

    pub fn sun(&self) -> Vec2 {
        self.placing(Some(self.sun), 1.0).transform_point2(self.things[self.sun].centre())
    }

    pub fn is_caught(&self, thing: usize) -> bool {
        self.motions[thing].caught
    }

    pub fn run(&mut self) -> Fate {
        loop {
            self.tick();
            if self.ticks.is_multiple_of(TICKS_PER_SECOND / 10) {
                log::trace!("{} ticks: the sun is at {}", self.ticks, self.sun().round());
            }
            if let Some(fate) = self.fate {
                return fate;
            }
        }
    }

    pub fn tick(&mut self) -> Din {
        self.ticks += 1;
        self.blow();
        for motion in &mut self.motions {
            motion.pose_before = *self.physics.bodies[motion.body.unwrap_or(self.paper)].position();
        }
        (0..STEPS_PER_TICK).for_each(|_| self.physics.step());
        let mut din = Din { cut: self.snip(), caught: self.catch_fireflies(), ..Din::default() };
        self.still_ticks += 1;
        for (motion, _) in self.motions.iter_mut().zip(&self.things).filter(|(_, thing)| thing.role.moves()) {
            let body = &self.physics.bodies[motion.body.unwrap_or(self.paper)];
            let is_in_view = self.page.grown(METRE).contains(body.center_of_mass().xy() * METRE);
            if is_in_view {
                din.bump = din.bump.max(body.linvel().distance(motion.velocity));
                self.still_ticks *=
                    u32::from(body.linvel().length().max(body.angvel().length() / 2.0) < STILL_SPEED);
            }
            motion.velocity = body.linvel();
        }
        let sun = &self.physics.bodies[self.body(Some(self.sun))];
        if self.physics.contact_pairs_with(sun.colliders()[0]).any(|pair| pair.has_any_active_contact()) {
            din.roll = sun.linvel().length();
        }
        if self.fate.is_none() {
            self.fate = self.judge();
        }
        din
    }

    fn blow(&mut self) {
        for wind in &self.things {
            let Role::Wind(way) = wind.role else { continue };
            let gust =
                (way * Vec2::new(self.figures.breeze, self.figures.updraught) * TICK_SECONDS).extend(0.0);
            for (_, body) in self.physics.bodies.iter_mut().filter(|(_, body)| body.is_dynamic()) {
                if wind.bounds.contains(body.center_of_mass().xy() * METRE) {
                    body.apply_impulse(gust * body.mass(), true);
                }
            }
        }
    }

    fn snip(&mut self) -> bool {
        let mut cut = false;
        for index in 0..self.ropes.len() {
            let [from, to] = self.ends_of(&self.ropes[index], 1.0);
            let mut scissors = self.things.iter().filter(|thing| thing.role == Role::Scissors);
            if scissors.any(|blades| pen::distance_to_line(blades.centre(), from, to) < blades.radius())
                && let Some(joint) = self.ropes[index].joint.take()
            {
                cut = self.physics.remove_impulse_joint(joint).is_some();
            }
        }
        cut
    }

    fn catch_fireflies(&mut self) -> bool {
        let (sun, radius, mut caught) = (self.sun(), self.things[self.sun].radius(), false);
        for (motion, thing) in self.motions.iter_mut().zip(&self.things) {
            if thing.role == Role::Firefly
                && !motion.caught
                && thing.centre().distance(sun) < radius + thing.radius()
            {
                (motion.caught, caught) = (true, true);
            }
        }
        caught
    }

    fn judge(&mut self) -> Option<Fate> {
        let (sun, things) = (self.sun(), &self.things);
        let is_at_door = things.iter().any(|thing| thing.role == Role::Home && thing.bounds.contains(sun));
        let has_company = things
            .iter()
            .zip(&self.motions)
            .all(|(thing, motion)| thing.role != Role::Firefly || motion.caught);
        self.has_knocked |= is_at_door;
        // What is thrown over the top of the page has room to come down again.
        let sky = Rect { min: self.page.min - Vec2::Y * 4.0 * METRE, ..self.page };
        let mishap = if is_at_door && has_company {
            return Some(Fate::Home);
        } else if things.iter().any(|thing| thing.role == Role::Water && thing.covers(sun, 0.0)) {
            Fate::Doused
        } else if !sky.grown(METRE).contains(sun) {
            Fate::Fallen
        } else if self.still_ticks > TICKS_PER_SECOND || self.ticks >= LONGEST_RUN {
            Fate::Stuck
        } else {
            return None;
        };
        Some(if self.has_knocked { Fate::Lonely } else { mishap })
    }
}

/// Gives a thing its colliders, and a body if it moves.
fn add(physics: &mut PhysicsWorld, thing: &Thing, figures: &Physics) -> Option<RigidBodyHandle> {
    let flat =
        LockedAxes::TRANSLATION_LOCKED_Z | LockedAxes::ROTATION_LOCKED_X | LockedAxes::ROTATION_LOCKED_Y;
    let body =
        RigidBodyBuilder::dynamic().locked_axes(flat).gyroscopic_forces_enabled(false).can_sleep(false);
    let body = match thing.role {
        Role::Sun => Some(body.angular_damping(figures.sun_drag).ccd_enabled(true)),
        Role::Loose => Some(body.angular_damping(figures.loose_drag)),
        Role::Balloon => {
            let upright = body.locked_axes(flat | LockedAxes::ROTATION_LOCKED);
            Some(upright.gravity_scale(-figures.balloon_lift).linear_damping(figures.balloon_drag))
        }
        Role::Ground | Role::Bouncy => None,
        _ => return None,
    };
    let body = body.map(|body| physics.insert_body(body));
    let radius = thing.radius() / METRE;
    let ball = (ColliderBuilder::ball(radius).translation(metres(thing.centre())), PI * radius * radius);
    let pieces = thing.pieces.iter().map(|(shape, area)| (ColliderBuilder::new(shape.clone()), *area));
    for (collider, area) in pieces.chain(thing.role.is_round().then_some(ball)) {
        let mass = area * figures.mass;
        let collider =
            collider.mass(mass).friction(figures.friction).friction_combine_rule(CoefficientCombineRule::Min);
        let collider = match thing.role {
            Role::Sun => collider.restitution(figures.sun_bounce),
            Role::Balloon => collider.mass(mass / 4.0).friction(0.0),
            Role::Bouncy => collider.restitution(1.0).restitution_combine_rule(CoefficientCombineRule::Max),
            _ => collider,
        };
        physics.insert_collider(collider, body);
    }
    body
}
