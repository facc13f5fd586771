//! The platform and what tumbles on it, in rapier.

use std::f32::consts::TAU;

use glam::{Vec3, Vec3Swizzles, vec3};
use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude::{
    Ball, ColliderBuilder, PhysicsWorld, QueryFilter, RigidBodyBuilder, RigidBodyHandle,
};

use super::layout::*;
use super::{Item, middle_of};
use crate::frame::{Pose, TICK_SECONDS};

const PARAPET_BLOCKS: usize = 16;
/// Smaller than any thrown thing, so that a throw which grazes the parapet flies on.
const GRAZE: f32 = 0.03;

pub(super) struct Physics {
    world: Box<PhysicsWorld>,
    parapet_height: f32,
}

fn isometry(pose: Pose) -> rapier3d::math::Pose {
    rapier3d::math::Pose::from_parts(pose.position, pose.orientation)
}

impl Physics {
    pub fn new(fit: Fit) -> Self {
        let (mut world, parapet_height) = (Box::new(PhysicsWorld::new()), fit.parapet_height());
        world.integration_parameters.dt = TICK_SECONDS;
        world.insert_collider(ColliderBuilder::cylinder(0.5, OUTER_RADIUS).translation(Vec3::Y * -0.5), None);
        let arc = TAU / PARAPET_BLOCKS as f32;
        let half = vec3(OUTER_RADIUS * (arc / 2.0).tan(), parapet_height / 2.0, PARAPET_THICKNESS / 2.0);
        for block in 0..PARAPET_BLOCKS {
            let pose = isometry(on_ring(arc * block as f32, RAIL_RADIUS, half.y));
            world.insert_collider(ColliderBuilder::cuboid(half.x, half.y, half.z).position(pose), None);
        }
        // Queries see a collider only after a step.
        world.step();
        Self { world, parapet_height }
    }

    pub fn is_idle(&self) -> bool {
        self.world.bodies.is_empty()
    }

    /// Whether the platform lies in the way of a move by `step`.
    pub fn obstructs(&self, from: Vec3, step: Vec3) -> bool {
        let margin = step.length() + GRAZE;
        let (ball, options) = (Ball::new(GRAZE), ShapeCastOptions::with_max_time_of_impact(1.0));
        let start = isometry(Pose::at(from));
        from.y < self.parapet_height + margin
            && from.xz().length() < OUTER_RADIUS + margin
            && self.world.cast_shape(&start, step, &ball, options, QueryFilter::only_fixed()).is_some()
    }

    pub fn add(&mut self, item: Item, pose: Pose, velocity: Vec3, spin: Vec3) -> RigidBodyHandle {
        let half = match item {
            Item::Hammer | Item::ThunderHammer => {
                HAMMER_HEAD_SIZE.with_y(HAMMER_HEAD.y - HAMMER_BUTT.y) / 2.0
            }
            Item::Crossbow => vec3(CROSSBOW_TIP.x, 0.07, 0.28),
            Item::Harp => vec3(0.18, 0.27, 0.03),
            Item::Brick => BRICK_SIZE / 2.0,
            _ => Vec3::splat(BALL_RADIUS),
        };
        let shape = match item {
            Item::Ball => ColliderBuilder::ball(BALL_RADIUS),
            _ => ColliderBuilder::cuboid(half.x, half.y, half.z),
        };
        let body = RigidBodyBuilder::dynamic().pose(isometry(pose)).linvel(velocity).angvel(spin);
        let collider = shape.translation(middle_of(item, Pose::IDENTITY)).friction(0.9).restitution(0.2);
        self.world.insert(body.angular_damping(0.8).ccd_enabled(true), collider).0
    }

    pub fn remove(&mut self, body: RigidBodyHandle) {
        self.world.remove_body(body);
    }

    pub fn step(&mut self) {
        self.world.step();
    }

    /// A body's pose and velocity.
    pub fn motion(&self, body: RigidBodyHandle) -> (Pose, Vec3) {
        let body = &self.world.bodies[body];
        (Pose::new(body.translation(), *body.rotation()), body.linvel())
    }
}
