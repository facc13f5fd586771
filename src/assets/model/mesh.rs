//! Joins all of a scene's primitives into one mesh, each vertex tied to the joints that move it.

use std::ops::Range;

use anyhow::{Result, ensure};
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3, Vec4};
use gltf::mesh::Mode;
use gltf::{Primitive, Semantic};
use strum::IntoEnumIterator;

use super::Rig;
use super::file::File;

const LUMA: Vec3 = Vec3::new(0.2125, 0.7154, 0.0721);

#[derive(Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Indices, three to a triangle, anticlockwise from the front.
    pub one_sided: Vec<u32>,
    pub two_sided: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: [i8; 4],
    /// From 0, dark ink, to 255, light ink.
    pub tone: u8,
    /// A [`Finish`].
    pub finish: u8,
    pub two_sided: u8,
    /// The axis that the normal is closest to, along which patterns are projected.
    pub axis: u8,
    /// The heaviest comes first.
    pub joints: [u16; 4],
    pub weights: [u8; 4],
}

/// How a surface takes the light, from the start of its material's name. `scene/finish.wgsl` has the same list.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Finish {
    Plain,
    Unlit,
    Metal,
    Brick,
    Wood,
    Water,
}

impl Finish {
    fn of(material: &gltf::Material) -> Self {
        let name = material.name().unwrap_or_default().to_lowercase();
        let named = Self::iter().find(|&finish| name.starts_with(<&str>::from(finish)));
        if material.emissive_factor() == [0.0; 3] { named.unwrap_or(Self::Plain) } else { Self::Unlit }
    }
}

impl Vertex {
    pub fn moved_by(&self, joints: &[Affine3A]) -> Vec3 {
        let pulls = self.joints.iter().zip(self.weights).filter(|&(_, weight)| weight > 0);
        let pull =
            |(&joint, weight)| joints[usize::from(joint)].transform_point3(self.position) * f32::from(weight);
        pulls.map(pull).sum::<Vec3>() / 255.0
    }

    fn face(&mut self, normal: Vec3) {
        self.normal =
            (normal.normalize_or(Vec3::Y) * 127.0).round().extend(0.0).to_array().map(|each| each as i8);
        self.axis = normal.abs().max_position() as u8;
    }

    fn follow(&mut self, bones: [f32; 4], weights: [f32; 4], joints: &Range<usize>) {
        let total = Vec4::from(weights).element_sum().max(f32::MIN_POSITIVE);
        let mut pulls: [_; 4] = std::array::from_fn(|each| {
            let joint = joints.start + (bones[each] as usize).min(joints.len() - 1);
            ((weights[each] / total * 255.0) as u8, joint as u16)
        });
        pulls.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
        (self.weights, self.joints) = (pulls.map(|pull| pull.0), pulls.map(|pull| pull.1));
        self.weights[0] = self.weights[1..].iter().fold(255, |left, &weight| left.saturating_sub(weight));
    }
}

impl Mesh {
    pub(super) fn read(file: &File, nodes: &[gltf::Node], rig: &mut Rig) -> Result<Self> {
        let mut mesh = Self::default();
        for (holder, node) in nodes.iter().enumerate() {
            let Some(source) = node.mesh() else { continue };
            let joints = rig.add_joints(file, nodes, holder)?;
            let mirrored = node.skin().is_none() && rig.is_mirrored(holder);
            for primitive in source.primitives() {
                mesh.add(file, &primitive, &joints, mirrored)?;
            }
        }
        Ok(mesh)
    }

    pub fn triangles(&self) -> usize {
        (self.one_sided.len() + self.two_sided.len()) / 3
    }

    fn add(
        &mut self,
        file: &File,
        primitive: &Primitive,
        joints: &Range<usize>,
        mirrored: bool,
    ) -> Result<()> {
        let vertex_count = primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count());
        let corners = primitive.indices().map_or(vertex_count, |indices| indices.count());
        file.triangles.spend(match primitive.mode() {
            Mode::Triangles => corners / 3,
            Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => return Ok(()),
        })?;
        file.vertices.spend(vertex_count)?;
        let mut vertices = read_vertices(file, primitive, joints)?;
        let mut triangles = read_triangles(file, primitive, vertices.len())?;
        if triangles.is_empty() {
            return Ok(());
        }
        if primitive.get(&Semantic::Normals).is_none() {
            vertices = facet(&vertices, &mut triangles);
        }
        let first = self.vertices.len() as u32;
        let indices =
            if primitive.material().double_sided() { &mut self.two_sided } else { &mut self.one_sided };
        let wound = triangles.into_iter().flat_map(|[a, b, c]| if mirrored { [a, c, b] } else { [a, b, c] });
        indices.extend(wound.map(|index| first + index));
        self.vertices.append(&mut vertices);
        Ok(())
    }
}

fn read_vertices(file: &File, primitive: &Primitive, joints: &Range<usize>) -> Result<Vec<Vertex>> {
    let attribute = |semantic| primitive.get(&semantic).map_or(Ok(Vec::new()), |each| file.read::<4>(&each));
    let xyz = |numbers: [f32; 4]| Vec3::from_slice(&numbers);
    let material = primitive.material();
    let colour = xyz(material.pbr_metallic_roughness().base_color_factor());
    let plain = Vertex {
        tone: (colour.dot(LUMA) * 255.0).round() as u8,
        finish: Finish::of(&material) as u8,
        two_sided: material.double_sided().into(),
        joints: [joints.start as u16; 4],
        weights: [255, 0, 0, 0],
        ..Vertex::zeroed()
    };
    let positions = attribute(Semantic::Positions)?.into_iter();
    let mut vertices: Vec<_> =
        positions.map(|position| Vertex { position: xyz(position), ..plain }).collect();
    for (vertex, normal) in vertices.iter_mut().zip(attribute(Semantic::Normals)?) {
        vertex.face(xyz(normal));
    }
    for (vertex, tint) in vertices.iter_mut().zip(attribute(Semantic::Colors(0))?) {
        vertex.tone = ((colour * xyz(tint)).dot(LUMA) * 255.0).round() as u8;
    }
    let pulls = attribute(Semantic::Joints(0))?.into_iter().zip(attribute(Semantic::Weights(0))?);
    for (vertex, (bones, weights)) in vertices.iter_mut().zip(pulls) {
        vertex.follow(bones, weights, joints);
    }
    Ok(vertices)
}

fn read_triangles(file: &File, primitive: &Primitive, vertex_count: usize) -> Result<Vec<[u32; 3]>> {
    let indices: Vec<u32> = match primitive.indices() {
        Some(accessor) => file.read(&accessor)?.into_iter().map(|[index]| index as u32).collect(),
        None => (0..vertex_count as u32).collect(),
    };
    ensure!(
        indices.iter().all(|&index| (index as usize) < vertex_count),
        "a triangle names a missing vertex"
    );
    let threes = indices.array_windows().copied();
    Ok(match primitive.mode() {
        Mode::TriangleStrip => threes
            .enumerate()
            .map(|(index, [a, b, c])| if index % 2 == 0 { [a, b, c] } else { [a, c, b] })
            .collect(),
        Mode::TriangleFan => threes.map(|[_, b, c]| [b, c, indices[0]]).collect(),
        _ => threes.step_by(3).collect(),
    })
}

/// Gives each triangle its own flat-shaded vertices, as glTF asks where there are no normals.
fn facet(shared: &[Vertex], triangles: &mut [[u32; 3]]) -> Vec<Vertex> {
    let mut vertices = Vec::with_capacity(triangles.len() * 3);
    for triangle in triangles {
        let mut corners = triangle.map(|index| shared[index as usize]);
        let [a, b, c] = corners.map(|corner| corner.position);
        corners.iter_mut().for_each(|corner| corner.face((b - a).cross(c - a)));
        *triangle = [0, 1, 2].map(|corner| vertices.len() as u32 + corner);
        vertices.extend(corners);
    }
    vertices
}
