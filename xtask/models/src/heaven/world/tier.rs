//! One finished storey of the tower. The game stacks copies of it, each larger than the one above.

use super::masonry::archway;
use super::{CROWN_RADIUS, TIER_HEIGHT as HEIGHT, in_sectors};
use crate::kit::*;

const BAYS: usize = 24;

/// Its terrace is at Y = 0, and it hangs down from there.
pub fn build(detail: Detail) -> Model {
    let wall = CROWN_RADIUS - 0.6;
    let ring = |profile: &[(f32, f32)]| lathe(profile, BAYS).yaw(PI / BAYS as f32).flat();
    let drum = ring(&[(wall, -HEIGHT), (wall, -4.2), (wall, -0.9)]).material(Material::Brick)
        + ring(&[(wall, -1.2), (CROWN_RADIUS + 0.3, -0.6)]).tone(0.1)
        + ring(&[
            (CROWN_RADIUS + 0.3, -0.6),
            (CROWN_RADIUS + 0.3, 0.5),
            (wall, 0.5),
            (wall, 0.0),
            (15.0, 0.0),
        ]);
    let opening = |width: f32, height: f32, proud: f32| {
        plate(&archway(width, height, detail.pick(6, 3, 3))).at([0.0, 0.0, -proud])
    };
    let gate = opening(2.9, 6.4, 0.2).paint(|at| 0.25 * ease(4.0, 0.0, at.y));
    let windows = opening(1.0, 2.2, 0.2).tone(0.0).at([0.9, 8.7, 0.0]).mirror();
    let steps = [(0.0, 0.0), (2.0, 0.0), (1.6, 6.5), (0.9, 7.8), (0.8, 11.6), (0.0, 11.6)];
    let mut bay = gate + windows;
    if detail == Detail::Fine {
        bay += opening(3.8, 6.9, 0.1) + block([5.2, 0.35, 0.8]).at([0.0, 7.9, 0.0]);
    }
    let buttress = extrude(&steps, 1.0).keep(|_, normal| normal.x > -0.5 && normal.y > -0.5).yaw(FRAC_PI_2);
    let on_wall = |mesh: Mesh| mesh.at([0.0, -HEIGHT, 0.2 - wall]).around(BAYS);
    let buttresses = on_wall(buttress.material(Material::Brick)).yaw(PI / BAYS as f32);
    in_sectors(&(drum + on_wall(bay) + buttresses + ramp(detail)), 4).occlusion(4.0, 0.6)
}

/// Climbs a third of the way round, on an arcade of its own.
fn ramp(detail: Detail) -> Mesh {
    let (steps, inner, outer) = (detail.pick(16, 8, 8), CROWN_RADIUS - 1.0, CROWN_RADIUS + 3.6);
    let place =
        |along: f32, radius: f32, y: f32| Quat::from_rotation_y(along * 2.1) * vec3(0.0, y - HEIGHT, radius);
    let strip = |from: (f32, f32), to: (f32, f32)| {
        surface(steps, 1, |u, v| place(u, from.0.lerp(to.0, v), (u * HEIGHT + from.1.lerp(to.1, v)).max(0.0)))
    };
    let arch = |along: f32| {
        let hole = plate(&archway(1.9, along * HEIGHT - 1.4, 3)).tone(0.0);
        hole.yaw(PI + along * 2.1).at(place(along, outer + 0.1, 0.0))
    };
    strip((outer, -HEIGHT), (outer, -0.4)).tone(0.7).material(Material::Brick)
        + strip((outer, -0.4), (outer, 0.6)).two_sided()
        + strip((outer, 0.0), (inner, 0.0))
        + polygon(
            &[(outer, 0.0), (inner, 0.0), (inner, HEIGHT), (outer, HEIGHT)].map(|(r, y)| place(1.0, r, y)),
        )
        + (4..14).map(|index| arch((index as f32 + 0.5) / 14.0)).sum()
}

/// The stepped shadow that the tower throws across the plain: a unit in half-width and in length, along -Z.
pub fn shadow() -> Model {
    let step = |index: usize| {
        let (width, from) = (0.8_f32.powi(index as i32), |index| (1.0 - 0.8_f32.powi(index as i32)) / 0.74);
        let (near, far) = (-from(index), -from(index + 1));
        polygon(&[
            [-width, 0.0, near],
            [width, 0.0, near],
            [width * 0.95, 0.0, far],
            [-width * 0.95, 0.0, far],
        ])
    };
    (0..6).map(step).sum::<Mesh>().tone(0.22).unlit().into()
}
