//! Shot scenes that show the angels at rest: each one close up, and all in a row at 25 m.

use glam::Vec3;
use strum::{EnumCount, IntoEnumIterator};

use super::angels::{FLY_SECONDS, model};
use super::{Painter, storeys};
use crate::frame::{Pose, Scene};
use crate::name;
use crate::tower::angels::AngelKind;
use crate::tower::motion::around;
use crate::tower::view::Viewpoint;

const LINE_UP: &str = "angels";

pub fn portraits() -> impl Iterator<Item = &'static str> {
    AngelKind::iter().map(Into::into).chain([LINE_UP])
}

/// Draws one of [`portraits`], for a head in the middle of the platform that looks ahead.
pub fn draw_portrait(name: &str, viewpoint: &Viewpoint, scene: &mut Scene) {
    let mut painter = Painter::new(viewpoint, scene.world_from_stage, scene);
    storeys::draw(1, &mut painter);
    for (index, kind) in AngelKind::iter().enumerate() {
        if name == LINE_UP {
            let bearing = 0.19 * ((AngelKind::COUNT - 1) as f32 / 2.0 - index as f32);
            hover(kind, around(bearing, 25.0, 6.0), 1.0, &mut painter);
        } else if name == <&str>::from(kind) {
            let (_, radius) = model(kind);
            hover(kind, around(0.0, 3.8 * radius, 1.6 + radius * 1.2), 1.0, &mut painter);
        }
    }
}

/// An angel that only hangs in the air and stares.
pub(super) fn hover(kind: AngelKind, at: Vec3, scale: f32, painter: &mut Painter) {
    let pose = Pose::facing(at, painter.head - at).scaled(Vec3::splat(scale));
    let beat = (painter.viewpoint.seconds / FLY_SECONDS + at.y * 0.01).rem_euclid(1.0);
    painter.scene.draw(model(kind).0, pose).clip(name!("fly"), beat).gaze(painter.head);
}
