//! Poses each angel from what it is doing, and marks what is being done to it.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use super::Painter;
use crate::frame::{Drawn, Name, Pose, Tweak};
use crate::name;
use crate::tower::angels::{Act, Angel, AngelKind, Doing, Vitals};
use crate::tower::motion::Motion;

/// The length of every angel's clip `fly`.
pub const FLY_SECONDS: f32 = 4.0;
/// Where the bell of a herald's lifted trumpet is.
const TRUMPET_BELL: Vec3 = vec3(1.9, 2.0, -0.95);

/// How dark an angel is when it is upon the player. Its markings would flicker as they swept across the view.
const LOOMING_SHADE: f32 = 0.85;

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

pub fn draw(angel: &Angel, motion: &Motion, painter: &mut Painter) {
    let Angel { kind, radius, vitals, act, .. } = *angel;
    let (name, built_radius) = model(kind);
    let pose = motion.at(painter.viewpoint.blend);
    let clock = clock(angel.clock, &vitals, painter);
    // They swell out of a point of light and dwindle into one, so that none pops in or out of the sky.
    let parting = if act.doing == Doing::Leaving { (1.0 - act.progress) * 6.0 } else { 1.0 };
    let presence = (angel.clock / 0.6).min(parting).clamp(0.01, 1.0);
    let flinch = 1.0 - 0.18 * (1.0 - vitals.seconds_since_hit / 0.25).max(0.0);
    let size = radius / built_radius * presence * flinch;

    // A flock that beat in time would look like one machine.
    let beat = (clock / FLY_SECONDS + angel.id.0 as f32 * 0.377).rem_euclid(1.0);
    let head = painter.head;
    let shade = looming(act, pose.position.distance(head) - radius);
    let glow = painter.smart(&vitals) * (1.0 - shade) - LOOMING_SHADE * shade;
    let drawn = painter.scene.draw(name, pose.scaled(Vec3::splat(size))).clip(name!("fly"), beat);
    let drawn = drawn.glow(glow).gaze(head);
    match kind {
        AngelKind::Seraph if angel.open < 1.0 => drawn.clip(name!("close"), 1.0 - angel.open),
        AngelKind::Power => acting(drawn, act, &vitals).tweak(lowered_shield(angel.open)),
        _ => acting(drawn, act, &vitals),
    };

    let at = pose.position;
    if presence < 1.0 {
        painter.sprite(name!("fx-spark"), at, 8.0 * presence * (1.0 - presence), presence);
    }
    painter.daze(&vitals, at + Vec3::Y * radius * 1.3, radius * 0.9);
    if vitals.stunned_seconds <= 0.0 {
        mark_deeds(angel, pose, motion.velocity(), clock, painter);
    }
    if angel.stolen_light > 0 {
        painter.sprite(name!("orb"), pose * vec3(0.0, -0.75, -0.2), 0.2, clock);
        painter.halo(at, 1.2, 0.7);
    }
}

/// From 0 to 1 over the last metres of a dive, and back as it draws off.
fn looming(act: Act, metres: f32) -> f32 {
    if act.doing == Doing::Arriving { 0.0 } else { ((6.0 - metres) / 2.0).clamp(0.0, 1.0) }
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
    if angel.hastened {
        // Speed lines splay outwards, since most angels are seen head on.
        for (index, out) in ripples(5).enumerate() {
            let (sine, cosine) = (index as f32 * TAU / 5.0).sin_cos();
            let along = |share: f32| pose * (vec3(sine, cosine, 1.2) * radius * (1.0 + 2.0 * share));
            painter.line(name!("fx-streak"), along(out), along(out + 0.6 * (1.0 - out)), radius * 0.11);
        }
    }
    if let Some(patient) = angel.mending {
        let arc = |share: f32| at.lerp(patient, share) + Vec3::Y * 6.0 * share * (1.0 - share);
        for along in ripples(9) {
            painter.sprite(name!("fx-cross"), arc(along), 0.3, 0.0);
        }
        painter.halo(patient, 2.2, 0.6);
    }
}
