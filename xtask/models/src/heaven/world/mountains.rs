//! Mountains: the range that rings the plain, and the peaks that pierce the clouds.

use super::in_sectors;
use crate::kit::*;

/// Sharp ridges from 0 to about 1.
fn ridges(at: Vec3) -> f32 {
    [(1.0, 0.6), (2.3, 0.28), (5.1, 0.12)]
        .iter()
        .map(|(pitch, share)| share * (1.0 - 1.8 * noise(at * pitch).abs()))
        .sum()
}

pub fn range() -> Model {
    let land = surface(200, 6, |u, v| {
        let at = Quat::from_rotation_y(u * TAU) * Vec3::Z * 3000_f32.lerp(5200.0, v);
        let at = at * vec3(-1.0, 1.0, 1.0);
        let massif = 0.25 + 0.75 * ease(-0.45, 0.45, noise(at / 2600.0 + 3.3));
        at + Vec3::Y * (v * 2.4).sin() * 850.0 * massif * ridges(at / 620.0)
    });
    in_sectors(&land.inside_out().flat().tone(0.55), 8)
}

/// Their feet are at Y = 0, hidden in the cloud.
pub fn peaks() -> Model {
    let peak = |(bearing, distance, height): (f32, f32, f32)| {
        let crag = surface(30, 22, |u, v| {
            let at = vec3(u * 2.0 - 1.0, 0.0, 1.0 - v * 2.0);
            let cone = (1.0 - at.length()).max(0.0).powf(0.8);
            at * 1.4 + Vec3::Y * cone * (0.35 + 1.15 * ridges(at * 2.6 + bearing * 7.0))
        });
        // What lies under the cloud, or faces away from the tower, is never seen.
        let crag = crag.keep(|at, normal| at.y > 0.12 && normal.z > -0.2);
        let snow = |at: Vec3, normal: Vec3| {
            if at.y * 0.5 + normal.x > 0.15 { 1.0 } else { 0.1 + 0.5 * normal.y * normal.y }
        };
        crag.smooth().paint_faces(snow).unlit().scaled(height).at([0.0, 0.0, -distance]).yaw(bearing)
    };
    let peaks = [
        (-0.42, 1700.0, 460.0),
        (-0.68, 2100.0, 400.0),
        (-0.16, 2600.0, 360.0),
        (0.4, 2500.0, 460.0),
        (-1.6, 1600.0, 360.0),
        (-2.0, 2500.0, 420.0),
        (2.3, 1900.0, 470.0),
        (3.3, 2700.0, 380.0),
    ];
    in_sectors(&peaks.into_iter().map(peak).sum(), 6)
}
