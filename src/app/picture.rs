//! The options that `shot` and `bench` share: how a staged scene is looked at.

use anyhow::Result;
use glam::UVec2;

use super::options;
use crate::assets::Files;
use crate::assets::palette::Palettes;
use crate::frame::{Look, Pattern, Tangents};
use crate::tower::view::scenes::Staged;

const HEADSET_EYE: UVec2 = UVec2::splat(2160);
const FLAT_SIZE: UVec2 = UVec2::new(1920, 1080);
const FIELD_OF_VIEW_DEGREES: f32 = 100.0;
const MOST_ANGELS: i64 = 10_000;

#[derive(clap::Args)]
pub struct PictureArgs {
    /// The size of each eye's image [default: 2160x2160], or of a flat one [default: 1920x1080]
    #[arg(long, value_name = "WxH", value_parser = options::size)]
    pub eye: Option<UVec2>,
    /// Dither with this pattern
    #[arg(long, ignore_case = true, default_value = "surface")]
    pattern: Pattern,
    /// Keep to this palette
    #[arg(long, value_name = "NAME")]
    palette: Option<String>,
    /// The size of the dots, as a factor of the standard
    #[arg(long, default_value_t = 1.0, value_parser = factor)]
    grain: f32,
    /// Fill the scene with this many angels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MOST_ANGELS))]
    angels: Option<u32>,
}

impl PictureArgs {
    pub fn look(&self, files: &Files) -> Result<Look> {
        if let Some(name) = &self.palette {
            Palettes::load(files)?.choose(name)?;
        }
        Ok(Look {
            pattern: self.pattern,
            palette: self.palette.clone(),
            grain: self.grain,
            ..Look::default()
        })
    }

    pub fn stage(&self, scene: &str, files: &Files) -> Result<Staged> {
        let mut staged = Staged::new(scene, files)?;
        if let Some(angels) = self.angels {
            staged.fill_with_angels(angels as usize);
        }
        Ok(staged)
    }

    pub fn eye_size(&self) -> UVec2 {
        self.eye.unwrap_or(HEADSET_EYE)
    }

    pub fn flat_size(&self) -> UVec2 {
        self.eye.unwrap_or(FLAT_SIZE)
    }

    /// The field of view spans the image's longer side, and pixels are square.
    pub fn tangents(&self) -> Tangents {
        let size = self.eye_size().as_vec2();
        let half = size / size.max_element() * (FIELD_OF_VIEW_DEGREES.to_radians() / 2.0).tan();
        Tangents { left: -half.x, right: half.x, up: half.y, down: -half.y }
    }
}

fn factor(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|factor| (0.25..=4.0).contains(factor)).ok_or("give a number from 0.25 to 4")
}
