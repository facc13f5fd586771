//! Arches, and the bays of wall that hold them. Each stands on the origin and faces the front.

use super::standing;
use crate::heaven::anatomy::*;
use crate::kit::*;

/// The outline of a round-headed opening.
pub fn archway(width: f32, height: f32, steps: usize) -> Vec<Vec2> {
    let half = width / 2.0;
    let head = arc(half, 0.0, PI, steps).into_iter().map(|at| at + Vec2::Y * (height - half));
    [vec2(half, 0.0)].into_iter().chain(head).chain([vec2(-half, 0.0)]).collect()
}

/// A wall with an arch right through it.
pub fn pierced_wall(size: Vec3, opening: Vec2, steps: usize) -> Mesh {
    let half = size.x / 2.0;
    let mut outline = archway(opening.x, opening.y, steps);
    outline.extend([vec2(-half, 0.0), vec2(-half, size.y), vec2(half, size.y), vec2(half, 0.0)]);
    extrude(&outline, size.z).material(Material::Brick)
}

/// A ring of wedge stones, light and dark by turns, centred on the origin.
pub fn voussoirs(radius: f32, thickness: f32, depth: f32) -> Mesh {
    const STONES: usize = 9;
    let stone = |index: usize| {
        let [from, to] = [index, index + 1].map(|edge| Vec2::from_angle(PI * edge as f32 / STONES as f32));
        let outer = radius + thickness * if index == STONES / 2 { 1.35 } else { 1.0 };
        let wedge = extrude(&[from * radius, from * outer, to * outer, to * radius], depth);
        let exposed = |at: Vec3, normal: Vec3| normal.z.abs() > 0.5 || normal.dot(at.normalize()).abs() > 0.5;
        wedge.keep(exposed).tone([1.0, 0.45][index % 2])
    };
    (0..STONES).map(stone).sum()
}

/// A finished bay of the arcade: an arch between pilasters, under a cornice.
pub fn bay(width: f32, height: f32) -> Mesh {
    let opening = vec2(width * 0.54, height * 0.76);
    pierced_wall(vec3(width, height, 1.2), opening, 6).tone(0.9)
        + voussoirs(opening.x / 2.0 - 0.04, 0.42, 1.36).at([0.0, opening.y - opening.x / 2.0, 0.0])
        + standing([0.55, height - 0.1, 1.8]).at([width / 2.0, 0.0, 0.0]).material(Material::Brick)
        + block([width, 0.26, 1.95]).at([0.0, height - 0.1, 0.0])
}

/// A bay in the making: two ragged piers, and an arch that still rests on its timber centring.
pub fn unfinished_bay(width: f32, height: f32, arched: bool) -> Mesh {
    let (radius, spring) = (width * 0.27, height * 0.76 - width * 0.27);
    let courses =
        [(radius, 0.0), (radius, 1.0), (radius + 0.45, 1.0), (radius + 0.45, 1.35), (radius + 0.8, 1.35)];
    let mut outline: Vec<_> = courses.iter().map(|&(x, up)| vec2(x, up * spring)).collect();
    outline.extend([
        vec2(radius + 0.8, spring * 1.7),
        vec2(width / 2.0, spring * 1.7),
        vec2(width / 2.0, 0.0),
    ]);
    let piers = extrude(&outline, 1.2).material(Material::Brick).tone(0.9).mirror();
    let spoke = |share: f32| rod(Vec3::ZERO, roll(share * PI) * Vec3::X * radius, 0.07, 3);
    let rib: Vec<_> = arc(radius - 0.1, 0.0, PI, 6).iter().map(|at| at.extend(0.0)).collect();
    let centring = (shares(4).map(spoke).sum::<Mesh>() + tube(&rib, 3, |_| 0.1)).tone(0.1);
    let arch = if arched { centring + voussoirs(radius, 0.42, 1.2) } else { centring };
    piers + arch.at([0.0, spring, 0.0])
}
