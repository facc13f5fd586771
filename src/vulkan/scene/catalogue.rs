//! Every model by name, and where its triangles are among everyone's.

use std::collections::HashMap;
use std::mem::offset_of;
use std::ops::Range;

use ash::vk::{self, Format};

use crate::assets::model::{self, Model, Rig, Sphere, Vertex};
use crate::frame::Name;

pub const VERTEX_ATTRIBUTES: [(vk::Format, u32); 5] = [
    (Format::R32G32B32_SFLOAT, offset_of!(Vertex, position) as u32),
    (Format::R8G8B8A8_SNORM, offset_of!(Vertex, normal) as u32),
    (Format::R8G8B8A8_UINT, offset_of!(Vertex, tone) as u32),
    (Format::R16G16B16A16_UINT, offset_of!(Vertex, joints) as u32),
    (Format::R8G8B8A8_UNORM, offset_of!(Vertex, weights) as u32),
];

pub struct Catalogue {
    pub(super) levels: Vec<Level>,
    models: HashMap<u64, Shape>,
}

/// Where a model's levels of detail are, finest first, and how large it is.
pub struct Shape {
    pub levels: Range<usize>,
    pub bounds: Sphere,
    pub reach: f32,
}

pub struct Level {
    pub rig: Rig,
    pub one_sided: Range<u32>,
    pub two_sided: Range<u32>,
}

impl Catalogue {
    /// Also gives all the vertices and indices.
    pub fn new(named: Vec<(&str, Model)>) -> (Self, Vec<Vertex>, Vec<u32>) {
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        let (mut levels, mut models) = (Vec::new(), HashMap::new());
        for (name, model) in named {
            let own = levels.len()..levels.len() + model.levels.len();
            models
                .insert(Name::key_of(name), Shape { levels: own, bounds: model.bounds, reach: model.reach });
            for model::Level { mesh, rig } in model.levels {
                let [one_sided, two_sided] = [mesh.one_sided, mesh.two_sided].map(|own| {
                    let start = indices.len() as u32;
                    indices.extend(own.iter().map(|index| index + vertices.len() as u32));
                    start..indices.len() as u32
                });
                vertices.extend(mesh.vertices);
                levels.push(Level { rig, one_sided, two_sided });
            }
        }
        (Self { levels, models }, vertices, indices)
    }

    pub(super) fn find(&self, model: Name) -> Option<&Shape> {
        self.models.get(&model.key())
    }
}
