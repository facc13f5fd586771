//! The power: a helmed soldier behind a shield as tall as a gate.

use crate::heaven::anatomy::*;
use crate::kit::*;

const WINGS: Wings =
    Wings { name: "wing", length: 2.3, shoulder: vec3(0.35, 0.9, 0.25), lift: 0.05, eyed: false };

pub fn build(detail: Detail) -> Model {
    let spine = [vec3(0.0, 1.35, 0.0), vec3(0.0, 0.0, 0.0), vec3(0.0, -1.7, 0.4)];
    let mut soldier = drapery(&spine, &[0.16, 0.48, 0.36, 0.5, 0.55], detail)
        + helm(detail).scaled(1.15).at([0.0, 1.72, -0.25]);
    if detail != Detail::Coarse {
        soldier += sleeve(&[[-0.4, 0.8, 0.0], [-0.55, 0.3, -0.6], [0.0, 0.1, -1.4]], 0.16, detail).tone(0.3);
        soldier += sleeve(&[[0.4, 0.8, 0.0], [0.9, 0.4, -0.1], [1.4, 0.6, -0.4]], 0.15, detail).tone(0.3);
        soldier += sphere(0.27, detail.steps(10)).at([0.42, 0.92, 0.0]).mirror().material(Material::Metal);
    }
    let spear = rod([0.0, -2.0, 0.0], [0.0, 1.8, 0.0], 0.05, detail.steps(5)).tone(0.05)
        + ray(1.75, 2.5, 0.16)
        + ray(-1.75, -1.5, 0.16).roll(PI);
    let body = Node::new("body", soldier)
        .child(Node::new("spear", spear).at([1.45, 0.6, -0.45]).apart())
        .child(shield(detail).at([0.0, -0.2, -1.3]))
        .children(WINGS.nodes(detail));

    let fly = WINGS.beat(blink(fly()), 2.0, 0.2, 0.0).turn("shield", |t| roll(0.03 * swing(t, 2.0, 0.2)));
    let attack = close_lids(WINGS.stoop(attack(), 0.5), |t| stages(t, -0.55, 0.4))
        .turn("spear", |t| pitch(stages(t, -1.1, -1.5)))
        .shift("spear", |t| vec3(0.0, stages(t, 0.9, 0.2), stages(t, 0.6, -1.4)));
    let stun = close_lids(WINGS.droop(stun()), |_| 0.9).turn("shield", |_| roll(0.3) * pitch(-0.25));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.3, 0.6)
}

fn helm(detail: Detail) -> Mesh {
    let profile = [(0.3, -0.36), (0.28, 0.08), (0.2, 0.3), (0.0, 0.62)];
    let mut helm = lathe(&profile, detail.pick(12, 6, 3)).material(Material::Metal);
    if detail != Detail::Coarse {
        let slit = block([0.4, 0.08, 0.2]) + block([0.08, 0.36, 0.2]).at([0.0, -0.17, -0.02]);
        helm += slit.at([0.0, 0.0, -0.2]).tone(0.0).unlit();
        helm += nimbus(0.56, 0.07, detail.steps(20)).at([0.0, 0.12, 0.25]);
    }
    helm
}

/// A dark field in a bright rim, charged with an eye in a sun.
fn shield(detail: Detail) -> Node {
    let steps = detail.pick(8, 4, 2);
    let flank = spline2(&[(1.25, 1.15), (1.25, 0.0), (0.8, -1.05), (0.0, -1.7)], steps);
    let other = flank.iter().rev().skip(1).map(|at| vec2(-at.x, at.y));
    let outline: Vec<_> = flank.iter().copied().chain(other).chain([vec2(0.0, 1.38)]).collect();
    let ring = |scale: f32, z: f32| outline.iter().map(|at| (at * scale).extend(z)).collect::<Vec<_>>();
    let mut face = loft(&[ring(1.0, 0.1), ring(0.87, 0.0)]).unlit().two_sided()
        + loft(&[ring(0.87, 0.0), ring(0.0, -0.12)]).tone(0.06).two_sided();
    if detail != Detail::Coarse {
        face += loft(&[ring(1.05, 0.14), ring(1.0, 0.1)]).tone(0.0).two_sided();
        let rays = detail.pick(16, 8, 0);
        face += dial(rays, |index| ray(0.42, if index % 2 == 0 { 1.02 } else { 0.8 }, 0.11))
            .at([0.0, 0.0, -0.12]);
    }
    if detail == Detail::Fine {
        face += ring(0.935, 0.03).into_iter().map(|at| sphere(0.05, 4).at(at).tone(0.0)).sum();
    }
    Node::new("shield", face).child(eye(0.36, detail).at([0.0, 0.0, -0.16])).apart()
}
