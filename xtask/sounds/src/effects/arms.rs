//! Hands, weapons, and what they strike.

use super::Book;
use crate::synth::*;

pub fn write(book: &mut Book) {
    hands(book);
    thrown(book);
    strung(book);
    cannon(book);
    blows(book);
}

fn hands(book: &mut Book) {
    book.effect("grip", 3, -31.0, || mix().with(1.0, wood(190.0, 0.05)).with(0.5, rustle(0.09, 1_800.0)));
    book.effect("stow", 2, -27.0, || rustle(0.12, 1_400.0).then(0.07, 0.8, wood(260.0, 0.09)));
    book.effect("tether", 1, -30.0, || string(from_d(7.0), 0.3, 0.5, 0.1).shaped(hold(0.02, 1.0, 1.0)));
    book.effect("pull", 2, -27.0, || whoosh(0.3, 1_300.0).reversed());
    book.effect("beckon", 2, -24.0, || {
        mix()
            .with(1.0, whoosh(0.5, 600.0).reversed().shaped(wobble(14.0, 0.6)))
            .with(0.25, chime(440.0, 0.45).reversed().lasting(0.5))
    });
    book.effect("step", 3, -30.0, || mix().with(1.0, thump(85.0, 0.09)).with(0.5, scrape(0.12, 900.0)));
    book.effect("turn", 2, -36.0, || rustle(0.14, 1_200.0));
}

fn thrown(book: &mut Book) {
    book.effect("brick-take", 3, -27.0, || {
        mix().with(0.7, scrape(0.13, 1_000.0)).then(0.08, 1.0, clay(about(950.0), 0.06))
    });
    book.effect("brick-clatter", 4, -22.0, || {
        mix()
            .with(1.0, clay(about(700.0), 0.1))
            .then(about(0.09), 0.4, clay(about(900.0), 0.07))
            .with(0.2, rubble(0.25, 2_200.0))
    });
    book.effect("brick-hit", 4, -17.0, || {
        mix()
            .with(1.0, clay(about(520.0), 0.12))
            .with(0.8, thump(about(120.0), 0.16))
            .with(0.6, rubble(0.5, 1_500.0))
    });
    book.effect("hammer-take", 3, -24.0, || {
        mix().with(1.0, wood(170.0, 0.09)).with(0.7, tick(1_300.0, 0.04)).with(0.15, chime(about(880.0), 0.5))
    });
    book.effect("hammer-clatter", 3, -21.0, || {
        mix().with(1.0, metal(about(620.0), 0.3)).then(about(0.1), 0.6, wood(300.0, 0.1))
    });
    book.effect("hammer-hit", 4, -15.0, || {
        mix()
            .with(1.0, thump(about(85.0), 0.3))
            .with(0.9, metal(about(430.0), 0.5))
            .with(0.6, tick(900.0, 0.1))
            .driven(2.0)
    });
    book.effect("throw", 4, -23.0, || whoosh(0.32, 950.0));
    book.effect("hammer-throw", 3, -20.0, || {
        series(4, |turn| (turn * 0.14, 0.65_f32.powf(turn), whoosh(0.2, 520.0 - 40.0 * turn)))
    });
    book.effect("thunder-take", 2, -23.0, || {
        mix()
            .with(1.0, wood(150.0, 0.1))
            .with(0.7, sparks(0.5))
            .with(0.3, rumble(0.7, 150.0).shaped(swell(0.1, 0.7)))
    });
    // A bolt is a crooked line, and the crack from each length of it arrives later and duller than the last.
    book.effect("thunder", 3, -10.0, || {
        let peal = series(36, |index| {
            let late = (index / 36.0).powi(2) * 1.7 * about(1.0);
            (
                late,
                between(0.3, 1.0) / (1.0 + 2.5 * late),
                noise(0.3).low(9_000.0 / (1.0 + 22.0 * late)).decaying(0.08 + late * 0.13),
            )
        });
        mix()
            .with(1.0, peal)
            .with(0.5, sparks(0.35))
            .with(0.6, rumble(2.8, 130.0).shaped(swell(0.25, 2.8)))
            .driven(2.5)
    });
    book.effect("stun", 2, -22.0, || {
        mix().with(1.0, sparks(0.6)).with(0.4, chime(about(1_900.0), 0.7).shaped(wobble(11.0, 0.8)))
    });
}

fn sparks(seconds: f32) -> Wave {
    let arc = wander(40.0, 0.6);
    slips(seconds, |t| 130.0 * arc(t))
        .band(3_200.0, 0.8)
        .shaped(wander(25.0, 1.0))
        .decaying(seconds * 1.8)
        .lasting(seconds)
}

fn strung(book: &mut Book) {
    book.effect("wood-take", 3, -27.0, || {
        mix().with(1.0, wood(280.0, 0.1)).then(0.04, 0.4, wood(520.0, 0.05))
    });
    book.effect("crossbow-creak", 4, -27.0, || {
        mix().with(1.0, creak(0.13, [(0.0, 70.0), (0.13, about(120.0))]))
    });
    book.effect("crossbow-cock", 2, -23.0, || {
        mix().with(0.6, metal(1_700.0, 0.05)).then(0.035, 1.0, wood(480.0, 0.08))
    });
    book.effect("crossbow-shot", 4, -17.0, || {
        mix().with(1.0, wood(230.0, 0.12)).with(0.9, string(about(104.0), 0.4, 0.45, 0.9).driven(2.0)).then(
            0.01,
            0.45,
            whoosh(0.3, 3_200.0),
        )
    });
    book.effect("trigger", 2, -32.0, || metal(2_100.0, 0.035).with(0.6, wood(700.0, 0.03)));
    book.effect("bolt-hit", 4, -18.0, || {
        let quiver = string(about(190.0), 0.3, 0.3, 0.6).shaped(wobble(32.0, 0.9));
        mix().with(1.0, wood(340.0, 0.07)).with(0.7, thump(150.0, 0.1)).with(0.35, quiver)
    });
    // These three sound D, and the mixer tunes them to the music.
    book.effect("harp-string", 3, -17.0, || {
        string(from_d(0.0), 4.0, about(0.14), 0.7).coloured(&[(470.0, 4.0, 0.5), (1_900.0, 2.0, 0.7)])
    });
    book.effect("harp-muted", 2, -26.0, || lyre(from_d(0.0), 0.3).low(1_600.0));
    book.effect("harp-note", 2, -15.0, || {
        run(&[-12, 0, 7, 12, 19], 0.018, |hertz| lyre(hertz, 2.0))
            .with(0.9, choir(1.0, &[0, 7, 12], AH))
            .with(0.6, whoosh(0.6, 1_800.0))
    });
    book.effect("note-hit", 2, -19.0, || chime(from_d(24.0), 0.7).with(0.6, thump(200.0, 0.1)));
}

fn cannon(book: &mut Book) {
    book.effect("cannon-roll", 3, -28.0, || {
        mix().with(1.0, metal(about(170.0), 0.14).low(2_000.0)).with(0.6, scrape(0.22, 240.0))
    });
    book.effect("powder-take", 2, -29.0, || rustle(0.2, 2_400.0).with(0.2, thump(140.0, 0.06)));
    book.effect("cannon-powder", 2, -25.0, || {
        dust(0.55, 7_000.0)
            .high(1_800.0)
            .coloured(&[(2_300.0, 9.0, 2.0), (3_900.0, 9.0, 2.0)])
            .shaped(swell(0.1, 0.55))
    });
    book.effect("ball-take", 2, -25.0, || metal(about(900.0), 0.09).with(0.8, thump(120.0, 0.08)));
    book.effect("cannon-ball", 2, -20.0, || {
        let roll = dust(0.3, 900.0).band([(0.0, 520.0), (0.3, 300.0)], 9.0);
        mix().with(0.6, metal(520.0, 0.15)).with(0.5, roll).then(0.27, 1.0, metal(140.0, 0.4).low(1_500.0))
    });
    book.effect("cannon-ram", 2, -19.0, || {
        mix().with(0.5, scrape(0.14, 600.0)).then(0.1, 1.0, thump(90.0, 0.2)).then(
            0.1,
            0.7,
            metal(310.0, 0.25),
        )
    });
    book.effect("cannon-fire", 3, -8.0, || {
        mix().with(1.0, blast(2.2, 46.0)).with(0.1, metal(140.0, 1.2)).then(0.09, 0.12, metal(380.0, 0.2))
    });
    book.effect("cannon-blast", 3, -9.0, || {
        mix().with(1.0, blast(1.8, 58.0)).then(0.12, 0.3, rubble(1.3, 1_300.0))
    });
}

fn blows(book: &mut Book) {
    book.effect("hurt", 4, -20.0, || {
        mix()
            .with(1.0, thump(about(160.0), 0.12))
            .with(0.7, rustle(0.16, 3_000.0))
            .with(0.3, chime(about(2_300.0), 0.2))
    });
    book.effect("glance-armour", 3, -17.0, || {
        metal(about(1_100.0), 0.45)
            .with(0.2, sine(0.4, glide(about(4_200.0), 1_900.0, 0.2)).shaped(swell(0.04, 0.4)))
    });
    book.effect("glance-closed", 3, -21.0, || {
        mix().with(1.0, drum(about(120.0), 0.15, 0.2)).with(0.5, rustle(0.25, 1_500.0))
    });
    book.effect("glance-shield", 3, -16.0, || metal(about(260.0), 1.7));
    book.effect("coal-hurl", 2, -17.0, || {
        mix().with(1.0, whoosh(0.5, 650.0)).with(0.6, fire(0.6).shaped(swell(0.08, 0.6)))
    });
    book.looping("coal-flight", 3.0, -19.0, |seconds| {
        fire(seconds).with(0.5, noise(seconds).band(1_300.0, 9.0).shaped(wobble(9.0, 0.6)))
    });
    book.effect("coal-bat", 3, -14.0, || {
        mix()
            .with(1.0, clay(about(800.0), 0.1))
            .with(0.8, thump(140.0, 0.15))
            .with(0.6, fire(0.5).decaying(0.8).lasting(0.5))
    });
    book.effect("coal-burst", 3, -15.0, || blast(0.7, 95.0).with(0.5, fire(1.0).decaying(1.3).lasting(1.0)));
}
