//! Staged moments of the flat games, for `shinar shot`.

use anyhow::{Context, Result};
use glam::UVec2;
use serde_json::Value;

use super::{Mode, Opening};
use crate::assets::Files;
use crate::frame::canvas::Canvas;

/// Each can be followed by `:N` for a level or a moment, and by `:0` for the screen that the game opens on.
pub fn scenes() -> impl Iterator<Item = &'static str> {
    Mode::ALL.iter().map(|mode| mode.name())
}

/// The picture of a scene such as `rays` or `rays:12`, or `None` if that is no flat game's.
pub fn canvas(scene: &str, files: &Files, size: UVec2) -> Option<Result<Canvas>> {
    let (name, number) = scene.split_once(':').map_or((scene, None), |(name, number)| (name, Some(number)));
    let mode = Mode::ALL.iter().find(|mode| mode.name() == name)?;
    let draw = || {
        let number = number.map(str::parse).transpose().context("only a number can follow the colon")?;
        let mut game = mode.open(Opening { files, progress: &Value::Null, level: None, seed: 1 })?;
        if number != Some(0) {
            game.stage(number)?;
        }
        let mut canvas = Canvas::default();
        canvas.begin(size);
        game.draw(&mut canvas, 1.0);
        Ok(canvas)
    };
    Some(draw())
}
