//! `shinar shot`: renders one frame to files, with no window.

mod files;
mod studio;

use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::UVec2;

use super::Report;
use crate::assets::palette::Palettes;
use crate::frame::{Look, Palette, Pattern};
use crate::store::Home;

#[derive(clap::Args)]
pub struct Args {
    /// `model:NAME[,NAME...]` shows models from all round
    scene: String,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The size of each eye's image
    #[arg(long, value_name = "WxH", value_parser = |text: &str| text.split_once('x').and_then(|(w, h)| Some(UVec2::new(w.parse().ok()?, h.parse().ok()?))).ok_or("expected WxH"))]
    eye: Option<UVec2>,
    #[arg(long, default_value = "surface")]
    pattern: Pattern,
    #[arg(long, value_name = "NAME")]
    palette: Option<String>,
    #[command(flatten)]
    studio: studio::Args,
}

pub fn run(args: Args) -> Result<Report> {
    let files = Home::find()?.files();
    let palette =
        args.palette.as_ref().map_or(Ok(Palette::default()), |name| Palettes::load(&files)?.choose(name))?;
    let look = Look { pattern: args.pattern, palette: args.palette, ..Look::default() };
    let names = args.scene.strip_prefix("model:").context("there is no such scene")?;
    let (size, rgba) = studio::sheet(names, &args.studio, &files, &look, palette, args.eye)?;
    let mut folder = files::Folder::create(&args.out)?;
    folder.png("models.png", size, &rgba)?;
    Report::of(folder)
}
