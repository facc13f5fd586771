//! Reads the named palettes: the game's own, and any that the player adds.

use anyhow::{Context, Result};
use glam::Vec3;
use serde::Deserialize;

use super::{Files, Source, table};
use crate::frame::Palette;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palettes {
    #[serde(rename = "palette", default)]
    all: Vec<Named>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Named {
    name: String,
    dark: Ink,
    light: Ink,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Ink(Vec3);

impl TryFrom<String> for Ink {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let colour = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        let [_, red, green, blue] =
            colour.ok_or(format!("`{text}` is not a colour such as \"#2a1410\""))?.to_be_bytes();
        Ok(Self(Vec3::new(red.into(), green.into(), blue.into()) / 255.0))
    }
}

impl Palettes {
    /// The player's palettes join the built-in ones, and replace any of the same name.
    pub fn load(files: &Files) -> Result<Self> {
        let mut palettes: Self = table::load(&Files::default(), "palettes")?;
        let theirs: Self = table::load(files, "palettes")?;
        for added in theirs.all {
            match palettes.all.iter_mut().find(|each| each.name.eq_ignore_ascii_case(&added.name)) {
                Some(namesake) => *namesake = added,
                None => palettes.all.push(added),
            }
        }
        Ok(palettes)
    }

    pub fn parse(source: &Source) -> Result<Self> {
        table::read(source)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|each| each.name.as_str())
    }

    /// In any letter case.
    pub fn get(&self, name: &str) -> Option<Palette> {
        let found = self.all.iter().find(|each| each.name.eq_ignore_ascii_case(name))?;
        Some(Palette { dark: found.dark.0, light: found.light.0 })
    }

    /// As [`get`](Self::get), for a name that a person typed: the error lists the choices.
    pub fn choose(&self, name: &str) -> Result<Palette> {
        let choices = || self.names().collect::<Vec<_>>().join(", ");
        self.get(name).with_context(|| format!("no palette is called `{name}`: choose from {}", choices()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(ink: Vec3) -> f32 {
        ink.powf(2.2).dot(Vec3::new(0.2126, 0.7152, 0.0722))
    }

    #[test]
    fn there_are_twelve_or_more_and_text_is_legible_in_each() {
        let palettes = Palettes::load(&Files::default()).unwrap();
        assert!(palettes.names().count() >= 12);
        for name in palettes.names() {
            let Palette { dark, light } = palettes.get(name).unwrap();
            assert!((luminance(light) + 0.05) / (luminance(dark) + 0.05) > 4.5, "{name}");
        }
    }

    #[test]
    fn a_players_file_adds_one_palette_and_changes_another() {
        let mods = tempfile::tempdir().unwrap();
        std::fs::create_dir(mods.path().join("tables")).unwrap();
        let text = "[[palette]]\r\nname = 'Mine'\r\ndark = '#000000'\r\nlight = 'FF0000'\r\n\
            [[palette]]\nname = 'kiln'\ndark = '#0000ff'\nlight = '#ffffff'";
        std::fs::write(mods.path().join("tables/palettes.toml"), text).unwrap();
        let palettes = Palettes::load(&Files::with_mods(mods.path())).unwrap();
        assert_eq!(palettes.get("mine").unwrap().light, Vec3::X);
        assert_eq!(palettes.get("Kiln").unwrap().dark, Vec3::Z);
        assert!(palettes.get("Lapis").is_some());
    }

    #[test]
    fn a_bad_colour_is_refused_with_its_line() {
        let text = "[[palette]]\nname = 'Mine'\ndark = 'black'\nlight = '#ffffff'";
        let error = Palettes::parse(&Source::in_memory("palettes.toml", text)).unwrap_err().to_string();
        assert!(error.contains("line 3") && error.contains("`black` is not a colour"), "{error}");
    }
}
