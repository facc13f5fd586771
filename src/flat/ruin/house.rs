//! All that never changes in play: rooms, their ground in each era, and the things in them. Lengths are cells.

use glam::{IVec2, Vec2};
use serde::Serialize;

use crate::assets::map::Cell;
use crate::frame::canvas::{Colour, Rect};

pub const MOST_CRATES: usize = 4;
/// A room's row of cells fits in one word.
pub const LARGEST_ROOM: IVec2 = IVec2::new(64, 32);
/// In the order of the columns of a sprite sheet.
pub const WAYS: [IVec2; 4] = [IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X];

/// One bit for each thing that can be taken, opened, lit or slain.
pub type Bits = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::EnumString, strum::Display)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub enum Era {
    Past,
    Present,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    /// Water or a pit: stops feet, but not shots or the hook.
    Gap,
    Wall,
}

/// An object's class in Tiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::EnumString, strum::EnumCount)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Key,
    Heart,
    Watch,
    Blade,
    Seeds,
    Flame,
    Hook,
    Goal,
    Checkpoint,
    Note,
    Door,
    Gate,
    Bridge,
    Lever,
    Crank,
    Valve,
    Crate,
    Plate,
    Soil,
    Sapling,
    Bramble,
    Brazier,
    Post,
    Beetle,
    Moth,
    Sentry,
    Warden,
    Boss,
}

#[derive(Debug)]
pub struct Thing {
    pub id: u32,
    pub kind: Kind,
    pub name: String,
    pub text: String,
    pub at: IVec2,
    /// Without one it stands in both eras, and can be changed only in the past.
    pub only: Option<Era>,
    pub bit: Bits,
    /// What must be done for a gate to open or a bridge to bear.
    pub needs: Bits,
    pub reverse: bool,
    /// Which of its room's crates it is.
    pub slot: usize,
    pub tile: Cell,
}

#[derive(Debug)]
pub struct Lamp {
    pub at: Vec2,
    pub only: Option<Era>,
    pub colour: Colour,
    pub reach: f32,
    pub flicker: f32,
}

#[derive(Debug, Default)]
pub struct Room {
    pub name: String,
    pub min: IVec2,
    pub size: IVec2,
    /// The seconds in which the camera closes half of the way to the hero.
    pub floatiness: f32,
    pub things: Vec<Thing>,
    pub lamps: Vec<Lamp>,
    /// These three are by era. A row has a bit for each cell.
    pub floors: [Vec<u64>; 2],
    pub gaps: [Vec<u64>; 2],
    pub shadow_casters: [Vec<[Vec2; 2]>; 2],
    /// Each cell on the edge that is not walled, and the way out from it.
    pub doorways: Vec<(IVec2, IVec2)>,
    pub checkpoint: usize,
    pub plates: Bits,
}

#[derive(Debug)]
pub struct House {
    pub rooms: Vec<Room>,
    pub first_room: usize,
    pub bits_by_kind: [Bits; <Kind as strum::EnumCount>::COUNT],
}

impl Era {
    pub const BOTH: [Self; 2] = [Self::Past, Self::Present];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Kind {
    /// Taken by walking on to it.
    pub fn is_prize(self) -> bool {
        self as u8 <= Self::Goal as u8
    }

    pub fn is_foe(self) -> bool {
        self as u8 >= Self::Beetle as u8
    }
}

impl Thing {
    pub fn is_in(&self, era: Era) -> bool {
        self.only.is_none_or(|only| only == era)
    }

    /// The era in which it can be changed.
    pub fn prime(&self) -> Era {
        self.only.unwrap_or(Era::Past)
    }
}

impl Room {
    pub fn contains(&self, at: IVec2) -> bool {
        self.touches(at, at)
    }

    /// Whether it has any cell of the rectangle with these corners.
    pub fn touches(&self, first: IVec2, last: IVec2) -> bool {
        let Self { min, size, .. } = self;
        last.x >= min.x && last.y >= min.y && first.x < min.x + size.x && first.y < min.y + size.y
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.min.as_vec2(), self.size.as_vec2())
    }

    /// Whether rows of bits that cover this room hold a cell.
    pub fn holds(&self, rows: &[u64], at: IVec2) -> bool {
        self.contains(at) && rows[(at.y - self.min.y) as usize] >> (at.x - self.min.x) & 1 == 1
    }

    pub fn mark(&self, rows: &mut [u64], at: IVec2, on: bool) {
        let (row, column) = (&mut rows[(at.y - self.min.y) as usize], at.x - self.min.x);
        *row = *row & !(1 << column) | u64::from(on) << column;
    }

    /// As the tiles have it, with nothing on them.
    pub fn bare_ground(&self, era: Era, at: IVec2) -> Ground {
        match self.holds(&self.floors[era as usize], at) {
            true => Ground::Floor,
            false if self.holds(&self.gaps[era as usize], at) => Ground::Gap,
            false => Ground::Wall,
        }
    }
}

impl House {
    pub fn bits(&self, kind: Kind) -> Bits {
        self.bits_by_kind[kind as usize]
    }

    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.rooms.iter().flat_map(|room| &room.things)
    }
}

pub fn middle(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

pub fn cell_of(at: Vec2) -> IVec2 {
    at.floor().as_ivec2()
}

/// The nearest of the four [`WAYS`].
pub fn way_of(direction: Vec2) -> IVec2 {
    match direction.x.abs() > direction.y.abs() {
        true => IVec2::X * direction.x.signum() as i32,
        false => IVec2::Y * direction.y.signum() as i32,
    }
}
