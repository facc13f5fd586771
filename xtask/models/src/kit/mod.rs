//! The modelling kit. Shapes make a [`Mesh`]; meshes hang on a tree of [`Node`]s; a tree and its [`Clip`]s are
//! a [`Model`]; a [`Recipe`] builds one at each [`Detail`] and gives a glTF file.
//!
//! Units are metres and radians. +Y is up and a model's front is -Z. Tones run from 0, dark ink, to 1.

mod clip;
mod curve;
mod glb;
mod mesh;
mod model;
mod normals;
mod occlusion;
mod outline;
mod shape;
#[cfg(test)]
mod tests;

pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub use clip::*;
pub use curve::*;
pub use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, vec2, vec3};
pub use mesh::*;
pub use model::*;
pub use outline::*;
pub use shape::*;
