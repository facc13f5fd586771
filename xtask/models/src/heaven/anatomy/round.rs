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
