//! The rules of the puzzles, cell by cell. Play, the bot and the search for traps all go through these.

use glam::IVec2;
use serde::Serialize;

use super::house::{Bits, Era, Ground, House, Kind, MOST_CRATES, Room, Thing};

/// How many cells the hook flies and a sentry sees. Maps are drawn to it.
pub const RANGE: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct State {
    pub done: Bits,
    pub room: usize,
    pub at: IVec2,
    pub era: Era,
    /// Only this room's: crates and cranks go back when it is left.
    pub crates: [IVec2; MOST_CRATES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Step,
    Push,
    Act,
    Tool,
    Travel,
    Rewind,
    /// Slays the foe at this place among the room's things.
    Fight(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Nothing,
    Moved,
    /// With the place among the room's things of what was read or changed.
    Touched(usize),
    Refused(&'static str),
}

impl State {
    pub fn at_checkpoint(house: &House, room: usize, done: Bits) -> Self {
        let (things, mut crates) = (&house.rooms[room].things, [IVec2::ZERO; MOST_CRATES]);
        things.iter().filter(|thing| thing.kind == Kind::Crate).for_each(|it| crates[it.slot] = it.at);
        let checkpoint = &things[house.rooms[room].checkpoint];
        let era = checkpoint.only.unwrap_or(Era::Present);
        Self { done: done & !house.bits(Kind::Crank), room, at: checkpoint.at, era, crates }
    }

    pub fn standing(&self, era: Era, at: IVec2) -> Self {
        Self { era, at, ..*self }
    }

    pub fn room<'a>(&self, house: &'a House) -> &'a Room {
        &house.rooms[self.room]
    }

    pub fn count(&self, house: &House, kind: Kind) -> u32 {
        (self.done & house.bits(kind)).count_ones()
    }

    /// A map that hides no such tool gives it from the start.
    pub fn has(&self, house: &House, tool: Kind) -> bool {
        house.bits(tool) == 0 || self.count(house, tool) > 0
    }

    pub fn keys(&self, house: &House) -> u32 {
        self.count(house, Kind::Key).saturating_sub(self.count(house, Kind::Door))
    }

    /// What is done and cannot be undone.
    pub fn lasting(&self, house: &House) -> Bits {
        self.done & !(house.bits(Kind::Crank) | house.bits(Kind::Valve))
    }

    pub fn is_won(&self, house: &House) -> bool {
        self.count(house, Kind::Goal) > 0
    }

    pub fn is_done(&self, thing: &Thing) -> bool {
        match thing.kind {
            Kind::Gate | Kind::Bridge => (self.done & thing.needs == thing.needs) != thing.reverse,
            _ => self.done & thing.bit != 0,
        }
    }

    pub fn place(&self, thing: &Thing) -> IVec2 {
        if matches!(thing.kind, Kind::Crate) { self.crates[thing.slot] } else { thing.at }
    }

    /// A crate left where the floor has since fallen in fills the hole.
    pub fn is_sunk(&self, room: &Room, thing: &Thing, era: Era) -> bool {
        thing.kind == Kind::Crate && room.bare_ground(era, self.place(thing)) == Ground::Gap
    }

    fn is_solid(&self, room: &Room, thing: &Thing, era: Era) -> bool {
        match thing.kind {
            Kind::Door | Kind::Gate | Kind::Sapling | Kind::Bramble => !self.is_done(thing),
            Kind::Crate => !self.is_sunk(room, thing, era),
            Kind::Note | Kind::Lever | Kind::Crank | Kind::Valve | Kind::Soil | Kind::Brazier => true,
            kind => matches!(kind, Kind::Post | Kind::Sentry),
        }
    }

    pub fn ground(&self, house: &House, era: Era, at: IVec2) -> Ground {
        let room = self.room(house);
        if !room.contains(at) {
            return self.moved_to(house, at).map_or(Ground::Wall, |there| there.ground(house, era, at));
        }
        let mut ground = room.bare_ground(era, at);
        for thing in &room.things {
            if self.place(thing) != at || !thing.is_in(era) {
                continue;
            }
            if self.is_solid(room, thing, era) {
                return Ground::Wall;
            }
            if thing.kind == Kind::Crate || (thing.kind == Kind::Bridge && self.is_done(thing)) {
                ground = Ground::Floor;
            }
        }
        ground
    }

    pub fn can_stand(&self, house: &House, at: IVec2) -> bool {
        self.ground(house, self.era, at) == Ground::Floor
    }

    /// How far it is to the first thing in this room that stops a shot, or one past [`RANGE`].
    pub fn sight(&self, house: &House, from: IVec2, way: IVec2) -> i32 {
        let stops = |at| !self.room(house).contains(at) || self.ground(house, self.era, at) == Ground::Wall;
        (1..=RANGE).find(|&far| stops(from + way * far)).unwrap_or(RANGE + 1)
    }

    fn moved_to(&self, house: &House, at: IVec2) -> Option<Self> {
        if self.room(house).contains(at) {
            return Some(self.standing(self.era, at));
        }
        let room = house.rooms.iter().position(|room| room.contains(at))?;
        Some(Self::at_checkpoint(house, room, self.done).standing(self.era, at))
    }

    fn solid_at<'a>(&self, house: &'a House, at: IVec2) -> Option<(usize, &'a Thing)> {
        let room = self.room(house);
        let here = |thing: &Thing| self.place(thing) == at && thing.is_in(self.era);
        room.things.iter().enumerate().find(|(_, thing)| here(thing) && self.is_solid(room, thing, self.era))
    }

    /// Changes nothing unless the reply is [`Reply::Moved`] or [`Reply::Touched`].
    pub fn attempt(&mut self, house: &House, deed: Deed, facing: IVec2) -> Reply {
        match deed {
            Deed::Step => self.arrive(house, self.era, self.at + facing),
            Deed::Travel if !self.has(house, Kind::Watch) => Reply::Nothing,
            Deed::Travel => match self.ground(house, self.era.other(), self.at) {
                Ground::Floor => self.arrive(house, self.era.other(), self.at),
                Ground::Gap => Reply::Refused("There is nothing to stand on here, then."),
                Ground::Wall => Reply::Refused("Something stands in this spot, then."),
            },
            Deed::Rewind => {
                *self = Self::at_checkpoint(house, self.room, self.done);
                Reply::Moved
            }
            Deed::Fight(foe) => {
                self.done |= self.room(house).things[foe].bit;
                Reply::Touched(foe)
            }
            Deed::Push | Deed::Act | Deed::Tool => match self.solid_at(house, self.at + facing) {
                Some((place, thing)) => self.handle(house, deed, facing, place, thing),
                None if deed == Deed::Tool => self.throw_hook(house, facing),
                None => Reply::Nothing,
            },
        }
    }

    fn arrive(&mut self, house: &House, era: Era, at: IVec2) -> Reply {
        let there = self.moved_to(house, at).filter(|there| there.ground(house, era, at) == Ground::Floor);
        let Some(there) = there else { return Reply::Nothing };
        *self = Self { era, ..there };
        for (place, thing) in self.room(house).things.iter().enumerate() {
            if thing.kind.is_prize() && thing.at == at && thing.is_in(era) && !self.is_done(thing) {
                self.done |= thing.bit;
                return Reply::Touched(place);
            }
        }
        Reply::Moved
    }

    fn handle(&mut self, house: &House, deed: Deed, facing: IVec2, place: usize, thing: &Thing) -> Reply {
        // What it takes, and what is said of it when it is too old or that is lacking.
        let (tool, too_late, lacking) = match (deed, thing.kind) {
            (Deed::Act, Kind::Note) => return Reply::Touched(place),
            (_, Kind::Lever | Kind::Soil | Kind::Brazier) if self.is_done(thing) => return Reply::Nothing,
            (Deed::Push, Kind::Crate) => (None, "Sixty years of roots hold it fast.", ""),
            (Deed::Act, Kind::Lever | Kind::Crank | Kind::Valve) => (None, "It rusted solid long ago.", ""),
            (Deed::Act, Kind::Door) => (None, "The lock rusted solid long ago.", ""),
            (Deed::Act, Kind::Sapling) => {
                (Some(Kind::Blade), "It has grown too thick to cut.", "A blade would cut it.")
            }
            (Deed::Tool, Kind::Soil) => {
                (Some(Kind::Seeds), "It would take years to grow.", "Good soil, but no seed.")
            }
            (Deed::Tool, Kind::Brazier) => (Some(Kind::Flame), "The coals are sodden.", "It wants a flame."),
            (Deed::Tool, Kind::Bramble) => {
                (Some(Kind::Flame), "It is too green to burn.", "Only fire would clear it.")
            }
            _ => return Reply::Nothing,
        };
        match thing.kind {
            _ if self.era != thing.prime() => return Reply::Refused(too_late),
            _ if tool.is_some_and(|tool| !self.has(house, tool)) => return Reply::Refused(lacking),
            Kind::Door if self.keys(house) == 0 => return Reply::Refused("It is locked."),
            Kind::Crate => return self.push(house, facing, place, thing),
            _ => self.done ^= thing.bit,
        }
        Reply::Touched(place)
    }

    fn push(&mut self, house: &House, facing: IVec2, place: usize, pushed: &Thing) -> Reply {
        let (room, to) = (self.room(house), self.place(pushed) + facing);
        if room.plates != 0 && self.done & room.plates == room.plates {
            return Reply::Refused("It has done its work.");
        }
        if !room.contains(to) || !self.can_stand(house, to) {
            return Reply::Nothing;
        }
        self.crates[pushed.slot] = to;
        for plate in room.things.iter().filter(|thing| thing.kind == Kind::Plate && thing.at == to) {
            if plate.only.is_none_or(|era| pushed.is_in(era)) {
                self.done |= plate.bit;
            }
        }
        Reply::Touched(place)
    }

    fn throw_hook(&mut self, house: &House, facing: IVec2) -> Reply {
        let far = self.sight(house, self.at, facing);
        let bites = self.solid_at(house, self.at + facing * far).is_some_and(|(_, thing)| match thing.kind {
            Kind::Soil => self.is_done(thing) && self.era == Era::Present,
            kind => matches!(kind, Kind::Post | Kind::Crate),
        });
        match bites && far <= RANGE && self.has(house, Kind::Hook) {
            true => self.arrive(house, self.era, self.at + facing * (far - 1)),
            false => Reply::Nothing,
        }
    }
}
