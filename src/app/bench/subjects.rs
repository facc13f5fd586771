//! What can be timed in a window: a flat game, the menus, and the spectators' picture.

use anyhow::{Context, Result};
use glam::UVec2;
use tempfile::TempDir;

use crate::app::picture::PictureArgs;
use crate::app::screen::Backend;
use crate::app::vr::mirror;
use crate::assets::Files;
use crate::flat::{Game, Outcome};
use crate::frame::canvas::Canvas;
use crate::frame::{Action, Cues, Eye, Input, Look, Pose, Scene, Skill, TICK_SECONDS, Tangents};
use crate::shell::{Moment, Play, Shell};
use crate::store::{Home, Profile};
use crate::tower::view::Host;
use crate::tower::view::scenes::Staged;
use crate::vulkan::{Sight, Spectator};

/// The rows that are clicked, round and round.
const TOUR: [&str; 12] = [
    "The tablets",
    "Back",
    "Chronicle",
    "Bestiary",
    "Back",
    "Credits",
    "Back",
    "Back",
    "Settings",
    "Picture",
    "Back",
    "Back",
];
const TICKS_BETWEEN_CLICKS: usize = 5;

pub trait Subject {
    /// The work of the next frame that is not the game's, such as a bot's thinking. It is not timed.
    fn prepare(&mut self) -> Result<Input>;

    /// Ticks once, fills a canvas that has been begun, and gives any scene that lies under it.
    fn frame(&mut self, input: &Input, canvas: &mut Canvas) -> Option<Sight<'_>>;

    fn has_ended(&self) -> bool {
        false
    }
}

pub struct Tablet(pub Box<dyn Game>, pub Cues);

impl Subject for Tablet {
    fn prepare(&mut self) -> Result<Input> {
        self.1.clear();
        Ok(self.0.bot(Skill::Expert))
    }

    fn frame(&mut self, input: &Input, canvas: &mut Canvas) -> Option<Sight<'_>> {
        self.0.tick(input, &mut self.1);
        self.0.take_progress();
        self.0.draw(canvas, 0.5);
        None
    }

    fn has_ended(&self) -> bool {
        self.0.outcome() != Outcome::Stopped
    }
}

/// A new player's menus, which on Vulkan stand before the tower.
pub struct Menus {
    shell: Shell,
    cues: Cues,
    scene: Scene,
    eyes: [Eye; 1],
    ticks: usize,
    _home: TempDir,
}

impl Menus {
    pub fn new(files: &Files, look: Look, backend: Backend, size: UVec2) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let (profile, settings) = Profile::open(Home::at(home.path()));
        let tangents = Tangents::symmetric(settings.devices.field_of_view.to_radians(), aspect(size));
        let mut shell = Shell::new(Play::new(files.clone(), None, None)?, profile, settings, Host::Window)?;
        (shell.settings.look, shell.can_show_tower) = (look, backend == Backend::Vulkan);
        shell.refresh();
        let eyes = [Eye { stage_from_eye: Pose::new(glam::Vec3::Y * 1.65, Default::default()), tangents }];
        Ok(Self { shell, cues: Cues::default(), scene: Scene::default(), eyes, ticks: 0, _home: home })
    }
}

impl Subject for Menus {
    fn prepare(&mut self) -> Result<Input> {
        self.cues.clear();
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_BETWEEN_CLICKS) {
            return Ok(Input::default());
        }
        let label = TOUR[(self.ticks / TICKS_BETWEEN_CLICKS - 1) % TOUR.len()];
        if label == "Back" {
            return Ok(Input { pressed: Action::Back.into(), ..Input::default() });
        }
        let menu = self.shell.describe_menu();
        let row = menu["rows"].as_array().and_then(|rows| rows.iter().find(|row| row["label"] == label));
        let at = row.with_context(|| format!("the menu {} does not offer `{label}`", menu["title"]))?["at"]
            .clone();
        Ok(Input { pressed: Action::Click.into(), pointer: serde_json::from_value(at)?, ..Input::default() })
    }

    fn frame(&mut self, input: &Input, canvas: &mut Canvas) -> Option<Sight<'_>> {
        self.shell.tick(input, &mut self.cues);
        let (stage_from_head, seconds) = (self.eyes[0].stage_from_eye, self.ticks as f32 * TICK_SECONDS);
        let moment = Moment { stage_from_head, blend: 1.0, seconds, paused: true };
        let has_scene = self.shell.draw_scene(input, moment, &mut self.scene);
        self.shell.draw_canvas(self.scene.palette, 1.0, None, canvas);
        has_scene.then_some(Sight { scene: &self.scene, look: &self.shell.settings.look, eyes: &self.eyes })
    }
}

/// What the mirror window adds to a headset's frame of `siege`.
pub struct Mirror {
    staged: Staged,
    look: Look,
    original: Scene,
    copy: Scene,
    spectator: Spectator,
    eyes: Option<[Eye; 1]>,
}

impl Mirror {
    pub fn new(files: &Files, picture: &PictureArgs) -> Result<Self> {
        let (staged, look) = (picture.stage("siege", files)?, picture.look(files)?);
        let (original, copy, spectator) = Default::default();
        Ok(Self { staged, look, original, copy, spectator, eyes: None })
    }
}

impl Subject for Mirror {
    fn prepare(&mut self) -> Result<Input> {
        self.staged.tick();
        self.staged.draw(&self.look, &mut self.original);
        Ok(Input::default())
    }

    fn frame(&mut self, _: &Input, canvas: &mut Canvas) -> Option<Sight<'_>> {
        self.copy.copy_from(&self.original);
        mirror::caption(canvas, self.staged.tower(), self.copy.palette);
        let eye =
            self.spectator.follow(self.staged.stage_from_head(), TICK_SECONDS, aspect(canvas.fit().window()));
        Some(Sight { scene: &self.copy, look: &self.look, eyes: self.eyes.insert([eye]) })
    }
}

fn aspect(size: UVec2) -> f32 {
    size.x as f32 / size.y as f32
}
