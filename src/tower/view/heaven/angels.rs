//! Poses each angel from what it is doing, and marks what is being done to it.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use super::Painter;
use crate::frame::{Drawn, Name, Pose, Tweak};
use crate::name;
use crate::tower::angels::{Act, Angel, AngelKind, Doing, Vitals};
use crate::tower::motion::Motion;
use crate::tower::view::calm::{self, Stoop, Widest};

/// The length of every angel's clip `fly`.
pub const FLY_SECONDS: f32 = 4.0;
/// Where the bell of a herald's lifted trumpet is.
const TRUMPET_BELL: Vec3 = vec3(1.9, 2.0, -0.95);

/// The model, and the radius of the body that it was made round.
pub fn model(kind: AngelKind) -> (Name, f32) {
    match kind {
        AngelKind::Watcher => (name!("watcher"), 0.45),
        AngelKind::Cherub => (name!("cherub"), 0.7),
        AngelKind::Seraph => (name!("seraph"), 1.0),
        AngelKind::Ophan => (name!("ophan"), 1.2),
        AngelKind::Herald => (name!("herald"), 0.9),
        AngelKind::Power => (name!("power"), 1.0),
        AngelKind::Virtue => (name!("virtue"), 0.9),
        AngelKind::Gleaner => (name!("gleaner"), 0.35),
    }
}

/// The nodes that it draws in as it dives.
fn limbs(kind: AngelKind) -> &'static [Name] {
    match kind {
        AngelKind::Watcher => const { &[name!("wing"), name!("tail")] },
        AngelKind::Cherub => const { &[name!("upper"), name!("lower")] },
        AngelKind::Seraph => const { &[name!("crown"), name!("spread"), name!("train")] },
        AngelKind::Ophan => const { &[name!("rim"), name!("middle-gimbal"), name!("inner-gimbal")] },
        AngelKind::Herald => const { &[name!("body")] },
        AngelKind::Power => const { &[name!("wing"), name!("spear")] },
        AngelKind::Virtue => const { &[name!("long-arms"), name!("short-arms")] },
        AngelKind::Gleaner => &[],
    }
}

pub fn draw(angel: &Angel, motion: &Motion, beat_seconds: f32, painter: &mut Painter) {
    let Angel { kind, radius, vitals, act, .. } = *angel;
    let (name, built_radius) = model(kind);
    let pose = motion.at(painter.viewpoint.blend);
    let clock = clock(angel.clock, &vitals, painter);
    // They swell out of a point of light and dwindle into one, so that none pops in or out of the sky.
    let parting = if act.doing == Doing::Leaving { (1.0 - act.progress) * 6.0 } else { 1.0 };
    let presence = (angel.clock / 0.6).min(parting).clamp(0.01, 1.0);
    let flinch = 1.0 - 0.1 * (1.0 - vitals.seconds_since_hit / 0.25).max(0.0);
    let (at, head) = (pose.position, painter.head);
    let stoop = if act.doing == Doing::Arriving { Stoop::NONE } else { Stoop::at(at.distance(head), radius) };
    let size = radius / built_radius * presence * flinch * stoop.size;

    // A flock that beat in time would look like one machine.
    let beat = (beat_seconds / FLY_SECONDS + angel.id.0 as f32 * 0.377).rem_euclid(1.0);
    let glow = calm::shaded(painter.smart(&vitals, at, radius), stoop.shade);
    let drawn = painter.scene.draw(name, pose.scaled(Vec3::splat(size))).clip(name!("fly"), beat);
    let mut drawn = drawn.glow(glow).gaze(head);
    for &limb in limbs(kind).iter().filter(|_| stoop.limbs < 1.0) {
        drawn = drawn.tweak(Tweak { scale: Vec3::splat(stoop.limbs), ..Tweak::of(limb) });
    }
    match kind {
        AngelKind::Seraph if angel.open < 1.0 => drawn.clip(name!("close"), 1.0 - angel.open),
        AngelKind::Power => acting(drawn, act, &vitals).tweak(lowered_shield(angel.open)),
        _ => acting(drawn, act, &vitals),
    };

    if act.doing == Doing::Attacking && stoop.size < 1.0 && kind != AngelKind::Gleaner {
        // Drawn in and dark, it could be lost against what lies behind it.
        painter.ring(at, radius * stoop.size * 1.3);
    }
    if presence < 1.0 {
        painter.sprite(name!("fx-spark"), at, 8.0 * presence * (1.0 - presence), presence);
    }
    painter.daze(&vitals, at + Vec3::Y * radius * stoop.size * 1.3, radius * stoop.size * 0.9);
    if vitals.stunned_seconds <= 0.0 {
        mark_deeds(angel, pose, motion.velocity(), clock, painter);
    }
    if angel.stolen_light > 0 {
        painter.sprite(name!("orb"), pose * vec3(0.0, -0.75, -0.2), 0.2, clock);
        painter.halo(at, Widest::HALO.fit(1.2, at, head), 0.7);
    }
}

/// An angel's or a boss's own time at this frame.
pub fn clock(at_tick: f32, vitals: &Vitals, painter: &Painter) -> f32 {
    if vitals.stunned_seconds > 0.0 { at_tick } else { at_tick - painter.lag() }
}

/// Lays the stun, or the stage of the attack, over the flight.
pub fn acting<'a>(drawn: Drawn<'a>, act: Act, vitals: &Vitals) -> Drawn<'a> {
    if vitals.stunned_seconds > 0.0 {
        return drawn.blend(name!("stun"), 0.0, (vitals.stunned_seconds * 4.0).min(1.0));
    }
    let stage = match act.doing {
        Doing::Warning => 0.0,
        Doing::Attacking => 1.0,
        Doing::Recovering => 2.0,
        _ => return drawn,
    };
    drawn.clip(name!("attack"), (stage + act.progress) / 3.0)
}

fn lowered_shield(open: f32) -> Tweak {
    let (translation, rotation) = (vec3(-1.7, -0.5, 0.9) * open, Quat::from_rotation_y(1.1 * open));
    Tweak { translation, rotation, ..Tweak::of(name!("shield")) }
}

fn mark_deeds(angel: &Angel, pose: Pose, velocity: Vec3, clock: f32, painter: &mut Painter) {
    let (at, radius) = (pose.position, angel.radius);
    let ripples =
        |count: usize| (0..count).map(move |index| (clock * 0.7 + index as f32 / count as f32).fract());
    match (angel.act.doing, angel.kind) {
        (Doing::Warning, _) => painter.warning(at, radius, angel.act.progress),
        (Doing::Attacking, AngelKind::Herald) => {
            for out in ripples(3) {
                painter.ring(pose * (TRUMPET_BELL + vec3(2.4, 1.8, -1.5) * out), 0.4 + 1.6 * out);
            }
        }
        (Doing::Attacking, _) if velocity.length() > 3.0 => {
            painter.line(name!("fx-streak"), at, at - velocity * 0.35, radius * 0.5);
        }
        _ => {}
    }
    if angel.hastened && at.distance(painter.head) > 7.0 * radius {
        // Speed lines splay outwards, since most angels are seen head on. Close by they would sweep the view.
        for (index, out) in ripples(5).enumerate() {
            let (sine, cosine) = (index as f32 * TAU / 5.0).sin_cos();
            let along = |share: f32| pose * (vec3(sine, cosine, 1.2) * radius * (1.0 + 2.0 * share));
            painter.line(name!("fx-streak"), along(out), along(out + 0.6 * (1.0 - out)), radius * 0.11);
        }
    }
    if let Some(patient) = angel.mending {
        let arc = |share: f32| at.lerp(patient, share) + Vec3::Y * 6.0 * share * (1.0 - share);
        for along in ripples(9) {
            painter.sprite(
                name!("fx-cross"),
                arc(along),
                Widest::FILE.fit(0.3, arc(along), painter.head),
                0.0,
            );
        }
        painter.halo(patient, Widest::HALO.fit(2.2, patient, painter.head), 0.6);
    }
}
