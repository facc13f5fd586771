//! Palms, boats and birds.

use crate::heaven::anatomy::*;
use crate::kit::*;

/// A palm as it looks from far off.
pub fn palm(height: f32) -> Mesh {
    let top = vec3(0.08, 1.0, 0.0);
    let trunk =
        loft(&[(0.028, Vec3::ZERO), (0.016, top)].map(|(radius, middle)| {
            circle(radius, 3).iter().map(|at| middle + vec3(at.y, 0.0, at.x)).collect()
        }));
    let frond = |index: usize| {
        let rise = [0.02, 0.12, 0.21][index % 3];
        let (knee, tip) = (vec3(0.24 - rise * 0.4, rise, 0.0), vec3(0.36, rise * 1.9 - 0.22, 0.0));
        let width = vec3(0.0, 0.02, 0.018);
        polygon(&[Vec3::ZERO, knee - width, tip, knee + width]).yaw(index as f32 * 2.4)
    };
    let fronds: Mesh = (0..12).map(frond).sum();
    (trunk + fronds.at(top).two_sided()).scaled(height).tone(0.04).unlit()
}

/// A palm to stand beside, with every leaflet.
pub fn great_palm(height: f32) -> Mesh {
    let stem = spline(&[[0.0, 0.0, 0.0], [-0.6, height * 0.6, 0.0], [0.8, height, 0.0]], 30);
    let trunk = tube(&stem, 6, |up| 0.3 - 0.12 * up + 0.03 * (up * 30.0 * PI).cos()).tone(0.35);
    let frond = |index: usize| {
        let lift = 1.25 - 0.085 * index as f32;
        let rib = |along: f32| roll(lift - 0.9 * along * along) * Vec3::X * 3.6 * along;
        let leaflet = |along: f32| {
            let (root, length) = (rib(along), 0.85 * (0.25 + along * 2.6).sin());
            let tip = rib(along + 0.1) + vec3(0.0, -0.55, 0.8) * length;
            polygon(&[root, rib(along + 0.045), tip])
                + polygon(&[root, rib(along + 0.045), tip * vec3(1.0, 1.0, -1.0)])
        };
        shares(20).map(leaflet).sum::<Mesh>().yaw(index as f32 * 2.4)
    };
    trunk + (0..20).map(frond).sum::<Mesh>().two_sided().tone(0.1).at(stem[30])
}

/// A reed boat with a square sail, its bow to the front.
pub fn boat() -> Mesh {
    let keel = spline(&[[0.0, 3.0, 7.0], [0.0, 0.6, 4.0], [0.0, 0.6, -4.0], [0.0, 3.4, -7.0]], 5);
    let sail = surface(3, 2, |u, v| {
        vec3(8.0 * (u - 0.5), 3.0 + 7.5 * v, -1.4 * (u * PI).sin() * (0.3 + v * 2.5).sin())
    });
    tube(&keel, 4, |along| 1.7 * (along * PI).sin().max(0.0)).tone(0.5)
        + rod(Vec3::ZERO, [0.0, 12.0, 0.0], 0.2, 3).tone(0.0)
        + sail.two_sided().unlit().yaw(0.5)
}

/// A unit from body to wingtip. The game flaps it by scaling it in Y.
pub fn bird() -> Model {
    let wing = sheet(&[
        vec![vec3(0.0, 0.0, 0.16), vec3(0.45, 0.3, 0.06), vec3(1.0, 0.36, 0.2)],
        vec![vec3(0.0, 0.05, -0.16), vec3(0.45, 0.4, -0.24), vec3(1.0, 0.36, 0.2)],
    ]);
    let body = roundel(&[(0.0, -0.5), (0.08, 0.0), (0.0, 0.5)], 3);
    (wing.mirror().two_sided() + body).tone(0.0).unlit().into()
}
