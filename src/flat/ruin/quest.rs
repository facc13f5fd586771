//! The adventure from tick to tick: the hero's walking and deeds, in the room that she is in.

use fastrand::Rng;
use glam::{IVec2, Vec2};
use serde::Serialize;

use super::body::Body;
use super::figures::Figures;
use super::foes::{Foe, Shots};
use super::house::{House, Kind, cell_of, middle, way_of};
use super::puzzle::{Deed, RANGE, Reply, State};
use crate::frame::TICK_SECONDS;

const LEAN_SECONDS: f32 = 0.2;
const HOOK_SPEED: f32 = 18.0;

/// What the player asks of the hero in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Will {
    /// With +Y down, as on the map.
    pub steer: Vec2,
    pub deed: Option<Deed>,
}

/// What there is to see and hear of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered,
    Touched(usize),
    Opened,
    Refused(Deed, &'static str),
    Travelled,
    Rewound,
    Stepped,
    Swung,
    Threw,
    Fired,
    Parried(Vec2),
    Glanced(Vec2),
    Struck(Vec2),
    Slew(Vec2),
    Hurt,
    Healed,
    Fell,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Line {
    pub tip: Vec2,
    end: Vec2,
}

#[derive(Debug, Serialize)]
pub struct Quest {
    pub state: State,
    pub hero: Body,
    pub health: u32,
    /// These two are seconds left.
    pub swing: f32,
    pub mercy: f32,
    pub line: Option<Line>,
    pub foes: Vec<Foe>,
    pub shots: Shots,
    /// How often she has moved other than on foot.
    pub leaps: u32,
    pub falls: u32,
    lean: f32,
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    pub figures: Figures,
    #[serde(skip)]
    pub rng: Rng,
}

impl Quest {
    pub fn new(house: &House, state: State, figures: Figures, seed: u64) -> Self {
        let mut quest = Self {
            state,
            hero: Body::on(state.at),
            health: 0,
            swing: 0.0,
            mercy: 0.0,
            line: None,
            foes: Vec::with_capacity(house.rooms.iter().map(|room| room.things.len()).max().unwrap_or(0)),
            shots: Shots::new(),
            leaps: 0,
            falls: 0,
            lean: 0.0,
            events: Vec::with_capacity(64),
            figures,
            rng: Rng::with_seed(seed),
        };
        quest.health = quest.hearts(house);
        quest.muster(house);
        quest
    }

    pub fn hearts(&self, house: &House) -> u32 {
        u32::from(self.figures.hero.hearts.get()) + self.state.count(house, Kind::Heart)
    }

    pub fn tick(&mut self, house: &House, will: Will) {
        self.events.clear();
        self.hero.before = self.hero.at;
        [self.swing, self.mercy] = [self.swing, self.mercy].map(|left| (left - TICK_SECONDS).max(0.0));
        if self.line.is_some() {
            self.follow_hook();
        } else {
            self.walk(house, will.steer);
            will.deed.into_iter().for_each(|deed| self.act(house, deed));
        }
        self.fight(house);
        if self.health == 0 {
            self.act(house, Deed::Rewind);
            (self.health, self.falls) = (self.hearts(house), self.falls.saturating_add(1));
            self.events.push(Event::Fell);
        }
    }

    fn muster(&mut self, house: &House) {
        let things = self.state.room(house).things.iter().enumerate();
        let foes = things.filter(|(_, thing)| thing.kind.is_foe() && !self.state.is_done(thing));
        self.foes.clear();
        self.foes.extend(foes.map(|(place, thing)| Foe::new(place, thing, self.figures.foe(thing.kind))));
        self.shots.clear();
    }

    fn walk(&mut self, house: &House, steer: Vec2) {
        let (state, facing, paces) = (self.state, self.hero.facing, self.hero.walked as u32);
        let is_steering = steer.length() > 0.2;
        // On a diagonal she keeps the way that she was facing.
        if is_steering && self.swing == 0.0 && steer.normalize().dot(facing.as_vec2()) < 0.68 {
            self.hero.facing = way_of(steer);
        }
        let speed = self.figures.hero.speed * if self.swing > 0.0 { 0.35 } else { 1.0 };
        let velocity = if is_steering { steer * speed } else { Vec2::ZERO } + self.hero.knock;
        let stopped = self.hero.slide(velocity * TICK_SECONDS, |at| state.can_stand(house, at));
        self.hero.knock = if self.hero.knock.length() > 0.1 { self.hero.knock * 0.9 } else { Vec2::ZERO };
        if self.hero.walked as u32 != paces {
            self.events.push(Event::Stepped);
        }
        if cell_of(self.hero.at) != state.at {
            self.attempt(house, Deed::Step, cell_of(self.hero.at) - state.at);
        }
        let leans = stopped && is_steering && steer.normalize().dot(self.hero.facing.as_vec2()) > 0.8;
        self.lean = if leans { self.lean + TICK_SECONDS } else { 0.0 };
        if self.lean > LEAN_SECONDS {
            self.lean = 0.0;
            self.attempt(house, Deed::Push, self.hero.facing);
        }
    }

    fn act(&mut self, house: &House, deed: Deed) {
        let (from, facing) = (self.state, self.hero.facing);
        let reply = self.attempt(house, deed, facing);
        let is_cutting = self.state.count(house, Kind::Sapling) > from.count(house, Kind::Sapling);
        let is_idle = reply == Reply::Nothing;
        match deed {
            Deed::Act if (is_idle || is_cutting) && self.swing == 0.0 && from.has(house, Kind::Blade) => {
                self.swing = self.figures.hero.swing;
                self.events.push(Event::Swung);
            }
            Deed::Tool if from.has(house, Kind::Hook) && (is_idle || self.state.at != from.at) => {
                let far = (from.sight(house, from.at, facing) as f32 - 0.3).min(RANGE as f32);
                self.line = Some(Line { tip: self.hero.at, end: middle(from.at) + facing.as_vec2() * far });
                self.leaps += 1;
                self.events.push(Event::Threw);
            }
            Deed::Travel if self.state.era != from.era => {
                // Her cell is free, but its neighbours may not be.
                self.hero.tuck_in();
                self.mercy = self.mercy.max(self.figures.hero.mercy / 3.0);
                self.shots.clear();
                self.events.push(Event::Travelled);
            }
            Deed::Rewind => {
                (self.hero, self.line, self.leaps) = (Body::on(self.state.at), None, self.leaps + 1);
                self.muster(house);
                self.events.push(Event::Rewound);
            }
            _ => {}
        }
    }

    pub fn attempt(&mut self, house: &House, deed: Deed, facing: IVec2) -> Reply {
        let before = self.state;
        let reply = self.state.attempt(house, deed, facing);
        let (state, things) = (self.state, &self.state.room(house).things);
        if state.room != before.room {
            self.muster(house);
            self.events.push(Event::Entered);
        }
        match reply {
            Reply::Touched(place) => {
                self.events.push(Event::Touched(place));
                if things[place].kind == Kind::Heart {
                    self.health = self.hearts(house);
                }
                if things.iter().any(|it| it.needs != 0 && state.is_done(it) && !before.is_done(it)) {
                    self.events.push(Event::Opened);
                }
            }
            Reply::Refused(why) => self.events.push(Event::Refused(deed, why)),
            Reply::Nothing | Reply::Moved => {}
        }
        reply
    }

    /// The hook flies out, dazing what it meets. If it bit, the rules have her there already, and she follows.
    fn follow_hook(&mut self) {
        let (stride, landing) = (HOOK_SPEED * TICK_SECONDS, middle(self.state.at));
        let Some(line) = &mut self.line else { return };
        if line.tip != line.end {
            line.tip = line.tip.move_towards(line.end, stride * 1.5);
            for foe in &mut self.foes {
                if foe.is_about(self.state.era) && foe.body.at.distance(line.tip) < 0.7 {
                    foe.daze(self.figures.foe(foe.kind));
                }
            }
        } else if cell_of(self.hero.at) != self.state.at {
            self.hero.at = self.hero.at.move_towards(landing, stride);
        } else {
            self.hero.tuck_in();
            self.line = None;
        }
    }
}
