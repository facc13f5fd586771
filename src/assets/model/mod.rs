//! Reads a glTF model: its triangles, the nodes that move them, and its coarser levels of detail.

mod clip;
mod file;
mod mesh;
mod rig;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, Vec3};

use super::{Files, Source};
use file::File;
pub use mesh::{Finish, Mesh, Vertex};
pub use rig::{Motion, Poser, Rig};

/// The extensions that a model's file may have; built-in ones have the first.
pub(super) const EXTENSIONS: [&str; 2] = ["glb", "gltf"];

const MOST_LEVELS: usize = 8;
const MOMENTS_MEASURED_IN_A_CLIP: u32 = 6;

#[derive(Debug)]
pub struct Model {
    /// The default scene, then the scenes named `lod1`, `lod2` and so on.
    pub levels: Vec<Level>,
    /// Holds the model at rest.
    pub bounds: Sphere,
    /// The radius, about the same centre, that holds it throughout its clips.
    pub reach: f32,
}

#[derive(Debug)]
pub struct Level {
    pub mesh: Mesh,
    pub rig: Rig,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

impl Model {
    /// A built-in model, or the player's in its place.
    pub fn load(files: &Files, name: &str) -> Result<Self> {
        files.load(&format!("models/{name}"), &EXTENSIONS, Self::parse)
    }

    pub fn load_all(files: &Files) -> Result<Vec<(&'static str, Self)>> {
        let names = Files::names("models", EXTENSIONS[0]).into_iter();
        names.map(|name| Ok((name, Self::load(files, name)?))).collect()
    }

    pub fn parse(source: &Source) -> Result<Self> {
        let file = File::parse(source)?;
        let document = &file.document;
        let finest =
            document.default_scene().or_else(|| document.scenes().next()).context("it has no scene")?;
        let coarser = (1..).map_while(|level| {
            let name = format!("lod{level}");
            document.scenes().find(|scene| scene.name().is_some_and(|each| each.eq_ignore_ascii_case(&name)))
        });
        let scenes: Vec<_> = [finest].into_iter().chain(coarser).take(MOST_LEVELS + 1).collect();
        ensure!(scenes.len() <= MOST_LEVELS, "it is over the limit of {MOST_LEVELS} levels of detail");
        let levels: Vec<_> = scenes.iter().map(|scene| Level::read(&file, scene)).collect::<Result<_>>()?;
        let bounds = Sphere::around(&levels[0].positions(&Motion::default()));
        Ok(Self { reach: levels[0].reach(bounds), levels, bounds })
    }

    pub fn triangles(&self) -> usize {
        self.levels[0].mesh.triangles()
    }
}

impl Level {
    fn read(file: &File, scene: &gltf::Scene) -> Result<Self> {
        let (mut rig, nodes) = Rig::read(file, scene)?;
        let mesh = Mesh::read(file, &nodes, &mut rig)?;
        Ok(Self { mesh, rig })
    }

    /// Where each vertex is in this pose.
    pub fn positions(&self, motion: &Motion) -> Vec<Vec3> {
        let joints: Vec<_> = Poser::default().pose(&self.rig, motion).collect();
        self.mesh.vertices.iter().map(|vertex| vertex.moved_by(&joints)).collect()
    }

    /// Follows a sphere around each joint's vertices, which is far quicker than following the vertices.
    fn reach(&self, bounds: Sphere) -> f32 {
        let mut groups = vec![Vec::new(); self.rig.joint_count()];
        for vertex in &self.mesh.vertices {
            groups[usize::from(vertex.joints[0])].push(vertex.position);
        }
        let spheres: Vec<_> = groups.iter().map(|group| Sphere::around(group)).collect();
        let moments = self.rig.moments(MOMENTS_MEASURED_IN_A_CLIP);
        let moved = moments.flat_map(|joints| joints.into_iter().zip(&spheres));
        let moved =
            moved.filter(|(_, sphere)| sphere.radius > 0.0).map(|(joint, sphere)| sphere.moved_by(&joint));
        moved
            .map(|sphere| sphere.centre.distance(bounds.centre) + sphere.radius)
            .fold(bounds.radius, f32::max)
    }
}

impl Sphere {
    fn around(points: &[Vec3]) -> Self {
        let corner = |pick| points.iter().copied().reduce(pick).unwrap_or_default();
        let centre = corner(Vec3::min as fn(_, _) -> _).midpoint(corner(Vec3::max));
        Self { centre, radius: points.iter().map(|point| point.distance(centre)).fold(0.0, f32::max) }
    }

    pub fn moved_by(self, transform: &Affine3A) -> Self {
        let axes = transform.matrix3;
        let stretch =
            axes.x_axis.length_squared().max(axes.y_axis.length_squared()).max(axes.z_axis.length_squared());
        Self { centre: transform.transform_point3(self.centre), radius: self.radius * stretch.sqrt() }
    }
}
