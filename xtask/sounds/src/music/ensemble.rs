//! The players: how each sounds a note, where they sit, and how loud they are.

use crate::synth::*;

#[derive(Clone, Copy)]
pub struct Tone {
    pub hertz: f32,
    pub from_hertz: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    pub sound: fn(Tone) -> Wave,
    pub octave: i32,
    pub decibels: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
    /// How far right each octave moves.
    pub spread: f32,
    /// How much goes to the hall.
    pub wet: f32,
    /// Layer 0 always plays; the others enter with danger.
    pub layer: usize,
}

impl Player {
    const fn new(
        name: &'static str,
        octave: i32,
        decibels: f32,
        pan: f32,
        wet: f32,
        sound: fn(Tone) -> Wave,
    ) -> Self {
        Self { name, sound, octave, decibels, pan, spread: 0.0, wet, layer: 0 }
    }

    const fn spread(self, spread: f32) -> Self {
        Self { spread, ..self }
    }

    pub const fn up(self, octaves: i32) -> Self {
        Self { octave: self.octave + octaves, ..self }
    }

    pub const fn louder(self, decibels: f32) -> Self {
        Self { decibels: self.decibels + decibels, ..self }
    }

    pub const fn at(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub const fn layer(self, layer: usize) -> Self {
        Self { layer, ..self }
    }
}

impl Tone {
    /// A blown note slides in from the last one, or from just under, and its vibrato comes late.
    fn line(self, vibrato: f32) -> impl Fn(f32) -> f32 {
        let from = if self.from_hertz == self.hertz { self.hertz * 0.975 } else { self.from_hertz };
        let (slide, shake, drift) =
            (glide(from, self.hertz, 0.018), wobble(about(5.3), vibrato), wander(4.0, 0.002));
        move |t| slide(t) * drift(t) * (1.0 + (shake(t) - 1.0) * [(0.2, 0.0), (0.7, 1.0)].at(t))
    }

    /// A long note swells a little, and eases before it ends.
    fn breath(self, attack: f32, release: f32) -> impl Fn(f32) -> f32 {
        let (gate, arch) =
            (hold(attack, self.seconds - 0.02, release), swell(self.seconds * 0.45, self.seconds * 1.2));
        move |t| gate(t) * (0.78 + 0.22 * arch(t))
    }

    fn sung(self, vowel: Vowel, attack: f32) -> Wave {
        let size = if self.hertz > 280.0 { 0.86 } else { 1.03 };
        let source = folds(self.seconds + 0.4, self.hertz, 5);
        mouth(&source, &[(0.0, OO), (attack, vowel)], size).low(5_500.0).shaped(self.breath(attack, 0.38))
    }

    /// Damped by the hand soon after its written end.
    fn stopped(self, wave: Wave) -> Wave {
        wave.shaped(hold(0.001, self.seconds, 0.14))
    }
}

pub const LYRE: Player = Player::new("lyre", -1, -5.0, -0.3, 0.35, |tone| {
    lyre(tone.hertz, 3.2).shaped(hold(0.001, tone.seconds + 0.35, 0.8))
})
.spread(0.25);
pub const SOLO_LYRE: Player = Player { octave: 0, decibels: 1.0, pan: 0.05, ..LYRE };
pub const BASS_LYRE: Player = Player::new("bass lyre", -2, -1.5, 0.0, 0.1, |tone| {
    string(tone.hertz, 3.5, 0.2, 0.45).shaped(hold(0.003, tone.seconds, 0.3))
});
/// Two strings to a course, and a plectrum.
pub const LUTE: Player = Player::new("lute", -1, -3.0, 0.35, 0.22, |tone| {
    let course =
        string(tone.hertz, 1.6, 0.11, 0.75).then(0.004, 0.8, string(tone.hertz * 1.003, 1.6, 0.14, 0.75));
    tone.stopped(course.coloured(&[(180.0, 3.0, 0.7), (390.0, 3.0, 0.6)]))
});
pub const REED: Player = Player::new("reed", 0, -1.0, 0.2, 0.45, |tone| {
    reed(tone.seconds + 0.1, tone.line(0.011), tone.breath(0.05, 0.09), 0.36, 1_500.0)
});
pub const SHAWM: Player = Player::new("shawm", 0, -2.0, 0.2, 0.4, |tone| {
    reed(tone.seconds + 0.06, tone.line(0.009), tone.breath(0.02, 0.05), 0.2, 2_600.0)
});
pub const FLUTE: Player = Player::new("flute", 1, -3.0, -0.1, 0.55, |tone| {
    flute(tone.seconds + 0.1, tone.line(0.008), 0.3).shaped(tone.breath(0.06, 0.09))
});
pub const HORN: Player = Player::new("horn", -1, -3.0, -0.25, 0.5, |tone| {
    let one = |detune: f32| brass(tone.seconds + 0.15, tone.hertz * detune, tone.breath(0.07, 0.14));
    mix().with(1.0, one(1.0)).then(0.012, 0.6, one(1.004))
});
pub const CHOIR: Player = Player::new("choir", 0, -10.0, 0.1, 0.9, |tone| tone.sung(AH, 0.35)).spread(0.9);
pub const HUM: Player = Player::new("hum", 0, -13.5, 0.1, 0.9, |tone| tone.sung(OO, 0.6)).spread(0.9);
pub const WOMEN: Player = Player::new("women", 0, -2.5, 0.15, 0.8, |tone| tone.sung(AH, 0.1));
pub const MEN: Player = Player::new("men", -1, -4.0, -0.15, 0.6, |tone| tone.sung(OH, 0.08));
pub const TENORS: Player = Player::new("tenors", -1, -5.0, 0.5, 0.7, |tone| tone.sung(EH, 0.08));
pub const BELLS: Player = Player::new("bells", 0, -8.0, 0.3, 0.6, |tone| bell(tone.hertz, 4.0));
pub const CHIMES: Player =
    Player::new("chimes", 1, -13.0, 0.2, 0.8, |tone| chime(tone.hertz, 1.8)).spread(0.4);

pub const DOUM: Player = Player::new("doum", 0, -1.0, 0.0, 0.15, |_| drum(73.0, 0.55, 0.12));
pub const TEK: Player = Player::new("tek", 0, -8.0, 0.15, 0.2, |_| drum(about(290.0), 0.16, 0.9));
pub const WAR_DRUM: Player = Player::new("war drum", 0, 2.0, 0.0, 0.4, |_| drum(52.0, 1.1, 0.25).driven(1.8));
pub const JAR: Player = Player::new("jar", 0, -5.0, -0.1, 0.2, |_| {
    sine(0.4, glide(85.0, 125.0, 0.08)).decaying(0.4).with(0.3, clay(900.0, 0.05))
});
pub const BRICKS: Player = Player::new("bricks", 0, -15.0, -0.3, 0.3, |_| clay(about(1_100.0), 0.07));
pub const SISTRUM: Player = Player::new("sistrum", 0, -19.0, -0.25, 0.25, |_| jingle(0.04, 5_200.0, 7));
pub const CYMBALS: Player = Player::new("cymbals", 0, -21.0, 0.4, 0.5, |_| chime(2_640.0, 1.6));
pub const ANVIL: Player = Player::new("anvil", 0, -14.0, 0.3, 0.4, |_| metal(880.0, 0.5));
pub const GONG: Player =
    Player::new("gong", 0, -6.0, 0.0, 0.6, |_| metal(98.0, 5.0).low(glide(500.0, 3_500.0, 0.4)));

pub const ZITHER: Player =
    Player::new("zither", 0, -3.0, -0.2, 0.4, |tone| string(tone.hertz, 1.9, 0.1, 0.85)).spread(0.3);
pub const CLARINET: Player = Player::new("clarinet", 0, -2.0, 0.2, 0.2, |tone| {
    reed(tone.seconds + 0.05, tone.line(0.008), tone.breath(0.02, 0.04), 0.48, 2_200.0)
});
pub const BANJO: Player = Player::new("banjo", -1, -11.0, -0.4, 0.15, |tone| {
    tone.stopped(string(tone.hertz, 0.7, 0.09, 0.9).coloured(&[(380.0, 2.0, 1.0), (1_400.0, 2.0, 1.0)]))
});
pub const DOUBLE_BASS: Player =
    Player::new("double bass", -2, 0.0, 0.0, 0.05, |tone| tone.stopped(string(tone.hertz, 1.6, 0.22, 0.3)));
pub const XYLOPHONE: Player =
    Player::new("xylophone", 1, -4.0, -0.15, 0.25, |tone| marimba(tone.hertz, 0.5)).spread(0.3);
pub const BRUSH: Player = Player::new("brush", 0, -18.0, 0.25, 0.15, |_| tick(4_500.0, 0.16));
pub const MUSICAL_BOX: Player =
    Player::new("musical box", 1, -3.0, 0.1, 0.7, |tone| tine(tone.hertz, 2.2)).spread(0.3);
/// The same box, its comb rusted out of tune.
pub const RUSTED_BOX: Player =
    Player { name: "rusted box", sound: |tone| tine(tone.hertz * between(0.992, 1.004), 2.4), ..MUSICAL_BOX };
pub const STRINGS: Player = Player::new("strings", 0, -13.0, 0.0, 0.6, |tone| {
    let bowed = folds(tone.seconds + 0.3, tone.hertz, 3).low(2_600.0);
    bowed
        .coloured(&[(290.0, 3.0, 1.0), (520.0, 3.0, 0.8), (2_400.0, 2.0, 0.7)])
        .shaped(tone.breath((tone.seconds / 4.0).min(0.4), 0.28))
})
.spread(0.7);
pub const CLOCK: Player = Player::new("clock", 0, -21.0, -0.45, 0.6, |_| wood(1_000.0, 0.05));
pub const GUITAR: Player = Player::new("guitar", -1, -5.0, -0.25, 0.2, |tone| {
    string(tone.hertz, 2.0, 0.26, 0.3).coloured(&[(105.0, 3.0, 0.8), (210.0, 3.0, 0.8)]).shaped(hold(
        0.002,
        tone.seconds + 0.5,
        0.3,
    ))
});
pub const KALIMBA: Player = Player::new("kalimba", 0, -1.0, 0.2, 0.35, |tone| tine(tone.hertz, 1.3));
pub const WHISTLE: Player = Player::new("whistle", 1, -6.0, 0.05, 0.4, |tone| {
    let line = tone.line(0.012);
    sine(tone.seconds + 0.08, &line)
        .with(0.12, noise(tone.seconds + 0.08).band(&line, 9.0))
        .shaped(tone.breath(0.05, 0.07))
});
