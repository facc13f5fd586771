//! Small pieces of joinery that many things share.

use super::stuff::*;
use crate::kit::*;

/// A point on the unit circle about Y, in the order that [`lathe`] visits them.
pub fn spoke(angle: f32) -> Vec3 {
    vec3(angle.sin(), 0.0, angle.cos())
}

/// A raised hoop round Y, centred on Y = 0.
pub fn band(radius: f32, height: f32, sides: usize) -> Mesh {
    let (half, foot) = (height / 2.0, radius - (height * 0.6).min(radius * 0.4));
    lathe(&[(foot, -half), (radius, -half * 0.6), (radius, half * 0.6), (foot, half)], sides)
}

/// A rivet's head, facing +Z.
pub fn stud(radius: f32) -> Mesh {
    lathe(&[(radius, 0.0), (radius * 0.7, radius * 0.6), (0.0, radius * 0.8)], 6).smooth().pitch(FRAC_PI_2)
}

/// Cord wound round Y, from Y = 0 up.
pub fn winding(radius: f32, height: f32, turns: usize) -> Mesh {
    let coil = |share: f32| spoke(share * TAU * turns as f32) * radius + Vec3::Y * height * share;
    tube(&shares(turns * 7).map(coil).collect::<Vec<_>>(), 3, |_| (height / turns as f32 * 0.3).min(0.005))
}

/// A squared timber.
pub fn beam(from: impl Into<Vec3>, to: impl Into<Vec3>, width: f32) -> Mesh {
    sweep(&rectangle(width, width), &[from.into(), to.into()], |_| 1.0)
}

/// A smooth rod through `knots`.
pub fn bent_rod(knots: &[(f32, f32, f32)], radius: f32) -> Mesh {
    tube(&spline(knots, knots.len() * 3), 6, |_| radius)
}

/// A smooth rod through `knots` that tapers to a point.
pub fn horn(knots: &[(f32, f32, f32)], radius: f32) -> Mesh {
    tube(&spline(knots, knots.len() * 2), 6, |share| radius * (1.02 - share * share))
}

/// A hoop at each of these `steps` along a `path`, as wide as `radius` of its share of the way.
pub fn bindings(path: &[Vec3], steps: &[usize], width: f32, radius: impl Fn(f32) -> f32) -> Mesh {
    let hoop = |&step: &usize| {
        let hoop = band(radius(step as f32 / (path.len() - 1) as f32), width, 8);
        hoop.along(path[step] - path[step - 1]).at(path[step])
    };
    steps.iter().map(hoop).sum()
}

/// A smooth [`lathe`] through `knots` of (radius, height).
pub fn turning(knots: &[(f32, f32)], sides: usize) -> Mesh {
    let profile: Vec<_> =
        spline2(knots, (knots.len() - 1) * 2).iter().map(|at| at.with_x(at.x.max(0.0))).collect();
    lathe(&profile, sides)
}

/// A slab cut to an outline of (forward, up), as seen from the side.
pub fn side_cut(outline: &[(f32, f32)], width: f32) -> Mesh {
    bevel(outline, width, (width * 0.16).min(0.006)).yaw(FRAC_PI_2)
}

/// The face of a laid brick or tile: `corners`, anticlockwise in XY, raised towards +Z with sloping edges.
pub fn tile(corners: &[Vec2], relief: f32) -> Mesh {
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
    let foot: Vec<_> = corners.iter().map(|corner| corner.extend(0.0)).collect();
    let top: Vec<_> =
        corners.iter().map(|corner| corner.move_towards(middle, relief).extend(relief)).collect();
    (polygon(&top) + loft(&[foot, top])).flat()
}

/// A flat shape facing +Z.
pub fn decal(outline: &[impl Into<Vec2> + Copy]) -> Mesh {
    plate(outline).inside_out()
}

/// The mesh, and the same again turned to face the other way.
pub fn both_faces(mesh: Mesh) -> Mesh {
    mesh.around(2)
}

/// A mesh that faces +Z, put on the left and right cheeks of something `width` wide.
pub fn cheeks(mesh: Mesh, width: f32) -> Mesh {
    mesh.yaw(FRAC_PI_2).at([width / 2.0, 0.0, 0.0]).mirror()
}

/// A bright arch in a dark frame, standing on the origin and facing +Z. Whatever stands before one can be taken.
pub fn niche(half_width: f32, shoulder: f32) -> Mesh {
    let arch = |half: f32| {
        let crown = arc(half, 0.0, PI, 10).into_iter().map(|at| at * vec2(1.0, 0.7) + Vec2::Y * shoulder);
        crown.chain([vec2(-half, 0.0), vec2(half, 0.0)]).collect::<Vec<_>>()
    };
    extrude(&arch(half_width), 0.014).of(EBONY)
        + decal(&arch(half_width * 0.87)).of(LIGHT).at([0.0, 0.0, 0.008])
}

/// Three splayed legs, from Y = 0 down through any floor.
pub fn tripod(radius: f32) -> Mesh {
    let leg = rod([0.0, 0.0, radius], [0.0, -1.5, radius + 0.16], 0.018, 6).of(CEDAR);
    (leg + band(0.025, 0.04, 6).of(IRON).at([0.0, -0.3, radius + 0.032])).around(3)
        + torus(radius + 0.032, 0.009, 12, 4).of(LINEN).at([0.0, -0.3, 0.0])
}

/// What an upgrade adds; the game hides it until it is bought.
pub fn upgrades(first: Mesh, second: Mesh) -> [Node; 2] {
    [Node::new("upgrade-1", first).apart(), Node::new("upgrade-2", second).apart()]
}
