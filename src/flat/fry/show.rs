//! Turns what happens in the kitchen into sound, splashes, floating words and the cat's moods.

use std::fmt;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::cat::{Cat, Mood};
use super::fish::{Doneness, Place};
use super::kitchen::{BARREL, COUNTER, Event, Kitchen, PLATE};
use super::physics::Body;
use super::recipes::Recipes;
use crate::flat::kit::{Particle, Particles};
use crate::frame::canvas::Colour;
use crate::frame::{Cues, Loop, Sound, TICK_SECONDS};
use crate::name;

pub const YELLOW: Colour = Colour::hex(0xffd83c);
pub const GREEN: Colour = Colour::hex(0x9cf078);
pub const RED: Colour = Colour::hex(0xff6450);
pub const REMARK_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug)]
pub enum Words {
    Said(&'static str),
    Points(u32),
    Seconds(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Remark {
    pub words: Words,
    pub at: Vec2,
    pub colour: Colour,
    pub age: f32,
}

#[derive(Debug)]
pub struct Show {
    pub particles: Particles,
    pub remarks: ArrayVec<Remark, 12>,
    pub cat: Cat,
    pub pan_before: Body,
    /// Seconds since each of these last happened.
    pub since_toss: f32,
    pub since_leap: f32,
    second: u32,
}

impl fmt::Display for Words {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Said(words) => text.write_str(words),
            Self::Points(points) => write!(text, "+{points}"),
            Self::Seconds(seconds) => write!(text, "+{seconds:.1} s"),
        }
    }
}

impl Show {
    pub fn new(kitchen: &Kitchen) -> Self {
        Self {
            particles: Particles::default(),
            remarks: ArrayVec::new(),
            cat: Cat::default(),
            pan_before: kitchen.pan,
            since_toss: 9.0,
            since_leap: 9.0,
            second: 0,
        }
    }

    pub fn tick(&mut self, kitchen: &Kitchen, recipes: &Recipes, playing: bool, cues: &mut Cues) {
        self.particles.tick();
        self.cat.tick(kitchen, recipes);
        for since in [&mut self.since_toss, &mut self.since_leap] {
            *since += TICK_SECONDS;
        }
        self.remarks.retain(|remark| {
            remark.age += TICK_SECONDS;
            remark.age < REMARK_SECONDS
        });
        kitchen.events.iter().for_each(|&event| self.mark(event, kitchen.streak, cues));
        cues.loops.clear();
        if playing {
            self.sizzle(kitchen, recipes, cues);
            let second = kitchen.seconds_left.ceil() as u32;
            if std::mem::replace(&mut self.second, second) > second && second <= 10 {
                cues.play(name!("fry-tick"));
            }
        }
    }

    fn sizzle(&mut self, kitchen: &Kitchen, recipes: &Recipes, cues: &mut Cues) {
        let heat = kitchen.heat();
        for fish in &kitchen.fish {
            let (at, velocity) = (fish.body.at, vec2(0.0, -130.0));
            let steam =
                Particle { at, velocity, radius: 44.0, seconds: 1.0, soft: true, ..Particle::default() };
            if fish.sides[fish.underside()] > recipes.burnt - 0.35
                || fish.doneness(recipes) == Doneness::Burnt
            {
                self.particles.trickle(
                    26.0,
                    70.0,
                    Particle { colour: Colour::hex(0x2b1a24).alpha(0.6), ..steam },
                );
            } else if fish.place != Place::Air {
                self.particles.trickle(9.0, 70.0, Particle { colour: Colour::WHITE.alpha(0.5), ..steam });
            }
            if fish.place == Place::Pan && heat > 0.05 {
                self.particles.trickle(40.0 * heat, 300.0, drop(at, YELLOW, 5.0));
                let pitch = 0.9 + 0.12 * fish.sides[fish.underside()].min(3.0);
                let sound = Sound::new(name!("fry-sizzle")).with_gain(heat.min(1.0)).with_pitch(pitch);
                cues.loops.clear();
                cues.loops.push(Loop { id: 0, sound });
            }
        }
    }

    fn mark(&mut self, event: Event, streak: u32, cues: &mut Cues) {
        let water = Colour::hex(0xa8e4f8);
        let over_plate = PLATE - vec2(0.0, 120.0);
        match event {
            Event::Leapt => {
                self.since_leap = 0.0;
                self.particles.burst(12, 320.0, drop(BARREL - vec2(0.0, 80.0), water, 9.0));
                cues.play(name!("fry-flop"));
            }
            Event::Tossed => {
                self.since_toss = 0.0;
                cues.play(name!("fry-toss"));
            }
            Event::Landed(at) => {
                self.particles.burst(9, 380.0, drop(at, YELLOW, 7.0));
                cues.play(name!("fry-land"));
            }
            Event::Cooked(at) => {
                self.particles.burst(16, 420.0, drop(at, Colour::WHITE, 8.0));
                cues.play(name!("fry-cooked"));
            }
            Event::Burnt(at) => {
                self.say(Words::Said("Burnt!"), at - vec2(0.0, 130.0), RED);
                cues.play(name!("fry-burnt"));
            }
            Event::Dropped(at) => {
                let at = vec2(at.x.clamp(150.0, 1770.0), COUNTER);
                self.particles.burst(18, 420.0, drop(at, water, 10.0));
                self.say(Words::Said("Dropped!"), at - vec2(0.0, 90.0), RED);
                self.cat.feel(Mood::Cross);
                cues.play(name!("fry-splat"));
            }
            Event::Plated => {
                cues.play(name!("fry-serve"));
                cues.play(name!("fry-meow"));
            }
            Event::Refused(doneness) => {
                let burnt = doneness == Doneness::Burnt;
                self.particles.burst(
                    20,
                    520.0,
                    drop(PLATE, if burnt { Colour::hex(0x2b1a24) } else { water }, 11.0),
                );
                self.say(Words::Said(if burnt { "Cinders!" } else { "Still raw!" }), over_plate, RED);
                self.cat.feel(Mood::Cross);
                cues.play(name!("fry-hiss"));
            }
            Event::Eaten { points, seconds, ordered } => {
                self.particles.burst(14, 400.0, drop(PLATE, YELLOW, 9.0));
                self.say(Words::Points(points), over_plate, YELLOW);
                self.say(Words::Seconds(seconds), vec2(1290.0, 150.0), GREEN);
                self.cat.feel(if ordered { Mood::Delighted } else { Mood::Munching });
                cues.play(name!("fry-munch"));
                cues.play(name!("fry-time"));
                if streak > 1 {
                    cues.sounds
                        .push(Sound { degree: Some(streak.min(8) as u8), ..Sound::new(name!("fry-streak")) });
                }
                if ordered {
                    cues.play(name!("fry-order"));
                    cues.play(name!("fry-purr"));
                }
            }
            Event::RushBegan => {
                self.say(Words::Said("Rush hour! Double points"), vec2(840.0, 420.0), YELLOW);
                cues.play(name!("fry-rush"));
            }
        }
    }

    /// A remark goes below any fresh ones in the same place.
    fn say(&mut self, words: Words, at: Vec2, colour: Colour) {
        let fresh =
            self.remarks.iter().filter(|old| old.age < 0.6 && (old.at.x - at.x).abs() < 100.0).count();
        if !self.remarks.is_full() {
            self.remarks.push(Remark { words, at: at + Vec2::Y * 56.0 * fresh as f32, colour, age: 0.0 });
        }
    }
}

fn drop(at: Vec2, colour: Colour, radius: f32) -> Particle {
    Particle { at, velocity: vec2(0.0, -320.0), gravity: 1500.0, radius, colour, seconds: 0.5, soft: false }
}
