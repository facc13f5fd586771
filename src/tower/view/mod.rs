//! Turns the tower's state and events into a scene and cues.

mod calm;
mod cannon;
mod defences;
mod glyphs;
mod guides;
mod hands;
pub mod heaven;
mod inks;
mod introductions;
mod marks;
mod merchant;
mod moment;
mod notices;
mod platform;
pub mod scenes;
mod signs;
mod sizes;
pub mod sound;
mod stall;
#[cfg(test)]
mod tests;
mod viewpoint;
mod weapons;

use moment::{Moment, Step};
pub use viewpoint::{Host, Viewpoint};

use super::Tower;
use crate::assets::palette::Palettes;
use crate::frame::{Caption, Cues, Pose, Scene};

pub struct View {
    /// From the top of a window to its bottom, in radians. Text keeps its size on the screen whatever this is.
    pub window_field_of_view: f32,
    inks: inks::Inks,
    signs: signs::Signs,
    last_seconds: Option<f32>,
    /// Off in staged pictures, whose player is meant to know the game.
    teaches: bool,
    run: Memory,
}

/// What the view remembers of the run that it is showing.
#[derive(Default)]
struct Memory {
    heaven: heaven::Heaven,
    soundtrack: sound::Soundtrack,
    platform: platform::Platform,
    hands: hands::Hands,
    cannon: cannon::Cannon,
    defences: defences::Defences,
    merchant: merchant::Figure,
    stall: stall::Stall,
    gauge: notices::Gauge,
    introductions: introductions::Introductions,
}

impl View {
    pub fn new(palettes: Palettes) -> Self {
        Self {
            window_field_of_view: moment::USUAL_FIELD_OF_VIEW,
            inks: inks::Inks::new(palettes),
            signs: signs::Signs::default(),
            last_seconds: None,
            teaches: true,
            run: Memory::default(),
        }
    }

    /// Forgets the last run.
    pub fn reset(&mut self) {
        self.run = Memory::default();
    }

    /// Call after each tick.
    pub fn observe(&mut self, tower: &Tower, cues: &mut Cues) {
        self.run.heaven.observe(tower);
        self.run.soundtrack.observe(tower, cues);
        self.run.platform.observe(tower);
        self.run.merchant.observe(tower);
        self.run.introductions.observe(tower);
        cues.haptics.extend(tower.arms().events().iter().filter_map(|event| event.haptic()));
    }

    /// For a window's own display. In a headset they are in the scene.
    pub fn captions(&self) -> &[Caption] {
        self.run.soundtrack.captions()
    }

    /// Fills the scene afresh.
    pub fn draw(&mut self, tower: &Tower, viewpoint: &Viewpoint, scene: &mut Scene) {
        let moment = &Moment::new(tower, viewpoint, self.begin(viewpoint, scene), self.window_field_of_view);
        scene.world_from_stage = moment.arms.world_from_stage();
        scene.palette = self.inks.ease(Some(tower), viewpoint.look, moment.step);
        scene.fade = tower.fade().max(moment.arms.blink());
        self.run.heaven.draw(tower, viewpoint, scene);
        self.run.platform.draw(moment, scene);
        let shown_from_barrel = self.run.cannon.draw(moment, scene);
        self.run.hands.draw(moment, shown_from_barrel, scene);
        self.run.merchant.draw(moment, stall::interest(moment).map(|ware| ware.pose.position), scene);
        self.run.stall.draw(moment, scene);
        weapons::draw(moment, scene);
        self.run.defences.draw(moment, scene);
        // Behind a menu, marks and signs would only compete with it.
        if !viewpoint.paused && tower.outcome().is_none() {
            scene.vignette = moment.arms.vignette();
            guides::draw(moment, scene);
            self.post_signs(moment, scene);
        }
    }

    /// Fills the scene with what lies behind the title menu.
    pub fn draw_title(&mut self, viewpoint: &Viewpoint, scene: &mut Scene) {
        let step = self.begin(viewpoint, scene);
        scene.world_from_stage = Pose::IDENTITY;
        scene.palette = self.inks.ease(None, viewpoint.look, step);
        self.run.heaven.draw_title(viewpoint, scene);
    }

    fn begin(&mut self, viewpoint: &Viewpoint, scene: &mut Scene) -> Step {
        scene.clear();
        let last = self.last_seconds.replace(viewpoint.seconds);
        Step(last.map_or(f32::INFINITY, |last| (viewpoint.seconds - last).max(0.0)))
    }

    /// The earlier a sign is posted, the less it is moved.
    fn post_signs(&mut self, moment: &Moment, scene: &mut Scene) {
        let signs = &mut self.signs;
        signs.begin(moment);
        stall::post_prices(moment, signs, scene);
        if moment.viewpoint.host == Host::Headset {
            self.run.gauge.draw(moment, signs, scene);
        }
        if self.teaches {
            notices::post_lesson(moment, signs, scene);
            self.run.introductions.post(moment, signs, scene);
        }
        stall::post_talk(moment, signs, scene);
        notices::post_announcement(moment, signs, scene);
        notices::post_forecast(moment, signs, scene);
        if moment.viewpoint.host == Host::Headset && moment.viewpoint.captions {
            notices::post_captions(moment, self.run.soundtrack.captions(), signs, scene);
        }
    }
}
