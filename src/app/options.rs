//! The options that several commands share.

use std::path::PathBuf;

use anyhow::Result;

use crate::frame::{Handling, Pattern, Side, Skill};
use crate::shell::{Opening, Recorder};
use crate::store::Vault;
use crate::tower::{Difficulty, Setup, Start};

/// How a run of the tower starts.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct RunArgs {
    /// Decides the waves and the merchant's stock
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// [default: normal]
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Start with the tutorial
    #[arg(long, group = "start")]
    tutorial: bool,
    /// Start at the top, against waves without end
    #[arg(long, group = "start")]
    endless: bool,
    /// Go on from this save
    #[arg(long, group = "start", value_name = "FILE", conflicts_with_all = ["armoury", "invulnerable"])]
    resume: Option<PathBuf>,
    /// Practice, unscored: own every weapon
    #[arg(long)]
    armoury: bool,
    /// Practice, unscored: the tower takes no harm
    #[arg(long)]
    invulnerable: bool,
    /// Play seated, whatever the settings say
    #[arg(long)]
    seated: bool,
    /// Play with these hands, whatever the settings say
    #[arg(long, ignore_case = true)]
    hands: Option<Hands>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Hands {
    Both,
    Left,
    Right,
}

impl RunArgs {
    /// Whether these describe a run, which should then start without the title.
    pub fn name_a_run(&self) -> bool {
        let flags = [self.tutorial, self.endless, self.armoury, self.invulnerable];
        flags.contains(&true) || self.seed.is_some() || self.difficulty.is_some() || self.resume.is_some()
    }

    pub fn opening(&self, usual_seed: u64) -> Result<Opening> {
        if let Some(path) = &self.resume {
            return Ok(Opening::Saved(Vault::inspect(path)?));
        }
        Ok(Opening::Run(Setup {
            seed: self.seed.unwrap_or(usual_seed),
            difficulty: self.difficulty.unwrap_or_default(),
            start: match (self.tutorial, self.endless) {
                (true, _) => Start::Tutorial,
                (_, true) => Start::Endless,
                _ => Start::Campaign,
            },
            armoury: self.armoury,
            invulnerable: self.invulnerable,
            only: None,
        }))
    }

    pub fn apply(&self, handling: &mut Handling) {
        handling.seated |= self.seated;
        match self.hands {
            None => {}
            Some(Hands::Both) => handling.one_handed = false,
            Some(Hands::Left) => (handling.one_handed, handling.main_hand) = (true, Side::Left),
            Some(Hands::Right) => (handling.one_handed, handling.main_hand) = (true, Side::Right),
        }
    }
}

/// Who plays, and whether it is recorded.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct PlayerArgs {
    /// A bot has the hands, and starts at once
    #[arg(long, value_name = "SKILL", ignore_case = true)]
    pub bot: Option<Skill>,
    /// Record the play, for `shinar replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl PlayerArgs {
    pub fn recorder(&self) -> Result<Option<Recorder>> {
        self.record.as_deref().map(Recorder::create).transpose()
    }
}

/// For every command that shows a game.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct LiveArgs {
    #[command(flatten)]
    pub player: PlayerArgs,
    /// Stop cleanly after this many frames
    #[arg(long, value_name = "N")]
    pub frames: Option<u64>,
    /// Keep a JSON account of the menu and of where things are in this file, for scripts that play
    #[arg(long, value_name = "FILE")]
    pub observe: Option<PathBuf>,
    /// How long to wait for a lost runtime or GPU to come back [default: 10 in a headset, 60 in a window]
    #[arg(long, value_name = "SECONDS")]
    pub reconnect: Option<u64>,
}

/// For the headset and the simulator.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub live: LiveArgs,
    /// Dither with this pattern, whatever the settings say
    #[arg(long, ignore_case = true)]
    pub pattern: Option<Pattern>,
    /// Keep to this palette, whatever the settings say
    #[arg(long, value_name = "NAME")]
    pub palette: Option<String>,
    /// Never draw fewer pixels to keep up with the display
    #[arg(long)]
    pub fixed_resolution: bool,
}

/// Reads `WxH`.
pub fn size(text: &str) -> Result<glam::UVec2> {
    const LONGEST_SIDE: u32 = 8192;
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (16..=LONGEST_SIDE).contains(pixels));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides
        .map(Into::into)
        .ok_or_else(|| anyhow::anyhow!("write it as 1280x720, with sides from 16 to {LONGEST_SIDE}"))
}
