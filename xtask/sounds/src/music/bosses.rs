//! A piece for each boss. Layer 0 is already a fight; layer 1 is what it becomes.

use super::HEAVEN;
use super::ensemble::*;
use super::score::*;

/// G Aeolian in nine. Figures of three, four and six notes turn against each other like wheels within wheels.
pub fn great_wheel() -> Score {
    const RIM: &str = "1 - - 2 - - 3 - 2 | 1 - - 7, - - 1 - - | 3 - - 4 - - 5 - 4 | 3 - - 2 - - 3 - - |
                       4 - - 5 - - 6 - 5 | 4 - - 3 - - 4 - 6 | 5 - - 7 - - 2' - 7 | 5 - - - - - . . .";
    const RIM_CHORDS: &str = "1 1 6 6 4 4 5 5";
    const SPOKES: &str = "1' 7 6 1' 7 6 3' - - | 2' 1' 7 2' 1' 7 4' - - | 5' - - 3' - - 1' - 2' | 3' 2' 1' 5 - - . . . |
                          1' 7 6 1' 7 6 3' - - | 2' 1' 7 2' 1' 7 4' - - | 5' - - 4' - - 2' - 7 | 5 - - - - - . . .";
    const SPOKES_CHORDS: &str = "6 7 1 1 6 7 5 5";
    const FOUR_IN_NINE: &str =
        "1 5 1' 3' 1 5 1' 3' 1 | 5 1' 3' 1 5 1' 3' 1 5 | 1' 3' 1 5 1' 3' 1 5 1' | 3' 1 5 1' 3' 1 5 1' 3'";
    fn turn<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(LUTE.louder(-3.0), "1 2 3 1 2 3 1 2 3")
            .figure(BASS_LYRE, "1 1 5,")
            .beat(DOUM, "X..x..x.x")
            .beat(ANVIL, "X.....x..|...x.....")
            .figure(LYRE.up(1).louder(-3.0).layer(1), FOUR_IN_NINE)
            .beat(WAR_DRUM.layer(1), "X.....x..|X...x.x..")
            .beat(TEK.layer(1), ".oX.oX.xo|.oX.oXoxX")
    }
    let mut score = Score::new(5, AEOLIAN, 1.71);
    score.lufs = -18.0;
    turn(&mut score, "1 1 1 1").beat(GONG, "X|.|.|.");
    turn(&mut score, RIM_CHORDS).tune(HORN.louder(3.0), RIM).figure(MEN.layer(1), "1+5");
    turn(&mut score, RIM_CHORDS).tune(SHAWM, RIM).figure(HORN, "1 | -").harmony(CHOIR.layer(1));
    turn(&mut score, SPOKES_CHORDS)
        .tune(SHAWM.up(-1), SPOKES)
        .harmony(CHOIR.layer(1))
        .figure(HORN.layer(1), "1 . 5");
    turn(&mut score, RIM_CHORDS).tune(MEN.louder(3.0), RIM).figure(BELLS, "1 | .").tune(WOMEN.layer(1), RIM);
    turn(&mut score, SPOKES_CHORDS)
        .tune(SHAWM.up(-1), SPOKES)
        .figure(HORN, "1 - 5")
        .tune(FLUTE.up(-1).layer(1), SPOKES)
        .harmony(CHOIR.layer(1));
    score
}

/// E Hijaz: a sword dance, cut 3 + 3 + 2.
pub fn flaming_sword() -> Score {
    const CUT: &str = "1' - - 5 - - 6 5 | 3 4 5 - . 5 6 7 | 2' - - 6 - - 7 6 | 5 4 3 - . . . . |
                       1' - - 5 - - 1' 2' | 4' - - 1' - - 2' 1' | 2' 1' 7 6 4 - 3 2 | 1 - - - . . . .";
    const CUT_CHORDS: &str = "1 1 2 1 1 4 2 1";
    const FLAME: &str = "4 - - - 7 - - - | 2' - 1' 7 4 - - - | 6 - - - 1' - - - | 4' - 3' 2' 1' - - - |
                         6 - - 2' - - 4' - | 5' 4' 3' 2' 6 - - - | 7 - - 2' - - 4' 2' | 3' - - - 1' - . .";
    const FLAME_CHORDS: &str = "7 7 4 4 2 2 7 1";
    const STABS: &str = "1+5 . . 1+5 . . 1+5 .";
    fn dance<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE, "1 - - 1 - - 5 -")
            .beat(DOUM, "X..X..x.")
            .beat(TEK, "..xo....xo..X.ox|..xo....xo..XoXx")
            .beat(WAR_DRUM.layer(1), "X..x..X.|X..x.xXx")
            .beat(SISTRUM.layer(1), "X.xX.xXx")
    }
    let mut score = Score::new(2, HIJAZ, 1.6);
    (score.lufs, score.hall_seconds) = (-18.0, 1.8);
    dance(&mut score, "1 1 2 1")
        .tune(
            LUTE.louder(3.0),
            "1 1/1 2 3 3/3 2 1 7, | 1 1/1 2 3 4 5 4 3 | 2 2/2 3 4 4/4 3 2 4 | 3 2 1 7, 1 . 1/1 1/1",
        )
        .beat(ANVIL, "X|.");
    dance(&mut score, CUT_CHORDS)
        .tune(SHAWM, CUT)
        .figure(LUTE, "1 1 5 1 1 5 1' 5")
        .figure(HORN.layer(1), STABS);
    dance(&mut score, CUT_CHORDS)
        .tune(LUTE.up(1).louder(3.0), CUT)
        .figure(LYRE, STABS)
        .tune(MEN.layer(1), CUT)
        .harmony(CHOIR.layer(1));
    dance(&mut score, FLAME_CHORDS)
        .tune(SHAWM, FLAME)
        .figure(LUTE, "1 1 5 1 1 5 1' 5")
        .harmony(CHOIR.layer(1))
        .figure(HORN.layer(1), "1 | 5");
    dance(&mut score, "1 2 1 2")
        .figure(MEN, STABS)
        .beat(ANVIL, "X..x..x.")
        .figure(WOMEN.layer(1), "5 - - 6 - - 5 -");
    dance(&mut score, FLAME_CHORDS)
        .tune(HORN.louder(2.0), FLAME)
        .figure(LYRE.up(1), "1 5 1' 1 5 1' 3' 1'")
        .tune(WOMEN.layer(1), FLAME);
    dance(&mut score, CUT_CHORDS)
        .tune(SHAWM, CUT)
        .tune(LUTE, CUT)
        .beat(GONG, "X|.|.|.")
        .figure(HORN.layer(1), STABS)
        .harmony(CHOIR.layer(1));
    score
}

/// D Phrygian. A chant in bare fifths, then Heaven's theme, then the confusion of tongues: the Builders' first
/// phrase at three speeds at once, each on its own vowel.
pub fn voice() -> Score {
    const CHANT: &str = "1 - 1 1 2 - 1 - | 3 - 2 1 1 - - . | 2 - 2 2 4 - 2 - | 3 2 1 7, 1 - - . |
                         3 - 3 3 6 - 5 - | 4 - 4 5 4 - 2 - | 4 - 2 - 6, - 2 - | 1 - - - - - . .";
    const FIFTH_ABOVE: &str = "5 - 5 5 6 - 5 - | 7 - 6 5 5 - - . | 6 - 6 6 1' - 6 - | 7 6 5 4 5 - - . |
                               1' - 1' 1' 3' - 1' - | 7 - 7 1' 7 - 7 - | 1' - 6 - 4 - 6 - | 5 - - - - - . .";
    const CHANT_CHORDS: &str = "1 1 2 1 6 7 2 1";
    fn tread<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE, "1 - - 1 1 - 5, -")
            .beat(WAR_DRUM, "X..xX...|X..xX.x.")
            .beat(DOUM.layer(1), "X.xx..x.X.x..xx.")
            .beat(TEK.layer(1), ".o..X.o..o.oX..x|.o..X.o..oxoXxXx")
            .figure(LUTE.layer(1).louder(-2.0), "1 1 5 1 1' 1 5 1 1 1 5 1 3' 1' 5 1")
    }
    let mut score = Score::new(0, PHRYGIAN, 2.7);
    (score.lufs, score.hall_seconds) = (-18.0, 3.6);
    tread(&mut score, CHANT_CHORDS)
        .tune(MEN.louder(2.0), CHANT)
        .tune(TENORS, FIFTH_ABOVE)
        .tune(BELLS, "1 | .")
        .figure(HORN.layer(1), "1 - . 1");
    tread(&mut score, "6 7 4 1 6 7 4 3")
        .tune(WOMEN.louder(2.0), HEAVEN)
        .harmony(CHOIR)
        .beat(GONG, "X|.|.|.")
        .tune(HORN.layer(1), HEAVEN);
    tread(&mut score, "1 1 1 1 1 1 1 1")
        .tune(MEN.at(-0.6), "1 - - 2 | 3 - 5 - | 4 - - 3 | 2 - 7, -")
        .tune(TENORS.up(1), ". . . . . . | . . . . . . | 1 - 2 3 - 5 | 4 - 3 2 - 7, | 1 - 2 3 - 5 | 4 - 3 2 - 7, | 3 - 4 5 - 7 | 6 - 5 4 - -")
        .tune(WOMEN.louder(-2.0), ". . . . . | . . . . . | . . . . . | . . . . . | 5 6 7 2' 1' | 7 6 4 5 - | 1' 2' 3' 5' 4' | 3' 2' 7 1' -")
        .tune(SHAWM.layer(1).louder(-2.0), "1' 2' 3' 5' 4' 3' 2' | . . . . . . .");
    tread(&mut score, CHANT_CHORDS)
        .tune(MEN.louder(1.0), CHANT)
        .tune(WOMEN, FIFTH_ABOVE)
        .figure(BELLS, "1")
        .beat(GONG, "X|.|.|.")
        .tune(HORN.layer(1), CHANT)
        .harmony(CHOIR.layer(1));
    score
}
