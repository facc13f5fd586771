//! `sketch`: draw in a notebook to bring a small sun home.

mod bot;
mod figures;
mod hatching;
mod hud;
mod level;
mod marks;
mod page;
mod pen;
#[cfg(test)]
mod tests;
mod thing;
mod view;
mod world;

use anyhow::Result;
use glam::{Vec2, vec2};
use serde_json::Value;

pub use figures::Figures;
pub use level::Level;

use self::page::Page;
use self::pen::{Kind, Snag};
use self::thing::Role;
use self::world::{Fate, LONGEST_RUN};
use super::kit::{self, Ahead, Button, Clock, Course, Cursor, Hand, Particle, Particles, Screen};
use super::{About, Game, Opening, Outcome, Report};
use crate::assets::{Files, Source, table};
use crate::frame::canvas::{Canvas, Colour, Image, Rect};
use crate::frame::{Action, Cues, Input, Loop, Music, Skill, Sound, TICKS_PER_SECOND};
use crate::name;

pub const ABOUT: About = About {
    title: "Sketch",
    blurb: "Draw in a notebook to bring a small sun home",
    instructions: &[
        "A line is a ramp, and stays where you draw it.",
        "A closed loop is a body, and falls.",
        "A line from the sun, or from anything loose, is a rope.",
        "A tap on anything loose is a pin.",
        "Press Go, and see. Trying again costs nothing.",
        "Undo a stroke, or right click it, to get its ink back.",
        "The less ink you use, the more stars you win.",
    ],
    actions: &[
        (Action::Confirm, "Draw"),
        (Action::Tool, "Go, or rewind"),
        (Action::Travel, "Rub out"),
        (Action::Undo, "Undo"),
        (Action::Restart, "Clear the page"),
        (Action::Hint, "Hint"),
        (Action::Back, "Pages"),
    ],
};

const GO: Button = Button::new("Go!", Rect::new(1716.0, 14.0, 180.0, 64.0));
const BUTTONS: [(Button, Action); 5] = [
    (Button::new("Pages", Rect::new(1180.0, 18.0, 124.0, 56.0)), Action::Back),
    (Button::new("Hint", Rect::new(1314.0, 18.0, 124.0, 56.0)), Action::Hint),
    (Button::new("Clear", Rect::new(1448.0, 18.0, 124.0, 56.0)), Action::Restart),
    (Button::new("Undo", Rect::new(1582.0, 18.0, 124.0, 56.0)), Action::Undo),
    (GO, Action::Tool),
];
const TICKS_PER_DOT: u32 = 4;
const REMARK_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A mishap stays in view for this long, and then the page rewinds.
const MISHAP_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

pub struct Sketch {
    levels: Ahead<Level>,
    course: Course,
    page: Page,
    /// Time stands still while the player draws.
    running: bool,
    /// Since the run's fate was decided.
    ticks_over: u32,
    /// Where the sun went on the last run.
    trail: Vec<Vec2>,
    /// How many of the solution's strokes are shown.
    hints: usize,
    /// Takes the place of the level's note, for so many ticks more.
    remark: (&'static str, u32),
    ticks_since_bump: u32,
    cursor: Cursor,
    hatching: Image,
    sparks: Particles,
    clock: Clock,
    /// The bot's, and how far along a stroke it is.
    hand: Hand,
    traced: usize,
}

impl Sketch {
    pub fn open(opening: Opening) -> Result<Self> {
        let figures = table::load(opening.files, "sketch")?;
        let read = move |source: &Source| Level::parse(source, figures);
        let built_in = |name| {
            let (files, stem) = (opening.files.clone(), format!("levels/sketch/{name}"));
            move || files.load(&stem, &["svg"], read).expect("a bad mod gives way to the game's own page")
        };
        let names = Files::names("levels/sketch", "svg").into_iter().filter(|&name| name != "template");
        let levels = match opening.level {
            Some(source) => source.parse(read).map(|level| Ahead::start([|| level]))?,
            None => Ahead::start(names.map(built_in)),
        };
        let course = Course::new(levels.count(), &opening);
        Ok(Self {
            page: Page::new(&levels[course.level]),
            levels,
            course,
            running: false,
            ticks_over: 0,
            trail: Vec::with_capacity((LONGEST_RUN / TICKS_PER_DOT) as usize),
            hints: 0,
            remark: ("", 0),
            ticks_since_bump: 0,
            cursor: Cursor::default(),
            hatching: hatching::tile(),
            sparks: Particles::default(),
            clock: Clock::default(),
            hand: Hand::default(),
            traced: 0,
        })
    }

    fn level(&self) -> &Level {
        &self.levels[self.course.level]
    }

    fn set_up(&mut self) {
        self.page = Page::new(self.level());
        (self.running, self.ticks_over, self.hints, self.remark.1) = (false, 0, 0, 0);
        self.trail.clear();
    }

    fn stars(&self) -> u8 {
        let awards = self.level().awards.iter().filter(|&&most| self.page.ink_used() <= most).count();
        (1 + awards as u8).min(if self.hints > 0 { 2 } else { 3 })
    }

    fn say(&mut self, words: &'static str) {
        self.remark = (words, REMARK_TICKS);
    }

    fn set_running(&mut self, running: bool) {
        (self.running, self.ticks_over) = (running, 0);
        self.page.rewind();
        if running {
            self.trail.clear();
            self.remark.1 = 0;
        }
    }

    fn handle(&mut self, input: &Input, cues: &mut Cues) {
        let (at, pressed) = (self.cursor.at, self.cursor.pressed);
        let chosen = BUTTONS
            .iter()
            .find(|(button, action)| button.is_clicked(&self.cursor, cues) || input.pressed.has(*action));
        let rubs = input.pressed.has(Action::AltClick) || input.pressed.has(Action::Travel);
        match chosen.map(|&(_, action)| action) {
            Some(Action::Tool) => self.set_running(!self.running),
            Some(Action::Back) => self.course.screen = Screen::Select,
            Some(Action::Hint) if self.level().solution.is_empty() => self.say("This page has no hint."),
            Some(Action::Hint) => {
                self.hints += 1;
                self.set_running(false);
                self.say("Trace the dots. With a hint, a page gives two stars at most.");
            }
            Some(Action::Undo) => self.rub_out(Page::undo, cues),
            Some(_) => self.rub_out(Page::clear, cues),
            None if self.running && (pressed || rubs) => self.set_running(false),
            None if rubs => self.rub_out(|page| page.erase(at), cues),
            None if pressed || !self.page.line.is_empty() => self.write(cues),
            None => {}
        }
    }

    fn rub_out(&mut self, change: impl FnOnce(&mut Page) -> bool, cues: &mut Cues) {
        self.set_running(false);
        if change(&mut self.page) {
            cues.play(name!("sketch-erase"));
        }
    }

    fn write(&mut self, cues: &mut Cues) {
        let (at, points) = (self.cursor.at, self.page.line.len());
        let mut snag = self.page.draw_to(at).err();
        let gain = if self.page.line.len() > points { 1.0 } else { 0.25 };
        cues.loops.push(Loop { id: 0, sound: Sound::new(name!("sketch-pen")).with_gain(gain) });
        if !self.cursor.held {
            match self.page.lift_pen() {
                Ok(Some(Kind::Pin)) => cues.play(name!("sketch-pin")),
                Ok(Some(Kind::Rope)) => cues.play(name!("sketch-rope")),
                Ok(Some(_)) => cues.play(name!("sketch-done")),
                Ok(None) => {}
                Err(Snag::NothingToPin) if self.level().all(Role::Sun).any(|sun| sun.covers(at, 0.0)) => {
                    self.set_running(true);
                }
                Err(refusal) => snag = Some(refusal),
            }
        }
        if let Some(snag) = snag {
            if self.remark.0 != snag.words() || self.remark.1 < REMARK_TICKS - 1 {
                cues.play(name!("sketch-dry"));
            }
            self.say(snag.words());
        }
    }

    fn run(&mut self, cues: &mut Cues) {
        let din = self.page.world.tick();
        let (sun, ticks, fate) = (self.page.world.sun(), self.page.world.ticks, self.page.world.fate);
        if let Some(fate) = fate {
            self.ticks_over += 1;
            if self.ticks_over == 1 {
                self.meet(fate, cues);
            } else if self.ticks_over > MISHAP_TICKS && fate != Fate::Home {
                self.set_running(false);
            }
            return;
        }
        self.trail.extend(ticks.is_multiple_of(TICKS_PER_DOT).then_some(sun));
        self.sparks.trickle(14.0, 50.0, spark(sun, view::SUNLIGHT));
        self.ticks_since_bump += 1;
        if din.bump > 0.9 && self.ticks_since_bump > TICKS_PER_SECOND / 10 {
            cues.sounds.push(Sound::new(name!("sketch-bump")).with_gain((din.bump / 6.0).min(1.0)));
            self.ticks_since_bump = 0;
        }
        let roll = Sound::new(name!("sketch-roll")).with_gain((din.roll / 4.0).min(1.0));
        cues.loops.push(Loop { id: 1, sound: roll.with_pitch(0.8 + (din.roll / 14.0).min(0.6)) });
        if din.cut {
            cues.sounds.push(Sound::new(name!("sketch-pin")).with_pitch(1.5));
        }
        if din.caught {
            cues.sounds.push(Sound::new(name!("sketch-award")).with_gain(0.6).with_pitch(1.5));
            self.sparks.burst(24, 260.0, spark(sun, view::SUNLIGHT));
        }
    }

    fn meet(&mut self, fate: Fate, cues: &mut Cues) {
        let sun = self.page.world.sun();
        if fate == Fate::Home {
            self.course.solve(self.stars());
            self.sparks.burst(
                90,
                520.0,
                Particle { gravity: 400.0, seconds: 1.4, ..spark(sun, view::SUNLIGHT) },
            );
            cues.play(name!("sketch-home"));
            cues.sounds.extend((self.stars() == 3).then_some(Sound::new(name!("sketch-award"))));
        } else {
            let steam = Particle {
                velocity: vec2(0.0, -140.0),
                radius: 26.0,
                soft: true,
                ..spark(sun, Colour::WHITE)
            };
            self.sparks.burst(if fate == Fate::Doused { 16 } else { 0 }, 110.0, steam);
            self.say(fate.words());
            cues.play(name!("sketch-lost"));
        }
    }
}

fn spark(at: Vec2, colour: Colour) -> Particle {
    Particle { at, radius: 6.0, colour, seconds: 0.8, ..Particle::default() }
}

impl Game for Sketch {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.clock.tick();
        self.cursor.tick(input);
        self.sparks.tick();
        self.remark.1 = self.remark.1.saturating_sub(1);
        cues.loops.clear();
        if self.course.tick(input, &self.cursor, cues) {
            self.set_up();
            cues.play(name!("sketch-page"));
        } else if self.course.screen == Screen::Playing {
            self.handle(input, cues);
        }
        let running = self.running && self.course.shows_level();
        if running {
            self.run(cues);
        }
        cues.music = Some(Music { track: name!("sketch"), danger: f32::from(running) });
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        view::draw(self, canvas, blend);
        hud::draw(self, canvas, blend);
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
        let world = &self.page.world;
        self.course.report(super::digest(&(&self.course, self.page.ink_used(), world.ticks, world.sun())))
    }

    fn stage(&mut self, level: Option<usize>) -> Result<()> {
        self.course.skip_to(level, 9)?;
        self.set_up();
        let mut rehearsal = Page::solved(self.level()).world;
        rehearsal.run();
        // The sun is nearly home, with its whole way dotted behind it.
        kit::play(self, Skill::Expert, 60, |game| {
            game.running && game.page.world.ticks + 20 >= rehearsal.ticks
        });
        Ok(())
    }
}
