//! Round things that face the front.

use super::eyelet;
use crate::kit::*;

/// `count` copies spread evenly round Z, as on a clock's face.
pub fn dial(count: usize, mut part: impl FnMut(usize) -> Mesh) -> Mesh {
    (0..count).map(|index| part(index).roll(TAU * index as f32 / count as f32)).sum()
}

/// A lathe about Z, of a profile of (radius, distance to the front).
pub fn roundel(profile: &[(f32, f32)], sides: usize) -> Mesh {
    lathe(profile, sides).pitch(-FRAC_PI_2)
}

/// A flat ring that faces the front; an inner radius of 0 makes a disc.
pub fn annulus(inner: f32, outer: f32, sides: usize) -> Mesh {
    roundel(&[(outer, 0.0), (inner, 0.0)], sides)
}

/// A thin ring of light edged with dark, so that it shows against any sky.
pub fn nimbus(radius: f32, width: f32, sides: usize) -> Mesh {
    let light = annulus(radius - width, radius, sides);
    (light + annulus(radius, radius + width * 0.6, sides).tone(0.0)).unlit().two_sided()
}

/// A ray that points up, folded down its middle into a light half and a dark one.
pub fn ray(from: f32, to: f32, half_width: f32) -> Mesh {
    let half = polygon(&[[0.0, from, -half_width * 0.6], [0.0, to, 0.0], [half_width, from, 0.0]]);
    (half.clone() + half.flipped().tone(0.1)).unlit().two_sided()
}

/// A dark ring with bright edges that faces the front, `depth` thick.
pub fn band(inner: f32, outer: f32, depth: f32, sides: usize) -> Mesh {
    let (edge, front) = ((outer - inner) * 0.12, depth / 2.0);
    let part = |profile: &[(f32, f32)]| roundel(profile, sides);
    let edges =
        part(&[(outer, front), (outer - edge, front)]) + part(&[(inner + edge, front), (inner, front)]);
    part(&[(inner, front), (inner, -front), (outer, -front), (outer, front)]).tone(0.4)
        + (edges + part(&[(outer - edge, front), (inner + edge, front)]).tone(0.0)).unlit()
}

/// A [`band`] whose face is full of eyes.
pub fn eyed_rim(radius: f32, width: f32, eyes: usize, detail: Detail) -> Mesh {
    let (inner, outer) = (radius - width / 2.0, radius + width / 2.0);
    let rim = match detail {
        Detail::Coarse => {
            let halves = annulus(inner, radius, 10) + annulus(radius, outer, 10).tone(0.0);
            return halves.unlit().two_sided();
        }
        _ => band(inner, outer, width * 0.4, detail.pick(eyes * 2, eyes, 0)),
    };
    let stud = eyelet(width * 0.56, detail.pick(Detail::Fine, Detail::Coarse, detail));
    rim + dial(eyes, |_| stud.clone().at([0.0, radius * 0.99, -width * 0.2]))
}

/// A dark band round Y with bright lips, and eyes that look out of it and into it.
pub fn eyed_wheel(radius: f32, width: f32, eyes: usize, detail: Detail) -> Mesh {
    let (sides, half, inner) = (detail.pick(eyes * 2, eyes, 9), width / 2.0, radius - width * 0.36);
    let face = |from, to| lathe(&[from, to], sides);
    let lips = face((radius, half), (inner, half)) + face((inner, -half), (radius, -half));
    let outside = face((radius, -half), (radius, half)).tone(0.08);
    if detail == Detail::Coarse {
        return (outside + face((radius, 0.0), (radius - width * 0.7, 0.0)).unlit()).two_sided();
    }
    let band = outside + face((inner, half), (inner, -half)).tone(0.08) + lips.unlit();
    let stud = eyelet(width * 0.6, detail.pick(Detail::Fine, Detail::Coarse, detail));
    let mut studs = stud.clone().yaw(PI).at([0.0, 0.0, radius]);
    if detail == Detail::Fine {
        studs += stud.scaled(0.85).at([0.0, 0.0, inner * 0.965]);
    }
    band + studs.around(eyes)
}
