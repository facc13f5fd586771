//! Tries every deed from every state, the nearest first.

use std::collections::HashSet;

use glam::IVec2;

use super::house::{Era, House, Kind, WAYS};
use super::puzzle::{Deed, RANGE, Reply, State};
use super::reach::Reach;

pub const MOST_STATES: usize = 2_000_000;

/// Walk here, face this way, and do this.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub era: Era,
    pub at: IVec2,
    pub facing: IVec2,
    pub deed: Deed,
}

/// Moves, each with its result.
pub type Plan = Vec<(Move, State)>;

pub struct Search {
    pub states: Vec<State>,
    /// For each state but the first, the place of the state before it and the move between them.
    ways: Vec<(usize, Move)>,
}

#[derive(Clone, Copy)]
pub struct Scope {
    pub leaves_the_room: bool,
    pub rewinds: bool,
}

impl Search {
    /// Ends with the first state that `is_enough`, if there is one.
    pub fn run(house: &House, start: State, scope: Scope, is_enough: impl Fn(&State) -> bool) -> Self {
        let mut search = Self { states: vec![start], ways: Vec::new() };
        let (mut met, mut regions) = (HashSet::from([start]), HashSet::new());
        for place in 0..MOST_STATES {
            let Some(&state) = search.states.get(place) else { break };
            if state.is_won(house) || (state.room != start.room && !scope.leaves_the_room) {
                continue;
            }
            let reach = Reach::of(house, &state);
            if !regions.insert(reach.region(&state)) {
                continue;
            }
            for (step, next) in moves(house, &state, &reach, scope.rewinds) {
                if met.insert(next) {
                    search.states.push(next);
                    search.ways.push((place, step));
                    if is_enough(&next) {
                        return search;
                    }
                }
            }
        }
        search
    }
}

/// The fewest moves to a new room or a lasting change. It rewinds, or goes back, only if it must.
pub fn plan(house: &House, start: State, seen: &[bool]) -> Plan {
    let is_new = |room: usize| room != start.room && !seen[room];
    let is_enough = |next: &State| is_new(next.room) || next.lasting(house) != start.lasting(house);
    for (leaves_the_room, rewinds) in [(false, false), (false, true), (true, false), (true, true)] {
        let Search { states, ways } =
            Search::run(house, start, Scope { leaves_the_room, rewinds }, is_enough);
        let (mut place, mut plan) = (ways.len(), Plan::new());
        if is_enough(&states[place]) {
            while let Some(&(before, step)) = ways[..place].last() {
                plan.insert(0, (step, states[place]));
                place = before;
            }
            return plan;
        }
    }
    Plan::new()
}

/// Each move that does more than walking could, with its result.
pub fn moves(house: &House, state: &State, reach: &Reach, rewinds: bool) -> Plan {
    let (room, mut found) = (state.room(house), Vec::new());
    let mut consider = |era, at, facing, deed| {
        let mut next = state.standing(era, at);
        if !reach.has(era, at) || next.attempt(house, deed, facing) == Reply::Nothing {
            return;
        }
        if next.standing(state.era, state.at) != *state || !reach.has(next.era, next.at) {
            found.push((Move { era, at, facing, deed }, next));
        }
    };
    for (place, thing) in room.things.iter().enumerate() {
        let (to, is_waiting) = (state.place(thing), thing.bit & !state.done != 0);
        let deed = match thing.kind {
            Kind::Crate => Some(Deed::Push),
            Kind::Crank | Kind::Valve => Some(Deed::Act),
            _ if !is_waiting => None,
            Kind::Soil | Kind::Brazier | Kind::Bramble => Some(Deed::Tool),
            kind if kind.is_prize() => Some(Deed::Step),
            kind if kind.is_foe() => state.has(house, Kind::Blade).then_some(Deed::Fight(place)),
            _ => Some(Deed::Act),
        };
        if is_waiting && thing.kind.is_prize() {
            consider(thing.prime().other(), to, IVec2::Y, Deed::Travel);
        }
        let is_hooked =
            matches!(thing.kind, Kind::Post | Kind::Crate | Kind::Soil) && state.has(house, Kind::Hook);
        for way in WAYS.into_iter().filter(|_| deed.is_some() || is_hooked) {
            if let Some(deed) = deed {
                let then = state.standing(thing.prime(), to);
                let farthest = if thing.kind == Kind::Sentry { then.sight(house, to, -way) - 1 } else { 1 };
                (1..=farthest).rev().for_each(|far| consider(thing.prime(), to - way * far, way, deed));
            }
            for era in Era::BOTH.into_iter().filter(|&era| is_hooked && !reach.has(era, to - way)) {
                (2..=RANGE).for_each(|far| consider(era, to - way * far, way, Deed::Tool));
            }
        }
    }
    for &(at, way) in &room.doorways {
        [state.era, state.era.other()].into_iter().for_each(|era| consider(era, at, way, Deed::Step));
    }
    if rewinds {
        consider(state.era, state.at, IVec2::Y, Deed::Rewind);
    }
    found
}
