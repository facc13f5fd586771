//! Has a bot fight before a camera that stays still.
//!
//! Its hands are drawn out of shot, since a player's own movements are not the game's flashes. The picture is the
//! `smooth` pattern, whose tones are those that the fine dots average to.

use std::sync::Arc;

use glam::{Quat, UVec2, Vec3};
use shinar::assets::Files;
use shinar::assets::palette::Palettes;
use shinar::frame::{
    Cues, Eye, Handling, Look, Pattern, PerSide, Pose, Scene, Skill, TICK_SECONDS, TICKS_PER_SECOND, Tangents,
};
use shinar::tower::bot::Bot;
use shinar::tower::staging::Scenario;
use shinar::tower::view::{Host, View, Viewpoint};
use shinar::tower::{Phase, Tables, Tower};
use shinar::vulkan::{Renderer, Sight};

use crate::meter::{Colour, FRAMES_A_SECOND, SIDE, VIEW_DEGREES};

pub const TICKS_A_FRAME: usize = TICKS_PER_SECOND as usize / FRAMES_A_SECOND;
const PICTURE_PIXELS: usize = 300;

/// One fight, played and watched in one way.
#[derive(Clone, Copy, Debug)]
pub struct Take {
    pub scenario: Scenario,
    pub skill: Skill,
    /// The bot's.
    pub seed: u64,
    /// How far the camera is turned to the left.
    pub yaw: f32,
}

impl Take {
    pub fn stage_from_head(&self) -> Pose {
        Pose::facing(Vec3::Y * 1.65, Quat::from_rotation_y(self.yaw) * Vec3::new(0.0, 0.15, -1.0))
    }

    /// Plays until the wave is over, and shows `watch` each frame with its number, from 0.
    pub fn play(&self, mut watch: impl FnMut(usize, &Tower, &Scene)) {
        let files = Files::default();
        let mut tower = Tower::staged(self.scenario, Arc::new(Tables::load(&files).unwrap()));
        let mut view = View::new(Palettes::load(&files).unwrap());
        let (mut bot, handling) =
            (Bot::new(self.skill, self.seed), &Handling { front_only: true, ..Handling::default() });
        let (mut scene, mut cues, mut tick) = (Scene::default(), Cues::default(), 0);
        while tower.phase() == Phase::Fighting {
            tower.tick(&bot.play(&tower, handling), handling);
            cues.clear();
            view.observe(&tower, &mut cues);
            tick += 1;
            if tick % TICKS_A_FRAME == 0 {
                let viewpoint = Viewpoint {
                    stage_from_head: self.stage_from_head(),
                    stage_from_hands: PerSide([Pose::at(Quat::from_rotation_y(self.yaw) * Vec3::Z); 2]),
                    blend: 1.0,
                    seconds: tick as f32 * TICK_SECONDS,
                    look: &Look::default(),
                    handling,
                    host: Host::Headset,
                    paused: false,
                    captions: false,
                };
                view.draw(&tower, &viewpoint, &mut scene);
                watch(tick / TICKS_A_FRAME - 1, &tower, &scene);
            }
        }
    }

    pub fn photograph(&self, scene: &Scene, renderer: &mut Renderer) -> Vec<u8> {
        let look = &Look { pattern: Pattern::Smooth, ..Look::default() };
        let tangents = Tangents::symmetric(VIEW_DEGREES.to_radians(), 1.0);
        let sight = Sight { scene, look, eyes: &[Eye { stage_from_eye: self.stage_from_head(), tangents }] };
        renderer.screenshot(Some(sight), None, UVec2::splat(PICTURE_PIXELS as u32)).unwrap()
    }
}

/// A flat picture stretches its edges, and WCAG's field is an angle.
pub fn at_equal_angles(rgba: &[u8]) -> Vec<Colour> {
    let half = VIEW_DEGREES.to_radians() / 2.0;
    let pixels: [usize; SIDE] = std::array::from_fn(|sample| {
        let angle = ((sample as f32 + 0.5) / SIDE as f32 * 2.0 - 1.0) * half;
        ((angle.tan() / half.tan() + 1.0) / 2.0 * PICTURE_PIXELS as f32) as usize
    });
    let colours = rgba.as_chunks::<4>().0;
    let mut samples = Vec::with_capacity(SIDE * SIDE);
    for row in pixels {
        for column in pixels {
            let [red, green, blue, _] = colours[row * PICTURE_PIXELS + column];
            samples.push([red, green, blue]);
        }
    }
    samples
}
