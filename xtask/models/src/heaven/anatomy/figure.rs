//! Robes, sleeves and hands, for the angels that come in something like a human shape.

use super::*;
use crate::kit::*;

/// Cloth that hangs down `spine` in folds, as wide as `girth` at each knot, and ends in tatters.
pub fn drapery(spine: &[Vec3], girth: &[f32], detail: Detail) -> Mesh {
    let (folds, columns) = detail.pick((11.0, 44), (6.0, 12), (2.0, 5));
    let rows = detail.pick(9, 4, 2);
    let strip = |column: usize| {
        let cloth = surface(1, rows, |u, v| {
            let (round, down) = ((column as f32 + u) / columns as f32 * TAU, 1.0 - v);
            let fold = (round * folds).cos() * detail.pick(1.0, 1.0, 0.0);
            let (sine, cosine) = (round + 0.5 * (down * 4.0).sin() * down).sin_cos();
            let radius = through(girth, down) * (1.0 + 0.22 * fold * down.sqrt());
            let hem = 1.0 - 0.09 * (1.0 - fold) - 0.06 * (1.0 + (round * 3.0).sin());
            through(spine, down * hem) + vec3(sine, 0.0, cosine * 0.75) * radius
        });
        // One side of each fold is inked, so that the cloth reads in any light.
        cloth.tone(detail.pick([1.0, 0.12, 0.8, 1.0][column % 4], [1.0, 0.45][column % 2], 0.8))
    };
    (0..columns).map(strip).sum::<Mesh>().smooth().two_sided()
}

/// An arm in a sleeve that widens to the wrist.
pub fn sleeve(knots: &[[f32; 3]], cuff: f32, detail: Detail) -> Mesh {
    tube(&spline(knots, detail.pick(6, 2, 1)), detail.steps(7), |along| cuff * (0.6 + 0.4 * along * along))
}

/// An open hand, a unit from its wrist to its fingertips, which point up. Its palm faces the front.
pub fn hand(detail: Detail) -> Mesh {
    if detail == Detail::Coarse {
        return plate(&[(0.0, -0.1), (0.36, 0.75), (0.0, 1.0), (-0.36, 0.75)]).unlit().two_sided();
    }
    let mut outline = vec![vec2(0.12, 0.0)];
    for (knuckle, heading, length) in [
        (vec2(0.19, 0.24), 0.62, 0.34),
        (vec2(0.16, 0.52), 1.33, 0.42),
        (vec2(0.045, 0.55), 1.54, 0.46),
        (vec2(-0.07, 0.53), 1.74, 0.43),
        (vec2(-0.17, 0.46), 2.02, 0.34),
    ] {
        let finger: &[Vec2] = match detail {
            Detail::Fine => {
                &[vec2(0.0, -0.052), vec2(0.9, -0.04), vec2(1.0, 0.0), vec2(0.9, 0.04), vec2(0.0, 0.052)]
            }
            _ => &[vec2(0.0, -0.06), vec2(1.1, 0.0)],
        };
        let along = Vec2::from_angle(heading);
        outline.extend(finger.iter().map(|at| knuckle + along.rotate(vec2(at.x * length, at.y))));
    }
    outline.extend([vec2(-0.22, 0.25), vec2(-0.12, 0.0)]);
    let palm = plate(&outline).unlit().two_sided();
    if detail == Detail::Fine { palm + eyelet(0.14, detail).at([0.0, 0.3, -0.01]) } else { palm }
}
