//! Buttons, panels and the card of instructions, in a game's own colours.

use std::f32::consts::TAU;
use std::fmt::Display;

use glam::{Vec2, vec2};

use super::Cursor;
use crate::flat::About;
use crate::frame::Cues;
use crate::frame::canvas::{CENTRE, Canvas, Colour, Rect, TextStyle};
use crate::name;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub paper: Colour,
    pub ink: Colour,
    pub accent: Colour,
}

#[derive(Clone, Copy, Debug)]
pub struct Button {
    pub rect: Rect,
    pub label: &'static str,
}

impl Button {
    /// Closes the card of instructions.
    pub const BEGIN: Self = Self::new("Begin", Rect::new(800.0, 830.0, 320.0, 84.0));

    pub const fn new(label: &'static str, rect: Rect) -> Self {
        Self { rect, label }
    }

    pub fn is_clicked(self, cursor: &Cursor, cues: &mut Cues) -> bool {
        let clicked = cursor.pressed && self.rect.contains(cursor.at);
        if clicked {
            cues.play(name!("menu-choose"));
        }
        clicked
    }
}

impl Theme {
    pub fn text(self, size: f32) -> TextStyle {
        TextStyle::new(size, self.ink).centre().middle()
    }

    pub fn panel(self, canvas: &mut Canvas, rect: Rect) {
        canvas.blurred(rect.moved(vec2(0.0, 10.0)), 24.0, 28.0, Colour::BLACK.alpha(0.45));
        canvas.rounded(rect, 24.0, self.paper);
        canvas.outline(rect.grown(-10.0), 16.0, 3.0, self.accent);
    }

    pub fn button(self, canvas: &mut Canvas, button: Button, cursor: &Cursor) {
        self.key(canvas, button.rect, button.label, button.rect.centre(), button.rect.contains(cursor.at));
    }

    /// A button whose label can be anything, anywhere on it.
    pub fn key(self, canvas: &mut Canvas, rect: Rect, label: impl Display, label_at: Vec2, lit: bool) {
        canvas.rounded(rect, 14.0, self.paper.mix(self.accent, if lit { 0.45 } else { 0.1 }));
        canvas.outline(rect, 14.0, if lit { 5.0 } else { 2.5 }, self.accent);
        canvas.text(label, label_at, self.text((rect.size().y * 0.6).min(56.0)));
    }

    /// A game's title and rules, above [`Button::BEGIN`].
    pub fn card(self, canvas: &mut Canvas, about: &About, cursor: &Cursor) {
        self.panel(canvas, Rect::new(400.0, 120.0, 1120.0, 840.0));
        canvas.text(about.title, vec2(CENTRE.x, 212.0), self.text(112.0).colour(self.accent));
        canvas.text(about.blurb, vec2(CENTRE.x, 296.0), self.text(42.0));
        let mut top = 362.0;
        for rule in about.instructions {
            canvas.circle(vec2(486.0, top + 22.0), 7.0, self.accent);
            top =
                canvas.text(rule, vec2(514.0, top), TextStyle::new(43.0, self.ink).wrap(930.0)).max.y + 20.0;
        }
        self.button(canvas, Button::BEGIN, cursor);
    }

    /// A row of three, of which `won` are filled.
    pub fn stars(self, canvas: &mut Canvas, centre: Vec2, radius: f32, won: u8) {
        for place in 0..3 {
            let colour = if place < won { self.accent } else { self.ink.alpha(0.18) };
            star(canvas, centre + Vec2::X * (f32::from(place) - 1.0) * 2.2 * radius, radius, colour);
        }
    }
}

fn star(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour) {
    let corner = |index: usize| {
        centre
            + Vec2::from_angle(index as f32 * TAU / 10.0).rotate(Vec2::NEG_Y)
                * radius
                * [1.0, 0.46][index % 2]
    };
    canvas.polygon(&std::array::from_fn::<_, 10, _>(corner), colour);
}
