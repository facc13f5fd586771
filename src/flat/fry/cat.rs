//! The cat: it watches the fish, begs, eats, and sulks.

use glam::{Affine2, Vec2, vec2};

use super::fish::{Doneness, Place};
use super::kitchen::{COUNTER, Kitchen};
use super::recipes::Recipes;
use super::view::{INK, squashed};
use crate::assets::image::Sprites;
use crate::frame::TICK_SECONDS;
use crate::frame::canvas::{Canvas, Colour, Rect};
use crate::name;

const SEAT: Vec2 = vec2(1752.0, COUNTER + 6.0);
const MOOD_SECONDS: f32 = 1.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Watching,
    Eager,
    Munching,
    Delighted,
    Cross,
}

#[derive(Debug, Default)]
pub struct Cat {
    mood: Mood,
    /// How long the mood has left to run, if something caused it.
    lingering: f32,
    gaze: Vec2,
    /// From 0 when starving to 1 when fed.
    girth: f32,
}

impl Cat {
    pub fn feel(&mut self, mood: Mood) {
        (self.mood, self.lingering) = (mood, MOOD_SECONDS);
    }

    pub fn tick(&mut self, kitchen: &Kitchen, recipes: &Recipes) {
        self.lingering = (self.lingering - TICK_SECONDS).max(0.0);
        if self.lingering == 0.0 {
            let ready = kitchen
                .fish
                .iter()
                .any(|fish| matches!(fish.doneness(recipes), Doneness::Cooked | Doneness::Crisp));
            self.mood = if ready { Mood::Eager } else { Mood::Watching };
        }
        let prey = kitchen.fish.iter().max_by_key(|fish| fish.place != Place::Pan);
        let sight = prey.map_or(kitchen.pan.at, |fish| fish.body.at) - (SEAT - vec2(0.0, 290.0));
        self.gaze = self.gaze.lerp((sight / vec2(900.0, 400.0)).clamp_length_max(1.0), 0.12);
        let fed = (kitchen.eaten as f32 / recipes.bellyful.max(1) as f32).min(1.5);
        self.girth += (fed - self.girth) * 0.05;
    }

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites, seconds: f32) {
        let since = MOOD_SECONDS - self.lingering;
        let start = (since * 22.0).sin() * (-since * 5.0).exp() * 0.16;
        let swish = (seconds * if self.mood == Mood::Cross { 9.0 } else { 2.2 }).sin() * 0.16 - 0.1;
        canvas.transformed(
            Affine2::from_translation(SEAT) * squashed(start + 0.012 * (seconds * 2.4).sin()),
            |canvas| {
                canvas.stamp(sprites.get(name!("cat-tail")), vec2(70.0, -34.0), 1.0, swish);
                canvas.sprite(
                    sprites.get(name!("cat-body")),
                    Rect::centred(vec2(0.0, -126.0), vec2(240.0 + 60.0 * self.girth, 260.0)),
                );
                let head = Affine2::from_angle_translation(
                    self.gaze.y * -0.16,
                    vec2(0.0, -286.0) + self.gaze * 12.0,
                );
                canvas.transformed(head, |canvas| self.draw_head(canvas, sprites, seconds));
            },
        );
        for heart in (0..3).filter(|_| self.mood == Mood::Delighted).map(|heart| heart as f32 - 1.0) {
            let at = SEAT + vec2(-190.0 - heart * 50.0 * since, -250.0 + heart * 30.0 - since * 130.0);
            canvas.faded(self.lingering * 2.0, |canvas| {
                canvas.stamp(sprites.get(name!("heart")), at, 1.1, heart * 0.3)
            });
        }
    }

    fn draw_head(&self, canvas: &mut Canvas, sprites: &Sprites, seconds: f32) {
        let chewing = self.lingering > 0.6 && (seconds * 5.0).fract() < 0.5;
        let (face, pupil) = match self.mood {
            Mood::Watching if seconds % 4.0 > 3.87 => (name!("cat-pleased"), None),
            Mood::Watching => (name!("cat-watching"), Some(vec2(20.0, 42.0))),
            Mood::Eager => (name!("cat-eager"), Some(vec2(40.0, 44.0))),
            Mood::Munching | Mood::Delighted if chewing => (name!("cat-munching"), None),
            Mood::Munching | Mood::Delighted => (name!("cat-pleased"), None),
            Mood::Cross => (name!("cat-cross"), None),
        };
        canvas.sprite(sprites.get(face), Rect::centred(Vec2::ZERO, vec2(320.0, 280.0)));
        let Some(size) = pupil else { return };
        for side in [-52.0, 52.0] {
            let at = vec2(side, -10.0) + self.gaze * (vec2(56.0, 58.0) - size) / 2.0;
            canvas.rounded(Rect::centred(at, size), size.x, INK);
            canvas.circle(at + vec2(-3.0, -9.0), size.x / 6.0, Colour::WHITE);
        }
    }
}
