//! Follows the light through a tomb.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::tomb::{Hue, Kind, Motion, Tomb};
use crate::frame::canvas::distance_to;

/// Half the length of a mirror, and the radius of a round piece.
pub const HALF_MIRROR: f32 = 0.4;
pub const RADIUS: f32 = 0.3;
/// Light between facing mirrors ends after this many turns.
pub const MOST_BOUNCES: u8 = 48;
pub const MOST_RAYS: usize = 1000;
/// Doors that undo their own signal are left as they are after this many rounds.
const MOST_ROUNDS: usize = 12;

/// A straight run of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub from: Vec2,
    pub direction: Vec2,
    pub length: f32,
    pub hue: Hue,
    /// How far the light has come before `from`.
    pub travelled: f32,
    bounces: u8,
    /// The piece that it leaves, and so cannot meet.
    source: Option<usize>,
}

impl Ray {
    pub fn end(&self) -> Vec2 {
        self.from + self.direction * self.length
    }
}

/// A piece where it now lies.
#[derive(Clone, Copy, Debug)]
struct Body {
    piece: usize,
    at: Vec2,
    along: Vec2,
    /// Its dial, if that has not been set.
    undecided: Option<usize>,
}

#[derive(Clone, Copy)]
enum Surface {
    Stone,
    Bronze(Vec2),
    Body(Body),
}

/// The light in a tomb. It keeps its memory from one tracing to the next.
#[derive(Debug)]
pub struct Lightfall {
    pub rays: Vec<Ray>,
    /// All the light that reaches each piece.
    pub received: Vec<Hue>,
    /// One bit for each signal that is on.
    pub signals: u32,
    /// The first dial set to NaN that the light depends on. Light stops wherever such a piece might be.
    pub undecided: Option<usize>,
    bodies: Vec<Body>,
    /// One bit for each piece that shines.
    shining: u128,
}

impl Default for Lightfall {
    fn default() -> Self {
        let (rays, received, bodies) = (Vec::with_capacity(MOST_RAYS), Vec::new(), Vec::new());
        Self { rays, received, signals: 0, undecided: None, bodies, shining: 0 }
    }
}

impl Lightfall {
    pub const MOST_PIECES: usize = u128::BITS as usize;

    /// Starts from the dark each time, so that the light depends on the settings alone.
    pub fn trace(&mut self, tomb: &Tomb, settings: &[f32]) {
        self.place(tomb, settings);
        self.received.clear();
        self.received.resize(tomb.pieces.len(), Hue::DARK);
        self.undecided = None;
        for round in 0..MOST_ROUNDS {
            let (mut signals, mut shining) = (0, 0);
            for (index, piece) in tomb.pieces.iter().enumerate() {
                match piece.kind {
                    Kind::Sun | Kind::Relay if self.is_awake(tomb, index) => shining |= 1 << index,
                    Kind::Sensor if self.is_awake(tomb, index) => signals |= 1 << piece.signal,
                    _ => {}
                }
            }
            if self.undecided.is_some() || (round > 0 && (signals, shining) == (self.signals, self.shining)) {
                break;
            }
            (self.signals, self.shining) = (signals, shining);
            self.shine(tomb);
        }
    }

    /// Whether a scarab is content, a cobra roused, a sensor or relay working, or a door open.
    pub fn is_awake(&self, tomb: &Tomb, index: usize) -> bool {
        let (piece, light) = (&tomb.pieces[index], self.received[index]);
        match piece.kind {
            Kind::Sun => true,
            Kind::Scarab => light == piece.hue,
            Kind::Sensor => light != Hue::DARK && light.holds(piece.hue),
            Kind::Door | Kind::Trap => (self.signals & 1 << piece.signal != 0) == (piece.kind == Kind::Door),
            _ => light != Hue::DARK,
        }
    }

    /// How many pieces of a kind are awake, and how many there are.
    pub fn count(&self, tomb: &Tomb, kind: Kind) -> (usize, usize) {
        let pieces = (0..tomb.pieces.len()).filter(|&index| tomb.pieces[index].kind == kind);
        (pieces.clone().filter(|&index| self.is_awake(tomb, index)).count(), pieces.count())
    }

    pub fn solves(&self, tomb: &Tomb) -> bool {
        let (content, scarabs) = self.count(tomb, Kind::Scarab);
        content == scarabs && self.count(tomb, Kind::Cobra).0 == 0
    }

    fn place(&mut self, tomb: &Tomb, settings: &[f32]) {
        self.bodies.clear();
        for (index, piece) in tomb.pieces.iter().enumerate() {
            let undecided = piece.dial().filter(|&dial| settings[dial].is_nan());
            let body = |(at, along)| Body { piece: index, at, along, undecided };
            match (undecided, piece.motion) {
                (Some(dial), Motion::Slides { .. }) => {
                    self.bodies.extend((0..tomb.dials[dial].stops).map(|stop| body(piece.pose(stop.into()))));
                }
                (Some(_), _) => self.bodies.push(body(piece.pose(0.0))),
                (None, _) => self.bodies.push(body(piece.pose_in(settings))),
            }
        }
    }

    fn shine(&mut self, tomb: &Tomb) {
        self.rays.clear();
        self.received.fill(Hue::DARK);
        for index in 0..self.bodies.len() {
            let Body { piece, at, along, undecided } = self.bodies[index];
            if self.shining & 1 << piece != 0 {
                self.undecided = self.undecided.or(undecided);
                let (hue, source) = (tomb.pieces[piece].hue, Some(piece));
                self.cast(Ray {
                    from: at,
                    direction: along,
                    length: 0.0,
                    hue,
                    travelled: 0.0,
                    bounces: 0,
                    source,
                });
            }
        }
        let mut next = 0;
        while let Some(&ray) = self.rays.get(next).filter(|_| self.undecided.is_none()) {
            let (length, surface) = self.first_surface(tomb, &ray);
            self.rays[next].length = length;
            self.meet(tomb, Ray { length, ..ray }, surface);
            next += 1;
        }
    }

    /// Light that would only retrace a ray, as it does in a ring of splitters, is dropped.
    fn cast(&mut self, ray: Ray) {
        let retraces = |old: &Ray| {
            old.source == ray.source
                && old.hue.holds(ray.hue)
                && old.from.abs_diff_eq(ray.from, 1e-2)
                && old.direction.abs_diff_eq(ray.direction, 1e-3)
        };
        let within_limits = ray.bounces <= MOST_BOUNCES && self.rays.len() < MOST_RAYS;
        if ray.hue != Hue::DARK && within_limits && !self.rays.iter().any(retraces) {
            self.rays.push(ray);
        }
    }

    fn first_surface(&self, tomb: &Tomb, ray: &Ray) -> (f32, Surface) {
        // The tomb's outer wall is always nearer than this.
        let mut first = (100.0, Surface::Stone);
        let mut consider = |distance: Option<f32>, surface| {
            if let Some(distance) = distance.filter(|&distance| distance > 1e-3 && distance < first.0) {
                first = (distance, surface);
            }
        };
        for &wall in &tomb.walls {
            consider(to_segment(ray, wall), Surface::Stone);
        }
        for &[from, to] in &tomb.bronzes {
            consider(to_segment(ray, [from, to]), Surface::Bronze((to - from).normalize_or_zero()));
        }
        for &body in self.bodies.iter().filter(|body| Some(body.piece) != ray.source) {
            let span = |half: f32| [body.at - body.along * half, body.at + body.along * half];
            let distance = match tomb.pieces[body.piece].kind {
                _ if body.undecided.is_some() => to_circle(ray, body.at, HALF_MIRROR),
                Kind::Mirror | Kind::Splitter => to_segment(ray, span(HALF_MIRROR)),
                Kind::Door | Kind::Trap if self.is_awake(tomb, body.piece) => None,
                Kind::Door | Kind::Trap => to_segment(ray, span(0.52)),
                // Light is traced on to the middle of what it passes through.
                Kind::Prism | Kind::Filter | Kind::Scarab => {
                    to_circle(ray, body.at, RADIUS).map(|_| (body.at - ray.from).dot(ray.direction))
                }
                _ => to_circle(ray, body.at, RADIUS),
            };
            consider(distance, Surface::Body(body));
        }
        first
    }

    fn meet(&mut self, tomb: &Tomb, ray: Ray, surface: Surface) {
        let onward = Ray { from: ray.end(), travelled: ray.travelled + ray.length, source: None, ..ray };
        let turned = |direction, ray: Ray| Ray { direction, bounces: ray.bounces + 1, ..ray };
        let reflected = |along: Vec2, ray: Ray| turned(ray.direction.reflect(along.perp()).normalize(), ray);
        let body = match surface {
            Surface::Stone => return,
            Surface::Bronze(along) => return self.cast(reflected(along, onward)),
            Surface::Body(body) => body,
        };
        let (piece, onward) = (&tomb.pieces[body.piece], Ray { source: Some(body.piece), ..onward });
        self.undecided = body.undecided;
        self.received[body.piece].0 |= ray.hue.0;
        match piece.kind {
            Kind::Mirror => self.cast(reflected(body.along, onward)),
            Kind::Splitter => {
                self.cast(reflected(body.along, onward));
                self.cast(onward);
            }
            Kind::Prism => {
                for (primary, bend) in Hue::PRIMARIES.into_iter().zip([-FRAC_PI_4, 0.0, FRAC_PI_4]) {
                    let direction = Vec2::from_angle(bend).rotate(ray.direction);
                    self.cast(turned(direction, Ray { hue: Hue(ray.hue.0 & primary.0), ..onward }));
                }
            }
            Kind::Filter => self.cast(Ray { hue: Hue(ray.hue.0 & piece.hue.0), ..onward }),
            Kind::Scarab => self.cast(onward),
            _ => {}
        }
    }
}

/// Light that runs along a segment passes it.
fn to_segment(ray: &Ray, [from, to]: [Vec2; 2]) -> Option<f32> {
    let distance = distance_to([from - ray.from, to - ray.from], ray.direction)?;
    (ray.direction.perp_dot(to - from).abs() > 1e-2 * from.distance(to)).then_some(distance)
}

fn to_circle(ray: &Ray, centre: Vec2, radius: f32) -> Option<f32> {
    let offset = centre - ray.from;
    let depth = radius * radius - offset.perp_dot(ray.direction).powi(2);
    (depth > 0.0).then(|| offset.dot(ray.direction) - depth.sqrt())
}
