//! Shows that a house can be finished from every state that a player can reach.
//!
//! A room is searched once for each way of standing in it, however things stand elsewhere, and only its ways out are
//! kept. Nothing is lost by that: every state within it can rewind, so it is a trap only if its checkpoint is one.

use std::collections::{HashMap, HashSet};

use super::house::{Bits, House, Kind, Room, Thing};
use super::puzzle::State;
use super::reach::Reach;
use super::search::{MOST_STATES, Scope, Search};

pub const IN_THE_ROOM: Scope = Scope { leaves_the_room: false, rewinds: false };

pub struct Survey {
    /// Each state in which a room can be entered, or rewound.
    pub arrivals: Vec<State>,
    /// For each arrival, those that lead straight to it.
    sources: Vec<Vec<usize>>,
    states_tried: usize,
}

impl Survey {
    pub fn of(house: &House) -> Self {
        // Hearts open nothing, so they count as taken.
        let start = State::at_checkpoint(house, house.first_room, house.bits(Kind::Heart));
        let mut survey = Self { arrivals: vec![start], sources: vec![Vec::new()], states_tried: 0 };
        let concerns: Vec<_> = house.rooms.iter().map(|room| concerns(house, room)).collect();
        let (mut places, mut searched) = (HashMap::from([(start, 0)]), HashMap::new());
        for place in 0.. {
            let Some(&state) = survey.arrivals.get(place).filter(|_| !survey.is_too_large()) else { break };
            if state.is_won(house) {
                continue;
            }
            let here = State { done: state.done & concerns[state.room], ..state };
            let ways_out = searched.entry(Reach::of(house, &here).region(&here)).or_insert_with(|| {
                let mut states = Search::run(house, here, IN_THE_ROOM, |_| false).states;
                survey.states_tried += states.len();
                for within in states.iter_mut().filter(|state| state.room == here.room) {
                    *within = State::at_checkpoint(house, here.room, within.done);
                }
                let mut met = HashSet::new();
                states.retain(|&state| met.insert(state));
                states
            });
            for out in ways_out {
                let next = State { done: state.done & !concerns[state.room] | out.done, ..*out };
                let known = *places.entry(next).or_insert_with(|| {
                    survey.arrivals.push(next);
                    survey.sources.push(Vec::new());
                    survey.arrivals.len() - 1
                });
                survey.sources[known].push(place);
            }
        }
        survey
    }

    /// What would keep the house from being finished, whatever its player does.
    pub fn problem(&self, house: &House) -> Option<String> {
        if self.is_too_large() {
            return Some(format!("it has over {MOST_STATES} states, too many to rule out a trap"));
        }
        let mut winnable: Vec<_> = self.arrivals.iter().map(|state| state.is_won(house)).collect();
        let mut open: Vec<_> = (0..winnable.len()).filter(|&place| winnable[place]).collect();
        if open.is_empty() {
            let farthest = self.arrivals.iter().min_by_key(|state| state.done.count_zeros())?;
            let room = &farthest.room(house).name;
            return Some(format!("no goal can be reached: the last headway is made in `{room}`"));
        }
        while let Some(place) = open.pop() {
            open.extend(
                self.sources[place].iter().filter(|&&from| !std::mem::replace(&mut winnable[from], true)),
            );
        }
        let trap = self.arrivals[winnable.iter().position(|&winnable| !winnable)?];
        let (room, at, era) = (&trap.room(house).name, trap.at, trap.era);
        Some(format!("the player can be trapped in `{room}`, at cell {at} in the {era}"))
    }

    fn is_too_large(&self) -> bool {
        self.states_tried + self.arrivals.len() > MOST_STATES
    }
}

/// The bits that play in a room can read or change: those of the tools, and of what stands in it or at its doors.
fn concerns(house: &House, room: &Room) -> Bits {
    let tools = [Kind::Watch, Kind::Blade, Kind::Seeds, Kind::Flame, Kind::Hook].map(|tool| house.bits(tool));
    let keys = house.bits(Kind::Key) | house.bits(Kind::Door);
    let of_thing = |thing: &Thing| thing.bit | thing.needs | if thing.kind == Kind::Door { keys } else { 0 };
    let near = house.things().filter(|thing| room.touches(thing.at - 1, thing.at + 1));
    near.map(of_thing).chain(tools).fold(0, |all, bits| all | bits)
}
