//! Moves and turns the player's room on the platform: teleport, stick movement, snap and smooth turns.

use glam::{Quat, Vec2, Vec3, vec3};

use super::layout::PLATFORM_RADIUS;
use super::{Arms, EventKind};
use crate::frame::{Input, Movement, Pose, Side, TICK_SECONDS, Turning};

/// How far from the middle a stick or a teleport may take the head.
pub const WALKING_RADIUS: f32 = PLATFORM_RADIUS - 0.3;
pub const WALKING_SPEED: f32 = 1.2;
const SNAP: f32 = std::f32::consts::FRAC_PI_4;
const TURNING_SPEED: f32 = 2.1;
/// A stick acts past `PUSHED`, and must come back within `CENTRED` before it acts again.
const PUSHED: f32 = 0.7;
const CENTRED: f32 = 0.3;
/// A teleport goes where a pebble tossed from the hand at this speed would land.
const TOSS_SPEED: f32 = 3.0;
const GRAVITY: f32 = 9.81;
const VIGNETTE_SECONDS: f32 = 0.2;
const BLINK_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Locomotion {
    offset: Vec3,
    yaw: f32,
    pub world_from_stage: Pose,
    pub teleport: Option<(Side, Vec3)>,
    pub vignette: f32,
    pub blink: f32,
    snapped: bool,
}

impl Locomotion {
    /// Turns the room about the head, and then shifts it.
    fn displace(&mut self, head: Vec3, turn: f32, shift: Vec3) {
        self.offset = head + Quat::from_rotation_y(turn) * (self.offset - head) + shift.with_y(0.0);
        self.yaw += turn;
        self.world_from_stage = Pose::new(self.offset, Quat::from_rotation_y(self.yaw));
    }
}

fn landing(hand: Pose) -> Vec3 {
    let toss = hand.forward() * TOSS_SPEED;
    let seconds = (toss.y + (toss.y * toss.y + 2.0 * GRAVITY * hand.position.y.max(0.0)).sqrt()) / GRAVITY;
    (hand.position + toss * seconds).with_y(0.0).clamp_length_max(WALKING_RADIUS)
}

impl Arms {
    pub(super) fn walk(&mut self, input: &Input) {
        let (handling, main) = (self.handling, self.handling.main_hand);
        let stick = |side: Side| {
            let stick = input.hands[side].stick;
            let used = stick.is_finite() && (side == main || !handling.one_handed);
            if used && stick.length() > CENTRED { stick.clamp_length_max(1.0) } else { Vec2::ZERO }
        };
        let (head, room) = (self.head.position, &mut self.locomotion);
        let (mut turn, mut shift) = (0.0, Vec3::ZERO);
        room.blink = (room.blink - TICK_SECONDS / BLINK_SECONDS).max(0.0);

        let sideways =
            if room.teleport.is_none() && stick(main).x.abs() > CENTRED { stick(main).x } else { 0.0 };
        room.snapped &= sideways != 0.0;
        if handling.turning == Turning::Smooth {
            turn = -sideways * TURNING_SPEED * TICK_SECONDS;
        } else if sideways.abs() > PUSHED && !room.snapped {
            room.snapped = true;
            room.displace(head, -SNAP.copysign(sideways), Vec3::ZERO);
            self.outbox.heard(EventKind::SnapTurned, head);
        }

        if handling.movement == Movement::Stick {
            room.teleport = None;
            let push = if handling.one_handed { stick(main) * Vec2::Y } else { stick(main.other()) };
            let step = Quat::from_rotation_y(self.head.yaw()) * vec3(push.x, 0.0, -push.y);
            let feet = head.with_y(0.0);
            let limit = WALKING_RADIUS.max(feet.length());
            if push != Vec2::ZERO {
                shift = (feet + step * WALKING_SPEED * TICK_SECONDS).clamp_length_max(limit) - feet;
            }
        } else if let Some((_, spot)) = room.teleport.take_if(|(side, _)| stick(*side) == Vec2::ZERO) {
            room.displace(head, 0.0, spot - head);
            room.blink = 1.0;
            self.outbox.heard(EventKind::Teleported, spot);
        } else {
            let pushing = Side::BOTH.into_iter().find(|&side| stick(side).y > PUSHED);
            let aiming = room.teleport.map(|(side, _)| side).or(pushing);
            room.teleport = aiming.map(|side| (side, landing(self.hands[side].pose)));
        }

        let gliding = turn != 0.0 || shift != Vec3::ZERO;
        if gliding {
            room.displace(head, turn, shift);
        }
        let change = if gliding && handling.vignette { 1.0 } else { -1.0 } * TICK_SECONDS / VIGNETTE_SECONDS;
        room.vignette = (room.vignette + change).clamp(0.0, 1.0);
    }
}
