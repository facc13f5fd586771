//! A model of someone who plays for the first time, to estimate how long that takes. `docs/ruin.md` states it.

use std::collections::HashSet;

use fastrand::Rng;

use super::house::{Bits, Era, House, Kind, WAYS};
use super::puzzle::{Deed, Reply, State};
use super::reach::Reach;
use super::search::{self, Move, Plan};
use crate::frame::TICK_SECONDS;

const WORDS_PER_MINUTE: f32 = 238.0;
/// At each room, in each era.
const LOOKING_SECONDS: f32 = 3.0;
/// Before each choice.
const THINKING_SECONDS: f32 = 2.0;
/// How many choices ahead it sees. Each guess teaches it one more, until it makes headway.
const FORESIGHT: usize = 3;
/// The share of its seconds in which it does not defend itself.
const LAPSES: f32 = 0.25;

#[derive(Debug)]
pub struct Newcomer {
    rng: Rng,
    looked: HashSet<(usize, Era)>,
    /// Notes, by id.
    read: HashSet<u32>,
    /// How far it had come when it last made headway, and how often it has guessed since.
    headway: (Bits, usize),
    guesses: usize,
    seconds_still: f32,
    /// Whether it is off its guard, and for how many seconds more that holds.
    lapse: (bool, f32),
}

pub fn reading_seconds(text: &str) -> f32 {
    text.split_whitespace().count() as f32 * 60.0 / WORDS_PER_MINUTE
}

/// Walking on is no choice, and nor is pushing on.
fn is_choice(before: Option<Move>, step: Move) -> bool {
    let pushes_on = before
        .is_some_and(|it| it.deed == Deed::Push && it.at + it.facing == step.at && it.facing == step.facing);
    step.deed != Deed::Step && !(pushes_on && step.deed == Deed::Push)
}

impl Newcomer {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            looked: HashSet::new(),
            read: HashSet::new(),
            headway: (0, 0),
            guesses: 0,
            seconds_still: 0.0,
            lapse: (false, 0.0),
        }
    }

    pub fn tick(&mut self, state: &State) {
        self.seconds_still = (self.seconds_still - TICK_SECONDS).max(0.0);
        if self.looked.insert((state.room, state.era)) {
            self.seconds_still += LOOKING_SECONDS;
        }
        self.lapse.1 -= TICK_SECONDS;
        if self.lapse.1 <= 0.0 {
            self.lapse = (self.rng.f32() < LAPSES, 1.0);
        }
    }

    pub fn is_off_guard(&self) -> bool {
        self.lapse.0
    }

    pub fn is_still(&self) -> bool {
        self.seconds_still > 0.0
    }

    pub fn wants_to_see_the_other_era(&self, house: &House, mut state: State) -> bool {
        !self.looked.contains(&(state.room, state.era.other()))
            && state.attempt(house, Deed::Travel, WAYS[0]) == Reply::Moved
    }

    pub fn think(&mut self, before: Option<Move>, step: Move) {
        self.seconds_still += THINKING_SECONDS * f32::from(is_choice(before, step));
    }

    pub fn has_read(&mut self, note: u32) {
        self.read.insert(note);
    }

    /// The way to a note that it has not read.
    pub fn errand(&self, house: &House, state: State) -> Option<Plan> {
        let (reach, things) = (Reach::of(house, &state), state.room(house).things.iter());
        let unread =
            things.filter(|it| it.kind == Kind::Note && !it.text.is_empty() && !self.read.contains(&it.id));
        let sides = unread.flat_map(|note| {
            let era = note.only.unwrap_or(state.era);
            WAYS.map(|facing| Move { era, at: note.at - facing, facing, deed: Deed::Act })
        });
        let nearest =
            sides.filter(|it| reach.has(it.era, it.at)).min_by_key(|it| it.at.distance_squared(state.at));
        Some(vec![(nearest?, state)])
    }

    /// The way to a new room or a new deed if it can see that far, and otherwise a guess.
    pub fn plan(&mut self, house: &House, state: State, seen: &[bool]) -> Plan {
        let headway = (state.lasting(house), seen.iter().filter(|&&seen| seen).count());
        if std::mem::replace(&mut self.headway, headway) != headway {
            self.guesses = 0;
        }
        let plan = search::plan(house, state, seen);
        let steps = || plan.iter().map(|&(step, _)| step);
        let befores = [None].into_iter().chain(steps().map(Some));
        if befores.zip(steps()).filter(|&(before, step)| is_choice(before, step)).count()
            <= FORESIGHT + self.guesses
        {
            return plan;
        }
        self.guesses += 1;
        self.rng
            .choice(search::moves(house, &state, &Reach::of(house, &state), false))
            .map_or(plan, |guess| vec![guess])
    }
}
