//! Reads lines of music.
//!
//! `|` ends a bar, and a bar's words share its time equally. A word is a degree of the mode (`1` to `7`), with
//! `#` or `b` before it and `'` or `,` after it for each octave up or down. `-` holds the last note, `.` rests,
//! `2/3` splits one word's time, and `1+3` sounds both. A drum's line has a letter for a word, with no spaces:
//! `X` is a hard stroke, `x` a plain one and `o` a ghost.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// In bars.
    pub start: f32,
    pub length: f32,
    /// Steps of the mode above its first note.
    pub steps: i32,
    pub sharpened: i32,
    pub force: f32,
}

/// The marks, and how many bars they fill.
pub type Line = Result<(Vec<Mark>, usize), String>;

pub fn notes(text: &str) -> Line {
    let bars: Vec<Vec<&str>> = text.split('|').map(|bar| bar.split_whitespace().collect()).collect();
    let (mut marks, mut sounding) = (Vec::<Mark>::new(), 0);
    for (bar, words) in bars.iter().enumerate() {
        if words.len() != bars[0].len() {
            return Err(format!("`{}` is not as long as its line's first bar", words.join(" ")));
        }
        for (beat, word) in words.iter().enumerate() {
            let length = 1.0 / (words.len() * word.split('/').count()) as f32;
            for (split, part) in word.split('/').enumerate() {
                let start = bar as f32 + beat as f32 / words.len() as f32 + split as f32 * length;
                if part == "-" {
                    marks.iter_mut().rev().take(sounding).for_each(|mark| mark.length += length);
                    continue;
                }
                let before = marks.len();
                for note in part.split('+').filter(|note| *note != ".") {
                    let (steps, sharpened) = pitch(note)?;
                    marks.push(Mark {
                        start,
                        length,
                        steps,
                        sharpened,
                        force: if beat == 0 { 1.0 } else { 0.86 },
                    });
                }
                sounding = marks.len() - before;
            }
        }
    }
    Ok((marks, bars.len()))
}

fn pitch(note: &str) -> Result<(i32, i32), String> {
    let count = |sign| note.matches(sign).count() as i32;
    match note.trim_matches(['#', 'b', '\'', ',']).parse::<i32>() {
        Ok(degree @ 1..=7) => Ok((degree - 1 + 7 * (count('\'') - count(',')), count('#') - count('b'))),
        _ => Err(format!("`{note}` is not a note")),
    }
}

pub fn strokes(text: &str) -> Line {
    let mut marks = Vec::new();
    for (bar, letters) in text.split('|').map(str::trim).enumerate() {
        let length = 1.0 / letters.len() as f32;
        for (beat, letter) in letters.chars().enumerate() {
            let force = match letter {
                'X' => 1.0,
                'x' => 0.6,
                'o' => 0.3,
                '.' => continue,
                _ => return Err(format!("`{letter}` is not a stroke")),
            };
            marks.push(Mark {
                start: bar as f32 + beat as f32 * length,
                length,
                steps: 0,
                sharpened: 0,
                force,
            });
        }
    }
    Ok((marks, text.split('|').count()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_cross_bar_lines_and_splits_share_a_word() {
        let (marks, bars) = notes("1' 2/b3, | - .").unwrap();
        let read: Vec<_> =
            marks.iter().map(|mark| (mark.start, mark.length, mark.steps, mark.sharpened)).collect();
        assert_eq!((read, bars), (vec![(0.0, 0.5, 7, 0), (0.5, 0.25, 1, 0), (0.75, 0.75, -5, -1)], 2));
    }

    #[test]
    fn a_short_bar_is_a_mistake() {
        assert!(notes("1 2 3 | 1 2").is_err());
    }
}
