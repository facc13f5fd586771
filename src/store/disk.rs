//! Writing that survives a kill, a full disk and a second copy of the game.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Of every file in the player's folder. Raise it, and migrate, when a released file would no longer read as it is.
pub const VERSION: u64 = 1;

pub fn ensure_not_newer(version: u64) -> anyhow::Result<()> {
    anyhow::ensure!(version <= VERSION, "a newer Shinar wrote it, so it is left as it is: update the game");
    Ok(())
}

/// Keeps other copies of the game out of `file`'s folder until dropped, and creates that folder.
pub fn lock_folder_of(file: &Path) -> io::Result<File> {
    let path = file.with_file_name(".lock");
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let lock = File::options().create(true).write(true).truncate(false).open(path)?;
    lock.lock()?;
    Ok(lock)
}

/// Leaves either the old contents or the new, whatever happens.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
