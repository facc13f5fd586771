//! The one pen: where it can write, and what each kind of mark turns into.

use glam::Vec2;
use lyon::tessellation::FillRule;

use super::thing::{self, Role, Thing};
use crate::assets::drawing::Mesh;
use crate::frame::canvas::nearest;

pub const LINE_WIDTH: f32 = 10.0;
/// So near to a thing is on it.
pub const REACH: f32 = 4.0;
/// A line that ends so near to its beginning is a loop.
pub const LOOP_GAP: f32 = 34.0;
const SPACING: f32 = 5.0;
const LONGEST_TAP: f32 = 22.0;
const SMALLEST_BODY: f32 = 380.0;
/// Wobbles smaller than this are ironed out.
const TREMOR: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ramp,
    Body,
    Pin,
    Rope,
}

/// Why the pen has left no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    Dry,
    Wax,
    NothingToPin,
    Crowded,
}

impl Snag {
    pub fn words(self) -> &'static str {
        match self {
            Self::Dry => "Out of ink! Undo gives it back.",
            Self::Wax => "Ink won't take on wax.",
            Self::NothingToPin => "Hold and drag to draw. A tap pins something loose.",
            Self::Crowded => "Leave the sun some room.",
        }
    }
}

#[derive(Clone)]
pub struct Stroke {
    pub kind: Kind,
    pub thing: Thing,
    pub filling: Option<Mesh>,
    pub ink: f32,
}

/// Draws `line` on towards a point, as far as wax and ink allow.
pub fn extend<'a>(
    line: &mut Vec<Vec2>,
    to: Vec2,
    ink: f32,
    things: impl Iterator<Item = &'a Thing> + Clone,
) -> Result<(), Snag> {
    let mut ink = ink - thing::length(line);
    loop {
        let last = line.last().copied();
        if last.is_some_and(|last| last.distance(to) < SPACING) {
            return Ok(());
        }
        let next = last.map_or(to, |last| last.move_towards(to, 3.0 * SPACING));
        ink -= last.map_or(0.0, |last| last.distance(next));
        if things.clone().any(|thing| thing.role == Role::Wax && thing.covers(next, 0.0)) {
            return Err(Snag::Wax);
        } else if ink < 0.0 {
            return Err(Snag::Dry);
        }
        line.push(next);
    }
}

/// What `line` would become if the pen were lifted now.
pub fn kind_of<'a>(line: &[Vec2], mut things: impl Iterator<Item = &'a Thing>) -> Kind {
    let ends = [line.first(), line.last()].into_iter().flatten();
    if thing::length(line) < LONGEST_TAP {
        Kind::Pin
    } else if loop_in(line).is_some() {
        Kind::Body
    } else if things.any(|thing| thing.role.moves() && ends.clone().any(|&end| thing.covers(end, REACH))) {
        Kind::Rope
    } else {
        Kind::Ramp
    }
}

/// A loop may overshoot its beginning, which is then trimmed.
fn loop_in(line: &[Vec2]) -> Option<&[Vec2]> {
    let end = *line.last()?;
    let gaps = line[..=line.len() / 4].iter().map(|point| point.distance(end)).enumerate();
    let (start, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let round = &line[start..];
    (gap < LOOP_GAP.min(thing::length(round) / 4.0) && thing::area(round) > SMALLEST_BODY).then_some(round)
}

impl Stroke {
    /// `line` is not empty.
    pub fn new<'a>(
        line: &[Vec2],
        pin_ink: f32,
        mut things: impl Iterator<Item = &'a Thing> + Clone,
    ) -> Result<Self, Snag> {
        let kind = kind_of(line, things.clone());
        let (role, line) = match kind {
            Kind::Ramp => (Role::Ground, line),
            Kind::Body => (Role::Loose, loop_in(line).unwrap_or(line)),
            Kind::Pin => (Role::Pin, &line[..1]),
            Kind::Rope => (Role::Rope, line),
        };
        let line = simplified(line);
        let mut stroke =
            Self { kind, thing: Thing::new(role, line.clone()), filling: None, ink: thing::length(&line) };
        match kind {
            Kind::Ramp => stroke.thing.add_line(&line, LINE_WIDTH),
            Kind::Body => {
                stroke.filling = Mesh::fill(&[line], FillRule::NonZero).ok();
                stroke.filling.iter().for_each(|mesh| stroke.thing.add_filling(mesh));
            }
            Kind::Pin if things.clone().any(|thing| thing.takes_pin(line[0])) => stroke.ink = pin_ink,
            Kind::Pin => return Err(Snag::NothingToPin),
            Kind::Rope => {}
        }
        let crowds =
            things.any(|sun| sun.role == Role::Sun && stroke.thing.covers(sun.centre(), sun.radius() / 2.0));
        if crowds { Err(Snag::Crowded) } else { Ok(stroke) }
    }
}

impl Thing {
    pub fn takes_pin(&self, at: Vec2) -> bool {
        self.role.moves() && self.role != Role::Sun && self.covers(at, REACH)
    }
}

pub fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    point.distance(nearest([from, to], point))
}

/// Ramer, Douglas and Peucker's method.
fn simplified(line: &[Vec2]) -> Vec<Vec2> {
    let [first, between @ .., last] = line else { return line.to_vec() };
    let strays = between.iter().map(|&point| distance_to_line(point, *first, *last)).zip(1..);
    match strays.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((stray, corner)) if stray > TREMOR => {
            [&simplified(&line[..=corner])[..], &simplified(&line[corner..])[1..]].concat()
        }
        _ => vec![*first, *last],
    }
}
