//! The player's settings, saves and scores.

mod home;

pub use home::Home;
