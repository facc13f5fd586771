//! Title, menus and pause: which game is showing, and what is kept of it.

mod choices;
mod drawing;
mod hud;
mod keeping;
mod knobs;
mod menu;
mod notices;
mod pages;
mod play;
mod recording;
#[cfg(test)]
mod tests;

use anyhow::Result;

use crate::assets::palette::Palettes;
use crate::desktop::{Button, Control};
use crate::frame::{Action, Cues, Input, Music, PerSide, Pose};
use crate::name;
use crate::store::{Profile, Settings};
use crate::tower::Outcome;
use crate::tower::view::{Host, View};
use choices::Choice;
use knobs::Offers;
use menu::{Answer, Menu};
use notices::Notice;
use pages::Page;

pub use drawing::Moment;
pub use hud::Hud;
pub use play::{Game, Opening, Play, Turn};
pub use recording::{Recorder, replay};

/// Time to watch the tower fall, or the Voice go silent, before the results.
const SECONDS_BEFORE_RESULTS: f32 = 4.0;

pub struct Shell {
    pub play: Play,
    pub settings: Settings,
    pub offers: Offers,
    /// False on OpenGL.
    pub can_show_tower: bool,
    pub wants_to_quit: bool,
    pub wants_recentre: bool,
    /// Tells a host when to start its hands afresh.
    pub games_opened: u32,
    /// The pose of each hand, as the player or the bot last moved it.
    stage_from_hands: PerSide<Pose>,
    host: Host,
    profile: Profile,
    view: View,
    /// The open pages; the last is showing, and the game stands still behind it.
    menus: Vec<(Page, Menu<Choice>)>,
    run_file: std::path::PathBuf,
    learning: bool,
    rebinding: Option<Control>,
    notice: Option<Notice>,
    disk_is_full: bool,
    /// The bot's head, which a window looks through.
    pub bot_head: Option<Pose>,
}

impl Shell {
    /// Opens at the title.
    pub fn new(mut play: Play, profile: Profile, settings: Settings, host: Host) -> Result<Self> {
        play.turn(Turn::Handle(settings.handling))?;
        let palettes = Palettes::load(&play.files)?;
        let unknown_palette = settings.look.palette.as_ref().and_then(|name| palettes.choose(name).err());
        let offers =
            Offers { palettes: palettes.names().map(str::to_owned).collect(), sound_devices: Vec::new() };
        let mut shell = Self {
            view: View::new(palettes),
            run_file: profile.new_run_file(),
            play,
            settings,
            offers,
            can_show_tower: true,
            wants_to_quit: false,
            wants_recentre: false,
            games_opened: 0,
            stage_from_hands: PerSide::default(),
            host,
            profile,
            menus: Vec::new(),
            learning: false,
            rebinding: None,
            notice: None,
            disk_is_full: false,
            bot_head: None,
        };
        shell.show_only(Page::Title);
        if let Some(cause) = unknown_palette {
            let complaint = format!("settings.toml: look.palette was left out: {cause}");
            log::warn!("{complaint}");
            shell.tell(complaint);
        }
        Ok(shell)
    }

    pub fn open(&mut self, opening: Opening) -> Result<()> {
        self.play.turn(Turn::Open(opening))?;
        self.menus.clear();
        self.view.reset();
        self.games_opened += 1;
        self.run_file =
            if self.play.has_bot() { self.profile.bot_run_file() } else { self.profile.new_run_file() };
        Ok(())
    }

    pub fn open_tablet(&mut self, mode: crate::flat::Mode, level: Option<std::path::PathBuf>) -> Result<()> {
        // A bot starts from nothing, and earns the player nothing.
        let progress = if self.play.has_bot() { Default::default() } else { self.profile.progress(mode) };
        self.open(Opening::Tablet { mode, progress, level, seed: fresh_seed() })
    }

    pub fn is_in_menu(&self) -> bool {
        !self.menus.is_empty()
    }

    pub fn pause(&mut self) {
        if !self.is_in_menu() {
            self.show_only(Page::Pause);
        }
    }

    /// Offers a button to the page that waits for one, and says whether it was taken.
    pub fn rebind(&mut self, button: Button) -> bool {
        let Some(control) = self.rebinding.take() else { return false };
        if button.name().is_some_and(|name| name != "Esc") {
            self.change(|settings, _| settings.bindings.bind(control, button));
        }
        self.refresh();
        true
    }

    /// The controls that change a setting without a menu.
    pub fn shortcut(&mut self, control: Control) {
        let knob = match control {
            Control::FullScreen => knobs::FULL_SCREEN,
            Control::ShowControls => knobs::SHOW_CONTROLS,
            Control::NextPalette if self.play.tower().is_some() => knobs::PALETTE,
            _ => return,
        };
        let shown = self.change(|settings, offers| (knob.turn)(settings, offers, 1));
        if control == Control::NextPalette {
            self.notice = Some(Notice { text: format!("{}: {shown}", knob.label), seconds: 2.0 });
        }
    }

    pub fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.tick_notice();
        let games_opened = self.games_opened;
        if self.is_in_menu() {
            self.tick_menu(input, cues);
        } else if input.pressed.has(Action::Menu) {
            cues.play(name!("menu-choose"));
            self.pause();
        } else {
            self.tick_game(input, cues);
        }
        if self.games_opened != games_opened {
            cues.hush();
        }
        if let Game::None = self.play.game {
            cues.music = Some(Music::calm(name!("title")));
        }
    }

    fn tick_menu(&mut self, input: &Input, cues: &mut Cues) {
        let Some((page, menu)) = self.menus.last_mut().filter(|_| self.rebinding.is_none()) else { return };
        let page = *page;
        match menu.tick(input) {
            Some(Answer::Moved) => cues.play(name!("menu-move")),
            Some(Answer::Chose(choice, step)) => {
                cues.play(name!("menu-choose"));
                if let Err(error) = self.choose(choice, step, input) {
                    self.tell(format!("{error:#}"));
                }
            }
            Some(Answer::Back) if self.menus.len() > 1 || page == Page::Pause => {
                cues.play(name!("menu-back"));
                self.go_back();
            }
            _ => {}
        }
    }

    fn tick_game(&mut self, input: &Input, cues: &mut Cues) {
        let by_bot = self.play.bot_input();
        if let Some(input) = &by_bot {
            self.bot_head = Some(input.head.newest().pose);
            self.stage_from_hands = input.hand_poses();
        }
        let had_ended = self.play.has_ended();
        self.play.tick(by_bot.as_ref().unwrap_or(input), cues);
        self.keep(had_ended);
        let Some(tower) = self.play.tower() else { return };
        self.view.observe(tower, cues);
        match tower.outcome().filter(|_| tower.phase_seconds() > SECONDS_BEFORE_RESULTS) {
            Some(Outcome::Won) => self.show_only(Page::Ending(0)),
            Some(Outcome::Lost) => self.show_only(Page::Results),
            None => {}
        }
    }
}

/// Short enough to be read out to a friend.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1_000_000)
}
