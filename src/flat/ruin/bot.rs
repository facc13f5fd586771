//! Plays by the buttons alone: fends off what is near, and otherwise follows a plan.

use glam::{IVec2, Vec2, vec2};

use super::foes::{Foe, Mood};
use super::house::{Era, Ground, House, Kind, cell_of, middle, way_of};
use super::newcomer::{Newcomer, reading_seconds};
use super::puzzle::{Deed, Reply, State};
use super::quest::{Quest, Will};
use super::reach::Reach;
use super::search::{self, Plan};
use super::{ABOUT, DEEDS, Ruin, Screen};
use crate::frame::{Action, Input, Skill};

#[derive(Debug)]
pub struct Bot {
    plan: Plan,
    /// How things stood when it took up the first move of the plan.
    footing: Option<(State, u32)>,
    /// Ticks since it last pressed a button.
    idle: u32,
    /// Only the novice is one. The others solve each room at a glance.
    newcomer: Newcomer,
}

pub fn play(game: &mut Ruin, skill: Skill) -> Input {
    let (pace, patience) = match skill {
        Skill::Idle => return Input::default(),
        Skill::Novice => (1.0, 24),
        Skill::Average => (0.85, 16),
        Skill::Expert => (1.0, 8),
    };
    let (Ruin { bot, house, quest, seen, screen, screen_seconds, .. }, is_new) =
        (game, skill == Skill::Novice);
    let dismiss_after = |seconds| Will {
        deed: (!is_new || *screen_seconds > seconds).then_some(Deed::Act),
        ..Will::default()
    };
    let will = match *screen {
        Screen::Playing if is_new => bot.explore(house, quest, seen),
        Screen::Playing => defend(house, quest).unwrap_or_else(|| bot.hurry(house, quest, seen)),
        Screen::Instructions => dismiss_after(ABOUT.instructions.iter().copied().map(reading_seconds).sum()),
        Screen::Reading(place) => {
            let note = &quest.state.room(house).things[place];
            bot.newcomer.has_read(note.id);
            bot.footing = None;
            dismiss_after(reading_seconds(&note.text))
        }
        Screen::Map => dismiss_after(0.0),
        Screen::Ending => Will::default(),
    };
    bot.idle = bot.idle.saturating_add(1);
    let mut input = Input { steer: will.steer * vec2(pace, -pace), ..Input::default() };
    if will.deed.is_some() && bot.idle > patience {
        let action = DEEDS.iter().find(|(_, deed)| Some(*deed) == will.deed);
        (input.pressed, bot.idle) = (action.map_or(Action::Confirm, |(action, _)| *action).into(), 0);
    }
    input
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self { plan: Plan::new(), footing: None, idle: 0, newcomer: Newcomer::new(seed) }
    }

    fn hurry(&mut self, house: &House, quest: &Quest, seen: &[bool]) -> Will {
        if self.moves_on(house, quest) && self.plan.is_empty() {
            self.plan = search::plan(house, quest.state, seen);
        }
        self.follow(house, quest)
    }

    fn explore(&mut self, house: &House, quest: &Quest, seen: &[bool]) -> Will {
        self.newcomer.tick(&quest.state);
        if let Some(will) = defend(house, quest).filter(|_| !self.newcomer.is_off_guard()) {
            return will;
        } else if self.newcomer.is_still() {
            return Will::default();
        } else if self.newcomer.wants_to_see_the_other_era(house, quest.state) {
            return Will { deed: Some(Deed::Travel), ..Will::default() };
        }
        let before = self.plan.first().map(|&(step, _)| step);
        if self.moves_on(house, quest) {
            if let Some(errand) = self.newcomer.errand(house, quest.state) {
                self.plan = errand;
            } else {
                if self.plan.is_empty() {
                    self.plan = self.newcomer.plan(house, quest.state, seen);
                }
                self.plan.first().into_iter().for_each(|&(step, _)| self.newcomer.think(before, step));
            }
        }
        self.follow(house, quest)
    }

    /// Once anything has changed, says so, and drops the move that did it or else the whole plan.
    fn moves_on(&mut self, house: &House, quest: &Quest) -> bool {
        let anywhere = |state: &State| state.standing(Era::Past, IVec2::ZERO);
        let footing = (anywhere(&quest.state), quest.leaps);
        if self.footing.replace(footing) == Some(footing) {
            return false;
        }
        let was_foreseen = self.plan.first().is_some_and(|(_, result)| {
            anywhere(result) == footing.0 && Reach::of(house, &quest.state).has(result.era, result.at)
        });
        self.plan.drain(..if was_foreseen { 1 } else { self.plan.len() });
        true
    }

    fn follow(&self, house: &House, quest: &Quest) -> Will {
        let (state, Some(&(step, _))) = (quest.state, self.plan.first()) else { return Will::default() };
        let foe = quest.foes.iter().find(|foe| step.deed == Deed::Fight(foe.thing));
        match (step.deed, foe) {
            (Deed::Rewind, _) => Will { deed: Some(Deed::Rewind), ..Will::default() },
            (_, Some(foe)) if foe.kind != Kind::Sentry => hunt(house, quest, foe),
            _ if (state.era, state.at) != (step.era, step.at) => go(house, quest, step.era, step.at),
            (Deed::Fight(_), _) => Will::default(),
            (Deed::Step | Deed::Push, _) => Will { steer: step.facing.as_vec2(), deed: None },
            // Turning takes a step, which from the edge of the cell would carry her out of it.
            _ if quest.hero.facing != step.facing
                && (quest.hero.at - middle(step.at)).dot(step.facing.as_vec2()) > 0.4 =>
            {
                Will { steer: -step.facing.as_vec2(), deed: None }
            }
            (deed, _) => facing(quest, step.facing, deed),
        }
    }
}

fn facing(quest: &Quest, way: IVec2, deed: Deed) -> Will {
    match quest.hero.facing == way {
        true => Will { deed: Some(deed), ..Will::default() },
        false => Will { steer: way.as_vec2(), deed: None },
    }
}

fn go(house: &House, quest: &Quest, era: Era, at: IVec2) -> Will {
    match Reach::step_towards(house, &quest.state, era, at) {
        Some((era, _)) if era != quest.state.era => Will { deed: Some(Deed::Travel), ..Will::default() },
        Some((_, next)) => Will { steer: (middle(next) - quest.hero.at).normalize_or(Vec2::Y), deed: None },
        None => Will { deed: Some(Deed::Rewind), ..Will::default() },
    }
}

fn hunt(house: &House, quest: &Quest, foe: &Foe) -> Will {
    let era = if foe.exposed > 0.0 { Era::Present } else { foe.era };
    let waits = foe.kind == Kind::Boss && era == Era::Past && foe.body.at.distance(quest.hero.at) < 5.0;
    // The way to any other foe may lead through both eras, and travelling at once would undo it.
    let can_travel =
        foe.kind == Kind::Boss && quest.state.ground(house, era, quest.state.at) == Ground::Floor;
    match quest.state.era == era {
        true if waits => Will::default(),
        false if can_travel => Will { deed: Some(Deed::Travel), ..Will::default() },
        _ => go(house, quest, era, cell_of(foe.body.at)),
    }
}

fn defend(house: &House, quest: &Quest) -> Option<Will> {
    let (hero, era) = (quest.hero.at, quest.state.era);
    let coming = quest.shots.iter().filter(|shot| !shot.turned && shot.velocity.dot(hero - shot.at) > 0.0);
    let shots = coming.map(|shot| shot.at).filter(|at| at.distance(hero) < 1.7);
    let can_be_cut = |foe: &&Foe| match foe.kind {
        Kind::Boss => era == Era::Present && foe.exposed > 0.0,
        Kind::Warden => foe.mood != Mood::Resting || foe.seconds > 0.0,
        kind => kind != Kind::Sentry,
    };
    let foes = quest.foes.iter().filter(|foe| foe.is_about(era)).filter(can_be_cut);
    let near =
        foes.filter(|foe| foe.body.at.distance(hero) < 1.15 + foe.radius() * 0.6).map(|foe| foe.body.at);
    let way = way_of(shots.chain(near).next().filter(|_| quest.state.has(house, Kind::Blade))? - hero);
    // Facing a note or a crank, the same button would work that instead.
    let swings = { quest.state }.attempt(house, Deed::Act, way) == Reply::Nothing;
    swings.then(|| facing(quest, way, Deed::Act))
}
