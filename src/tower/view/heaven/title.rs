//! The title's backdrop: the tower from across the river, with the host gathering over it.

use glam::{Vec3, vec3};

use super::bosses::LOOM_SECONDS;
use super::portraits::hover;
use super::{Painter, standing, storeys, ziggurat};
use crate::frame::{Pose, Sky};
use crate::name;
use crate::tower::angels::AngelKind;
use crate::tower::motion::around;

const TIERS: u32 = 7;
const FOOT: Vec3 = vec3(125.0, -30.0, -290.0);
const WATCHERS: usize = 14;

pub fn draw(painter: &mut Painter) {
    let seconds = painter.viewpoint.seconds;
    painter.scene.sky = Sky {
        zenith_tone: 0.12,
        horizon_tone: 0.9,
        sun_rays: 0.8,
        shadow_reach: 520.0,
        ..storeys::sky(1, seconds)
    };
    let summit = FOOT + Vec3::Y * ziggurat::height(TIERS);
    ziggurat::draw(summit, TIERS, painter);
    ziggurat::draw_plain(FOOT, 2.95, TIERS, painter);
    painter.scene.draw(name!("lookout"), Pose::IDENTITY);

    storeys::flock(FOOT + Vec3::Y * 70.0, 130.0, 27, painter);

    let above = summit + vec3(0.0, 62.0, -20.0);
    let wheel = Pose::facing(above, -above).scaled(Vec3::splat(5.0));
    let turning = (seconds / LOOM_SECONDS).fract();
    painter.backdrop(name!("great-wheel"), wheel).clip(name!("fly"), turning);
    let eye = wheel * standing(Vec3::NEG_Z * 0.5, 0.0, 2.2);
    painter.backdrop(name!("weak-eye"), eye);
    painter.halo(above, 125.0, 1.0);
    for index in 0..WATCHERS {
        let bearing = seconds * 0.05 + index as f32 * std::f32::consts::TAU / WATCHERS as f32;
        hover(AngelKind::Watcher, summit + around(bearing, 95.0, 18.0 * (bearing * 2.0).sin()), 7.0, painter);
    }
    hover(AngelKind::Seraph, vec3(-7.5, 8.5 + 0.3 * (seconds * 0.5).sin(), -13.0), 1.4, painter);
}
