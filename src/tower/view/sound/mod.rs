//! Gives the tower its sound: a cue and perhaps a caption for each event, a loop for each thing that keeps
//! sounding, and the music that suits the moment.

mod arms;
mod events;
mod foes;
mod loops;
mod music;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::Vec3;

use crate::frame::{Caption, Cues, Name, Sound, TICK_SECONDS, TICKS_PER_SECOND};
use crate::name;
use crate::tower::motion::around;
use crate::tower::{Event, Phase, Tower};

const CAPTION_SECONDS: f32 = 2.2;
const MOST_CAPTIONS: usize = 4;
/// One sound twice within this many ticks and metres would be heard as a single louder one.
const BLUR_TICKS: u64 = 5;
const BLUR_METRES: f32 = 6.0;
/// Below this share of its integrity, the tower groans.
const FAILING: f32 = 0.3;
/// The last storey is then as high as the mixer's longest echo.
const ECHO_METRES_A_STOREY: f32 = 22.0;

/// What an event sounds like, and how to say so.
#[derive(Clone, Copy, Debug)]
struct Heard {
    sound: Sound,
    caption: Option<&'static str>,
}

impl Heard {
    fn saying(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    fn gain(self, gain: f32) -> Self {
        Self { sound: self.sound.with_gain(gain), ..self }
    }

    fn pitch(self, pitch: f32) -> Self {
        Self { sound: self.sound.with_pitch(pitch), ..self }
    }

    fn in_key(self, degree: u8) -> Self {
        Self { sound: Sound { degree: Some(degree), ..self.sound }, ..self }
    }
}

fn placed(name: Name, at: Vec3) -> Heard {
    Heard { sound: Sound::placed(name, at), caption: None }
}

fn everywhere(name: Name) -> Heard {
    Heard { sound: Sound::new(name), caption: None }
}

pub struct Soundtrack {
    captions: ArrayVec<Caption, MOST_CAPTIONS>,
    /// The last sounds, and the ticks on which they began.
    recent: ArrayVec<(Sound, u64), 16>,
    /// How many orbs have been gathered in a row, and the tick of the last.
    gathered: (u8, u64),
    music: music::Programme,
    /// Of its own, since sound must not disturb the rules' dice.
    chance: fastrand::Rng,
}

impl Default for Soundtrack {
    fn default() -> Self {
        Self {
            captions: ArrayVec::new(),
            recent: ArrayVec::new(),
            gathered: (0, 0),
            music: music::Programme::default(),
            chance: fastrand::Rng::with_seed(0),
        }
    }
}

impl Soundtrack {
    /// Call after each tick.
    pub fn observe(&mut self, tower: &Tower, cues: &mut Cues) {
        self.captions.retain(|caption| {
            caption.seconds_left -= TICK_SECONDS;
            caption.seconds_left > 0.0
        });
        cues.music = Some(self.music.choose(tower));
        cues.open_height = Some(ECHO_METRES_A_STOREY * tower.storey() as f32);
        loops::list(tower, &mut cues.loops);
        for event in tower.events() {
            let Some(mut heard) = events::heard(event) else { continue };
            match *event {
                Event::LightGathered { .. } => heard = heard.in_key(self.next_orb(tower.ticks())),
                Event::Warned { at, .. } | Event::Attacked { at, .. } | Event::BossWarned { at, .. } => {
                    let maker =
                        cues.loops.iter().find(|each| each.sound.at.is_some_and(|it| it.distance(at) < 0.5));
                    heard.sound.follows = maker.map(|each| each.id);
                }
                _ => {}
            }
            self.play(heard, tower.ticks(), cues);
        }
        if let Some(heard) = self.unprompted(tower) {
            self.play(heard, tower.ticks(), cues);
        }
    }

    /// Oldest first.
    pub fn captions(&self) -> &[Caption] {
        &self.captions
    }

    fn play(&mut self, Heard { sound, caption }: Heard, tick: u64, cues: &mut Cues) {
        let blurs = |(earlier, then): &(Sound, u64)| {
            let near = earlier.at.unwrap_or_default().distance(sound.at.unwrap_or_default()) < BLUR_METRES;
            (earlier.name, earlier.degree) == (sound.name, sound.degree)
                && near
                && tick.abs_diff(*then) < BLUR_TICKS
        };
        if self.recent.iter().any(blurs) {
            return;
        }
        push_newest(&mut self.recent, (sound, tick));
        cues.sounds.push(sound);
        if let Some(text) = caption {
            self.captions.retain(|older| older.text != text);
            push_newest(&mut self.captions, Caption { text, at: sound.at, seconds_left: CAPTION_SECONDS });
        }
    }

    /// Orbs gathered in quick succession climb the scale.
    fn next_orb(&mut self, tick: u64) -> u8 {
        let (degree, last) = self.gathered;
        let in_a_row = tick.abs_diff(last) < u64::from(TICKS_PER_SECOND);
        self.gathered = (if in_a_row { (degree + 1) % 8 } else { 0 }, tick);
        self.gathered.0
    }

    /// What sounds now and then with no event behind it.
    fn unprompted(&mut self, tower: &Tower) -> Option<Heard> {
        let mut every = |seconds: f32| self.chance.f32() < TICK_SECONDS / seconds;
        let (cry, groan, bird) = (every(2.5), every(7.0), every(6.0));
        if cry {
            let mut angels = tower.angels();
            let mut angels = angels.iter();
            let which = self.chance.usize(..angels.len().max(1));
            let (angel, motion) = angels.nth(which)?;
            let call = placed(foes::angel(angel.kind).call, motion.position()).gain(0.7);
            return Some(Heard { sound: Sound { follows: Some(angel.id.0), ..call.sound }, ..call });
        }
        let fighting = tower.phase() == Phase::Fighting;
        if groan && fighting && tower.integrity() < FAILING * tower.full_integrity() {
            return Some(placed(name!("tower-groan"), Vec3::NEG_Y).saying("the tower groans"));
        }
        let sky = around(self.chance.f32() * std::f32::consts::TAU, 25.0, -5.0);
        (bird && !fighting && tower.storey() <= 3).then(|| placed(name!("swift"), sky))
    }
}

fn push_newest<T, const N: usize>(list: &mut ArrayVec<T, N>, newest: T) {
    if list.is_full() {
        list.remove(0);
    }
    list.push(newest);
}
