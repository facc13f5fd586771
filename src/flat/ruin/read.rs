//! Makes a house of a Tiled map. `docs/ruin.md` says what each class and property means.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use glam::{IVec2, Vec2, ivec2, vec2};

use super::house::{
    Bits, Era, Ground, House, Kind, LARGEST_ROOM, Lamp, MOST_CRATES, Room, Thing, WAYS, cell_of,
};
use crate::assets::map::{Content, Grid, Layer, Map, Object, Projection, Shape};
use crate::flat::kit::walls_around;
use crate::frame::canvas::Colour;

const MOST_ROOMS: usize = 1024;
/// Of things, and of lights.
const MOST_IN_A_ROOM: usize = 128;
/// Light climbs a wall's face, which is all but the top one of so many strips of its cell.
const STRIPS: i32 = 4;

/// The era of a layer, or of the group that holds it.
pub fn era_of(layer: &Layer) -> Result<Option<Era>> {
    let parse = |text: &str| {
        let wrong = || format!("the era of layer `{}` must be past or present, not `{text}`", layer.name);
        text.parse().ok().with_context(wrong)
    };
    layer.properties.text("era").map(parse).transpose()
}

pub fn house(map: &Map) -> Result<House> {
    ensure!(map.projection == Projection::Orthogonal, "it must be an orthogonal map");
    ensure!(map.cell.x == map.cell.y, "its tiles must be square");
    let (mut grids, mut objects) = ([Vec::new(), Vec::new()], Vec::new());
    for layer in &map.layers {
        let only = era_of(layer)?;
        match &layer.content {
            Content::Tiles(grid) => {
                let eras = Era::BOTH.into_iter().filter(|&era| only.is_none_or(|only| only == era));
                eras.for_each(|era| grids[era as usize].push(grid));
            }
            Content::Objects(all) => objects.extend(all.iter().map(|object| (object, only))),
            Content::Image(_) => {}
        }
    }
    // Bits follow ids, so that the order in which Tiled saves objects changes nothing.
    objects.sort_by_key(|(object, _)| object.id);
    let house = House { rooms: Vec::new(), first_room: 0, bits_by_kind: Default::default() };
    let mut builder = Builder { map, grids, house, signals: HashMap::new(), bits_used: 0 };
    let named = |object: &Object| format!("object {} ({})", object.id, object.class);
    for (object, _) in objects.iter().filter(|(object, _)| object.class == "room") {
        builder.add_room(object).with_context(|| named(object))?;
    }
    for &(object, only) in objects.iter().filter(|(object, _)| !matches!(&*object.class, "room" | "")) {
        builder.add(object, only).with_context(|| named(object))?;
    }
    builder.finish(objects.iter().map(|(object, _)| (object.id, *object)).collect())
}

struct Builder<'a> {
    map: &'a Map,
    grids: [Vec<&'a Grid>; 2],
    house: House,
    signals: HashMap<String, Bits>,
    bits_used: u32,
}

impl Builder<'_> {
    /// Of the topmost tile that has one.
    fn class(&self, era: Era, at: IVec2) -> &str {
        let cells = self.grids[era as usize].iter().rev().filter_map(|grid| grid.get(at));
        cells.map(|cell| &*self.map.tile(cell).class).find(|class| !class.is_empty()).unwrap_or("wall")
    }

    fn add_room(&mut self, object: &Object) -> Result<()> {
        let bounds = object.bounds();
        let [min, max] = [bounds.min, bounds.max].map(|corner| (corner / self.map.cell).round().as_ivec2());
        let size = max - min;
        ensure!(self.house.rooms.len() < MOST_ROOMS, "it is over the limit of {MOST_ROOMS} rooms");
        ensure!(size.min_element() > 0, "it covers no cells: draw it as a rectangle");
        ensure!(size.cmple(LARGEST_ROOM).all(), "it is over the room size limit of {LARGEST_ROOM} cells");
        let floatiness =
            object.properties.number("floatiness")?.or(self.map.properties.number("floatiness")?);
        let floatiness = floatiness.unwrap_or(0.1).clamp(0.0, 2.0);
        let mut room = Room { name: object.name.clone(), min, size, floatiness, ..Room::default() };
        if let Some(other) = self.house.rooms.iter().find(|other| other.rect().overlaps(room.rect())) {
            bail!("it overlaps the room `{}`", other.name);
        }
        for era in Era::BOTH {
            let rows = |class| {
                let bit = |x, y| u64::from(self.class(era, min + ivec2(x, y)) == class) << x;
                (0..size.y).map(|y| (0..size.x).map(|x| bit(x, y)).sum()).collect::<Vec<u64>>()
            };
            (room.floors[era as usize], room.gaps[era as usize]) = (rows("floor"), rows("gap"));
            let (walls, stretch) = (rows("wall"), ivec2(1, STRIPS));
            let is_opaque = |[x, strip]: [i32; 2]| {
                let at = ivec2(x, strip.div_euclid(STRIPS));
                room.holds(&walls, at) && (strip % STRIPS == 0 || room.holds(&walls, at + IVec2::Y))
            };
            let edges = walls_around((min * stretch).into(), (max * stretch).into(), is_opaque);
            room.shadow_casters[era as usize] =
                edges.into_iter().map(|edge| edge.map(|end| end / stretch.as_vec2())).collect();
        }
        let cells = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| ivec2(x, y)));
        let open = cells.filter(|&at| Era::BOTH.iter().any(|&era| room.bare_ground(era, at) != Ground::Wall));
        let steps = open.flat_map(|at| WAYS.map(|way| (at, way)));
        room.doorways = steps.filter(|&(at, way)| !room.contains(at + way)).collect();
        self.house.rooms.push(room);
        Ok(())
    }

    fn add(&mut self, object: &Object, only: Option<Era>) -> Result<()> {
        let (properties, is_light) = (&object.properties, object.class == "light");
        let foot = object.bounds().point(0.5, 1.0) / self.map.cell - vec2(0.0, 0.5);
        let at: Vec2 = if is_light { object.centre() / self.map.cell } else { foot };
        let place = self.house.rooms.iter().position(|room| room.contains(cell_of(at)));
        let place = place.context("it lies in no room: draw a rectangle of class `room` round it")?;
        let room = &mut self.house.rooms[place];
        let count = if is_light { room.lamps.len() } else { room.things.len() };
        ensure!(count < MOST_IN_A_ROOM, "its room is over the limit of {MOST_IN_A_ROOM} of them");
        if is_light {
            let colour = properties.colour("colour")?.unwrap_or(Colour::WHITE);
            let reach = properties.number("reach")?.unwrap_or(7.0).clamp(0.5, 32.0);
            let flicker = properties.number("flicker")?.unwrap_or(0.0).clamp(0.0, 1.0);
            room.lamps.push(Lamp { at, only, colour, reach, flicker });
            return Ok(());
        }
        let kind: Kind = object.class.parse().ok().context("the game has no such class")?;
        let Shape::Tile(tile) = object.shape else { bail!("place it as a tile from the `things` tileset") };
        let sends = properties.text("sends").map(str::to_lowercase);
        // Valves that send the same signal are handles of one valve.
        let senders = sends.as_ref().and_then(|signal| self.signals.get(signal));
        let (mut bit, twin) = (0, senders.unwrap_or(&0) & self.house.bits_by_kind[Kind::Valve as usize]);
        if matches!(
            kind,
            Kind::Checkpoint | Kind::Note | Kind::Gate | Kind::Bridge | Kind::Crate | Kind::Post
        ) {
            ensure!(sends.is_none(), "nothing can be done to it, so it cannot send a signal");
        } else if kind == Kind::Valve && twin != 0 {
            bit = twin;
        } else if sends.is_some() || !kind.is_foe() {
            ensure!(self.bits_used < Bits::BITS, "it is over the limit of {} things that change", Bits::BITS);
            (bit, self.bits_used) = (1 << self.bits_used, self.bits_used + 1);
        }
        *self.signals.entry(sends.unwrap_or_default()).or_default() |= bit;
        self.house.bits_by_kind[kind as usize] |= bit;
        let slot = room.things.iter().filter(|thing| thing.kind == Kind::Crate).count();
        match kind {
            Kind::Crate => ensure!(slot < MOST_CRATES, "its room is over the limit of {MOST_CRATES} crates"),
            Kind::Plate => room.plates |= bit,
            Kind::Checkpoint => room.checkpoint = room.things.len(),
            _ => {}
        }
        if properties.flag("start")? {
            self.house.first_room = place;
        }
        let text = properties.text("text").unwrap_or_default().chars().take(600).collect();
        let (id, name, reverse) = (object.id, object.name.clone(), properties.flag("reverse")?);
        room.things.push(Thing {
            id,
            kind,
            name,
            text,
            at: cell_of(at),
            only,
            bit,
            needs: 0,
            reverse,
            slot,
            tile,
        });
        Ok(())
    }

    fn finish(mut self, objects: HashMap<u32, &Object>) -> Result<House> {
        ensure!(!self.house.rooms.is_empty(), "it has no room: draw a rectangle of class `room`");
        for room in &mut self.house.rooms {
            let checkpoints = room.things.iter().filter(|thing| thing.kind == Kind::Checkpoint).count();
            ensure!(checkpoints == 1, "the room `{}` must have one checkpoint, not {checkpoints}", room.name);
            for thing in &mut room.things {
                let needs = objects[&thing.id].properties.text("needs").unwrap_or_default().to_lowercase();
                for signal in needs.split(',').map(str::trim).filter(|signal| !signal.is_empty()) {
                    let unsent = || format!("object {} needs `{signal}`, which nothing sends", thing.id);
                    thing.needs |= self.signals.get(signal).with_context(unsent)?;
                }
            }
        }
        Ok(self.house)
    }
}
