//! Between OpenXR's structs and ours. Axes and units are the same on both sides.

use glam::{Quat, Vec3};
use openxr as xr;

use crate::frame::{Pose, Tangents};

pub(super) fn vector(xr::Vector3f { x, y, z }: xr::Vector3f) -> Vec3 {
    Vec3::new(x, y, z)
}

/// `None` for what is no pose at all, such as the zero quaternion of a controller that is switched off.
pub(super) fn pose(pose: xr::Posef) -> Option<Pose> {
    let xr::Quaternionf { x, y, z, w } = pose.orientation;
    let orientation = Quat::from_vec4(glam::Vec4::new(x, y, z, w).try_normalize()?);
    Some(Pose::new(vector(pose.position), orientation)).filter(|pose| pose.position.is_finite())
}

pub(super) fn posef(pose: Pose) -> xr::Posef {
    // Runtimes refuse a layer whose quaternion has drifted from unit length.
    let [x, y, z, w] = pose.orientation.normalize().to_array();
    let position = xr::Vector3f { x: pose.position.x, y: pose.position.y, z: pose.position.z };
    xr::Posef { position, orientation: xr::Quaternionf { x, y, z, w } }
}

pub(super) fn tangents(fov: xr::Fovf) -> Tangents {
    Tangents {
        left: fov.angle_left.tan(),
        right: fov.angle_right.tan(),
        up: fov.angle_up.tan(),
        down: fov.angle_down.tan(),
    }
}

pub(super) fn seconds(time: xr::Time) -> f64 {
    time.as_nanos() as f64 * 1e-9
}
