//! The climb: the title, a piece for each third of the tower, the merchant, and the two ways that a run ends.
//!
//! In a fight, layer 0 carries the tune, layer 1 adds the drums and the lute, and layer 2 the choir and horns.

use super::ensemble::*;
use super::score::*;
use super::{BUILDERS, BUILDERS_CHORDS, BUILDERS_COUNTER, HEAVEN};

const RIPPLE: &str = "1 5 1' 3' 5' 3' 1' 5";

/// D Dorian. Both themes are stated, and the Builders' returns with its counter-melody.
pub fn title() -> Score {
    let mut score = Score::new(0, DORIAN, 3.1);
    score
        .section("1 1")
        .figure(LYRE, "1 5 1' 2' 5' 2' 1' 5")
        .figure(MEN.up(-1).louder(-7.0), "1 | -")
        .beat(CYMBALS, "X|.");
    score
        .section(BUILDERS_CHORDS)
        .tune(REED, BUILDERS)
        .figure(LYRE, RIPPLE)
        .figure(BASS_LYRE, "1")
        .beat(DOUM.louder(-5.0), "X.....o.|x...x...");
    score
        .section("3 7 4 1 3 7 4 5")
        .tune(WOMEN, HEAVEN)
        .harmony(HUM)
        .figure(LYRE, "1 . 5 1' . 5 3' .")
        .figure(BASS_LYRE, "1 5")
        .beat(CYMBALS, "X|.");
    score
        .section(BUILDERS_CHORDS)
        .tune(REED.louder(1.0), BUILDERS)
        .tune(SOLO_LYRE.up(1).louder(-6.0), BUILDERS)
        .tune(MEN, BUILDERS_COUNTER)
        .harmony(CHOIR)
        .figure(LYRE, RIPPLE)
        .figure(BASS_LYRE, "1 - - 1 5 - 1 -")
        .beat(DOUM, "X..x..x.")
        .beat(TEK.louder(-3.0), "..o.X..o|..o.X.xx");
    score
        .section("4 1")
        .tune(FLUTE, "6 - - 5 4 - 2 - | 1 - - - - - . .")
        .figure(LYRE, "1 5 1' 3' . . . .")
        .figure(BASS_LYRE, "1")
        .harmony(HUM);
    score
}

/// D Dorian: a work song, over the knocking of bricks.
pub fn kilns() -> Score {
    const SONG: &str = "1 . 1 2 3 - 2 1 | 5 - 4 3 4 - 5 - | 4 . 4 3 2 - 7, 2 | 1 - - 5, 1 - . . |
                        1 . 1 2 3 - 4 5 | 7 - 6 5 3 - 5 - | 6 - 4 6 7 - 4 2 | 1 - - - - - . .";
    const SONG_CHORDS: &str = "1 1 7 1 1 3 4/7 1";
    const RIVER: &str = "1' - - 6 4 - 6 - | 1' 2' 1' 7 6 - - - | 5 - - 3 1 - 3 - | 5 6 5 4 3 - - - |
                         3 - 5 - 7 - 1' - | 2' - - 1' 7 - 4 - | 6 - 5 4 6 - 1' - | 7 - 6 - 5 - . .";
    const HEAVE: &str = "1 . . 1 . . . . | 1 . . 5, . . . .";
    fn work<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE, "1 - - 1 - - 5 -")
            .beat(BRICKS, "..x...x.|..x..ox.")
            .beat(DOUM.layer(1), "Xx..X...|X..xX...|Xx..X...|X..xX.xx")
            .beat(TEK.layer(1), "....o.X...o.X.oo|..o.X.....o.X.o.|....o.X...o.X.oo|..o.X...oxoxXxXx")
            .figure(LUTE.layer(1).louder(-3.0), "1 1 5 1 1' 1 5 1")
            .beat(WAR_DRUM.layer(2), "X.......|X..x....")
    }
    let mut score = Score::new(0, DORIAN, 2.2);
    score.lufs = -19.0;
    work(&mut score, "1 1 7 1").figure(LYRE, "1 . 5 1' . 5 2' 1'").figure(MEN.layer(2), HEAVE);
    work(&mut score, SONG_CHORDS)
        .tune(SOLO_LYRE, SONG)
        .figure(LYRE, "1 . 5 . 1' . 5 .")
        .figure(MEN.layer(2), HEAVE)
        .harmony(HUM.layer(2));
    work(&mut score, SONG_CHORDS)
        .tune(REED, SONG)
        .figure(LYRE, RIPPLE)
        .tune(MEN.layer(2), SONG)
        .harmony(CHOIR.layer(2));
    work(&mut score, "4 4 1 1 3 7 4 5")
        .tune(REED, RIVER)
        .figure(LYRE, "1 3 5 1' 3' 1' 5 3")
        .harmony(CHOIR.layer(2))
        .figure(HORN.layer(2), "1 - - 5");
    work(&mut score, "1 7 4 5")
        .tune(SOLO_LYRE, "1' 7 5 4 5 . 1 . | 7 6 4 2 4 . 7, . | 6 5 4 1 4 5 6 1' | 2' - 7 - 5 4 3 2")
        .figure(HORN.layer(2), "1 . . 1 . . 5 .");
    work(&mut score, BUILDERS_CHORDS)
        .tune(REED, BUILDERS)
        .figure(LYRE, RIPPLE)
        .tune(HORN.layer(2), BUILDERS)
        .tune(WOMEN.layer(2).louder(-3.0), BUILDERS_COUNTER)
        .beat(GONG.layer(2), "X|.|.|.|.|.|.|.");
    score
}

/// E Aeolian in seven, counted 2 + 2 + 3: the footing is less sure up here.
pub fn clouds() -> Score {
    const ASKING: &str = "5 - 1' - 7 1' 5 | 6 - - - 5 4 3 | 4 - 7 - 6 5 4 | 5 - - - - . . |
                          5 - 1' - 2' 3' 2' | 1' - - - 7 6 5 | 6 - 4 - 3 4 6 | 5 - - - - . .";
    const ANSWER: &str = "5 - 1' - 7 1' 5 | 6 - - - 5 4 3 | 4 - 7 - 1' 2' 4' | 3' - - - - 2' 3' |
                          4' - 1' - 6 7 1' | 3' - 1' - 6 5 6 | 7 - 4 - 2' 1' 7 | 1' - - - - . .";
    const BUILDERS_IN_SEVEN: &str = "1 - - 2 3 - 5 | 4 - - 3 2 - 7, | 3 - - 4 5 - 7 | 6 - - 5 4 - - |
                                     5 - - 7 1' - 5 | 7 - - 6 5 - 3 | 4 - 6 5 4 - 2 | 1 - - - - . .";
    const DRIFT: &str = "3' - - - 2' 1' - | 2' - - - 7 - - | 1' - - - 7 6 - | 5 - - - - - . |
                         3' - - - 4' 3' - | 2' - 1' - 7 2' - | 1' - 6 - 4 6 - | 5 - - - - . .";
    const FLOW: &str = "1 5 1' 5 3' 2' 1'";
    fn limp<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE, "1 - - - 5 - -")
            .beat(DOUM.layer(1), "X...X..|X.x.X..")
            .beat(TEK.layer(1), "..oox.o...X.o.|..o...oo..X.xo|..oox.o...X.o.|..o...ooxoXoXx")
            .figure(LUTE.layer(1).louder(-3.0), "1 1 5 1 1' 7 5")
            .beat(WAR_DRUM.layer(2), "X......|x...X..")
    }
    let (asking, answer) = ("1 6 7 1 1 6 4 5", "1 6 7 3 4 6 7 1");
    let mut score = Score::new(2, AEOLIAN, 1.68);
    score.lufs = -19.0;
    limp(&mut score, "1 1 6 7").figure(LYRE, FLOW).beat(CYMBALS, "X|.").harmony(HUM.layer(2));
    limp(&mut score, asking)
        .tune(REED, ASKING)
        .figure(LYRE, FLOW)
        .harmony(HUM.layer(2))
        .figure(MEN.layer(2), "1");
    limp(&mut score, answer)
        .tune(REED, ANSWER)
        .figure(LYRE, FLOW)
        .harmony(CHOIR.layer(2))
        .figure(MEN.layer(2), "1");
    limp(&mut score, "6 7 4 1 6 7 4 5")
        .tune(FLUTE.up(-1).louder(2.0), DRIFT)
        .figure(CHIMES, "1 . 5 . 3' . .")
        .tune(WOMEN.layer(2), DRIFT)
        .harmony(HUM.layer(2));
    limp(&mut score, "1 7 3 4 1 3 7 1")
        .tune(SOLO_LYRE, BUILDERS_IN_SEVEN)
        .figure(LYRE, "1 . 5 . 1' 5 .")
        .tune(HORN.layer(2), BUILDERS_IN_SEVEN)
        .harmony(CHOIR.layer(2));
    limp(&mut score, asking)
        .tune(SHAWM, ASKING)
        .figure(LYRE, FLOW)
        .tune(MEN.layer(2), ASKING)
        .harmony(CHOIR.layer(2))
        .beat(GONG.layer(2), "X|.|.|.|.|.|.|.");
    limp(&mut score, answer)
        .tune(SHAWM, ANSWER)
        .figure(LYRE, FLOW)
        .tune(WOMEN.layer(2), ANSWER)
        .figure(HORN.layer(2), "1 - - - 5 - -");
    score
}

/// C Phrygian in twelve, with bells: this is Heaven's country, and its theme has the middle of the piece.
pub fn stars() -> Score {
    const VAULT: &str = "5 - - - - 4 5 - 6 5 - - | 6 - - - - 5 4 - - 2 - - | 3 - - - - 4 5 - - 1' - - |
                         7 - - - - - 4 - - . . . | 1' - - - - 7 1' - 2' 3' - - | 1' - - - - 7 6 - - 4 - - |
                         6 - 5 4 - 3 2 - - 4 - 2 | 1 - - - - - - - - . . .";
    const VAULT_CHORDS: &str = "1 2 1 7 6 4 2 1";
    const BUILDERS_IN_TWELVE: &str = "1 -/-/2 3 5 | 4 -/-/3 2 7, | 3 -/-/4 5 7 | 6 -/-/5 4 - |
                                      5 -/-/7 1' 5 | 7 -/-/6 5 3 | 4 6/-/5 4 2 | 1 - - .";
    const TURNING: &str = "1 5 1' 3' 1' 5 1 5 1' 5' 3' 1'";
    fn gallop<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE, "1 - -/-/1 5")
            .beat(DOUM.layer(1), "X..x.xX..x..|X..x.xX.xX.x")
            .beat(TEK.layer(1), ".ooX.o.ooXox|.ooX.o.o.xxX")
            .figure(LUTE.layer(1).louder(-3.0), "1 . 1 1 . 1 5 . 1 1' 5 1")
            .beat(WAR_DRUM.layer(2), "X.....x.....|X...x...x...")
    }
    let mut score = Score::new(-2, PHRYGIAN, 2.28);
    (score.lufs, score.hall_seconds) = (-19.0, 3.2);
    gallop(&mut score, "1 2 1 7")
        .figure(CHIMES, "5' 1' 5 3' 1' 5")
        .tune(BELLS, "1 | .")
        .figure(MEN.layer(2), "1+5");
    gallop(&mut score, VAULT_CHORDS)
        .tune(REED, VAULT)
        .figure(LYRE, TURNING)
        .harmony(CHOIR.layer(2))
        .figure(MEN.layer(2), "1");
    gallop(&mut score, VAULT_CHORDS)
        .tune(FLUTE, VAULT)
        .figure(LYRE, TURNING)
        .tune(BELLS, "1 | . | . | .")
        .tune(HORN.layer(2), VAULT)
        .harmony(CHOIR.layer(2));
    gallop(&mut score, "6 7 4 1 6 7 4 3")
        .tune(WOMEN, HEAVEN)
        .figure(CHIMES, "5' 1' 5 3' 1' 5")
        .harmony(CHOIR.layer(2))
        .figure(HORN.layer(2), "1 - 5 1'");
    gallop(&mut score, "1 7 3 4 1 3 2 1")
        .tune(SHAWM, BUILDERS_IN_TWELVE)
        .figure(LYRE, TURNING)
        .tune(HORN.layer(2), BUILDERS_IN_TWELVE)
        .harmony(CHOIR.layer(2))
        .beat(GONG.layer(2), "X|.|.|.");
    score
}

/// A Hijaz, on tiptoe: a lute, a clay jar, and a reed that haggles with them.
pub fn merchant() -> Score {
    const OFFER: &str = "5, . 1 . 3 2/3 2 1 | 3 . 4 . 5 - . . | 6 5/6 5 4 2 . 4 . | 3 2 1 - . . . . |
                         7, . 2 . 4 3/4 5 4 | 2 . 4 . 7 - 6 5 | 6 . 4 . 2 3/4 3 2 | 1 - . 5, 1 . . .";
    const OFFER_CHORDS: &str = "1 1 2 1 7 7 2 1";
    const RETORT: &str = ". . . . . . . . | . . . . . . 6/5 4/3 | 2 - - - . . . . | . . . . 5 4/5 3 1 |
                          2 - - - . . . . | . . . . . . . . | 4 - - - 6 - - - | 5 - - - - - . .";
    const PLEA: &str = "1' - - 7 6 - 4 - | 6 7 1' 2' 1' - - . | 5 - - 4 3 - 1 - | 3 4 5 6 5 - - . |
                        7 - 6 5 4 - 2 - | 6 - 5 4 2 - 4 - | 4 3 2 7, 2 - 3 2 | 1 - - - . . . .";
    fn amble<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE.up(1).louder(-3.0), "1, . . 5, 1 . 5, .")
            .beat(JAR, "X..x....|X..x..o.")
            .beat(BRICKS, "..o...x.|..o.x..o")
    }
    let lute = LUTE.up(1).louder(3.0).at(-0.15);
    let mut score = Score::new(-5, HIJAZ, 2.6);
    (score.swing, score.hall_seconds, score.lufs) = (0.12, 1.4, -23.0);
    amble(&mut score, "1 1").beat(CYMBALS, "X|.");
    amble(&mut score, OFFER_CHORDS).tune(lute, OFFER);
    amble(&mut score, OFFER_CHORDS)
        .tune(lute, OFFER)
        .tune(REED.up(1).louder(-4.0), RETORT)
        .beat(CYMBALS, "....|...x");
    amble(&mut score, "4 4 1 1 7 2 7/2 1").tune(REED, PLEA).figure(LYRE.louder(-2.0), ". 5 1' . 3' . 1' 5");
    amble(&mut score, OFFER_CHORDS)
        .tune(FLUTE, OFFER)
        .figure(LUTE.louder(-4.0), ". . 5+1' . . 5+3' . .")
        .beat(SISTRUM, "..x...x.");
    score
}

/// D major at last. The Builders' theme on one lyre; Heaven's; then the Builders', sung by both.
pub fn ending() -> Score {
    const CHORDS: &str = "1 5 3 4 1 3 4/5 1";
    let mut score = Score::new(0, IONIAN, 3.2);
    (score.repeats, score.hall_seconds, score.lufs) = (false, 3.2, -19.0);
    score.section("1 4").harmony(HUM).figure(CHIMES, RIPPLE);
    score.section(CHORDS).tune(SOLO_LYRE, BUILDERS).figure(LYRE.louder(-3.0), "1 5 3' 5").harmony(HUM);
    score
        .section("6 5 4 1 6 5 4 5")
        .tune(WOMEN, HEAVEN)
        .harmony(CHOIR)
        .figure(LYRE, RIPPLE)
        .figure(BASS_LYRE, "1")
        .beat(DOUM, "o|o|o|o|x|x|x.x.|xoxoxxXX");
    score
        .section(CHORDS)
        .tune(WOMEN.louder(1.0), BUILDERS)
        .tune(HORN, BUILDERS)
        .tune(FLUTE.louder(-3.0), BUILDERS)
        .figure(MEN, "1 5")
        .harmony(CHOIR.louder(1.0))
        .figure(LYRE, RIPPLE)
        .figure(BASS_LYRE, "1 - - 1 5 - 1 -")
        .beat(WAR_DRUM, "X..o")
        .beat(TEK, "..x.X.ox")
        .beat(GONG, "X|.|.|.");
    score
        .section("4 1 1")
        .harmony(CHOIR)
        .tune(REED, "6 - 5 4 | 3 - - - | - - . .")
        .tune(LYRE, "4 6 1' 4' 6' 1'' . . | 1 5 1' 3' 5' 1'' 3'' 5'' | 1+5+1'+3' . . . . . . .")
        .figure(BASS_LYRE, "1 | 1 | -");
    score
}

/// D Aeolian: the Builders' theme, which this time cannot reach its top note.
pub fn lament() -> Score {
    let mut score = Score::new(0, AEOLIAN, 3.6);
    (score.repeats, score.hall_seconds, score.lufs) = (false, 3.2, -23.0);
    score
        .section("1 7 3 4 6 4 5 1")
        .tune(REED, "1 - - 2 3 - 5 - | 4 - - 3 2 - 7, - | 3 - - 4 5 - 7 - | 6 - - - - - . . | 6 - - 5 3 - - - | 4 - - 3 1 - - - | 2 - - - 7, - - - | 1 - - - - - - .")
        .harmony(HUM)
        .figure(LYRE, "1 5 3' .")
        .figure(BASS_LYRE, "1");
    score
}
