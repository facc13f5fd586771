//! Turns a mesh into indexed vertices, split wherever the material, tone or a crease demands it.

use std::collections::{BTreeMap, HashMap};

use glam::Vec3;

use super::{Material, Mesh};

/// The triangles of one material.
#[derive(Default)]
pub struct Primitive {
    pub material: Material,
    pub two_sided: bool,
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub tones: Vec<f32>,
    pub triangles: Vec<[usize; 3]>,
}

pub fn primitives(mesh: &Mesh) -> Vec<Primitive> {
    let faces = mesh.faces.iter().filter_map(|face| {
        let [a, b, c] = face.positions(&mesh.points);
        Some((face, (b - a).cross(c - a).try_normalize()?))
    });
    // Each face counts by its angle at the point, so that the way a quad was cut does not show.
    let mut around = vec![Vec::new(); mesh.points.len()];
    for (face, normal) in faces.clone() {
        let at = face.positions(&mesh.points);
        for corner in 0..3 {
            let angle = (at[(corner + 1) % 3] - at[corner]).angle_between(at[(corner + 2) % 3] - at[corner]);
            around[face.corners[corner]].push((normal, angle));
        }
    }

    let mut by_material = BTreeMap::new();
    for (face, own) in faces {
        let (material, two_sided) = (face.material, face.two_sided);
        let (primitive, known) = by_material
            .entry((material, two_sided))
            .or_insert_with(|| (Primitive { material, two_sided, ..Primitive::default() }, HashMap::new()));
        let triangle = [0, 1, 2].map(|corner| {
            let (point, tone) = (face.corners[corner], face.tones[corner]);
            let joined = around[point].iter().filter(|(other, _)| other.dot(own) >= face.crease.cos());
            let normal = joined.map(|&(other, angle)| other * angle).sum::<Vec3>().normalize_or(own);
            *known.entry((point, (normal * 200.0).round().as_ivec3(), (tone * 255.0) as u8)).or_insert_with(
                || {
                    primitive.positions.push(mesh.points[point]);
                    primitive.normals.push(normal);
                    primitive.tones.push(tone);
                    primitive.tones.len() - 1
                },
            )
        });
        primitive.triangles.push(triangle);
    }
    by_material.into_values().map(|(primitive, _)| primitive).collect()
}
