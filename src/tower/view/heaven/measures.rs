//! The measures that the world's models are made to, in metres. Their recipes include this file.

use glam::Vec3;

/// The radius of the tower's unfinished top, and how far its deck lies below the platform.
pub const CROWN_RADIUS: f32 = 22.0;
pub const DECK_DEPTH: f32 = 8.0;
/// Where the platform stands, from the tower's axis.
pub const PIER: Vec3 = Vec3::new(17.2, 0.0, 9.1);
/// Of the topmost finished storey.
pub const TIER_HEIGHT: f32 = 12.5;
/// How far the sea of cloud lies below the point that it is painted for.
pub const SEA_DEPTH: f32 = 100.0;
