//! The Voice's confounding of language: each letter becomes a sign of wedges. Figures are spared.

use std::fmt::{self, Write};

/// Where the font keeps its wedge script.
const GLYPHS: [char; 8] =
    ['\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}', '\u{e006}', '\u{e007}'];

struct Confounded<'a>(&'a mut String);

impl Write for Confounded<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let glyph = |letter: char| {
            if letter.is_alphabetic() { GLYPHS[letter as usize % GLYPHS.len()] } else { letter }
        };
        self.0.extend(text.chars().map(glyph));
        Ok(())
    }
}

/// Replaces `text` with `words`.
pub fn spell(words: fmt::Arguments, confounded: bool, text: &mut String) {
    text.clear();
    let written = if confounded { Confounded(text).write_fmt(words) } else { text.write_fmt(words) };
    written.expect("writing to a String cannot fail");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::font::Font;

    #[test]
    fn confounded_words_keep_their_figures_and_can_still_be_drawn() {
        let mut text = String::new();
        spell(format_args!("abcdefgh {}", 21), true, &mut text);
        assert!(text.ends_with(" 21") && !text.contains(char::is_alphabetic));
        assert!(text.chars().all(|letter| Font::get().has(letter)));
    }
}
