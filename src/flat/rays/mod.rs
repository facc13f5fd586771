//! `rays`: guide sunlight through an Egyptian tomb.

mod board;
mod bot;
mod level;
mod pieces;
mod solve;
#[cfg(test)]
mod tests;
mod tomb;
mod trace;
mod view;

use std::sync::Arc;

use anyhow::Result;
use glam::{Affine2, Vec2, vec2};
use serde_json::Value;

pub use level::Level;

use self::board::Board;
use self::solve::Solutions;
use self::tomb::Kind;
use super::kit::{self, Ahead, Button, Clock, Course, Cursor, Hand, Particle, Particles, Screen};
use super::{About, Game, Opening, Outcome, Report};
use crate::assets::image::Sprites;
use crate::assets::{Files, Source, map};
use crate::frame::canvas::{Canvas, Image, Rect};
use crate::frame::{Action, Cues, Input, Loop, Music, Skill, Sound};
use crate::name;

pub const ABOUT: About = About {
    title: "Rays",
    blurb: "Guide sunlight through an Egyptian tomb",
    instructions: &[
        "Light every scarab at once, each with the colour that it wears.",
        "Drag round a piece on a gold wheel to turn it. Drag a piece on rails to slide it. A click moves either by one step.",
        "Moving one piece, however far, is one move. Undo gives the move back.",
        "Win a star for solving a chamber, one for making par, and one for needing no hint.",
    ],
    actions: &[
        (Action::Confirm, "Take hold"),
        (Action::More, "Step on"),
        (Action::Less, "Step back"),
        (Action::Undo, "Undo"),
        (Action::Restart, "Reset"),
        (Action::Hint, "Hint"),
        (Action::Back, "Levels"),
    ],
};

const FLOOR: Rect = Rect::new(24.0, 92.0, 1872.0, 900.0);
const BUTTONS: [(Button, Action); 4] = [
    (Button::new("Undo", Rect::new(1256.0, 16.0, 150.0, 60.0)), Action::Undo),
    (Button::new("Reset", Rect::new(1418.0, 16.0, 150.0, 60.0)), Action::Restart),
    (Button::new("Hint", Rect::new(1580.0, 16.0, 150.0, 60.0)), Action::Hint),
    (Button::new("Levels", Rect::new(1742.0, 16.0, 150.0, 60.0)), Action::Back),
];

pub struct Rays {
    levels: Vec<Level>,
    solutions: Ahead<Arc<Solutions>>,
    /// Those of every level's tiles, so that all can go to the GPU with the first frame.
    pictures: Vec<Image>,
    course: Course,
    board: Board,
    cursor: Cursor,
    /// The part of a notch that a smooth wheel has turned.
    wheel: f32,
    sprites: Sprites,
    motes: Particles,
    clock: Clock,
    hand: Hand,
}

impl Rays {
    pub fn open(opening: Opening) -> Result<Self> {
        let reader = std::cell::RefCell::new(map::Reader::default());
        let read = |source: &Source| Level::new(reader.borrow_mut().read(source)?);
        let built_in = |name| opening.files.load(&format!("levels/rays/{name}"), &["tmx"], read);
        let levels: Vec<_> = match opening.level {
            Some(source) => vec![source.parse(read)?],
            None => Files::names("levels/rays", "tmx").into_iter().map(built_in).collect::<Result<_>>()?,
        };
        let course = Course::new(levels.len(), &opening);
        let tombs = levels.iter().map(|level| level.tomb.clone());
        let solutions = Ahead::start(tombs.map(|tomb| move || Arc::new(Solutions::of(&tomb))));
        Ok(Self {
            board: Board::new(&levels[course.level].tomb, &solutions[course.level]),
            levels,
            solutions,
            pictures: reader.into_inner().into_images().collect(),
            course,
            cursor: Cursor::default(),
            wheel: 0.0,
            sprites: Sprites::load(opening.files, "rays")?,
            motes: Particles::default(),
            clock: Clock::default(),
            hand: Hand::default(),
        })
    }

    fn level(&self) -> &Level {
        &self.levels[self.course.level]
    }

    fn canvas_from_cells(&self) -> Affine2 {
        let [min, max] = self.level().map.cells().map(|corner| corner.as_vec2());
        // The bottom row is wall, and has nothing painted on it.
        kit::framing(Rect { min: min + vec2(0.5, 0.2), max: max - vec2(0.5, 0.8) }.grown(0.1), FLOOR, 136.0)
    }

    fn pointed_cell(&self) -> Vec2 {
        self.canvas_from_cells().inverse().transform_point2(self.cursor.at)
    }

    fn set_up(&mut self) {
        self.board = Board::new(&self.level().tomb, &self.solutions[self.course.level]);
        self.motes = Particles::default();
    }

    fn handle(&mut self, input: &Input, cues: &mut Cues) {
        let (point, tomb, board) =
            (self.pointed_cell(), &self.levels[self.course.level].tomb, &mut self.board);
        for (button, action) in BUTTONS {
            match (button.is_clicked(&self.cursor, cues) || input.pressed.has(action), action) {
                (false, _) => {}
                (true, Action::Undo) => board.undo(1, cues),
                (true, Action::Restart) => board.undo(usize::MAX, cues),
                (true, Action::Hint) => board.ask_hint(cues),
                (true, _) => self.course.screen = Screen::Select,
            }
        }
        if self.cursor.pressed {
            board.press(tomb, point, cues);
        }
        board.drag_to(tomb, point, cues);
        if !self.cursor.held {
            board.release(tomb, cues);
        }
        let presses = |action| i16::from(input.pressed.has(action));
        self.wheel = (self.wheel.fract() + input.wheel).clamp(-8.0, 8.0);
        let steps =
            presses(Action::More) - presses(Action::Less) - presses(Action::AltClick) - self.wheel as i16;
        if let Some((piece, _)) = board.piece_at(tomb, point).filter(|_| steps != 0 && board.drag.is_none()) {
            board.step(tomb, piece, steps, cues);
        }
    }

    /// Dust hangs in the light where a beam ends, and pours from the scarabs once they are all lit.
    fn stir_dust(&mut self) {
        self.motes.tick();
        let mote = |at, hue| Particle {
            at,
            radius: 0.03,
            colour: pieces::colour(hue),
            seconds: 1.1,
            ..Particle::default()
        };
        for ray in self.board.light.rays.iter().take(40) {
            self.motes.trickle(3.0, 0.45, mote(ray.end(), ray.hue));
        }
        let scarabs =
            self.levels[self.course.level].tomb.pieces.iter().filter(|piece| piece.kind == Kind::Scarab);
        for scarab in scarabs.filter(|_| self.course.screen != Screen::Playing) {
            let at = scarab.pose_in(&self.board.settings).0;
            self.motes.trickle(
                60.0,
                1.6,
                Particle { velocity: vec2(0.0, -0.6), radius: 0.05, ..mote(at, scarab.hue) },
            );
        }
    }
}

impl Game for Rays {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.clock.tick();
        self.cursor.tick(input);
        if self.course.tick(input, &self.cursor, cues) {
            self.set_up();
        } else if self.course.screen == Screen::Playing {
            self.handle(input, cues);
        }
        let mut danger = 0.0;
        cues.loops.clear();
        if self.course.shows_level() {
            let tomb = &self.levels[self.course.level].tomb;
            self.board.tick(tomb, cues);
            if self.course.screen == Screen::Playing && self.board.is_solved(tomb) {
                self.course.solve(self.board.stars());
                cues.play(name!("rays-solved"));
            }
            let (content, scarabs) = self.board.light.count(tomb, Kind::Scarab);
            danger = content as f32 / scarabs as f32;
            cues.loops
                .push(Loop { id: 0, sound: Sound::new(name!("rays-hum")).with_gain(0.4 + 0.6 * danger) });
            self.stir_dust();
        }
        cues.music = Some(Music { track: name!("rays"), danger });
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        view::draw(self, canvas, blend);
    }

    fn take_progress(&mut self) -> Option<Value> {
        self.course.take_progress()
    }

    fn bot(&mut self, skill: Skill) -> Input {
        bot::play(self, skill)
    }

    fn outcome(&self) -> Outcome {
        self.course.outcome()
    }

    fn report(&self) -> Report {
        self.course.report(super::digest(&(&self.course, &self.board.stops, &self.board.settings)))
    }

    fn stage(&mut self, level: Option<usize>) -> Result<()> {
        self.course.skip_to(level, 18)?;
        self.set_up();
        // The last piece is in place but still held, so that all the light shows and nothing covers it.
        kit::play(self, Skill::Expert, 60, |game| {
            game.board.light.solves(&game.level().tomb) && bot::is_in_place(game)
        });
        let hold = Input { held: Action::Click.into(), ..Input::default() };
        (0..90).for_each(|_| self.tick(&hold, &mut Cues::default()));
        Ok(())
    }
}
