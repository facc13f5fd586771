//! One fish: where it is, and how done each side is.

use std::f32::consts::PI;

use fastrand::Rng;
use glam::{Vec2, vec2};
use serde::Serialize;

use super::kitchen::{Event, PLATE};
use super::physics::{Body, HALF_FLOOR, Rod};
use super::recipes::{Recipes, Species};
use crate::frame::TICK_SECONDS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Place {
    Air,
    Pan,
    /// For this many seconds.
    Plate(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doneness {
    Raw,
    Cooked,
    Crisp,
    Burnt,
}

/// A fish counts as in the pan for this many steps after it last touched it, so that a jolt does not lose it.
const CLING: u8 = 60;
/// A pan that rises faster than this throws its fish when it slows.
const FLING: f32 = 1500.0;

#[derive(Clone, Debug, Serialize)]
pub struct Fish {
    pub species: Species,
    pub body: Body,
    pub place: Place,
    /// Its back and its belly. A side is cooked at 1.
    pub sides: [f32; 2],
    /// Whether it filled the cat's order when it reached the plate.
    pub ordered: bool,
    /// These two are only for show: where it was a tick ago, and a spring that a blow sets going.
    #[serde(skip)]
    pub before: Body,
    #[serde(skip)]
    pub squash: Vec2,
    cling: u8,
    /// The pan's velocity a step ago.
    carried: Vec2,
}

impl Fish {
    pub fn new(species: Species, body: Body) -> Self {
        Self {
            species,
            body,
            place: Place::Air,
            sides: [0.0; 2],
            ordered: false,
            before: body,
            squash: Vec2::ZERO,
            cling: 0,
            carried: Vec2::ZERO,
        }
    }

    pub fn rod(&self, recipes: &Recipes) -> Rod {
        let (half_length, radius) = self.species.build();
        Rod { half_length, radius, bounce: recipes.fish[self.species].bounce }
    }

    /// The index in `sides` of the one that faces down.
    pub fn underside(&self) -> usize {
        usize::from(self.body.angle.cos() > 0.0)
    }

    pub fn doneness(&self, recipes: &Recipes) -> Doneness {
        match (self.sides[0].min(self.sides[1]), self.sides[0].max(self.sides[1])) {
            (_, most) if most > recipes.burnt => Doneness::Burnt,
            (least, _) if least < 1.0 => Doneness::Raw,
            (least, _) if least < recipes.crisp => Doneness::Cooked,
            _ => Doneness::Crisp,
        }
    }

    pub fn leave_pan(&mut self) {
        (self.place, self.cling) = (Place::Air, 0);
        self.body.at.y -= 2.0;
    }

    /// Once a tick.
    pub fn cook(&mut self, recipes: &Recipes, heat: f32, rng: &mut Rng, events: &mut Vec<Event>) {
        self.before = self.body;
        self.squash.y += (-self.squash.x * 700.0 - self.squash.y * 12.0) * TICK_SECONDS;
        self.squash.x += self.squash.y * TICK_SECONDS;
        match &mut self.place {
            Place::Air => {}
            Place::Plate(rested) => {
                *rested += TICK_SECONDS;
                let lying = vec2(self.body.at.x.clamp(PLATE.x - 50.0, PLATE.x + 50.0), PLATE.y - 32.0);
                self.body.at = self.body.at.lerp(lying, 0.2);
                self.body.angle += ((self.body.angle / PI).round() * PI - self.body.angle) * 0.2;
            }
            Place::Pan => {
                let (recipe, before) = (&recipes.fish[self.species], self.doneness(recipes));
                self.sides[self.underside()] += heat * TICK_SECONDS / recipe.side_seconds;
                match self.doneness(recipes) {
                    Doneness::Raw if rng.f32() < recipe.fidget * TICK_SECONDS => {
                        self.body.velocity += vec2(rng.f32() * 300.0 - 150.0, -520.0);
                        self.leave_pan();
                    }
                    same if same == before => {}
                    Doneness::Burnt => events.push(Event::Burnt(self.body.at)),
                    _ => events.push(Event::Cooked(self.body.at)),
                }
            }
        }
    }

    /// One step of the physics. A fish in the pan goes where it goes, and slides only if it is `slippery`.
    pub fn step(&mut self, recipes: &Recipes, pan: &Body, slippery: bool, events: &mut Vec<Event>) {
        if matches!(self.place, Place::Plate(_)) {
            return;
        }
        let mut jolt = pan.velocity - std::mem::replace(&mut self.carried, pan.velocity);
        if self.place == Place::Pan {
            if self.body.velocity.y < -FLING {
                jolt.y = jolt.y.min(0.0);
            }
            self.body.velocity += jolt;
        }
        self.body.fall();
        let blow = self.rod(recipes).collide(&mut self.body, pan, if slippery { 0.02 } else { 0.8 });
        let within = pan.local(self.body.at);
        let over_floor = within.y < 0.0 && within.x.abs() < HALF_FLOOR + 20.0;
        self.cling = if blow.is_some() && over_floor { CLING } else { self.cling.saturating_sub(1) };
        if let Some(speed) = blow.filter(|&speed| speed > 300.0 && self.place == Place::Air) {
            self.squash.y += speed.min(1400.0) / 130.0;
            events.push(Event::Landed(self.body.at));
        }
        self.place = if self.cling > 0 { Place::Pan } else { Place::Air };
        if self.place == Place::Pan {
            let sliding =
                (self.body.velocity - pan.velocity).project_onto_normalized(Vec2::from_angle(pan.angle));
            self.body.velocity -= sliding * if slippery { 0.0 } else { 0.02 };
            self.body.spin += (pan.spin - self.body.spin) * 0.01;
        }
    }
}
