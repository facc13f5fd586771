//! Where the hero can walk and travel within a room, flooded a whole row of cells at a time.

use glam::{IVec2, ivec2};

use super::house::{Era, Ground, House, Kind, LARGEST_ROOM, Room, WAYS};
use super::puzzle::State;

type Rows = [[u64; LARGEST_ROOM.y as usize]; 2];

pub struct Reach<'a> {
    room: &'a Room,
    travels: bool,
    floors: Rows,
    reached: Rows,
}

impl<'a> Reach<'a> {
    pub fn of(house: &'a House, state: &State) -> Self {
        let mut reach = Self::just(house, state, state.era, state.at);
        while reach.spread() {}
        reach
    }

    /// The next cell and era on a shortest way from the hero to somewhere else in the room.
    pub fn step_towards(house: &'a House, state: &State, era: Era, at: IVec2) -> Option<(Era, IVec2)> {
        let mut reach = Self::just(house, state, era, at);
        let walks = WAYS.map(|way| (state.era, state.at + way));
        let trip = reach.travels.then_some((state.era.other(), state.at));
        loop {
            let step = walks.into_iter().chain(trip).find(|&(era, at)| reach.has(era, at));
            if step.is_some() || !reach.spread() {
                return step;
            }
        }
    }

    pub fn has(&self, era: Era, at: IVec2) -> bool {
        self.room.holds(&self.reached[era as usize], at)
    }

    /// One state that stands for all those that reach the same cells.
    pub fn region(&self, state: &State) -> State {
        let first = Era::BOTH.into_iter().find_map(|era| {
            let (y, row) = (0..).zip(&self.reached[era as usize]).find(|(_, row)| **row != 0)?;
            Some(state.standing(era, self.room.min + ivec2(row.trailing_zeros() as i32, y)))
        });
        first.unwrap_or(*state)
    }

    fn just(house: &'a House, state: &State, era: Era, at: IVec2) -> Self {
        let (room, mut floors, mut reached) = (state.room(house), Rows::default(), Rows::default());
        for era in Era::BOTH {
            let rows = &mut floors[era as usize];
            rows[..room.size.y as usize].copy_from_slice(&room.floors[era as usize]);
            for at in room.things.iter().filter(|thing| thing.is_in(era)).map(|thing| state.place(thing)) {
                room.mark(rows, at, state.ground(house, era, at) == Ground::Floor);
            }
        }
        room.mark(&mut reached[era as usize], at, true);
        Self { room, travels: state.has(house, Kind::Watch), floors, reached }
    }

    /// Grows by one step, and says whether it did.
    fn spread(&mut self) -> bool {
        let (before, last) = (self.reached, self.room.size.y as usize - 1);
        for (era, rows) in before.iter().enumerate() {
            for y in 0..last + 1 {
                let (above, below) =
                    (if y > 0 { rows[y - 1] } else { 0 }, if y < last { rows[y + 1] } else { 0 });
                let then = if self.travels { before[1 - era][y] } else { 0 };
                self.reached[era][y] |=
                    (rows[y] << 1 | rows[y] >> 1 | above | below | then) & self.floors[era][y];
            }
        }
        self.reached != before
    }
}
