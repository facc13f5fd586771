//! Tries every deed from every state: for the bot's next move, and to show that a house has no trap.

use std::collections::HashMap;

use glam::IVec2;

use super::house::{Era, House, Kind, WAYS};
use super::puzzle::{Deed, RANGE, Reply, State};
use super::reach::Reach;

const MOST_STATES: usize = 500_000;

/// Walk here, face this way, and do this.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub era: Era,
    pub at: IVec2,
    pub facing: IVec2,
    pub deed: Deed,
}

pub struct Search {
    /// In the order met, each with the first move on the way to it.
    pub states: Vec<(State, Option<Move>)>,
    /// For each state, those that lead straight to it.
    sources: Vec<Vec<usize>>,
}

impl Search {
    pub fn whole(house: &House) -> Self {
        Self::run(house, State::at_checkpoint(house, house.first_room, 0), true, |_| false)
    }

    /// Ends with the first state that `is_enough`, if there is one.
    pub fn run(house: &House, start: State, rewinds: bool, is_enough: impl Fn(&State) -> bool) -> Self {
        // Hearts open nothing, so they count as taken.
        let start = State { done: start.done | house.bits(Kind::Heart), ..start };
        let mut search = Self { states: vec![(start, None)], sources: vec![Vec::new()] };
        let (mut places, mut regions) = (HashMap::from([(start, 0)]), HashMap::new());
        for place in 0.. {
            let Some(&(state, first)) = search.states.get(place).filter(|_| place < MOST_STATES) else {
                break;
            };
            let reach = Reach::of(house, &state);
            let (era, at) = reach.landmark().unwrap_or((state.era, state.at));
            let twin = *regions.entry(state.standing(era, at)).or_insert(place);
            if twin != place || state.is_won(house) {
                search.sources[twin].push(place);
                continue;
            }
            for (step, next) in moves(house, &state, &reach, rewinds) {
                let known = *places.entry(next).or_insert_with(|| {
                    search.states.push((next, first.or(Some(step))));
                    search.sources.push(Vec::new());
                    search.states.len() - 1
                });
                search.sources[known].push(place);
                if is_enough(&next) {
                    return search;
                }
            }
        }
        search
    }

    /// What would keep the house from being finished, whatever its player does.
    pub fn problem(&self, house: &House) -> Option<String> {
        if self.states.len() > MOST_STATES {
            return Some(format!("it has over {MOST_STATES} states, too many to rule out a trap"));
        }
        let mut winnable: Vec<_> = self.states.iter().map(|(state, _)| state.is_won(house)).collect();
        let mut open: Vec<_> = (0..winnable.len()).filter(|&place| winnable[place]).collect();
        if open.is_empty() {
            let (farthest, _) = self.states.iter().min_by_key(|(state, _)| state.done.count_zeros())?;
            let room = &farthest.room(house).name;
            return Some(format!("no goal can be reached: the last headway is made in `{room}`"));
        }
        while let Some(place) = open.pop() {
            open.extend(
                self.sources[place].iter().filter(|&&from| !std::mem::replace(&mut winnable[from], true)),
            );
        }
        let (trap, _) = self.states[winnable.iter().position(|&winnable| !winnable)?];
        let (room, at, era) = (&trap.room(house).name, trap.at, trap.era);
        Some(format!("the player can be trapped in `{room}`, at cell {at} in the {era}"))
    }
}

/// The first move towards the nearest thing still to be done. It rewinds only if it must.
pub fn next_move(house: &House, state: State) -> Option<Move> {
    let wanted = !(state.done | house.bits(Kind::Heart) | house.bits(Kind::Crank));
    let is_headway = |state: &State| state.done & wanted != 0;
    [false, true].into_iter().find_map(|rewinds| {
        Search::run(house, state, rewinds, is_headway).states.pop().filter(|(last, _)| is_headway(last))?.1
    })
}

/// Each move that does more than walking could, with its result.
fn moves(house: &House, state: &State, reach: &Reach, rewinds: bool) -> Vec<(Move, State)> {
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
            Kind::Crank => Some(Deed::Act),
            _ if !is_waiting => None,
            Kind::Soil | Kind::Brazier | Kind::Bramble => Some(Deed::Tool),
            kind if kind.is_prize() => Some(Deed::Step),
            kind if kind.is_foe() => state.has(house, Kind::Blade).then_some(Deed::Fight(place)),
            _ => Some(Deed::Act),
        };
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
