//! Writes `models/NAME.glb` for each name given, or for every model.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

fn main() -> Result<()> {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let recipes = shinar_models::all();
    let names: Vec<_> = recipes.iter().map(|recipe| recipe.name.as_str()).collect();
    for name in &wanted {
        ensure!(
            names.contains(&name.as_str()),
            "no model is called {name}; choose from {}",
            names.join(", ")
        );
    }
    let package = env::var_os("CARGO_MANIFEST_DIR").context("run this through `cargo xtask assets`")?;
    let folder = Path::new(&package).join("../../models");
    for recipe in recipes.iter().filter(|recipe| wanted.is_empty() || wanted.contains(&recipe.name)) {
        let made = recipe.make().with_context(|| format!("cannot make {}", recipe.name))?;
        let path = folder.join(format!("{}.glb", recipe.name));
        // Touching an unchanged file would make Cargo build the game again.
        if fs::read(&path).ok().as_ref() != Some(&made.glb) {
            fs::write(&path, &made.glb).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let kibibytes = made.glb.len() / 1024;
        writeln!(io::stdout(), "{:<20} {kibibytes:>5} KiB  triangles {:?}", recipe.name, made.triangles)?;
    }
    Ok(())
}
