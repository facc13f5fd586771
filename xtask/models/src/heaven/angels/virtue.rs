//! The virtue: a veiled and faceless figure in a fan of open hands.

use crate::heaven::anatomy::*;
use crate::kit::*;

const FANS: [&str; 2] = ["long-arms", "short-arms"];

pub fn build(detail: Detail) -> Model {
    let spine = [vec3(0.0, 0.0, 0.0), vec3(0.0, -1.2, 0.0), vec3(0.0, -2.7, 0.15)];
    let veil = drapery(&spine, &[0.02, 0.3, 0.36, 0.42, 0.5, 0.62, 0.72], detail);
    let hollow = plate(&almond(0.62, detail.steps(6))).roll(FRAC_PI_2).scaled(0.3).tone(0.0).unlit();
    let mut front = hollow.pitch(0.15).at([0.0, -0.42, -0.29]) + eyelet(0.13, detail).at([0.0, -0.4, -0.33]);
    if detail == Detail::Fine {
        let blessing = hand(detail).scaled(0.4).roll(0.25).at([0.2, -1.25, -0.5]);
        front += (blessing
            + sleeve(&[[0.3, -0.8, -0.1], [0.4, -1.3, -0.25], [0.2, -1.28, -0.45]], 0.1, detail).tone(0.2))
        .mirror();
    }
    let fan = |name, count: usize, reach: f32, spread: f32, z: f32| {
        let arm = plate(&[(-0.1, 0.0), (0.1, 0.0), (0.06, reach), (-0.06, reach)]).tone(0.05).two_sided();
        let limb = arm + hand(detail).scaled(0.58).at([0.0, reach - 0.04, -0.02]);
        let turned = |share: f32| {
            if share < 0.5 { limb.clone() } else { limb.clone().flipped() }.roll((share - 0.5) * spread)
        };
        Node::new(name, shares(count - 1).map(turned).sum()).at([0.0, 0.35, z]).apart()
    };
    let mut body = Node::empty("body")
        .child(Node::new("veil", veil + front).at([0.0, 0.95, 0.0]))
        .child(fan(FANS[0], detail.pick(11, 11, 9), 1.2, 4.2, 0.4));
    if detail != Detail::Coarse {
        body = body.child(fan(FANS[1], 10, 0.72, 3.78, 0.28));
    }

    let fly = fly()
        .turn(FANS[0], |t| roll(0.1 * swing(t, 1.0, 0.0)))
        .turn(FANS[1], |t| roll(-0.14 * swing(t, 1.0, 0.0)))
        .scale(FANS[0], |t| Vec3::splat(1.0 + 0.05 * swing(t, 2.0, 0.0)))
        .turn("veil", |t| roll(0.04 * swing(t, 1.0, 0.25)));
    let reach = |clip: Clip, fan| clip.scale(fan, |t| Vec3::splat(1.0 + stages(t, -0.3, 0.3)));
    let wilt = |clip: Clip, fan| clip.scale(fan, |_| vec3(0.7, 0.6, 1.0));
    Model::new(body)
        .clip(fly)
        .clip(FANS.into_iter().fold(attack(), reach))
        .clip(FANS.into_iter().fold(stun(), wilt).turn("body", |_| pitch(-0.35)))
        .occlusion(0.25, 0.5)
}
