//! A model's nodes, and how clips, tweaks and a gaze pose them.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, Mat4, Quat, Vec3};

use super::clip::Animation;
use super::file::File;
use crate::frame::{Clip, Name, Tweak};

const MOST_NODES: usize = 4096;
const MOST_JOINTS: usize = 8192;
const MOST_CLIPS: usize = 256;
/// An eye turns no further than this in its socket, in radians.
const WIDEST_GAZE: f32 = 1.0;

#[derive(Debug)]
pub struct Rig {
    /// Parents come before their children.
    nodes: Vec<Node>,
    rest: Vec<Transform>,
    joints: Vec<Joint>,
    clips: Vec<Animation>,
}

#[derive(Debug)]
struct Node {
    key: u64,
    parent: Option<usize>,
    gazes: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

/// What a vertex follows: the node that holds its mesh, or a bone of its skin.
#[derive(Debug)]
struct Joint {
    node: usize,
    node_from_mesh: Option<Affine3A>,
}

/// Everything that moves a model's nodes from rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion<'a> {
    pub world_from_model: Affine3A,
    pub clips: [Option<Clip>; 2],
    pub tweaks: &'a [Tweak],
    pub gaze: Option<Vec3>,
}

impl Rig {
    /// Also gives the glTF nodes, in the rig's order.
    pub(super) fn read<'a>(file: &'a File, scene: &gltf::Scene<'a>) -> Result<(Self, Vec<gltf::Node<'a>>)> {
        let mut rig = Self { nodes: Vec::new(), rest: Vec::new(), joints: Vec::new(), clips: Vec::new() };
        let (mut sources, mut seen) = (Vec::new(), HashSet::new());
        let mut waiting: Vec<_> = scene.nodes().map(|node| (node, None)).collect();
        while let Some((node, parent)) = waiting.pop() {
            ensure!(seen.insert(node.index()), "node {} has two parents, or is its own", node.index());
            ensure!(sources.len() < MOST_NODES, "it is over the limit of {MOST_NODES} nodes in a scene");
            let name = node.name().unwrap_or_default().to_lowercase();
            let (translation, rotation, scale) = node.transform().decomposed();
            let rotation = glam::Vec4::from(rotation).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4);
            rig.nodes.push(Node { key: Name::key_of(&name), parent, gazes: name.starts_with("gaze") });
            rig.rest.push(Transform { translation: translation.into(), rotation, scale: scale.into() });
            waiting.extend(node.children().map(|child| (child, Some(sources.len()))));
            sources.push(node);
        }
        let animations = file.document.animations();
        ensure!(animations.len() <= MOST_CLIPS, "it is over the limit of {MOST_CLIPS} animations");
        rig.clips = animations.map(|each| Animation::read(file, &each, &sources)).collect::<Result<_>>()?;
        Ok((rig, sources))
    }

    /// Adds the joints that the mesh on `nodes[holder]` follows, and says which they are.
    pub(super) fn add_joints(
        &mut self,
        file: &File,
        nodes: &[gltf::Node],
        holder: usize,
    ) -> Result<std::ops::Range<usize>> {
        let first = self.joints.len();
        match nodes[holder].skin() {
            None => self.joints.push(Joint { node: holder, node_from_mesh: None }),
            Some(skin) => {
                let binds = skin.inverse_bind_matrices().map(|each| file.read::<16>(&each)).transpose()?;
                let mut binds =
                    binds.iter().flatten().map(|bind| Affine3A::from_mat4(Mat4::from_cols_array(bind)));
                for bone in skin.joints() {
                    let node = nodes.iter().position(|node| node.index() == bone.index());
                    let node = node.context("a skin's joint is outside its scene")?;
                    self.joints.push(Joint { node, node_from_mesh: binds.next() });
                }
            }
        }
        ensure!(self.joints.len() > first, "a skin has no joints");
        ensure!(self.joints.len() <= MOST_JOINTS, "it is over the limit of {MOST_JOINTS} joints in a scene");
        Ok(first..self.joints.len())
    }

    pub fn joint_count(&self) -> usize {
        self.joints.len()
    }

    /// Whether this node is inside out at rest.
    pub(super) fn is_mirrored(&self, node: usize) -> bool {
        let lineage = std::iter::successors(Some(node), |&node| self.nodes[node].parent);
        lineage.filter(|&node| self.rest[node].scale.element_product() < 0.0).count() % 2 == 1
    }

    /// The joints at evenly spaced moments of every clip.
    pub(super) fn moments(&self, steps: u32) -> impl Iterator<Item = Vec<Affine3A>> {
        let moments = self.clips.iter().flat_map(move |clip| (0..=steps).map(move |step| (clip, step)));
        moments.map(move |(clip, step)| {
            let mut poser = Poser { locals: self.rest.clone(), ..Poser::default() };
            clip.apply(step as f32 / steps as f32, 1.0, &mut poser.locals);
            poser.place(self, &Motion::default()).collect()
        })
    }
}

/// Poses rigs, keeping its memory from one to the next.
#[derive(Default)]
pub struct Poser {
    locals: Vec<Transform>,
    world_from_nodes: Vec<Affine3A>,
}

impl Poser {
    /// Each joint's `world_from_mesh`. Clips and nodes that the rig lacks are passed over.
    pub fn pose<'a>(&'a mut self, rig: &'a Rig, motion: &Motion) -> impl Iterator<Item = Affine3A> + use<'a> {
        self.locals.clone_from(&rig.rest);
        for &Clip { name, progress, weight } in motion.clips.iter().flatten() {
            if let Some(clip) = rig.clips.iter().find(|clip| clip.key == name.key()) {
                clip.apply(progress, weight, &mut self.locals);
            }
        }
        self.place(rig, motion)
    }

    fn place<'a>(&'a mut self, rig: &'a Rig, motion: &Motion) -> impl Iterator<Item = Affine3A> + use<'a> {
        self.world_from_nodes.clear();
        for (node, local) in rig.nodes.iter().zip(&self.locals) {
            let parent = node.parent.map_or(motion.world_from_model, |parent| self.world_from_nodes[parent]);
            let mut placed = parent
                * Affine3A::from_scale_rotation_translation(local.scale, local.rotation, local.translation);
            for tweak in motion.tweaks.iter().filter(|tweak| tweak.node.key() == node.key) {
                placed *=
                    Affine3A::from_scale_rotation_translation(tweak.scale, tweak.rotation, tweak.translation);
            }
            if let Some(point) = motion.gaze.filter(|_| node.gazes) {
                placed *= Affine3A::from_quat(turn_towards(&placed, point));
            }
            self.world_from_nodes.push(placed);
        }
        rig.joints.iter().map(|joint| {
            let placed = self.world_from_nodes[joint.node];
            joint.node_from_mesh.map_or(placed, |node_from_mesh| placed * node_from_mesh)
        })
    }
}

fn turn_towards(world_from_node: &Affine3A, point: Vec3) -> Quat {
    // The transpose undoes a turn as well as the inverse does, and survives a scale of zero.
    let offset = point - Vec3::from(world_from_node.translation);
    let wanted = (world_from_node.matrix3.transpose() * offset).normalize_or(Vec3::NEG_Z);
    // Blending in the rest direction keeps the gaze within the socket, without trigonometry.
    let beyond = (WIDEST_GAZE.cos() + wanted.z).max(0.0);
    Quat::from_rotation_arc(Vec3::NEG_Z, (wanted + Vec3::NEG_Z * beyond * 1.2).normalize_or(Vec3::NEG_Z))
}
