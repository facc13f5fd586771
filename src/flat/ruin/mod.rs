//! `ruin`: explore one abandoned house in two eras.

mod body;
mod bot;
mod camera;
mod fight;
mod figures;
mod foes;
mod house;
mod hud;
mod newcomer;
mod puzzle;
mod quest;
mod reach;
mod read;
mod search;
mod show;
#[cfg(test)]
mod tests;
mod traps;
mod view;

use anyhow::{Result, ensure};
use glam::{Affine2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use figures::Figures;

use self::camera::Camera;
use self::house::{Era, House, Kind};
use self::puzzle::{Deed, State};
use self::quest::{Event, Quest, Will};
use self::show::Show;
use super::kit::{self, Button, Cursor};
use super::{About, Game, Opening, Outcome, Report};
use crate::assets::image::Sprites;
use crate::assets::map::{self, Map};
use crate::assets::{Source, table};
use crate::frame::canvas::{Canvas, Rect};
use crate::frame::{Action, Cues, Input, Skill, TICK_SECONDS};

pub const ABOUT: About = About {
    title: "Ruin",
    blurb: "Explore one abandoned house in two eras",
    instructions: &[
        "Steer to walk, and lean on a crate to push it. Space, A or a click swings, reads and pulls. A swing turns shots back.",
        "The watch takes you between tonight and sixty years ago, on the same spot. What you do then changes now.",
        "One button uses whichever tool suits what you face.",
        "Stuck? Rewind puts you and the room's crates back.",
    ],
    actions: &[
        (Action::Confirm, "Swing, read, pull"),
        (Action::Travel, "Travel"),
        (Action::Tool, "Use a tool"),
        (Action::Map, "Map"),
        (Action::Restart, "Rewind"),
    ],
};

const DEEDS: [(Action, Deed); 6] = [
    (Action::Restart, Deed::Rewind),
    (Action::Travel, Deed::Travel),
    (Action::Tool, Deed::Tool),
    (Action::AltClick, Deed::Tool),
    (Action::Confirm, Deed::Act),
    (Action::Click, Deed::Act),
];
const BUTTONS: [(Button, Action); 4] = [
    (Button::new("Travel", Rect::new(1312.0, 14.0, 140.0, 54.0)), Action::Travel),
    (Button::new("Tool", Rect::new(1462.0, 14.0, 140.0, 54.0)), Action::Tool),
    (Button::new("Rewind", Rect::new(1612.0, 14.0, 140.0, 54.0)), Action::Restart),
    (Button::new("Map", Rect::new(1762.0, 14.0, 140.0, 54.0)), Action::Map),
];
const AGAIN: Button = Button::new("Begin again", Rect::new(780.0, 850.0, 360.0, 76.0));
/// The ending cannot be dismissed sooner, so that no stray swing skips it.
const ENDING_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Screen {
    Instructions,
    Playing,
    /// The text of the thing at this place in the room.
    Reading(usize),
    Map,
    Ending,
}

#[derive(Default, Deserialize)]
struct Progress {
    /// By their ids in Tiled, which outlast changes to the map.
    done: Vec<u32>,
    seen: Vec<bool>,
    room: usize,
    falls: u32,
}

pub struct Ruin {
    map: Map,
    house: House,
    quest: Quest,
    screen: Screen,
    /// Since the screen came up.
    screen_seconds: f32,
    seen: Vec<bool>,
    /// A player's own map saves nothing.
    custom: bool,
    unsaved: bool,
    camera: Camera,
    cursor: Cursor,
    show: Show,
    sprites: Sprites,
    bot: bot::Bot,
}

/// Whether a map is meant for this game.
pub fn claims(map: &Map) -> bool {
    map.objects().any(|object| matches!(&*object.class, "room" | "checkpoint"))
}

/// What would keep a map from being played to its end.
pub fn problem(map: &Map) -> Option<String> {
    match read::house(map) {
        Ok(house) => traps::Survey::of(&house).problem(&house),
        Err(error) => Some(format!("{error:#}")),
    }
}

fn extent(map: &Map) -> Rect {
    map.bounds().transformed(Affine2::from_scale(map.cell.recip()))
}

impl Ruin {
    pub fn open(opening: Opening) -> Result<Self> {
        let read = |source: &Source| {
            let map = map::Reader::default().read(source)?;
            Ok((read::house(&map)?, map))
        };
        let (house, map) = match opening.level {
            Some(source) => source.parse(read)?,
            None => opening.files.load("levels/ruin/house", &["tmx"], read)?,
        };
        let custom = opening.level.is_some();
        let fits = |saved: &Progress| {
            !custom && saved.seen.len() == house.rooms.len() && saved.room < saved.seen.len()
        };
        let fresh =
            Progress { seen: vec![false; house.rooms.len()], room: house.first_room, ..Progress::default() };
        let saved = Progress::deserialize(opening.progress).ok().filter(fits).unwrap_or(fresh);
        let done = house.things().filter(|it| saved.done.contains(&it.id)).fold(0, |done, it| done | it.bit);
        let state = State::at_checkpoint(&house, saved.room, done);
        let mut quest = Quest::new(&house, state, table::load(opening.files, "ruin")?, opening.seed);
        quest.falls = saved.falls;
        Ok(Self {
            camera: Camera::new(extent(&map), state.room(&house), quest.hero.at),
            show: Show::new(&state),
            screen: if custom { Screen::Playing } else { Screen::Instructions },
            screen_seconds: 0.0,
            seen: saved.seen,
            custom,
            unsaved: false,
            cursor: Cursor::default(),
            sprites: Sprites::load(opening.files, "ruin")?,
            bot: bot::Bot::new(opening.seed),
            map,
            house,
            quest,
        })
    }

    fn begin_at(&mut self, state: State) {
        self.quest = Quest::new(&self.house, state, self.quest.figures, self.quest.rng.u64(..));
        self.camera = Camera::new(extent(&self.map), state.room(&self.house), self.quest.hero.at);
        (self.show, self.screen) = (Show::new(&state), Screen::Playing);
    }

    /// A thing's text, if it has any.
    fn reading(&self, place: usize) -> Screen {
        let thing = &self.quest.state.room(&self.house).things[place];
        if thing.text.is_empty() { Screen::Playing } else { Screen::Reading(place) }
    }

    fn play(&mut self, input: &Input, cues: &mut Cues) -> Screen {
        let clicked = BUTTONS.iter().find(|(button, _)| button.is_clicked(&self.cursor, cues));
        let pressed = clicked.map_or(input.pressed, |&(_, action)| action.into());
        if pressed.has(Action::Map) || pressed.has(Action::Back) {
            return Screen::Map;
        }
        let steer = if input.steer.is_finite() { input.steer * vec2(1.0, -1.0) } else { Vec2::ZERO };
        let deed = DEEDS.iter().find(|(action, _)| pressed.has(*action)).map(|&(_, deed)| deed);
        let before = self.quest.state;
        self.quest.tick(&self.house, Will { steer: steer.clamp_length_max(1.0), deed });
        let (state, mut screen) = (self.quest.state, Screen::Playing);
        let is_new = !std::mem::replace(&mut self.seen[state.room], true);
        self.unsaved |= is_new || (state.done, state.room) != (before.done, before.room);
        for &event in &self.quest.events {
            self.show.present(event, &self.house, &self.quest, is_new, cues);
            if let Event::Touched(place) = event {
                screen = self.reading(place);
            }
        }
        if state.is_won(&self.house) { Screen::Ending } else { screen }
    }
}

impl Game for Ruin {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        // Keys and sticks belong to the hero, so only a pointer works the cursor.
        let mut pointing = Input { pointer: input.pointer, ..Input::default() };
        pointing.pressed.set(Action::Click, input.pressed.has(Action::Click) && input.pointer.is_some());
        self.cursor.tick(&pointing);
        let pressed = |action| input.pressed.has(action);
        let dismissed = [Action::Confirm, Action::Click, Action::Back, Action::Map].into_iter().any(pressed);
        let screen = match self.screen {
            Screen::Playing => self.play(input, cues),
            Screen::Instructions if dismissed && self.quest.state.done == 0 => {
                self.reading(self.quest.state.room(&self.house).checkpoint)
            }
            Screen::Ending => {
                let is_over = self.screen_seconds > ENDING_SECONDS;
                if is_over && (AGAIN.is_clicked(&self.cursor, cues) || pressed(Action::Confirm)) {
                    self.seen.fill(false);
                    self.begin_at(State::at_checkpoint(&self.house, self.house.first_room, 0));
                }
                self.screen
            }
            Screen::Reading(_) if self.screen_seconds < 0.4 => self.screen,
            _ if dismissed => Screen::Playing,
            screen => screen,
        };
        self.screen_seconds = if screen == self.screen { self.screen_seconds + TICK_SECONDS } else { 0.0 };
        self.screen = screen;
        self.camera.tick(self.quest.state.room(&self.house), self.quest.hero.at);
        self.show.tick(&self.house, &self.quest, self.camera.view(1.0), cues);
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        view::draw(self, canvas, blend);
        hud::draw(self, canvas);
    }

    fn take_progress(&mut self) -> Option<Value> {
        (std::mem::take(&mut self.unsaved) && !self.custom).then(|| {
            let Quest { state, falls, .. } = self.quest;
            let done: Vec<_> =
                self.house.things().filter(|it| state.done & it.bit != 0).map(|it| it.id).collect();
            json!({ "done": done, "seen": self.seen, "room": state.room, "falls": falls })
        })
    }

    fn bot(&mut self, skill: Skill) -> Input {
        bot::play(self, skill)
    }

    fn outcome(&self) -> Outcome {
        if self.quest.state.is_won(&self.house) { Outcome::Won } else { Outcome::Stopped }
    }

    fn report(&self) -> Report {
        Report {
            outcome: self.outcome(),
            levels: self.seen.len(),
            solved: self.seen.iter().filter(|&&seen| seen).count(),
            score: 100 * self.quest.state.lasting(&self.house).count_ones(),
            digest: super::digest(&(&self.quest, self.screen)),
        }
    }

    fn describe(&self) -> Value {
        let Quest { state, hero, .. } = &self.quest;
        json!({ "screen": self.screen, "era": state.era, "hero": hero, "crates": state.crates })
    }

    /// Rooms count from 1 in the present and then on through the past. The number after those is the map.
    fn stage(&mut self, level: Option<usize>) -> Result<()> {
        let rooms = self.house.rooms.len();
        let (number, last) = (level.unwrap_or(rooms.min(9)), 2 * rooms + 1);
        ensure!((1..=last).contains(&number), "there is no scene {number}: they run from 1 to {last}");
        let (room, era) = ((number - 1) % rooms, if number > rooms { Era::Past } else { Era::Present });
        let earlier = self.house.rooms[..room].iter().flat_map(|room| &room.things);
        let done = earlier.filter(|it| it.kind != Kind::Goal).fold(0, |done, it| done | it.bit);
        self.begin_at(State { era, ..State::at_checkpoint(&self.house, room, done) });
        kit::play(self, Skill::Idle, 1, |_| false);
        if number == last {
            self.seen.fill(true);
            self.screen = Screen::Map;
        }
        Ok(())
    }
}
