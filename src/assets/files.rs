//! Finds a file's bytes: in the player's mods folder, built into the game, or where the player points.

use std::borrow::Cow;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};

use super::mods::{self, in_any_case};

pub(super) const LARGEST_FILE: u64 = 256 << 20;
const LONGEST_PATH: usize = 64;

static BUILT_IN: [(&str, Dir<'_>); 5] = [
    ("art", include_dir!("$CARGO_MANIFEST_DIR/art")),
    ("audio", include_dir!("$CARGO_MANIFEST_DIR/audio")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("models", include_dir!("$CARGO_MANIFEST_DIR/models")),
    ("tables", include_dir!("$CARGO_MANIFEST_DIR/tables")),
];

/// The game's files. The default has no mods.
#[derive(Clone, Debug, Default)]
pub struct Files {
    mods: Option<PathBuf>,
}

/// One file's bytes, and where the files that it names are to be found.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub bytes: Cow<'static, [u8]>,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    BuiltIn,
    /// May name only files inside this folder, which lies over the built-in ones.
    Mod(PathBuf),
    Player,
}

impl Files {
    /// Logs each file there that replaces nothing, which is most often a mistyped name.
    pub fn with_mods(folder: &Path) -> Self {
        for stray in mods::strays(folder) {
            log::warn!(
                "{} replaces none of the game's files: check its name, folder and format, unless another mod names it.",
                stray.display()
            );
        }
        Self { mods: folder.canonicalize().ok() }
    }

    /// A file that the player named, read as a mod if it is in the mods folder.
    pub fn open(&self, path: &Path) -> Result<Source> {
        match (&self.mods, path.canonicalize()) {
            (Some(root), Ok(path)) if path.starts_with(root) => Source::read(path, Origin::Mod(root.clone())),
            _ => Source::open(path),
        }
    }

    /// The built-in files directly inside `folder` that have this extension, without it, in order.
    pub fn names(folder: &str, extension: &str) -> Vec<&'static str> {
        let files = built_in_folder(Path::new(folder)).into_iter().flat_map(Dir::files);
        let mut names: Vec<_> = files
            .filter(|file| file.path().extension().is_some_and(|each| each == extension))
            .filter_map(|file| file.path().file_stem()?.to_str())
            .collect();
        names.sort_unstable();
        names
    }

    /// Reads `stem`, such as `models/watcher`. The built-in file has the first of `extensions`, and a mod may
    /// have any. A mod that fails to parse is reported, and the built-in file is used.
    pub fn load<T>(
        &self,
        stem: &str,
        extensions: &[&str],
        parse: impl Fn(&Source) -> Result<T>,
    ) -> Result<T> {
        let built_in = Source::built_in(format!("{stem}.{}", extensions[0]).into())?;
        // A built-in level may name a tileset or picture that a mod replaces.
        let under_mods =
            self.mods.clone().map(|root| Ok(Source { origin: Origin::Mod(root), ..built_in.clone() }));
        for modded in self.open_mod(stem, extensions).into_iter().chain(under_mods) {
            match modded.and_then(|source| source.parse(&parse)) {
                Ok(asset) => return Ok(asset),
                Err(error) => log::warn!("A mod was left out: {error:#}"),
            }
        }
        built_in.parse(parse)
    }

    /// The player's own file for `stem`, whatever its letter case.
    pub fn open_mod(&self, stem: &str, extensions: &[&str]) -> Option<Result<Source>> {
        let root = self.mods.as_ref()?;
        let path = extensions
            .iter()
            .find_map(|extension| in_any_case(root, format!("{stem}.{extension}").as_ref()))?;
        Some(Source::read(path, Origin::Mod(root.clone())))
    }
}

impl Source {
    /// A file that the player named.
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(path.to_owned(), Origin::Player)
    }

    /// Bytes that stand for a file, and can name only built-in ones.
    pub fn in_memory(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into().into(), origin: Origin::BuiltIn }
    }

    /// Runs `parse`, and names this file in its error.
    pub fn parse<T>(&self, parse: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        parse(self).with_context(|| self.path.display().to_string())
    }

    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    /// A file that this one names, relative to its own folder.
    pub fn named(&self, relative: &Path) -> Result<Self> {
        self.resolved(self.path.with_file_name("").join(relative))
    }

    /// A file that this one names, by a path already joined to its folder.
    pub fn resolved(&self, path: PathBuf) -> Result<Self> {
        ensure!(
            path.iter().count() <= LONGEST_PATH,
            "it names a path over the limit of {LONGEST_PATH} folders"
        );
        match &self.origin {
            Origin::BuiltIn => Self::built_in(without_dots(&path)),
            Origin::Player => Self::read(in_any_case(".".as_ref(), &path).unwrap_or(path), Origin::Player),
            Origin::Mod(root) => {
                let path = without_dots(&root.join(path));
                let inside = path.strip_prefix(root).ok();
                let inside =
                    inside.with_context(|| format!("{} lies outside the mods folder", path.display()))?;
                match in_any_case(root, inside) {
                    Some(modded) => Self::read(modded, self.origin.clone()),
                    None => Self::built_in(inside.to_string_lossy().to_lowercase().into())
                        .map(|source| Self { origin: self.origin.clone(), ..source })
                        .with_context(|| format!("{} is missing", path.display())),
                }
            }
        }
    }

    fn built_in(path: PathBuf) -> Result<Self> {
        let file = path
            .parent()
            .and_then(built_in_folder)
            .and_then(|folder| folder.files().find(|file| file.path().file_name() == path.file_name()));
        let file = file.with_context(|| format!("{} is not one of the game's files", path.display()))?;
        Ok(Self { path, bytes: file.contents().into(), origin: Origin::BuiltIn })
    }

    fn read(path: PathBuf, origin: Origin) -> Result<Self> {
        let read = || {
            if let Origin::Mod(root) = &origin {
                ensure!(path.canonicalize()?.starts_with(root), "it lies outside the mods folder");
            }
            let metadata = fs::metadata(&path)?;
            ensure!(metadata.is_file(), "it is not a file");
            ensure!(
                metadata.len() <= LARGEST_FILE,
                "it is over the file size limit of {} MiB",
                LARGEST_FILE >> 20
            );
            Ok(fs::read(&path)?)
        };
        let bytes = read().with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { path, bytes: bytes.into(), origin })
    }
}

fn built_in_folder(path: &Path) -> Option<&'static Dir<'static>> {
    let mut parts = path.iter();
    let top = parts.next()?;
    let (_, root) = BUILT_IN.iter().find(|(name, _)| top == *name)?;
    parts.try_fold(root, |folder, part| folder.dirs().find(|inner| inner.path().file_name() == Some(part)))
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::ParentDir => drop(plain.pop()),
            Component::CurDir => {}
            part => plain.push(part),
        }
        plain
    })
}
