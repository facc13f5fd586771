//! Eyes: great ones that blink and follow the player, and small ones set in wings and wheels.

use super::*;
use crate::kit::*;

const UPPER_LID_OPEN: f32 = 0.66;
const LOWER_LID_OPEN: f32 = -0.58;

/// An eye that turns to the player, lids and all.
pub fn eye(radius: f32, detail: Detail) -> Node {
    if detail == Detail::Coarse {
        let ball = sphere(radius, 6).tone(0.15) + eyelet(radius * 1.25, detail).at([0.0, 0.0, -radius]);
        return Node::new("gaze", ball);
    }
    Node::new("gaze", eyeball(radius, detail)).children(lids(radius, detail)).apart()
}

/// Unlit, so that its stare is as plain against the sun as with it.
pub fn eyeball(radius: f32, detail: Detail) -> Mesh {
    let sides = detail.pick(24, 10, 6);
    let zone = |angles: &[f32]| {
        let profile: Vec<_> = angles.iter().map(|angle| (angle.sin(), angle.cos())).collect();
        roundel(&profile, sides)
    };
    let white = zone(detail.pick(&[1.9, 1.4, 1.0, 0.56], &[1.7, 1.1, 0.56], &[1.6, 0.56]))
        .paint(|at| 0.55 + 0.45 * ease(0.0, -0.5, at.z));
    let iris = if detail == Detail::Fine {
        let fibre =
            |at: Vec3, _| if (at.x.atan2(at.y) / TAU * 24.0).rem_euclid(2.0) < 1.0 { 1.0 } else { 0.35 };
        zone(&[0.56, 0.49]).tone(0.0)
            + zone(&[0.49, 0.28]).paint(|at| if at.z < -0.93 { 0.9 } else { 0.25 }).paint_faces(fibre)
            + zone(&[0.28, 0.0]).tone(0.0)
            + annulus(0.0, 0.085, 8).at([0.15, 0.17, -1.0])
    } else {
        zone(&[0.56, 0.0]).tone(0.0)
    };
    (white + iris).unlit().smooth().scaled(radius)
}

/// Two shells hinged at the corners of the eye. They rest open.
pub fn lids(radius: f32, detail: Detail) -> [Node; 2] {
    let steps = detail.pick(12, 5, 4);
    let on_shell = |across: f32, back: f32| {
        let (girth, x) = (across * PI).sin_cos();
        vec3(x, girth * back.sin(), -girth * back.cos())
    };
    let band = |from: f32, to: f32, rows| surface(steps, rows, |u, v| on_shell(u, from.lerp(to, v))).smooth();
    let mut lid = band(0.0, 0.17, 1).tone(0.0).unlit();
    if detail == Detail::Fine {
        let brow = band(0.56, 2.7, 4).paint(|at| 0.3 + 0.6 * ease(0.3, -0.7, at.z));
        lid += (band(0.17, 0.5, 1) + band(0.5, 0.56, 1).tone(0.05) + brow).unlit();
        let rim: Vec<_> = shares(steps).map(|across| on_shell(across, 0.0)).collect();
        lid += tube(&rim, 4, |_| 0.045).tone(0.0).unlit();
    } else {
        lid += band(0.17, 2.7, 3).tone(0.5).unlit();
    }
    let lash = |across: f32| {
        let root = on_shell(0.12 + 0.76 * across, 0.04);
        tube(&[root, root * 1.2, root * 1.34 + Vec3::Y * 0.16], 3, |along| 0.04 * (1.0 - along)).tone(0.0)
    };
    let lashes: Mesh = shares(10).filter(|_| detail == Detail::Fine).map(lash).sum();
    let grown = radius * detail.pick(1.05, 1.14, 1.2);
    [
        Node::new("upper-lid", (lid.clone() + lashes).scaled(grown * 1.02)).turned(pitch(UPPER_LID_OPEN)),
        Node::new("lower-lid", lid.roll(PI).scaled(grown)).turned(pitch(LOWER_LID_OPEN)),
    ]
}

/// Moves the lids: 1 is shut, 0 is at rest, and less is a glare.
pub fn close_lids(clip: Clip, shut: impl Fn(f32) -> f32) -> Clip {
    clip.turn("upper-lid", |t| pitch(-UPPER_LID_OPEN * shut(t)))
        .turn("lower-lid", |t| pitch(-LOWER_LID_OPEN * shut(t)))
}

pub fn blink(clip: Clip) -> Clip {
    close_lids(clip, |t| ease(0.04, 0.005, (t - 0.75).abs()))
}

/// The outline of an eye or a mouth, from -1 to 1 across.
pub fn almond(height: f32, steps: usize) -> Vec<Vec2> {
    let upper = shares(steps).take(steps).map(|share| vec2(1.0 - 2.0 * share, height * (share * PI).sin()));
    upper.clone().chain(upper.map(|point| -point)).collect()
}

/// A flat, unblinking eye that faces the front, `reach` from its middle to each corner.
pub fn eyelet(reach: f32, detail: Detail) -> Mesh {
    let steps = detail.pick(4, 3, 2);
    let white = plate(&almond(0.52, steps)).at([0.0, 0.0, -0.06]);
    let pupil = plate(&circle(0.33, detail.pick(7, 4, 4))).tone(0.0).at([0.0, 0.0, -0.12]);
    let lids =
        detail.pick(plate(&almond(0.58, steps)).scaled(1.28).tone(0.0), Mesh::default(), Mesh::default());
    (lids + white + pupil).unlit().scaled(reach)
}
