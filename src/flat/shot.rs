//! Staged moments of the flat games, for `shinar shot` and `shinar bench`.

use anyhow::{Context, Result};
use glam::UVec2;
use serde_json::Value;

use super::{Game, Mode, Opening};
use crate::assets::{Files, Source};
use crate::frame::canvas::Canvas;

/// Each can be followed by `:N` for a level or a moment, and by `:0` for the screen that the game opens on.
pub fn scenes() -> impl Iterator<Item = &'static str> {
    Mode::ALL.iter().map(|mode| mode.name())
}

/// The game that a scene such as `rays` or `rays:12` is from, or `None` if that is no flat game's.
pub fn mode(scene: &str) -> Option<Mode> {
    Mode::ALL.iter().copied().find(|mode| scene.split(':').next() == Some(mode.name()))
}

/// The game, played on to its scene.
pub fn game(scene: &str, files: &Files, level: Option<&Source>) -> Result<Box<dyn Game>> {
    let mode = mode(scene).with_context(|| format!("`{scene}` is not a flat game"))?;
    let number = scene.split_once(':').map(|(_, number)| number.parse()).transpose();
    let number = number.context("only a number can follow the colon")?;
    let mut game = mode.open(Opening { files, progress: &Value::Null, level, seed: 1 })?;
    if number != Some(0) {
        game.stage(number)?;
    }
    Ok(game)
}

/// The picture of a scene, or `None` if that is no flat game's.
pub fn canvas(scene: &str, files: &Files, size: UVec2) -> Option<Result<Canvas>> {
    let mut canvas = Canvas::default();
    canvas.begin(size);
    mode(scene).map(|_| game(scene, files, None).map(|game| game.draw(&mut canvas, 1.0)).map(|()| canvas))
}
