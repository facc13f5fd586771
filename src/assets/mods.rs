//! The player's mods folder: what is in it, and which of its files replace nothing.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Files, model, sound};

const DEEPEST_FOLDER: usize = 8;

/// The file at `relative` from `folder`, as it is spelt or else in another letter case.
pub fn in_any_case(folder: &Path, relative: &Path) -> Option<PathBuf> {
    let mut parts = relative.components();
    let Some(first) = parts.next() else { return Some(folder.to_owned()) };
    let (spelt, rest) = (folder.join(first), parts.as_path());
    let respelt = || {
        let name = first.as_os_str().to_string_lossy().to_lowercase();
        let entries = fs::read_dir(folder).ok()?.flatten();
        entries
            .filter(|entry| {
                entry.file_name().to_string_lossy().to_lowercase() == name && entry.path() != spelt
            })
            .find_map(|entry| in_any_case(&entry.path(), rest))
    };
    spelt.exists().then(|| in_any_case(&spelt, rest)).flatten().or_else(respelt)
}

/// The files under `root` that stand for none of the game's, in order.
pub fn strays(root: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    list(root, DEEPEST_FOLDER, &mut found);
    found.retain(|path| !replaces_something(root, path).unwrap_or(false));
    found.sort();
    found
}

fn list(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        if depth > 0 && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            list(&entry.path(), depth - 1, found);
        } else if !entry.path().is_dir() {
            found.push(entry.path());
        }
    }
}

fn replaces_something(root: &Path, path: &Path) -> Option<bool> {
    let relative = PathBuf::from(path.strip_prefix(root).ok()?.to_str()?.to_lowercase());
    let (folder, stem) = (relative.parent()?.to_str()?, relative.file_stem()?.to_str()?);
    let built_in = |extension| Files::names(folder, extension).contains(&stem);
    let has = |stem: &str, extensions: &[&str]| {
        extensions
            .iter()
            .any(|each| in_any_case(root, &relative.with_file_name(format!("{stem}.{each}"))).is_some())
    };
    Some(match relative.extension()?.to_str()? {
        // Half of a `.gltf` model.
        "bin" => has(stem, &model::EXTENSIONS),
        extension if model::EXTENSIONS.contains(&extension) => built_in(model::EXTENSIONS[0]),
        // A take or layer is read only if the one before it is.
        extension if sound::EXTENSIONS.contains(&extension) => match stem.rsplit_once('.') {
            None => built_in(sound::EXTENSIONS[0]),
            Some((name, "2")) => has(name, sound::EXTENSIONS),
            Some((name, part)) => {
                has(&format!("{name}.{}", part.parse::<u8>().ok()?.checked_sub(1)?), sound::EXTENSIONS)
            }
        },
        extension => relative.parent()? != Path::new("art/font") && built_in(extension),
    })
}
