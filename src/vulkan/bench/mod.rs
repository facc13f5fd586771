//! Times the game's pipeline and the reference on the same frames, into a stand-in for a headset's swapchain.

mod reference;

use std::time::{Duration, Instant};

use anyhow::Result;
use ash::vk::ImageUsageFlags as Usage;
use glam::UVec2;

use super::base::{FRAMES_IN_FLIGHT, Image, ImageSpec, Use};
use super::scene::Resolution;
use super::timer::Mark;
use super::{Frame, GpuTimes, Renderer, SWAPCHAIN_FORMATS, Sight};
use reference::Reference;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Game,
    Reference,
    /// Only writes the output.
    Floor,
}

pub struct Bench {
    pub renderer: Renderer,
    reference: Reference,
    swapchain: Image,
    in_flight: [Option<Method>; FRAMES_IN_FLIGHT],
    times: Vec<(Method, GpuTimes)>,
}

impl Bench {
    /// `size` is each eye's.
    pub fn new(renderer: Renderer, size: UVec2) -> Result<Self> {
        let usage = Usage::COLOR_ATTACHMENT | Usage::TRANSFER_DST | Usage::TRANSFER_SRC;
        Ok(Self {
            swapchain: Image::new(
                &renderer.kit.gpu,
                ImageSpec::new(SWAPCHAIN_FORMATS[0], size, usage).array(2),
            )?,
            reference: Reference::new(&renderer.kit, size)?,
            in_flight: Default::default(),
            times: Vec::new(),
            renderer,
        })
    }

    /// Submits one stereo frame, and says how long the CPU took to record and submit it.
    pub fn draw(&mut self, method: Method, sight: Sight) -> Result<Duration> {
        let mut frame = self.renderer.begin()?;
        let started = Instant::now();
        let done = self.in_flight[frame.commands.slot].replace(method);
        self.times.extend(done.zip(frame.renderer.gpu_times()));
        let target = self.swapchain.target();
        if method == Method::Game {
            frame.headset(sight.scene, sight.look, [sight.eyes[0], sight.eyes[1]], target, None)?;
        } else {
            let Frame { renderer: Renderer { viewer, kit, timer, courier, .. }, commands, .. } = &mut frame;
            viewer.prepare(commands, kit, &sight, Resolution::scaled(target.size, 1.0))?;
            timer.mark(commands, Mark::ShadowsCast);
            if method == Method::Reference {
                self.reference.draw_scene(commands, kit, viewer);
            }
            timer.mark(commands, Mark::SceneDrawn);
            match method {
                Method::Reference => self.reference.post(commands, viewer.frame_set(commands)),
                _ => self.reference.only_write(commands, viewer.frame_set(commands)),
            }
            timer.mark(commands, Mark::Inked);
            courier.deliver(commands, self.reference.finish(commands), target, Use::Colour)?;
        }
        frame.submit()?;
        Ok(started.elapsed())
    }

    /// Waits for the frames in flight, and takes the times of every frame since the last call.
    pub fn take_times(&mut self) -> Result<Vec<(Method, GpuTimes)>> {
        let Renderer { frames, timer, kit, .. } = &mut self.renderer;
        frames.finish()?;
        for (slot, method) in self.in_flight.iter_mut().enumerate() {
            self.times.extend(method.take().zip(timer.read(&kit.gpu, slot)));
        }
        Ok(std::mem::take(&mut self.times))
    }

    /// The RGBA bytes of the latest frame, left eye then right, as the headset would get them.
    pub fn delivered(&self) -> Result<Vec<u8>> {
        self.swapchain.download(Use::Colour)
    }
}
