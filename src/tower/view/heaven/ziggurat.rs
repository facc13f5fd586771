//! Stacks the tower from its crown down, and sets it on the plain.

use glam::{Quat, Vec3, vec3};

use super::measures::{CROWN_RADIUS, DECK_DEPTH, TIER_HEIGHT};
use super::{Painter, standing};
use crate::frame::{Pose, yaw_of};
use crate::name;
use crate::tower::motion::around;

/// Each tier is this much wider and taller than the one that it carries. The tower flares, so that whoever
/// leans over the parapet sees every terrace.
const GROWTH: Vec3 = vec3(1.27, 1.18, 1.27);
/// Each crane on the crown: its bearing and distance from the axis, its height, heading and size.
const CRANES: [[f32; 5]; 3] =
    [[0.0, 0.0, -4.1, -0.5, 1.15], [0.0, 20.5, -0.1, -1.7, 0.8], [2.55, 20.5, -0.1, 2.0, 0.8]];
const CRANE_SECONDS: f32 = 40.0;

/// How far below the platform the foot of the lowest of `tiers` is.
pub fn height(tiers: u32) -> f32 {
    DECK_DEPTH + (0..tiers).map(|tier| TIER_HEIGHT * scale(tier).y).sum::<f32>()
}

fn scale(tier: u32) -> Vec3 {
    GROWTH.powf(tier as f32)
}

/// `summit` is on the tower's axis, level with the platform.
pub fn draw(summit: Vec3, tiers: u32, painter: &mut Painter) {
    painter.scene.draw(name!("tower-crown"), Pose::at(summit)).scenery();
    for [bearing, distance, height, heading, size] in CRANES {
        crane(summit + around(bearing, distance, height), heading, size, painter);
    }
    for tier in 0..tiers {
        let terrace =
            Pose::new(summit - Vec3::Y * height(tier), Quat::from_rotation_y(0.3 - tier as f32 * 2.1));
        painter.scene.draw(name!("tower-tier"), terrace.scaled(scale(tier))).scenery();
        if tier > 0 {
            let bearing = 1.2 + (tier % 2) as f32 * 3.2;
            let at = terrace.position + around(bearing, CROWN_RADIUS * scale(tier).x * 0.92, 0.0);
            crane(at, bearing, scale(tier).y, painter);
        }
    }
}

/// The plain, with the tower's shadow across it: the longer, the taller the tower.
pub fn draw_plain(foot: Vec3, heading: f32, tiers: u32, painter: &mut Painter) {
    for model in [name!("plain"), name!("mountains")] {
        painter.backdrop(model, standing(foot, heading, 1.0));
    }
    let away = Quat::from_rotation_y(yaw_of(-painter.scene.sky.towards_sun));
    let size = vec3(CROWN_RADIUS * scale(tiers).x, 1.0, height(tiers) * 4.5);
    painter.backdrop(name!("tower-shadow"), Pose::new(foot + Vec3::Y * 0.6, away).scaled(size));
}

fn crane(at: Vec3, heading: f32, scale: f32, painter: &mut Painter) {
    let work = (painter.viewpoint.seconds / CRANE_SECONDS + heading).rem_euclid(1.0);
    painter.backdrop(name!("crane"), standing(at, heading, scale)).clip(name!("work"), work);
}
