//! How each kind of foe moves, attacks and takes a blow.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;
use serde::Serialize;

use super::body::Body;
use super::figures::FoeFigures;
use super::house::{Era, Ground, House, Kind, Thing, cell_of, middle, way_of};
use super::puzzle::State;
use crate::frame::TICK_SECONDS;

/// Foes notice the hero within the first distance, and charge within the second.
const NOTICE: [f32; 2] = [6.0, 3.5];
const CHARGE_SECONDS: f32 = 0.55;
/// So many turned shots crack the boss, and so many blows then close the crack.
const CRACKS: u8 = 2;
const BLOWS_TO_A_CRACK: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mood {
    Resting,
    Warning,
    Charging,
    Dazed,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Foe {
    /// Its place among the room's things.
    pub thing: usize,
    pub kind: Kind,
    pub era: Era,
    pub body: Body,
    pub health: u8,
    pub mood: Mood,
    /// Left of its mood.
    pub seconds: f32,
    pub age: f32,
    /// Seconds until the blade can touch it again.
    pub flinch: f32,
    /// The seconds for which the boss's crack stays open.
    pub exposed: f32,
    cracks: u8,
    aim: Vec2,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shot {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Who fired it, by place among the foes.
    pub owner: usize,
    pub turned: bool,
}

pub type Shots = ArrayVec<Shot, 64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Blade,
    TurnedShot,
}

impl Foe {
    pub fn new(place: usize, thing: &Thing, figures: FoeFigures) -> Self {
        Self {
            thing: place,
            kind: thing.kind,
            era: thing.prime(),
            body: Body::on(thing.at),
            health: figures.health.get(),
            mood: Mood::Resting,
            seconds: figures.rest,
            age: place as f32,
            flinch: 0.0,
            exposed: 0.0,
            cracks: 0,
            aim: Vec2::Y,
        }
    }

    pub fn is_about(&self, era: Era) -> bool {
        self.health > 0 && (self.era == era || self.kind == Kind::Boss)
    }

    pub fn radius(&self) -> f32 {
        if self.kind == Kind::Boss { 0.95 } else { 0.35 }
    }

    /// Returns how many shots it fires, and the angle between them.
    pub fn tick(&mut self, house: &House, state: &State, hero: Vec2, figures: FoeFigures) -> (u8, f32) {
        self.age += TICK_SECONDS;
        for timer in [&mut self.seconds, &mut self.flinch, &mut self.exposed] {
            *timer = (*timer - TICK_SECONDS).max(0.0);
        }
        let (room, to_hero) = (state.room(house), hero - self.body.at);
        let (home, mut volley) = (room.things[self.thing].at, (0_u8, 0.0_f32));
        let roaming = self.heading(middle(home), to_hero) * figures.speed;
        let velocity = match self.mood {
            Mood::Resting => roaming,
            Mood::Charging => self.aim * figures.attack_speed,
            Mood::Warning | Mood::Dazed => Vec2::ZERO,
        };
        if velocity != Vec2::ZERO {
            self.body.facing = way_of(velocity);
        }
        let flies = self.kind == Kind::Moth;
        let is_free = |at| {
            let ground = if room.contains(at) { state.ground(house, state.era, at) } else { Ground::Wall };
            ground == Ground::Floor || (flies && ground == Ground::Gap)
        };
        self.body.slide((velocity + self.body.knock) * TICK_SECONDS, is_free);
        self.body.knock *= 0.9;
        if self.seconds > 0.0 {
            return volley;
        }
        let (way, offset) = (way_of(to_hero), cell_of(hero) - home);
        let far = offset.abs().element_sum();
        let is_ready = match self.kind {
            Kind::Sentry => offset == way * far && far < state.sight(house, home, way),
            Kind::Boss => true,
            _ => to_hero.length() < NOTICE[1],
        };
        (self.mood, self.seconds) = match (self.mood, self.kind) {
            (Mood::Resting, _) if !is_ready => return volley,
            (Mood::Resting, kind) => {
                self.aim = if kind == Kind::Sentry { way.as_vec2() } else { to_hero.normalize_or(Vec2::Y) };
                self.body.facing = way;
                (Mood::Warning, figures.warning)
            }
            (Mood::Warning, Kind::Sentry | Kind::Boss) => {
                let fury: u8 = ((figures.health.get() - self.health) / BLOWS_TO_A_CRACK).min(3);
                volley = match (self.kind, state.era) {
                    (Kind::Boss, Era::Present) => (6 + 3 * fury, TAU / f32::from(6 + 3 * fury)),
                    _ => (1 + 2 * fury, 0.4),
                };
                (Mood::Resting, figures.rest)
            }
            (Mood::Warning, _) => (Mood::Charging, CHARGE_SECONDS),
            (Mood::Charging, Kind::Warden) => (Mood::Dazed, figures.daze),
            (Mood::Charging | Mood::Dazed, _) => (Mood::Resting, figures.rest),
        };
        volley
    }

    fn heading(&self, home: Vec2, to_hero: Vec2) -> Vec2 {
        let (toward, is_near) = (to_hero.normalize_or_zero(), to_hero.length() < NOTICE[0]);
        let round_home = |radius: Vec2| {
            let post = home + Vec2::from_angle(self.age * 0.5) * radius;
            (post - self.body.at).clamp_length_max(1.0)
        };
        match self.kind {
            Kind::Boss => round_home(Vec2::new(3.5, 0.8)),
            Kind::Moth if is_near => toward.perp() + toward * (to_hero.length() - 2.5).clamp(-1.0, 1.0),
            _ if is_near => toward,
            _ => round_home(Vec2::ONE),
        }
    }

    pub fn fire(&self, owner: usize, (count, angle): (u8, f32), speed: f32, shots: &mut Shots) {
        for index in (0..count).take(shots.remaining_capacity()) {
            let way = Vec2::from_angle((f32::from(index) - f32::from(count / 2)) * angle).rotate(self.aim);
            shots.push(Shot { at: self.body.at + way * 0.6, velocity: way * speed, owner, turned: false });
        }
    }

    pub fn daze(&mut self, figures: FoeFigures) {
        if self.kind != Kind::Boss && self.mood != Mood::Dazed {
            (self.mood, self.seconds) = (Mood::Dazed, figures.daze);
        }
    }

    /// Says whether the blow told, rather than glancing off.
    pub fn suffer(&mut self, blow: Blow, from: Vec2, era: Era, figures: FoeFigures) -> bool {
        let away = (self.body.at - from).normalize_or_zero();
        let is_shielded = self.mood != Mood::Dazed && self.body.facing.as_vec2().dot(away) < -0.3;
        match (self.kind, blow) {
            (Kind::Boss, Blow::TurnedShot) if era == Era::Past && self.exposed == 0.0 => {
                self.cracks = (self.cracks + 1) % CRACKS;
                self.exposed = if self.cracks == 0 { figures.daze } else { 0.0 };
                return true;
            }
            (Kind::Boss, Blow::Blade) if era == Era::Present && self.exposed > 0.0 => {
                if (self.health - 1).is_multiple_of(BLOWS_TO_A_CRACK) {
                    self.exposed = 0.0;
                }
            }
            (Kind::Boss, _) | (Kind::Sentry, Blow::Blade) => return false,
            (Kind::Sentry, _) => {}
            (Kind::Warden, Blow::Blade) if is_shielded => {
                if self.mood == Mood::Charging {
                    self.daze(figures);
                }
                return false;
            }
            (kind, _) => {
                self.body.knock = away * if kind == Kind::Warden { 3.0 } else { 9.0 };
                self.daze(figures);
            }
        }
        self.health -= 1;
        true
    }
}
