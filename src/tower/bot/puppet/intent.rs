//! What a mouse, keys or a pad ask of the puppet.

use glam::{Vec2, Vec3};

use crate::frame::Side;
use crate::tower::contact::Weapon;

/// What the player at a window wants, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// Of the view, in radians: positive is left, and up.
    pub yaw: f32,
    pub pitch: f32,
    /// +Y is forward; at most 1 long.
    pub walk: Vec2,
    pub use_held: bool,
    pub interact_held: bool,
    /// These two are set for one call, on the press.
    pub slot: Option<Weapon>,
    pub cycle: i32,
    /// Turns a carried defence, by radians in this call.
    pub turn: f32,
    /// For development: from when this is set until the next order, the hands do only as it says.
    pub free_hand: Option<FreeHand>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeHand {
    pub side: Side,
    /// In this call: metres along the view's axes, and radians of yaw and pitch.
    pub shift: Vec3,
    pub turn: Vec2,
    pub grip: bool,
    pub trigger: bool,
}
