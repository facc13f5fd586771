//! Culls, poses and sorts a scene's instances into a few instanced draws.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, Vec4};

use super::camera::Camera;
use super::catalogue::{Catalogue, Shape};
use crate::assets::model::{Motion, Poser, Sphere};
use crate::frame::{Instance, Name, Scene, Tweak};

pub const MOST_JOINTS: usize = 1 << 16;
/// An instance that is seen and casts a shadow is placed twice.
pub const MOST_PLACED: usize = 1 << 15;
/// A model takes its next coarser level beyond each of these distances, in its own radii.
const COARSER_BEYOND: [f32; 4] = [9.0, 24.0, 60.0, 150.0];

/// The rows of a `world_from_mesh`.
pub type Joint = [Vec4; 3];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Placed {
    first_joint: u32,
    glow: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Shadow,
    Sight,
}

/// What the instances of one draw have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub purpose: Purpose,
    pub scenery: bool,
    pub mirrored: bool,
    pub level: u32,
}

pub struct Batch {
    pub kind: Kind,
    pub placed: Range<u32>,
    order: u32,
}

struct Entry {
    kind: Kind,
    /// Grows with distance.
    order: u32,
    placed: Placed,
}

#[derive(Default)]
pub struct Batches {
    pub joints: Vec<Joint>,
    pub placed: Vec<Placed>,
    /// Nearest first, so that hidden pixels fail the depth test.
    batches: Vec<Batch>,
    entries: Vec<Entry>,
    poser: Poser,
    missing: HashSet<Name>,
}

impl Batches {
    /// Scenery is listed for its shadow map only if that is `stale`.
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, catalogue: &Catalogue, stale: bool) {
        self.joints.clear();
        self.entries.clear();
        self.joints.reserve(MOST_JOINTS);
        self.entries.reserve(MOST_PLACED);
        for instance in &scene.instances {
            match catalogue.find(instance.model) {
                Some(shape) => self.add(instance, scene.tweaks_of(instance), shape, camera, catalogue, stale),
                None if self.missing.insert(instance.model) => {
                    log::warn!("There is no model {:?}", instance.model)
                }
                None => {}
            }
        }
        self.entries.sort_unstable_by_key(|entry| (entry.kind, entry.order));
        self.placed.clear();
        self.batches.clear();
        self.placed.reserve(MOST_PLACED);
        self.batches.reserve(catalogue.levels.len() * 4);
        for alike in self.entries.chunk_by(|a, b| a.kind == b.kind) {
            let start = self.placed.len() as u32;
            self.placed.extend(alike.iter().map(|entry| entry.placed));
            let placed = start..self.placed.len() as u32;
            self.batches.push(Batch { kind: alike[0].kind, placed, order: alike[0].order });
        }
        self.batches.sort_unstable_by_key(|batch| batch.order);
    }

    fn add(
        &mut self,
        instance: &Instance,
        tweaks: &[Tweak],
        shape: &Shape,
        camera: &Camera,
        catalogue: &Catalogue,
        stale: bool,
    ) {
        let Instance { world_from_model, scenery, glow, gaze, .. } = *instance;
        let at_rest = shape.bounds.moved_by(&world_from_model);
        let radius = tweaks.iter().fold(shape.reach, |radius, tweak| tweaked(radius, tweak, shape));
        let bounds = Sphere { radius, ..shape.bounds }.moved_by(&world_from_model);
        let seen = camera.sees(bounds);
        let casts = instance.casts_shadow
            && (stale || !scenery)
            && camera.shadows[usize::from(scenery)].holds(bounds);
        if !(seen || casts) {
            return;
        }
        let distance = at_rest.centre.distance(camera.head);
        let coarser = COARSER_BEYOND.iter().filter(|&&radii| distance > radii * at_rest.radius).count();
        let level = (shape.levels.start + coarser).min(shape.levels.end - 1);
        let rig = &catalogue.levels[level].rig;
        if self.joints.len() + rig.joint_count() > MOST_JOINTS || self.entries.len() + 2 > MOST_PLACED {
            return;
        }

        let placed = Placed { first_joint: self.joints.len() as u32, glow: glow.clamp(-1.0, 1.0) };
        let motion = Motion { world_from_model, clips: instance.clips, tweaks, gaze };
        self.joints.extend(self.poser.pose(rig, &motion).map(rows_of));
        let mirrored = world_from_model.matrix3.determinant() < 0.0;
        let order = (distance + at_rest.radius).to_bits();
        for (purpose, wanted) in [(Purpose::Shadow, casts), (Purpose::Sight, seen)] {
            if wanted {
                self.entries.push(Entry {
                    kind: Kind { purpose, scenery, mirrored, level: level as u32 },
                    order,
                    placed,
                });
            }
        }
    }

    pub fn of(&self, purpose: Purpose, scenery: bool) -> impl Iterator<Item = &Batch> {
        self.batches
            .iter()
            .filter(move |batch| (batch.kind.purpose, batch.kind.scenery) == (purpose, scenery))
    }

    /// How many triangles each eye is given.
    pub fn triangles(&self, catalogue: &Catalogue) -> usize {
        let seen = self.batches.iter().filter(|batch| batch.kind.purpose == Purpose::Sight);
        let triangles = |batch: &Batch| {
            let level = &catalogue.levels[batch.kind.level as usize];
            (level.one_sided.len() + level.two_sided.len()) / 3 * batch.placed.len()
        };
        seen.map(triangles).sum()
    }
}

/// Changes whenever the scenery's shadow map would.
pub fn scenery_digest(scene: &Scene, camera: &Camera) -> u64 {
    let mut digest = DefaultHasher::new();
    digest.write(bytemuck::bytes_of(&camera.shadows[1].shadow_from_world));
    for instance in scene.instances.iter().filter(|instance| instance.scenery && instance.casts_shadow) {
        instance.model.hash(&mut digest);
        digest.write(bytemuck::bytes_of(&instance.world_from_model.to_cols_array()));
    }
    digest.finish()
}

/// A radius that still holds the model after this tweak. A turn can swing a limb out, but not far.
fn tweaked(radius: f32, tweak: &Tweak, shape: &Shape) -> f32 {
    radius.max(shape.reach * 1.5) * tweak.scale.abs().max_element().max(1.0) + tweak.translation.length()
}

fn rows_of(joint: Affine3A) -> Joint {
    let rows = Mat4::from(joint).transpose();
    [rows.x_axis, rows.y_axis, rows.z_axis]
}
