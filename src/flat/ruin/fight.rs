//! Where blade, foes and shots meet.

use glam::{IVec2, Vec2};

use super::foes::{Blow, Foe, Mood};
use super::house::{Ground, House, Kind, cell_of};
use super::puzzle::Deed;
use super::quest::{Event, Quest};
use crate::frame::TICK_SECONDS;

/// From the hero to the middle of her swing.
const ARM: f32 = 0.55;
const TURNED_SPEED: f32 = 11.0;

impl Quest {
    pub fn fight(&mut self, house: &House) {
        for place in 0..self.foes.len() {
            let foe = &mut self.foes[place];
            foe.body.before = foe.body.at;
            if !foe.is_about(self.state.era) {
                continue;
            }
            let figures = self.figures.foe(foe.kind);
            let volley = foe.tick(house, &self.state, self.hero.at, figures);
            foe.fire(place, volley, figures.attack_speed, &mut self.shots);
            self.events.extend((volley.0 > 0).then_some(Event::Fired));
            let foe = *foe;
            if foe.flinch == 0.0 && self.sweeps(foe.body.at, foe.radius()) {
                self.foes[place].flinch = self.swing + TICK_SECONDS;
                self.strike(house, place, Blow::Blade, self.hero.at);
            } else if foe.mood != Mood::Dazed && foe.body.at.distance(self.hero.at) < foe.radius() + 0.25 {
                self.wound(foe.body.at);
            }
        }
        for place in (0..self.shots.len()).rev() {
            if !self.fly(house, place) {
                self.shots.swap_remove(place);
            }
        }
    }

    fn sweeps(&self, at: Vec2, radius: f32) -> bool {
        let centre = self.hero.at + self.hero.facing.as_vec2() * ARM;
        self.swing > 0.0 && at.distance(centre) < self.figures.hero.blade + radius / 2.0
    }

    /// Says whether the shot flies on.
    fn fly(&mut self, house: &House, place: usize) -> bool {
        let mut shot = self.shots[place];
        shot.at += shot.velocity * TICK_SECONDS;
        if shot.turned {
            let hit = |foe: &Foe| {
                foe.is_about(self.state.era) && foe.body.at.distance(shot.at) < foe.radius() + 0.45
            };
            if let Some(foe) = self.foes.iter().position(hit) {
                self.strike(house, foe, Blow::TurnedShot, shot.at);
                return false;
            }
        } else if self.sweeps(shot.at, 0.0) {
            let back = (self.foes[shot.owner].body.at - shot.at).normalize_or(Vec2::Y);
            (shot.velocity, shot.turned) = (back * TURNED_SPEED, true);
            self.events.push(Event::Parried(shot.at));
        } else if shot.at.distance(self.hero.at) < 0.4 {
            self.wound(shot.at);
            return false;
        }
        self.shots[place] = shot;
        let (state, cell) = (&self.state, cell_of(shot.at));
        state.room(house).contains(cell) && state.ground(house, state.era, cell) != Ground::Wall
    }

    fn strike(&mut self, house: &House, place: usize, blow: Blow, from: Vec2) {
        let foe = &mut self.foes[place];
        let told = foe.suffer(blow, from, self.state.era, self.figures.foe(foe.kind));
        let foe = *foe;
        self.events.push(match (told, foe.health) {
            (false, _) => Event::Glanced(foe.body.at.midpoint(from)),
            (true, 0) => Event::Slew(foe.body.at),
            (true, _) => Event::Struck(foe.body.at),
        });
        if foe.health == 0 {
            self.attempt(house, Deed::Fight(foe.thing), IVec2::ZERO);
            if foe.kind == Kind::Boss {
                self.shots.iter_mut().for_each(|shot| shot.turned = true);
            }
        }
        let may_heal = told && (foe.health == 0 || foe.kind == Kind::Boss);
        if may_heal && self.health < self.hearts(house) && self.rng.f32() < self.figures.hero.healing {
            self.health += 1;
            self.events.push(Event::Healed);
        }
    }

    fn wound(&mut self, from: Vec2) {
        if self.mercy == 0.0 && self.line.is_none() {
            (self.health, self.mercy) = (self.health.saturating_sub(1), self.figures.hero.mercy);
            self.hero.knock = (self.hero.at - from).normalize_or_zero() * 7.0;
            self.events.push(Event::Hurt);
        }
    }
}
