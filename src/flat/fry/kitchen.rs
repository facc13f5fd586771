//! One round: the barrel, the stove, the pan, the plate and the clock.

use std::f32::consts::PI;

use arrayvec::ArrayVec;
use fastrand::Rng;
use glam::{Vec2, vec2};
use serde::Serialize;
use strum::IntoEnumIterator;

use super::fish::{Doneness, Fish, Place};
use super::physics::{Body, GRAVITY, REACH, STEPS_PER_TICK};
use super::recipes::{Recipes, Species};
use crate::frame::TICK_SECONDS;

pub const BARREL: Vec2 = vec2(170.0, 776.0);
pub const BURNERS: [f32; 3] = [540.0, 840.0, 1140.0];
pub const COUNTER: f32 = 890.0;
pub const PLATE: Vec2 = vec2(1490.0, 862.0);
/// Whatever falls beyond this lands on the plate, or is batted on to it by the cat.
const SERVED_FROM: f32 = 1310.0;
const MOST_FISH: usize = 8;
const LEAP_SECONDS: f32 = 1.35;
const TOSS_SPEED: f32 = 950.0;
const TIPPED: f32 = 0.9;

/// What the player is doing with the pan.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grip {
    pub hand: Vec2,
    /// Clockwise, in radians.
    pub tilt: f32,
    pub toss: bool,
    pub tip: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Order {
    pub species: Species,
    pub crisp: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Leapt,
    Tossed,
    Landed(Vec2),
    Cooked(Vec2),
    Burnt(Vec2),
    Dropped(Vec2),
    Plated,
    Refused(Doneness),
    Eaten { points: u32, seconds: f32, ordered: bool },
    RushBegan,
}

#[derive(Debug, Serialize)]
pub struct Kitchen {
    pub pan: Body,
    pub fish: ArrayVec<Fish, MOST_FISH>,
    /// What leaps from the barrel next, last first, and where it will come down.
    pub catch: ArrayVec<Species, 3>,
    pub landing: f32,
    pub order: Order,
    /// Which burner roars, and how high each flame is.
    pub burner: usize,
    pub flames: [f32; 3],
    pub seconds_left: f32,
    pub score: u32,
    pub streak: u32,
    pub eaten: u32,
    pub orders_given: usize,
    pub orders_filled: usize,
    elapsed: f32,
    next_leap: f32,
    next_burner: f32,
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    rng: Rng,
}

impl Kitchen {
    pub fn new(recipes: &Recipes, seed: u64) -> Self {
        Self {
            pan: Body { at: vec2(BURNERS[1], REACH.max.y), ..Body::default() },
            fish: ArrayVec::new(),
            catch: ArrayVec::new(),
            landing: BURNERS[1],
            order: Order { species: Species::Sardine, crisp: false },
            burner: 1,
            flames: [recipes.simmer; 3],
            seconds_left: recipes.seconds,
            score: 0,
            streak: 0,
            eaten: 0,
            orders_given: 1,
            orders_filled: 0,
            elapsed: 0.0,
            next_leap: 0.0,
            next_burner: recipes.burner_seconds,
            events: Vec::with_capacity(64),
            rng: Rng::with_seed(seed),
        }
    }

    pub fn is_rush(&self, recipes: &Recipes) -> bool {
        self.elapsed % (recipes.calm_seconds + recipes.rush_seconds) > recipes.calm_seconds
    }

    pub fn multiplier(&self, recipes: &Recipes) -> f32 {
        let streak = 1.0 + self.streak.min(recipes.most_streak) as f32 * recipes.streak_step;
        if self.is_rush(recipes) { 2.0 * streak } else { streak }
    }

    /// The heat on the pan's floor: most when it is low over the roaring burner.
    pub fn heat(&self) -> f32 {
        let near = |distance: f32, full: f32, none: f32| ((none - distance) / (none - full)).clamp(0.0, 1.0);
        let flames = BURNERS
            .iter()
            .zip(self.flames)
            .map(|(x, flame)| flame * near((self.pan.at.x - x).abs(), 90.0, 220.0));
        flames.fold(0.0, f32::max) * near(REACH.max.y - self.pan.at.y, 70.0, 230.0)
    }

    pub fn tick(&mut self, recipes: &Recipes, grip: Grip) {
        self.events.clear();
        self.keep_time(recipes);
        self.stock(recipes);
        if grip.toss {
            self.toss();
        }
        let tilt = if grip.tip { TIPPED } else { grip.tilt };
        let heat = self.heat();
        self.fish.iter_mut().for_each(|fish| fish.cook(recipes, heat, &mut self.rng, &mut self.events));
        self.jostle();
        for _ in 0..STEPS_PER_TICK {
            self.pan.follow(grip.hand, tilt);
            let slippery = tilt.abs() > 0.3;
            self.fish.iter_mut().for_each(|fish| fish.step(recipes, &self.pan, slippery, &mut self.events));
        }
        for index in (0..self.fish.len()).rev() {
            if !self.stays(recipes, index) {
                self.fish.remove(index);
            }
        }
    }

    fn keep_time(&mut self, recipes: &Recipes) {
        let was_rush = self.is_rush(recipes);
        self.elapsed += TICK_SECONDS;
        self.seconds_left = (self.seconds_left - TICK_SECONDS).max(0.0);
        let rush = self.is_rush(recipes);
        self.events.extend((rush && !was_rush).then_some(Event::RushBegan));
        if self.elapsed > self.next_burner {
            self.next_burner += recipes.burner_seconds;
            self.burner = (self.burner + self.rng.usize(1..3)) % 3;
        }
        for (index, flame) in self.flames.iter_mut().enumerate() {
            let roar = 1.0 + recipes.heat_step * self.eaten.min(recipes.bellyful) as f32;
            let height = if index == self.burner { roar } else { recipes.simmer };
            *flame += (height * if rush { recipes.rush_heat } else { 1.0 } - *flame) * 0.03;
        }
    }

    /// A new catch is picked as soon as the last has left the pan, and always holds what the cat has ordered.
    fn stock(&mut self, recipes: &Recipes) {
        if self.catch.is_empty() && self.fish.iter().all(|fish| matches!(fish.place, Place::Plate(_))) {
            let ordered = self.order.species;
            let count = 1
                + usize::from(self.eaten >= 2 && self.rng.u8(0..4) > 0)
                + usize::from(self.is_rush(recipes));
            // A pan holds three only if they are small.
            for place in 0..count {
                let species = [ordered, self.pick(recipes), Species::Sardine][place];
                self.catch.push(species);
            }
            self.landing = self.rng.f32() * 640.0 + 520.0;
            self.next_leap = self.elapsed + 0.5;
        }
        if self.elapsed > self.next_leap
            && !self.fish.is_full()
            && let Some(species) = self.catch.pop()
        {
            let from = BARREL - vec2(0.0, 80.0);
            let to = vec2(self.landing + (self.catch.len() % 2) as f32 * 50.0 - 25.0, REACH.max.y - 30.0);
            let velocity = (to - from) / LEAP_SECONDS - Vec2::Y * GRAVITY * LEAP_SECONDS / 2.0;
            self.fish.push(Fish::new(
                species,
                Body { at: from, angle: -PI / 3.0, velocity, spin: PI / 3.0 / LEAP_SECONDS },
            ));
            self.events.push(Event::Leapt);
            self.next_leap = self.elapsed + 0.22;
        }
    }

    fn pick(&mut self, recipes: &Recipes) -> Species {
        let stocked: ArrayVec<_, 5> =
            Species::iter().filter(|&it| recipes.fish[it].after <= self.eaten).collect();
        self.rng.choice(stocked).unwrap_or(Species::Sardine)
    }

    /// A flick of the wrist: each fish comes down on its other side, as far along as the pan's motion takes it.
    fn toss(&mut self) {
        self.events.push(Event::Tossed);
        for fish in self.fish.iter_mut().filter(|fish| fish.place == Place::Pan) {
            let up = TOSS_SPEED + (-self.pan.velocity.y).clamp(0.0, 400.0);
            fish.body.velocity =
                vec2(self.pan.velocity.x.clamp(-900.0, 900.0) * 0.7 + self.pan.angle.sin() * up * 0.3, -up);
            fish.body.spin = -PI * GRAVITY / (2.0 * up);
            fish.leave_pan();
        }
    }

    /// Fish in the pan nudge each other aside.
    fn jostle(&mut self) {
        for (first, second) in
            (0..self.fish.len()).flat_map(|first| (0..first).map(move |second| (first, second)))
        {
            let [a, b] = self.fish.get_disjoint_mut([first, second]).expect("the two differ");
            let room = a.species.build().0 + b.species.build().0 + 20.0;
            let apart = a.body.at.x - b.body.at.x;
            if [a.place, b.place] == [Place::Pan; 2] && apart.abs() < room {
                for (fish, way) in [(a, apart.signum()), (b, -apart.signum())] {
                    let inside = self.pan.local(fish.body.at).x * way + fish.species.build().0 < 118.0;
                    fish.body.at.x += if inside { way * 1.5 } else { 0.0 };
                }
            }
        }
    }

    /// Settles a fish that has come down, and says whether it is still in the kitchen.
    fn stays(&mut self, recipes: &Recipes, index: usize) -> bool {
        let fish = &mut self.fish[index];
        let (at, doneness) = (fish.body.at, fish.doneness(recipes));
        let fault = match fish.place {
            Place::Plate(rested) if rested >= recipes.rest_seconds => {
                self.serve(recipes, index);
                return false;
            }
            Place::Air if at.y > PLATE.y - 30.0 && at.x > SERVED_FROM => match doneness {
                Doneness::Raw | Doneness::Burnt => Event::Refused(doneness),
                Doneness::Cooked | Doneness::Crisp => {
                    self.plate(recipes, index);
                    return true;
                }
            },
            Place::Air if at.y > COUNTER && fish.body.velocity.y > 0.0 => Event::Dropped(at),
            _ => return true,
        };
        self.events.push(fault);
        self.streak = 0;
        false
    }

    /// The cat orders again at once, so that the next catch can hold what it wants.
    fn plate(&mut self, recipes: &Recipes, index: usize) {
        let fish = &mut self.fish[index];
        let crisp = fish.doneness(recipes) == Doneness::Crisp;
        fish.ordered = fish.species == self.order.species && (crisp || !self.order.crisp);
        fish.place = Place::Plate(0.0);
        self.events.push(Event::Plated);
        if fish.ordered {
            self.order = Order { species: self.pick(recipes), crisp: self.eaten > 3 && self.rng.bool() };
            (self.orders_filled, self.orders_given) = (self.orders_filled + 1, self.orders_given + 1);
        }
    }

    fn serve(&mut self, recipes: &Recipes, index: usize) {
        let (fish, ordered) = (&self.fish[index], self.fish[index].ordered);
        let worth = f32::from(recipes.fish[fish.species].points) * fish.sides[0] * fish.sides[1];
        let bonus = f32::from(recipes.order_points) * f32::from(ordered);
        let points = ((worth + bonus) * self.multiplier(recipes)).round() as u32;
        let seconds = recipes.rest_reward * recipes.rest_fade.powf(self.eaten as f32);
        self.score = self.score.saturating_add(points);
        self.seconds_left += seconds;
        (self.streak, self.eaten) = (self.streak + 1, self.eaten + 1);
        self.events.push(Event::Eaten { points, seconds, ordered });
    }
}
