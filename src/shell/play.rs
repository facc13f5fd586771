//! The game that is being played, and the only ways in which it changes. Recording those gives a replay.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::recording::Recorder;
use crate::assets::Files;
use crate::flat::{self, Mode};
use crate::frame::{Cues, Handling, Input, Skill, TICKS_PER_SECOND};
use crate::tower::bot::Bot;
use crate::tower::{Save, Setup, Tables, Tower};

/// All that a game starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Opening {
    Run(Setup),
    Saved(Box<Save>),
    Tablet { mode: Mode, progress: Value, level: Option<PathBuf>, seed: u64 },
}

/// Anything but a tick that changes the course of play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Turn {
    Open(Opening),
    Handle(Handling),
    SkipTutorial,
    /// Into endless mode, after a win.
    GoOn,
}

#[derive(Default)]
pub enum Game {
    #[default]
    None,
    Tower(Box<Tower>),
    Tablet(Mode, Box<dyn flat::Game>),
}

pub struct Play {
    pub game: Game,
    pub files: Files,
    pub tables: Arc<Tables>,
    pub recorder: Option<Recorder>,
    /// If set, each game is recorded, and a panic leaves the recording here.
    pub black_box: Option<PathBuf>,
    handling: Handling,
    ticks: u64,
    skill: Option<Skill>,
    bot: Option<Bot>,
}

impl Play {
    /// With a `skill`, a bot plays every game that is opened.
    pub fn new(files: Files, skill: Option<Skill>, recorder: Option<Recorder>) -> Result<Self> {
        let tables = Arc::new(Tables::load(&files)?);
        let handling = Handling::default();
        Ok(Self {
            game: Game::None,
            files,
            tables,
            recorder,
            black_box: None,
            handling,
            ticks: 0,
            skill,
            bot: None,
        })
    }

    pub fn tower(&self) -> Option<&Tower> {
        match &self.game {
            Game::Tower(tower) => Some(tower),
            _ => None,
        }
    }

    pub fn has_bot(&self) -> bool {
        self.skill.is_some()
    }

    /// A game that cannot be opened leaves the present one as it was.
    pub fn turn(&mut self, turn: Turn) -> Result<()> {
        match (&turn, &mut self.game) {
            (Turn::Open(opening), _) => self.open(opening)?,
            (Turn::Handle(handling), _) => self.handling = *handling,
            (Turn::SkipTutorial, Game::Tower(tower)) => tower.skip_tutorial(),
            (Turn::GoOn, Game::Tower(tower)) => tower.go_on(),
            _ => {}
        }
        self.recorder.iter_mut().for_each(|recorder| recorder.turn(&turn));
        Ok(())
    }

    fn open(&mut self, opening: &Opening) -> Result<()> {
        self.game = match opening {
            Opening::Run(setup) => Game::Tower(Box::new(Tower::new(*setup, self.tables.clone()))),
            Opening::Saved(save) => {
                let tower = Tower::resume(Save::clone(save), self.tables.clone());
                Game::Tower(Box::new(tower.context("this save cannot be resumed")?))
            }
            Opening::Tablet { mode, progress, level, seed } => {
                let level = level.as_deref().map(|path| self.files.open(path)).transpose()?;
                let opening =
                    flat::Opening { files: &self.files, progress, level: level.as_ref(), seed: *seed };
                Game::Tablet(*mode, mode.open(opening)?)
            }
        };
        self.bot = self.tower().zip(self.skill).map(|(tower, skill)| Bot::new(skill, tower.setup().seed));
        self.ticks = 0;
        if let Some(path) = &self.black_box {
            self.recorder = Recorder::black_box(path.clone()).ok();
            self.turn(Turn::Handle(self.handling))?;
        }
        Ok(())
    }

    /// What the bot does next, if one is playing.
    pub fn bot_input(&mut self) -> Option<Input> {
        match &mut self.game {
            Game::None => None,
            Game::Tower(tower) => Some(self.bot.as_mut()?.play(tower, &self.handling)),
            Game::Tablet(_, game) => Some(game.bot(self.skill?)),
        }
    }

    pub fn tick(&mut self, input: &Input, cues: &mut Cues) {
        // First, so that a recording holds the tick that went wrong.
        self.recorder.iter_mut().for_each(|recorder| recorder.tick(input));
        match &mut self.game {
            Game::None => return,
            Game::Tower(tower) => tower.tick(input, &self.handling),
            Game::Tablet(_, game) => game.tick(input, cues),
        }
        self.ticks += 1;
    }

    pub fn has_ended(&self) -> bool {
        match &self.game {
            Game::None => true,
            Game::Tower(tower) => tower.outcome().is_some(),
            Game::Tablet(_, game) => game.outcome() != flat::Outcome::Stopped,
        }
    }

    /// How the game stands, as `autoplay` and `replay` print it.
    pub fn report(&self) -> Value {
        match &self.game {
            Game::None => json!({ "kills": 0, "wave": 0 }),
            Game::Tower(tower) => json!(tower.report()),
            Game::Tablet(_, game) => {
                let mut report = json!(game.report());
                report["ticks"] = self.ticks.into();
                report["minutes"] = (self.ticks as f64 / f64::from(TICKS_PER_SECOND * 60)).into();
                report
            }
        }
    }
}
