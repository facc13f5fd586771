//! What the hosts call: begin a frame, draw to a headset, a quad or a window, and submit.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use glam::{UVec2, Vec2};

use super::base::{Commands, Frames, Gpu, Region, Target, Use};
use super::courier::Courier;
use super::governor::Governor;
use super::scene::{Kit, Rasteriser, Resolution, Sight, Viewer};
use super::sheet::Sheet;
use super::timer::{GpuTimes, Mark, Timer};
use super::trial;
use super::window::{Lease, Window};
use crate::assets::Files;
use crate::assets::model::Model;
use crate::frame::canvas::Canvas;
use crate::frame::{Eye, Look, Scene};

pub struct Renderer {
    /// First, so that its frames are done before the rest is dropped.
    pub(super) frames: Frames,
    pub(super) timer: Timer,
    pub(super) kit: Kit,
    pub(super) viewer: Viewer,
    pub(super) sheet: Sheet,
    pub(super) courier: Courier,
    governor: Governor,
    shows_window: bool,
    /// Whether the next scene is to choose the rasteriser.
    trial_due: bool,
    times: Option<GpuTimes>,
}

/// A frame that is being recorded. It draws at most one scene and one canvas.
#[must_use = "a frame shows nothing until it is submitted"]
pub struct Frame<'a> {
    pub(super) renderer: &'a mut Renderer,
    pub(super) commands: Commands,
    presenting: Option<(&'a mut Window, Lease)>,
}

impl Renderer {
    /// Loads every model and compiles every shader, so that no frame has to.
    pub fn new(gpu: &Arc<Gpu>, files: &Files) -> Result<Self> {
        Self::with_models(gpu, Model::load_all(files)?)
    }

    pub fn with_models(gpu: &Arc<Gpu>, models: Vec<(&str, Model)>) -> Result<Self> {
        let (foregone, kit) = (trial::foregone(gpu)?, Kit::new(gpu, models)?);
        let mut viewer = Viewer::new(&kit)?;
        viewer.rasteriser = foregone.unwrap_or_default();
        Ok(Self {
            frames: Frames::new(gpu)?,
            timer: Timer::new(gpu)?,
            viewer,
            trial_due: foregone.is_none(),
            sheet: Sheet::new(gpu)?,
            courier: Courier::default(),
            governor: Governor::default(),
            shows_window: false,
            times: None,
            kit,
        })
    }

    /// Skips what each eye's lens hides: lists of triangles, in tangents.
    pub fn hide_area(&mut self, eyes: [&[Vec2]; 2]) {
        self.viewer.hide_area(eyes);
    }

    /// Unless it is told which to use, the renderer times both on its first scene.
    pub fn rasterise_by(&mut self, rasteriser: Rasteriser) {
        (self.viewer.rasteriser, self.trial_due) = (rasteriser, false);
    }

    pub fn rasteriser(&self) -> Rasteriser {
        self.viewer.rasteriser
    }

    /// With a display's period, fewer pixels are drawn whenever the GPU cannot keep up with it.
    pub fn keep_up_with(&mut self, period: Option<Duration>) {
        self.governor.budget = period.map(|period| period.as_secs_f32() * 1e3);
    }

    /// How long the GPU took over the latest frame that is known to be done.
    pub fn gpu_times(&self) -> Option<GpuTimes> {
        self.times
    }

    /// Waits for the frame before last, so locate the eyes after this.
    pub fn begin(&mut self) -> Result<Frame<'_>> {
        let commands = self.frames.begin()?;
        if let Some(times) = self.timer.begin(&commands) {
            // The copy to a window may first wait for the monitor, which is not the GPU falling behind.
            self.governor.observe(if self.shows_window { times.scene + times.post } else { times.total });
            self.times = Some(times);
        }
        Ok(Frame { renderer: self, commands, presenting: None })
    }
}

impl<'a> Frame<'a> {
    /// Draws both eyes into the layers of a swapchain image, and says how much of each, from its top left, it
    /// filled. Targets are left as attachments.
    pub fn headset(
        &mut self,
        scene: &Scene,
        look: &Look,
        eyes: [Eye; 2],
        colour: Target,
        depth: Option<Target>,
    ) -> Result<UVec2> {
        let picture = self.scene(&Sight { scene, look, eyes: &eyes }, colour.size)?;
        self.renderer.courier.deliver(&self.commands, picture, colour, Use::Colour)?;
        if let Some(target) = depth {
            let ours = self.renderer.viewer.plates.depth.target();
            self.renderer.courier.deliver_depth(
                &self.commands,
                Region { target: ours, ..picture },
                target,
            )?;
        }
        Ok(picture.size)
    }

    /// Draws a canvas, with premultiplied alpha, on a quad layer's image, which is left as an attachment.
    pub fn quad(&mut self, canvas: &Canvas, target: Target) -> Result<()> {
        let picture = self.renderer.sheet.compose(&self.commands, target.size, None, Some(canvas))?;
        self.renderer.sheet.courier.deliver(&self.commands, picture, target, Use::Colour)
    }

    /// Draws nothing if the window cannot show a frame just now. Two eyes go side by side.
    pub fn window(
        &mut self,
        window: &'a mut Window,
        sight: Option<Sight>,
        canvas: Option<&Canvas>,
    ) -> Result<()> {
        let Some(lease) = window.lease(self.commands.slot)? else { return Ok(()) };
        self.presenting = Some((window, lease));
        self.renderer.shows_window = true;
        let picture = self.sheet(lease.target.size, sight, canvas)?;
        self.renderer.sheet.courier.deliver(&self.commands, picture, lease.target, Use::Present)
    }

    pub fn submit(self) -> Result<()> {
        self.renderer.timer.mark(&self.commands, Mark::Ended);
        let semaphores = self.presenting.as_ref().map(|(_, lease)| lease.semaphores);
        self.renderer.frames.submit(self.commands, semaphores)?;
        self.presenting.map_or(Ok(()), |(window, lease)| window.present(lease))
    }

    pub(super) fn scene(&mut self, sight: &Sight, eye_size: UVec2) -> Result<Region> {
        let Renderer { viewer, kit, timer, governor, trial_due, .. } = self.renderer;
        let resolution = Resolution::scaled(eye_size, governor.scale_for(eye_size.y));
        if std::mem::take(trial_due) {
            trial::hold(viewer, kit, sight, resolution)?;
        }
        viewer.draw(&self.commands, kit, sight, resolution, timer)?;
        Ok(Region {
            size: resolution.drawn,
            layers: viewer.plates.eyes,
            ..Region::of(viewer.plates.picture.target())
        })
    }

    pub(super) fn sheet(
        &mut self,
        size: UVec2,
        sight: Option<Sight>,
        canvas: Option<&Canvas>,
    ) -> Result<Region> {
        let eyes = sight.map(|sight| {
            let share = size.as_vec2() / Vec2::new(sight.eyes.len() as f32, 1.0);
            self.scene(&sight, (share * sight.look.render_scale).as_uvec2().max(UVec2::ONE))
        });
        let eyes = eyes.transpose()?;
        self.renderer.sheet.compose(&self.commands, size, eyes, canvas)
    }
}
