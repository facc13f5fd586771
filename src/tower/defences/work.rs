//! What each defence does in a fight.

use glam::{Vec3, Vec3Swizzles};

use super::{Defence, DefenceKind, darts};
use crate::frame::TICK_SECONDS;
use crate::tower::angels::flight::Mind;
use crate::tower::blows::Blow;
use crate::tower::contact::{Target, TargetKind};
use crate::tower::event::{Cause, Event};
use crate::tower::field::Field;
use crate::tower::light;
use crate::tower::motion::Motion;

/// Where it shoots or shines from, above its foot.
const MUZZLE: Vec3 = Vec3::new(0.0, 0.4, 0.0);
/// The share of the way to its mark that it swings in a tick.
const SWING: f32 = 0.12;
/// It acts once it points this near its mark: the cosine of 8 degrees.
const ON_MARK: f32 = 0.99;
/// The share of a bell's interval for which its toll lingers.
const TOLL_LINGERS: f32 = 0.8;

/// The wedge of sky that a defence covers.
#[derive(Clone, Copy)]
struct Cover {
    origin: Vec3,
    facing: glam::Vec2,
    range: f32,
    widest_cosine: f32,
}

impl Cover {
    fn holds(&self, position: Vec3) -> bool {
        // Bearings are taken from the tower's middle, so that a diving angel does not slip under the wedge.
        position.distance_squared(self.origin) < self.range * self.range
            && position.xz().dot(self.facing) >= position.xz().length() * self.widest_cosine
    }

    /// The most urgent thing that it can harm, or failing that an armoured one.
    fn mark(&self, targets: &[Target]) -> Option<Target> {
        let mut best: Option<(f32, &Target)> = None;
        let mut shielded = false;
        // A shield follows its bearer in the list, so going backwards meets it first.
        for target in targets.iter().rev() {
            let worth = match target.kind {
                TargetKind::Flesh if !std::mem::take(&mut shielded) => 1.0 + target.urgency,
                TargetKind::Armoured => target.urgency,
                TargetKind::Shield => {
                    shielded = true;
                    continue;
                }
                _ => continue,
            };
            if best.is_none_or(|(most, _)| worth > most) && self.holds(target.position) {
                best = Some((worth, target));
            }
        }
        best.map(|(_, target)| *target)
    }
}

pub(in crate::tower) fn work(field: &mut Field, defence: &mut Defence) {
    let row = &field.tables.defences[defence.kind];
    let (power, interval) = (row.levels[defence.level - 1].power, row.levels[defence.level - 1].seconds);
    let pose = defence.motion.pose;
    let cover = Cover {
        origin: pose * MUZZLE,
        facing: pose.forward().xz().normalize_or_zero(),
        range: row.range * field.run.this_storey(&field.tables).reach,
        widest_cosine: (row.arc_degrees.min(360.0) / 2.0).to_radians().cos(),
    };
    defence.seconds_since_acting += TICK_SECONDS;
    let ready = defence.seconds_since_acting >= interval;
    let acted = match defence.kind {
        DefenceKind::Ballista => {
            let mark = swing(defence, cover, &field.targets).filter(|_| ready);
            mark.inspect(|mark| darts::shoot(field, cover.origin, mark, power)).is_some()
        }
        DefenceKind::SunMirror => {
            let (mark, was_dark) = (swing(defence, cover, &field.targets), defence.beam_end.is_none());
            // A beam that has gone out waits before it catches again, so that it cannot flicker.
            let mark = mark.filter(|_| ready || !was_dark);
            defence.beam_end = mark.map(|mark| mark.position);
            let by = Cause::Defence(DefenceKind::SunMirror);
            field.blows.extend(mark.map(|mark| Blow::new(mark.id, by, power * TICK_SECONDS, mark.position)));
            was_dark && mark.is_some()
        }
        DefenceKind::Bell => ready && toll(field, cover, power, interval * TOLL_LINGERS),
        DefenceKind::Lamp => {
            let orb = ready.then(|| light::nearest_lying(field, cover.origin)).flatten();
            let radius = field.tables.rules.orbs.cluster_radius;
            let orb = orb.filter(|&orb| cover.holds(orb));
            orb.inspect(|&orb| light::draw_in(field, orb, radius, cover.origin, power)).is_some()
        }
    };
    if acted {
        defence.seconds_since_acting = 0.0;
        field.events.push(Event::DefenceActed { kind: defence.kind, at: cover.origin });
    }
}

/// Turns towards a mark, and gives it once it bears.
fn swing(defence: &mut Defence, cover: Cover, targets: &[Target]) -> Option<Target> {
    let (mark, ahead) = (cover.mark(targets), defence.motion.pose.forward());
    let towards = mark.map_or(ahead, |mark| (mark.position - cover.origin).normalize_or(ahead));
    defence.aim = defence.aim.rotate_towards(towards, SWING * defence.aim.angle_between(towards)).normalize();
    mark.filter(|_| defence.aim.dot(towards) > ON_MARK)
}

/// Says whether any angel was there to hear it.
fn toll(field: &mut Field, cover: Cover, slowing: f32, seconds: f32) -> bool {
    let mut heard = false;
    for (mind, motion) in field.world.query_mut::<(&mut Mind, &Motion)>() {
        if cover.holds(motion.position()) {
            (mind.slowed_seconds, mind.slowed_pace, heard) = (seconds, (1.0 - slowing).max(0.1), true);
        }
    }
    heard
}
