//! Turns events into effects that outlast them, and plays those out.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use super::sprays::{DOWN, MOTES, PLUMAGE, RUBBLE, SMOKE, SPARKS, Spray};
use super::{Painter, angels};
use crate::frame::{Pose, TICK_SECONDS};
use crate::name;
use crate::tower::angels::AngelKind;
use crate::tower::arms::EventKind;
use crate::tower::defences::DefenceKind;
use crate::tower::view::calm::Widest;
use crate::tower::{Event, Tower};

/// The oldest gives way when there are more.
const MOST_EFFECTS: usize = 96;

#[derive(Default)]
pub struct Effects {
    playing: ArrayVec<Effect, MOST_EFFECTS>,
    begun: u64,
}

struct Effect {
    shape: Shape,
    at: Vec3,
    push: Vec3,
    size: f32,
    age_seconds: f32,
    seed: u64,
}

#[derive(Clone, Copy)]
enum Shape {
    Spray(&'static Spray),
    Star,
    Ring,
    /// A ring that spreads level, round the tower.
    Ripple,
    Lightning,
}

impl Shape {
    fn seconds(self) -> f32 {
        match self {
            Self::Spray(spray) => spray.seconds,
            Self::Star | Self::Lightning => 0.34,
            Self::Ring => 0.45,
            Self::Ripple => 1.0,
        }
    }
}

impl Effects {
    pub fn observe(&mut self, tower: &Tower) {
        self.playing.retain(|effect| {
            effect.age_seconds += TICK_SECONDS;
            effect.age_seconds < effect.shape.seconds()
        });
        tower.events().iter().for_each(|event| self.answer(event));
    }

    fn answer(&mut self, event: &Event) {
        use Shape::{Lightning, Ring, Ripple, Spray, Star};
        let (at, parts): (Vec3, &[(Shape, f32)]) = match *event {
            Event::Felled { kind, at, direction, .. } => {
                let (_, radius) = angels::model(kind);
                let remains = match kind {
                    AngelKind::Ophan => &RUBBLE,
                    AngelKind::Gleaner => &MOTES,
                    _ => &PLUMAGE,
                };
                self.begin(Spray(remains), at, direction, 0.35 + 0.7 * radius);
                (at, &[(Star, radius * 2.4), (Ring, radius * 3.2)])
            }
            Event::Hit { at, .. } => (at, &[(Star, 0.6), (Spray(&DOWN), 0.55)]),
            Event::Glanced { at, .. } | Event::CoalBatted { at } => (at, &[(Spray(&SPARKS), 0.55)]),
            Event::Burst { at, radius } => (at, &[(Ring, radius), (Spray(&SPARKS), radius * 0.4)]),
            Event::CoalHurled { at } => (at, &[(Spray(&MOTES), 0.8)]),
            Event::CoalBurst { at } => (at, &[(Spray(&SPARKS), 0.4), (Spray(&SMOKE), 0.5)]),
            Event::TowerStruck { at, damage } if damage > 0.0 => {
                (at, &[(Spray(&RUBBLE), 0.6), (Spray(&SMOKE), 0.5)])
            }
            Event::TowerStruck { at, .. } => (at, &[(Ring, 0.8)]),
            Event::Reprieved => (Vec3::NEG_Y, &[(Ripple, 30.0), (Ripple, 18.0)]),
            Event::LightGathered { at, .. } | Event::LightStolen { at, .. } => (at, &[(Spray(&MOTES), 0.15)]),
            Event::BossArrived { at, .. }
            | Event::BossAttacked { at, .. }
            | Event::BossPhaseBegan { at, .. } => (at, &[(Ring, 16.0), (Ring, 11.0)]),
            Event::WeakPointBroken { at, radius, .. } => {
                (at, &[(Star, radius * 2.5), (Spray(&PLUMAGE), radius * 1.4), (Spray(&RUBBLE), radius * 2.0)])
            }
            Event::BossFelled { at, .. } => {
                (at, &[(Ring, 20.0), (Spray(&PLUMAGE), 4.0), (Spray(&PLUMAGE), 2.5), (Spray(&MOTES), 5.0)])
            }
            Event::DefenceActed { kind: DefenceKind::Bell, at } => (at, &[(Ring, 0.45)]),
            Event::Arms(event) => match event.kind {
                EventKind::Thunder { radius } => (event.at, &[(Lightning, radius), (Ring, radius)]),
                EventKind::Blast { radius } => (
                    event.at,
                    &[(Ring, radius), (Spray(&SMOKE), radius * 0.7), (Spray(&SPARKS), radius * 0.6)],
                ),
                EventKind::Fired => (event.at, &[(Spray(&SMOKE), 0.45), (Spray(&SPARKS), 0.25)]),
                EventKind::Note => (event.at, &[(Spray(&MOTES), 0.2)]),
                _ => return,
            },
            _ => return,
        };
        for &(shape, size) in parts {
            self.begin(shape, at, Vec3::ZERO, size);
        }
    }

    fn begin(&mut self, shape: Shape, at: Vec3, push: Vec3, size: f32) {
        if self.playing.is_full() {
            self.playing.remove(0);
        }
        self.begun += 1;
        self.playing.push(Effect { shape, at, push, size, age_seconds: 0.0, seed: self.begun });
    }

    pub fn draw(&self, painter: &mut Painter) {
        for &Effect { shape, at, push, size, age_seconds, seed } in &self.playing {
            let life = ((age_seconds + TICK_SECONDS - painter.lag()) / shape.seconds()).min(1.0);
            let spread = 1.0 - (1.0 - life).powi(3);
            let head = painter.head;
            let within = |widest: Widest| widest.fit(size, at, head);
            match shape {
                Shape::Spray(spray) => spray.draw(at, push, within(Widest::SPRAY), life, seed, painter),
                Shape::Star | Shape::Lightning if painter.viewpoint.look.reduced_flashing => {}
                Shape::Star => {
                    let size = within(Widest::STAR) * (life * 6.0).min(1.2 - 1.2 * life);
                    let in_front = at.move_towards(head, (at.distance(head) * 0.1).min(1.0));
                    painter.sprite(name!("fx-star"), in_front, size, seed as f32 + life * 0.4);
                }
                Shape::Ring => painter.ring(at, within(Widest::LINEWORK) * spread),
                Shape::Ripple => {
                    let level = Pose::facing(at, Vec3::Y).scaled(Vec3::splat(size * spread));
                    painter.scene.draw(name!("fx-ring"), level).shadowless();
                }
                Shape::Lightning => lightning(at, within(Widest::LINEWORK), life, seed, painter),
            }
        }
    }
}

/// Forks that grow out and thin away, and keep their shape, so that they do not flicker.
fn lightning(at: Vec3, radius: f32, life: f32, seed: u64, painter: &mut Painter) {
    const FORKS: usize = 7;
    const JOINTS: usize = 5;
    let mut random = fastrand::Rng::with_seed(seed);
    let world_from_burst = painter.facing_head(at, radius * (life * 5.0).min(1.0), random.f32());
    for fork in 0..FORKS {
        let mut from = at;
        for joint in 1..=JOINTS {
            let out = joint as f32 / JOINTS as f32;
            let bearing = fork as f32 * TAU / FORKS as f32 + (random.f32() - 0.5) * 0.3 / out;
            let to = world_from_burst.transform_point3((Vec2::from_angle(bearing) * out).extend(0.0));
            painter.line(name!("fx-beam"), from, to, radius * 0.025 * (1.2 - out) * (1.0 - life * life));
            from = to;
        }
    }
}
