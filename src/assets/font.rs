//! The one font, as a distance field that `cargo xtask assets` has baked, and the layout of text in it.
//!
//! Lengths are in lines: a line of text is 1 high. +Y is down.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use crate::frame::canvas::Image;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies to the left of its origin.
    pub fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// Where a letter goes, and where it is in the atlas.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct GlyphQuad {
    pub min: Vec2,
    pub max: Vec2,
    pub uv_min: Vec2,
    pub uv_max: Vec2,
}

#[derive(Debug, Deserialize)]
struct Glyph {
    letter: char,
    advance: f32,
    /// From the pen, at the top of the line. A space has none.
    quad: Option<GlyphQuad>,
    /// What to add to `advance` before each of these letters, in their order.
    kerning: Vec<(char, f32)>,
}

#[derive(Debug, Deserialize)]
struct Metrics {
    range: f32,
    /// In the order of their letters.
    glyphs: Vec<Glyph>,
}

#[derive(Debug)]
pub struct Font {
    atlas: Image,
    metrics: Metrics,
}

static FONT: LazyLock<Font> = LazyLock::new(|| Font {
    atlas: super::image::decode(include_bytes!("../../art/font/atlas.png")).expect("the atlas is a PNG"),
    metrics: serde_json::from_slice(include_bytes!("../../art/font/metrics.json")).expect("metrics are JSON"),
});

impl Font {
    pub fn get() -> &'static Self {
        &FONT
    }

    /// Red, green and blue each hold the field: a half on the outline, and more inside it.
    pub fn atlas(&self) -> &Image {
        &self.atlas
    }

    /// The distance over which the field runs from 0 to 1.
    pub fn range(&self) -> f32 {
        self.metrics.range
    }

    pub fn has(&self, letter: char) -> bool {
        self.glyph(letter).letter == letter
    }

    /// The width of the longest line, and the number of lines.
    pub fn measure(&self, text: &str, wrap: f32) -> Vec2 {
        self.lines(text, wrap)
            .fold(Vec2::ZERO, |size, line| Vec2::new(size.x.max(self.width(line)), size.y + 1.0))
    }

    /// Places each letter. The first line's top is at y = 0, and `align` says which part of a line is at x = 0.
    pub fn layout(&self, text: &str, wrap: f32, align: Align, mut place: impl FnMut(GlyphQuad)) {
        for (row, line) in self.lines(text, wrap).enumerate() {
            let left = -self.width(line) * align.share();
            for (_, glyph, x) in self.pen(line) {
                let pen = Vec2::new(left + x, row as f32);
                if let Some(quad) = glyph.quad {
                    place(GlyphQuad { min: quad.min + pen, max: quad.max + pen, ..quad });
                }
            }
        }
    }

    /// A letter that the font lacks is shown as its last, an empty box.
    fn glyph(&self, letter: char) -> &Glyph {
        let glyphs = &self.metrics.glyphs;
        &glyphs[glyphs.binary_search_by_key(&letter, |glyph| glyph.letter).unwrap_or(glyphs.len() - 1)]
    }

    /// Each letter's place in the string, its glyph, and how far along the line it starts.
    fn pen<'a>(&'a self, line: &'a str) -> impl Iterator<Item = (usize, &'a Glyph, f32)> {
        line.char_indices().scan((0.0, None), |(x, previous): &mut (f32, Option<&Glyph>), (index, letter)| {
            let glyph = self.glyph(letter);
            if let Some(Glyph { advance, kerning, .. }) = previous.replace(glyph) {
                let pair = kerning.binary_search_by_key(&letter, |&(next, _)| next);
                *x += advance + pair.map_or(0.0, |pair| kerning[pair].1);
            }
            Some((index, glyph, *x))
        })
    }

    fn width(&self, line: &str) -> f32 {
        self.pen(line).last().map_or(0.0, |(_, glyph, x)| x + glyph.advance)
    }

    fn lines<'a>(&'a self, text: &'a str, wrap: f32) -> impl Iterator<Item = &'a str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let (line, more) = rest?.split_at(self.break_in(rest?, wrap));
                rest = Some(more.trim_start_matches(' ')).filter(|more| !more.is_empty());
                Some(line)
            })
        })
    }

    /// Breaks at the last space that fits, or within a word that is longer than the line.
    fn break_in(&self, text: &str, wrap: f32) -> usize {
        let mut space = None;
        for (index, glyph, x) in self.pen(text).skip(1) {
            if glyph.letter == ' ' {
                space = Some(index);
            } else if x + glyph.advance > wrap + 1e-4 {
                return space.unwrap_or(index);
            }
        }
        text.len()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_font_has_latin_1_and_arrows() {
        let latin = (' '..='~').chain('¡'..='ÿ');
        assert!(latin.chain("←↑→↓–—‘’“”…•".chars()).all(|letter| Font::get().has(letter)));
        assert!(!Font::get().has('語'));
    }

    #[test]
    fn a_kerned_pair_is_narrower_than_its_letters() {
        let width = |text| Font::get().measure(text, f32::MAX).x;
        assert!(width("AV") < width("A") + width("V") - 0.02);
    }

    proptest! {
        #[test]
        fn wrapping_keeps_every_letter_and_stays_within_the_width(text in "[a-zé \n]{0,80}", wrap in 1.0..9.0f32) {
            let mut placed = 0;
            Font::get().layout(&text, wrap, Align::Centre, |_| placed += 1);
            prop_assert_eq!(placed, text.chars().filter(|letter| !letter.is_whitespace()).count());
            prop_assert!(Font::get().lines(&text, wrap).all(|line| Font::get().width(line.trim()) <= wrap + 1e-3));
        }
    }
}
