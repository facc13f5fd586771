//! `fry`: juggle fish in a pan for a hungry cat.

mod bot;
mod cat;
mod fish;
mod hud;
mod kitchen;
mod physics;
mod recipes;
mod show;
#[cfg(test)]
mod tests;
mod view;

use anyhow::Result;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use recipes::Recipes;

use self::bot::Cook;
use self::fish::{Doneness, Place};
use self::kitchen::{Grip, Kitchen};
use self::physics::REACH;
use self::show::Show;
use super::kit::{self, Button, Clock, Cursor};
use super::{About, Game, Opening, Outcome, Report};
use crate::assets::image::Sprites;
use crate::assets::table;
use crate::frame::canvas::{Canvas, Rect};
use crate::frame::{Action, Cues, Input, Music, Skill, TICK_SECONDS};
use crate::name;

pub const ABOUT: About = About {
    title: "Fry",
    blurb: "Juggle fish in a pan for a hungry cat",
    instructions: &[
        "Catch the fish, and hold the pan over the tall flame.",
        "Toss with a click, Space, A or the trigger. Done on both sides, a fish turns yellow. Crisper scores more, until it burns.",
        "Tip it on to the plate by holding the right button, E, X or the other hand's A. Left to rest there, it wins you time.",
        "Orders earn a bonus. Waste no fish, and a streak builds.",
    ],
    actions: &[
        (Action::Confirm, "Toss"),
        (Action::Tool, "Tip the pan"),
        (Action::More, "More wobble"),
        (Action::Less, "Less wobble"),
        (Action::Restart, "Start again"),
    ],
};

const AGAIN: Button = Button::new("Again", Button::BEGIN.rect);
const LESS: Button = Button::new("−", Rect::new(24.0, 1002.0, 64.0, 60.0));
const MORE: Button = Button::new("+", Rect::new(288.0, 1002.0, 64.0, 60.0));
const MOST_WOBBLE: u8 = 5;
const BEST_SCORES: usize = 5;
/// In canvas units a second. A pan needs a quicker start than a cursor does.
const STEERING: f32 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Screen {
    Instructions,
    Playing,
    /// For this many seconds.
    Over(f32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    best: Vec<u32>,
    wobble: u8,
}

impl Default for Progress {
    fn default() -> Self {
        Self { best: Vec::new(), wobble: 2 }
    }
}

pub struct Fry {
    recipes: Recipes,
    kitchen: Kitchen,
    screen: Screen,
    seed: u64,
    cursor: Cursor,
    hand: Vec2,
    /// Set by the wheel; the pan levels itself again.
    tilt: f32,
    progress: Progress,
    unsaved: bool,
    sprites: Sprites,
    show: Show,
    clock: Clock,
    cook: Cook,
}

impl Fry {
    pub fn open(opening: Opening) -> Result<Self> {
        anyhow::ensure!(
            opening.level.is_none(),
            "`fry` has no levels; to change it, edit tables/fry.toml as a mod"
        );
        let recipes = table::load(opening.files, "fry")?;
        let mut progress = Progress::deserialize(opening.progress).unwrap_or_default();
        progress.best.truncate(BEST_SCORES);
        progress.wobble = progress.wobble.min(MOST_WOBBLE);
        let kitchen = Kitchen::new(&recipes, opening.seed);
        Ok(Self {
            hand: kitchen.pan.at,
            show: Show::new(&kitchen),
            kitchen,
            recipes,
            screen: Screen::Instructions,
            seed: opening.seed,
            cursor: Cursor::default(),
            tilt: 0.0,
            progress,
            unsaved: false,
            sprites: Sprites::load(opening.files, "fry")?,
            clock: Clock::default(),
            cook: Cook::new(opening.seed),
        })
    }

    fn begin(&mut self) {
        self.kitchen = Kitchen::new(&self.recipes, self.seed);
        self.show = Show::new(&self.kitchen);
        (self.screen, self.seed, self.hand) =
            (Screen::Playing, self.seed.wrapping_add(1), self.kitchen.pan.at);
    }

    /// Says whether the cursor's press was spent on it.
    fn set_wobble(&mut self, input: &Input, cues: &mut Cues) -> bool {
        let [less, more] =
            [LESS, MORE].map(|button| !self.cursor.steered && button.is_clicked(&self.cursor, cues));
        let step = i8::from(more || input.pressed.has(Action::More))
            - i8::from(less || input.pressed.has(Action::Less));
        let wobble = self.progress.wobble.saturating_add_signed(step).min(MOST_WOBBLE);
        self.unsaved |= std::mem::replace(&mut self.progress.wobble, wobble) != wobble;
        less || more
    }

    fn play(&mut self, input: &Input, toss: bool, cues: &mut Cues) {
        let steered = self.hand + input.steer * vec2(STEERING, -STEERING) * TICK_SECONDS;
        self.hand = if self.cursor.steered { steered } else { self.cursor.at }.clamp(REACH.min, REACH.max);
        self.tilt = (self.tilt * 0.985 - input.wheel * 0.2).clamp(-1.2, 1.2);
        let tip =
            [Action::AltClick, Action::Tool, Action::Back].into_iter().any(|action| input.held.has(action));
        self.kitchen.tick(&self.recipes, Grip { hand: self.hand, tilt: self.tilt, toss, tip });
        if self.kitchen.seconds_left <= 0.0 {
            let best = &mut self.progress.best;
            best.push(self.kitchen.score);
            best.sort_unstable_by(|a, b| b.cmp(a));
            best.truncate(BEST_SCORES);
            (self.screen, self.unsaved) = (Screen::Over(0.0), true);
            cues.play(name!("fry-over"));
        }
    }
}

impl Game for Fry {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.clock.tick();
        self.cursor.tick(input);
        self.kitchen.events.clear();
        self.show.pan_before = self.kitchen.pan;
        let toss = !self.set_wobble(input, cues) && self.cursor.pressed;
        let mut begins = || AGAIN.is_clicked(&self.cursor, cues) || input.pressed.has(Action::Confirm);
        match self.screen {
            _ if input.pressed.has(Action::Restart) => self.begin(),
            Screen::Playing => self.play(input, toss, cues),
            // A toss that came just too late must not wipe the scores away.
            Screen::Over(seconds) if seconds < 1.0 => self.screen = Screen::Over(seconds + TICK_SECONDS),
            _ if begins() => self.begin(),
            _ => {}
        }
        self.show.tick(&self.kitchen, &self.recipes, self.screen == Screen::Playing, cues);
        let rush = self.screen == Screen::Playing && self.kitchen.is_rush(&self.recipes);
        cues.music = Some(Music { track: name!("fry"), danger: rush.into() });
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        view::draw(self, canvas, blend);
        hud::draw(self, canvas, blend);
    }

    fn take_progress(&mut self) -> Option<Value> {
        std::mem::take(&mut self.unsaved).then(|| serde_json::json!(self.progress))
    }

    fn bot(&mut self, skill: Skill) -> Input {
        match self.screen {
            Screen::Playing => self.cook.play(&self.kitchen, &self.recipes, skill),
            // Even the idle bot starts the round, so that it can lose it.
            _ => self.cook.hand.click(AGAIN.rect.centre(), Skill::Novice),
        }
    }

    fn outcome(&self) -> Outcome {
        match self.screen {
            Screen::Over(_) if self.kitchen.eaten >= self.recipes.bellyful => Outcome::Won,
            Screen::Over(_) => Outcome::Lost,
            _ => Outcome::Stopped,
        }
    }

    /// The cat's orders stand for levels.
    fn report(&self) -> Report {
        let Kitchen { orders_given: levels, orders_filled: solved, score, .. } = self.kitchen;
        Report {
            outcome: self.outcome(),
            levels,
            solved,
            score,
            digest: super::digest(&(&self.kitchen, self.screen)),
        }
    }

    fn describe(&self) -> Value {
        serde_json::json!(self.kitchen)
    }

    /// The number is how many fish the cat has eaten. More than the bot can serve shows the end of the round.
    fn stage(&mut self, eaten: Option<usize>) -> Result<()> {
        kit::play(self, Skill::Expert, 900, |game| {
            let Self { kitchen, recipes, .. } = game;
            let soaring = |fish: &&fish::Fish| fish.place == Place::Air && fish.body.velocity.y.abs() < 420.0;
            let tossed = kitchen.fish.iter().filter(soaring).filter(|fish| fish.sides != [0.0; 2]);
            let lively = tossed.filter(|fish| fish.doneness(recipes) != Doneness::Burnt).count()
                > usize::from(eaten.is_none());
            game.outcome() != Outcome::Stopped || (kitchen.eaten as usize >= eaten.unwrap_or(6) && lively)
        });
        Ok(())
    }
}
