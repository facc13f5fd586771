//! The way through a game of numbered levels: instructions, level select, stars, and what is saved of them.

use std::fmt::Display;

use anyhow::{Result, ensure};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Button, Cursor, Theme};
use crate::flat::{About, Opening, Outcome, Report};
use crate::frame::canvas::{CENTRE, Canvas, Rect};
use crate::frame::{Action, Cues, Input};
use crate::name;

/// So many unsolved levels are open at once, so that one hard level never bars the way.
const OPEN_AHEAD: usize = 3;
const COLUMNS: usize = 6;
const HELP: Button = Button::new("How to play", Rect::new(820.0, 968.0, 280.0, 64.0));
const VERDICT: Rect = Rect::new(360.0, 900.0, 1200.0, 164.0);
const AGAIN: Button = Button::new("Again", Rect::new(1130.0, 946.0, 180.0, 72.0));
const NEXT: Button = Button::new("Next", Rect::new(1330.0, 946.0, 180.0, 72.0));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Screen {
    Instructions,
    Select,
    Playing,
    /// The level stays in view, under the stars just won.
    Solved(u8),
}

#[derive(Debug, Serialize)]
pub struct Course {
    pub screen: Screen,
    pub level: usize,
    /// The best won on each level; none while it is unsolved.
    stars: Vec<u8>,
    /// A player's own level is played at once, and saves nothing.
    custom: bool,
    #[serde(skip)]
    unsaved: bool,
}

#[derive(Default, Deserialize)]
struct Progress {
    stars: Vec<u8>,
}

impl Course {
    pub fn new(levels: usize, opening: &Opening) -> Self {
        let custom = opening.level.is_some();
        let saved =
            Progress::deserialize(opening.progress).ok().filter(|_| !custom).unwrap_or_default().stars;
        let stars: Vec<_> = (0..levels).map(|level| saved.get(level).map_or(0, |&won| won.min(3))).collect();
        let screen = match (custom, stars.iter().any(|&won| won > 0)) {
            (true, _) => Screen::Playing,
            (false, true) => Screen::Select,
            (false, false) => Screen::Instructions,
        };
        Self {
            screen,
            level: stars.iter().position(|&won| won == 0).unwrap_or(0),
            stars,
            custom,
            unsaved: false,
        }
    }

    /// Whether a level is in view, rather than a menu.
    pub fn shows_level(&self) -> bool {
        matches!(self.screen, Screen::Playing | Screen::Solved(_))
    }

    /// Works the menus. Says whether [`Self::level`] is now to be set up afresh.
    pub fn tick(&mut self, input: &Input, cursor: &Cursor, cues: &mut Cues) -> bool {
        let (confirmed, back) = (input.pressed.has(Action::Confirm), input.pressed.has(Action::Back));
        let mut chosen = None;
        match self.screen {
            Screen::Instructions if Button::BEGIN.is_clicked(cursor, cues) || confirmed => {
                match self.solved() {
                    0 => chosen = Some(self.level),
                    _ => self.screen = Screen::Select,
                }
            }
            Screen::Select if HELP.is_clicked(cursor, cues) => self.screen = Screen::Instructions,
            Screen::Select => {
                let pointed = self.pointed_at(cursor);
                if pointed.is_some_and(|level| level != self.level) {
                    cues.play(name!("menu-move"));
                }
                self.level = pointed.unwrap_or(self.level);
                if confirmed || (cursor.pressed && pointed.is_some()) {
                    cues.play(name!("menu-choose"));
                    chosen = Some(self.level);
                }
            }
            Screen::Solved(_) if AGAIN.is_clicked(cursor, cues) || input.pressed.has(Action::Restart) => {
                chosen = Some(self.level);
            }
            Screen::Solved(_) if NEXT.is_clicked(cursor, cues) || confirmed => {
                chosen = Some(self.level + 1).filter(|&next| self.is_open(next));
                self.screen = Screen::Select;
            }
            _ if back => self.screen = Screen::Select,
            _ => {}
        }
        chosen.inspect(|&level| (self.level, self.screen) = (level, Screen::Playing)).is_some()
    }

    /// Goes straight to the level with this number, or else to `usual` or the last. It is to be set up afresh.
    pub fn skip_to(&mut self, number: Option<usize>, usual: usize) -> Result<()> {
        let count = self.stars.len();
        let number = number.unwrap_or(usual.min(count));
        ensure!((1..=count).contains(&number), "there is no level {number}: they run from 1 to {count}");
        (self.level, self.screen) = (number - 1, Screen::Playing);
        Ok(())
    }

    pub fn solve(&mut self, stars: u8) {
        self.screen = Screen::Solved(stars);
        if stars > self.stars[self.level] {
            (self.stars[self.level], self.unsaved) = (stars, !self.custom);
        }
    }

    pub fn take_progress(&mut self) -> Option<Value> {
        std::mem::take(&mut self.unsaved).then(|| json!({ "stars": self.stars }))
    }

    pub fn outcome(&self) -> Outcome {
        if self.solved() == self.stars.len() { Outcome::Won } else { Outcome::Stopped }
    }

    pub fn report(&self, digest: String) -> Report {
        let (levels, score) = (self.stars.len(), 100 * self.star_count());
        Report { outcome: self.outcome(), levels, solved: self.solved(), score, digest }
    }

    /// Where a bot clicks to get to a level, unless it is playing one.
    pub fn way_on(&self) -> Option<Vec2> {
        match self.screen {
            Screen::Instructions => Some(Button::BEGIN.rect.centre()),
            Screen::Select => Some(tile(self.stars.iter().position(|&won| won == 0).unwrap_or(0)).centre()),
            Screen::Solved(_) => Some(NEXT.rect.centre()),
            Screen::Playing => None,
        }
    }

    /// `caption` goes with [`Self::level`]: its title in the list, or a word on how it was solved.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        theme: Theme,
        about: &About,
        caption: impl Display,
        cursor: &Cursor,
    ) {
        match self.screen {
            Screen::Instructions => theme.card(canvas, about, cursor),
            Screen::Select => {
                let heading = |size| theme.text(size).edge(theme.paper);
                canvas.text(about.title, vec2(CENTRE.x, 84.0), heading(104.0).colour(theme.accent));
                let (won, all) = (self.star_count(), 3 * self.stars.len());
                canvas.text(format_args!("{won} of {all} stars"), vec2(CENTRE.x, 164.0), heading(38.0));
                self.draw_tiles(canvas, theme);
                canvas.text(caption, vec2(CENTRE.x, 918.0), heading(54.0));
                theme.button(canvas, HELP, cursor);
            }
            Screen::Solved(stars) => {
                theme.panel(canvas, VERDICT);
                theme.stars(canvas, VERDICT.point(0.13, 0.51), 34.0, stars);
                canvas.text(caption, VERDICT.point(0.435, 0.5), theme.text(38.0).wrap(460.0));
                [AGAIN, NEXT].into_iter().for_each(|button| theme.button(canvas, button, cursor));
            }
            Screen::Playing => {}
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, theme: Theme) {
        for (level, &won) in self.stars.iter().enumerate() {
            canvas.faded(if self.is_open(level) { 1.0 } else { 0.35 }, |canvas| {
                theme.key(canvas, tile(level), level + 1, tile(level).point(0.5, 0.36), level == self.level);
                theme.stars(canvas, tile(level).point(0.5, 0.76), 15.0, won);
            });
        }
    }

    fn pointed_at(&self, cursor: &Cursor) -> Option<usize> {
        (0..self.stars.len()).find(|&level| tile(level).contains(cursor.at) && self.is_open(level))
    }

    fn is_open(&self, level: usize) -> bool {
        level < self.stars.len() && self.stars[..level].iter().filter(|&&won| won == 0).count() < OPEN_AHEAD
    }

    fn solved(&self) -> usize {
        self.stars.iter().filter(|&&won| won > 0).count()
    }

    fn star_count(&self) -> u32 {
        self.stars.iter().map(|&won| u32::from(won)).sum()
    }
}

fn tile(level: usize) -> Rect {
    Rect::new(
        430.0 + 180.0 * (level % COLUMNS) as f32,
        214.0 + 134.0 * (level / COLUMNS) as f32,
        160.0,
        116.0,
    )
}
