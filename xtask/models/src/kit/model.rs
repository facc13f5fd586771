//! Named trees of meshes, and the recipes that build them at each level of detail.

use anyhow::Result;
use glam::{Affine3A, Quat, Vec3};

use super::{Clip, Mesh, glb};

/// A part that moves as one. Its mesh and children are in its own frame, so its origin is its pivot.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) name: String,
    pub(super) position: Vec3,
    pub(super) rotation: Quat,
    pub(super) scale: Vec3,
    pub(super) mesh: Mesh,
    pub(super) children: Vec<Node>,
    pub(super) apart: bool,
}

impl Node {
    pub fn new(name: impl Into<String>, mesh: Mesh) -> Self {
        let (position, rotation, scale) = (Vec3::ZERO, Quat::IDENTITY, Vec3::ONE);
        Self { name: name.into(), position, rotation, scale, mesh, children: Vec::new(), apart: false }
    }

    pub fn empty(name: impl Into<String>) -> Self {
        Self::new(name, Mesh::default())
    }

    pub fn at(self, position: impl Into<Vec3>) -> Self {
        Self { position: position.into(), ..self }
    }

    pub fn turned(self, rotation: Quat) -> Self {
        Self { rotation, ..self }
    }

    pub fn stretched(self, scale: impl Into<Vec3>) -> Self {
        Self { scale: scale.into(), ..self }
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// For a part that moves far or is often hidden: it and its children occlude only each other.
    pub fn apart(self) -> Self {
        Self { apart: true, ..self }
    }

    pub(super) fn parent_from_node(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }

    fn triangles(&self) -> usize {
        self.mesh.triangles() + self.children.iter().map(Self::triangles).sum::<usize>()
    }
}

#[derive(Clone, Debug)]
pub struct Model {
    pub(super) root: Node,
    pub(super) clips: Vec<Clip>,
    pub(super) occlusion_reach: Option<f32>,
    pub(super) occlusion_strength: f32,
}

impl Model {
    /// Occlusion is baked at a strength of 0.8, and reaches a fifth of the way across the model.
    pub fn new(root: Node) -> Self {
        Self { root, clips: Vec::new(), occlusion_reach: None, occlusion_strength: 0.8 }
    }

    pub fn clip(mut self, clip: Clip) -> Self {
        self.clips.push(clip);
        self
    }

    /// Surfaces within `reach` metres darken each other, by up to `strength` of their tone.
    pub fn occlusion(self, reach: f32, strength: f32) -> Self {
        Self { occlusion_reach: Some(reach), occlusion_strength: strength, ..self }
    }
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        Self::new(Node::new("body", mesh))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Fine,
    Medium,
    Coarse,
}

impl Detail {
    pub fn pick<T>(self, fine: T, medium: T, coarse: T) -> T {
        match self {
            Self::Fine => fine,
            Self::Medium => medium,
            Self::Coarse => coarse,
        }
    }

    /// How many sides or steps to give a shape that has `fine` up close; never under three.
    pub fn steps(self, fine: usize) -> usize {
        (fine / self.pick(1, 2, 4)).max(3)
    }
}

/// How to make one file.
pub struct Recipe {
    pub name: String,
    levels: usize,
    build: Box<dyn Fn(Detail) -> Model>,
}

pub struct Made {
    pub glb: Vec<u8>,
    /// At each level of detail.
    pub triangles: Vec<usize>,
}

impl Recipe {
    /// A model with a single level of detail.
    pub fn new(name: impl Into<String>, build: impl Fn() -> Model + 'static) -> Self {
        Self::with_levels(name, 1, move |_| build())
    }

    /// A model that is built again at each of the first `levels` [`Detail`]s. The finest gives the clips.
    pub fn with_levels(
        name: impl Into<String>,
        levels: usize,
        build: impl Fn(Detail) -> Model + 'static,
    ) -> Self {
        Self { name: name.into(), levels, build: Box::new(build) }
    }

    pub fn make(&self) -> Result<Made> {
        let details = [Detail::Fine, Detail::Medium, Detail::Coarse];
        let levels: Vec<_> = details.into_iter().take(self.levels).map(&self.build).collect();
        let triangles = levels.iter().map(|level| level.root.triangles()).collect();
        Ok(Made { glb: glb::write(&levels)?, triangles })
    }
}
