//! The tower, its weather, its light and its defences, the run's turning points, and the menus.
//!
//! What has a pitch is made on D, from octaves and fifths, so that the mixer can tune it to any music.

use super::Book;
use crate::synth::*;

pub fn write(book: &mut Book) {
    weather(book);
    fortunes(book);
    light(book);
    defences(book);
    book.effect("menu-move", 3, -33.0, || clay(about(1_500.0), 0.04));
    book.effect("menu-choose", 1, -23.0, || {
        run(&[7, 12], 0.06, |hertz| lyre(hertz, 0.7)).with(0.5, clay(900.0, 0.05))
    });
    book.effect("menu-back", 1, -25.0, || {
        run(&[0, -5], 0.06, |hertz| lyre(hertz, 0.45)).with(0.5, clay(600.0, 0.05))
    });
}

fn weather(book: &mut Book) {
    // A gust raises the level and the pitch together. Thick air roars; thin air only sings at the edges.
    book.looping("wind-thick", 14.0, -29.0, |seconds| {
        let gust = wander(0.55, 0.55);
        let hiss = noise(seconds).band(|t| 1_900.0 * gust(t), 0.7).shaped(|t| gust(t).powi(2));
        mix()
            .with(1.0, noise(seconds).band(|t| 330.0 * gust(t), 1.1).low(1_500.0))
            .with(0.15, hiss)
            .shaped(&gust)
    });
    book.looping("wind-thin", 14.0, -32.0, |seconds| {
        let edge = |hertz: f32| {
            let gust = wander(0.45, 0.8);
            noise(seconds).band(|t| hertz * (0.8 + 0.2 * gust(t)), 45.0).shaped(|t| gust(t).powi(2))
        };
        mix()
            .with(1.0, edge(880.0))
            .with(0.7, edge(1_480.0))
            .with(0.35, edge(2_600.0))
            .with(0.08, noise(seconds).band(5_000.0, 0.8))
    });
    book.effect("swift", 3, -27.0, || {
        let hertz = about(3_900.0);
        series(fastrand::usize(3..6), |index| {
            let cry = partials(
                0.12,
                [(0.0, hertz * 0.8), (0.03, about(hertz) * 1.15), (0.12, hertz * 0.7)],
                &[(1.0, 1.0), (2.0, 0.1)],
            );
            (index * 0.15, about(1.0), cry.shaped(swell(0.03, 0.12)))
        })
    });
}

fn horns(notes: &[i8], gap: f32, seconds: f32) -> Wave {
    run(notes, gap, |hertz| brass(seconds, hertz, hold(0.12, seconds * 0.6, seconds * 0.4)))
}

fn fortunes(book: &mut Book) {
    book.effect("wave-bell", 1, -14.0, || bell(from_d(12.0), 5.0));
    book.effect("wave-begin", 1, -16.0, || {
        let ram = brass(
            2.0,
            [(0.0, from_d(-12.0)), (0.45, from_d(-12.0)), (0.55, from_d(-5.0))],
            hold(0.2, 1.4, 0.6),
        );
        mix()
            .with(1.0, ram)
            .with(0.9, drum(58.0, 1.0, 0.1))
            .then(0.5, 0.9, drum(58.0, 1.2, 0.1))
            .in_hall(2.0, 0.4)
    });
    book.effect("wave-clear", 1, -18.0, || {
        run(&[-12, -5, 0, 7, 12], 0.09, |hertz| lyre(hertz, 2.2)).in_hall(1.8, 0.35)
    });
    book.effect("wave-flawless", 1, -17.0, || {
        run(&[-12, -5, 0, 7, 12, 19, 24], 0.08, |hertz| lyre(hertz, 2.2))
            .then(0.3, 1.2, choir(2.0, &[0, 7, 12], AH))
            .in_hall(1.8, 0.35)
    });
    book.effect("omen", 1, -22.0, || bell(from_d(-5.0), 4.0).shaped(hold(0.15, 9.0, 1.0)));
    book.effect("tower-struck", 4, -12.0, || {
        mix()
            .with(1.0, thump(about(55.0), 0.6))
            .with(0.9, clay(about(260.0), 0.25))
            .then(0.04, 0.6, rubble(1.3, 1_000.0))
            .driven(2.5)
    });
    book.effect("tower-groan", 2, -19.0, || {
        mix()
            .with(1.0, creak(1.6, [(0.0, 22.0), (1.0, 48.0), (1.6, 18.0)]).low(900.0))
            .with(0.5, rumble(1.8, 110.0).shaped(swell(0.7, 1.8)))
            .then(0.9, 0.3, rubble(1.0, 1_800.0))
    });
    book.effect("ward", 1, -17.0, || {
        run(&[12, 19], 0.0, |hertz| chime(hertz, 1.2)).with(1.0, whoosh(0.4, 1_500.0))
    });
    book.effect("reprieve", 1, -13.0, || {
        choir(2.8, &[-12, -5, 0, 7, 12], AH).with(0.3, bell(from_d(12.0), 2.5)).in_hall(2.0, 0.4)
    });
    book.effect("depart", 2, -24.0, || whoosh(0.9, 1_400.0).shaped(wobble(9.0, 0.5)));
    book.effect("burst", 2, -15.0, || blast(0.6, 110.0).with(0.5, jingle(0.3, 3_000.0, 9)));
    book.effect("streak-rise", 1, -23.0, || run(&[12, 19, 24], 0.055, |hertz| tine(hertz, 0.7)));
    book.effect("streak-break", 1, -25.0, || {
        partials(
            0.45,
            glide(from_d(7.0), from_d(-8.0), 0.12),
            &[(1.0, 1.0), (2.0, 0.6), (3.0, 0.4), (4.0, 0.2)],
        )
        .decaying(0.45)
        .with(1.5, tick(2_500.0, 0.03))
    });
    book.effect("storey-rise", 1, -15.0, || {
        let courses = series(26, |index| {
            (index * 0.11 * about(1.0), between(0.4, 1.0), clay(420.0 + 22.0 * index, 0.1))
        });
        mix()
            .with(0.8, courses)
            .with(0.7, scrape(3.2, 170.0))
            .with(0.7, rumble(3.6, 120.0).shaped(swell(1.5, 3.6)))
            .then(1.7, 0.8, horns(&[-12, -5, 0], 0.3, 1.7))
            .in_hall(1.8, 0.3)
    });
    book.effect("victory", 1, -13.0, || {
        horns(&[-12, -5, 0, 4, 7], 0.22, 2.6)
            .with(1.5, drum(55.0, 1.4, 0.1))
            .then(0.9, 1.2, bell(from_d(12.0), 3.5))
            .in_hall(2.4, 0.4)
    });
    book.effect("collapse", 1, -11.0, || {
        let floors = series(6, |index| {
            (
                index * 0.5 * about(1.0),
                1.0 - index * 0.13,
                blast(1.4, 60.0 - index * 4.0).low(2_500.0 - index * 350.0),
            )
        });
        mix()
            .with(1.0, floors)
            .with(0.6, rubble(4.5, 800.0))
            .with(0.6, rumble(5.0, 110.0).shaped(swell(1.0, 5.0)))
    });
}

fn light(book: &mut Book) {
    book.effect("light-gather", 3, -24.0, || {
        chime(from_d(24.0), 0.8).with(0.5, chime(from_d(12.0), 0.5)).with(0.15, rustle(0.15, 8_000.0))
    });
    book.effect("light-stolen", 2, -17.0, || {
        chime(about(1_500.0), 0.4).reversed().then(0.42, 0.8, tick(3_000.0, 0.05))
    });
    book.looping("light-hum", 3.0, -37.0, |seconds| {
        partials(seconds, from_d(24.0), &[(1.0, 1.0), (1.003, 0.7), (1.5, 0.4), (2.0, 0.2)])
            .with(1.5, dust(seconds, 25.0).band(7_000.0, 25.0))
    });
}

fn defences(book: &mut Book) {
    book.effect("defence-lift", 2, -25.0, || scrape(0.2, 520.0).then(0.1, 0.1, metal(800.0, 0.15)));
    book.effect("defence-place", 2, -20.0, || {
        mix().with(1.0, clay(300.0, 0.14)).with(0.8, thump(95.0, 0.15)).then(0.08, 0.5, metal(1_200.0, 0.1))
    });
    book.effect("ballista-shot", 3, -22.0, || {
        mix()
            .with(1.0, wood(150.0, 0.16))
            .with(0.8, string(about(72.0), 0.45, 0.4, 0.9))
            .with(0.3, whoosh(0.35, 2_000.0))
            .then(0.25, 0.25, creak(0.3, 35.0))
    });
    book.effect("mirror-catch", 2, -25.0, || {
        noise(0.6).band([(0.0, 1_800.0), (0.6, 5_200.0)], 14.0).shaped(swell(0.15, 0.6))
    });
    book.looping("mirror-beam", 3.0, -27.0, |seconds| {
        mix()
            .with(1.0, dust(seconds, 900.0).band(5_000.0, 1.0))
            .with(0.3, partials(seconds, 587.0, &[(1.0, 1.0), (1.005, 1.0), (3.0, 0.3)]))
    });
    book.effect("bell-toll", 1, -22.0, || bell(from_d(0.0), 3.6));
    book.effect("lamp-draw", 2, -29.0, || {
        flute(0.35, glide(from_d(7.0), from_d(12.0), 0.08), 1.5).shaped(swell(0.1, 0.35))
    });
}
