//! `shinar shot`: renders a staged scene, a flat game or some models to files, with no window.

mod files;
mod studio;

use std::path::PathBuf;

use anyhow::Result;
use glam::{Quat, UVec2, Vec3};

use super::Report;
use super::picture::PictureArgs;
use super::screen::Backend;
use crate::assets::Files;
use crate::frame::canvas::Canvas;
use crate::frame::{Eye, Pose, Scene};
use crate::store::Home;
use crate::tower::view::scenes;
use crate::vulkan::{Gpu, Renderer, Sight};
use crate::{flat, gl};
use files::Folder;

#[derive(clap::Args)]
pub struct Args {
    /// A scene's name; or `model:NAME[,NAME...]` for models or glTF files, from all round
    #[arg(required_unless_present = "list")]
    scene: Option<String>,
    /// Name the scenes
    #[arg(long)]
    list: bool,
    /// The folder to write to
    #[arg(long, value_name = "DIR", required_unless_present = "list")]
    out: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    /// Move the head, in metres and degrees, at the same tick
    #[arg(long, value_name = "X,Y,Z,YAW", value_parser = nudge, allow_hyphen_values = true)]
    nudge: Option<Pose>,
    /// Let this many ticks pass first
    #[arg(long, value_name = "N", default_value_t = 0)]
    ticks: u16,
    /// Write only `view.png`, from between the eyes
    #[arg(long)]
    mono: bool,
    /// Draw a flat game with this [default: Vulkan, and OpenGL where that fails]
    #[arg(long, ignore_case = true)]
    backend: Option<Backend>,
    #[command(flatten)]
    studio: studio::Args,
}

pub fn run(args: Args) -> Result<Report> {
    let (Some(scene), Some(out), false) = (&args.scene, &args.out, args.list) else {
        let names: Vec<_> = scenes::names().chain(flat::shot::scenes()).collect();
        return Ok(Report { text: names.join("\n") + "\n", json: serde_json::json!({ "scenes": names }) });
    };
    let flat_size = args.picture.flat_size();
    let (files, mut folder) = (Home::find()?.files(), Folder::at(out));
    if let Some(names) = scene.strip_prefix("model:") {
        let (size, rgba) =
            studio::sheet(names, &args.studio, &files, &args.picture.look(&files)?, args.picture.eye)?;
        folder.png("models.png", size, &rgba)?;
    } else if let Some(canvas) = flat::shot::canvas(scene, &files, flat_size) {
        folder.png("flat.png", flat_size, &flat_picture(&canvas?, flat_size, args.backend)?)?;
    } else {
        shoot_tower(scene, &args, &files, &mut folder)?;
    }
    Report::of(folder)
}

fn shoot_tower(name: &str, args: &Args, files: &Files, folder: &mut Folder) -> Result<()> {
    let (look, mut staged) = (args.picture.look(files)?, args.picture.stage(name, files)?);
    (0..args.ticks).for_each(|_| staged.tick());
    let mut scene = Scene::default();
    staged.draw(&look, &mut scene);

    let (head, nudge, tangents) =
        (staged.stage_from_head(), args.nudge.unwrap_or_default(), args.picture.tangents());
    let head = Pose::new(head.position + nudge.position, nudge.orientation * head.orientation);
    let eyes =
        if args.mono { &[Eye { stage_from_eye: head, tangents }][..] } else { &Eye::pair(head, tangents) };
    let mut renderer = Renderer::new(&Gpu::headless()?, files)?;
    match &renderer.photograph(Sight { scene: &scene, look: &look, eyes }, args.picture.eye_size())?[..] {
        [view] => folder.png("view.png", view.size, &view.rgba),
        pair => folder.stereo(pair, eyes),
    }
}

fn flat_picture(canvas: &Canvas, size: UVec2, backend: Option<Backend>) -> Result<Vec<u8>> {
    let draw = |backend| match backend {
        Backend::Vulkan => {
            Renderer::with_models(&Gpu::headless()?, Vec::new())?.screenshot(None, Some(canvas), size)
        }
        Backend::Gl => gl::Offscreen::new()?.photograph(canvas),
    };
    match backend {
        Some(backend) => draw(backend),
        None => draw(Backend::Vulkan).or_else(|error| {
            log::warn!("{error:#}. Trying OpenGL.");
            draw(Backend::Gl)
        }),
    }
}

fn nudge(text: &str) -> Result<Pose, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|number: &f32| number.abs() <= 1e4);
    match text.split(',').map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, z, yaw]) => Ok(Pose::new(Vec3::new(x, y, z), Quat::from_rotation_y(yaw.to_radians()))),
        _ => Err("write it as four numbers, such as 0.01,0,0,0.5"),
    }
}
