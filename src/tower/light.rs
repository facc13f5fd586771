//! Light: the orbs that felled angels drop, and their gathering.

use super::contact::Id;

pub const ORB_RADIUS: f32 = 0.12;

/// Drifts to the tower and hangs just beyond the parapet until it is gathered.
#[derive(Clone, Copy, Debug)]
pub struct Orb {
    pub id: Id,
    /// From 2 or so for a watcher to 100 for a boss.
    pub light: u32,
    /// The share of its light that is left: it wanes from 1 to about a half.
    pub brightness: f32,
    pub age_seconds: f32,
    /// Flying in to a hand or a lamp.
    pub drawn: bool,
}
