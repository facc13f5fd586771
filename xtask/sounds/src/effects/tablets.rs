//! The four flat games: stone and bronze for the tomb, a cartoon kitchen, an echoing house, and a desk.

use super::Book;
use crate::synth::*;

pub fn write(book: &mut Book) {
    rays(book);
    fry(book);
    cat(book);
    ruin_fights(book);
    ruin_rooms(book);
    sketch(book);
}

fn rays(book: &mut Book) {
    let mut tomb = |name: &str, takes, lufs, make: fn() -> Wave| {
        book.effect(&format!("rays-{name}"), takes, lufs, move || make().in_hall(1.4, 0.3));
    };
    tomb("grab", 2, -28.0, || clay(about(800.0), 0.06).with(0.25, chime(about(1_900.0), 0.2)));
    tomb("drop", 2, -26.0, || clay(about(420.0), 0.1).with(0.7, thump(110.0, 0.1)));
    tomb("turn", 3, -30.0, || metal(about(1_300.0), 0.06).with(0.6, scrape(0.08, 800.0)));
    tomb("slide", 3, -28.0, || scrape(0.22, about(420.0)));
    tomb("lit", 1, -21.0, || run(&[12, 19], 0.07, |hertz| chime(hertz, 1.3)));
    tomb("unlit", 1, -29.0, || run(&[7, 1], 0.07, |hertz| chime(hertz, 0.35)));
    tomb("door", 1, -20.0, || {
        mix().with(1.0, scrape(0.8, 190.0)).then(0.7, 0.9, thump(62.0, 0.35)).then(
            0.7,
            0.3,
            rubble(0.5, 1_500.0),
        )
    });
    tomb("relay", 1, -24.0, || fire(0.5).shaped(swell(0.08, 0.5)).with(0.4, chime(from_d(19.0), 0.7)));
    tomb("undo", 1, -28.0, || clay(700.0, 0.16).reversed().then(0.17, 0.6, wood(500.0, 0.04)));
    tomb("reset", 1, -26.0, || rustle(0.7, 4_500.0).then(0.45, 0.3, clay(350.0, 0.12)));
    tomb("hint", 1, -23.0, || {
        run(&[12, 13, 16], 0.16, |hertz| flute(0.3, hertz, 0.7).shaped(swell(0.08, 0.3)))
    });
    tomb("solved", 1, -17.0, || {
        run(&[0, 1, 4, 5, 7, 8, 11, 12, 16, 19, 24], 0.06, |hertz| string(hertz, 1.6, 0.12, 0.8))
            .then(0.6, 1.2, metal(147.0, 2.2))
            .then(0.6, 0.7, jingle(0.7, 4_500.0, 16))
    });
    book.looping("rays-hum", 4.0, -36.0, |seconds| {
        partials(seconds, 146.75, &[(1.0, 1.0), (2.0, 0.5), (2.007, 0.4), (3.0, 0.3), (6.01, 0.06)])
    });
}

/// Something wet: a slap, and the bubbles that it traps, each rising in pitch as it nears the surface.
fn wet(seconds: f32, hertz: f32) -> Wave {
    let bubbles = series((seconds * 40.0) as usize, |_| {
        let (late, hertz) = (fastrand::f32().powi(2), hertz * between(0.6, 2.5));
        (late * seconds, 1.0 - 0.8 * late, sine(0.06, [(0.0, hertz), (0.06, hertz * 1.7)]).decaying(0.055))
    });
    mix().with(1.0, tick(hertz * 2.5, seconds * 0.7)).with(0.6, bubbles)
}

fn sizzle(seconds: f32) -> Wave {
    mix()
        .with(0.7, dust(seconds, 4_000.0).high(2_800.0).shaped(wander(7.0, 0.35)))
        .with(1.0, dust(seconds, 45.0).band(2_300.0, 3.0))
}

fn xylophone(notes: &[i8], gap: f32) -> Wave {
    run(notes, gap, |hertz| marimba(hertz, 0.45))
}

fn fry(book: &mut Book) {
    book.looping("fry-sizzle", 4.0, -26.0, sizzle);
    book.effect("fry-toss", 3, -24.0, || {
        mix()
            .with(1.0, whoosh(0.22, 1_300.0))
            .with(0.35, flute(0.22, [(0.0, about(520.0)), (0.22, 1_150.0)], 0.3).shaped(swell(0.1, 0.22)))
    });
    book.effect("fry-land", 4, -22.0, || {
        wet(0.12, 500.0)
            .with(0.4, metal(about(480.0), 0.25))
            .with(0.5, sizzle(0.4).decaying(0.6).lasting(0.4))
    });
    book.effect("fry-flop", 3, -25.0, || {
        series(3, |flap| (flap * 0.075, 1.0 - flap * 0.25, wet(0.08, 600.0)))
    });
    book.effect("fry-cooked", 1, -21.0, || chime(from_d(27.0), 1.3).with(0.3, tick(5_000.0, 0.01)));
    book.effect("fry-burnt", 1, -21.0, || {
        fire(0.7).shaped(swell(0.06, 0.7)).with(0.6, brass(0.6, glide(175.0, 110.0, 0.3), swell(0.1, 0.6)))
    });
    book.effect("fry-splat", 3, -21.0, || wet(0.3, 300.0).with(0.9, thump(90.0, 0.14)));
    book.effect("fry-serve", 2, -21.0, || {
        mix().with(0.8, clay(about(1_900.0), 0.25)).then(0.05, 1.0, xylophone(&[15, 22], 0.08))
    });
    book.effect("fry-order", 1, -23.0, || series(2, |ring| (ring * 0.13, 1.0, bell(from_d(34.0), 0.8))));
    book.effect("fry-streak", 1, -21.0, || xylophone(&[15, 19, 22, 27], 0.055));
    book.effect("fry-time", 1, -22.0, || {
        series(7, |notch| (notch * 0.035, 0.6, wood(900.0 + notch * 130.0, 0.025))).then(
            0.26,
            0.8,
            tine(from_d(22.0), 0.7),
        )
    });
    book.effect("fry-tick", 2, -28.0, || wood(1_250.0, 0.05));
    book.effect("fry-rush", 1, -19.0, || series(18, |clap| (clap * 0.048, 1.0, bell(1_750.0, 0.45))));
    book.effect("fry-over", 1, -18.0, || {
        series(4, |index| {
            let (seconds, vibrato) =
                if index < 3.0 { (0.3, wobble(6.0, 0.0)) } else { (1.0, wobble(6.0, 0.025)) };
            let note = brass(
                seconds,
                |t| from_d(-2.0 - index) * vibrato(t),
                hold(0.04, seconds * 0.7, seconds * 0.3),
            );
            (index * 0.32, 1.0, mouth(&note, &[(0.0, OO), (0.15, AH), (seconds, OO)], 1.0))
        })
    });
}

fn cat(book: &mut Book) {
    book.speech("fry-meow", 4, -20.0, || {
        let (seconds, hertz) = (between(0.5, 0.8), about(560.0));
        let tune = [
            (0.0, hertz * 0.85),
            (seconds * 0.3, hertz * 1.3),
            (seconds * 0.6, hertz * 1.2),
            (seconds, hertz * 0.75),
        ];
        let vowels = [(0.0, MM), (seconds * 0.15, EE), (seconds * 0.5, AH), (seconds, OO)];
        mouth(&folds(seconds, tune, 1), &vowels, 0.55).shaped(hold(0.08, seconds * 0.6, seconds * 0.4))
    });
    book.speech("fry-purr", 2, -25.0, || {
        let breath = |rate: f32, size| {
            mouth(&slips(0.8, rate), &[(0.0, OO)], size).low(1_100.0).shaped(swell(0.3, 0.8))
        };
        mix().with(1.0, breath(26.0, 1.6)).then(0.75, 0.7, breath(23.0, 1.2))
    });
    book.speech("fry-hiss", 2, -22.0, || {
        mouth(&noise(0.7), &[(0.0, EE), (0.7, AH)], 0.5).high(1_500.0).shaped(swell(0.05, 0.7))
    });
    book.speech("fry-munch", 2, -23.0, || {
        series(3, |bite| {
            let nom = mouth(&folds(0.13, about(380.0), 1), &[(0.0, MM), (0.05, AH), (0.13, MM)], 0.65)
                .shaped(swell(0.05, 0.13));
            (bite * 0.19, 1.0, mix().with(1.0, rubble(0.1, 2_400.0)).then(0.03, 0.5, nom))
        })
    });
}

fn house(book: &mut Book, name: &str, takes: usize, lufs: f32, make: fn() -> Wave) {
    book.effect(&format!("ruin-{name}"), takes, lufs, move || make().in_hall(0.9, 0.25));
}

fn musical_box(notes: &[i8], gap: f32) -> Wave {
    run(notes, gap, |hertz| tine(hertz, 1.2))
}

fn ruin_fights(book: &mut Book) {
    house(book, "swing", 3, -24.0, || whoosh(0.2, 1_900.0).with(0.03, chime(about(3_100.0), 0.25)));
    house(book, "hit", 3, -20.0, || {
        thump(about(140.0), 0.13).with(1.0, tick(2_000.0, 0.08)).with(0.3, metal(about(1_500.0), 0.12))
    });
    house(book, "parry", 2, -19.0, || metal(about(1_400.0), 0.5).with(0.6, chime(2_350.0, 0.6)));
    house(book, "shot", 3, -24.0, || {
        pulse(0.22, glide(about(1_100.0), 240.0, 0.06), 0.3)
            .low(2_800.0)
            .decaying(0.25)
            .with(0.8, whoosh(0.2, 1_400.0))
    });
    house(book, "hurt", 2, -19.0, || {
        let cry = mouth(&folds(0.2, glide(about(330.0), 210.0, 0.1), 1), &[(0.0, AH), (0.2, OH)], 0.85)
            .shaped(swell(0.02, 0.2));
        mix().with(1.0, cry).with(0.8, thump(100.0, 0.15))
    });
    house(book, "fell", 2, -20.0, || {
        noise(0.5).band(glide(2_800.0, 300.0, 0.12), 2.5).decaying(0.55).with(0.2, rubble(0.5, 1_700.0))
    });
    house(book, "die", 1, -19.0, || {
        series(5, |index| (index * (0.16 + 0.03 * index), 1.0, tine(from_d(19.0 - index * 3.2), 1.2)))
            .with(1.0, thump(60.0, 0.5))
    });
    house(book, "boss", 1, -14.0, || {
        mouth(
            &folds(1.6, [(0.0, 52.0), (0.4, 78.0), (1.6, 44.0)], 4),
            &[(0.0, OO), (0.4, AH), (1.6, OH)],
            1.5,
        )
        .shaped(swell(0.3, 1.6))
        .driven(4.0)
        .with(0.5, bell(110.0, 2.2))
    });
    house(book, "heal", 1, -23.0, || musical_box(&[7, 14, 19], 0.07));
}

fn ruin_rooms(book: &mut Book) {
    book.effect("ruin-step", 4, -35.0, || wood(150.0, 0.06).low(1_500.0).with(0.25, rustle(0.06, 2_500.0)));
    house(book, "travel", 1, -17.0, || {
        let clock = series(14, |index| {
            (0.8 - 0.8 * 0.82_f32.powf(index), 0.5, wood(900.0 + 300.0 * (index % 2.0), 0.03))
        });
        mix()
            .with(0.8, bell(440.0, 0.7).reversed())
            .with(0.5, clock)
            .with(0.5, whoosh(1.1, 900.0).reversed())
            .then(0.77, 1.0, bell(440.0, 1.8))
    });
    house(book, "blocked", 1, -24.0, || {
        run(&[-5, -4], 0.0, |hertz| tine(hertz, 0.3)).with(1.5, wood(160.0, 0.1))
    });
    house(book, "door", 2, -22.0, || {
        mix()
            .with(0.6, metal(1_100.0, 0.06))
            .then(0.06, 0.8, creak(0.5, [(0.0, 90.0), (0.5, about(260.0))]))
            .then(0.55, 1.0, wood(110.0, 0.18))
    });
    house(book, "locked", 1, -24.0, || {
        series(3, |tug| (tug * 0.09, 1.0, metal(about(750.0), 0.07).with(1.0, wood(170.0, 0.07))))
    });
    house(book, "key", 1, -22.0, || jingle(0.18, 3_400.0, 5).then(0.1, 1.5, musical_box(&[19, 26], 0.09)));
    house(book, "item", 1, -18.0, || {
        musical_box(&[7, 9, 14, 19, 21, 26], 0.1).then(0.4, 0.8, choir(1.3, &[-5, 2, 7], AH))
    });
    house(book, "note", 2, -28.0, || rustle(0.35, 4_000.0));
    house(book, "switch", 2, -23.0, || {
        mix().with(0.6, metal(900.0, 0.06)).then(0.08, 1.0, wood(240.0, 0.12))
    });
    house(book, "push", 2, -24.0, || scrape(0.35, about(260.0)));
    house(book, "break", 2, -19.0, || clay(about(600.0), 0.15).with(1.0, rubble(0.7, 1_900.0)));
    house(book, "checkpoint", 1, -22.0, || run(&[14, 7], 0.28, |hertz| bell(hertz, 1.6)));
    house(book, "solved", 1, -20.0, || musical_box(&[14, 19, 21, 26, 24, 26, 31], 0.11));
    house(book, "fire", 2, -22.0, || fire(0.8).shaped(swell(0.1, 0.8)).with(0.6, whoosh(0.35, 450.0)));
    house(book, "splash", 2, -21.0, || wet(0.55, 600.0));
}

fn kalimba(notes: &[i8], gap: f32) -> Wave {
    run(notes, gap, |hertz| tine(hertz, 0.9).coloured(&[(420.0, 2.0, 0.8)]))
}

fn sketch(book: &mut Book) {
    book.looping("sketch-pen", 3.0, -30.0, |seconds| {
        let pressure = wander(7.0, 0.5);
        dust(seconds, 9_000.0)
            .band(|t| 2_200.0 + 1_200.0 * pressure(t), 1.6)
            .coloured(&[(750.0, 4.0, 2.0)])
            .shaped(&pressure)
    });
    book.looping("sketch-roll", 3.0, -30.0, |seconds| {
        dust(seconds, 1_200.0).through(&[(240.0, 4.0, 1.0), (610.0, 4.0, 0.4)]).shaped(wobble(5.0, 0.3))
    });
    book.effect("sketch-done", 3, -27.0, || {
        sine(0.09, glide(about(320.0), 760.0, 0.03)).decaying(0.1).with(0.4, tick(2_500.0, 0.015))
    });
    book.effect("sketch-pin", 2, -26.0, || tick(3_500.0, 0.015).then(0.02, 0.5, wood(620.0, 0.05)));
    book.effect("sketch-rope", 2, -25.0, || {
        string(about(130.0), 0.4, 0.4, 0.3).with(0.3, creak(0.15, 140.0))
    });
    book.effect("sketch-erase", 2, -28.0, || {
        series(3, |rub| (rub * 0.1, 1.0, rustle(0.11, 900.0 + 400.0 * (rub % 2.0))))
    });
    book.effect("sketch-bump", 4, -25.0, || wood(310.0, 0.08).low(2_500.0));
    book.effect("sketch-dry", 1, -28.0, || {
        slips(0.25, [(0.0, 260.0), (0.25, 40.0)]).band(3_200.0, 4.0).shaped(swell(0.04, 0.25))
    });
    book.effect("sketch-page", 2, -26.0, || {
        mix().with(0.7, rustle(0.4, 3_500.0)).with(0.5, whoosh(0.4, 700.0)).then(
            0.32,
            0.8,
            tick(1_200.0, 0.06),
        )
    });
    book.effect("sketch-home", 1, -19.0, || kalimba(&[5, 9, 12, 17, 21, 24, 29], 0.08).in_hall(1.2, 0.3));
    book.effect("sketch-lost", 1, -24.0, || {
        flute(0.7, [(0.0, 1_300.0), (0.7, 480.0)], 0.2).shaped(swell(0.1, 0.7))
    });
    book.effect("sketch-award", 1, -22.0, || {
        wood(200.0, 0.08).then(0.05, 1.0, run(&[24, 29], 0.09, |hertz| chime(hertz, 0.9)))
    });
}
