//! Holds the code to the map in `docs/architecture.md`: each part names only the parts that its row lists.

use std::fs;
use std::path::{Path, PathBuf};

/// A path of modules, such as `tower/arms/`.
type Module = String;

struct Part {
    module: Module,
    uses: Vec<Module>,
}

fn quoted(cell: &str) -> Vec<Module> {
    cell.split('`').skip(1).step_by(2).map(|name| format!("{}/", name.trim_end_matches('/'))).collect()
}

fn map() -> Vec<Part> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Part |")).skip(2);
    let part = |row: &str| {
        let cells: Vec<_> = row.split('|').collect();
        Part { module: quoted(cells[1]).remove(0), uses: quoted(cells[3]) }
    };
    rows.take_while(|row| row.starts_with('|')).map(part).collect()
}

/// The innermost part that holds a module or a file.
fn part_of<'a>(map: &'a [Part], path: &str) -> Option<&'a Part> {
    map.iter().filter(|part| path.starts_with(&part.module)).max_by_key(|part| part.module.len())
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// What a file names by `crate::`, outside its tests and apart from macros.
fn named_by(file: &Path) -> Vec<Module> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("mod tests {").next().unwrap_or_default();
    let paths = code.split("crate::").skip(1).filter_map(|rest| {
        rest.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).next()
    });
    paths
        .filter(|path| !["name", "shader"].contains(path))
        .map(|path| path.replace("::", "/") + "/")
        .collect()
}

#[test]
fn each_part_names_only_what_the_map_says_that_it_uses() {
    let (map, mut faults) = (map(), Vec::new());
    let folders =
        fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    // The app joins all the rest.
    for file in folders.filter(|folder| !folder.ends_with("app")).flat_map(sources) {
        let path = file.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        let part = part_of(&map, &path).unwrap_or_else(|| panic!("{path} is not on the map"));
        for named in named_by(&file) {
            // Leave to use a part is not leave to use the parts within it.
            let owner = part_of(&map, &named).map_or("", |owner| &owner.module);
            let covers = |used: &Module| named.starts_with(used) && used.starts_with(owner);
            if !part.uses.iter().chain([&part.module]).any(covers) {
                faults.push(format!("{path} names {named}"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
