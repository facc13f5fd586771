//! One level in play: dragging pieces, undoing, hints, and knowing when it is solved.

use std::sync::Arc;

use glam::Vec2;

use super::solve::Solutions;
use super::tomb::{Kind, Motion, Tomb};
use super::trace::Lightfall;
use crate::frame::{Cues, Sound};
use crate::name;

/// A piece can be taken from this many cells away.
const REACH: f32 = 0.62;
/// A press that strays less than this is a tap, which moves a piece by one stop.
const TAP: f32 = 0.12;
/// The share of the way to its stop that a released piece goes each tick.
const SETTLING: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub piece: usize,
    pub dial: usize,
    pub last: Vec2,
    pressed_at: Vec2,
    strayed: bool,
}

#[derive(Debug)]
pub struct Board {
    /// Where each dial has been put.
    pub stops: Vec<u8>,
    /// Where each dial is, on its way there or under the player's hand.
    pub settings: Vec<f32>,
    pub light: Lightfall,
    /// How far each piece has woken, from 0 to 1.
    pub wakefulness: Vec<f32>,
    pub drag: Option<Drag>,
    /// A dial, and the stop that it should be at.
    pub hint: Option<(usize, u8)>,
    /// The fewest moves that solve the level, if the search found any.
    pub par: Option<usize>,
    solutions: Arc<Solutions>,
    /// For each move, the dial and the stop that it left.
    history: Vec<(usize, u8)>,
    hinted: bool,
}

impl Board {
    pub fn new(tomb: &Tomb, solutions: &Arc<Solutions>) -> Self {
        let (stops, solutions) = (tomb.first_stops(), Arc::clone(solutions));
        let par = solutions.moves_from(&stops).map(Iterator::count);
        let settings: Vec<f32> = stops.iter().map(|&stop| stop.into()).collect();
        let mut light = Lightfall::default();
        light.trace(tomb, &settings);
        let wakefulness = (0..tomb.pieces.len()).map(|piece| light.is_awake(tomb, piece).into()).collect();
        let history = Vec::with_capacity(256);
        Self {
            stops,
            settings,
            light,
            wakefulness,
            drag: None,
            hint: None,
            par,
            solutions,
            history,
            hinted: false,
        }
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    pub fn was_hinted(&self) -> bool {
        self.hinted
    }

    /// One for solving it, one for doing so without a hint, and one for making par.
    pub fn stars(&self) -> u8 {
        1 + u8::from(!self.hinted) + u8::from(self.par.is_none_or(|par| self.moves() <= par))
    }

    pub fn is_solved(&self, tomb: &Tomb) -> bool {
        let settled =
            self.stops.iter().zip(&self.settings).all(|(&stop, &setting)| f32::from(stop) == setting);
        self.drag.is_none() && settled && self.light.solves(tomb)
    }

    /// The movable piece nearest to `point`, and its dial.
    pub fn piece_at(&self, tomb: &Tomb, point: Vec2) -> Option<(usize, usize)> {
        let distance = |piece: usize| tomb.pieces[piece].pose_in(&self.settings).0.distance(point);
        let movable =
            tomb.pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, piece.dial()?)));
        movable
            .filter(|&(piece, _)| distance(piece) < REACH)
            .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))
    }

    pub fn next_move(&self) -> Option<(usize, u8)> {
        self.solutions.moves_from(&self.stops)?.min_by_key(|&(dial, _)| {
            // The light's own order is the easiest to follow.
            self.solutions.order.iter().position(|&reached| reached == dial)
        })
    }

    pub fn press(&mut self, tomb: &Tomb, point: Vec2, cues: &mut Cues) {
        if let Some((piece, dial)) = self.piece_at(tomb, point).filter(|_| self.drag.is_none()) {
            self.drag = Some(Drag { piece, dial, last: point, pressed_at: point, strayed: false });
            cues.play(name!("rays-grab"));
        }
    }

    pub fn drag_to(&mut self, tomb: &Tomb, point: Vec2, cues: &mut Cues) {
        let Some(drag) = &mut self.drag else { return };
        let (piece, dial, setting) =
            (&tomb.pieces[drag.piece], tomb.dials[drag.dial], &mut self.settings[drag.dial]);
        let before = dial.nearest_stop(*setting);
        match piece.motion {
            Motion::Turns { step, .. } => {
                // Near the pivot a small slip is a large angle, so there the piece follows less.
                let (from, to) = (drag.last - piece.at, point - piece.at);
                let grip = (from.length().min(to.length()) / 0.3).min(1.0).powi(2);
                *setting += from.perp_dot(to).atan2(from.dot(to)) * grip / step;
            }
            Motion::Slides { step, .. } => {
                let moved = (point - drag.last).dot(step) / step.length_squared();
                *setting = (*setting + moved).clamp(0.0, (dial.stops - 1).into());
            }
            Motion::Fixed => {}
        }
        (drag.last, drag.strayed) = (point, drag.strayed || point.distance(drag.pressed_at) > TAP);
        if dial.nearest_stop(*setting) != before {
            scrape(dial.wraps, dial.nearest_stop(*setting), cues);
        }
    }

    pub fn release(&mut self, tomb: &Tomb, cues: &mut Cues) {
        let Some(Drag { piece, dial, strayed, .. }) = self.drag.take() else { return };
        cues.play(name!("rays-drop"));
        match strayed {
            true => self.put(dial, tomb.dials[dial].nearest_stop(self.settings[dial])),
            false => self.step(tomb, piece, 1, cues),
        }
    }

    /// Turns a piece clockwise, or slides it along its rail and then back to the start.
    pub fn step(&mut self, tomb: &Tomb, piece: usize, by: i16, cues: &mut Cues) {
        let Some(dial) = tomb.pieces[piece].dial() else { return };
        let backwards = matches!(tomb.pieces[piece].motion, Motion::Turns { step, .. } if step < 0.0);
        let stop = i16::from(self.stops[dial]) + if backwards { -by } else { by };
        self.put(dial, stop.rem_euclid(tomb.dials[dial].stops.into()) as u8);
        scrape(tomb.dials[dial].wraps, self.stops[dial], cues);
    }

    /// Going on with the same piece is still the same move.
    fn put(&mut self, dial: usize, stop: u8) {
        let left = self.history.pop_if(|(last, _)| *last == dial).map_or(self.stops[dial], |(_, left)| left);
        self.history.extend((left != stop).then_some((dial, left)));
        self.stops[dial] = stop;
        self.hint.take_if(|hint| *hint == (dial, stop));
    }

    /// Takes back up to `count` moves.
    pub fn undo(&mut self, count: usize, cues: &mut Cues) {
        for (dial, stop) in self.history.drain(self.moves().saturating_sub(count)..).rev() {
            self.stops[dial] = stop;
        }
        self.drag = None;
        cues.play(if count == 1 { name!("rays-undo") } else { name!("rays-reset") });
    }

    pub fn ask_hint(&mut self, cues: &mut Cues) {
        self.hint = self.next_move();
        self.hinted |= self.hint.is_some();
        cues.play(if self.hint.is_some() { name!("rays-hint") } else { name!("rays-unlit") });
    }

    pub fn tick(&mut self, tomb: &Tomb, cues: &mut Cues) {
        for (dial, setting) in self.settings.iter_mut().enumerate() {
            let stop = self.stops[dial].into();
            let way = tomb.dials[dial].way(*setting, stop);
            if self.drag.is_none_or(|drag| drag.dial != dial) {
                *setting = if way.abs() < 0.004 { stop } else { *setting + way * SETTLING };
            }
        }
        self.light.trace(tomb, &self.settings);
        let content = self.light.count(tomb, Kind::Scarab).0.min(8) as u8;
        for (index, woken) in self.wakefulness.iter_mut().enumerate() {
            let before = *woken;
            *woken = (before + if self.light.is_awake(tomb, index) { 0.06 } else { -0.06 }).clamp(0.0, 1.0);
            // Sounding at the halfway mark keeps a beam that only sweeps past quiet.
            match (tomb.pieces[index].kind, before < 0.5, *woken < 0.5) {
                (Kind::Scarab, true, false) => {
                    cues.sounds.push(Sound { degree: Some(content), ..Sound::new(name!("rays-lit")) })
                }
                (Kind::Relay, true, false) => cues.play(name!("rays-relay")),
                (Kind::Scarab, false, true) | (Kind::Cobra, true, false) => cues.play(name!("rays-unlit")),
                (Kind::Door | Kind::Trap, was, is) if was != is => cues.play(name!("rays-door")),
                _ => {}
            }
        }
    }
}

fn scrape(turning: bool, stop: u8, cues: &mut Cues) {
    let name = if turning { name!("rays-turn") } else { name!("rays-slide") };
    cues.sounds.push(Sound::new(name).with_pitch(0.92 + 0.02 * f32::from(stop % 8)));
}
