//! The floating screen for menus and flat games: where it hangs, and where a ray meets it.

use glam::{Quat, UVec2, Vec2, Vec3};

use crate::frame::Pose;
use crate::frame::canvas::{CENTRE, SIZE};

/// Sixty degrees wide: all of it can be read without turning the head.
pub(super) const METRES: Vec2 = Vec2::new(1.5, 1.5 * SIZE.y / SIZE.x);

/// Beyond the hands, but nearer than the parapet: a quad layer is drawn over the world, whatever its distance.
const FROM_HEAD: Vec3 = Vec3::new(0.0, -0.1, -1.3);

/// Upright in front of the head, however the head is tilted.
pub(super) fn in_front_of(stage_from_head: Pose) -> Pose {
    Pose::new(stage_from_head.position, Quat::from_rotation_y(stage_from_head.yaw())) * Pose::at(FROM_HEAD)
}

/// The screen fills less than an eye's width, so that many pixels across leave some to spare.
pub(super) fn pixels_for(eye_size: UVec2) -> UVec2 {
    UVec2::new(16, 9) * eye_size.x.div_ceil(16)
}

/// Where the ray along the aim's -Z meets the front of the screen, in canvas units.
pub(super) fn hit(stage_from_screen: Pose, stage_from_aim: Pose) -> Option<Vec2> {
    let screen_from_aim = stage_from_screen.inverse() * stage_from_aim;
    let (from, along) = (screen_from_aim.position, screen_from_aim.forward());
    let shares = (from - along * from.z / along.z).truncate() / METRES;
    let on_screen = from.z > 0.0 && along.z < 0.0 && shares.abs().max_element() <= 0.5;
    on_screen.then(|| CENTRE + shares * Vec2::new(SIZE.x, -SIZE.y))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn wherever_the_player_looked_a_ray_at_a_point_of_the_screen_finds_it_and_one_away_finds_nothing(
            yaw in -3.1_f32..3.1, pitch in -1.2_f32..1.2, right in -0.49_f32..0.49, up in -0.49_f32..0.49,
        ) {
            let head = Pose::new(Vec3::new(0.4, 1.2, -0.7), Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch));
            let screen = in_front_of(head);
            prop_assert!((screen.orientation * Vec3::Y).abs_diff_eq(Vec3::Y, 1e-5));

            let hand = head * Vec3::new(0.2, -0.4, -0.3);
            let towards = screen * (Vec2::new(right, up) * METRES).extend(0.0) - hand;
            let found = hit(screen, Pose::facing(hand, towards)).unwrap();
            prop_assert!(found.abs_diff_eq(Vec2::new(0.5 + right, 0.5 - up) * SIZE, 0.1));
            prop_assert_eq!(hit(screen, Pose::facing(hand, -towards)), None);
        }
    }
}
