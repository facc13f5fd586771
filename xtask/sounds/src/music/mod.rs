//! The music: a notation, an ensemble to play it, and the pieces.
//!
//! Two themes run through the tower's score. The Builders' climbs by steps, a course of bricks at a time;
//! Heaven's comes down to meet it.

mod ascent;
mod bosses;
mod ensemble;
mod notation;
mod perform;
mod score;
mod tablets;

use score::Score;

type Piece = (&'static str, fn() -> Score);

pub const PIECES: [Piece; 15] = [
    ("title", ascent::title),
    ("kilns", ascent::kilns),
    ("clouds", ascent::clouds),
    ("stars", ascent::stars),
    ("merchant", ascent::merchant),
    ("ending", ascent::ending),
    ("lament", ascent::lament),
    ("great-wheel", bosses::great_wheel),
    ("flaming-sword", bosses::flaming_sword),
    ("voice", bosses::voice),
    ("rays", tablets::rays),
    ("fry", tablets::fry),
    ("ruin-present", tablets::ruin_present),
    ("ruin-past", tablets::ruin_past),
    ("sketch", tablets::sketch),
];

const BUILDERS: &str = "1 - - 2 3 - 5 - | 4 - - 3 2 - 7, - | 3 - - 4 5 - 7 - | 6 - - 5 4 - - - |
                        5 - - 7 1' - 5 - | 7 - - 6 5 - 3 - | 4 - 6 5 4 - 2 - | 1 - - - - - . .";
const BUILDERS_CHORDS: &str = "1 7 3 4 1 3 4/7 1";
/// Moves against the Builders' theme, mostly where that holds still.
const BUILDERS_COUNTER: &str =
    "5, - 1 - | 2 - 4 - | 5 - 3 - | 1 - 6, 7, | 1 - 3 - | 5 - 1 7, | 6, - 7, - | 5, - - .";
const HEAVEN: &str = "3' - - - 2' - 1' - | 2' - - - 7 - - - | 1' - - - 7 - 6 - | 5 - - - - - . 5 |
                      3' - - - 4' - 3' - | 2' - - 1' 7 - 2' - | 1' - 6 - 4 - 6 - | 5 - - - - - . .";

#[cfg(test)]
mod tests {
    #[test]
    fn every_piece_is_well_formed() {
        for (name, compose) in super::PIECES {
            assert_eq!(compose().mistakes, [""; 0], "{name}");
        }
    }
}
