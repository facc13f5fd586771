//! What choosing a row of a menu does.

use anyhow::Result;

use super::knobs::{Knob, Offers};
use super::pages::Page;
use super::{Game, Opening, Shell, Turn};
use crate::desktop::{Bindings, Control};
use crate::flat::Mode;
use crate::frame::Input;
use crate::store::{Settings, range_of};
use crate::tower::Setup;

#[derive(Clone, Copy)]
pub enum Choice {
    Open(Page),
    /// Shows a page in place of this one.
    Next(Page),
    Back,
    Begin(Setup),
    /// Counts in the profile's unfinished runs.
    Continue(usize),
    Tablet(Mode),
    Turn(&'static Knob),
    Rebind(Control),
    ResetBindings,
    Recentre,
    MeasureHeight,
    SkipTutorial,
    GoOn,
    /// Ends the run for good, and scores it.
    GiveUp,
    Title,
    Quit,
}

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice, step: i32, input: &Input) -> Result<()> {
        match choice {
            Choice::Open(page) => self.menus.push((page, self.menu_of(page))),
            Choice::Next(page) => self.show_only(page),
            Choice::Back => self.go_back(),
            Choice::Begin(setup) => self.open(Opening::Run(setup))?,
            Choice::Continue(index) => {
                let (file, save) = self.profile.runs[index].clone();
                self.open(Opening::Saved(Box::new(save)))?;
                self.run_file = file;
            }
            Choice::Tablet(mode) => self.open_tablet(mode, None)?,
            Choice::Turn(knob) => drop(self.change(|settings, offers| (knob.turn)(settings, offers, step))),
            Choice::Rebind(control) => self.rebinding = Some(control),
            Choice::ResetBindings => self.change(|settings, _| settings.bindings = Bindings::default()),
            Choice::Recentre => self.wants_recentre = true,
            Choice::MeasureHeight => {
                let (metres, range) = (input.head.newest().pose.position.y, range_of("eye_height"));
                let rounded = (metres.clamp(*range.start(), *range.end()) * 100.0).round() / 100.0;
                self.change(|settings, _| settings.handling.eye_height = Some(rounded));
            }
            Choice::SkipTutorial | Choice::GoOn => {
                self.play.turn(if matches!(choice, Choice::GoOn) {
                    Turn::GoOn
                } else {
                    Turn::SkipTutorial
                })?;
                self.menus.clear();
            }
            Choice::GiveUp => {
                self.end_run();
                self.show_only(Page::Results);
            }
            Choice::Title => {
                self.play.game = Game::None;
                self.games_opened += 1;
                self.show_only(Page::Title);
            }
            Choice::Quit => self.wants_to_quit = true,
        }
        if matches!(choice, Choice::Rebind(_)) {
            self.refresh();
        }
        Ok(())
    }

    /// The one way in which a setting changes: it takes effect, shows, and is saved.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Settings, &Offers) -> T) -> T {
        let before = self.settings.clone();
        let changed = change(&mut self.settings, &self.offers);
        if self.settings.handling != before.handling {
            self.play.turn(Turn::Handle(self.settings.handling)).expect("only opening a game can fail");
        }
        self.profile.save_settings(before, self.settings.clone());
        self.refresh();
        changed
    }

    pub(super) fn show_only(&mut self, page: Page) {
        self.menus.clear();
        self.menus.push((page, self.menu_of(page)));
    }

    pub(super) fn go_back(&mut self) {
        self.menus.pop();
        self.refresh();
    }

    /// Builds the showing page again, from how things now stand.
    pub fn refresh(&mut self) {
        if let Some((page, earlier)) = self.menus.pop() {
            let mut menu = self.menu_of(page);
            menu.keep_place_of(&earlier);
            self.menus.push((page, menu));
        }
    }
}
