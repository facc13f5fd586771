//! What the middle of a window's view is on, and what the buttons would do about it.

use glam::Vec3;

use crate::frame::Pose;
use crate::tower::Tower;
use crate::tower::arms::{Arms, CannonStep};
use crate::tower::bot::gestures::{Mark, source_of};
use crate::tower::contact::{Handle, HandleKind, Target, TargetKind, Weapon};

/// How far beside a thing the crosshair may be, in radians. Light is gathered from well around it.
const TARGET_MARGIN: f32 = 0.035;
const HANDLE_MARGIN: f32 = 0.12;
const ORB_MARGIN: f32 = 0.55;
/// With no angel under the crosshair, weapons converge on a point this far away.
const CONVERGENCE: f32 = 14.0;

/// A few words for each button, or none if it has nothing of its own to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prompts {
    pub on_use: Option<&'static str>,
    pub on_interact: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub enum Sighted {
    Handle(Handle),
    Weapon(Weapon, Vec3),
}

/// The angle from the crosshair to a ball's middle, if it is within `margin` of the ball's edge.
fn off_centre(head: Pose, position: Vec3, radius: f32, margin: f32) -> Option<f32> {
    let (direction, distance) = (position - head.position).normalize_and_length();
    let angle = head.forward().angle_between(direction);
    (angle < margin + radius / distance).then_some(angle)
}

fn nearest<T>(things: impl Iterator<Item = (f32, T)>) -> Option<T> {
    things.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}

pub fn mark(head: Pose, targets: &[Target]) -> Mark {
    let angels = targets.iter().filter(|target| target.kind != TargetKind::Shield);
    let under =
        angels.filter_map(|each| Some((off_centre(head, each.position, each.radius, TARGET_MARGIN)?, each)));
    // An angel under the crosshair gives the range and the lead; the direction is still the player's.
    let (distance, velocity) = nearest(under)
        .map_or((CONVERGENCE, Vec3::ZERO), |each| (each.position.distance(head.position), each.velocity));
    Mark { position: head * (Vec3::NEG_Z * distance.max(1.5)), velocity, ..Mark::default() }
}

pub fn sighted(head: Pose, tower: &Tower, held: Option<Weapon>) -> Option<Sighted> {
    let (arms, surroundings) = (tower.arms(), tower.surroundings());
    let handles = surroundings.handles.iter().filter_map(|handle| {
        let (position, orb) = (handle.pose.position, handle.kind == HandleKind::Orb);
        let angle = off_centre(head, position, handle.radius, if orb { ORB_MARGIN } else { HANDLE_MARGIN })?;
        let in_reach = !orb || position.distance(head.position) < arms.gathering_distance();
        in_reach.then_some((angle, Sighted::Handle(*handle)))
    });
    let kept = arms.loadout().owned().filter(|&weapon| Some(weapon) != held);
    let weapons = kept.filter_map(|weapon| {
        let (_, position) = source_of(weapon, arms)?;
        Some((off_centre(head, position, 0.2, 0.0)?, Sighted::Weapon(weapon, position)))
    });
    nearest(handles.chain(weapons))
}

impl Sighted {
    pub fn position(self) -> Vec3 {
        match self {
            Self::Handle(handle) => handle.pose.position,
            Self::Weapon(_, position) => position,
        }
    }

    pub fn prompt(self, tower: &Tower) -> &'static str {
        let Self::Handle(handle) = self else { return "Take it" };
        match handle.kind {
            HandleKind::Ware
                if tower.merchant().wares.iter().any(|ware| ware.id == handle.id && ware.chosen) =>
            {
                "Put it back"
            }
            HandleKind::Ware => "Choose it",
            HandleKind::MerchantHand => "Shake on the deal",
            HandleKind::Bell => "Ring for the next wave",
            HandleKind::Defence => "Pick it up",
            HandleKind::Orb => "Gather the light",
        }
    }
}

pub fn use_prompt(weapon: Option<Weapon>, arms: &Arms) -> &'static str {
    match weapon {
        None => "Take up a weapon",
        Some(Weapon::Brick | Weapon::Hammer | Weapon::ThunderHammer) => "Hold, and release to throw",
        Some(Weapon::Crossbow) => "Shoot",
        Some(Weapon::Harp) => "Hold to strum",
        Some(Weapon::Cannon) if arms.cannon().step == CannonStep::Fire => "Fire",
        Some(Weapon::Cannon) if arms.loads_itself() => "Loading",
        Some(Weapon::Cannon) => "Hold to load",
    }
}
