//! The player's settings, saves and scores.

mod disk;
mod home;
mod scribe;
mod settings;
pub mod settings_file;
mod vault;

pub use home::Home;
pub use scribe::Scribe;
pub use settings::{Devices, Settings, range_of};
pub use vault::Vault;
