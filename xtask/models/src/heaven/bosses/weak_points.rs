//! Weak points, a unit in radius. Each rests open and bright; its clip `shut` closes and darkens it.

use crate::heaven::anatomy::*;
use crate::kit::*;

use super::glyph;

fn shut() -> Clip {
    Clip::new("shut", 1.0, 4)
}

pub fn eye() -> Model {
    let detail = Detail::Fine;
    let body =
        Node::empty("body").child(Node::new("gaze", eyeball(0.92, detail))).children(lids(0.92, detail));
    Model::new(body).clip(close_lids(shut(), |t| t * 1.25 - 0.25)).occlusion(0.3, 0.0)
}

pub fn rune() -> Model {
    let seal = roundel(&[(1.0, -0.3), (1.0, 0.4), (0.86, 0.4)], 8).unlit().two_sided()
        + annulus(0.0, 0.86, 8).at([0.0, 0.0, -0.36]).tone(0.0).unlit();
    let letter = annulus(0.0, 0.78, 8) + glyph(5).scaled(1.2).at([0.0, 0.0, -0.03]).tone(0.0);
    let light = letter.unlit() + dial(8, |_| ray(0.95, 1.5, 0.2));
    let body = Node::new("body", seal).child(Node::new("light", light).at([0.0, 0.0, -0.42]));
    Model::new(body).clip(shut().scale("light", |t| Vec3::splat(1.0 - 0.8 * t))).occlusion(0.3, 0.0)
}

pub fn mouth() -> Model {
    let jaw = |name, side: f32, bow: f32| {
        let line = |share: f32| {
            vec3(2.1 * (share - 0.5), 0.5 * (share * PI).sin(), -0.25 - 0.25 * (share * PI).sin())
        };
        let lip = surface(16, 3, |u, v| {
            let dip = 1.0 - bow * ease(0.12, 0.0, (u - 0.5).abs());
            let fullness = 0.42 * (u * PI).sin().max(0.0).powf(0.8) * dip;
            line(1.0 - u) + vec3(0.0, v, -0.6 * (v * PI).sin()) * fullness
        });
        let tooth =
            |share: f32| block([0.17, 0.15, 0.05]).at(line(0.23 + 0.54 * share) + vec3(0.0, -0.08, 0.08));
        let teeth = Node::new("teeth", shares(6).map(tooth).sum::<Mesh>().unlit().roll(side));
        let lip = lip.smooth().paint(|at| 0.5 + 0.5 * ease(-0.35, -0.6, at.z)).unlit();
        Node::new(name, lip.roll(side)).child(teeth)
    };
    let throat = plate(&almond(0.6, 8)).scaled(1.05).at([0.0, 0.0, -0.22]).tone(0.0).unlit();
    let word = Node::new("word", plate(&almond(0.7, 6)).scaled(0.2).unlit().at([0.0, 0.0, -0.3]));
    let agape = Node::new("agape", throat).stretched([1.15, 1.45, 1.0]).children([
        jaw("lip", 0.0, 0.35),
        jaw("lip", PI, 0.0),
        word,
    ]);
    let profile =
        [(-1.0, 0.06), (-0.5, 0.36), (-0.18, 0.5), (0.0, 0.38), (0.18, 0.5), (0.5, 0.36), (1.0, 0.06)];
    let lower = spline2(&[(-1.0, -0.06), (-0.5, -0.42), (0.0, -0.54), (0.5, -0.42), (1.0, -0.06)], 10);
    // Shut lips lie behind the throat, and come forward as it closes.
    let pursed = Node::new("pursed", (plate(&spline2(&profile, 12)) + plate(&lower)).unlit());
    let body = Node::empty("body").children([agape, pursed.at([0.0, 0.0, -0.15])]);
    let shut =
        shut().scale("agape", |t| vec3(1.0, 1.0 - t, 1.0 - t)).shift("pursed", |t| Vec3::NEG_Z * 0.2 * t);
    Model::new(body).clip(shut).occlusion(0.3, 0.0)
}

/// What is left of a broken one: a black hole, cracked at the edges.
pub fn wound() -> Model {
    let corner = |index: usize| {
        let reach =
            if index.is_multiple_of(2) { 1.25 + 0.35 * noise(vec3(index as f32, 0.5, 0.5)) } else { 0.72 };
        Vec2::from_angle(index as f32 * TAU / 18.0) * reach
    };
    let hole = plate(&(0..18).map(corner).collect::<Vec<_>>()).unlit();
    (hole.clone().scaled(1.12).tone(0.5).at([0.0, 0.0, -0.3]) + hole.tone(0.0).at([0.0, 0.0, -0.33])).into()
}

/// The bars over one that is armoured.
pub fn cage() -> Model {
    let rib: Vec<_> = arc(1.15, 0.0, PI, 8).iter().map(|at| vec3(at.x, 0.0, -at.y)).collect();
    let bar = tube(&rib, 4, |_| 0.09).tone(0.2).material(Material::Metal);
    [-0.9, -0.45, 0.0, 0.45, 0.9]
        .map(|turn| bar.clone().pitch(turn).roll(FRAC_PI_2))
        .into_iter()
        .sum::<Mesh>()
        .into()
}
