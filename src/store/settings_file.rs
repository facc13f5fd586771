//! `settings.toml`. A mistake costs only the setting that it is in, and writing keeps the player's comments.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toml_edit::{DocumentMut, Item, TableLike};

use super::disk::{self, VERSION};
use super::settings::{Settings, range_of};
use crate::assets::Source;

const LARGEST_FILE: usize = 64 << 10;
const MOST_BROKEN_LINES: usize = 100;
const HEADING: &str = "# Shinar's settings. What is not named here has its default.\n";

/// The settings in the file over the defaults, and a complaint for each that could not be used.
pub fn read(path: &Path) -> (Settings, Vec<String>) {
    let mut complaints = Vec::new();
    let settings = open(path, &mut complaints).and_then(|document| interpret(document, &mut complaints));
    let settings = settings.unwrap_or_else(|error| {
        complaints.push(format!("{error:#}"));
        Settings::default()
    });
    (settings, complaints.iter().map(|complaint| format!("settings.toml: {complaint}")).collect())
}

/// The settings that differ from their defaults, by name, and the complaints.
pub fn check_settings(path: &Path) -> Result<(Value, Vec<String>)> {
    let (settings, complaints) = read(path);
    let (usual, chosen) = (to_tree(&Settings::default())?, to_tree(&settings)?);
    let named =
        changes(&usual, &chosen).map(|(section, key, value)| (format!("{section}.{key}"), value.clone()));
    Ok((named.collect(), complaints))
}

/// Writes only what differs, so that command-line overrides and another copy's changes stay out of it.
pub fn write_changes(path: &Path, before: &Settings, after: &Settings) -> Result<()> {
    let write = || {
        let _lock = disk::lock_folder_of(path)?;
        let mut document = open(path, &mut Vec::new())?;
        let version = document.get("version").and_then(Item::as_integer).unwrap_or(0);
        disk::ensure_not_newer(version.unsigned_abs())?;
        let (before, after) = (to_tree(before)?, to_tree(after)?);
        for (section, key, value) in changes(&before, &after) {
            let table = entry(document.as_table_mut(), section).or_insert(toml_edit::table());
            set(
                table.as_table_like_mut().with_context(|| format!("`{section}` is not a section"))?,
                key,
                value,
            )?;
        }
        anyhow::Ok(disk::replace(path, document.to_string().as_bytes())?)
    };
    write().with_context(|| format!("cannot save {}", path.display()))
}

/// A line that is not TOML becomes a comment, so the rest can be read and the line is not lost.
fn open(path: &Path, complaints: &mut Vec<String>) -> Result<DocumentMut> {
    if !path.exists() {
        return Ok(format!("{HEADING}version = {VERSION}\n").parse()?);
    }
    let mut text = Source::open(path)?.text().into_owned();
    ensure!(text.len() <= LARGEST_FILE, "it is over the size limit of {} KiB", LARGEST_FILE >> 10);
    loop {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        ensure!(complaints.len() < MOST_BROKEN_LINES, "it is not TOML: {}", error.message());
        let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let (number, line) = (text[..start].lines().count() + 1, text[start..].lines().next().unwrap_or(""));
        complaints.push(format!("line {number}, `{}`, was left out: {}", line.trim(), error.message()));
        text.insert_str(start, "# not understood: ");
    }
}

fn interpret(document: DocumentMut, complaints: &mut Vec<String>) -> Result<Settings> {
    let written: Value = toml_edit::de::from_document(document)?;
    for (name, _) in fields(&written).filter(|(name, value)| !value.is_object() && *name != "version") {
        complaints.push(format!("`{name}` was left out: it belongs under a heading such as [look]"));
    }
    let mut tree = to_tree(&Settings::default())?;
    for (section, key, value) in leaves(&written) {
        match with_setting(&tree, &plain(section), &plain(key), value) {
            Ok(accepted) => tree = accepted,
            Err(cause) => complaints.push(format!("{section}.{key} was left out: {cause}")),
        }
    }
    Ok(Settings::deserialize(tree)?)
}

fn with_setting(tree: &Value, section: &str, key: &str, value: &Value) -> Result<Value> {
    ensure!(tree[section].get(key).is_some(), "there is no such setting");
    let with = |value: Value| {
        let mut tree = tree.clone();
        tree[section][key] = value;
        Settings::deserialize(&tree).map(|_| tree)
    };
    // Free text, such as a device's name, is taken as it is; a choice is found in any letter case.
    let lower_case = value.as_str().map_or_else(|| value.clone(), |text| text.to_lowercase().into());
    let accepted = with(value.clone()).or_else(|_| with(lower_case))?;
    if let Some(figure) = value.as_f64() {
        let range = range_of(key);
        ensure!(range.contains(&(figure as f32)), "it must be from {} to {}", range.start(), range.end());
    }
    Ok(accepted)
}

fn set(table: &mut dyn TableLike, key: &str, value: &Value) -> Result<()> {
    let key = spelling_in(table, key);
    if value.is_null() {
        table.remove(&key);
        return Ok(());
    }
    let mut value = value.serialize(toml_edit::ser::ValueSerializer::new())?;
    let item = table.entry(&key).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
    Ok(())
}

fn entry<'a>(table: &'a mut dyn TableLike, key: &str) -> toml_edit::Entry<'a> {
    let key = spelling_in(table, key);
    table.entry(&key)
}

fn spelling_in(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(written, _)| written).find(|written| plain(written) == key).unwrap_or(key).to_owned()
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(['-', ' '], "_")
}

/// By way of text, where an `f32` keeps its short form: 0.8 rather than 0.800000011920929.
fn to_tree(settings: &Settings) -> Result<Value> {
    Ok(serde_json::from_str(&serde_json::to_string(settings)?)?)
}

fn fields(tree: &Value) -> impl Iterator<Item = (&String, &Value)> {
    tree.as_object().into_iter().flatten()
}

fn leaves(tree: &Value) -> impl Iterator<Item = (&String, &String, &Value)> {
    fields(tree).flat_map(|(section, keys)| fields(keys).map(move |(key, value)| (section, key, value)))
}

fn changes<'a>(
    before: &'a Value,
    after: &'a Value,
) -> impl Iterator<Item = (&'a String, &'a String, &'a Value)> {
    leaves(after).filter(|(section, key, new)| before[section][key] != **new)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::frame::Pattern;

    fn file_holding(text: &str) -> (tempfile::TempDir, std::path::PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    #[test]
    fn a_file_as_people_type_it_reads_like_a_clean_one() {
        let clean = "[look]\npattern = \"smooth\"\nrender_scale = 2.0\n[bindings]\nuse = [\"Space\"]\n";
        let typed = "\u{feff}\r\n[Look]\r\n\r\nPattern = 'Smooth'\r\nRender-Scale = 2\r\n[BINDINGS]\r\nUse = ['space']";
        let [clean, typed] = [clean, typed].map(|text| read(&file_holding(text).1));
        assert_eq!((clean.0.look.pattern, clean.0.look.render_scale), (Pattern::Smooth, 2.0));
        assert_eq!(typed, (clean.0, vec![]));
    }

    #[test]
    fn a_mistake_is_named_and_costs_no_other_setting() {
        for mistake in
            ["pattern = smooth", "pattern = 'dotty'", "patern = 'smooth'", "grain = 40", "grain = nan"]
        {
            let text = format!("[look]\n{mistake}\ncontrast = 1.5\n[handling]\nseated = true\n");
            let (settings, complaints) = read(&file_holding(&text).1);
            assert!(settings.handling.seated && settings.look.contrast == 1.5, "{mistake}");
            assert_eq!((settings.look.pattern, settings.look.grain), (Pattern::Surface, 1.0));
            assert!(complaints.len() == 1 && complaints[0].contains(&mistake[..5]), "{complaints:?}");
        }
    }

    #[test]
    fn a_check_lists_what_was_understood_and_what_was_not() {
        let (_folder, path) = file_holding("[look]\ngrain = 1.5\ncontrast = 1.0\nsheen = 3\n");
        let (understood, complaints) = check_settings(&path).unwrap();
        assert_eq!((understood, complaints.len()), (serde_json::json!({ "look.grain": 1.5 }), 1));
    }

    #[test]
    fn a_change_keeps_comments_mistakes_and_spelling() {
        let (_folder, path) =
            file_holding("# mine\n[Look]\nGrain = 1.5 # coarse\npattern = smooth\nsheen = 3\n");
        let before = read(&path).0;
        let mut after = before.clone();
        (after.look.grain, after.handling.eye_height) = (0.8, Some(1.2));
        write_changes(&path, &before, &after).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        for kept in ["# mine", "[Look]", "Grain = 0.8 # coarse", "pattern = smooth", "sheen = 3"] {
            assert!(text.contains(kept), "{kept} is not in {text}");
        }
        assert_eq!(read(&path).0, after);
    }

    #[test]
    fn a_newer_game_s_settings_are_read_but_not_written() {
        let text = "version = 99\n[handling]\nseated = true\n";
        let (_folder, path) = file_holding(text);
        let settings = read(&path).0;
        assert!(settings.handling.seated);
        assert!(write_changes(&path, &settings, &Settings::default()).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }

    #[test]
    fn the_manual_shows_the_true_defaults() {
        let manual = include_str!("../../docs/files.md");
        let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(read(&file_holding(example).1), (Settings::default(), vec![]));
    }
}
