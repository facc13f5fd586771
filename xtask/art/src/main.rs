//! Draws `art/`: the flat games' pictures, and the font's atlas.
//!
//! `shinar-art [FOLDER [PART]]` writes into FOLDER, which is `art` by default, and only PART of it if one is named.

mod font;
mod rays;
mod ruin;
mod symbols;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

type Maker = fn(&Path) -> Result<()>;

const PARTS: &[(&str, Maker)] = &[
    ("font", font::bake),
    ("rays", rays::draw),
    ("ruin", ruin::draw),
    ("fry", |folder| symbols::render_all(include_str!("../drawings/fry.svg"), folder)),
];

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let art = arguments.next().map_or_else(|| "art".into(), PathBuf::from);
    let only = arguments.next();
    for (part, make) in PARTS.iter().filter(|(part, _)| only.as_ref().is_none_or(|only| only == part)) {
        fs::create_dir_all(art.join(part))?;
        make(&art.join(part)).with_context(|| format!("cannot make {part}"))?;
    }
    Ok(())
}

fn write_png(path: &Path, [width, height]: [u32; 2], colour: png::ColorType, bytes: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(std::io::BufWriter::new(fs::File::create(path)?), width, height);
    encoder.set_color(colour);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bytes)?;
    Ok(writer.finish()?)
}
