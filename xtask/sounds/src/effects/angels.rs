//! The voices of angels and bosses. Timbre says who it is, and gesture says what it is doing: each has a call
//! of its own, but every warning climbs and quickens, and every fall sinks. All carry breath or grit up to
//! 10 kHz, since that is where ears tell front from back and high from low.

use std::f32::consts::TAU;

use super::Book;
use crate::synth::*;

type Pitch<'a> = &'a dyn Fn(f32) -> f32;

#[derive(Clone, Copy)]
struct Angel {
    name: &'static str,
    hertz: f32,
    /// Stretches every gesture: great things are slow.
    size: f32,
    timbre: fn(f32, Pitch) -> Wave,
    /// (seconds, semitones) for each note.
    call: &'static [(f32, f32)],
    flight: fn(f32) -> Wave,
    attack: fn() -> Wave,
    /// What it breaks into.
    remains: fn() -> Wave,
}

const ANGELS: [Angel; 8] = [
    Angel {
        name: "watcher",
        hertz: 1_320.0,
        size: 0.6,
        timbre: |seconds, pitch| {
            let warble = wobble(about(31.0), 0.05);
            partials(seconds, |t| pitch(t) * warble(t), &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.25), (5.0, 0.08)])
        },
        call: &[(0.14, 0.0), (0.14, 5.0), (0.14, 0.0), (0.3, 7.0)],
        flight: |seconds| wings(seconds, 9.0, 1_500.0),
        attack: || whoosh(0.7, 2_200.0),
        remains: || rustle(0.35, 3_500.0),
    },
    Angel {
        name: "cherub",
        hertz: 440.0,
        size: 0.9,
        // Four faces: a man, an eagle, an ox and a lion.
        timbre: |seconds, pitch| {
            let face = |ratio: f32, vowel, size| {
                mouth(&folds(seconds, |t| pitch(t) * ratio, 1), &[(0.0, vowel)], size)
            };
            mix()
                .with(1.0, face(1.0, EH, 0.75))
                .with(0.6, face(1.5, EE, 0.65))
                .with(0.5, face(0.5, OO, 1.1))
                .with(0.7, face(0.25, AH, 1.2).shaped(wobble(27.0, 0.9)))
        },
        call: &[(0.2, 3.0), (0.2, 0.0), (0.2, 3.0), (0.45, -2.0)],
        flight: |seconds| wings(seconds, 5.0, 800.0).then(0.07, 0.7, wings(seconds, 5.0, 1_100.0)),
        attack: || whoosh(0.6, 900.0).then(0.08, 0.5, whoosh(0.5, 2_000.0)),
        remains: || rustle(0.6, 2_000.0),
    },
    Angel {
        name: "seraph",
        hertz: 587.0,
        size: 1.3,
        timbre: |seconds, pitch| {
            let sung = mouth(&folds(seconds, pitch, 3), &[(0.0, OH), (seconds * 0.4, AH)], 0.8);
            mix().with(1.0, sung).with(0.7, fire(seconds))
        },
        call: &[(0.35, 0.0), (0.35, 0.0), (0.6, 5.0)],
        flight: |seconds| mix().with(1.0, fire(seconds)).with(0.8, wings(seconds, 2.0, 450.0)),
        attack: || mix().with(1.0, fire(0.9).shaped(swell(0.1, 0.9))).with(0.8, whoosh(0.6, 500.0)),
        remains: || noise(1.0).band(glide(6_000.0, 2_500.0, 0.4), 1.0).decaying(1.1),
    },
    Angel {
        name: "ophan",
        hertz: 147.0,
        size: 1.4,
        // Bronze bowed by bronze.
        timbre: |seconds, pitch| {
            let ring = [
                (1.0, 1.0),
                (2.83, 0.9),
                (2.87, 0.6),
                (5.42, 0.7),
                (8.77, 0.5),
                (12.9, 0.35),
                (17.7, 0.2),
                (23.3, 0.15),
            ];
            let grit = slips(seconds, |t| pitch(t) / 5.0).band(3_000.0, 3.0);
            mix().with(1.0, partials(seconds, pitch, &ring).shaped(wander(13.0, 0.4))).with(0.5, grit)
        },
        call: &[(0.5, 0.0), (0.6, -5.0)],
        flight: |seconds| wheels(seconds, 110.0, 7.0),
        attack: || {
            mix().with(1.0, wheels(1.3, 160.0, 24.0)).with(0.8, rumble(1.3, 300.0)).shaped(swell(0.3, 1.3))
        },
        remains: || {
            series(5, |index| {
                (0.5 - 0.5 * 0.6_f32.powf(index), 0.75_f32.powf(index), metal(about(260.0), 0.8))
            })
        },
    },
    Angel {
        name: "herald",
        hertz: 440.0,
        size: 1.0,
        timbre: |seconds, pitch| brass(seconds, pitch, hold(0.06, seconds, 0.1)),
        call: &[(0.16, -7.0), (0.16, 0.0), (0.16, -7.0), (0.6, 0.0)],
        flight: |seconds| wings(seconds, 1.5, 700.0).with(0.1, noise(seconds).band(880.0, 40.0)),
        attack: || run(&[0, 7, 12, 19], 0.13, |hertz| brass(1.0, hertz, hold(0.04, 0.7, 0.3))),
        remains: || metal(740.0, 0.6),
    },
    Angel {
        name: "power",
        hertz: 98.0,
        size: 1.3,
        timbre: |seconds, pitch| {
            mouth(&folds(seconds, pitch, 4), &[(0.0, OO), (seconds * 0.5, OH)], 1.15).driven(2.0)
        },
        call: &[(0.3, 0.0), (0.3, 0.0), (0.5, -2.0)],
        flight: |seconds| {
            wings(seconds, 1.0, 260.0)
                .with(0.15, partials(seconds, 98.0, &[(1.0, 1.0), (2.01, 0.6), (3.03, 0.5)]))
        },
        attack: || mix().with(1.0, metal(120.0, 1.2)).with(0.7, whoosh(0.9, 300.0)),
        remains: || metal(105.0, 1.5),
    },
    Angel {
        name: "virtue",
        hertz: 880.0,
        size: 1.2,
        // A wet finger on glass, and whispering.
        timbre: |seconds, pitch| {
            let glass = partials(seconds, pitch, &[(1.0, 1.0), (1.006, 0.8), (1.5, 0.4), (2.01, 0.3)]);
            let whisper = mouth(&noise(seconds), &[(0.0, OO), (seconds * 0.5, EE), (seconds, AH)], 0.8);
            mix().with(1.0, glass).with(0.7, whisper.shaped(wander(8.0, 0.9)))
        },
        call: &[(0.3, 5.0), (0.3, 3.0), (0.6, 0.0)],
        flight: |seconds| {
            let hands = dust(seconds, 3_000.0).band(4_000.0, 0.8).shaped(wander(6.0, 0.9));
            mix()
                .with(1.0, hands)
                .with(0.15, partials(seconds, 880.0, &[(1.0, 1.0), (1.004, 1.0), (1.5, 0.5)]))
        },
        attack: || run(&[19, 24, 26, 31, 36], 0.08, |hertz| chime(hertz, 1.0).shaped(hold(0.06, 2.0, 1.0))),
        remains: || rustle(0.9, 5_000.0),
    },
    Angel {
        name: "gleaner",
        hertz: 780.0,
        size: 0.55,
        // A snicker.
        timbre: |seconds, pitch| {
            let snicker =
                mouth(&folds(seconds, pitch, 1), &[(0.0, EE), (seconds, EH)], 0.5).shaped(wobble(13.0, 1.0));
            mix().with(1.0, snicker).with(0.5, dust(seconds, 200.0).band(5_000.0, 1.0))
        },
        call: &[(0.25, 7.0), (0.25, 5.0), (0.25, 3.0), (0.35, 0.0)],
        flight: |seconds| fire(seconds).high(900.0).shaped(wobble(12.0, 0.7)),
        attack: || run(&[36, 31, 26, 19], 0.04, |hertz| chime(hertz, 0.25)).with(1.0, whoosh(0.3, 3_000.0)),
        remains: || tick(4_000.0, 0.3),
    },
];

const BOSSES: [Angel; 3] = [
    Angel {
        name: "great-wheel",
        hertz: 55.0,
        size: 2.6,
        timbre: |seconds, pitch| {
            mix()
                .with(1.0, (ANGELS[3].timbre)(seconds, pitch))
                .with(0.6, creak(seconds, |t| pitch(t) * 0.6))
                .driven(2.0)
        },
        flight: |seconds| wheels(seconds, 55.0, 2.5).with(0.8, rumble(seconds, 140.0)),
        attack: || {
            mix().with(1.0, wheels(2.2, 70.0, 13.0)).with(1.0, rumble(2.2, 260.0)).shaped(swell(0.5, 2.2))
        },
        ..ANGELS[3]
    },
    Angel {
        name: "flaming-sword",
        hertz: 330.0,
        size: 2.2,
        // A blade drawn along a stone.
        timbre: |seconds, pitch| {
            let sing = |ratio: f32| noise(seconds).band(|t| pitch(t) * ratio, 70.0);
            [1.0, 2.756, 5.404, 8.93, 13.3]
                .into_iter()
                .fold(fire(seconds), |sum, ratio| sum.with(0.9, sing(ratio)))
        },
        call: &[(0.3, 0.0), (0.25, 1.0), (0.6, 7.0)],
        flight: |seconds| fire(seconds).with(0.8, wings(seconds, 0.75, 350.0)),
        attack: || {
            whoosh(1.3, 420.0).with(0.25, fire(1.6).shaped(swell(0.4, 1.6))).then(
                0.35,
                0.15,
                chime(1_250.0, 1.4),
            )
        },
        remains: || metal(330.0, 2.5),
    },
    Angel {
        name: "voice",
        hertz: 73.4,
        size: 2.6,
        // Like many waters.
        timbre: |seconds, pitch| {
            let part = |ratio: f32| folds(seconds, |t| pitch(t) * ratio, 3);
            let all = [1.0, 1.5, 2.0, 4.0, 4.24, 6.0]
                .into_iter()
                .fold(mix(), |sum, ratio| sum.with(1.0, part(ratio)));
            mouth(&all, &[(0.0, OO), (seconds * 0.3, EH), (seconds * 0.6, AH), (seconds, OH)], 1.2)
        },
        call: &[(0.4, 0.0), (0.3, 1.0), (0.6, 0.0)],
        flight: |seconds| {
            series(7, |_| (between(0.0, 0.2), 1.0, babble(24, between(70.0, 220.0), 0.22, 1, about(1.1))))
                .lasting(seconds + 0.1)
        },
        attack: || choir(1.6, &[-24, -17, -12, -11, -5, 0], AH).driven(3.0).with(0.8, blast(1.8, 45.0)),
        remains: || choir(3.0, &[-12, -5, 0, 4, 7], OO),
    },
];

pub fn write(book: &mut Book) {
    for (group, takes, lufs) in [(&ANGELS[..], 2, -15.0), (&BOSSES[..], 1, -9.0)] {
        for &angel in group {
            let name = |gesture| format!("{}-{gesture}", angel.name);
            book.effect(&name("call"), takes, lufs - 1.0, move || angel.call());
            book.effect(&name("warn"), takes, lufs + 3.0, move || angel.warning());
            book.effect(&name("attack"), takes, lufs, angel.attack);
            book.effect(&name("fall"), takes, lufs, move || angel.fall());
            book.looping(&name("flight"), 4.0, lufs - 11.0, angel.flight);
        }
    }
    book.effect("boss-stagger", 1, -11.0, || {
        let reel = wobble(5.0, 0.06);
        partials(1.6, |t| glide(190.0, 90.0, 0.6)(t) * reel(t), &[(1.0, 1.0), (2.4, 0.6), (4.1, 0.4)])
            .decaying(2.2)
            .with(2.0, metal(150.0, 1.6))
    });
    book.effect("weak-point", 2, -10.0, || {
        blast(1.0, 70.0).with(0.7, jingle(0.6, 2_600.0, 22)).in_hall(1.5, 0.3)
    });
    book.speech("voice-confound", 2, -9.0, || {
        series(6, |index| {
            (index * 0.12, 1.0, babble(8, 65.0 * (1.0 + index * 0.6), 0.24, 2, 1.4 - index * 0.12))
        })
        .in_hall(2.0, 0.5)
    });
}

impl Angel {
    fn sing(&self, seconds: f32, semitones: impl Curve, effort: impl Curve) -> Wave {
        let voice = (self.timbre)(seconds, &|t| self.hertz * (semitones.at(t) / 12.0).exp2());
        mix()
            .with(1.0, voice)
            .with(0.045, noise(seconds).band(7_000.0, 1.5).shaped(wander(30.0, 0.8)))
            .shaped(effort)
    }

    fn call(&self) -> Wave {
        let mut now = 0.0;
        series(self.call.len(), |index| {
            let (length, note) = self.call[index as usize];
            let length = about(length * self.size);
            now += length;
            let sung = self.sing(
                length * 1.25,
                glide(note - 1.5, note, length / 6.0),
                hold(length * 0.2, length * 0.6, length * 0.6),
            );
            (now - length, about(1.0), sung)
        })
    }

    fn warning(&self) -> Wave {
        let seconds = 0.55 + 0.4 * self.size;
        let rate = about(5.0);
        let quickening = |t: f32| 0.62 + 0.38 * (TAU * rate * t * (1.0 + t / seconds)).cos();
        let effort =
            |t| [(0.0, 0.0), (0.02, 0.6), (seconds - 0.08, 1.0), (seconds, 0.0)].at(t) * quickening(t);
        self.sing(seconds, [(0.0, -2.0), (seconds * 0.6, 3.0), (seconds, about(10.0))], effort)
    }

    fn fall(&self) -> Wave {
        let seconds = 0.5 * self.size * self.size.max(1.0).sqrt() + 0.2;
        let cry = self.sing(
            seconds,
            [(0.0, 4.0), (seconds * 0.15, 6.0), (seconds, about(-13.0))],
            swell(0.03, seconds),
        );
        mix().with(1.0, cry).with(0.7, thump(130.0 / self.size, 0.25)).then(0.04, 0.6, (self.remains)()).then(
            0.05,
            0.25,
            jingle(0.35, 4_200.0, 7),
        )
    }
}

/// Each downstroke pushes air, and the feathers hiss after it.
fn wings(seconds: f32, beats_per_second: f32, hertz: f32) -> Wave {
    let stroke = (0.8 / beats_per_second).min(0.6);
    series((seconds * beats_per_second).ceil() as usize, |index| {
        let beat =
            mix().with(1.0, whoosh(stroke, hertz)).then(stroke * 0.2, 0.18, rustle(stroke * 0.7, 5_000.0));
        (index / beats_per_second, about(1.0), beat)
    })
}

/// Rims that hum as they turn, and teeth that knock.
fn wheels(seconds: f32, hertz: f32, knocks_per_second: f32) -> Wave {
    let hum = partials(seconds, hertz, &[(1.0, 1.0), (2.83, 0.7), (2.86, 0.5), (5.42, 0.4), (8.77, 0.2)]);
    let knocks = series((seconds * knocks_per_second) as usize, |index| {
        (index / knocks_per_second, between(0.4, 1.0), metal(hertz * (4.0 + index % 3.0), 0.18))
    });
    mix().with(0.5, hum.shaped(wobble(1.5, 0.5))).with(1.0, knocks).with(0.3, scrape(seconds, hertz * 6.0))
}
