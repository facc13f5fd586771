//! A piece, written section by section: chords first, then the tunes, figures and drums that go over them.

use super::ensemble::Player;
use super::notation::{self, Line, Mark};

/// Semitones above the first note.
pub type Mode = [i32; 7];
pub const IONIAN: Mode = [0, 2, 4, 5, 7, 9, 11];
pub const DORIAN: Mode = [0, 2, 3, 5, 7, 9, 10];
pub const PHRYGIAN: Mode = [0, 1, 3, 5, 7, 8, 10];
pub const AEOLIAN: Mode = [0, 2, 3, 5, 7, 8, 10];
pub const HIJAZ: Mode = [0, 1, 4, 5, 7, 8, 10];
pub const HIJAZ_KAR: Mode = [0, 1, 4, 5, 7, 8, 11];

pub struct Note {
    pub player: Player,
    /// In bars.
    pub start: f32,
    pub length: f32,
    /// Semitones from D.
    pub pitch: i32,
    /// The note that this one is slurred from, or its own pitch.
    pub from: i32,
    pub force: f32,
}

pub struct Score {
    /// Semitones from D.
    tonic: i32,
    mode: Mode,
    pub bar_seconds: f32,
    /// Of all layers together.
    pub lufs: f32,
    pub hall_seconds: f32,
    /// How late each off-beat eighth falls, as a share of an eighth.
    pub swing: f32,
    pub repeats: bool,
    pub bars: usize,
    pub notes: Vec<Note>,
    pub mistakes: Vec<String>,
    /// The section being written: its first bar, and its chords, timed from there.
    first_bar: usize,
    chords: Vec<Mark>,
}

impl Score {
    pub fn new(tonic: i32, mode: Mode, bar_seconds: f32) -> Self {
        Self {
            tonic,
            mode,
            bar_seconds,
            lufs: -21.0,
            hall_seconds: 2.4,
            swing: 0.0,
            repeats: true,
            bars: 0,
            notes: Vec::new(),
            mistakes: Vec::new(),
            first_bar: 0,
            chords: Vec::new(),
        }
    }

    /// Begins a section with one word for each bar: the degree on which its triad is built.
    pub fn section(&mut self, chords: &str) -> &mut Self {
        let bars: Vec<_> = chords.split_whitespace().collect();
        (self.first_bar, self.bars) = (self.bars, self.bars + bars.len());
        self.chords = self.filling(notation::notes(&bars.join("|")));
        self
    }

    /// A tune in degrees of the mode, repeated to fill the section.
    pub fn tune(&mut self, player: Player, text: &str) -> &mut Self {
        let marks = self.filling(notation::notes(text));
        self.play(player, marks)
    }

    /// A figure in degrees counted from the root of each chord.
    pub fn figure(&mut self, player: Player, text: &str) -> &mut Self {
        let mut marks = self.filling(notation::notes(text));
        for mark in &mut marks {
            let chord = self.chords.iter().rfind(|chord| chord.start <= mark.start + 1e-3);
            // Roots above the fourth are taken from the octave below, which keeps the figure in one register.
            mark.steps += chord.map_or(0, |chord| (chord.steps + 3) % 7 - 3);
        }
        self.play(player, marks)
    }

    /// The chords, held in three parts that stay within one octave, so each moves by a step or keeps its note.
    pub fn harmony(&mut self, player: Player) -> &mut Self {
        let mut parts: Vec<Mark> = Vec::new();
        for chord in &self.chords {
            for steps in [0, 2, 4].map(|above| (chord.steps + above + 2) % 7 - 2) {
                let ends_here = |held: &&mut Mark| (held.start + held.length - chord.start).abs() < 1e-3;
                match parts.iter_mut().filter(ends_here).find(|held| held.steps == steps && held.length < 2.0)
                {
                    Some(held) => held.length += chord.length,
                    None => parts.push(Mark { steps, ..*chord }),
                }
            }
        }
        self.play(player, parts)
    }

    pub fn beat(&mut self, player: Player, text: &str) -> &mut Self {
        let marks = self.filling(notation::strokes(text));
        self.play(player, marks)
    }

    /// Five notes of the mode with no clash against its chords' roots, for the harp.
    pub fn harp_scale(&self) -> [i32; 5] {
        let major = self.mode[1] == 2 && self.mode[2] == 4;
        (if major { [0, 1, 2, 4, 5] } else { [0, 2, 3, 4, 6] }).map(|step| self.tonic + self.mode[step])
    }

    fn filling(&mut self, line: Line) -> Vec<Mark> {
        let section = self.bars - self.first_bar;
        let mistake = match line {
            Ok((marks, bars)) if section.is_multiple_of(bars) => {
                let repeat =
                    |bar| marks.iter().map(move |mark| Mark { start: mark.start + bar as f32, ..*mark });
                return (0..section).step_by(bars).flat_map(repeat).collect();
            }
            Ok((_, bars)) => format!("a line of {bars} bars does not fill {section}"),
            Err(mistake) => mistake,
        };
        self.mistakes.push(format!("from bar {}: {mistake}", self.first_bar + 1));
        Vec::new()
    }

    fn play(&mut self, player: Player, marks: Vec<Mark>) -> &mut Self {
        let swung = |bars: f32| {
            let eighths = (bars * 4.0).fract() * 2.0;
            self.first_bar as f32 + bars + self.swing * (1.0 - (eighths - 1.0).abs()) / 8.0
        };
        let mut last = None;
        for mark in marks {
            let octave = player.octave + mark.steps.div_euclid(7);
            let pitch =
                self.tonic + 12 * octave + self.mode[mark.steps.rem_euclid(7) as usize] + mark.sharpened;
            let (start, end) = (swung(mark.start), swung(mark.start + mark.length));
            let slurred = last.filter(|&(ended, _): &(f32, i32)| (ended - start).abs() < 1e-3);
            let from = slurred.map_or(pitch, |(_, pitch)| pitch);
            // Each four bars swell towards their third, as a phrase is breathed.
            let phrase = 0.86 + 0.14 * (1.0 - ((mark.start % 4.0) - 2.4).abs() / 2.4);
            self.notes.push(Note {
                player,
                start,
                length: end - start,
                pitch,
                from,
                force: mark.force * phrase,
            });
            last = Some((end, pitch));
        }
        self
    }
}
