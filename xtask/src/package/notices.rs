//! The notices for everything in the executable that others made, in their own words.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// Code that a crate carries within it, under a licence of its own: the crate, what it is, and its licence file.
const CARRIED: [(&str, &str, &str); 2] = [
    ("openxr-sys", "The Khronos OpenXR loader", "OpenXR-SDK/LICENSE"),
    ("openxr-sys", "JsonCpp, in the OpenXR loader", "OpenXR-SDK/src/external/jsoncpp/LICENSE"),
];

/// Texts, each with all that it covers: hundreds of crates share a few dozen.
#[derive(Default)]
struct Licences(Vec<(String, Vec<String>)>);

pub fn gather(shell: &Shell, triple: &str) -> Result<String> {
    let mut notices = shell.read_file("packaging/NOTICES.txt")?;
    let mut licences = Licences::default();
    licences.add("The font Vollkorn", &shell.read_file("art/font/OFL.txt")?);
    for package in shipped_packages(shell, triple)? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let (name, version) = (field("name"), field("version"));
        let mut authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        writeln!(notices, "{name} {version}: {}", field("license"))?;
        authors.try_for_each(|author| writeln!(notices, "    {author}"))?;
        writeln!(notices, "    https://crates.io/crates/{name}/{version}")?;

        let folder = Path::new(field("manifest_path")).with_file_name("");
        for file in shell.read_dir(&folder)?.into_iter().filter(|file| file.is_file() && is_licence(file)) {
            licences.add(name, &String::from_utf8_lossy(&shell.read_binary_file(file)?));
        }
        for (_, what, file) in CARRIED.iter().filter(|(carrier, ..)| *carrier == name) {
            licences.add(what, &shell.read_file(folder.join(file))?);
        }
    }
    for (text, covered) in licences.0 {
        write!(notices, "\n{}\nFor: {}\n\n{text}\n", "=".repeat(80), covered.join(", "))?;
    }
    Ok(notices)
}

/// The entries of `cargo metadata` for the crates that are linked into the game.
fn shipped_packages(shell: &Shell, triple: &str) -> Result<Vec<Value>> {
    let tree = cmd!(
        shell,
        "cargo tree --package shinar --edges normal,no-proc-macro --prefix none --target {triple}"
    )
    .read()?;
    let linked: BTreeSet<_> =
        tree.lines().filter_map(|line| line.trim_end_matches(" (*)").split_once(" v")).collect();
    let metadata: Value = serde_json::from_str(
        &cmd!(shell, "cargo metadata --format-version 1 --filter-platform {triple}").read()?,
    )?;
    let is_linked = |package: &&Value| {
        package["name"].as_str().zip(package["version"].as_str()).is_some_and(|id| linked.contains(&id))
    };
    Ok(metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
        .iter()
        .filter(is_linked)
        .cloned()
        .collect())
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["license", "licence", "copying", "copyright", "notice"].iter().any(|start| name.starts_with(start))
}

impl Licences {
    fn add(&mut self, covers: &str, text: &str) {
        match self.0.iter_mut().find(|(known, _)| known.split_whitespace().eq(text.split_whitespace())) {
            Some((_, covered)) => covered.push(covers.into()),
            None => self.0.push((text.trim_end().into(), vec![covers.into()])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_licence_is_printed_once_however_it_is_wrapped_but_each_copyright_is_kept() {
        let mut licences = Licences::default();
        licences.add("a", "Copyright A. Permission is granted");
        licences.add("b", "Copyright A.\r\n  Permission is granted\n");
        licences.add("c", "Copyright C. Permission is granted");
        assert_eq!(licences.0.iter().map(|(_, covered)| covered.join("+")).collect::<Vec<_>>(), ["a+b", "c"]);
    }
}
