//! Lists the halos that touch each tile of each eye, so that a pixel looks at only a few.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};

use super::camera::{Camera, axes_about};
use crate::assets::model::Sphere;
use crate::frame::Halo;

/// Each eye is this many tiles across and down.
pub const TILES: u32 = 32;
pub const MOST_HALOS: usize = 2048;
pub const LONGEST_LISTS: usize = 1 << 16;
const LIST_STARTS: usize = (2 * TILES * TILES + 1) as usize;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ShownHalo {
    centre: Vec3,
    radius: f32,
    across: Vec3,
    strength: f32,
}

#[derive(Default)]
pub struct Halos {
    pub shown: Vec<ShownHalo>,
    /// Where each tile's list starts, and then the lists.
    pub lists: Vec<u32>,
    /// Tiles, each with a halo that touches it.
    touches: Vec<(u16, u16)>,
}

impl Halos {
    pub fn gather(&mut self, halos: &[Halo], camera: &Camera) {
        self.shown.clear();
        self.touches.clear();
        self.lists.clear();
        self.shown.reserve(MOST_HALOS);
        self.touches.reserve(LONGEST_LISTS);
        self.lists.reserve(LONGEST_LISTS);
        for &Halo { centre, radius, strength } in halos {
            let sphere = Sphere { centre, radius };
            let has_room =
                self.shown.len() < MOST_HALOS && self.touches.len() + 2 * LIST_STARTS < LONGEST_LISTS;
            if has_room && radius > 0.0 && strength != 0.0 && camera.sees(sphere) {
                self.touch_tiles(sphere, camera);
                let [across, _] = axes_about(camera.head - centre);
                self.shown.push(ShownHalo { centre, radius, across, strength });
            }
        }
        self.sort_by_tile();
    }

    fn touch_tiles(&mut self, sphere: Sphere, camera: &Camera) {
        let tile_at = |place: Vec2| (place * TILES as f32).as_uvec2().min(UVec2::splat(TILES - 1));
        for (index, eye) in (0..).zip(&camera.eyes) {
            let [first, last] = eye.bounds_of(sphere).map(tile_at);
            for row in (first.y..=last.y).map(|y| (index * TILES + y) * TILES) {
                self.touches.extend((first.x..=last.x).map(|x| ((row + x) as u16, self.shown.len() as u16)));
            }
        }
    }

    /// A counting sort: each list's end is found, and the list is filled from there back to its start.
    fn sort_by_tile(&mut self) {
        self.lists.resize(LIST_STARTS + self.touches.len(), 0);
        self.touches.iter().for_each(|&(tile, _)| self.lists[usize::from(tile)] += 1);
        let mut end = LIST_STARTS as u32;
        for count in &mut self.lists[..LIST_STARTS] {
            end += *count;
            *count = end;
        }
        for &(tile, halo) in self.touches.iter().rev() {
            let start = &mut self.lists[usize::from(tile)];
            *start -= 1;
            let entry = *start as usize;
            self.lists[entry] = halo.into();
        }
    }
}
