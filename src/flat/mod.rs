//! The flat games, and the one seam through which windows, headsets, bots and recordings drive them.

mod fry;
pub mod kit;
mod rays;
mod ruin;
pub mod shot;
mod sketch;

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::assets::map::Map;
use crate::assets::{Files, Source, table};
use crate::frame::canvas::Canvas;
use crate::frame::{Action, Cues, Input, Skill};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// Guide sunlight through an Egyptian tomb
    Rays,
    /// Juggle fish in a pan for a hungry cat
    Fry,
    /// Explore one abandoned house in two eras
    Ruin,
    /// Draw in a notebook to bring a small sun home
    Sketch,
}

/// What menus say of a game.
#[derive(Debug)]
pub struct About {
    pub title: &'static str,
    pub blurb: &'static str,
    /// One rule to a line.
    pub instructions: &'static [&'static str],
    /// The buttons that it uses, and what each does.
    pub actions: &'static [(Action, &'static str)],
}

/// All that a game starts from.
#[derive(Clone, Copy, Debug)]
pub struct Opening<'a> {
    pub files: &'a Files,
    /// What [`Game::take_progress`] last gave. Anything else, such as null, is a fresh start.
    pub progress: &'a Value,
    /// The player's own level, to be played in place of the game's.
    pub level: Option<&'a Source>,
    pub seed: u64,
}

pub trait Game {
    /// Advances by [`crate::frame::TICK_SECONDS`]. Not called while paused.
    fn tick(&mut self, input: &Input, cues: &mut Cues);

    /// Covers the whole window. `blend` runs from 0 at the last tick but one to 1 at the last.
    fn draw(&self, canvas: &mut Canvas, blend: f32);

    /// What to save, once each time that it has changed.
    fn take_progress(&mut self) -> Option<Value>;

    /// What a bot does in the next tick. It leaves the game as it is: only `tick` changes that.
    fn bot(&mut self, skill: Skill) -> Input;

    fn outcome(&self) -> Outcome;

    fn report(&self) -> Report;

    /// What a player sees of things that move, for `--observe`.
    fn describe(&self) -> Value {
        Value::Null
    }

    /// Plays on to a moment worth a picture: of the level with this number, or of the game's choice.
    fn stage(&mut self, level: Option<usize>) -> Result<()>;
}

/// How the play since the game was opened has ended. A person can always go on; `autoplay` stops here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    /// It has not.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub levels: usize,
    pub solved: usize,
    pub score: u32,
    pub digest: String,
}

/// A fingerprint of a game's state, which repeats on the build that made it.
pub fn digest(state: &impl Serialize) -> String {
    let mut hasher = DefaultHasher::new();
    postcard::to_stdvec(state).expect("a game's state is plain data").hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Mode {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// As on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn about(self) -> &'static About {
        match self {
            Self::Rays => &rays::ABOUT,
            Self::Fry => &fry::ABOUT,
            Self::Ruin => &ruin::ABOUT,
            Self::Sketch => &sketch::ABOUT,
        }
    }

    pub fn open(self, opening: Opening<'_>) -> Result<Box<dyn Game>> {
        Ok(match self {
            Self::Rays => Box::new(rays::Rays::open(opening)?),
            Self::Fry => Box::new(fry::Fry::open(opening)?),
            Self::Ruin => Box::new(ruin::Ruin::open(opening)?),
            Self::Sketch => Box::new(sketch::Sketch::open(opening)?),
        })
    }
}

/// Reads the table of this name, or gives `None` if it is no flat game's.
pub fn check_table(name: &str, source: &Source) -> Option<Result<()>> {
    match name {
        "fry" => Some(table::read::<fry::Recipes>(source).map(drop)),
        "ruin" => Some(table::read::<ruin::Figures>(source).map(drop)),
        "sketch" => Some(table::read::<sketch::Figures>(source).map(drop)),
        _ => None,
    }
}

/// What would keep a map from being played by the game that it is meant for.
pub fn map_problems(map: &Map) -> Vec<String> {
    if ruin::claims(map) { ruin::problem(map) } else { rays::Level::problem(map) }.into_iter().collect()
}

/// A drawing's size in pixels, and what would keep it from being played as a page of `sketch`.
pub fn check_drawing(source: &Source, files: &Files) -> Result<(Vec2, Vec<String>)> {
    let drawing = sketch::Level::drawing(source)?;
    Ok((drawing.size, sketch::Level::problems(drawing, table::load(files, "sketch")?)))
}
