//! A contact sheet for artists: each model in a row, seen from all round, as the game would draw it.

use std::path::Path;

use anyhow::Result;
use glam::{Affine3A, Quat, UVec2, Vec3};

use crate::assets::model::{Model, Sphere};
use crate::assets::palette::Palettes;
use crate::assets::{Files, Source};
use crate::frame::{Eye, Look, Name, Pose, Scene, Sky, Tangents};
use crate::vulkan::{Gpu, Renderer, Sight};

const TILE: UVec2 = UVec2::splat(450);
/// Close enough for the finest level of detail, in the model's radii.
const FRAMING_DISTANCE: f32 = 3.2;
/// The tangent of one pixel in a headset of 2160 pixels to 100 degrees.
const HEADSET_PIXEL: f32 = 0.0011;

#[derive(clap::Args)]
#[group(id = "studio")]
#[command(next_help_heading = "Models")]
pub struct Args {
    /// The animation to play
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
    /// How far through it each view is, from 0 to 1; the last figure serves for the remaining views
    #[arg(long, value_delimiter = ',', default_value = "0")]
    progress: Vec<f32>,
    /// How far the model is turned in each view, in degrees
    #[arg(long, value_delimiter = ',', default_value = "0,40,90,160", allow_hyphen_values = true)]
    turns: Vec<f32>,
    /// How far above the model the eye is, in degrees
    #[arg(long, default_value_t = 12.0, allow_hyphen_values = true)]
    elevation: f32,
    /// Show it at this many metres, pixel for pixel as a headset would, rather than filling the view
    #[arg(long)]
    distance: Option<f32>,
}

/// `names` are models or glTF files, with commas between. Gives the sheet's size and its RGBA bytes.
pub fn sheet(
    names: &str,
    args: &Args,
    files: &Files,
    look: &Look,
    tile: Option<UVec2>,
) -> Result<(UVec2, Vec<u8>)> {
    let load = |name| match Path::new(name).extension() {
        Some(_) => Source::open(Path::new(name))?.parse(Model::parse),
        None => Model::load(files, name),
    };
    let models: Vec<_> = names.split(',').map(|name| Ok((name, load(name)?))).collect::<Result<_>>()?;
    let subjects: Vec<_> = models.iter().map(|(name, model)| (lasting(name), model.bounds)).collect();
    let mut renderer = Renderer::with_models(&Gpu::headless()?, models)?;

    let palettes = Palettes::load(files)?;
    let palette = look.palette.as_ref().and_then(|name| palettes.get(name)).unwrap_or_default();
    let (tile, views) = (tile.unwrap_or(TILE), args.turns.len().max(args.progress.len()));
    let mut rgba = Vec::new();
    for &(model, bounds) in &subjects {
        let photograph = |view| {
            let (mut scene, eye) = args.stage(model, bounds, view, tile);
            scene.palette = palette;
            renderer.screenshot(Some(Sight { scene: &scene, look, eyes: &[eye] }), None, tile)
        };
        let photos: Vec<_> = (0..views).map(photograph).collect::<Result<_>>()?;
        let row = tile.x as usize * 4;
        for y in 0..tile.y as usize {
            photos.iter().for_each(|photo| rgba.extend_from_slice(&photo[y * row..][..row]));
        }
    }
    Ok((tile * UVec2::new(views as u32, subjects.len() as u32), rgba))
}

impl Args {
    fn stage(&self, model: Name, bounds: Sphere, view: usize, tile: UVec2) -> (Scene, Eye) {
        let of_view = |figures: &[f32]| figures[view.min(figures.len() - 1)];
        // A framed model is scaled to arm's length, where shadows are sharpest.
        let scale = if self.distance.is_some() { 1.0 } else { 0.8 / bounds.radius.max(1e-3) };
        let distance = self.distance.unwrap_or(0.8 * FRAMING_DISTANCE);
        let half_height = match self.distance {
            Some(_) => HEADSET_PIXEL * tile.y as f32 / 2.0,
            None => 1.04 / FRAMING_DISTANCE * (tile.y as f32 / tile.x as f32).max(1.0),
        };
        let (head, forward) =
            (Vec3::Y * 1.5, Quat::from_rotation_x(-self.elevation.to_radians()) * Vec3::NEG_Z);
        let turn = Quat::from_rotation_y((180.0 + of_view(&self.turns)).to_radians());
        let placed = Pose::new(head + forward * distance, turn).scaled(Vec3::splat(scale));

        let mut scene = Scene::default();
        scene.sky = Sky { horizon_tone: 1.0, zenith_tone: 1.0, clouds: 0.0, sun_rays: 0.0, ..Sky::default() };
        let drawn = scene.draw(model, placed * Affine3A::from_translation(-bounds.centre)).gaze(head);
        if let Some(clip) = &self.clip {
            drawn.clip(lasting(clip), of_view(&self.progress));
        }
        let tangents = Tangents::symmetric(2.0 * half_height.atan(), tile.x as f32 / tile.y as f32);
        (scene, Eye { stage_from_eye: Pose::facing(head, forward), tangents })
    }
}

/// Names are meant to be written in the source; one from the command line is kept until the program ends.
fn lasting(text: &str) -> Name {
    Name::new(text.to_owned().leak())
}
