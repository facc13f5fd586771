//! Lines, rings and arrows.

use glam::{Vec3, vec3};

use crate::frame::{Drawn, Halo, Pose, Scene};
use crate::name;

/// Light ink, until it is given a glow.
pub fn line(scene: &mut Scene, from: Vec3, to: Vec3, radius: f32) -> Drawn<'_> {
    let size = vec3(radius, radius, from.distance(to).max(1e-4));
    scene.draw(name!("mark-line"), Pose::facing(from, to - from).scaled(size)).shadowless()
}

/// Dashes along an arc that rises by `lift`, in both inks by turns. They march as `cycle` runs from 0 to 1.
pub fn dashes(scene: &mut Scene, from: Vec3, to: Vec3, lift: f32, cycle: f32) {
    const DASHES: i32 = 14;
    let at = |dashes: f32| {
        let share = (dashes / DASHES as f32).clamp(0.0, 1.0);
        from.lerp(to, share) + Vec3::Y * lift * 4.0 * share * (1.0 - share)
    };
    for dash in -2..DASHES {
        let start = dash as f32 + 2.0 * cycle;
        let radius = 0.002 + 0.002 * from.distance(at(start));
        line(scene, at(start), at(start + 0.8), radius).glow(if dash % 2 == 0 { 0.0 } else { -1.0 });
    }
}

/// In the pose's XY plane.
pub fn ring(scene: &mut Scene, pose: Pose, radius: f32) {
    scene.draw(name!("mark-ring"), pose.scaled(Vec3::splat(radius))).shadowless();
}

pub fn level_ring(scene: &mut Scene, centre: Vec3, radius: f32) {
    ring(scene, Pose::facing(centre, Vec3::NEG_Y), radius);
}

/// Its point is at the pose, and points along the pose's -Y.
pub fn arrow(scene: &mut Scene, pose: Pose, length: f32) -> Drawn<'_> {
    scene.draw(name!("mark-arrow"), pose.scaled(Vec3::splat(length))).shadowless()
}

pub fn halo(scene: &mut Scene, centre: Vec3, radius: f32, strength: f32) {
    scene.halos.push(Halo { centre, radius, strength });
}
