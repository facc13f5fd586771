//! Stacks the tower from its crown down, and sets it on the plain.

use glam::{Quat, Vec3, vec3};

use super::{Painter, standing};
use crate::frame::{Pose, yaw_of};
use crate::name;
use crate::tower::motion::around;

/// The measures of the models: the crown's depth below the platform, and the topmost tier's height and radius.
const CROWN_DEPTH: f32 = 8.0;
const TIER_HEIGHT: f32 = 12.5;
const TIER_RADIUS: f32 = 22.0;
/// Each tier is this much larger than the one that it carries.
const GROWTH: f32 = 1.27;
/// The bearing, distance and heading of each crane on the crown's spoke walls.
const CRANES: [(f32, f32, f32); 3] = [(0.846, 14.0, -0.9), (3.021, 16.0, 1.4), (5.196, 17.0, 0.5)];
const CRANE_SECONDS: f32 = 40.0;

/// How far below the platform the foot of the lowest of `tiers` is.
pub fn height(tiers: u32) -> f32 {
    CROWN_DEPTH + TIER_HEIGHT * (GROWTH.powi(tiers as i32) - 1.0) / (GROWTH - 1.0)
}

pub fn draw(platform: Vec3, tiers: u32, painter: &mut Painter) {
    painter.scene.draw(name!("tower-crown"), Pose::at(platform)).scenery();
    for (bearing, distance, heading) in CRANES {
        crane(platform + around(bearing, distance, -2.9), heading, 1.0, painter);
    }
    for tier in 0..tiers {
        let (scale, turn) = (GROWTH.powi(tier as i32), 2.4 - tier as f32 * 2.1);
        let terrace = platform - Vec3::Y * height(tier);
        painter.scene.draw(name!("tower-tier"), standing(terrace, turn, scale)).scenery();
        if tier > 0 {
            let bearing = 1.75 + (tier % 2) as f32 * 2.7;
            crane(
                terrace + around(bearing, TIER_RADIUS * scale * 0.92, 0.0),
                bearing,
                scale.sqrt() * 1.2,
                painter,
            );
        }
    }
}

/// The plain, with the tower's shadow across it: the longer, the taller the tower.
pub fn draw_plain(foot: Vec3, heading: f32, tiers: u32, painter: &mut Painter) {
    painter.scene.draw(name!("plain"), standing(foot, heading, 1.0)).scenery().shadowless();
    painter.scene.draw(name!("mountains"), standing(foot, heading, 1.0)).scenery().shadowless();
    let away = -painter.scene.sky.towards_sun;
    let pose = Pose::new(foot + Vec3::Y * 0.6, Quat::from_rotation_y(yaw_of(away)));
    let width = TIER_RADIUS * GROWTH.powi(tiers as i32);
    painter
        .scene
        .draw(name!("tower-shadow"), pose.scaled(vec3(width, 1.0, height(tiers) * 4.5)))
        .scenery()
        .shadowless();
}

fn crane(at: Vec3, heading: f32, scale: f32, painter: &mut Painter) {
    let work = (painter.viewpoint.seconds / CRANE_SECONDS + heading).rem_euclid(1.0);
    painter
        .scene
        .draw(name!("crane"), standing(at, heading, scale))
        .clip(name!("work"), work)
        .scenery()
        .shadowless();
}
