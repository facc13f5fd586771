//! Flames: tongues of light ink, each inside a dark shell that is seen only round its edge.

use super::*;
use crate::kit::*;

/// A tongue that stands on the origin and licks to the side by `curl` of its height.
pub fn tongue(height: f32, radius: f32, curl: f32, detail: Detail) -> Mesh {
    let spine = |up: f32| vec3(curl * height * up * (up * 5.5).sin(), up * height, 0.0);
    let path: Vec<_> = shares(detail.pick(9, 4, 3)).map(spine).collect();
    let flame = |radius: f32| {
        tube(&path, detail.pick(7, 4, 3), |up| radius * through(&[0.0, 0.95, 0.85, 0.42, 0.2, 0.0], up))
            .unlit()
    };
    let shell = flame(radius * 1.3).stretched([1.0, 1.15, 1.0]).at([0.0, -0.04 * height, 0.0]);
    flame(radius) + shell.inside_out().tone(0.0)
}

/// A flat tongue, for a fringe of fire that is seen from the front.
pub fn flamelet(height: f32, width: f32, detail: Detail) -> Mesh {
    let flame = |margin: f32| {
        surface(1, detail.pick(9, 4, 2), |u, up| {
            let girth = through(&[0.8, 1.0, 0.7, 0.32, 0.0], up) + margin * (1.0 - up.powi(6));
            vec3(width * ((0.5 - u) * girth + 0.3 * up * (up * 6.5).sin()), height * up, 0.0)
        })
    };
    (flame(0.25).tone(0.0) + flame(0.0).at([0.0, 0.0, -0.03 * width])).unlit().two_sided()
}

/// Makes the node's flames leap and sway.
pub fn flicker(clip: Clip, node: &str, cycles: f32, lag: f32) -> Clip {
    clip.scale(node, |t| {
        let leap = 0.12 * swing(t, cycles, lag) + 0.06 * swing(t, cycles + 3.0, lag * 2.0);
        vec3(1.0 - leap * 0.5, 1.0 + leap, 1.0 - leap * 0.5)
    })
}
