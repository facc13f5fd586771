//! Plays `fry` with a pointer and two buttons. It thinks only as often as its skill lets it, and aims as badly.

use fastrand::Rng;
use glam::{Vec2, vec2};

use super::fish::{Doneness, Fish, Place};
use super::kitchen::{BURNERS, Kitchen, PLATE};
use super::physics::{GRAVITY, REACH};
use super::recipes::Recipes;
use crate::flat::kit::Hand;
use crate::frame::{Action, Input, Skill, TICK_SECONDS};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Intent {
    Go(f32),
    Toss,
    Tip,
}

#[derive(Debug)]
pub struct Cook {
    pub hand: Hand,
    intent: Intent,
    until_thought: f32,
    rng: Rng,
}

/// Where a tipped pan pours on to the plate.
const POURING: Vec2 = vec2(PLATE.x - 190.0, 690.0);

impl Cook {
    pub fn new(seed: u64) -> Self {
        Self {
            hand: Hand::default(),
            intent: Intent::Go(BURNERS[1]),
            until_thought: 0.0,
            rng: Rng::with_seed(seed),
        }
    }

    pub fn play(&mut self, kitchen: &Kitchen, recipes: &Recipes, skill: Skill) -> Input {
        // Seconds between thoughts; how far it may miss a place by; how far it may misjudge a side by.
        let (reaction, error, misjudgement) = match skill {
            Skill::Idle => return Input::default(),
            Skill::Novice => (0.7, 160.0, 0.6),
            Skill::Average => (0.4, 80.0, 0.3),
            Skill::Expert => (0.25, 20.0, 0.05),
        };
        self.until_thought -= TICK_SECONDS;
        if self.until_thought <= 0.0 {
            self.until_thought = reaction;
            let [miss, misjudged] = [error, misjudgement].map(|most| (self.rng.f32() * 2.0 - 1.0) * most);
            self.intent = match decide(kitchen, recipes, misjudged, self.intent) {
                Intent::Go(x) => Intent::Go(x + miss),
                other => other,
            };
        }
        match self.intent {
            Intent::Go(x) => self.hand.reach(vec2(x, REACH.max.y), false, skill),
            Intent::Toss => {
                let still = kitchen.pan.velocity.length() < 120.0;
                self.intent = if still { Intent::Go(self.hand.at.x) } else { Intent::Toss };
                self.hand.reach(self.hand.at, still, skill)
            }
            Intent::Tip => {
                let mut input = self.hand.reach(POURING, false, skill);
                input.held.set(Action::AltClick, kitchen.pan.at.distance(POURING) < 30.0);
                input
            }
        }
    }
}

/// It aims for crisp, and sees each side as `misjudged` more done than it is.
fn decide(kitchen: &Kitchen, recipes: &Recipes, misjudged: f32, before: Intent) -> Intent {
    let at = |place| kitchen.fish.iter().filter(move |fish| fish.place == place);
    let (flying, frying) = (at(Place::Air), at(Place::Pan));
    let pouring = |fish: &Fish| fish.body.at.distance(kitchen.pan.at) < 190.0 && fish.sides != [0.0; 2];
    if before == Intent::Tip && flying.clone().chain(frying.clone()).any(pouring) {
        return Intent::Tip;
    }
    let catchable = flying.map(landing).filter(|&x| x < POURING.x);
    if let (count @ 1.., sum) = catchable.fold((0, 0.0), |(count, sum), x| (count + 1, sum + x)) {
        return Intent::Go(sum / count as f32);
    }
    if frying.clone().count() == 0 {
        return Intent::Go(kitchen.landing);
    }
    let good = || frying.clone().filter(|fish| fish.doneness(recipes) != Doneness::Burnt);
    let under = |fish: &Fish| fish.sides[fish.underside()] + misjudged;
    let soon = |fish: &Fish, seconds: f32| {
        under(fish) + seconds * kitchen.heat() / recipes.fish[fish.species].side_seconds
    };
    let scorching = good().any(|fish| soon(fish, 0.6) > recipes.burnt);
    if good().any(|fish| under(fish) < 1.0 || (!scorching && soon(fish, 0.05) < recipes.crisp)) {
        Intent::Go(BURNERS[kitchen.burner])
    } else if good().any(|fish| fish.sides[1 - fish.underside()] + misjudged < 1.0) {
        Intent::Toss
    } else {
        Intent::Tip
    }
}

fn landing(fish: &Fish) -> f32 {
    let (at, velocity) = (fish.body.at, fish.body.velocity);
    let drop = (REACH.max.y - 30.0 - at.y).max(0.0);
    at.x + velocity.x * ((velocity.y.powi(2) + 2.0 * GRAVITY * drop).sqrt() - velocity.y) / GRAVITY
}
