//! The clips that every angel has, and the curves that move them.

use crate::kit::*;

/// The endless loop: wings, wheels and a blink.
pub fn fly() -> Clip {
    Clip::new("fly", 4.0, 64)
}

/// A boss's loop, which is slower.
pub fn loom() -> Clip {
    Clip::new("fly", 24.0, 192)
}

/// A third each for the warning, the blow and the recovery. See [`stages`].
pub fn attack() -> Clip {
    Clip::new("attack", 3.0, 30)
}

/// A single slack pose.
pub fn stun() -> Clip {
    Clip::new("stun", 1.0, 1)
}

/// Goes from rest to `warning` early enough to be read, snaps to `blow`, and settles again.
pub fn stages(progress: f32, warning: f32, blow: f32) -> f32 {
    (warning * ease(0.0, 0.2, progress)).lerp(blow, ease(0.33, 0.41, progress)) * ease(0.95, 0.67, progress)
}

/// A sine that loops `cycles` times in a clip, `lag` of a cycle late.
pub fn swing(progress: f32, cycles: f32, lag: f32) -> f32 {
    ((progress * cycles - lag) * TAU).sin()
}

pub fn pitch(angle: f32) -> Quat {
    Quat::from_rotation_x(angle)
}

pub fn yaw(angle: f32) -> Quat {
    Quat::from_rotation_y(angle)
}

pub fn roll(angle: f32) -> Quat {
    Quat::from_rotation_z(angle)
}
