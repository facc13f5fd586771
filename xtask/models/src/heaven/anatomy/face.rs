//! The four faces of Ezekiel's vision. Each is a unit in radius and looks along -Z.

use super::*;
use crate::kit::*;

/// An egg that narrows towards the chin.
fn skull(size: [f32; 3], jaw: f32, detail: Detail) -> Mesh {
    sphere(1.0, detail.pick(14, 7, 4))
        .deform(|at| vec3(at.x * (1.0 - jaw * ease(0.1, -1.1, at.y)), at.y, at.z))
        .stretched(size)
}

fn stroke(knots: &[[f32; 3]], radius: f32) -> Mesh {
    tube(&spline(knots, 4), 3, |along| radius * (0.45 + 0.55 * (along * PI).sin())).tone(0.0).unlit()
}

fn eyes(reach: f32, at: [f32; 3], slant: f32, turn: f32, detail: Detail) -> Mesh {
    let eye = match detail {
        Detail::Fine => eyelet(reach, detail),
        _ => plate(&almond(0.6, 2)).scaled(reach * 1.4).tone(0.0).unlit(),
    };
    eye.roll(slant).yaw(-turn).at(at).mirror()
}

/// A calm mask, like a temple statue's.
pub fn man(detail: Detail) -> Mesh {
    let mut head = frontlit(skull([0.8, 1.05, 0.82], 0.25, detail), 0.7, 1.0);
    head += eyes(0.2, [0.32, 0.1, -0.78], 0.0, 0.38, detail);
    match detail {
        Detail::Fine => {
            let (bridge, tip) = ([0.0, 0.25, -0.82], [0.0, -0.27, -1.02]);
            let side = polygon(&[bridge, [0.15, -0.31, -0.76], tip]);
            head += (side.clone() + side.flipped().tone(0.3)).unlit();
            head += stroke(&[[-0.15, -0.31, -0.79], [0.0, -0.33, -0.92], [0.15, -0.31, -0.79]], 0.04);
            head += stroke(&[[0.08, 0.26, -0.81], [0.33, 0.38, -0.72], [0.6, 0.26, -0.54]], 0.045).mirror();
            head += stroke(&[[-0.24, -0.56, -0.65], [0.0, -0.53, -0.73], [0.24, -0.56, -0.65]], 0.05);
            head += stroke(&[[-0.1, -0.68, -0.62], [0.0, -0.7, -0.63], [0.1, -0.68, -0.62]], 0.03);
            let curl = |share: f32| sphere(0.22, 5).at([0.0, 0.9, -0.32]).roll((share - 0.5) * 3.7);
            head += shares(10).map(curl).sum::<Mesh>().stretched([0.88, 1.0, 1.0]).tone(0.2);
        }
        Detail::Medium => head += plate(&almond(0.3, 2)).scaled(0.25).at([0.0, -0.52, -0.74]).tone(0.0),
        Detail::Coarse => {}
    }
    head
}

/// Lit from the front whatever the sun does, so that a face is never lost in shade.
fn frontlit(mesh: Mesh, back: f32, front: f32) -> Mesh {
    mesh.paint(|at| back.lerp(front, ease(0.0, -0.65, at.z))).unlit()
}

pub fn lion(detail: Detail) -> Mesh {
    let locks = detail.pick(16, 8, 0);
    let lock = |length, tones| feather(length, detail.pick(0.55, 1.0, 1.0), tones, Detail::Medium).unlit();
    let mut head = frontlit(skull([0.78, 0.9, 0.75], 0.4, detail), 0.4, 1.0);
    head += dial(locks, |index| lock(1.55 + 0.25 * (index % 2) as f32, [0.0, 0.1]).at([0.0, 0.0, -0.15]));
    if detail != Detail::Coarse {
        head += eyes(0.18, [0.33, 0.22, -0.7], 0.35, 0.35, detail);
        head += extrude(&[(-0.22, 0.0), (0.22, 0.0), (0.0, -0.22)], 0.3).at([0.0, -0.02, -0.85]).tone(0.0);
        head += plate(&circle(0.27, detail.steps(8))).at([0.0, -0.58, -0.78]).tone(0.0).unlit();
    }
    if detail == Detail::Fine {
        head += dial(locks, |_| lock(1.2, [0.2, 0.9]).at([0.0, 0.0, -0.3])).roll(0.2);
        head += stroke(&[[0.2, 0.0, -0.82], [0.12, 0.3, -0.74], [0.55, 0.5, -0.48]], 0.06).mirror();
        let jowl =
            plate(&spline2(&[(0.0, -0.2), (0.3, -0.08), (0.42, -0.35), (0.2, -0.47), (0.0, -0.38)], 8));
        let fang = plate(&[(0.08, -0.42), (0.23, -0.42), (0.14, -0.74)]);
        head += (jowl.at([0.0, 0.0, -0.88]) + fang.at([0.0, 0.0, -0.82])).unlit().mirror();
    }
    head
}

pub fn ox(detail: Detail) -> Mesh {
    let curve = spline(
        &[[0.4, 0.6, -0.2], [1.05, 0.8, -0.3], [1.3, 1.3, -0.45], [1.05, 1.9, -0.55]],
        detail.steps(7),
    );
    let mut head = frontlit(skull([0.72, 0.9, 0.75], 0.3, detail), 0.05, 0.45);
    if detail != Detail::Coarse {
        head += tube(&curve, detail.steps(6), |along| 0.2 * (1.0 - along * along)).unlit().mirror();
        head += sphere(0.44, detail.steps(14)).stretched([1.0, 0.8, 1.3]).at([0.0, -0.55, -0.7]).unlit();
        head += eyes(0.17, [0.4, 0.2, -0.64], 0.2, 0.6, detail);
    }
    if detail == Detail::Fine {
        head += sphere(0.1, 5).at([0.18, -0.48, -1.17]).tone(0.0).mirror();
        head += feather(0.7, 0.36, [0.2, 0.8], detail).roll(-0.25).at([0.55, 0.35, -0.2]).mirror();
        head += torus(0.2, 0.04, 8, 3).pitch(FRAC_PI_2).at([0.0, -0.76, -1.2]).unlit();
    }
    head
}

pub fn eagle(detail: Detail) -> Mesh {
    let mut head = frontlit(skull([0.62, 0.75, 0.8], -0.2, detail), 0.7, 1.0);
    if detail != Detail::Coarse {
        let hook = spline(
            &[[0.0, 0.05, -0.5], [0.0, 0.05, -1.1], [0.0, -0.2, -1.45], [0.0, -0.65, -1.42]],
            detail.steps(6),
        );
        head += tube(&hook, detail.steps(6), |along| 0.32 * (1.0 - along * along)).tone(0.12);
        head += eyes(0.19, [0.42, 0.25, -0.58], 0.4, 0.75, detail);
    }
    let plume = |share: f32| {
        feather(1.35, 0.4, [1.0, 0.1], Detail::Medium).roll(0.6 + share * 1.9).at([0.0, 0.0, 0.3])
    };
    head + shares(4).filter(|_| detail == Detail::Fine).map(plume).sum()
}
