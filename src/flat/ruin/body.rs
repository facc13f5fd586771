//! A square that slides along walls.

use glam::{IVec2, Vec2, vec2};
use serde::Serialize;

use super::house::{cell_of, middle};

const HALF_SIDE: f32 = 0.3;
/// No more than this in a tick, so that nothing passes through a wall.
const LONGEST_STRIDE: f32 = 0.25;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub at: Vec2,
    pub before: Vec2,
    pub facing: IVec2,
    /// How far it has gone, which turns the frames of its walk at any speed.
    pub walked: f32,
    /// The velocity that a blow has left it with.
    pub knock: Vec2,
}

impl Body {
    pub fn on(cell: IVec2) -> Self {
        Self { at: middle(cell), before: middle(cell), facing: IVec2::Y, walked: 0.0, knock: Vec2::ZERO }
    }

    pub fn shown(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.at, blend)
    }

    /// Draws it wholly into the cell that its middle is in.
    pub fn tuck_in(&mut self) {
        let (centre, play) = (middle(cell_of(self.at)), 0.49 - HALF_SIDE);
        self.at = self.at.clamp(centre - play, centre + play);
    }

    /// Moves as far as it can along each axis, and says whether anything stopped it.
    pub fn slide(&mut self, by: Vec2, is_free: impl Fn(IVec2) -> bool) -> bool {
        let (by, from, mut stopped) = (by.clamp_length_max(LONGEST_STRIDE), self.at, false);
        let fits = |at: Vec2| {
            let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE];
            corners.into_iter().all(|corner| is_free(cell_of(at + corner * HALF_SIDE)))
        };
        for step in [by.with_y(0.0), by.with_x(0.0)].into_iter().filter(|&step| step != Vec2::ZERO) {
            let cell = cell_of(self.at);
            if fits(self.at + step) {
                self.at += step;
                continue;
            }
            stopped = true;
            // Caught on a corner, or on something new: ease towards the middle of the cell, and so round it.
            if !fits(self.at) {
                self.at = self.at.move_towards(middle(cell), step.length());
            } else if is_free(cell + step.normalize().as_ivec2()) {
                let lane = if step.x == 0.0 {
                    self.at.with_x(middle(cell).x)
                } else {
                    self.at.with_y(middle(cell).y)
                };
                self.at = self.at.move_towards(lane, step.length());
            }
        }
        self.walked = (self.walked + from.distance(self.at)) % 1024.0;
        stopped
    }
}
