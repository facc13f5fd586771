//! Follows the hero within her room's rectangle, and never shows beyond the map.

use glam::{Vec2, vec2};

use super::house::Room;
use crate::frame::TICK_SECONDS;
use crate::frame::canvas::Rect;

/// In cells.
const VIEW: Vec2 = vec2(20.0, 11.25);

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    centre: Vec2,
    before: Vec2,
    map: Rect,
    size: Vec2,
}

impl Camera {
    /// A map that is smaller than the view is seen from nearer.
    pub fn new(map: Rect, room: &Room, hero: Vec2) -> Self {
        let size = VIEW * (map.size() / VIEW).min_element().clamp(0.01, 1.0);
        let mut camera = Self { centre: hero, before: hero, map, size };
        camera.centre = camera.aim(room, hero);
        Self { before: camera.centre, ..camera }
    }

    pub fn tick(&mut self, room: &Room, hero: Vec2) {
        let left = 0.5_f32.powf(TICK_SECONDS / room.floatiness);
        (self.before, self.centre) = (self.centre, self.aim(room, hero).lerp(self.centre, left));
    }

    pub fn view(&self, blend: f32) -> Rect {
        Rect::centred(self.before.lerp(self.centre, blend), self.size)
    }

    fn aim(&self, room: &Room, hero: Vec2) -> Vec2 {
        [room.rect(), self.map].into_iter().fold(hero, |at, within| {
            let play = (within.size() - self.size).max(Vec2::ZERO) / 2.0;
            at.clamp(within.centre() - play, within.centre() + play)
        })
    }
}
