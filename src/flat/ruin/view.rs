//! Draws the house, those in it and its light, in cells. Only rooms that are in view cost anything.

use std::f32::consts::{PI, TAU};

use arrayvec::ArrayVec;
use glam::{Affine2, FloatExt, UVec2, Vec2, Vec3, uvec2, vec2};

use super::body::Body;
use super::foes::{Foe, Mood};
use super::house::{Era, Kind, Room, Thing, WAYS, cell_of, middle};
use super::read::era_of;
use super::show::{FIRE, GOLD, MOON};
use super::{Ruin, Screen};
use crate::assets::map::Content;
use crate::flat::kit::{self, Tilemap};
use crate::frame::TICK_SECONDS;
use crate::frame::canvas::{Canvas, Colour, Effects, Light, Rect, SIZE, Sprite, Wobble};
use crate::name;

/// A cell of our sheets, in pixels.
const PIXELS: f32 = 16.0;
const FIGURE: UVec2 = uvec2(16, 32);
/// On `actors.png`: frames in a walk, and frames shown to each cell walked.
const FRAMES: u32 = 4;
const FRAMES_PER_CELL: f32 = 2.2;

/// More than the view has cells.
const MOST_ROOMS_SEEN: usize = 300;

/// The pictures on `icons.png`, in order.
#[derive(Clone, Copy)]
pub enum Icon {
    Heart,
    LostHeart,
    Key,
    Watch,
    Blade,
    Seeds,
    Flame,
    Hook,
    Gear,
}

impl Ruin {
    pub(super) fn icon(&self, icon: Icon) -> Sprite<'_> {
        self.sprites.get(name!("icons")).frame(UVec2::splat(16), icon as u32).pixelated()
    }

    pub(super) fn canvas_from_cells(&self, blend: f32) -> Affine2 {
        kit::framing(self.camera.view(blend), Rect::at(Vec2::ZERO, SIZE), f32::MAX)
    }
}

struct View<'a> {
    game: &'a Ruin,
    /// The places of the rooms in view.
    seen: ArrayVec<usize, MOST_ROOMS_SEEN>,
    seconds: f32,
    /// Stands at 1 while play is held, so that nothing trembles between two ticks.
    blend: f32,
}

pub fn draw(game: &Ruin, canvas: &mut Canvas, blend: f32) {
    let (show, seconds) = (&game.show, game.show.clock.seconds(blend));
    let moving = if game.screen == Screen::Playing { blend } else { 1.0 };
    let window = game.camera.view(blend).grown(-0.02);
    let (first, last) = (cell_of(window.min), cell_of(window.max));
    let seen = game.house.rooms.iter().enumerate().filter(|(_, room)| room.touches(first, last));
    let seen = seen.map(|(place, _)| place).take(MOST_ROOMS_SEEN).collect();
    let view = View { game, seen, seconds, blend: moving };
    game.sprites.upload(canvas);
    canvas.fill(Colour::BLACK);
    canvas.clipped(Rect::at(Vec2::ZERO, SIZE), |canvas| {
        canvas.transformed(game.canvas_from_cells(blend), |canvas| {
            if show.pastness > 0.0 {
                view.era(canvas, Era::Past);
            }
            if show.pastness < 1.0 {
                canvas.faded(1.0 - show.pastness, |canvas| view.era(canvas, Era::Present));
            }
            view.light(canvas);
            view.glints(canvas);
        });
    });
    let strength = 0.25 * (show.pastness * PI).sin() + 0.4 * show.jolt;
    if strength > 0.001 {
        canvas.apply(Effects { wobble: Wobble { strength, phase: seconds * 14.0 }, ..Effects::default() });
    }
}

/// Stands a sprite on the foot of the cell that is centred here.
fn stand(canvas: &mut Canvas, sprite: Sprite, at: Vec2) {
    let size = sprite.part.size() / PIXELS;
    canvas.sprite(sprite.pixelated(), Rect::at(at + vec2(-size.x / 2.0, 0.5 - size.y), size));
}

fn shadow(canvas: &mut Canvas, at: Vec2, width: f32) {
    canvas.rounded(Rect::centred(at + vec2(0.0, 0.32), vec2(width, 0.3)), 0.15, Colour::BLACK.alpha(0.3));
}

impl View<'_> {
    fn rooms(&self) -> impl Iterator<Item = (bool, &Room)> {
        self.seen.iter().map(|&place| (place == self.game.quest.state.room, &self.game.house.rooms[place]))
    }

    fn era(&self, canvas: &mut Canvas, era: Era) {
        let Ruin { map, quest, show, .. } = self.game;
        let tilemap = Tilemap { map, seconds: self.seconds, pixelated: true };
        canvas.transformed(Affine2::from_scale(map.cell.recip()), |canvas| {
            for layer in map.layers.iter().filter(|layer| !matches!(layer.content, Content::Objects(_))) {
                if era_of(layer).ok().flatten().is_none_or(|only| only == era) {
                    tilemap.draw_layer(canvas, layer);
                }
            }
        });
        for (is_here, room) in self.rooms() {
            let things = || room.things.iter().filter(|thing| thing.is_in(era));
            let is_sunk = |thing| is_here && quest.state.is_sunk(room, thing, era);
            let is_flat =
                |thing: &'_ Thing| matches!(thing.kind, Kind::Checkpoint | Kind::Plate | Kind::Bridge);
            let place = |thing: &Thing| match thing.kind {
                Kind::Crate if is_here => show.crates[thing.slot],
                _ => middle(thing.at),
            };
            for thing in things().filter(|thing| is_flat(thing) || is_sunk(thing)) {
                let is_lit = is_sunk(thing) || (is_here && thing.kind == Kind::Checkpoint);
                self.thing(canvas, thing, place(thing), era, is_lit || quest.state.is_done(thing));
            }
            // From the back of the room to the front.
            for row in room.min.y..room.min.y + room.size.y {
                for thing in things().filter(|it| cell_of(place(it)).y == row && !is_flat(it) && !is_sunk(it))
                {
                    let foe = quest.foes.iter().find(|foe| is_here && room.things[foe.thing].id == thing.id);
                    let is_done = quest.state.is_done(thing) || foe.is_some_and(|foe| foe.health == 0);
                    let is_idle = thing.kind == Kind::Sentry && !foe.is_some_and(|foe| foe.is_about(era));
                    if is_idle || !thing.kind.is_foe() {
                        self.thing(canvas, thing, place(thing), era, is_done);
                    }
                }
                let foes = quest.foes.iter().filter(|foe| is_here && foe.is_about(era));
                foes.filter(|foe| cell_of(foe.body.at).y == row).for_each(|foe| self.foe(canvas, foe, era));
                if is_here && cell_of(quest.hero.at).y == row {
                    self.hero(canvas);
                }
            }
        }
    }

    /// A thing's tile is the first of four in a row: as made, done, aged, and aged and done.
    fn thing(&self, canvas: &mut Canvas, thing: &Thing, mut at: Vec2, era: Era, is_done: bool) {
        let tile = self.game.map.tile(thing.tile);
        let column = f32::from(is_done) + 2.0 * f32::from(era == Era::Present);
        let part = tile.part.moved(Vec2::X * column * tile.part.size().x);
        if thing.kind.is_prize() && !is_done {
            shadow(canvas, at, 0.6);
            at.y += 0.08 * (self.seconds * 3.0).sin() - 0.2;
        }
        stand(canvas, Sprite { part, ..Sprite::from(&tile.image) }, at);
    }

    fn actor(&self, row: u32, body: &Body, frame: f32) -> Sprite<'_> {
        let way = WAYS.iter().position(|&way| way == body.facing).unwrap_or(0) as u32;
        self.game.sprites.get(name!("actors")).frame(FIGURE, (row * 4 + way) * FRAMES + frame as u32 % FRAMES)
    }

    fn hero(&self, canvas: &mut Canvas) {
        let quest = &self.game.quest;
        let (hero, at) = (&quest.hero, quest.hero.shown(self.blend));
        let (hand, facing) = (at - vec2(0.0, 0.15), hero.facing.as_vec2());
        shadow(canvas, at, 0.75);
        if let Some(line) = quest.line {
            let tip = line.tip - vec2(0.0, 0.15);
            canvas.line(hand, tip, 0.07, Colour::hex(0xd8b078));
            canvas.stamp(self.game.icon(Icon::Hook), tip, 0.8 / PIXELS, facing.to_angle() + PI / 2.0);
        }
        if quest.swing > 0.0 {
            let swept = (1.5 - 1.5 * quest.swing / quest.figures.hero.swing).min(1.0) * 2.8;
            let from = facing.to_angle() - 1.4;
            canvas.arc(hand, 1.2, from + swept * 0.3, swept * 0.7, 0.22, Colour::hex(0xe8f8ff));
            let middle = hand + Vec2::from_angle(from + swept) * 0.85;
            canvas.stamp(self.game.icon(Icon::Blade), middle, 1.0 / PIXELS, from + swept + PI / 2.0);
        }
        let is_walking = hero.at != hero.before && self.game.screen == Screen::Playing;
        let frame = if is_walking { hero.walked * FRAMES_PER_CELL } else { f32::from(quest.swing > 0.0) };
        let blinks = quest.mercy > 0.4 && (quest.mercy * 12.0).fract() < 0.5;
        let sprite = self.actor(0, hero, frame).tinted(Colour::WHITE.alpha(if blinks { 0.35 } else { 1.0 }));
        stand(canvas, sprite, at - vec2(0.0, 0.12));
    }

    fn foe(&self, canvas: &mut Canvas, foe: &Foe, era: Era) {
        let mut at = foe.body.shown(self.blend);
        shadow(canvas, at + Vec2::Y * (foe.radius() - 0.35), 2.2 * foe.radius());
        let tint = match foe.mood {
            _ if foe.flinch > 0.0 => Colour::WHITE.brightened(2.5),
            Mood::Warning => Colour::rgb(1.9, 0.9, 0.7),
            Mood::Dazed => Colour::rgb(0.7, 0.8, 1.3),
            Mood::Resting | Mood::Charging => Colour::WHITE,
        };
        at.x += f32::from(foe.mood == Mood::Warning) * 0.04 * (self.seconds * 70.0).sin();
        let paces = foe.body.walked * 2.0 * FRAMES_PER_CELL;
        let (sprite, lift) = match foe.kind {
            Kind::Beetle => (self.actor(1, &foe.body, paces), 0.0),
            Kind::Moth => (self.actor(2, &foe.body, foe.age * 14.0), 0.45),
            Kind::Sentry => (self.actor(3, &foe.body, foe.age * 3.0), 0.0),
            Kind::Warden => (self.actor(4, &foe.body, paces), 0.12),
            _ => {
                for gear in 0..foe.health.min(24) {
                    let turn = foe.age * 0.8 + f32::from(gear) * TAU / f32::from(foe.health.min(24));
                    let centre = at + Vec2::from_angle(turn) * 1.35 - vec2(0.0, 0.3);
                    canvas.stamp(self.game.icon(Icon::Gear), centre, 0.6 / PIXELS, -3.0 * turn);
                }
                let frame = u32::from(foe.exposed > 0.0) + 2 * u32::from(era == Era::Present);
                (self.game.sprites.get(name!("boss")).frame(UVec2::splat(32), frame), -0.25)
            }
        };
        stand(canvas, sprite.tinted(tint), at - Vec2::Y * lift);
    }

    fn light(&self, canvas: &mut Canvas) {
        let Ruin { house, quest, show, .. } = self.game;
        let (state, present, past) = (&quest.state, quest.figures.present, quest.figures.past);
        let dawn =
            if self.game.screen == Screen::Ending { (self.game.screen_seconds / 3.0).min(1.0) } else { 0.0 };
        let day = show.pastness.max(dawn);
        let (linear, quadratic) =
            (present.linear.lerp(past.linear, day), present.quadratic.lerp(past.quadratic, day));
        let light = |at, colour, reach| Light { at, colour, linear, quadratic, reach };
        let share = |only| match only {
            Some(Era::Past) => show.pastness,
            Some(Era::Present) => 1.0 - show.pastness,
            None => 1.0,
        };
        let waver = |at: Vec2| (self.seconds * 11.0 + at.x * 3.0).sin() * (self.seconds * 7.3 + at.y).sin();
        let lamps = self.rooms().flat_map(|(_, room)| &room.lamps).map(|lamp| {
            light(
                lamp.at,
                lamp.colour.alpha(share(lamp.only) * (1.0 + lamp.flicker * waver(lamp.at))),
                lamp.reach,
            )
        });
        let things = self.rooms().flat_map(|(_, room)| &room.things).filter_map(|thing| {
            let at = middle(thing.at);
            match (thing.kind, state.is_done(thing)) {
                (Kind::Brazier, true) => {
                    Some(light(at, FIRE.alpha(share(thing.only) * (1.0 + 0.2 * waver(at))), 7.0))
                }
                (kind, false) if kind.is_prize() => Some(light(at, GOLD.alpha(0.6 * share(thing.only)), 3.0)),
                _ => None,
            }
        });
        let glow = if state.has(house, Kind::Flame) { 1.05 } else { 0.85 };
        let lantern =
            light(quest.hero.shown(self.blend), Colour::rgb(1.0, 0.8, 0.5).alpha(glow * (1.0 - day)), 9.0);
        let shots = quest.shots.iter().map(|shot| light(shot.at, FIRE.alpha(0.4), 2.0));
        let lights = lamps.chain(things).chain(shots).chain([lantern]).filter(|light| light.colour.a > 0.0);
        let [r, g, b] = Vec3::from(present.ambient).lerp(past.ambient.into(), day).into();
        canvas.illuminate(
            Colour::rgb(r, g, b),
            lights,
            &state.room(house).shadow_casters[state.era as usize],
        );
    }

    /// What shines by itself, over the light.
    fn glints(&self, canvas: &mut Canvas) {
        let Ruin { quest, show, .. } = self.game;
        for shot in &quest.shots {
            let at = shot.at - shot.velocity * (1.0 - self.blend) * TICK_SECONDS;
            let colour = if shot.turned { MOON } else { FIRE };
            canvas.line(at - shot.velocity * 0.07, at, 0.18, colour.alpha(0.5));
            canvas.circle(at, 0.2, colour);
            canvas.circle(at, 0.11, Colour::WHITE);
        }
        show.sparks.draw(canvas, self.blend);
        let swept = if quest.state.era == Era::Past { show.pastness } else { 1.0 - show.pastness };
        if swept < 1.0 {
            let colour = MOON.mix(GOLD, show.pastness).alpha(0.7 * (1.0 - swept));
            canvas.additive(|canvas| {
                canvas.ring(quest.hero.at, 0.5 + 16.0 * swept * swept, 0.15 + swept, colour)
            });
        }
    }
}
