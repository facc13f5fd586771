//! The player's settings, saves and scores.

mod disk;
mod home;
mod profile;
mod scribe;
mod settings;
mod settings_file;
mod vault;

pub use home::Home;
pub use profile::{BestRun, Profile, Records};
pub use settings::{Devices, Settings, range_of};
pub use settings_file::check_settings;
pub use vault::Vault;
