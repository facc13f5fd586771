//! The beam from the pointing hand, without which a player could not find the floating screen's cursor.
//!
//! It is a quad layer of its own, because the screen is drawn over everything in the world.

use glam::{Mat3, Quat, UVec2, Vec2, Vec3};

use crate::frame::Pose;
use crate::frame::canvas::{Canvas, Colour, Paint, Rect, SIZE};

pub(super) const PIXELS: UVec2 = UVec2::new(64, 36);
pub(super) const METRES: Vec2 = Vec2::new(0.008, 0.7);

/// A light core between dark edges, so that it shows in any palette, fading from the hand at the bottom.
pub(super) fn picture() -> Canvas {
    let mut canvas = Canvas::default();
    canvas.begin(PIXELS);
    for (width, colour) in [(0.9, Colour::BLACK), (0.45, Colour::WHITE)] {
        let strip = Rect::centred(SIZE / 2.0, SIZE * Vec2::new(width, 1.0));
        canvas.rect(strip, Paint::vertical(strip, colour.alpha(0.0), colour.alpha(0.8)));
    }
    canvas
}

/// A quad is flat and has one side, so this one lies along the aim and rolls to face the head.
pub(super) fn along(aim: Pose, head: Vec3) -> Option<Pose> {
    let up = aim.forward();
    let facing = (head - aim.position).reject_from_normalized(up).try_normalize()?;
    let orientation = Quat::from_mat3(&Mat3::from_cols(up.cross(facing), up, facing));
    Some(Pose::new(aim.position + up * METRES.y / 2.0, orientation))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_beam_starts_at_the_hand_runs_along_its_aim_and_faces_the_head() {
        let (aim, head) =
            (Pose::facing(Vec3::new(0.2, 1.2, -0.3), Vec3::new(-0.3, 0.2, -1.0)), Vec3::Y * 1.6);
        let beam = along(aim, head).unwrap();
        assert!((beam * (Vec3::NEG_Y * METRES.y / 2.0)).abs_diff_eq(aim.position, 1e-5));
        assert!((beam.orientation * Vec3::Y).abs_diff_eq(aim.forward(), 1e-5));
        let head = beam.inverse() * head;
        assert!(head.x.abs() < 1e-5 && head.z > 0.0);
    }
}
