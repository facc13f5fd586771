//! Music for the four flat games, each with a band of its own.

use super::ensemble::*;
use super::score::*;

/// D Hijaz Kar, slow enough to think over: flute and zither in a stone chamber.
pub fn rays() -> Score {
    const DAWN: &str = "5 - - - - - 6/5 4 | 5 - 3 - - - . . | 4 - - 5 6 - 5 4 | 3 - 2 - 1 - - . |
                        1 - 3 - 5 - 7 1' | 2' - - 1' 6 - - - | 6 5 4 - 2 - 3/4 3/2 | 1 - - - - - . .";
    const DAWN_CHORDS: &str = "1 1 4 1 1 2 2 1";
    const NOON: &str = "1' 1' 7 6 1' - 4 . | 6 7 1' 2' 1' - . . | 5 5 4 3 5 - 1 . | 3 4 5 6 5 - . . |
                        2' 1' 7 6 4 - 6 . | 1' 7 6 5 4 - . . | 6 5 4 3 2 - 4 2 | 3 2 1 7, 1 - . .";
    fn chamber<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(BASS_LYRE.louder(-2.0), "1")
            .beat(DOUM.louder(-7.0), "X..o....|x.....o.")
            .beat(SISTRUM, "....x...|....x..o")
    }
    let mut score = Score::new(0, HIJAZ_KAR, 3.3);
    (score.lufs, score.hall_seconds) = (-24.0, 3.4);
    chamber(&mut score, "1 2").figure(ZITHER.up(-1), "1 5 1' . 3' . 5 .");
    chamber(&mut score, DAWN_CHORDS)
        .tune(FLUTE.up(-1).louder(3.0), DAWN)
        .figure(ZITHER.up(-1).louder(-4.0), "1 5 1' . 3' . 5 .");
    chamber(&mut score, "4 4 1 1 2 4 2 1").tune(ZITHER, NOON).harmony(HUM).beat(TEK.louder(-7.0), "..o...x.");
    chamber(&mut score, DAWN_CHORDS)
        .tune(FLUTE, DAWN)
        .figure(ZITHER.up(-1).louder(-4.0), "1 5 1' 3' 5' 3' 1' 5")
        .harmony(HUM);
    score
}

/// A kitchen rag in F, in the form AABA. The rush hour adds a xylophone and the pots and pans.
pub fn fry() -> Score {
    const STRUT: &str = "3 5 6 1' - 6 5 . | #1' - 6 3 - 5 . . | 2 #4 6 1' - 6 #4 . | 5 . 4 . 2 - . . |
                         3 5 6 1' - 2' 3' . | 1' - 6 4 - 6 b6 . | 5 3 1 3 2 4 7, 2 | 1 - . 5, 1 . . .";
    const STRUT_CHORDS: &str = "1 6 2 5 1 4 1/5 1";
    /// Written out, because the second and third chords borrow their thirds from outside the key.
    const STRUMS: &str = ". 3+5+1' . 3+5+1' | . 3+5+#1' . 3+6+#1' | . #4+6+1' . #4+6+2' | . 4+5+7 . 4+7+2' |
                          . 3+5+1' . 3+b7+1' | . 4+6+1' . 4+b6+1' | . 3+5+1' . 4+5+7 | . 3+5+1' 3+5+1' .";
    const PROWL: &str = "6 - - 1' - 6 4 . | b6 - - 1' - b6 4 . | 5 - 3 5 1' - 5 . | 3' 2' 1' 6 - . . . |
                         2' - - 6 - 4 2 . | 4 #4 5 6 - 1' . . | 7 . 7 . 2' . 7 . | 5 #5 6 b7 7 . . .";
    fn strut<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(DOUBLE_BASS, "1 . 5, . | 1 . 5, 1")
            .beat(BRUSH, "x.Xox.Xo")
            .beat(DOUM.layer(1).louder(-3.0), "X.x.X.x.")
            .beat(ANVIL.layer(1).louder(-2.0), "..x...x.|..x..x.x")
            .beat(CLOCK.layer(1).louder(7.0), "x.xx.x.x|.xx.x.xx")
    }
    let mut score = Score::new(3, IONIAN, 1.6);
    (score.swing, score.hall_seconds) = (0.3, 0.8);
    let hurry = XYLOPHONE.layer(1);
    strut(&mut score, STRUT_CHORDS).tune(CLARINET, STRUT).tune(BANJO, STRUMS).tune(hurry, STRUT);
    strut(&mut score, STRUT_CHORDS)
        .tune(WHISTLE.louder(2.0), STRUT)
        .tune(BANJO, STRUMS)
        .figure(HORN.louder(-6.0), "1 - . . | . . 5, 1")
        .tune(hurry, STRUT);
    strut(&mut score, "4 4 1 6 2 2 5 5")
        .tune(HORN.up(1).louder(1.0), PROWL)
        .figure(BANJO, ". 1+5+1' . 1+5+1'")
        .figure(hurry.up(-1), "1 5 1' 5 1 5 1' 5");
    strut(&mut score, STRUT_CHORDS)
        .tune(CLARINET, STRUT)
        .tune(HORN.louder(-2.0), STRUT)
        .tune(BANJO, STRUMS)
        .tune(hurry.up(-1), STRUT);
    score
}

/// The house has one waltz, in A. It was danced in the major, and is remembered in the minor.
const WALTZ: &str = "5 - 1' - 2' - | 3' - - - 2' 1' | 6 - 1' - 4' - | 3' - - - - . |
                     4' - 3' - 2' - | 3' - 1' - 5 - | 4 - 7 - 1' 2' | 2' - - - - . |
                     5 - 1' - 2' - | 3' - - - 4' 5' | 6' - 4' - 1' - | 5' - - - - . |
                     4' - 6 - 4' - | 3' - 5 - 1' - | 2' - - 1' 7 - | 1' - - - - .";
const WALTZ_CHORDS: &str = "1 1 4 1 4 1 5 5 1 1 4 1 4 1 5 1";
const TRIO: &str = "6 - - - 7 1' | 3' - - - 1' - | 7 - - - 1' 2' | 5 - - - - . |
                    6 - - - 7 1' | 4' - - - 1' - | 2' - 3' - 4' - | 5' - - - - .";
const TRIO_CHORDS: &str = "6 6 3 3 4 4 5 5";

/// The boss's layer, in either era.
fn haunted<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
    score
        .section(chords)
        .figure(LUTE.up(1).layer(1).louder(-2.0), "1 1 5 1 1' 1 5 1 1' 5 3 5")
        .figure(HORN.up(1).layer(1).louder(-4.0), "1 - . | 1 . 5")
        .beat(WAR_DRUM.layer(1).louder(-2.0), "X..x..|X..xx.")
}

pub fn ruin_past() -> Score {
    fn dance<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        haunted(score, chords)
            .figure(DOUBLE_BASS.up(1).louder(-3.0), "1, . . | 5, . .")
            .figure(ZITHER.louder(-9.0), ". 1+3+5 1+3+5")
    }
    let violin = STRINGS.louder(10.0);
    let mut score = Score::new(-5, IONIAN, 1.35);
    (score.lufs, score.hall_seconds) = (-20.5, 1.6);
    dance(&mut score, WALTZ_CHORDS).tune(violin, WALTZ);
    dance(&mut score, TRIO_CHORDS).tune(CLARINET, TRIO).harmony(STRINGS);
    dance(&mut score, TRIO_CHORDS).tune(FLUTE, TRIO).figure(violin.louder(-4.0), "3 - 5");
    dance(&mut score, WALTZ_CHORDS)
        .tune(MUSICAL_BOX, WALTZ)
        .tune(violin.louder(-2.0), WALTZ)
        .harmony(STRINGS);
    score
}

pub fn ruin_present() -> Score {
    fn decay<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        haunted(score, chords).figure(STRINGS.up(-1).louder(1.0), "1").beat(CLOCK, "X.x|.x.|X..|...")
    }
    let mut score = Score::new(-5, AEOLIAN, 2.1);
    (score.lufs, score.hall_seconds) = (-21.0, 4.0);
    decay(&mut score, WALTZ_CHORDS).tune(RUSTED_BOX, WALTZ);
    decay(&mut score, TRIO_CHORDS)
        .tune(WOMEN.louder(-5.0), TRIO)
        .figure(RUSTED_BOX.up(-1).louder(-5.0), "1 5 3'");
    decay(&mut score, "1 1 4 1 4 1 5 5")
        .tune(RUSTED_BOX, "5 1' 2' | 3' . . | . . . | 3' . . | 4' 3' 2' | . . 5 | . . . | 2' . .")
        .harmony(HUM);
    score
}

/// G major: a guitar, a thumb piano, and someone whistling over their homework.
pub fn sketch() -> Score {
    const DOODLE: &str = "3 . 5 6 - 5 3 . | 2 - 3 5 - . . . | 1 . 3 5 - 3 1 . | 6, - 1 2 - . . . |
                          3 . 5 6 - 1' 6 . | 5 - 3 2 - 3 5 . | 6 - 4 2 5 - 2 7, | 1 - - - . . . .";
    const DOODLE_CHORDS: &str = "1 5 6 4 1 3 2/5 1";
    const DAYDREAM: &str = "6 - - - 1' - 6 - | 5 - - - 2 - - . | 5 - - - 7 - 5 - | 3 - - - 1 - - . |
                            4 - - 5 6 - 4 - | 3 - - 4 5 - 1' - | 6 - 5 - 4 - 3 - | 2 - - - - - . .";
    fn picking<'a>(score: &'a mut Score, chords: &str) -> &'a mut Score {
        score
            .section(chords)
            .figure(GUITAR, "1 5 3' 5 1' 5 3' 5")
            .figure(DOUBLE_BASS.louder(-5.0), "1 - 5, -")
    }
    let mut score = Score::new(5, IONIAN, 2.5);
    (score.swing, score.lufs, score.hall_seconds) = (0.14, -24.0, 1.3);
    picking(&mut score, "1 4");
    picking(&mut score, DOODLE_CHORDS).tune(KALIMBA, DOODLE);
    picking(&mut score, DOODLE_CHORDS)
        .tune(WHISTLE, DOODLE)
        .figure(KALIMBA.louder(-7.0), ". . . . . 5 3' 1'")
        .beat(BRUSH, "..x...xo");
    picking(&mut score, "4 5 3 6 2 1 4 5")
        .tune(CLARINET.louder(-2.0), DAYDREAM)
        .harmony(STRINGS.louder(-2.0))
        .beat(BRUSH, "..x...xo");
    picking(&mut score, DOODLE_CHORDS)
        .tune(KALIMBA, DOODLE)
        .tune(CHIMES.louder(3.0), DOODLE)
        .beat(CLOCK, "..x..x.x");
    score
}
