//! Title, menus and pause: which game is showing, and what is kept of it.

mod choices;
mod hud;
mod knobs;
mod menu;
mod pages;
mod play;
mod recording;

use anyhow::Result;
use glam::Vec2;

use crate::desktop::{Button, Control};
use crate::frame::canvas::{Canvas, TextStyle};
use crate::frame::{Action, Cues, Input, Music, Palette, PerSide, Pose, Scene, TICK_SECONDS};
use crate::name;
use crate::store::{BestRun, Profile, Records, Settings};
use crate::tower::view::{Host, View, Viewpoint};
use crate::tower::{Outcome, Setup, Start};
use choices::Choice;
use knobs::Offers;
use menu::{Answer, Inks, Menu};
use pages::Page;

pub use hud::Hud;
pub use play::{Game, Opening, Play, Turn};
pub use recording::{Recorder, replay};

/// Time to watch the tower fall, or the Voice go silent, before the results.
const SECONDS_BEFORE_RESULTS: f32 = 4.0;
const SECONDS_A_NOTICE: f32 = 10.0;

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
    notice: Option<(String, f32)>,
    /// The bot's head, which a window looks through.
    pub bot_head: Option<Pose>,
}

impl Shell {
    /// Opens at the title.
    pub fn new(mut play: Play, profile: Profile, settings: Settings, host: Host) -> Result<Self> {
        play.turn(Turn::Handle(settings.handling))?;
        let palettes = crate::assets::palette::Palettes::load(&play.files)?;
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
            bot_head: None,
        };
        shell.show_only(Page::Title);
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

    pub fn tell(&mut self, notice: String) {
        self.notice = Some((notice, SECONDS_A_NOTICE));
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
            self.notice = Some((format!("{}: {shown}", knob.label), 2.0));
        }
    }

    pub fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.notice = match self.notice.take() {
            Some((text, seconds)) => (seconds > 0.0).then_some((text, seconds - TICK_SECONDS)),
            None => self.profile.take_notice().map(|text| (text, SECONDS_A_NOTICE)),
        };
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
            self.stage_from_hands = hands_of(input);
        }
        let had_ended = self.play.has_ended();
        self.play.tick(by_bot.as_ref().unwrap_or(input), cues);
        match &mut self.play.game {
            Game::None => {}
            Game::Tablet(mode, game) => {
                if let Some(progress) = game.take_progress().filter(|_| by_bot.is_none()) {
                    self.profile.save_progress(*mode, progress);
                }
            }
            Game::Tower(tower) => {
                self.view.observe(tower, cues);
                let (save, outcome) = (tower.take_save(), tower.outcome());
                let results_due = outcome.is_some() && tower.phase_seconds() > SECONDS_BEFORE_RESULTS;
                let was_learning = std::mem::replace(&mut self.learning, tower.tutorial().is_some());
                if save.is_some() || (outcome.is_some() && !had_ended) || (was_learning && !self.learning) {
                    self.keep_records(outcome.is_some());
                }
                match save {
                    _ if outcome.is_some() && !had_ended => self.profile.end_run(self.run_file.clone()),
                    Some(save) => self.profile.save_run(self.run_file.clone(), save),
                    None => {}
                }
                if results_due {
                    self.show_only(if outcome == Some(Outcome::Won) {
                        Page::Ending(0)
                    } else {
                        Page::Results
                    });
                }
            }
        }
    }

    /// Notes the angels that were met, and the score of a run that is `over`.
    fn keep_records(&mut self, over: bool) {
        let Some(tower) = self.play.tower().filter(|_| !self.play.has_bot()) else { return };
        let Setup { seed, difficulty, start, .. } = *tower.setup();
        let best = BestRun {
            run: self.run_file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            score: tower.score(),
            difficulty,
            seed,
            storey: tower.storey(),
            wave: tower.wave(),
            won: start != Start::Endless && (tower.is_endless() || tower.outcome() == Some(Outcome::Won)),
        };
        self.profile.record(Records {
            best: (over && tower.setup().is_scored()).then_some(best).into_iter().collect(),
            met: tower.report().met.iter().map(|key| key.to_string()).collect(),
            tutorial_done: tower.tutorial().is_none(),
        });
    }

    /// Fills `scene`, unless a flat game has the whole picture. Returns whether it did.
    pub fn draw_scene(&mut self, input: &Input, moment: Moment, scene: &mut Scene) -> bool {
        if !self.play.has_bot() {
            self.stage_from_hands = hands_of(input);
        }
        let viewpoint = Viewpoint {
            stage_from_head: moment.stage_from_head,
            stage_from_hands: self.stage_from_hands,
            blend: moment.blend,
            seconds: moment.seconds,
            look: &self.settings.look,
            handling: &self.settings.handling,
            host: self.host,
            paused: moment.paused,
            captions: self.settings.hearing.captions,
        };
        scene.clear();
        match &self.play.game {
            Game::Tower(tower) => self.view.draw(tower, &viewpoint, scene),
            Game::Tablet(..) if self.host == Host::Window => return false,
            _ => self.view.draw_title(&viewpoint, scene),
        }
        self.can_show_tower
    }

    pub fn draw_canvas(&self, palette: Palette, blend: f32, hud: Option<Hud>, canvas: &mut Canvas) {
        let inks = Inks::from(palette);
        match (&self.play.game, hud) {
            (Game::Tablet(_, game), _) => game.draw(canvas, blend),
            (Game::Tower(tower), Some(hud)) if !self.is_in_menu() => {
                hud.draw(canvas, tower, &self.settings, self.view.captions(), inks);
            }
            (Game::None, _) if !self.can_show_tower => canvas.fill(inks.dark.mix(inks.light, 0.15)),
            _ => {}
        }
        if let Some((_, menu)) = self.menus.last() {
            menu.draw(canvas, inks);
        }
        if let Some((text, _)) = &self.notice {
            let style = TextStyle::new(38.0, inks.light).centre().wrap(1200.0);
            hud::on_plate(canvas, text, Vec2::new(960.0, 24.0), style, inks);
        }
    }

    /// The menu that is showing, for `--observe`.
    pub fn describe_menu(&self) -> serde_json::Value {
        let Some((_, menu)) = self.menus.last() else { return serde_json::Value::Null };
        let rows = menu.rows.iter().enumerate().map(
            |(index, row)| serde_json::json!({ "label": row.label, "value": row.value, "at": menu.row_rect(index).centre() }),
        );
        serde_json::json!({ "title": menu.title, "cursor": menu.cursor, "rows": rows.collect::<Vec<_>>() })
    }
}

/// When and from where a frame is drawn.
#[derive(Clone, Copy)]
pub struct Moment {
    pub stage_from_head: Pose,
    pub blend: f32,
    pub seconds: f32,
    pub paused: bool,
}

/// Short enough to be read out to a friend.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

fn hands_of(input: &Input) -> PerSide<Pose> {
    PerSide::from_fn(|side| input.hands[side].track.newest().pose)
}
