//! Feathered wings, spread as in heraldry so that they show their whole shape to the tower.

use super::*;
use crate::kit::*;

/// The leading edge of a wing a unit long, from the shoulder. The wrist is its middle knot.
const EDGE: [Vec2; 5] =
    [vec2(0.0, 0.0), vec2(0.1, 0.15), vec2(0.27, 0.28), vec2(0.42, 0.31), vec2(0.56, 0.35)];
/// The heading and the length of the flight feathers along that edge.
const HEADINGS: [f32; 5] = [-1.55, -1.25, -0.85, -0.35, 0.25];
const LENGTHS: [f32; 5] = [0.26, 0.4, 0.5, 0.52, 0.5];

/// A right wing and its reflection. Poses turn the node `name`; beats turn `name-arm` and `name-hand`.
#[derive(Clone, Copy)]
pub struct Wings {
    pub name: &'static str,
    pub length: f32,
    pub shoulder: Vec3,
    /// How far above level they are held.
    pub lift: f32,
    pub eyed: bool,
}

impl Wings {
    pub fn nodes(self, detail: Detail) -> [Node; 2] {
        let (arm, wrist) = (format!("{}-arm", self.name), EDGE[2].extend(0.0) * self.length);
        let arm = match detail {
            Detail::Coarse => Node::new(arm, silhouette().scaled(self.length)),
            _ => {
                let [inner, outer] = halves(self.eyed, detail).map(|half| half.scaled(self.length));
                Node::new(arm, inner)
                    .child(Node::new(format!("{}-hand", self.name), outer.at(-wrist)).at(wrist))
            }
        };
        let wing = Node::empty(self.name).at(self.shoulder).child(arm.turned(roll(self.lift)));
        [1.0, -1.0].map(|side| Node::empty("side").stretched([side, 1.0, 1.0]).child(wing.clone()).apart())
    }

    /// The hand trails the arm, which makes the stroke look supple.
    pub fn beat(self, clip: Clip, beats: f32, depth: f32, lag: f32) -> Clip {
        let stroke = |t, late: f32| {
            roll(depth * swing(t, beats, lag + late)) * yaw(-depth * 0.8 * swing(t, beats, lag + late + 0.2))
        };
        clip.turn(format!("{}-arm", self.name), |t| stroke(t, 0.0))
            .turn(format!("{}-hand", self.name), |t| Quat::IDENTITY.slerp(stroke(t, 0.17), 0.6))
    }

    /// Flung up and wide to warn, then swept back for the dive.
    pub fn stoop(self, clip: Clip, raise: f32) -> Clip {
        clip.turn(self.name, |t| yaw(stages(t, 0.15, -0.85)) * roll(stages(t, raise, raise * 0.3)))
    }

    pub fn droop(self, clip: Clip) -> Clip {
        clip.turn(self.name, |_| roll(-0.55 - self.lift.max(0.0) * 0.5) * yaw(0.3))
    }
}

/// A feather that lies along +X. One vane is darker than the other, as an engraver would shade it.
pub fn feather(length: f32, width: f32, [root, tip]: [f32; 2], detail: Detail) -> Mesh {
    let edge: &[(f32, f32)] =
        detail.pick(&[(0.3, 0.42), (0.72, 0.5), (0.92, 0.3)], &[(0.75, 0.55)], &[(0.7, 0.6)]);
    let vane = |side: f32| {
        let edge = edge.iter().map(|&(along, out)| vec3(along, out * side, out * 0.3));
        let outline: Vec<_> = [Vec3::ZERO].into_iter().chain(edge).chain([Vec3::X]).collect();
        polygon(&outline).paint(|at| root.lerp(tip, ease(0.3, 0.9, at.x)))
    };
    let shade = detail.pick(0.55, 0.7, 1.0);
    (vane(1.0).inside_out() + vane(-1.0).paint(|_| shade))
        .deform(|at| vec3(at.x * length, at.y * width + 0.07 * length * at.x * at.x, at.z * width))
        .smooth()
        .two_sided()
}

/// A unit wing from afar: a dark shape with a light patch.
fn silhouette() -> Mesh {
    let reaching = |share: f32| {
        let tip = |knot: usize| EDGE[knot] + Vec2::from_angle(HEADINGS[knot]) * LENGTHS[knot] * share;
        plate(&[EDGE[0], EDGE[2], tip(4), tip(3), tip(2), tip(0)])
    };
    (reaching(1.0).tone(0.0) + reaching(0.45).at([0.0, -0.03, -0.02])).unlit().two_sided()
}

/// The parts of a unit wing inside and outside its wrist.
fn halves(eyed: bool, detail: Detail) -> [Mesh; 2] {
    let mut halves = [Mesh::default(), Mesh::default()];
    let cupped =
        |mesh: Mesh| mesh.deform(|at| at - Vec3::Z * 0.25 * (at.truncate() - EDGE[2]).length_squared());
    let mut add = |along: f32, mesh: Mesh, depth: f32| {
        let laid = mesh.roll(through(&HEADINGS, along)).at(through(&EDGE, along).extend(depth));
        halves[usize::from(along > 0.5)] += cupped(laid);
    };
    // Dark flight feathers hold the shape against a bright sky, and white coverts against a dark one.
    let fine = detail == Detail::Fine;
    let (flights, width, tones) = if fine { (14, 0.088, [0.0, 0.22]) } else { (7, 0.16, [0.0, 0.12]) };
    for along in shares(flights) {
        let length = through(&LENGTHS, along);
        add(along, feather(length, width, tones, detail).pitch(0.15).unlit(), 0.0);
    }
    let rows: &[_] = if fine { &[(12, 0.62, 0.02), (11, 0.32, 0.04)] } else { &[(6, 0.6, 0.025)] };
    for (row, &(count, share, depth)) in rows.iter().enumerate() {
        for along in shares(count) {
            let (length, width) = (through(&LENGTHS, along) * share, width * 0.85);
            add(along, feather(length, width, [1.0; 2], detail).tone(1.0).pitch(0.15).unlit(), -depth);
            if row == 0 {
                add(along, feather(length, width, [1.0; 2], Detail::Coarse).unlit(), depth * 2.0);
            }
        }
    }
    if eyed && fine {
        for along in [0.25, 0.44, 0.66, 0.86] {
            add(along, eyelet(0.05, detail).at([through(&LENGTHS, along) * 0.72, 0.02, 0.0]), -0.025);
        }
    }
    if fine {
        for (half, from) in halves.iter_mut().zip([0.0, 0.5]) {
            let bone: Vec<_> =
                shares(4).map(|share| through(&EDGE, from + share * 0.5).extend(-0.02)).collect();
            *half += cupped(tube(&bone, 5, |share| 0.04 - 0.03 * (from + share * 0.5))).unlit();
        }
    }
    halves
}
