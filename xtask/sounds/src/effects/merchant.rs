//! The merchant: his murmur, his scale, and the goods that change hands.

use super::Book;
use crate::synth::*;

/// An old man under a hood.
fn murmur(syllables: usize) -> Wave {
    babble(syllables, 96.0, 0.15, 1, 1.06).shaped(wobble(43.0, 0.2)).low(4_200.0)
}

/// The beam creaks over, and the pan swings on its chains.
fn scale(from_hertz: f32, to_hertz: f32) -> Wave {
    mix()
        .with(0.5, creak(0.35, [(0.0, from_hertz), (0.35, to_hertz)]))
        .with(0.6, jingle(0.35, 3_800.0, 9))
        .then(0.22, 1.0, metal(about(690.0), 0.7))
}

fn climbing(level: impl Fn(f32) -> f32) -> Wave {
    series(4, |step| {
        let hold =
            mix().with(1.0, thump(95.0, 0.1)).with(0.7, scrape(0.2, 700.0)).with(0.6, rustle(0.4, 1_300.0));
        (step * 0.45, level(step), hold.then(0.08, 0.45, jingle(0.2, 2_700.0, 4)))
    })
}

pub fn write(book: &mut Book) {
    book.speech("merchant-word", 4, -20.0, || murmur(4));
    book.speech("merchant-murmur", 5, -20.0, || murmur(9));
    book.speech("merchant-speech", 4, -20.0, || mix().with(1.0, murmur(7)).then(1.55, 0.9, murmur(8)));
    book.effect("merchant-arrive", 1, -21.0, || climbing(|step| 0.4 + 0.2 * step));
    book.effect("merchant-leave", 1, -22.0, || climbing(|step| 1.0 - 0.25 * step));
    book.effect("scale-take", 3, -23.0, || scale(150.0, 90.0));
    book.effect("scale-return", 2, -24.0, || scale(90.0, 170.0));
    book.effect("hand-offer", 2, -27.0, || rustle(0.45, 1_300.0).then(0.2, 0.1, jingle(0.12, 3_000.0, 3)));
    book.effect("handshake", 3, -26.0, || rustle(0.18, 1_100.0).with(0.15, jingle(0.1, 2_700.0, 3)));
    book.effect("deal", 1, -16.0, || {
        mix().with(1.0, drum(80.0, 0.5, 0.3)).with(0.6, jingle(0.7, 3_300.0, 20)).then(
            0.1,
            0.9,
            run(&[-12, -5, 0, 7], 0.05, |hertz| lyre(hertz, 1.8)),
        )
    });
    book.effect("bought-iron", 1, -22.0, || {
        series(3, |blow| {
            (
                0.45 + blow * 0.17,
                0.5 + blow * 0.25,
                chime(1_480.0, 0.3 + blow * 0.3).with(1.0, metal(900.0, 0.15)),
            )
        })
    });
    book.effect("bought-stone", 1, -22.0, || {
        series(3, |brick| {
            (0.45 + brick * 0.22, 1.0, clay(about(620.0), 0.1).with(0.5, scrape(0.18, 1_400.0)))
        })
    });
    book.effect("bought-relic", 1, -21.0, || mix().then(0.3, 1.0, choir(1.8, &[0, 7, 14], OO)));
    book.effect("bought-idol", 1, -19.0, || {
        mix().then(0.3, 1.0, choir(2.2, &[-24, -18, -11], OH)).with(0.5, metal(90.0, 0.9).reversed())
    });
}
