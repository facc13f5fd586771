//! One level as the player has drawn on it: strokes, ink, undo, and the run that they make.

use std::rc::Rc;

use glam::Vec2;

use super::figures::Figures;
use super::level::Level;
use super::pen::{self, Kind, Snag, Stroke};
use super::thing::{self, Thing};
use super::world::World;

/// How near the rubber must come to a stroke.
const RUBBER: f32 = 22.0;
const LONGEST_LINE: usize = 2048;

pub struct Page {
    pub strokes: Vec<Rc<Stroke>>,
    /// The line under the pen; it is empty while the pen is up.
    pub line: Vec<Vec2>,
    /// The level's things, and then the strokes'.
    pub world: World,
    history: Vec<Vec<Rc<Stroke>>>,
    given: Vec<Thing>,
    ink: f32,
    figures: Figures,
}

impl Page {
    pub fn new(level: &Level) -> Self {
        Self {
            strokes: Vec::new(),
            line: Vec::with_capacity(LONGEST_LINE),
            world: World::new(level.things.clone(), level.drawing.page, level.figures.physics),
            history: Vec::new(),
            given: level.things.clone(),
            ink: level.ink,
            figures: level.figures,
        }
    }

    pub fn solved(level: &Level) -> Self {
        Self::with(level, &level.solution)
    }

    /// With as much of each line as the pen will draw.
    pub fn with(level: &Level, lines: &[Vec<Vec2>]) -> Self {
        let mut page = Self::new(level);
        for line in lines {
            line.iter().for_each(|&point| _ = page.draw_to(point));
            _ = page.lift_pen();
        }
        page
    }

    pub fn ink_used(&self) -> f32 {
        self.strokes.iter().map(|stroke| stroke.ink).sum()
    }

    pub fn ink_left(&self) -> f32 {
        self.ink - self.ink_used() - thing::length(&self.line)
    }

    pub fn draw_to(&mut self, point: Vec2) -> Result<(), Snag> {
        let ink = self.ink - self.ink_used();
        pen::extend(&mut self.line, point, ink, self.world.things.iter())
    }

    pub fn lift_pen(&mut self) -> Result<Option<Kind>, Snag> {
        if self.line.is_empty() {
            return Ok(None);
        }
        let stroke = Stroke::new(&self.line, self.figures.ink.pin, self.world.things.iter());
        self.line.clear();
        let stroke = stroke?;
        if stroke.ink > self.ink_left() + 0.01 {
            return Err(Snag::Dry);
        }
        let kind = stroke.kind;
        self.edit(|strokes| strokes.push(Rc::new(stroke)));
        Ok(Some(kind))
    }

    /// Each of these three says whether it changed anything.
    pub fn undo(&mut self) -> bool {
        let undone = self.history.pop().map(|strokes| self.strokes = strokes).is_some();
        self.rewind();
        undone
    }

    pub fn clear(&mut self) -> bool {
        self.edit(Vec::clear)
    }

    pub fn erase(&mut self, at: Vec2) -> bool {
        let is_near = |thing: &Thing| {
            let mut pairs = thing.line.iter().zip(thing.line.iter().skip(1).chain(thing.line.last()));
            thing.covers(at, 0.0) || pairs.any(|(&from, &to)| pen::distance_to_line(at, from, to) < RUBBER)
        };
        let found = self.strokes.iter().rposition(|stroke| is_near(&stroke.thing));
        found.is_some_and(|index| self.edit(|strokes| drop(strokes.remove(index))))
    }

    /// Puts everything back where it was drawn.
    pub fn rewind(&mut self) {
        let things = self.given.iter().chain(self.strokes.iter().map(|stroke| &stroke.thing));
        self.world = World::new(things.cloned().collect(), self.world.page, self.figures.physics);
        self.line.clear();
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<Rc<Stroke>>)) -> bool {
        let before = self.strokes.clone();
        change(&mut self.strokes);
        let changed = before.len() != self.strokes.len();
        self.history.extend(changed.then_some(before));
        self.rewind();
        changed
    }
}
