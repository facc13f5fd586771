//! A menu: rows that a pointer, keys or a stick choose from. It knows nothing of what the rows do.

mod draw;

use glam::Vec2;

use crate::assets::font::Font;
use crate::frame::canvas::Rect;
use crate::frame::{Action, Input, TICK_SECONDS};

pub use draw::{Inks, plate};

const ROW_HEIGHT: f32 = 66.0;
const TEXT_SIZE: f32 = 44.0;
const MARGIN: f32 = 64.0;
const NOTE_HEIGHT: f32 = 176.0;
const SECONDS_BEFORE_REPEAT: f32 = 0.4;
const SECONDS_BETWEEN_REPEATS: f32 = 0.09;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// At the left, under the game's name, leaving the view clear.
    Title,
    Narrow,
    Wide,
}

pub struct Row<Choice> {
    pub label: String,
    pub value: String,
    /// Shown under the rows while this one is lit.
    pub note: String,
    /// `None` is a row that is only read.
    pub choice: Option<Choice>,
    /// Whether left and right step the value.
    pub steps: bool,
}

impl<Choice> Row<Choice> {
    pub fn new(label: impl ToString, choice: impl Into<Option<Choice>>) -> Self {
        Self {
            label: label.to_string(),
            value: String::new(),
            note: String::new(),
            choice: choice.into(),
            steps: false,
        }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn note(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }
}

pub struct Menu<Choice> {
    pub title: String,
    pub rows: Vec<Row<Choice>>,
    text: String,
    layout: Layout,
    panel: Rect,
    /// Where the rows that fit are drawn.
    list: Rect,
    pub cursor: usize,
    first_shown: usize,
    pointer: Option<Vec2>,
    until_repeat: f32,
}

#[derive(Debug, PartialEq)]
pub enum Answer<Choice> {
    Moved,
    /// With -1 or 1, for a row that steps.
    Chose(Choice, i32),
    Back,
}

impl<Choice: Copy> Menu<Choice> {
    /// `rows` must not be empty.
    pub fn new(layout: Layout, title: impl ToString, text: impl ToString, rows: Vec<Row<Choice>>) -> Self {
        let (left, width, heading) = match layout {
            Layout::Title => (90.0, 680.0, 230.0),
            Layout::Narrow => (530.0, 860.0, 150.0),
            Layout::Wide => (290.0, 1340.0, 150.0),
        };
        let (text, inner_width) = (text.to_string(), width - 2.0 * MARGIN);
        let lines =
            if text.is_empty() { 0.0 } else { Font::get().measure(&text, inner_width / TEXT_SIZE).y + 0.6 };
        let above = heading + lines * TEXT_SIZE;
        let below = if rows.iter().any(|row| !row.note.is_empty()) { NOTE_HEIGHT } else { MARGIN };
        let shown = ((1030.0 - above - below) / ROW_HEIGHT).floor().clamp(1.0, rows.len() as f32);
        let height = above + shown * ROW_HEIGHT + below;
        let panel = Rect::new(left, (1080.0 - height) / 2.0, width, height);
        let list = Rect::new(left + MARGIN, panel.min.y + above, inner_width, shown * ROW_HEIGHT);
        let title = title.to_string();
        Self {
            title,
            rows,
            text,
            layout,
            panel,
            list,
            cursor: 0,
            first_shown: 0,
            pointer: None,
            until_repeat: 0.0,
        }
    }

    /// Takes over from an earlier version of the same page.
    pub fn keep_place_of(&mut self, earlier: &Self) {
        self.pointer = earlier.pointer;
        self.first_shown = earlier.first_shown.min(self.rows.len() - self.rows_shown());
        self.until_repeat = earlier.until_repeat;
        self.move_to(earlier.cursor.min(self.rows.len() - 1));
    }

    pub fn tick(&mut self, input: &Input) -> Option<Answer<Choice>> {
        let cursor = self.cursor;
        let pointed = input.pointer.and_then(|at| self.shown().find(|&row| self.row_rect(row).contains(at)));
        // A mouse lying still over the menu must not fight the keys.
        let pointer_moved = self.pointer.zip(input.pointer).is_some_and(|(was, is)| was.distance(is) > 2.0);
        if pointer_moved || self.pointer.is_none() {
            self.pointer = input.pointer;
        }
        let clicked = input.pressed.has(Action::Click);
        if let Some(row) = pointed.filter(|_| pointer_moved || clicked) {
            self.cursor = row;
        }
        self.scroll(-input.wheel.round() as isize + self.pages_clicked(input) * self.rows_shown() as isize);
        let (down, right) = self.direction(input);
        self.move_to((self.cursor as i32 + down).rem_euclid(self.rows.len() as i32) as usize);

        let row = &self.rows[self.cursor];
        let step = if clicked && pointed.is_some() {
            let on_left_arrow = input.pointer.is_some_and(|at| self.left_arrow(self.cursor).contains(at));
            if row.steps && on_left_arrow { -1 } else { 1 }
        } else if input.pressed.has(Action::Confirm) {
            1
        } else {
            right * i32::from(row.steps)
        };
        if let Some(choice) = row.choice.filter(|_| step != 0) {
            Some(Answer::Chose(choice, step))
        } else if [Action::Back, Action::Menu, Action::AltClick]
            .into_iter()
            .any(|back| input.pressed.has(back))
        {
            Some(Answer::Back)
        } else {
            (self.cursor != cursor).then_some(Answer::Moved)
        }
    }

    /// Steps down and to the right, repeating while a direction is held.
    fn direction(&mut self, input: &Input) -> (i32, i32) {
        let directions = [Action::Up, Action::Down, Action::Left, Action::Right];
        self.until_repeat -= TICK_SECONDS;
        let actions = if directions.iter().any(|&direction| input.pressed.has(direction)) {
            self.until_repeat = SECONDS_BEFORE_REPEAT;
            input.pressed
        } else if self.until_repeat <= 0.0 {
            self.until_repeat = SECONDS_BETWEEN_REPEATS;
            input.held
        } else {
            return (0, 0);
        };
        let [up, down, left, right] = directions.map(|direction| i32::from(actions.has(direction)));
        (down - up, right - left)
    }

    /// A click on the scroll bar, above or below its thumb.
    fn pages_clicked(&self, input: &Input) -> isize {
        let (track, thumb) = self.scroll_bar();
        let at =
            input.pointer.filter(|&at| input.pressed.has(Action::Click) && track.grown(20.0).contains(at));
        at.map_or(0, |at| isize::from(at.y > thumb.max.y) - isize::from(at.y < thumb.min.y))
    }

    fn scroll(&mut self, rows: isize) {
        self.first_shown =
            self.first_shown.saturating_add_signed(rows).min(self.rows.len() - self.rows_shown());
        self.cursor = self.cursor.clamp(self.first_shown, self.shown().end - 1);
    }

    fn move_to(&mut self, row: usize) {
        self.cursor = row;
        self.first_shown = self.first_shown.clamp((row + 1).saturating_sub(self.rows_shown()), row);
    }

    fn rows_shown(&self) -> usize {
        (self.list.size().y / ROW_HEIGHT).round() as usize
    }

    fn shown(&self) -> std::ops::Range<usize> {
        self.first_shown..self.first_shown + self.rows_shown()
    }

    pub fn row_rect(&self, row: usize) -> Rect {
        let top = self.list.min.y + (row as f32 - self.first_shown as f32) * ROW_HEIGHT;
        Rect::new(self.list.min.x, top, self.list.size().x, ROW_HEIGHT)
    }

    fn left_arrow(&self, row: usize) -> Rect {
        Rect::centred(self.row_rect(row).point(0.56, 0.5), Vec2::new(150.0, ROW_HEIGHT))
    }

    fn scroll_bar(&self) -> (Rect, Rect) {
        let track = Rect::new(self.list.max.x + 22.0, self.list.min.y, 10.0, self.list.size().y);
        let [from, to] =
            [self.shown().start, self.shown().end].map(|row| row as f32 / self.rows.len() as f32);
        (track, Rect { min: track.point(0.0, from), max: track.point(1.0, to) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(count: usize) -> Menu<usize> {
        Menu::new(
            Layout::Wide,
            "Numbers",
            "",
            (0..count).map(|n| Row { steps: true, ..Row::new(n, n) }).collect(),
        )
    }

    fn press(action: Action, pointer: Option<Vec2>) -> Input {
        Input { pressed: action.into(), pointer, ..Input::default() }
    }

    #[test]
    fn keys_wrap_round_a_long_list_and_keep_the_lit_row_in_view_past_a_resting_mouse() {
        let mut menu = numbers(40);
        let resting = Some(menu.row_rect(3).centre());
        assert_eq!(menu.tick(&press(Action::Up, resting)), Some(Answer::Moved));
        assert!(menu.list.contains(menu.row_rect(39).centre()));
        assert_eq!(menu.tick(&press(Action::Confirm, resting)), Some(Answer::Chose(39, 1)));
    }

    #[test]
    fn a_click_chooses_the_row_under_it_and_its_left_arrow_steps_back() {
        let mut menu = numbers(5);
        let [row, arrow] = [menu.row_rect(2).point(0.9, 0.5), menu.left_arrow(4).centre()].map(Some);
        assert_eq!(menu.tick(&press(Action::Click, row)), Some(Answer::Chose(2, 1)));
        assert_eq!(menu.tick(&press(Action::Click, arrow)), Some(Answer::Chose(4, -1)));
        assert_eq!(menu.tick(&press(Action::Click, Some(Vec2::ZERO))), None);
    }
}
