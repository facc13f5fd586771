//! The folder that holds everything of the player's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assets::Files;

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `SHINAR_HOME`, or the platform's folder for a game's data. Nothing is created until something is written.
    pub fn find() -> Result<Self> {
        let chosen = std::env::var_os("SHINAR_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(directories::BaseDirs::new()?.data_dir().join("shinar")));
        folder.map(Self).context("there is no home folder to keep saves in: set SHINAR_HOME to a folder")
    }

    pub fn at(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    pub fn join(&self, relative: &str) -> PathBuf {
        self.0.join(relative)
    }

    /// The game's files, with this player's mods over them.
    pub fn files(&self) -> Files {
        Files::with_mods(&self.join("mods"))
    }
}
