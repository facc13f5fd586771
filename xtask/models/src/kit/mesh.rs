//! Triangles with a tone and a material, and the ways to move, repeat, bend and paint them.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};
use std::ops::{Add, AddAssign};

use glam::{Affine3A, Quat, Vec3};

/// The renderer adds a grain of its own to the named stuffs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    #[default]
    Plain,
    Brick,
    Wood,
    Cloth,
    Metal,
    Water,
    /// Shows its tone as it is, with no light, shadow or occlusion.
    Unlit,
}

/// Join meshes with `+`, `+=` or `sum()`.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub(super) points: Vec<Vec3>,
    pub(super) faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub corners: [usize; 3],
    pub tones: [f32; 3],
    pub material: Material,
    pub two_sided: bool,
    /// Neighbours that meet this face at a wider angle leave a sharp edge.
    pub crease: f32,
}

impl Face {
    pub fn positions(&self, points: &[Vec3]) -> [Vec3; 3] {
        self.corners.map(|corner| points[corner])
    }
}

impl Mesh {
    /// Corners run anticlockwise seen from outside. Those that coincide are welded, and faces that then have
    /// no area are dropped. The mesh starts white, and creased at 50 degrees.
    pub fn from_triangles(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let (mut mesh, mut known) = (Self::default(), HashMap::new());
        for triangle in triangles {
            let corners = triangle.map(|point| {
                *known.entry((point * 2e4).round().as_i64vec3()).or_insert_with(|| {
                    mesh.points.push(point);
                    mesh.points.len() - 1
                })
            });
            let [a, b, c] = corners;
            if a != b && b != c && c != a {
                let (material, crease) = (Material::Plain, 50_f32.to_radians());
                mesh.faces.push(Face { corners, tones: [1.0; 3], material, two_sided: false, crease });
            }
        }
        mesh
    }

    pub fn triangles(&self) -> usize {
        self.faces.len()
    }

    pub fn at(self, offset: impl Into<Vec3>) -> Self {
        self.transformed(Affine3A::from_translation(offset.into()))
    }

    pub fn turned(self, rotation: Quat) -> Self {
        self.transformed(Affine3A::from_quat(rotation))
    }

    /// Turns about X.
    pub fn pitch(self, angle: f32) -> Self {
        self.turned(Quat::from_rotation_x(angle))
    }

    /// Turns about Y.
    pub fn yaw(self, angle: f32) -> Self {
        self.turned(Quat::from_rotation_y(angle))
    }

    /// Turns about Z.
    pub fn roll(self, angle: f32) -> Self {
        self.turned(Quat::from_rotation_z(angle))
    }

    /// Lays the mesh's +Y along `direction`.
    pub fn along(self, direction: impl Into<Vec3>) -> Self {
        self.turned(Quat::from_rotation_arc(Vec3::Y, direction.into().normalize()))
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec3::splat(factor))
    }

    pub fn stretched(self, factors: impl Into<Vec3>) -> Self {
        self.transformed(Affine3A::from_scale(factors.into()))
    }

    pub fn transformed(self, transform: Affine3A) -> Self {
        let moved = self.deform(|point| transform.transform_point3(point));
        if transform.matrix3.determinant() < 0.0 { moved.inside_out() } else { moved }
    }

    pub fn deform(mut self, mut bend: impl FnMut(Vec3) -> Vec3) -> Self {
        self.points.iter_mut().for_each(|point| *point = bend(*point));
        self
    }

    /// The reflection in X alone.
    pub fn flipped(self) -> Self {
        self.stretched([-1.0, 1.0, 1.0])
    }

    /// The mesh together with its reflection in X.
    pub fn mirror(self) -> Self {
        self.clone() + self.flipped()
    }

    /// `count` copies, each `step` on from the last.
    pub fn array(self, count: usize, step: impl Into<Vec3>) -> Self {
        let step = step.into();
        (0..count).map(|index| self.clone().at(step * index as f32)).sum()
    }

    /// `count` copies spread evenly round Y.
    pub fn around(self, count: usize) -> Self {
        (0..count).map(|index| self.clone().yaw(TAU * index as f32 / count as f32)).sum()
    }

    /// Drops the faces whose middle and normal fail `test`: those that nobody will see.
    pub fn keep(mut self, test: impl Fn(Vec3, Vec3) -> bool) -> Self {
        self.faces.retain(|face| {
            let [a, b, c] = face.positions(&self.points);
            test((a + b + c) / 3.0, (b - a).cross(c - a).normalize_or_zero())
        });
        self
    }

    pub fn inside_out(self) -> Self {
        self.each_face(|face| {
            face.corners.swap(1, 2);
            face.tones.swap(1, 2);
        })
    }

    pub fn tone(self, tone: f32) -> Self {
        self.each_face(|face| face.tones = [tone; 3])
    }

    /// Multiplies the tone at each corner by `shade` of its position, for a gradient.
    pub fn paint(mut self, shade: impl Fn(Vec3) -> f32) -> Self {
        for face in &mut self.faces {
            let shades = face.positions(&self.points).map(&shade);
            face.tones = [0, 1, 2].map(|corner| face.tones[corner] * shades[corner]);
        }
        self
    }

    /// Multiplies each whole face's tone by `shade` of its middle and normal, for a hard edge.
    pub fn paint_faces(mut self, shade: impl Fn(Vec3, Vec3) -> f32) -> Self {
        for face in &mut self.faces {
            let [a, b, c] = face.positions(&self.points);
            let shade = shade((a + b + c) / 3.0, (b - a).cross(c - a).normalize_or_zero());
            face.tones = face.tones.map(|tone| tone * shade);
        }
        self
    }

    pub fn material(self, material: Material) -> Self {
        self.each_face(|face| face.material = material)
    }

    pub fn unlit(self) -> Self {
        self.material(Material::Unlit)
    }

    pub fn two_sided(self) -> Self {
        self.each_face(|face| face.two_sided = true)
    }

    /// Edges that bend by more than `angle` stay sharp.
    pub fn crease(self, angle: f32) -> Self {
        self.each_face(|face| face.crease = angle)
    }

    pub fn smooth(self) -> Self {
        self.crease(PI)
    }

    pub fn flat(self) -> Self {
        self.crease(0.02)
    }

    fn each_face(mut self, change: impl FnMut(&mut Face)) -> Self {
        self.faces.iter_mut().for_each(change);
        self
    }
}

impl AddAssign for Mesh {
    fn add_assign(&mut self, other: Self) {
        let first = self.points.len();
        self.points.extend(other.points);
        let shifted = |face: Face| Face { corners: face.corners.map(|corner| corner + first), ..face };
        self.faces.extend(other.faces.into_iter().map(shifted));
    }
}

impl Add for Mesh {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl std::iter::Sum for Mesh {
    fn sum<I: Iterator<Item = Self>>(meshes: I) -> Self {
        meshes.fold(Self::default(), Add::add)
    }
}
