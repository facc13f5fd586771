//! Turns what happens into sound, sparks and words. None of it touches the rules.

use glam::{Vec2, vec2};

use super::house::{Era, House, Kind, MOST_CRATES, middle};
use super::puzzle::{Deed, State};
use super::quest::{Event, Quest};
use crate::flat::kit::{Clock, Particle, Particles};
use crate::frame::canvas::{Colour, Rect};
use crate::frame::{Cues, Music, Name, TICK_SECONDS};
use crate::name;

pub const GOLD: Colour = Colour::hex(0xffd878);
pub const FIRE: Colour = Colour::hex(0xff9030);
pub const MOON: Colour = Colour::hex(0x9ae6f0);
const BLOOD: Colour = Colour::hex(0xf0506a);
const LEAF: Colour = Colour::hex(0x8cd060);
const SWEEP_SECONDS: f32 = 0.55;

pub struct Show {
    pub clock: Clock,
    pub sparks: Particles,
    /// From 0 in the present to 1 in the past.
    pub pastness: f32,
    /// Where crates are seen, as they slide to where they are.
    pub crates: [Vec2; MOST_CRATES],
    pub remark: &'static str,
    /// These are seconds left.
    pub remark_seconds: f32,
    pub title_seconds: f32,
    pub jolt: f32,
    pub blackout: f32,
}

impl Show {
    pub fn new(state: &State) -> Self {
        Self {
            clock: Clock::default(),
            sparks: Particles::default(),
            pastness: f32::from(state.era == Era::Past),
            crates: state.crates.map(middle),
            remark: "",
            remark_seconds: 0.0,
            title_seconds: 3.0,
            jolt: 0.0,
            blackout: 0.0,
        }
    }

    pub fn tick(&mut self, house: &House, quest: &Quest, view: Rect, cues: &mut Cues) {
        let state = &quest.state;
        self.clock.tick();
        self.sparks.tick();
        for timer in [&mut self.remark_seconds, &mut self.title_seconds, &mut self.jolt, &mut self.blackout] {
            *timer = (*timer - TICK_SECONDS).max(0.0);
        }
        let step = TICK_SECONDS / SWEEP_SECONDS;
        self.pastness += (f32::from(state.era == Era::Past) - self.pastness).clamp(-step, step);
        for (shown, &cell) in self.crates.iter_mut().zip(&state.crates) {
            *shown = shown.move_towards(middle(cell), 6.0 * TICK_SECONDS);
        }
        let (seconds, colour) = (self.clock.seconds(0.0), MOON.mix(GOLD, self.pastness).alpha(0.5));
        let at = view.point((seconds * 37.3).fract(), (seconds * 23.9).fract());
        self.sparks.trickle(
            7.0,
            0.25,
            Particle { at, radius: 0.04, colour, seconds: 3.5, ..Particle::default() },
        );
        for thing in &state.room(house).things {
            if thing.kind == Kind::Brazier && state.is_done(thing) {
                let (at, velocity) = (middle(thing.at) - vec2(0.0, 0.5), vec2(0.0, -1.2));
                self.sparks.trickle(16.0, 0.4, Particle { velocity, ..spark(at, FIRE) });
            }
        }
        let is_besieged = quest.foes.iter().any(|foe| foe.kind == Kind::Boss && foe.health > 0);
        let track = match state.era == Era::Past || state.is_won(house) {
            true => name!("ruin-past"),
            false => name!("ruin-present"),
        };
        cues.music = Some(Music { track, danger: f32::from(is_besieged) });
    }

    pub fn present(
        &mut self,
        event: Event,
        house: &House,
        quest: &Quest,
        is_new_room: bool,
        cues: &mut Cues,
    ) {
        let (hero, state) = (quest.hero.at, &quest.state);
        let sound = match event {
            Event::Entered => {
                (self.crates, self.title_seconds) = (state.crates.map(middle), 3.0);
                match quest.foes.iter().any(|foe| foe.kind == Kind::Boss) {
                    true => name!("ruin-boss"),
                    false if is_new_room => name!("ruin-checkpoint"),
                    false => return,
                }
            }
            Event::Touched(place) => {
                let thing = &state.room(house).things[place];
                let at = middle(state.place(thing));
                let mut worked =
                    house.things().filter(|it| it.needs & thing.bit != 0 && it.needs & !state.done == 0);
                if worked.any(|it| !state.room(house).contains(it.at)) {
                    (self.remark, self.remark_seconds) = ("Something has changed in another room.", 3.0);
                }
                match thing.kind {
                    Kind::Note => name!("ruin-note"),
                    Kind::Crate => name!("ruin-push"),
                    Kind::Door => name!("ruin-door"),
                    Kind::Lever | Kind::Crank | Kind::Valve => name!("ruin-switch"),
                    Kind::Key => self.burst(at, GOLD, name!("ruin-key")),
                    Kind::Soil => self.burst(at, LEAF, name!("ruin-splash")),
                    Kind::Sapling => self.burst(at, LEAF, name!("ruin-break")),
                    Kind::Brazier | Kind::Bramble => self.burst(at, FIRE, name!("ruin-fire")),
                    kind if kind.is_prize() => self.burst(at, GOLD, name!("ruin-item")),
                    _ => return,
                }
            }
            Event::Opened => {
                for thing in state.room(house).things.iter().filter(|it| it.needs != 0 && state.is_done(it)) {
                    self.sparks.burst(12, 2.0, spark(middle(thing.at), MOON));
                    if !thing.is_in(state.era) {
                        (self.remark, self.remark_seconds) = ("Sixty years on, something has changed.", 3.0);
                    }
                }
                name!("ruin-solved")
            }
            Event::Refused(deed, why) => {
                let is_repeated = deed == Deed::Push && self.remark == why && self.remark_seconds > 1.0;
                (self.remark, self.remark_seconds) = (why, 2.2);
                match deed {
                    _ if is_repeated => return,
                    Deed::Travel => {
                        // A glimpse of the other era shows what is in the way.
                        self.pastness += (f32::from(state.era != Era::Past) - self.pastness) * 0.8;
                        name!("ruin-blocked")
                    }
                    _ => name!("ruin-locked"),
                }
            }
            Event::Rewound => {
                (self.crates, self.blackout) = (state.crates.map(middle), 0.7);
                name!("ruin-checkpoint")
            }
            Event::Fell => {
                (self.remark, self.remark_seconds) = ("The house turns back a minute for you.", 3.0);
                name!("ruin-die")
            }
            Event::Hurt => {
                self.jolt = 0.3;
                self.burst(hero, BLOOD, name!("ruin-hurt"))
            }
            Event::Travelled => self.burst(hero, MOON, name!("ruin-travel")),
            Event::Healed => self.burst(hero, LEAF, name!("ruin-heal")),
            Event::Parried(at) => self.burst(at, MOON, name!("ruin-parry")),
            Event::Glanced(at) => self.burst(at, Colour::WHITE, name!("ruin-blocked")),
            Event::Struck(at) => self.burst(at, GOLD, name!("ruin-hit")),
            Event::Slew(at) => self.burst(at, FIRE, name!("ruin-fell")),
            Event::Stepped => name!("ruin-step"),
            Event::Swung | Event::Threw => name!("ruin-swing"),
            Event::Fired => name!("ruin-shot"),
        };
        cues.play(sound);
    }

    fn burst(&mut self, at: Vec2, colour: Colour, sound: Name) -> Name {
        self.sparks.burst(16, 3.2, spark(at, colour));
        sound
    }
}

fn spark(at: Vec2, colour: Colour) -> Particle {
    Particle { at, radius: 0.08, colour, seconds: 0.45, ..Particle::default() }
}
