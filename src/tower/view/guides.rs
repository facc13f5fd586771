//! Marks that guide the hands and the eyes: what a squeeze would take, where a teleport or a shot would go, what
//! the cannon needs next, and where the threats are that cannot be seen.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec2};

use super::moment::{Moment, turn};
use super::{Host, marks};
use crate::frame::{Pose, Scene, yaw_of};
use crate::tower::arms::layout::{CANNON_BALLS, CANNON_BREECH, CANNON_KEG, CANNON_RAMMER_OUT};
use crate::tower::arms::{CannonStep, Grabbable, Hold, Item};
use crate::tower::contact::{Target, TargetKind, Weapon};

/// What lies further from the gaze than the angle with this tangent is out of view.
const IN_VIEW: f32 = 0.93;
const URGENT: f32 = 0.6;
/// Threats are sorted into this many directions, with at most one arrow for each.
const DIRECTIONS: usize = 8;

pub fn draw(moment: &Moment, scene: &mut Scene) {
    draw_focuses(moment, scene);
    draw_aim(moment, scene);
    draw_cannon_step(moment, scene);
    draw_threats(moment, scene);
    if let Some(spot) = moment.arms.teleport() {
        let off_line =
            |hand: &Pose| hand.forward().with_y(0.0).angle_between((spot - hand.position).with_y(0.0));
        let hands = moment.sides().map(|side| moment.hands[side]);
        if let Some(hand) = hands.min_by(|a, b| off_line(a).total_cmp(&off_line(b))) {
            marks::dashes(scene, hand.position, spot, 0.35, moment.cycle(0.8));
        }
        marks::level_ring(scene, spot + Vec3::Y * 0.02, 0.28);
    }
}

fn draw_focuses(moment: &Moment, scene: &mut Scene) {
    for (side, focus) in moment.focuses() {
        let hand = moment.hands[side];
        let distance = focus.position.distance(hand.position);
        if matches!(focus.grabbable, Grabbable::Passed | Grabbable::Support) {
            continue;
        }
        let radius = (focus.radius * if focus.near { 0.8 } else { 1.15 }).max(distance * 0.025);
        let towards_head = (moment.head.position - focus.position).clamp_length_max(focus.radius * 0.6);
        marks::ring(scene, moment.shown_at(focus.position + towards_head), radius);
        if matches!(moment.arms.hand(side).hold, Hold::Tether(_)) {
            marks::line(scene, hand.position, focus.position, 0.004);
        } else if !focus.near && moment.viewpoint.host == Host::Headset {
            let fingertips = hand * (Vec3::NEG_Z * 0.1);
            marks::dashes(scene, focus.position, fingertips, distance.min(3.0) * 0.05, moment.cycle(1.0));
        }
    }
}

fn draw_aim(moment: &Moment, scene: &mut Scene) {
    if let Some(target) = moment.arms.marked(moment.tower.surroundings().targets) {
        let pose = moment.shown_at(target.position);
        let size = target.position.distance(moment.head.position) * 0.042;
        for corner in 0..4 {
            let around = turn(0.0, 0.0, FRAC_PI_2 * (corner as f32 + 0.5));
            marks::arrow(scene, pose * around * Pose::at(Vec3::Y * (target.radius * 1.3 + size * 0.2)), size);
        }
    }
    if moment.viewpoint.host == Host::Headset {
        for side in moment.sides() {
            let Some((_, muzzle)) = moment.arms.muzzle(side) else { continue };
            // The muzzle is a tick old; carry it along with the hand.
            let carried = moment.hands[side] * moment.arms.hand(side).pose.inverse() * muzzle;
            let muzzle =
                if matches!(moment.arms.hand(side).hold, Hold::Cannon(_)) { muzzle } else { carried };
            marks::ring(scene, moment.shown_at(muzzle * (Vec3::NEG_Z * 12.0)), 0.16);
        }
    }
}

fn draw_cannon_step(moment: &Moment, scene: &mut Scene) {
    let (arms, cannon, blend) = (moment.arms, moment.arms.cannon(), moment.viewpoint.blend);
    let by_hand = moment.viewpoint.host == Host::Headset && !arms.loads_itself();
    if !by_hand || !arms.loadout().owns(Weapon::Cannon) || !cannon.is_cool() {
        return;
    }
    let (carriage, barrel) = (cannon.world_from_carriage(blend), cannon.world_from_barrel(blend));
    let fetch = |item: Item, store: Vec3| match arms.hand_with(item) {
        Some(_) => barrel * CANNON_BREECH,
        None => carriage * store,
    };
    let next = match cannon.step {
        CannonStep::Powder => fetch(Item::Powder, CANNON_KEG),
        CannonStep::Ball => fetch(Item::Ball, CANNON_BALLS),
        CannonStep::Ram => barrel * CANNON_RAMMER_OUT,
        CannonStep::Fire => return,
    };
    hover_arrow(moment, next, scene);
}

/// Bobs over a thing, pointing down at it.
fn hover_arrow(moment: &Moment, point: Vec3, scene: &mut Scene) {
    let length = (point.distance(moment.head.position) * 0.085).max(0.05);
    let lift = 0.06 + length * (0.8 + 0.25 * moment.sway(1.1));
    marks::arrow(scene, moment.shown_at(point) * Pose::at(Vec3::Y * lift), length);
}

/// Points at a thing, or the way to turn to see it.
pub fn point_out(moment: &Moment, point: Vec3, scene: &mut Scene) {
    match turn_towards(moment, point) {
        Some(way) => edge_arrow(moment, way, 0.1, scene),
        None => hover_arrow(moment, point, scene),
    }
}

/// The way across the view to something that is out of it. For what is behind, that is sideways.
fn turn_towards(moment: &Moment, point: Vec3) -> Option<Vec2> {
    let seen = (moment.head.inverse() * point).normalize_or_zero();
    let way = vec2(-yaw_of(seen), seen.y.clamp(-1.0, 1.0).asin());
    // A window is wider than it is tall.
    let tall = if moment.viewpoint.host == Host::Window { 1.3 } else { 1.0 };
    (way.with_y(way.y * tall).length() > (IN_VIEW * moment.zoom).atan()).then(|| way.normalize())
}

fn edge_arrow(moment: &Moment, way: Vec2, length: f32, scene: &mut Scene) {
    // Near enough that the parapet cannot hide it.
    const METRES: f32 = 0.7;
    let reach = vec2(0.62, 0.46) * moment.zoom * (1.0 + 0.03 * moment.sway(0.9));
    let pose = moment.head
        * Pose::at((way * reach).extend(-1.0) * METRES)
        * turn(0.0, 0.0, way.to_angle() + FRAC_PI_2);
    marks::arrow(scene, pose, length * METRES * moment.zoom);
}

/// Arrows towards what is about to strike unseen; and with nothing in view, towards whatever is most pressing.
fn draw_threats(moment: &Moment, scene: &mut Scene) {
    let targets = moment.tower.surroundings().targets;
    let threats = || targets.iter().filter(|target| target.kind != TargetKind::Shield);
    let unseen = |target: &Target| Some((target.urgency, turn_towards(moment, target.position)?));
    let all_unseen = threats().all(|target| unseen(target).is_some());
    let floor = if all_unseen {
        threats().map(|target| target.urgency).fold(0.0, f32::max).min(URGENT)
    } else {
        URGENT
    };
    let mut worst = [None::<(f32, Vec2)>; DIRECTIONS];
    for (urgency, way) in threats().filter_map(unseen).filter(|&(urgency, _)| urgency >= floor) {
        let direction = ((way.to_angle() / TAU + 1.0) * DIRECTIONS as f32).round() as usize % DIRECTIONS;
        if worst[direction].is_none_or(|(most, _)| urgency > most) {
            worst[direction] = Some((urgency, way));
        }
    }
    for (urgency, way) in worst.into_iter().flatten() {
        edge_arrow(moment, way, 0.05 + 0.05 * urgency, scene);
    }
}
