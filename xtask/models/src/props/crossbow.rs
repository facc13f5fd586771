//! The crossbow, and the bow and bolt that it shares with the ballista.

use super::arms_sizes::{CROSSBOW_LATCH, CROSSBOW_NOSE, CROSSBOW_REST, CROSSBOW_TIP};
use super::ornament::*;
use super::parts::*;
use super::stuff::*;
use crate::kit::*;

const BOLT_LENGTH: f32 = 0.42;

pub fn crossbow() -> Model {
    let (deck, nose) = (CROSSBOW_REST.y - 0.008, -CROSSBOW_NOSE.z);
    #[rustfmt::skip]
    let outline = [
        (-0.08, deck - 0.015), (-0.04, deck), (nose, deck), (nose, deck - 0.04), (0.32, 0.02), (0.2, 0.012),
        (0.11, 0.035), (0.03, 0.035), (0.017, 0.015), (0.012, -0.055), (-0.028, -0.06), (-0.02, 0.02),
        (-0.04, 0.04), (-0.085, 0.04),
    ];
    let groove = block([0.02, 0.003, nose - 0.06]).of(IVORY).at([0.0, deck, -nose / 2.0 - 0.03]);
    let strap =
        |forward: f32| bevelled_block([0.042, 0.05, 0.016], 0.004).of(IRON).at([0.0, deck - 0.024, -forward]);
    let lock =
        cheeks(rosette(0.016).of(BITUMEN), 0.038).at([0.0, deck - 0.019, -0.06]).array(3, [0.0, 0.0, -0.075]);
    let latch = side_cut(&[(-0.03, 0.0), (0.006, 0.0), (0.004, 0.022), (-0.008, 0.022)], 0.008).of(GOLD);
    let trigger = horn(&[(0.0, 0.04, -0.045), (0.0, 0.018, -0.042), (0.0, 0.0, -0.055)], 0.006).of(GOLD);
    let sight = torus(0.016, 0.0025, 12, 4).pitch(FRAC_PI_2).at([0.0, 0.045, 0.0])
        + bent_rod(&[(0.016, -0.01, 0.0), (0.02, 0.02, 0.0), (0.015, 0.04, 0.0)], 0.0025).mirror();
    let stock = side_cut(&outline, 0.036).of(CEDAR).shaded(1.15)
        + groove
        + strap(0.3)
        + strap(nose - 0.085)
        + lock
        + latch.at([0.012, deck, CROSSBOW_LATCH.z + 0.008]).mirror()
        + trigger
        + sphere(0.023, 8).of(GOLD).at([0.0, -0.062, 0.008])
        + sight.of(IRON).at([0.0, deck, -nose + 0.02])
        + bull_head().scaled(0.05).at([0.0, deck - 0.045, -nose]);
    let loaded = |name: &str, aside: f32| {
        Node::new(name, bolt()).at(CROSSBOW_LATCH + vec3(aside, -aside.abs() * 0.6, -BOLT_LENGTH)).apart()
    };
    let clips = block([0.1, 0.012, 0.014]).of(GOLD).at([0.0, deck - 0.02, -0.18]).array(2, [0.0, 0.0, -0.15]);
    let blades = wing(0.16).pitch(FRAC_PI_2).at([0.02, deck - 0.03, -nose + 0.02]).mirror();
    let (parts, draw) = bow(CROSSBOW_NOSE + vec3(0.0, -0.02, 0.04), CROSSBOW_TIP, CROSSBOW_LATCH);
    let root = Node::new("stock", stock)
        .children(parts)
        .children([loaded("bolt-1", 0.0), loaded("bolt-2", 0.04), loaded("bolt-3", -0.04)])
        .children(upgrades(clips, blades));
    Model::new(root).clip(draw).occlusion(0.04, 0.7)
}

/// Two limbs from `root` to `tip` and their string, with the `draw` clip that takes it back to `latch`.
pub fn bow(root: Vec3, tip: Vec3, latch: Vec3) -> (Vec<Node>, Clip) {
    const FLEX: f32 = 0.26;
    let (mut nodes, mut clip) = (Vec::new(), Clip::new("draw", 1.0, 12));
    for (side, sign) in [("left", -1.0), ("right", 1.0)] {
        let reflect = vec3(sign, 1.0, 1.0);
        let flex = move |t: f32| Quat::from_rotation_y(-sign * FLEX * t);
        let nock = move |t: f32| tip.with_x(0.0).lerp(latch, t);
        let half = move |t: f32| root + flex(t) * ((tip - root) * reflect) - nock(t);
        let cord = rod(Vec3::ZERO, Vec3::X * sign * tip.x, tip.x * 0.015, 5).of(LINEN);
        nodes.push(Node::new(format!("limb-{side}"), limb(tip - root).stretched(reflect)).at(root));
        nodes.push(Node::new(format!("string-{side}"), cord).at(nock(0.0)).apart());
        clip = clip
            .turn(format!("limb-{side}"), flex)
            .shift(format!("string-{side}"), |t| nock(t) - nock(0.0))
            .turn(format!("string-{side}"), |t| Quat::from_rotation_arc(Vec3::X * sign, half(t).normalize()))
            .scale(format!("string-{side}"), |t| vec3(half(t).length() / tip.x, 1.0, 1.0));
    }
    (nodes, clip)
}

/// A recurved limb of horn, bound with sinew.
fn limb(tip: Vec3) -> Mesh {
    let knots = [(0.0, 0.0), (0.3, 0.02), (0.6, 0.42), (0.85, 0.92), (1.0, 1.0), (1.12, 0.72)];
    let path = spline(&knots.map(|(out, back)| tip * vec3(out, out, back)), 20);
    let section: Vec<_> = circle(tip.x, 6).iter().map(|at| at * vec2(0.058, 0.085)).collect();
    let girth = |share: f32| 1.0 - 0.55 * share;
    sweep(&section, &path, girth).smooth().of(IVORY)
        + bindings(&path, &[3, 6, 10, 14, 17], tip.x * 0.1, |share| tip.x * 0.082 * girth(share)).of(BITUMEN)
        + sphere(tip.x * 0.05, 6).of(GOLD).at(path[20])
}

/// Its point is at the origin, and it flies along -Z.
pub fn bolt() -> Mesh {
    let point = lathe(&[(0.0, 0.0), (0.015, 0.042), (0.005, 0.055)], 4).flat().of(GOLD);
    let vane = extrude(&[(0.0, -0.085), (0.02, -0.05), (0.022, -0.005), (0.0, -0.02)], 0.002).of(IVORY);
    let shaft = cylinder(0.005, BOLT_LENGTH - 0.05, 5).of(IRON).at([0.0, 0.05, 0.0]);
    (point + shaft + vane.at([0.0, BOLT_LENGTH, 0.0]).around(3).yaw(FRAC_PI_2)).pitch(FRAC_PI_2)
}
