//! Writes `audio/`: every effect, every piece of music, and the table of ear responses. Given names, or the
//! beginnings of names, it writes only those. The same sources always give the same bytes.

mod effects;
mod head;
mod master;
mod music;
mod synth;

use std::path::Path;

use anyhow::{Context, Result, ensure};

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../audio");
    let prefixes: Vec<String> = std::env::args().skip(1).collect();
    let mut made = 0;
    let mut begin = |name: &str| {
        let wanted = prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix));
        made += usize::from(wanted);
        // Seeded by name, so that no sound depends on which were made before it.
        fastrand::seed(name.bytes().fold(0, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into())));
        wanted
    };
    if begin("kemar") {
        master::write(&folder.join("kemar.hrtf"), &head::table()?)?;
    }
    for recipe in effects::recipes() {
        if begin(&recipe.name) {
            recipe.write(&folder).with_context(|| recipe.name.clone())?;
        }
    }
    for (name, compose) in music::PIECES {
        if begin(name) {
            compose().write(&folder.join("music"), name).context(name)?;
        }
    }
    ensure!(made > 0, "no sound or track begins with {}", prefixes.join(" or "));
    Ok(())
}
