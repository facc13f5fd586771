//! What stays sharp above the page: its title and note, the ink, the buttons and the pen.

use glam::{Vec2, vec2};

use super::marks::{INK, RED_INK};
use super::pen::{self, Kind};
use super::view::PAPER;
use super::{ABOUT, BUTTONS, Sketch};
use crate::flat::Outcome;
use crate::flat::kit::{Button, Screen, Theme};
use crate::frame::Action;
use crate::frame::canvas::{CENTRE, Canvas, Colour, Rect, TextStyle};

const THEME: Theme = Theme { paper: Colour::hex(0xf8f4e6), ink: INK, accent: Colour::hex(0xdd7420) };
const HEADER: Rect = Rect::new(0.0, 0.0, 1920.0, 92.0);
const GAUGE: Rect = Rect::new(740.0, 22.0, 400.0, 26.0);

pub fn draw(game: &Sketch, canvas: &mut Canvas, blend: f32) {
    let level = game.level();
    if game.course.shows_level() {
        header(game, canvas);
    }
    let is_last = game.course.level > 0 && game.course.level + 1 == game.levels.count();
    let caption = std::fmt::from_fn(|text| match game.course.screen {
        Screen::Solved(stars) => {
            writeln!(text, "Home, with {:.0} of ink.", game.page.ink_used())?;
            match stars {
                _ if game.course.outcome() == Outcome::Won && is_last => {
                    text.write_str("That is every page. Sleep well!")
                }
                3 => text.write_str("Hardly a drop wasted!"),
                _ if game.hints > 0 => text.write_str("Now try it with no hint."),
                _ => write!(text, "{:.0} wins another star.", level.awards[usize::from(2 - stars)].floor()),
            }
        }
        _ => text.write_str(&level.drawing.title),
    });
    game.course.draw(canvas, THEME, &ABOUT, caption, &game.cursor);
    if game.course.screen == Screen::Playing {
        controls(game, canvas);
        nib(game, canvas);
    }
    game.cursor.draw(canvas, blend);
}

fn header(game: &Sketch, canvas: &mut Canvas) {
    let level = game.level();
    canvas.rect(HEADER, PAPER.alpha(0.94));
    canvas.line(HEADER.point(0.0, 1.0), HEADER.max, 2.5, RED_INK.alpha(0.6));
    let title = format_args!("{}  {}", game.course.level + 1, level.drawing.title);
    canvas.text(title, vec2(28.0, 46.0), TextStyle::new(56.0, INK).middle());

    // The ink runs down past the marks at which each star is lost.
    let (left, filled_to) = (game.page.ink_left().max(0.0), |ink: f32| ink / level.ink);
    canvas.text("Ink", GAUGE.point(0.0, 0.5) - Vec2::X * 14.0, THEME.text(38.0).right());
    canvas.rounded(Rect { max: GAUGE.point(filled_to(left), 1.0), ..GAUGE }, 13.0, Colour::hex(0x2456d0));
    canvas.outline(GAUGE, 13.0, 3.0, INK);
    for (most, stars) in level.awards.into_iter().zip([3, 2]) {
        let share = filled_to(level.ink - most);
        canvas.line(GAUGE.point(share, 0.0), GAUGE.point(share, 1.25), 3.0, THEME.accent);
        let is_in_reach = level.ink - left <= most && (stars < 3 || game.hints == 0);
        THEME.stars(canvas, GAUGE.point(share, 1.85), 9.0, if is_in_reach { stars } else { 0 });
    }
}

fn controls(game: &Sketch, canvas: &mut Canvas) {
    for (button, action) in BUTTONS {
        let label = if action == Action::Tool && game.running { "Rewind" } else { button.label };
        let paper = if action == Action::Tool { Colour::hex(0xffd863) } else { THEME.paper };
        Theme { paper, ..THEME }.button(canvas, Button { label, ..button }, &game.cursor);
    }
    let (words, colour) = match game.remark {
        (_, 0) => (game.level().drawing.description.as_str(), INK),
        (remark, _) => (remark, RED_INK),
    };
    if !words.is_empty() {
        let (at, style) = (vec2(CENTRE.x, 1040.0), THEME.text(42.0).wrap(1800.0).colour(colour));
        let slip = Rect::centred(at, canvas.measure(words, style) + vec2(48.0, 14.0));
        canvas.rounded(slip, 8.0, THEME.paper.alpha(0.92));
        canvas.text(words, at, style);
    }
}

/// A fountain pen, which says what its line would become.
fn nib(game: &Sketch, canvas: &mut Canvas) {
    let (line, tip) = (&game.page.line, game.cursor.at);
    if game.running || HEADER.contains(tip) {
        return;
    }
    let along = |length: f32, aside: f32| tip + vec2(0.6, -0.8).rotate(vec2(length, aside));
    canvas.line(along(40.0, 0.0), along(128.0, 0.0), 22.0, INK);
    canvas.line(along(62.0, 0.0), along(127.0, 0.0), 15.0, RED_INK);
    canvas.polygon(
        &[tip, along(24.0, 10.0), along(36.0, 6.0), along(36.0, -6.0), along(24.0, -10.0)],
        THEME.accent,
    );
    canvas.line(tip, along(22.0, 0.0), 2.0, INK);
    if line.len() > 1 {
        let word = match pen::kind_of(line, game.page.world.things.iter()) {
            Kind::Ramp => "ramp",
            Kind::Body => "body",
            Kind::Rope => "rope",
            Kind::Pin => "",
        };
        canvas.text(word, tip + vec2(44.0, -14.0), TextStyle::new(40.0, INK).edge(THEME.paper));
    }
}
