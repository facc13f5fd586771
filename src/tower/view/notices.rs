//! What the game tells the player in words: announcements, lessons, captions, and the gauge on the parapet.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::merchant::arrival;
use super::moment::{Moment, turn};
use super::signs::{Sign, Signs};
use super::sizes::BAYS;
use super::{Host, guides, marks};
use crate::frame::{Caption, Pose, Scene, Tweak};
use crate::name;
use crate::tower::arms::layout::{PLATFORM_RADIUS, on_ring};

const GAUGE_BRICKS: usize = 10;
const GAUGE_BRICK_WIDTH: f32 = 0.07;
const BAY: f32 = TAU / BAYS as f32;
const MOST_CAPTIONS: usize = 3;

pub fn post_announcement(moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
    if let Some(announcement) = moment.tower.announcement() {
        let (title, text) = (announcement.title, announcement.text);
        signs.post_headed(
            Sign::overhead(moment.viewpoint.host).grand(),
            format_args!("{title}"),
            format_args!("{text}"),
            scene,
        );
    }
}

pub fn post_lesson(moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
    if let Some(lesson) = moment.tower.lesson() {
        let host = moment.viewpoint.host;
        let words = if host == Host::Headset { lesson.headset } else { lesson.window };
        signs.post(Sign::overhead(host), format_args!("{words}"), scene);
        if let Some(mark) = lesson.mark {
            guides::point_out(moment, mark, scene);
        }
    }
}

/// The bell says what it is for, and when looked at, what ringing it would bring.
pub fn post_forecast(moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
    let Some(forecast) = moment.tower.forecast() else { return };
    let approach = on_ring(forecast.bearing, 9.0, moment.arms.fit().eye_height + 0.6);
    marks::arrow(scene, approach, 0.6);
    signs.post(Sign::at(approach * (Vec3::Y * 0.65)).above(), format_args!("Next wave"), scene);
    let bell = moment.tower.bell().position;
    let sign = Sign::at(bell + Vec3::Y * 0.22).above().wrapped(11.0);
    if moment.head.forward().angle_between(bell - moment.head.position) < 0.4 {
        let (title, text) = (forecast.title, forecast.text);
        signs.post_headed(
            sign.kept_in_view(),
            format_args!("Ring to fight"),
            format_args!("{title}\n{text}"),
            scene,
        );
    } else {
        signs.post(sign, format_args!("Ring to fight"), scene);
    }
}

pub fn post_captions(moment: &Moment, captions: &[Caption], signs: &mut Signs, scene: &mut Scene) {
    for caption in captions.iter().rev().take(MOST_CAPTIONS) {
        let (sign, text) = (Sign::floating(-0.42).never_confounded(), caption.text);
        match caption.direction(moment.head) {
            Some(direction) => signs.post(sign, format_args!("[{text}, {direction}]"), scene),
            None => signs.post(sign, format_args!("[{text}]"), scene),
        }
    }
}

/// Integrity as a row of bricks, over the wave and the light. It slides to whichever bay the player faces, or
/// under the stall if that is in the way.
#[derive(Default)]
pub struct Gauge {
    plaque: Pose,
}

impl Gauge {
    pub fn draw(&mut self, moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
        let tower = moment.tower;
        let (fit, bay) = (moment.arms.fit(), (signs.bearing() / BAY).round() * BAY);
        let goal = if arrival(tower.merchant()) > 0.7 && bay.abs() < 2.5 * BAY {
            on_ring(0.0, 0.52, fit.eye_height - 0.84) * turn(0.0, -0.9, 0.0)
        } else {
            on_ring(bay, PLATFORM_RADIUS - 0.16, fit.parapet_height() + 0.19) * turn(0.0, -0.45, 0.0)
        };
        self.plaque = self.plaque.lerp(goal, moment.step.share(0.15));
        let plaque = self.plaque;
        let bricks = tower.integrity() / tower.full_integrity() * GAUGE_BRICKS as f32;
        for brick in 0..GAUGE_BRICKS {
            let along = (brick as f32 - (GAUGE_BRICKS - 1) as f32 / 2.0) * GAUGE_BRICK_WIDTH;
            let fill = vec3((bricks - brick as f32).clamp(0.0, 1.0), 1.0, 1.0);
            scene
                .draw(
                    name!("mark-gauge"),
                    (plaque * Pose::at(Vec3::X * along)).scaled(Vec3::splat(GAUGE_BRICK_WIDTH)),
                )
                .shadowless()
                .tweak(Tweak { scale: fill, ..Tweak::of(name!("fill")) });
        }
        let sign = Sign::mounted(plaque * Pose::at(vec3(0.0, -0.09, 0.01)));
        let (sound, wave, light) =
            ((bricks * 100.0 / GAUGE_BRICKS as f32).ceil(), tower.wave(), tower.light());
        signs.post(sign, format_args!("Tower {sound}% • Wave {wave} • {light} light"), scene);
    }
}
