//! Animation: functions of time, sampled into keys for named nodes.

use glam::{Quat, Vec3};

use super::{Node, shares};

/// Each track is a function of the clip's progress, from 0 to 1, and moves a node away from its rest pose.
/// A track moves every node of its name, and is left out of any level of detail that has none.
#[derive(Clone, Debug)]
pub struct Clip {
    pub(super) name: String,
    pub(super) seconds: f32,
    pub(super) steps: usize,
    pub(super) tracks: Vec<(String, Keys)>,
}

#[derive(Clone, Debug)]
pub(super) enum Keys {
    Shift(Vec<Vec3>),
    Turn(Vec<Quat>),
    Scale(Vec<Vec3>),
}

impl Clip {
    /// Tracks are sampled at `steps + 1` even times.
    pub fn new(name: impl Into<String>, seconds: f32, steps: usize) -> Self {
        Self { name: name.into(), seconds, steps, tracks: Vec::new() }
    }

    /// Moves the node, along its parent's axes.
    pub fn shift(self, node: impl Into<String>, offset: impl Fn(f32) -> Vec3) -> Self {
        self.track(node, Keys::Shift, offset)
    }

    /// Turns the node, about its own axes.
    pub fn turn(self, node: impl Into<String>, rotation: impl Fn(f32) -> Quat) -> Self {
        self.track(node, Keys::Turn, rotation)
    }

    pub fn scale(self, node: impl Into<String>, factors: impl Fn(f32) -> Vec3) -> Self {
        self.track(node, Keys::Scale, factors)
    }

    fn track<T>(mut self, node: impl Into<String>, keys: fn(Vec<T>) -> Keys, at: impl Fn(f32) -> T) -> Self {
        self.tracks.push((node.into(), keys(shares(self.steps).map(at).collect())));
        self
    }
}

impl Keys {
    /// glTF's name for what is animated, its element type, and the keys laid over the node's rest pose.
    pub fn over(&self, rest: &Node) -> (&'static str, &'static str, Vec<f32>) {
        match self {
            Self::Shift(keys) => (
                "translation",
                "VEC3",
                keys.iter().flat_map(|key| (rest.position + key).to_array()).collect(),
            ),
            Self::Turn(keys) => {
                let turned = keys.iter().map(|&key| (rest.rotation * key).normalize());
                ("rotation", "VEC4", turned.flat_map(|key| key.to_array()).collect())
            }
            Self::Scale(keys) => {
                ("scale", "VEC3", keys.iter().flat_map(|key| (rest.scale * key).to_array()).collect())
            }
        }
    }
}
