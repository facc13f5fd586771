//! Reads a drawing as a level: its labels say what each thing is.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use glam::Vec2;

use super::figures::Figures;
use super::page::Page;
use super::thing::{Role, Thing};
use super::world::Fate;
use crate::assets::Source;
use crate::assets::drawing::{Drawing, Shape};
use crate::frame::canvas::Rect;

const MOST_THINGS: usize = 256;
const MOST_SOLID_POINTS: usize = 10_000;
const MOST_STROKES: usize = 32;
const MOST_INK: f32 = 10_000.0;
/// A mark in a solution that is smaller than this is a tap.
const DOT: f32 = 24.0;
/// How far the pen moves in a tick when it traces a solution.
const STRIDE: f32 = 12.0;
const THINNEST_LINE: f32 = 6.0;

pub struct Level {
    pub drawing: Drawing,
    pub things: Vec<Thing>,
    /// For each of the drawing's shapes, the thing that it is part of.
    pub owners: Vec<Option<usize>>,
    /// Where the pen goes, tick by tick, for each stroke of the maker's own answer.
    pub solution: Vec<Vec<Vec2>>,
    pub ink: f32,
    /// The most ink that wins three stars, and two.
    pub awards: [f32; 2],
    pub figures: Figures,
}

impl Level {
    pub fn parse(source: &Source, figures: Figures) -> Result<Self> {
        Self::new(Self::drawing(source)?, figures)
    }

    pub fn drawing(source: &Source) -> Result<Drawing> {
        Drawing::parse(source, Some("solution"))
    }

    fn new(drawing: Drawing, figures: Figures) -> Result<Self> {
        let lacks = lacks(&drawing);
        ensure!(lacks.is_empty(), "{}", lacks.join("; "));
        let (mut things, mut places) = (Vec::new(), HashMap::new());
        let (mut owners, mut solution, mut points) = (Vec::new(), Vec::new(), 0);
        for shape in &drawing.shapes {
            let Some((role, object, is_solid)) = part_of(shape) else {
                owners.push(None);
                continue;
            };
            let place = *places.entry(object).or_insert_with(|| {
                things.push(Thing::new(role, shape.outlines.first().cloned().unwrap_or_default()));
                things.len() - 1
            });
            owners.push(Some(place));
            points += shape.outlines.iter().map(Vec::len).sum::<usize>() * usize::from(is_solid);
            ensure!(things.len() <= MOST_THINGS, "it is over the limit of {MOST_THINGS} things with roles");
            ensure!(
                points <= MOST_SOLID_POINTS,
                "it is over the limit of {MOST_SOLID_POINTS} points with roles"
            );
            if role == Role::Solution {
                let strokes = solution.len() + shape.outlines.len();
                ensure!(strokes <= MOST_STROKES, "its solution is over the limit of {MOST_STROKES} strokes");
                solution.extend(shape.outlines.iter().map(|outline| traced(outline)));
            }
        }
        for (place, thing) in things.iter_mut().enumerate() {
            let parts = drawing.shapes.iter().zip(&owners).filter(|(_, owner)| **owner == Some(place));
            let solid =
                parts.map(|(shape, _)| shape).filter(|shape| part_of(shape).is_some_and(|part| part.2));
            build(thing, &solid.collect::<Vec<_>>());
        }
        let mut level = Self { drawing, things, owners, solution, ink: MOST_INK, awards: [0.0; 2], figures };
        level.measure_ink();
        Ok(level)
    }

    /// The solution sets the awards.
    fn measure_ink(&mut self) {
        let stated = self
            .drawing
            .labels
            .iter()
            .find_map(|label| label.strip_prefix("ink")?.trim().parse::<u32>().ok());
        let needed = Some(Page::solved(self).ink_used()).filter(|&needed| needed > 0.0);
        let figures = self.figures.ink;
        let ink = stated.map(|ink| ink as f32).or(needed.map(|needed| figures.allowed.over(needed)));
        self.ink = ink.unwrap_or(figures.usual).clamp(1.0, MOST_INK);
        let best = needed.map_or(self.ink / 2.0, |needed| figures.three_stars.over(needed)).min(self.ink);
        self.awards = [best, best.midpoint(self.ink)];
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.role == role)
    }

    /// What cannot be drawn, and what would spoil the level or keep it from being played.
    pub fn problems(drawing: Drawing, figures: Figures) -> Vec<String> {
        let mut problems: Vec<_> =
            drawing.left_out.iter().map(|what| format!("the game cannot draw {what}")).collect();
        match (lacks(&drawing), Self::new(drawing, figures)) {
            (lacks, _) if !lacks.is_empty() => problems.extend(lacks),
            (_, Err(error)) => problems.push(error.to_string()),
            (_, Ok(level)) => problems.extend(level.rehearse()),
        }
        problems
    }

    fn rehearse(&self) -> Vec<String> {
        let mut problems = Vec::new();
        if Page::new(self).world.run() == Fate::Home {
            problems.push("the sun gets home with nothing drawn".to_owned());
        }
        if !self.solution.is_empty() {
            let mut page = Page::solved(self);
            let fate = page.world.run();
            if page.strokes.len() < self.solution.len() {
                problems.push(
                    "a stroke of the solution cannot be drawn: look for wax, and check the ink".to_owned(),
                );
            } else if fate != Fate::Home {
                let [x, y] = (page.world.sun() - self.drawing.page.min)
                    .to_array()
                    .map(|along| (along * self.drawing.size.x / self.drawing.page.size().x).round());
                problems.push(format!("the solution leaves the sun at {x}, {y}: {}", fate.words()));
            }
        }
        problems
    }
}

fn lacks(drawing: &Drawing) -> Vec<String> {
    let count = |wanted| {
        let parts = drawing
            .shapes
            .iter()
            .filter(|shape| shape.bounds().size().min_element() >= 1.0)
            .filter_map(part_of);
        let mut objects: Vec<_> =
            parts.filter(|&(role, _, solid)| role == wanted && solid).map(|part| part.1).collect();
        objects.dedup();
        objects.len()
    };
    let lack = |(role, label)| match count(role) {
        0 => Some(format!("it has no {label}: give a shape or a group the label `{label}`")),
        1 => None,
        _ => Some(format!("it has more than one {label}: keep one, or group its parts")),
    };
    [(Role::Sun, "sun"), (Role::Home, "home")].into_iter().filter_map(lack).collect()
}

/// The role and object of the innermost name that gives one, and whether the shape is more than its scenery.
fn part_of(shape: &Shape) -> Option<(Role, usize, bool)> {
    let roles = shape.names.iter().rev().filter_map(|name| Some((Role::of(&name.label)?, name.object)));
    let (depth, (role, object)) = roles.enumerate().find(|(_, (role, _))| *role != Role::Scenery)?;
    Some((role, object, depth == 0))
}

fn build(thing: &mut Thing, shapes: &[&Shape]) {
    if !shapes.is_empty() {
        thing.bounds = Rect::around(shapes.iter().flat_map(|shape| shape.bounds().corners()));
    }
    if thing.role.is_round() || !(thing.role.collides() || matches!(thing.role, Role::Water | Role::Wax)) {
        return;
    }
    for shape in shapes {
        match &shape.fill {
            Some((mesh, _)) if !mesh.triangles().is_empty() => thing.add_filling(mesh),
            _ => {
                let width = shape.stroke_width.max(THINNEST_LINE);
                shape.outlines.iter().for_each(|outline| thing.add_line(outline, width));
                thing.bounds = Rect::around(
                    thing.bounds.corners().into_iter().chain(shape.bounds().grown(width / 2.0).corners()),
                );
            }
        }
    }
}

fn traced(outline: &[Vec2]) -> Vec<Vec2> {
    let bounds = Rect::around(outline.iter().copied());
    if bounds.size().max_element() < DOT {
        return vec![bounds.centre()];
    }
    let steps = outline.windows(2).flat_map(|pair| {
        let count = (pair[0].distance(pair[1]) / STRIDE).ceil() as usize;
        (1..=count).map(move |step| pair[0].lerp(pair[1], step as f32 / count as f32))
    });
    [outline[0]].into_iter().chain(steps).take(MOST_INK as usize).collect()
}
