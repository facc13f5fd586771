//! The fixed space that everything is located in, where its floor is, and recentring.
//!
//! OpenXR is asked only about one reference space, the *base*. The game's *stage* is an offset from it that we
//! keep ourselves: down to the floor where the base is not on it, and to wherever the player last recentred.

use glam::{Quat, Vec3};
use openxr::{self as xr, ReferenceSpaceType as Kind};

use super::tracking::{Location, Trust};
use crate::frame::Pose;

/// Assumed of a runtime that knows no floor at all.
pub(super) const USUAL_EYE_HEIGHT: f32 = 1.6;

pub(super) struct Room {
    pub base: xr::Space,
    pub head: xr::Space,
    kind: Kind,
    /// Where the floor is, when the base is LOCAL, whose origin is at the eyes.
    floor: Option<xr::Space>,
    centre: Centre,
}

impl Room {
    pub fn new(session: &xr::Session<xr::Vulkan>) -> xr::Result<Self> {
        let offered = session.enumerate_reference_spaces()?;
        let space = |kind| session.create_reference_space(kind, xr::Posef::IDENTITY);
        // STAGE has a floor too, but the system's recentre button does not move it.
        let kind = if offered.contains(&Kind::LOCAL_FLOOR) { Kind::LOCAL_FLOOR } else { Kind::LOCAL };
        let floor = (kind == Kind::LOCAL && offered.contains(&Kind::STAGE)).then(|| space(Kind::STAGE));
        Ok(Self {
            base: space(kind)?,
            head: space(Kind::VIEW)?,
            kind,
            floor: floor.transpose()?,
            centre: Centre::on_floor_at(if kind == Kind::LOCAL { -USUAL_EYE_HEIGHT } else { 0.0 }),
        })
    }

    pub fn stage_from_base(&self) -> Pose {
        self.centre.base_from_stage.inverse()
    }

    /// The runtime announces a change for each kind of space that moves, and only ours counts.
    pub fn expect_change(&mut self, kind: Kind, time: xr::Time) {
        if kind == self.kind {
            self.centre.runtime_moves_at = Some(time);
        }
    }

    /// Puts the player in the middle, facing forward, on the next frame that knows where their head is.
    pub fn recentre(&mut self) {
        self.centre.wanted = true;
    }

    /// Brings the stage up to `time`, and says whether it jumped.
    pub fn advance(&mut self, time: xr::Time, base_from_head: Option<Pose>) -> xr::Result<bool> {
        let floor = self.floor.as_ref().map(|floor| Location::of(floor, &self.base, time)).transpose()?;
        Ok(self.centre.advance(time, base_from_head, floor.and_then(|floor| floor.pose(Trust::Guessed))))
    }
}

struct Centre {
    base_from_stage: Pose,
    runtime_moves_at: Option<xr::Time>,
    wanted: bool,
}

impl Centre {
    fn on_floor_at(height: f32) -> Self {
        Self { base_from_stage: Pose::at(Vec3::Y * height), runtime_moves_at: None, wanted: false }
    }

    fn advance(
        &mut self,
        time: xr::Time,
        base_from_head: Option<Pose>,
        base_from_floor: Option<Pose>,
    ) -> bool {
        let height = base_from_floor.unwrap_or(self.base_from_stage).position.y;
        self.base_from_stage.position.y = height;

        // From its stated time the runtime answers in the moved space by itself. All that is left for us is to
        // drop our own offset at that same moment: sooner, later or never, and the player would jump twice.
        let moved = self.runtime_moves_at.take_if(|at| at.as_nanos() <= time.as_nanos()).is_some();
        if moved {
            self.base_from_stage = Pose::at(Vec3::Y * height);
        }
        let head = base_from_head.filter(|_| std::mem::take(&mut self.wanted));
        if let Some(head) = head {
            self.base_from_stage = Pose::new(head.position.with_y(height), Quat::from_rotation_y(head.yaw()));
        }
        moved || head.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(nanoseconds: i64) -> xr::Time {
        xr::Time::from_nanos(nanoseconds)
    }

    fn head_in_a_corner() -> Pose {
        Pose::facing(Vec3::new(1.0, 1.7, -2.0), Vec3::new(1.0, -0.4, 1.0))
    }

    #[test]
    fn recentring_waits_for_a_head_then_puts_it_over_the_middle_facing_forward_at_its_own_height() {
        let mut centre = Centre { wanted: true, ..Centre::on_floor_at(0.0) };
        assert!(!centre.advance(at(1), None, None));
        assert!(centre.advance(at(2), Some(head_in_a_corner()), None));
        let head = centre.base_from_stage.inverse() * head_in_a_corner();
        assert!(head.position.abs_diff_eq(Vec3::Y * 1.7, 1e-5) && head.yaw().abs() < 1e-5);
        assert!(!centre.advance(at(3), Some(Pose::IDENTITY), None));
    }

    #[test]
    fn the_runtimes_recentre_replaces_ours_at_its_stated_time_and_only_once() {
        let mut centre = Centre { wanted: true, runtime_moves_at: Some(at(30)), ..Centre::on_floor_at(0.0) };
        centre.advance(at(10), Some(head_in_a_corner()), None);
        let ours = centre.base_from_stage;
        let steps = [20, 30, 40].map(|time| (centre.advance(at(time), None, None), centre.base_from_stage));
        assert_eq!(steps, [(false, ours), (true, Pose::IDENTITY), (false, Pose::IDENTITY)]);
    }

    #[test]
    fn without_local_floor_the_floor_is_taken_from_the_stage_and_kept_while_that_is_lost() {
        let mut centre = Centre::on_floor_at(-USUAL_EYE_HEIGHT);
        centre.advance(at(1), None, Some(Pose::at(Vec3::new(0.5, -1.2, 0.5))));
        centre.advance(at(2), None, None);
        assert_eq!(centre.base_from_stage, Pose::at(Vec3::Y * -1.2));
    }
}
