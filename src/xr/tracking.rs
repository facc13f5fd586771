//! Asks where the head, hands and eyes are, and decides how much of each answer to believe.

use std::ptr;

use openxr::{self as xr, SpaceLocationFlags as Located, SpaceVelocityFlags as Moving, ViewStateFlags};

use super::convert;
use super::runtime::STEREO;
use crate::frame::{Eye, Pose, Sample};

/// How sure of a pose the runtime must be.
#[derive(Clone, Copy)]
pub(super) enum Trust {
    /// For the head, which is followed even by guesswork: a frozen world would be worse.
    Guessed,
    /// For the hands. One that is only guessed at drifts, and would spoil a throw.
    Seen,
}

impl Trust {
    fn flags(self) -> Located {
        let valid = Located::POSITION_VALID | Located::ORIENTATION_VALID;
        match self {
            Self::Guessed => valid,
            Self::Seen => valid | Located::POSITION_TRACKED | Located::ORIENTATION_TRACKED,
        }
    }
}

/// The runtime's answer. A part whose flag is clear may hold anything.
#[derive(Clone, Copy, Default)]
pub(super) struct Location {
    pub place: xr::SpaceLocation,
    pub motion: xr::SpaceVelocity,
}

impl Location {
    /// Where `space` will be in `base` at `time`. The crate's own `relate` leaves the flags uninitialised on the
    /// way in, which the validation layer refuses.
    pub fn of(space: &xr::Space, base: &xr::Space, time: xr::Time) -> xr::Result<Self> {
        let mut motion = xr::sys::SpaceVelocity {
            ty: xr::sys::SpaceVelocity::TYPE,
            next: ptr::null_mut(),
            velocity_flags: Moving::EMPTY,
            linear_velocity: Default::default(),
            angular_velocity: Default::default(),
        };
        let mut place = xr::sys::SpaceLocation {
            ty: xr::sys::SpaceLocation::TYPE,
            next: (&raw mut motion).cast(),
            location_flags: Located::EMPTY,
            pose: xr::Posef::IDENTITY,
        };
        // SAFETY: both spaces are alive and belong to our one session, and both structs outlive the call.
        succeeded(unsafe {
            (space.instance().fp().locate_space)(space.as_raw(), base.as_raw(), time, &mut place)
        })?;
        let xr::sys::SpaceVelocity { velocity_flags, linear_velocity, angular_velocity, .. } = motion;
        Ok(Self {
            place: xr::SpaceLocation { location_flags: place.location_flags, pose: place.pose },
            motion: xr::SpaceVelocity { velocity_flags, linear_velocity, angular_velocity },
        })
    }

    pub fn pose(&self, trust: Trust) -> Option<Pose> {
        convert::pose(self.place.pose).filter(|_| self.place.location_flags.contains(trust.flags()))
    }

    /// Moves `sample` here, or holds its last good pose and marks it untracked.
    pub fn update(&self, sample: &mut Sample, trust: Trust, stage_from_base: Pose) {
        let pose = self.pose(trust);
        let velocity = |flag, velocity| {
            let valid = pose.is_some() && self.motion.velocity_flags.contains(flag);
            Some(stage_from_base.orientation * convert::vector(velocity))
                .filter(|each| valid && each.is_finite())
        };
        sample.pose = pose.map_or(sample.pose, |pose| stage_from_base * pose);
        sample.tracked = pose.is_some();
        sample.velocity = velocity(Moving::LINEAR_VALID, self.motion.linear_velocity);
        sample.angular_velocity = velocity(Moving::ANGULAR_VALID, self.motion.angular_velocity);
    }
}

/// One eye as the runtime gave it, which is how it must be given back with the picture.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub base_from_eye: Pose,
    pub fov: xr::Fovf,
}

impl View {
    /// Both eyes at `time`, unless the head is lost. The crate's own `locate_views` would allocate each frame.
    pub fn pair(
        session: &xr::Session<xr::Vulkan>,
        base: &xr::Space,
        time: xr::Time,
    ) -> xr::Result<Option<[Self; 2]>> {
        let info = xr::sys::ViewLocateInfo {
            ty: xr::sys::ViewLocateInfo::TYPE,
            next: ptr::null(),
            view_configuration_type: STEREO,
            display_time: time,
            space: base.as_raw(),
        };
        let (next, pose, fov) = (ptr::null_mut(), xr::Posef::IDENTITY, xr::Fovf::default());
        let mut state = xr::sys::ViewState {
            ty: xr::sys::ViewState::TYPE,
            next,
            view_state_flags: ViewStateFlags::EMPTY,
        };
        let mut views = [xr::sys::View { ty: xr::sys::View::TYPE, next, pose, fov }; 2];
        let locate_views = session.instance().fp().locate_views;
        // SAFETY: the handles are alive, and `views` has the room that we state.
        succeeded(unsafe {
            locate_views(session.as_raw(), &info, &mut state, 2, &mut 0, views.as_mut_ptr())
        })?;

        let valid = state
            .view_state_flags
            .contains(ViewStateFlags::POSITION_VALID | ViewStateFlags::ORIENTATION_VALID);
        let [left, right] =
            views.map(|view| Some(Self { base_from_eye: convert::pose(view.pose)?, fov: view.fov }));
        Ok(left.zip(right).filter(|_| valid).map(Into::into))
    }

    /// Displays can be canted and lenses off-centre, so each eye keeps its own orientation and four angles.
    pub fn eye(self, stage_from_base: Pose) -> Eye {
        Eye { stage_from_eye: stage_from_base * self.base_from_eye, tangents: convert::tangents(self.fov) }
    }
}

fn succeeded(code: xr::sys::Result) -> xr::Result<()> {
    if code.into_raw() < 0 { Err(code) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use glam::{Quat, Vec3};

    use super::*;

    fn swinging_forward_at(position: Vec3) -> Location {
        Location {
            place: xr::SpaceLocation {
                location_flags: Trust::Seen.flags(),
                pose: convert::posef(Pose::at(position)),
            },
            motion: xr::SpaceVelocity {
                velocity_flags: Moving::LINEAR_VALID,
                linear_velocity: xr::Vector3f { x: 0.0, y: 0.0, z: -3.0 },
                angular_velocity: xr::Vector3f { x: 9.0, y: 9.0, z: 9.0 },
            },
        }
    }

    fn sample_after(locations: &[Location], stage_from_base: Pose) -> Sample {
        let mut sample = Sample::default();
        locations.iter().for_each(|location| location.update(&mut sample, Trust::Seen, stage_from_base));
        sample
    }

    #[test]
    fn a_hand_that_is_lost_guessed_at_or_garbled_stays_where_it_was_and_has_no_velocity() {
        let mut bad = [swinging_forward_at(Vec3::ZERO); 4];
        bad[0].place.location_flags = Located::EMPTY;
        bad[1].place.location_flags = Trust::Guessed.flags();
        bad[2].place.pose.orientation.w = 0.0;
        bad[3].place.pose.position.y = f32::NAN;
        for bad in bad {
            let sample = sample_after(&[swinging_forward_at(Vec3::ONE), bad], Pose::IDENTITY);
            assert_eq!((sample.pose, sample.tracked, sample.velocity), (Pose::at(Vec3::ONE), false, None));
        }
    }

    #[test]
    fn a_velocity_that_is_not_flagged_valid_is_absent_so_that_throws_use_the_poses() {
        let sample = sample_after(&[swinging_forward_at(Vec3::ONE)], Pose::IDENTITY);
        assert_eq!((sample.velocity, sample.angular_velocity), (Some(Vec3::NEG_Z * 3.0), None));
    }

    #[test]
    fn velocities_turn_with_the_stage() {
        let turned_left = Pose::new(Vec3::X * 5.0, Quat::from_rotation_y(FRAC_PI_2));
        let sample = sample_after(&[swinging_forward_at(Vec3::ZERO)], turned_left);
        assert!(sample.velocity.unwrap().abs_diff_eq(Vec3::NEG_X * 3.0, 1e-5));
    }

    #[test]
    fn a_canted_eye_keeps_its_own_direction_and_all_four_angles() {
        let fov = xr::Fovf { angle_left: -0.9, angle_right: 0.6, angle_up: 0.7, angle_down: -0.8 };
        let base_from_eye = Pose::new(Vec3::NEG_X * 0.03, Quat::from_rotation_y(0.17));
        let Eye { stage_from_eye, tangents } = View { base_from_eye, fov }.eye(Pose::IDENTITY);
        assert!((stage_from_eye.yaw() - 0.17).abs() < 1e-6);
        let expected = [-0.9_f32, 0.6, 0.7, -0.8].map(f32::tan);
        assert_eq!([tangents.left, tangents.right, tangents.up, tangents.down], expected);
    }
}
