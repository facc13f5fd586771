//! Small things that every game needs: a clock, a camera, a backdrop, and a way to play itself.

use glam::{Affine2, Vec2, vec2};

use crate::flat::Game;
use crate::frame::canvas::{Canvas, Rect, SIZE, Sprite};
use crate::frame::{Cues, Skill, TICK_SECONDS, TICKS_PER_SECOND};

/// Counts ticks for animation. It wraps every hour, so that its seconds stay precise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock(u32);

impl Clock {
    pub fn tick(&mut self) {
        self.0 = (self.0 + 1) % (3600 * TICKS_PER_SECOND);
    }

    pub fn seconds(self, blend: f32) -> f32 {
        (self.0 as f32 + blend) * TICK_SECONDS
    }
}

/// The camera that centres `subject` in `area`, as large as will fit but no larger than `most_scale`.
pub fn framing(subject: Rect, area: Rect, most_scale: f32) -> Affine2 {
    let scale = (area.size() / subject.size()).min_element().min(most_scale);
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, area.centre() - subject.centre() * scale)
}

/// Lays a picture over the canvas, and draws its outermost pixels out to the edges of any window.
pub fn backdrop(canvas: &mut Canvas, picture: Sprite) {
    let (window, size) = (canvas.visible(), picture.part.size());
    let places = [window.min, Vec2::ZERO, SIZE, window.max];
    let parts = [[Vec2::ZERO, Vec2::ONE], [Vec2::ZERO, size], [size - 1.0, size]];
    for (column, row) in (0..9).map(|cell| (cell % 3, cell / 3)) {
        let pick = |across: Vec2, down: Vec2| vec2(across.x, down.y);
        let place =
            Rect { min: pick(places[column], places[row]), max: pick(places[column + 1], places[row + 1]) };
        let part =
            Rect { min: pick(parts[column][0], parts[row][0]), max: pick(parts[column][1], parts[row][1]) };
        canvas.sprite(Sprite { part, ..picture }, place);
    }
}

/// Lets a bot play until `done`, for at most `seconds`. Says whether that came to pass.
pub fn play<G: Game + ?Sized>(
    game: &mut G,
    skill: Skill,
    seconds: u32,
    mut done: impl FnMut(&G) -> bool,
) -> bool {
    let mut cues = Cues::default();
    (0..seconds * TICKS_PER_SECOND).any(|_| {
        let input = game.bot(skill);
        game.tick(&input, &mut cues);
        cues.clear();
        done(game)
    })
}
