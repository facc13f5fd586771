//! Draws all that lies beyond the parapet: sky, world, angels, bosses, light and effects.

mod angels;
mod beats;
mod bosses;
mod effects;
mod marks;
mod measures;
mod missiles;
mod portraits;
mod sprays;
mod storeys;
#[cfg(test)]
mod tests;
mod title;
mod ziggurat;

use glam::{Affine3A, Quat, Vec3};
pub use portraits::{draw_portrait, portraits};

use super::Viewpoint;
use crate::frame::{Drawn, Name, Pose, Scene, TICK_SECONDS};
use crate::tower::Tower;

/// Remembers the effects that are playing out, and the beat of wings; all else is drawn afresh from the tower's state.
#[derive(Default)]
pub struct Heaven {
    effects: effects::Effects,
    beats: beats::Beats,
}

impl Heaven {
    /// Call after each tick.
    pub fn observe(&mut self, tower: &Tower) {
        self.effects.observe(tower);
        self.beats.observe(tower);
    }

    pub fn draw(&self, tower: &Tower, viewpoint: &Viewpoint, scene: &mut Scene) {
        let mut painter = Painter::new(viewpoint, tower.arms().world_from_stage(), scene);
        storeys::draw(tower.storey(), &mut painter);
        for (angel, motion) in &mut tower.angels() {
            angels::draw(angel, motion, self.beats.seconds(angel, viewpoint.blend), &mut painter);
        }
        for (boss, motion) in &mut tower.bosses() {
            bosses::draw(boss, motion, &mut painter);
        }
        missiles::draw(tower, &mut painter);
        self.effects.draw(&mut painter);
    }

    /// The whole tower seen from across the plain, and a roof to stand on.
    pub fn draw_title(&self, viewpoint: &Viewpoint, scene: &mut Scene) {
        title::draw(&mut Painter::new(viewpoint, scene.world_from_stage, scene));
    }
}

/// The scene being filled, and the viewer that it is for.
struct Painter<'a> {
    scene: &'a mut Scene,
    viewpoint: &'a Viewpoint<'a>,
    head: Vec3,
}

impl<'a> Painter<'a> {
    fn new(viewpoint: &'a Viewpoint, world_from_stage: Pose, scene: &'a mut Scene) -> Self {
        Self { scene, viewpoint, head: world_from_stage * viewpoint.stage_from_head.position }
    }

    /// How far this frame is behind the rules' clocks, which tell the time at the newest tick.
    fn lag(&self) -> f32 {
        (1.0 - self.viewpoint.blend) * TICK_SECONDS
    }

    /// Adds scenery that casts no shadow, because it is far off or because it moves.
    fn backdrop(&mut self, model: Name, world_from_model: Affine3A) -> Drawn<'_> {
        self.scene.draw(model, world_from_model).scenery().shadowless()
    }

    /// Turns a flat model's front to the head.
    fn facing_head(&self, at: Vec3, size: f32, roll: f32) -> Affine3A {
        let pose = Pose::facing(at, self.head - at) * Pose::new(Vec3::ZERO, Quat::from_rotation_z(roll));
        pose.scaled(Vec3::splat(size))
    }
}

fn standing(at: Vec3, yaw: f32, scale: f32) -> Affine3A {
    Pose::new(at, Quat::from_rotation_y(yaw)).scaled(Vec3::splat(scale))
}
