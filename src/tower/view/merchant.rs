//! The merchant's figure: he climbs over the parapet, watches, gestures, and reaches for the player's hand.

use std::f32::consts::PI;

use glam::{FloatExt, Vec3, vec3};

use super::hands::{Curl, draw_hand};
use super::marks;
use super::moment::{Moment, ease, turn};
use super::sizes::*;
use crate::frame::{Name, PerSide, Pose, Scene, Side, TICK_SECONDS, Tweak, yaw_of};
use crate::name;
use crate::tower::arms::layout::{RAIL_RADIUS, mirrored, on_ring};
use crate::tower::merchant::{Merchant, MerchantDoing};
use crate::tower::{Event, Tower};

/// The eye height of a player whom he is made to meet. For any other he is scaled.
const USUAL_EYE_HEIGHT: f32 = 1.65;
const ARM_BONE: f32 = 0.3;
const HAND_SCALE: f32 = 1.12;
const LADDER_RADIUS: f32 = 1.86;
const SECONDS_A_WORD: f32 = 0.25;

#[derive(Default)]
pub struct Figure {
    /// From his chest, so that they keep up with him.
    hands: PerSide<(Pose, Curl)>,
    lean: f32,
    look: Vec3,
    speech_seconds_left: f32,
}

/// Where his parts are in this frame.
struct Body {
    chest: Pose,
    scale: f32,
    /// From 0, at the foot of the ladder, to 1, standing on the platform.
    arrival: f32,
}

/// From 0, out of sight, to 1, ready to trade.
pub fn arrival(merchant: &Merchant) -> f32 {
    match merchant.doing {
        MerchantDoing::Away => 0.0,
        MerchantDoing::Climbing => merchant.progress,
        MerchantDoing::Waiting | MerchantDoing::Offering => 1.0,
        MerchantDoing::Leaving => 1.0 - merchant.progress,
    }
}

pub fn stature(moment: &Moment) -> f32 {
    moment.arms.fit().eye_height / USUAL_EYE_HEIGHT
}

impl Figure {
    pub fn observe(&mut self, tower: &Tower) {
        self.speech_seconds_left -= TICK_SECONDS;
        for event in tower.events() {
            if let Event::MerchantSpoke { words, .. } = *event {
                self.speech_seconds_left = words as f32 * SECONDS_A_WORD;
            }
        }
    }

    /// `interest` is the ware that the player is looking at.
    pub fn draw(&mut self, moment: &Moment, interest: Option<Vec3>, scene: &mut Scene) {
        let merchant = moment.tower.merchant();
        if merchant.doing == MerchantDoing::Away {
            return;
        }
        let (stand, wall) = (merchant.motion.at(moment.viewpoint.blend), moment.arms.fit().parapet_height());
        scene.draw(name!("ladder"), on_ring(yaw_of(stand.position), LADDER_RADIUS, wall));

        let (scale, arrival) = (stature(moment), arrival(merchant));
        let (waist, legs) = climb(stand, wall, scale, arrival);
        let eager = if merchant.doing == MerchantDoing::Offering { 0.26 } else { 0.1 };
        self.lean = self.lean.lerp(eager + 0.9 * (1.0 - legs), moment.step.share(0.25));
        let bow = turn(0.04 * moment.sway(9.0), 0.012 * moment.sway(4.0) - self.lean, 0.0);
        let body = Body { chest: waist * bow, scale, arrival };

        let neck = body.chest * Pose::at((MERCHANT_NECK + Vec3::Y * 0.1) * scale);
        let look = (neck.inverse() * moment.head.position).normalize_or(Vec3::NEG_Z);
        self.look = self.look.lerp(look.with_z(look.z.min(-0.5)), moment.step.share(0.3));
        let feet = waist * Pose::at(-MERCHANT_WAIST * scale);
        let speaking = f32::from(self.speech_seconds_left > 0.0);
        scene
            .draw(name!("merchant"), feet.scaled(Vec3::splat(scale)))
            .clip(name!("idle"), moment.cycle(5.0))
            .blend(name!("speak"), moment.cycle(0.8), speaking)
            .tweak(Tweak { scale: vec3(1.0, legs, 1.0), ..Tweak::of(name!("skirt")) })
            .turn(name!("chest"), bow.orientation)
            .turn(
                name!("head"),
                (Pose::facing(Vec3::ZERO, self.look) * turn(0.0, 0.0, 0.07 * moment.sway(11.0))).orientation,
            );
        marks::halo(scene, body.chest * ((MERCHANT_LANTERN - Vec3::Y * 0.17) * scale), 0.22 * scale, 0.7);

        for side in Side::BOTH {
            let (goal, curl) = self.gesture(moment, &body, side, interest);
            let haste = if arrival < 1.0 || side == Side::Right && merchant.gripped_by.is_some() {
                0.03
            } else {
                0.25
            };
            let (hand, fingers) = &mut self.hands[side];
            *hand = hand.lerp(body.chest.inverse() * goal, moment.step.share(haste));
            *fingers = fingers.lerp(curl, moment.step.share(0.12));
            draw_arm(&body, side, body.chest * *hand, *fingers, scene);
        }
    }

    /// Where a hand wants to be, in the world.
    fn gesture(&self, moment: &Moment, body: &Body, side: Side, interest: Option<Vec3>) -> (Pose, Curl) {
        let merchant = moment.tower.merchant();
        let sign = side.sign();
        let held = |place: Vec3, yaw: f32, pitch: f32, roll: f32| {
            body.chest * Pose::at(mirrored(place, side) * body.scale) * turn(yaw * sign, pitch, roll * sign)
        };
        let steepled = held(vec3(0.045, 0.2, -0.33), 0.55, 0.75, 0.0);
        if body.arrival < 1.0 {
            let wall = moment.arms.fit().parapet_height();
            let top =
                on_ring(yaw_of(merchant.motion.position()), RAIL_RADIUS, wall + 0.03) * turn(PI, 0.0, 0.0);
            let on_wall = top * Pose::at(Vec3::X * 0.34 * sign) * turn(0.0, 0.0, sign * PI / 2.0);
            let rung = 0.62 + 0.16 * sign * (body.arrival * 40.0).sin();
            let on_ladder = held(vec3(0.22, rung, -0.3), 0.0, 1.0, PI / 2.0);
            let pose = on_ladder.lerp(on_wall, ease(0.3, 0.42, body.arrival));
            return (pose.lerp(steepled, ease(0.78, 0.95, body.arrival)), Curl::all(0.5));
        }
        match (side, interest) {
            (Side::Right, _) if merchant.doing == MerchantDoing::Offering => offer(moment),
            (Side::Left, Some(ware)) => {
                let from = held(vec3(0.42, 0.62, -0.2), 0.0, 0.0, 0.0).position;
                let pointing = Pose::facing(from.lerp(ware, 0.1), ware - from) * turn(0.0, 0.0, -0.9);
                (pointing, Curl { fingers: 0.8, forefinger: 0.05 })
            }
            _ if self.speech_seconds_left > 0.0 || merchant.doing == MerchantDoing::Offering => {
                let flourish = vec3(0.44, 0.55 + 0.03 * sign * moment.sway(1.7), -0.2);
                (held(flourish, -0.9, 1.0, -0.5), Curl { fingers: 0.25, forefinger: 0.1 })
            }
            _ => (steepled, Curl { fingers: 0.2 + 0.08 * moment.sway(1.3), forefinger: 0.15 }),
        }
    }
}

/// His waist, and how far his legs are stretched, on the way up the ladder, over the wall and down to the floor.
fn climb(stand: Pose, wall: f32, scale: f32, arrival: f32) -> (Pose, f32) {
    let crouch = ease(0.42, 0.62, arrival) * ease(0.95, 0.78, arrival);
    let rungs = (wall - 2.4).lerp(wall, ease(-0.2, 0.5, arrival))
        + 0.03 * (arrival * 80.0).sin() * ease(0.45, 0.3, arrival);
    let height = (rungs + 0.38 * scale * ease(0.45, 0.66, arrival))
        .lerp(MERCHANT_WAIST.y * scale, ease(0.76, 0.96, arrival));
    let outside = LADDER_RADIUS + 0.4 - stand.position.with_y(0.0).length();
    (stand * Pose::at(vec3(0.0, height, outside * ease(0.86, 0.52, arrival))), 1.0 - 0.62 * crouch)
}

/// His open hand leans towards the player's nearer one, and once gripped goes wherever that goes.
fn offer(moment: &Moment) -> (Pose, Curl) {
    let merchant = moment.tower.merchant();
    let waiting = Pose::new(merchant.hand.position, merchant.motion.pose.orientation);
    let apart = |side: Side| moment.hands[side].position - waiting.position;
    if let Some(side) = merchant.gripped_by {
        let clasp = Pose { position: waiting.position + apart(side).clamp_length_max(0.35), ..waiting };
        return (clasp * Pose::at(vec3(-0.028, 0.0, -0.02)), Curl::all(0.55));
    }
    let nearest =
        moment.sides().map(apart).min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    let follow = nearest.clamp_length_max(0.05) + Vec3::Y * 0.008 * moment.sway(2.0);
    (Pose { position: waiting.position + follow, ..waiting } * turn(0.3, 0.35, -0.5), Curl::all(0.14))
}

/// Two bones that bend at the elbow, and that stretch, uncannily, to whatever is out of reach.
fn draw_arm(body: &Body, side: Side, hand: Pose, curl: Curl, scene: &mut Scene) {
    let shoulder = body.chest * (mirrored(MERCHANT_SHOULDER, side) * body.scale);
    let wrist = hand * (mirrored(WRIST, side) * HAND_SCALE);
    // An elbow keeps in line with its hand, so that an arm held out passes between the shelves.
    let aside = (body.chest.inverse() * hand.position).x - mirrored(MERCHANT_SHOULDER, side).x * body.scale;
    let reach = ease(0.45, 0.6, shoulder.distance(wrist) / body.scale);
    let outward = body.chest.orientation * vec3((0.6 * side.sign()).lerp(aside * 8.0, reach), -1.0, 0.3);
    let slack = ((ARM_BONE * body.scale).powi(2) - shoulder.distance_squared(wrist) / 4.0).max(0.012).sqrt();
    let elbow = shoulder.midpoint(wrist) + outward.reject_from(wrist - shoulder).normalize_or_zero() * slack;
    let mut sleeve = |model: Name, from: Vec3, to: Vec3| {
        scene.draw(
            model,
            Pose::facing(from, to - from).scaled(vec3(body.scale, body.scale, from.distance(to))),
        );
    };
    sleeve(name!("merchant-arm"), shoulder, elbow);
    sleeve(name!("merchant-forearm"), elbow, wrist);
    draw_hand(scene, name!("merchant-hand"), side, hand, HAND_SCALE, curl);
}
