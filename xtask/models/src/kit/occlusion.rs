//! Bakes ambient occlusion into tones, by casting rays through a tree of boxes.

use glam::{Affine3A, Vec2, Vec3};

use super::normals::Primitive;
use super::{Material, Node};

const RAYS: usize = 48;
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Clone, Copy)]
struct Triangle {
    corners: [Vec3; 3],
    two_sided: bool,
}

/// The surfaces of a node and of those children that do not stand apart.
pub struct Occluders {
    low: Vec3,
    high: Vec3,
    triangles: Vec<Triangle>,
    halves: Vec<Occluders>,
}

#[derive(Clone, Copy)]
struct Hit {
    distance: f32,
    from_inside: bool,
}

impl Occluders {
    pub fn of(node: &Node, model_from_node: Affine3A) -> Self {
        let mut triangles = Vec::new();
        gather(node, model_from_node, &mut triangles);
        Self::split(triangles)
    }

    pub fn span(&self) -> f32 {
        (self.high - self.low).max_element()
    }

    pub fn darken(&self, primitive: &mut Primitive, model_from_node: Affine3A, reach: f32, strength: f32) {
        if primitive.material == Material::Unlit || strength == 0.0 {
            return;
        }
        // Rays leave from a little way into each face, since the corner itself is often buried in a neighbour.
        let mut origins = vec![Vec::new(); primitive.positions.len()];
        for triangle in &primitive.triangles {
            let at = triangle.map(|vertex| model_from_node.transform_point3(primitive.positions[vertex]));
            let middle = at.iter().sum::<Vec3>() / 3.0;
            (0..3).for_each(|corner| origins[triangle[corner]].push(at[corner].lerp(middle, 0.25)));
        }
        for ((tone, normal), origins) in primitive.tones.iter_mut().zip(&primitive.normals).zip(&origins) {
            let normal = model_from_node.transform_vector3(*normal).normalize();
            let mut cover = self.cover(origins, normal, reach);
            if primitive.two_sided {
                cover = cover.min(self.cover(origins, -normal, reach));
            }
            *tone *= 1.0 - strength * cover;
        }
    }

    /// The share of the sky over `normal` that is hidden. Rays that start inside a solid do not count.
    fn cover(&self, origins: &[Vec3], normal: Vec3, reach: f32) -> f32 {
        let (right, up) = normal.any_orthonormal_pair();
        let (mut hidden, mut counted) = (0.0, 0.0);
        for (ray, origin) in origins.iter().cycle().take(RAYS).enumerate() {
            let spread = (ray as f32 + 0.5) / RAYS as f32;
            let aside = Vec2::from_angle(ray as f32 * GOLDEN_ANGLE) * spread.sqrt();
            let direction = right * aside.x + up * aside.y + normal * (1.0 - spread).sqrt();
            let mut hit = Hit { distance: reach, from_inside: false };
            self.cast(origin + normal * reach * 0.004, direction, &mut hit);
            if !hit.from_inside {
                hidden += 1.0 - (hit.distance / reach).powi(2);
                counted += 1.0;
            }
        }
        if counted > 0.0 { hidden / counted } else { 0.5 }
    }

    fn split(mut triangles: Vec<Triangle>) -> Self {
        let corners = triangles.iter().flat_map(|triangle| triangle.corners);
        let (low, high) = corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
        if triangles.len() <= 4 {
            return Self { low, high, triangles, halves: Vec::new() };
        }
        let axis = (high - low).max_position();
        let place = |triangle: &Triangle| triangle.corners.iter().sum::<Vec3>()[axis];
        triangles.sort_by(|a, b| place(a).total_cmp(&place(b)));
        let upper = triangles.split_off(triangles.len() / 2);
        Self { low, high, triangles: Vec::new(), halves: vec![Self::split(triangles), Self::split(upper)] }
    }

    fn cast(&self, origin: Vec3, direction: Vec3, nearest: &mut Hit) {
        let (to_low, to_high) = ((self.low - origin) / direction, (self.high - origin) / direction);
        let (enters, leaves) = (to_low.min(to_high).max_element(), to_low.max(to_high).min_element());
        if enters.max(0.0) > leaves.min(nearest.distance) {
            return;
        }
        self.halves.iter().for_each(|half| half.cast(origin, direction, nearest));
        for &Triangle { corners: [a, b, c], two_sided } in &self.triangles {
            // Möller and Trumbore's test.
            let (across, lever) = (direction.cross(c - a), (origin - a).cross(b - a));
            let facing = across.dot(b - a);
            let (u, v) = (across.dot(origin - a) / facing, lever.dot(direction) / facing);
            let distance = lever.dot(c - a) / facing;
            if u >= 0.0 && v >= 0.0 && u + v <= 1.0 && distance > 0.0 && distance < nearest.distance {
                *nearest = Hit { distance, from_inside: facing < 0.0 && !two_sided };
            }
        }
    }
}

fn gather(node: &Node, model_from_node: Affine3A, triangles: &mut Vec<Triangle>) {
    let mesh = node.mesh.clone().transformed(model_from_node);
    let faces = mesh.faces.iter();
    triangles.extend(
        faces.map(|face| Triangle { corners: face.positions(&mesh.points), two_sided: face.two_sided }),
    );
    for child in node.children.iter().filter(|child| !child.apart) {
        gather(child, model_from_node * child.parent_from_node(), triangles);
    }
}
