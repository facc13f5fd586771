//! Makes a puzzle of a Tiled map. `docs/levels.md` says what each class and property means.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use glam::Vec2;

use super::solve::Solutions;
use super::tomb::{Dial, Hue, Kind, Motion, Piece, STEP, Tomb};
use super::trace::Lightfall;
use crate::assets::map::{Map, Object, Projection};
use crate::flat::kit::walls_around;

const LONGEST_SIDE: i32 = 64;
const MOST_SEGMENTS: usize = 2000;
const MOST_SIGNALS: usize = u32::BITS as usize;
const HUES: [&str; 8] = ["any", "red", "green", "yellow", "blue", "magenta", "cyan", "sun"];

#[derive(Debug)]
pub struct Level {
    pub title: String,
    pub note: String,
    pub tomb: Tomb,
    pub map: Map,
}

#[derive(Default)]
struct Builder<'a> {
    tomb: Tomb,
    signals: Vec<String>,
    links: Vec<(&'a str, usize)>,
}

impl Level {
    pub fn new(map: Map) -> Result<Self> {
        let tomb = build(&map)?;
        let text = |name| map.properties.text(name).unwrap_or_default().chars().take(200).collect();
        Ok(Self { title: text("title"), note: text("note"), tomb, map })
    }

    /// What would keep a map from being played.
    pub fn problem(map: &Map) -> Option<String> {
        let tomb = match build(map) {
            Ok(tomb) => tomb,
            Err(error) => return Some(format!("{error:#}")),
        };
        let (solutions, first) = (Solutions::of(&tomb), tomb.first_stops());
        match solutions.moves_from(&first).map(Iterator::count) {
            Some(0) => Some("it starts solved: turn or slide a piece away".into()),
            None if solutions.are_complete() => {
                Some("no arrangement of its pieces lights every scarab".into())
            }
            _ => None,
        }
    }
}

fn build(map: &Map) -> Result<Tomb> {
    ensure!(map.projection == Projection::Orthogonal, "it must be an orthogonal map");
    ensure!(map.cell.x == map.cell.y, "its tiles must be square");
    let [min, max] = map.cells();
    ensure!((max - min).min_element() > 0, "it has no cells");
    ensure!((max - min).max_element() <= LONGEST_SIDE, "it is over the limit of {LONGEST_SIDE} cells a side");
    let is_wall = |at: [i32; 2]| {
        map.grids().filter_map(|grid| grid.get(at.into())).any(|cell| map.tile(cell).class == "wall")
    };
    let mut builder = Builder::default();
    builder.tomb.walls = walls_around(min.into(), max.into(), is_wall);
    for object in map.objects() {
        builder.add(map, object).with_context(|| format!("object {} ({})", object.id, object.class))?;
    }
    let tomb = builder.tomb;
    ensure!(
        tomb.walls.len() + tomb.bronzes.len() <= MOST_SEGMENTS,
        "it is over the limit of {MOST_SEGMENTS} wall segments"
    );
    for (kind, class) in [(Kind::Sun, "sun"), (Kind::Scarab, "scarab")] {
        ensure!(
            tomb.pieces.iter().any(|piece| piece.kind == kind),
            "it has no {class}: add an object of class `{class}`"
        );
    }
    Ok(tomb)
}

impl<'a> Builder<'a> {
    fn add(&mut self, map: &Map, object: &'a Object) -> Result<()> {
        let outline = object.outline();
        let segments = outline.windows(2).map(|pair| [pair[0] / map.cell, pair[1] / map.cell]);
        match object.class.as_str() {
            "" | "rail" => {}
            "wall" => self.tomb.walls.extend(segments),
            "bronze" => self.tomb.bronzes.extend(segments),
            class => {
                let kind = Kind::from_str(class).ok().context("no piece has that class")?;
                let most = Lightfall::MOST_PIECES;
                ensure!(self.tomb.pieces.len() < most, "it is over the limit of {most} pieces");
                let at = object.centre() / map.cell;
                let (hue, signal) = (hue(object, kind)?, self.signal(object)?);
                let motion = self.motion(map, object, kind)?;
                self.tomb.pieces.push(Piece {
                    kind,
                    at,
                    angle: object.facing().to_angle(),
                    hue,
                    signal,
                    motion,
                });
            }
        }
        Ok(())
    }

    fn signal(&mut self, object: &Object) -> Result<u8> {
        let Some(name) = object.properties.text("signal").map(str::to_lowercase) else { return Ok(0) };
        let place = self.signals.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.signals.push(name);
            self.signals.len() - 1
        });
        ensure!(place + 1 < MOST_SIGNALS, "it is over the limit of {} signals", MOST_SIGNALS - 1);
        Ok(place as u8 + 1)
    }

    fn motion(&mut self, map: &Map, object: &'a Object, kind: Kind) -> Result<Motion> {
        let reverse = object.properties.flag("reverse")?;
        if let Some(id) = object.properties.number("rail")?.filter(|&id| id > 0.0) {
            let rail =
                map.objects().find(|rail| rail.id as f32 == id).context("its rail is not in the map")?;
            let [first, last] = rail.outline()[..] else { bail!("its rail must be a line of two points") };
            let [start, end] = if reverse { [last, first] } else { [first, last] }.map(|end| end / map.cell);
            let steps = (end - start).abs().max_element().round();
            ensure!((1.0..LONGEST_SIDE as f32).contains(&steps), "its rail must be 1 to 63 cells long");
            let step = (end - start) / steps;
            let first = ((object.centre() / map.cell - start).dot(step) / Vec2::length_squared(step)).round();
            let dial = Dial { stops: steps as u8 + 1, first: first.clamp(0.0, steps) as u8, wraps: false };
            Ok(Motion::Slides { dial: self.dial(object, dial)?, start, step })
        } else if object.properties.flag("turns")? {
            // A mirror is the same after half a turn, so eight stops take it all the way round.
            let step = if matches!(kind, Kind::Sun | Kind::Relay) { 2.0 * STEP } else { STEP };
            let dial = self.dial(object, Dial { stops: 8, first: 0, wraps: true })?;
            Ok(Motion::Turns { dial, step: if reverse { -step } else { step } })
        } else {
            Ok(Motion::Fixed)
        }
    }

    fn dial(&mut self, object: &'a Object, dial: Dial) -> Result<usize> {
        let (link, new) = (object.properties.text("link"), self.tomb.dials.len());
        if let Some(&(_, shared)) =
            self.links.iter().find(|(name, _)| link.is_some_and(|it| it.eq_ignore_ascii_case(name)))
        {
            let Dial { stops, wraps, .. } = self.tomb.dials[shared];
            ensure!(
                (stops, wraps) == (dial.stops, dial.wraps),
                "linked pieces must all turn, or have rails of one length"
            );
            return Ok(shared);
        }
        self.links.extend(link.map(|name| (name, new)));
        self.tomb.dials.push(dial);
        Ok(new)
    }
}

fn hue(object: &Object, kind: Kind) -> Result<Hue> {
    let name = object.properties.text("colour").or(object.properties.text("color")).unwrap_or("any");
    let bits = HUES.iter().position(|hue| hue.eq_ignore_ascii_case(name));
    let hue = Hue(bits.with_context(|| format!("its colour must be one of {}", HUES[1..].join(", ")))? as u8);
    Ok(if hue == Hue::DARK && kind != Kind::Sensor { Hue::SUN } else { hue })
}
