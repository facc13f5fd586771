//! An OpenXR session: its events, and the order of calls in a frame.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::{UVec2, Vec3};
use openxr as xr;

use super::controllers::Controllers;
use super::layers::{Drawn, Layers, Picture, Places};
use super::lifecycle::{Duty, Lifecycle};
use super::pointer::Pointer;
use super::room::{Room, USUAL_EYE_HEIGHT};
use super::runtime::STEREO;
use super::tracking::{Location, Trust, View};
use super::{Lost, Profile, Runtime, beam, convert, screen};
use crate::frame::canvas::Canvas;
use crate::frame::{Haptic, Input, Look, PerSide, Pose, Sample, Side};
use crate::vulkan::{Gpu, Renderer};

/// With no frames to wait for, nothing else would slow the loop.
const IDLE_NAP: Duration = Duration::from_millis(20);
const LONGEST_GOODBYE: Duration = Duration::from_secs(5);

pub struct Headset {
    layers: Layers,
    controllers: Controllers,
    room: Room,
    waiter: xr::FrameWaiter,
    stream: xr::FrameStream<xr::Vulkan>,
    session: xr::Session<xr::Vulkan>,
    gpu: Arc<Gpu>,
    lifecycle: Lifecycle,
    head: Sample,
    pointer: Pointer,
    stage_from_screen: Option<Pose>,
}

/// What the game should do next.
pub enum Next {
    /// Play this frame, and hand it to [`Headset::show`].
    Frame(Frame),
    /// Nothing: the headset is off the player's head, or not yet ready.
    Idle,
    /// The player quit through the system's menu.
    Quit,
}

/// A frame that has begun, and must be ended.
#[must_use]
pub struct Frame(xr::FrameState);

impl Frame {
    /// How long it will stay on the display. This changes when a runtime halves its rate, or a player does.
    pub fn period(&self) -> Option<Duration> {
        self.0.predicted_display_period.as_nanos().try_into().ok().map(Duration::from_nanos)
    }
}

impl Headset {
    /// `gpu` is the one from [`Runtime::open_gpu`]. Bindings are suggested for each of `profiles`.
    pub fn new(runtime: &Runtime, gpu: &Arc<Gpu>, profiles: &[Profile], look: &Look) -> Result<Self> {
        let (session, waiter, stream) =
            runtime.create_session(gpu).context("the runtime refused a session")?;
        Ok(Self {
            layers: Layers::new(runtime, &session, gpu, look)?,
            controllers: Controllers::new(runtime, &session, profiles)?,
            room: Room::new(&session)?,
            waiter,
            stream,
            session,
            gpu: Arc::clone(gpu),
            lifecycle: Lifecycle::default(),
            head: Sample { pose: Pose::at(Vec3::Y * USUAL_EYE_HEIGHT), ..Sample::default() },
            pointer: Pointer::default(),
            stage_from_screen: None,
        })
    }

    /// Handles the runtime's events, then sleeps until it is time to work on a frame. This is the game's clock.
    pub fn wait(&mut self) -> Result<Next> {
        if !self.handle_events()? {
            return Ok(Next::Quit);
        }
        if !self.lifecycle.is_running() {
            sleep(IDLE_NAP);
            return Ok(Next::Idle);
        }
        let state = self.waiter.wait()?;
        self.gpu.with_queue(|| self.stream.begin())?;
        Ok(Next::Frame(Frame(state)))
    }

    /// The head and hands as they will be when `frame` lights up. The time between frames varies.
    pub fn input(&mut self, frame: &Frame, main_hand: Side) -> Result<Input> {
        let time = frame.0.predicted_display_time;
        let head = Location::of(&self.room.head, &self.room.base, time)?;
        let jumped = self.room.advance(time, head.pose(Trust::Guessed))?;
        head.update(&mut self.head, Trust::Guessed, self.room.stage_from_base());
        let seconds = (convert::seconds(time) - self.head.time).max(0.0) as f32;
        self.head.time = convert::seconds(time);
        self.controllers.update(&self.room, time, &self.head)?;

        let hands = &mut self.controllers.hands;
        if jumped {
            // The hands did not really move, so this sample must stay out of throws.
            hands.0.iter_mut().for_each(|hand| hand.sample.tracked = false);
            self.stage_from_screen = None;
        }
        let mut input = Input {
            head: self.head.into(),
            hands: PerSide::from_fn(|side| hands[side].input()),
            ..Input::default()
        };
        let hits = PerSide::from_fn(|side| screen::hit(self.stage_from_screen?, hands[side].stage_from_aim?));
        self.pointer.update(
            PerSide::from_fn(|side| hands[side].buttons),
            hits,
            main_hand,
            seconds,
            &mut input,
        );
        Ok(input)
    }

    /// Draws the picture if the runtime will show it, and ends the frame either way.
    pub fn show(&mut self, frame: Frame, renderer: &mut Renderer, picture: Picture<'_>) -> Result<()> {
        self.stage_from_screen =
            (!picture.canvas.is_empty()).then(|| screen::place(self.stage_from_screen, self.head.pose));
        if !frame.0.should_render {
            return self.end(frame, None);
        }
        let locate_views = || View::pair(&self.session, &self.room.base, frame.0.predicted_display_time);
        let aim = self
            .stage_from_screen
            .and(self.pointer.hand())
            .and_then(|side| self.controllers.hands[side].stage_from_aim);
        let places = Places {
            stage_from_base: self.room.stage_from_base(),
            stage_from_screen: self.stage_from_screen,
            stage_from_beam: aim.and_then(|aim| beam::along(aim, self.head.pose.position)),
        };
        let drawn = self.layers.draw(renderer, picture, places, locate_views)?;
        self.end(frame, drawn)
    }

    pub fn vibrate(&self, haptics: impl IntoIterator<Item = Haptic>) {
        // A missed buzz is not worth the game, and a lost runtime shows in the next call anyway.
        self.controllers.vibrate(haptics).unwrap_or_else(|cause| log::debug!("No vibration: {cause}"));
    }

    pub fn recentre(&mut self) {
        self.room.recentre();
    }

    /// The size to begin the floating screen's canvas at.
    pub fn screen_size(&self) -> UVec2 {
        self.layers.screen_size()
    }

    pub fn draw_cursor(&self, canvas: &mut Canvas) {
        self.pointer.draw(canvas);
    }

    /// Otherwise the headset is off, or the system's menu has the player's hands.
    pub fn is_focused(&self) -> bool {
        self.lifecycle.is_focused()
    }

    /// The names of the session states so far, each once.
    pub fn states(&self) -> Vec<String> {
        self.lifecycle.seen().iter().map(|state| format!("{state:?}")).collect()
    }

    /// Walks the session down through STOPPING, so that the runtime can fade out rather than freeze.
    pub fn leave(&mut self) -> Result<()> {
        if !self.lifecycle.is_running() {
            return Ok(());
        }
        self.session.request_exit()?;
        let start = Instant::now();
        loop {
            match self.wait()? {
                Next::Quit => return Ok(()),
                _ if start.elapsed() > LONGEST_GOODBYE => return Ok(()),
                Next::Frame(frame) => self.end(frame, None)?,
                Next::Idle => {}
            }
        }
    }

    fn end(&mut self, frame: Frame, drawn: Option<Drawn>) -> Result<()> {
        let time = frame.0.predicted_display_time;
        let mut submit = |layers: &[&xr::CompositionLayerBase<'_, _>]| {
            self.gpu.with_queue(|| self.stream.end(time, xr::EnvironmentBlendMode::OPAQUE, layers))
        };
        Ok(match drawn {
            Some(drawn) => self.layers.describe(&drawn, &self.room.base, submit),
            None => submit(&[]),
        }?)
    }

    /// Says whether to go on.
    fn handle_events(&mut self) -> Result<bool> {
        let mut buffer = xr::EventDataBuffer::new();
        while let Some(event) = self.session.instance().poll_event(&mut buffer)? {
            match event {
                xr::Event::SessionStateChanged(change) => match self.lifecycle.enter(change.state()) {
                    Some(Duty::BeginSession) => drop(self.session.begin(STEREO)?),
                    Some(Duty::EndSession) => drop(self.session.end()?),
                    Some(Duty::Quit) => return Ok(false),
                    Some(Duty::Reconnect) => return Err(Lost.into()),
                    None => {}
                },
                xr::Event::InstanceLossPending(_) => return Err(Lost.into()),
                xr::Event::InteractionProfileChanged(_) => self.controllers.identify()?,
                xr::Event::ReferenceSpaceChangePending(change) => {
                    self.room.expect_change(change.reference_space_type(), change.change_time());
                }
                xr::Event::VisibilityMaskChangedKHR(_) => self.layers.mask_changed = true,
                _ => {}
            }
        }
        Ok(true)
    }
}
