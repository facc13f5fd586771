//! The building works: cranes, scaffolds, ladders and labourers.

use super::standing;
use crate::heaven::anatomy::*;
use crate::kit::*;

fn timber(from: impl Into<Vec3>, to: impl Into<Vec3>, half_width: f32) -> Mesh {
    rod(from, to, half_width, 4).flat().tone(0.16).material(Material::Wood)
}

fn pole(from: impl Into<Vec3>, to: impl Into<Vec3>, radius: f32) -> Mesh {
    rod(from, to, radius, 3).tone(0.05)
}

/// A treadwheel crane with its jib to the front. Its clip `work` turns the wheel and hoists the load.
pub fn crane(detail: Detail) -> Model {
    let (axle, mast_top, jib_tip) = (vec3(0.0, 2.3, 1.2), vec3(0.0, 7.5, 0.0), vec3(0.0, 10.0, -5.5));
    let side = timber([1.0, 0.15, -2.2], [1.0, 0.15, 3.4], 0.2)
        + timber([1.0, 0.2, -2.0], mast_top, 0.15)
        + timber([1.0, 0.2, 3.2], axle + Vec3::X * 0.9, 0.13)
        + timber([1.0, 0.2, -0.4], axle + Vec3::X * 0.9, 0.13)
        + pole([1.0, 0.2, 3.3], [0.0, 6.6, 2.2], 0.04);
    let mut frame = side.mirror()
        + timber([0.0, 0.0, -1.0], mast_top + Vec3::Y * 2.6, 0.2)
        + timber([0.0, 6.4, 2.5], jib_tip, 0.2)
        + timber([0.0, 4.4, -0.6], [0.0, 8.7, -2.7], 0.13)
        + pole(jib_tip, mast_top + Vec3::Y * 2.5, 0.04)
        + pole(mast_top + Vec3::Y * 2.5, [0.0, 6.5, 2.4], 0.04)
        + plate(&[(0.0, 0.0), (2.2, 0.25), (0.0, 0.7)]).two_sided().yaw(-1.2).at(mast_top + Vec3::Y * 2.5);
    if detail == Detail::Fine {
        frame += torus(0.3, 0.09, 8, 3).roll(FRAC_PI_2).at(jib_tip) + labourer().at([0.0, 0.35, 1.0]);
    }

    let sides = detail.pick(20, 10, 10);
    let cheek = roundel(&[(2.1, 0.0), (1.82, 0.0)], sides).tone(0.9).two_sided()
        + dial(detail.pick(5, 3, 3), |_| timber([0.0, -1.9, 0.05], [0.0, 1.9, 0.05], 0.08));
    let treads = dial(sides, |_| plate(&rectangle(0.4, 1.3)).pitch(FRAC_PI_2).at([0.0, 2.0, 0.0]));
    let wheel =
        cheek.at([0.0, 0.0, -0.65]).yaw(FRAC_PI_2).mirror() + treads.tone(0.2).two_sided().yaw(FRAC_PI_2);
    let slings = pole(Vec3::ZERO, [0.75, -1.2, 0.0], 0.035).around(4);
    let load = slings + block([1.3, 0.7, 1.3]).at([0.0, -1.5, 0.0]).material(Material::Brick);
    let hoist = Node::empty("hoist").at(jib_tip).apart().children([
        Node::new("rope", pole(Vec3::ZERO, Vec3::NEG_Y, 0.04)).stretched([1.0, 4.0, 1.0]),
        Node::new("load", load).at([0.0, -4.0, 0.0]),
    ]);

    let drop = |t| 2.2 * swing(t, 1.0, 0.0);
    let work = Clip::new("work", 40.0, 48)
        .turn("wheel", |t| pitch(drop(t) * 2.5))
        .scale("rope", |t| vec3(1.0, 1.0 + drop(t) / 4.0, 1.0))
        .shift("load", |t| Vec3::NEG_Y * drop(t))
        .turn("load", |t| yaw(0.7 * swing(t, 3.0, 0.0)))
        .turn("hoist", |t| roll(0.025 * swing(t, 6.0, 0.0)));
    Model::new(Node::new("body", frame).children([Node::new("wheel", wheel).at(axle), hoist])).clip(work)
}

/// Lashed poles and plank walks, standing across X.
pub fn scaffold(bays: usize, lifts: usize) -> Mesh {
    const STEP: f32 = 2.0;
    let (width, height) = (bays as f32 * STEP, lifts as f32 * STEP);
    let standard = |index: usize| {
        let (x, lean) = ((index / 2) as f32 * STEP, noise(vec3(index as f32, height, 0.5)));
        let z = (index % 2) as f32 * 1.1;
        pole([x, 0.0, z], [x + lean * 0.15, height + 1.1 + lean * 0.7, z], 0.065)
    };
    let lift = block([width + 0.8, 0.09, 1.1]).at([width / 2.0, STEP, 0.55]).material(Material::Wood)
        + pole([-0.4, STEP + 0.8, 0.0], [width + 0.4, STEP + 0.85, 0.0], 0.045)
        + pole([0.0, 0.1, 0.0], [STEP, STEP, 0.0], 0.045).array(bays.div_ceil(2), [2.0 * STEP, 0.0, 0.0]);
    ((0..2 * bays + 2).map(standard).sum::<Mesh>() + lift.array(lifts, Vec3::Y * STEP)).at([
        -width / 2.0,
        0.0,
        0.0,
    ])
}

pub fn ladder(height: f32) -> Mesh {
    let rungs = plate(&rectangle(0.6, 0.08)).two_sided().tone(0.05).at([0.0, 0.3, 0.0]);
    pole([0.3, 0.0, 0.0], [0.3, height, 0.0], 0.05).mirror()
        + rungs.array((height / 0.45) as usize, Vec3::Y * 0.45)
}

/// A small robed figure with a load of bricks, to give the scale.
pub fn labourer() -> Mesh {
    let leg = |stride: f32| pole([stride * 0.4, 0.8, 0.0], [stride, 0.0, stride], 0.07);
    let arm = tube(&[[0.2, 1.35, 0.0], [0.4, 1.6, 0.0], [0.22, 1.85, 0.0]], 3, |_| 0.05);
    let body = lathe(&[(0.24, 0.6), (0.15, 1.05), (0.23, 1.38), (0.0, 1.48)], 5)
        + sphere(0.13, 5).at([0.0, 1.6, 0.0]);
    (body + arm.mirror() + leg(0.2) + leg(-0.2)).tone(0.1) + standing([0.55, 0.22, 0.3]).at([0.0, 1.78, 0.0])
}
