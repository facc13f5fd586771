//! Point lights. Each is a fan of triangles over just what it can see, so walls cast shadows.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;

use super::{Canvas, Colour, Draw, Program, Rect, Surface, Texture, Vertex, WHOLE_WINDOW, distance_to};

/// Shines as 1 / (1 + linear d + quadratic d²), with d in the units that it is placed in.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub at: Vec2,
    /// May be brighter than white.
    pub colour: Colour,
    pub linear: f32,
    pub quadratic: f32,
    /// What is left of it fades out towards this distance.
    pub reach: f32,
}

#[derive(Debug, Default)]
pub(super) struct Lighting {
    pub ambient: Colour,
    pub indices: Option<Range<u32>>,
    near_walls: Vec<[Vec2; 2]>,
    angles: Vec<f32>,
}

/// The sides of the fan of a light that no wall is near.
const SIDES: usize = 16;

impl Canvas {
    /// Multiplies all that has been drawn so far by the light that falls on it. Lights that cannot reach the
    /// window are left out. Once a frame.
    pub fn illuminate(
        &mut self,
        ambient: Colour,
        lights: impl IntoIterator<Item = Light>,
        walls: &[[Vec2; 2]],
    ) {
        let (start, visible) = (self.indices.len() as u32, self.visible());
        for light in lights {
            let bounds = Rect::at(light.at, Vec2::ZERO).grown(light.reach);
            if bounds.overlaps(visible) {
                self.lighting.near_walls.clear();
                let near = walls.iter().filter(|&&wall| Rect::around(wall).overlaps(bounds));
                self.lighting.near_walls.extend(near.map(|wall| wall.map(|end| end - light.at)));
                self.fan(light);
            }
        }
        (self.lighting.ambient, self.lighting.indices) = (ambient, Some(start..self.indices.len() as u32));
        self.draws.push(Draw::new(Program::Multiply, Texture::Surface(Surface::Light), WHOLE_WINDOW));
    }

    fn fan(&mut self, light: Light) {
        let Lighting { near_walls, angles, .. } = &mut self.lighting;
        angles.clear();
        angles.extend((0..SIDES).map(|side| side as f32 * TAU / SIDES as f32));
        // One ray lands on each corner's wall, and one slips past it.
        let corners = near_walls.iter().flatten().map(|corner| corner.to_angle());
        angles.extend(corners.flat_map(|angle| [angle - 1e-4, angle + 1e-4].map(|ray| ray.rem_euclid(TAU))));
        angles.sort_unstable_by(f32::total_cmp);
        angles.dedup();

        let (centre, count) = (self.vertices.len() as u32, angles.len() as u32);
        self.indices
            .extend((0..count).flat_map(|ray| [0, 1 + ray, 1 + (ray + 1) % count]).map(|at| centre + at));
        let rim = angles.iter().map(|&angle| {
            let ray = Vec2::from_angle(angle);
            ray * near_walls
                .iter()
                .filter_map(|&wall| distance_to(wall, ray))
                .fold(light.reach * 1.02, f32::min)
        });
        self.vertices.extend([Vec2::ZERO].into_iter().chain(rim).map(|offset| Vertex {
            position: self.scope.canvas_from_local.transform_point2(light.at + offset).into(),
            local: offset.into(),
            colour: light.colour.brightened(light.colour.a).alpha(0.0).to_array(),
            shape: [light.linear, light.quadratic, light.reach, 0.0],
        }));
    }
}
