//! The floating screen for menus and flat games: where it hangs, and where a ray meets it.

use glam::{Quat, UVec2, Vec2, Vec3};

use crate::frame::Pose;
use crate::frame::canvas::{CENTRE, SIZE};

/// Sixty degrees wide: all of it can be read without turning the head.
pub(super) const METRES: Vec2 = Vec2::new(1.5, 1.5 * SIZE.y / SIZE.x);

/// Beyond the hands, but nearer than the parapet: a quad layer is drawn over the world, whatever its distance.
const FROM_HEAD: Vec3 = Vec3::new(0.0, -0.1, -1.3);

/// How far a head may go from where the screen was hung for it: sideways, up or down, and back or forth.
const LEEWAY_METRES: Vec3 = Vec3::new(0.8, 0.35, 0.8);
/// Turned further than this, a player can no longer see any of it.
const LEEWAY_RADIANS: f32 = 1.4;
/// A head that looks further up or down than this sine faces no way in particular.
const STEEP: f32 = 0.8;

/// The screen stays where it is, as a thing in the room would, until the player has left it behind: by walking
/// off, by turning round, or by picking the headset up from a desk.
pub(super) fn place(stage_from_screen: Option<Pose>, stage_from_head: Pose) -> Pose {
    let still_in_view = |screen: &Pose| {
        let head = (*screen * Pose::at(-FROM_HEAD)).inverse() * stage_from_head;
        let turned_away = head.yaw().abs() > LEEWAY_RADIANS && head.forward().y.abs() < STEEP;
        !turned_away && head.position.abs().cmple(LEEWAY_METRES).all()
    };
    stage_from_screen.filter(still_in_view).unwrap_or_else(|| in_front_of(stage_from_head))
}

/// Upright, however the head is tilted.
fn in_front_of(stage_from_head: Pose) -> Pose {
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

    #[test]
    fn the_screen_stays_put_for_a_glance_or_a_lean_but_comes_to_a_player_who_has_left_it() {
        let screen = place(None, Pose::at(Vec3::Y * 0.8));
        let head = |x, y, yaw| Pose::new(Vec3::new(x, y, 0.0), Quat::from_rotation_y(yaw));
        assert_eq!(place(Some(screen), head(0.4, 0.7, 0.8)), screen);
        for gone in [head(0.0, 1.6, 0.0), head(1.0, 0.8, 0.0), head(0.0, 0.8, 2.5)] {
            assert_eq!(place(Some(screen), gone), place(None, gone));
        }
    }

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
