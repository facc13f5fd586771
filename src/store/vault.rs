//! A JSON file that carries its format's version, and keeps its previous contents beside it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::{self, VERSION, ensure_not_newer};
use crate::assets::Source;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Clone, Debug)]
pub struct Vault(pub PathBuf);

enum Contents<T> {
    Whole(T),
    Damaged(anyhow::Error),
}

impl Vault {
    /// Reads a file that the player named, and leaves it alone whatever it holds.
    pub fn inspect<T: DeserializeOwned>(path: &Path) -> Result<T> {
        Source::open(path)?.parse(|source| match parse(source)? {
            Contents::Whole(data) => Ok(data),
            Contents::Damaged(cause) => Err(cause.context("this is not a whole save")),
        })
    }

    /// A damaged file is set aside and its previous contents take its place; `tell` hears of that.
    pub fn read<T: DeserializeOwned>(&self, tell: impl FnOnce(String)) -> Result<Option<T>> {
        if !self.0.exists() {
            return Ok(None);
        }
        // A folder that cannot be written can still be read, and nobody is writing to it.
        let _lock = disk::lock_folder_of(&self.0).ok();
        self.read_locked(tell)
    }

    /// Writes what `change` makes of the present contents, which another copy of the game may have written.
    pub fn update<T>(&self, change: impl FnOnce(Option<T>) -> T) -> Result<()>
    where
        T: Serialize + DeserializeOwned,
    {
        let write = || {
            let _lock = disk::lock_folder_of(&self.0)?;
            let present = self.read_locked(|notice| log::warn!("{notice}"))?;
            if present.is_some() {
                disk::replace(&self.beside("previous"), &fs::read(&self.0)?)?;
            }
            let text = serde_json::to_vec_pretty(&Envelope { version: VERSION, data: change(present) })?;
            anyhow::Ok(disk::replace(&self.0, &text)?)
        };
        write().with_context(|| format!("cannot save {}", self.0.display()))
    }

    pub fn remove(&self) -> Result<()> {
        for path in [&self.0, &self.beside("previous")].into_iter().filter(|path| path.exists()) {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    fn read_locked<T: DeserializeOwned>(&self, tell: impl FnOnce(String)) -> Result<Option<T>> {
        if !self.0.exists() {
            return Ok(None);
        }
        let cause = match Source::open(&self.0)?.parse(parse)? {
            Contents::Whole(data) => return Ok(Some(data)),
            Contents::Damaged(cause) => cause,
        };
        let aside = (1..).map(|count| self.beside(&format!("damaged-{count}"))).find(|path| !path.exists());
        let aside = aside.context("there is no free name to set a damaged file aside under")?;
        // A link needs no room on the disk, but not every file system has them.
        fs::hard_link(&self.0, &aside).or_else(|_| fs::copy(&self.0, &aside).map(drop))?;
        let damage = format!("A file was damaged ({cause}) and is kept as {}.", aside.display());
        match Self::inspect(&self.beside("previous")) {
            Ok(previous) => {
                // Renaming needs none either, but uses up the spare.
                disk::replace(&self.0, &fs::read(self.beside("previous"))?)
                    .or_else(|_| fs::rename(self.beside("previous"), &self.0))?;
                tell(format!("{damage} The save before it is used instead."));
                Ok(Some(previous))
            }
            Err(_) => {
                fs::remove_file(&self.0)?;
                tell(damage);
                Ok(None)
            }
        }
    }

    fn beside(&self, extension: &str) -> PathBuf {
        self.0.with_added_extension(extension)
    }
}

/// Fails only for a newer file, which must not be mistaken for a damaged one.
fn parse<T: DeserializeOwned>(source: &Source) -> Result<Contents<T>> {
    #[derive(Deserialize)]
    struct Stamp {
        version: u64,
    }
    let text = source.text();
    if let Ok(Stamp { version }) = serde_json::from_str(&text) {
        ensure_not_newer(version)?;
    }
    Ok(match serde_json::from_str::<Envelope<T>>(&text) {
        Ok(envelope) => Contents::Whole(envelope.data),
        Err(cause) => Contents::Damaged(cause.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vault_holding(values: &[u32]) -> (tempfile::TempDir, Vault) {
        let folder = tempfile::Builder::new().prefix("tour de Babél ").tempdir().unwrap();
        let vault = Vault(folder.path().join("saves/run.json"));
        values.iter().for_each(|&value| vault.update(|_| value).unwrap());
        (folder, vault)
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_one_before_it_is_read() {
        let (_folder, vault) = vault_holding(&[1, 2]);
        for count in 1..=2 {
            fs::write(&vault.0, format!("{{\"version\": 1, \"da{count}")).unwrap();
            let mut told = String::new();
            assert_eq!(vault.read::<u32>(|notice| told = notice).unwrap(), Some(1));
            assert!(told.contains(&format!("run.json.damaged-{count}")), "{told}");
        }
        assert!(fs::read_to_string(vault.beside("damaged-1")).unwrap().ends_with("da1"));
    }

    #[test]
    fn a_file_from_a_newer_game_is_never_touched() {
        let (_folder, vault) = vault_holding(&[1]);
        let newer = r#"{"version": 99, "storeys": "many"}"#;
        fs::write(&vault.0, newer).unwrap();
        assert!(format!("{:#}", vault.read::<u32>(drop).unwrap_err()).contains("newer Shinar"));
        assert!(vault.update(|_| 2_u32).is_err());
        assert_eq!(fs::read_to_string(&vault.0).unwrap(), newer);
    }

    #[test]
    fn a_file_saved_by_notepad_reads_the_same() {
        let (_folder, vault) = vault_holding(&[7]);
        let text = fs::read_to_string(&vault.0).unwrap().replace('\n', "\r\n\r\n");
        fs::write(&vault.0, format!("\u{feff}{text}")).unwrap();
        assert_eq!(Vault::inspect::<u32>(&vault.0).unwrap(), 7);
    }

    #[test]
    fn two_writers_lose_none_of_each_other_s_updates() {
        let (_folder, vault) = vault_holding(&[]);
        let count = || (0..20).for_each(|_| vault.update(|sum: Option<u32>| sum.unwrap_or(0) + 1).unwrap());
        std::thread::scope(|scope| {
            scope.spawn(count);
            scope.spawn(count);
        });
        assert_eq!(vault.read::<u32>(drop).unwrap(), Some(40));
    }
}
