//! The view for onlookers: it follows the player's head, but smoothly, level and wide.

use glam::Vec3;

use crate::frame::{Eye, Pose, Tangents};

const HALF_LIFE_SECONDS: f32 = 0.18;
/// The tangent of half of a 100 degree view.
const HALF_WIDTH: f32 = 1.19;
/// It tips less than the head, which keeps the horizon in the picture.
const PITCH_SHARE: f32 = 0.8;

#[derive(Default)]
pub struct Spectator {
    stage_from_eye: Option<Pose>,
}

impl Spectator {
    /// `seconds` have passed since the last call; `aspect` is the window's width over its height.
    pub fn follow(&mut self, stage_from_head: Pose, seconds: f32, aspect: f32) -> Eye {
        let share = 1.0 - 0.5_f32.powf(seconds / HALF_LIFE_SECONDS);
        let eased = self.stage_from_eye.map_or(stage_from_head, |before| before.lerp(stage_from_head, share));
        self.stage_from_eye = Some(eased);
        // Looking straight up or down, the top of the head says which way the player faces.
        let (forward, up) = (eased.forward(), eased.orientation * Vec3::Y);
        let ahead = (forward - up * forward.y * forward.y.abs()).with_y(0.0).normalize_or(Vec3::NEG_Z);
        let (rise, run) = (forward.y.clamp(-1.0, 1.0).asin() * PITCH_SHARE).sin_cos();
        let half_height = (HALF_WIDTH / aspect).min(HALF_WIDTH);
        Eye {
            stage_from_eye: Pose::facing(eased.position, ahead * run + Vec3::Y * rise),
            tangents: Tangents::symmetric(2.0 * half_height.atan(), aspect),
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;

    #[test]
    fn it_lags_a_sudden_turn_catches_up_and_never_rolls() {
        let mut spectator = Spectator::default();
        spectator.follow(Pose::IDENTITY, 0.0, 16.0 / 9.0);
        let head = Pose::new(Vec3::ZERO, Quat::from_rotation_y(1.0) * Quat::from_rotation_z(0.5));
        let views: Vec<_> =
            (0..180).map(|_| spectator.follow(head, 1.0 / 90.0, 16.0 / 9.0).stage_from_eye).collect();
        assert!(views[0].yaw() < 0.1);
        assert!((views[179].yaw() - 1.0).abs() < 0.01);
        assert!(views.iter().all(|view| (view.orientation * Vec3::X).y.abs() < 1e-5));
    }
}
