//! What the flat games share.

pub mod tilemap;
