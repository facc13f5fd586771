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
/// Once models that have coarser levels have taken this many triangles, those that look smaller take the next one.
/// It takes several hundred angels in view to get there.
const CROWD_TRIANGLES: usize = 500_000;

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

/// An instance that is seen, or casts a shadow, or both.
struct Candidate {
    instance: usize,
    /// From the level that its distance calls for to its coarsest.
    levels: Range<usize>,
    /// Its distance in its own radii.
    smallness: f32,
    /// Of its far side.
    distance: f32,
    seen: bool,
    casts: bool,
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
    candidates: Vec<Candidate>,
    entries: Vec<Entry>,
    poser: Poser,
    missing: HashSet<Name>,
}

impl Batches {
    /// Scenery is listed for its shadow map only if that is `stale`.
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, catalogue: &Catalogue, stale: bool) {
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.reserve(MOST_PLACED);
        for (index, instance) in scene.instances.iter().enumerate() {
            match catalogue.find(instance.model) {
                Some(shape) => candidates.extend(Candidate::new(scene, index, shape, camera, stale)),
                None if self.missing.insert(instance.model) => {
                    log::warn!("There is no model {:?}", instance.model)
                }
                None => {}
            }
        }
        candidates.sort_unstable_by_key(|each| (each.smallness.to_bits(), each.instance));

        self.joints.clear();
        self.entries.clear();
        self.joints.reserve(MOST_JOINTS);
        self.entries.reserve(MOST_PLACED);
        let mut crowd = 0;
        for candidate in candidates.drain(..) {
            let has_coarser = candidate.levels.len() > 1;
            let level = candidate.levels.start + usize::from(has_coarser && crowd > CROWD_TRIANGLES);
            if has_coarser {
                crowd += catalogue.levels[level].triangles();
            }
            self.add(&candidate, level, scene, catalogue);
        }
        self.candidates = candidates;
        self.sort_into_batches(catalogue);
    }

    fn sort_into_batches(&mut self, catalogue: &Catalogue) {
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

    fn add(&mut self, candidate: &Candidate, level: usize, scene: &Scene, catalogue: &Catalogue) {
        let rig = &catalogue.levels[level].rig;
        if self.joints.len() + rig.joint_count() > MOST_JOINTS || self.entries.len() + 2 > MOST_PLACED {
            return;
        }
        let instance = &scene.instances[candidate.instance];
        let Instance { world_from_model, scenery, glow, gaze, clips, .. } = *instance;
        let placed = Placed { first_joint: self.joints.len() as u32, glow: glow.clamp(-1.0, 1.0) };
        let motion = Motion { world_from_model, clips, tweaks: scene.tweaks_of(instance), gaze };
        self.joints.extend(self.poser.pose(rig, &motion).map(rows_of));
        let mirrored = world_from_model.matrix3.determinant() < 0.0;
        for (purpose, wanted) in [(Purpose::Shadow, candidate.casts), (Purpose::Sight, candidate.seen)] {
            if wanted {
                let kind = Kind { purpose, scenery, mirrored, level: level as u32 };
                self.entries.push(Entry { kind, order: candidate.distance.to_bits(), placed });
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
        seen.map(|batch| catalogue.levels[batch.kind.level as usize].triangles() * batch.placed.len()).sum()
    }
}

impl Candidate {
    fn new(scene: &Scene, index: usize, shape: &Shape, camera: &Camera, stale: bool) -> Option<Self> {
        let instance = &scene.instances[index];
        let tweaks = scene.tweaks_of(instance);
        let radius = tweaks.iter().fold(shape.reach, |radius, tweak| tweaked(radius, tweak, shape));
        let bounds = Sphere { radius, ..shape.bounds }.moved_by(&instance.world_from_model);
        let seen = camera.sees(bounds);
        let casts = instance.casts_shadow
            && (stale || !instance.scenery)
            && camera.shadows[usize::from(instance.scenery)].holds(bounds);
        (seen || casts).then(|| {
            let at_rest = shape.bounds.moved_by(&instance.world_from_model);
            let distance = at_rest.centre.distance(camera.head);
            let smallness = distance / at_rest.radius;
            let coarser = COARSER_BEYOND.iter().filter(|&&radii| smallness > radii).count();
            let levels = (shape.levels.start + coarser).min(shape.levels.end - 1)..shape.levels.end;
            Self { instance: index, levels, smallness, distance: distance + at_rest.radius, seen, casts }
        })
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
