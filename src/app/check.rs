//! `shinar check`: reads one file as the game would, and says what it holds and what is wrong with it.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::Report;
use crate::assets::model::Model;
use crate::assets::palette::Palettes;
use crate::assets::{Files, Source, image, map, sound};
use crate::flat;
use crate::store::{Home, check_settings};
use crate::tower::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map, SVG drawing, glTF model, sound, PNG image, TOML table or settings.toml
    file: PathBuf,
}

pub fn run(args: Args) -> Result<Report> {
    let files = Home::find()?.files();
    let (mut facts, problems) = files.open(&args.file)?.parse(|source| read(source, &files))?;
    let mut report = Report::of(&facts)?;
    report.text.extend(problems.iter().map(|problem| format!("problem: {problem}\n")));
    if problems.is_empty() {
        report.text += "No problems.\n";
    }
    facts["problems"] = problems.into();
    Ok(Report { json: facts, ..report })
}

fn read(source: &Source, files: &Files) -> Result<(Value, Vec<String>)> {
    let lower = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let facts = match lower(source.path.extension()).as_str() {
        "tmx" => {
            let map = map::Reader::default().read(source)?;
            let (tiles, objects) = (map.tile_count(), map.objects().count());
            let facts =
                json!({ "width": map.size.x, "height": map.size.y, "tiles": tiles, "objects": objects });
            return Ok((facts, flat::map_problems(&map)));
        }
        "svg" => {
            let (size, problems) = flat::check_drawing(source, files)?;
            return Ok((json!({ "width": size.x, "height": size.y }), problems));
        }
        "gltf" | "glb" => json!({ "triangles": Model::parse(source)?.triangles() }),
        "ogg" | "oga" | "wav" | "flac" | "mp3" => json!({ "seconds": sound::seconds(source)? }),
        "png" => {
            let size = image::decode(&source.bytes)?.size();
            json!({ "width": size.x, "height": size.y })
        }
        "toml" => {
            let table = lower(source.path.file_stem());
            match table.as_str() {
                "settings" => return check_settings(&source.path),
                "palettes" => drop(Palettes::parse(source)?),
                name => flat::check_table(name, source).unwrap_or_else(|| Tables::check(source))?,
            }
            json!({ "table": table })
        }
        "tmj" | "json" => {
            bail!("maps are read as TMX: in Tiled, choose File, Save As, and Tiled map files (*.tmx)")
        }
        _ => bail!(
            "it is not a map (.tmx), drawing (.svg), model (.gltf, .glb), sound (.ogg, .wav, .flac, .mp3), .png or .toml"
        ),
    };
    Ok((facts, Vec::new()))
}
