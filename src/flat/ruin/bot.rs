//! Plays by the buttons alone: fends off what is near, and otherwise makes the search's next move.

use glam::{IVec2, Vec2, vec2};

use super::foes::{Foe, Mood};
use super::house::{Era, Ground, House, Kind, cell_of, middle, way_of};
use super::puzzle::{Deed, Reply, State};
use super::quest::{Quest, Will};
use super::reach::Reach;
use super::search::{Move, next_move};
use super::{DEEDS, Ruin, Screen};
use crate::frame::{Action, Input, Skill};

#[derive(Debug, Default)]
pub struct Bot {
    /// The move in hand, and what it was planned from.
    plan: Option<(Option<Move>, (State, u32))>,
    /// Ticks since it last pressed a button.
    idle: u32,
}

pub fn play(game: &mut Ruin, skill: Skill) -> Input {
    let (pace, patience) = match skill {
        Skill::Idle => return Input::default(),
        Skill::Novice => (0.7, 24),
        Skill::Average => (0.85, 16),
        Skill::Expert => (1.0, 8),
    };
    let (bot, mut input) = (&mut game.bot, Input::default());
    let will = match game.screen {
        Screen::Playing => {
            defend(&game.house, &game.quest).unwrap_or_else(|| bot.advance(&game.house, &game.quest))
        }
        Screen::Ending => return input,
        _ => Will { deed: Some(Deed::Act), ..Will::default() },
    };
    bot.idle = bot.idle.saturating_add(1);
    input.steer = will.steer * vec2(pace, -pace);
    if will.deed.is_some() && bot.idle > patience {
        let action = DEEDS.iter().find(|(_, deed)| Some(*deed) == will.deed);
        (input.pressed, bot.idle) = (action.map_or(Action::Confirm, |(action, _)| *action).into(), 0);
    }
    input
}

impl Bot {
    fn advance(&mut self, house: &House, quest: &Quest) -> Will {
        let state = quest.state;
        let footing = (state.standing(Era::Past, IVec2::ZERO), quest.leaps);
        if self.plan.is_none_or(|(_, planned)| planned != footing) {
            self.plan = Some((next_move(house, state), footing));
        }
        let Some((Some(step), _)) = self.plan else { return Will::default() };
        let foe = quest.foes.iter().find(|foe| step.deed == Deed::Fight(foe.thing));
        match (step.deed, foe) {
            (Deed::Rewind, _) => Will { deed: Some(Deed::Rewind), ..Will::default() },
            (_, Some(foe)) if foe.kind != Kind::Sentry => hunt(house, quest, foe),
            _ if (state.era, state.at) != (step.era, step.at) => go(house, quest, step.era, step.at),
            (Deed::Fight(_), _) => Will::default(),
            (Deed::Step | Deed::Push, _) => Will { steer: step.facing.as_vec2(), deed: None },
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
    let can_travel = quest.state.ground(house, era, quest.state.at) == Ground::Floor;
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
