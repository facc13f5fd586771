//! Reads the WGSL files, joining to each the files that it names with `#include folder/file.wgsl`.

use std::fs;
use std::path::Path;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

const ROOT: &str = "shaders";

pub struct Shader {
    /// Its path under `shaders/`, without the extension.
    pub name: String,
    pub module: naga::Module,
    pub info: ModuleInfo,
}

/// Every file that has an entry point. The others exist to be included.
pub fn shaders() -> impl Iterator<Item = Shader> {
    let has_entry = |path: &String| {
        let text = read(path);
        ["@vertex", "@fragment", "@compute"].iter().any(|stage| text.contains(stage))
    };
    let files = names_in("")
        .into_iter()
        .flat_map(|folder| names_in(&folder).into_iter().map(move |file| format!("{folder}/{file}")));
    files.filter(|path| path.ends_with(".wgsl")).filter(has_entry).map(|path| compile(&path))
}

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap_or_else(|error| panic!("{ROOT}/{path}: {error}"))
}

fn compile(path: &str) -> Shader {
    let text = joined(path, &mut Vec::new());
    let module = naga::front::wgsl::parse_str(&text)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(&text, path)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::all())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(&text, path)));
    Shader { name: path.trim_end_matches(".wgsl").to_owned(), module, info }
}

/// WGSL declarations may come in any order, so included files go last and line numbers stay true.
fn joined(path: &str, seen: &mut Vec<String>) -> String {
    let own = read(path);
    let mut text = own.replace("#include ", "// ");
    for included in own.lines().filter_map(|line| line.strip_prefix("#include ")) {
        if !seen.iter().any(|each| each == included) {
            seen.push(included.to_owned());
            text += &joined(included, seen);
        }
    }
    text
}
