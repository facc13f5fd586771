//! `shinar vr`: the loop that plays in a headset.

pub mod mirror;

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use clap::builder::PossibleValuesParser;

use super::Report;
use super::options::PlayArgs;
use super::session::Session;
use crate::frame::Scene;
use crate::frame::canvas::Canvas;
use crate::tower::view::Host;
use crate::vulkan::{Gpu, Renderer};
use crate::xr::{Frame, Headset, Lost, Next, PROFILES, Picture, Profile, Runtime};
use mirror::Mirror;

const RECONNECT_SECONDS: u64 = 10;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);

#[derive(Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,
    /// Open no window for spectators
    #[arg(long)]
    no_mirror: bool,
    /// Never draw fewer pixels to keep up with the display
    #[arg(long)]
    fixed_resolution: bool,
    /// Treat the controllers as this kind, if the runtime takes them for the wrong one
    #[arg(long, value_parser = PossibleValuesParser::new(PROFILES.iter().map(|profile| profile.name)))]
    controller: Option<String>,
    /// How long to wait for a lost runtime to come back [default: 10]
    #[arg(long, value_name = "SECONDS")]
    reconnect: Option<u64>,
}

impl From<PlayArgs> for Args {
    fn from(play: PlayArgs) -> Self {
        Self { play, ..Self::default() }
    }
}

impl Args {
    fn profiles(&self) -> &'static [Profile] {
        let chosen = PROFILES.iter().find(|profile| self.controller.as_deref() == Some(profile.name));
        chosen.map_or(&PROFILES, std::slice::from_ref)
    }
}

/// Fails with [`crate::xr::Unavailable`], before opening any window or file, when there is no headset to be had.
pub fn run(args: Args) -> Result<Report> {
    let link = Link::open()?;
    let runtime = link.runtime.name.clone();
    let mut game = Game::new(args)?;
    let (mut outcome, mut frames_before) = (game.play(link), 0);
    // A runtime that fails before it has shown a frame would only fail again.
    while outcome.as_ref().is_err_and(Lost::explains) && game.frames > frames_before {
        frames_before = game.frames;
        outcome = game.reconnect().and_then(|link| game.play(link));
    }
    // Even after a failure, the recording and the saves are finished first.
    let mut report = game.session.finish(game.frames)?;
    outcome.map_err(|cause| match Lost::explains(&cause) {
        true => anyhow!("{Lost}. Start the runtime again, then the game: a run goes on from its last save"),
        false => cause.context("the headset could not go on, and `shinar doctor` may say why"),
    })?;
    (report["runtime"], report["states"]) = (runtime.into(), game.states.into());
    Report::of(report)
}

/// A runtime and its GPU. When it is lost, all that was made from it must be made again.
struct Link {
    gpu: Arc<Gpu>,
    runtime: Runtime,
}

impl Link {
    fn open() -> Result<Self> {
        let runtime = Runtime::connect()?;
        Ok(Self { gpu: runtime.open_gpu()?, runtime })
    }
}

/// What outlasts a [`Link`].
struct Game {
    args: Args,
    session: Session,
    mirror: Option<Mirror>,
    canvas: Canvas,
    /// Surrounds the flat games.
    dark_room: Scene,
    frames: u64,
    states: Vec<String>,
}

impl Game {
    fn new(args: Args) -> Result<Self> {
        let session = Session::new(&args.play, Host::Headset)?;
        let mirror = (!args.no_mirror).then(|| Mirror::open(session.files().clone()));
        let mut dark_room = Scene::default();
        dark_room.fade = 1.0;
        Ok(Self {
            args,
            session,
            mirror,
            canvas: Canvas::default(),
            dark_room,
            frames: 0,
            states: Vec::new(),
        })
    }

    fn play(&mut self, Link { runtime, gpu }: Link) -> Result<()> {
        let mut renderer = Renderer::new(&gpu, self.session.files())?;
        let mut headset = Headset::new(&runtime, &gpu, self.args.profiles(), &self.session.settings().look)?;
        log::info!("Playing on {} through {}, drawn by {}.", runtime.headset, runtime.name, gpu.name());
        while !self.is_over() {
            match headset.wait()? {
                Next::Frame(frame) => self.play_frame(&mut headset, frame, &mut renderer)?,
                Next::Idle => self.pause(),
                Next::Quit => break,
            }
        }
        // The player is leaving anyway, so a runtime that fails now is not waited for.
        headset.leave().unwrap_or_else(|cause| log::warn!("The session did not end cleanly: {cause}"));
        self.states = headset.states();
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.args.play.live.frames.is_some_and(|most| self.frames >= most)
            || self.session.wants_to_quit()
            || self.mirror.as_ref().is_some_and(Mirror::was_closed)
    }

    fn play_frame(&mut self, headset: &mut Headset, frame: Frame, renderer: &mut Renderer) -> Result<()> {
        let session = &mut self.session;
        // Not sooner: a runtime makes the headset the default sound device as the session starts.
        session.open_audio();
        session.set_focused(headset.is_focused());
        session.advance(&headset.input(&frame, session.settings().handling.main_hand)?);
        if session.take_recentre() {
            headset.recentre();
        }
        headset.vibrate(session.haptics());

        session.draw();
        self.canvas.begin(headset.screen_size());
        session.draw_canvas(&mut self.canvas, None);
        if !self.canvas.is_empty() {
            headset.draw_cursor(&mut self.canvas);
        }
        renderer.keep_up_with(frame.period().filter(|_| !self.args.fixed_resolution));
        let scene = session.scene().unwrap_or(&self.dark_room);
        headset.show(
            frame,
            renderer,
            Picture { scene, look: &session.settings().look, canvas: &self.canvas },
        )?;
        self.mirror.iter().for_each(|mirror| mirror.offer(session));
        self.frames += 1;
        Ok(())
    }

    fn pause(&mut self) {
        self.session.set_focused(false);
        // This is what tells the music.
        self.session.draw();
        self.mirror.iter().for_each(|mirror| mirror.offer(&self.session));
    }

    fn reconnect(&mut self) -> Result<Link> {
        let seconds = self.args.reconnect.unwrap_or(RECONNECT_SECONDS);
        log::warn!("The game is paused: {Lost}. Waiting {seconds} s for it to come back.");
        let start = Instant::now();
        loop {
            self.pause();
            ensure!(start.elapsed().as_secs() < seconds && !self.is_over(), Lost);
            sleep(BETWEEN_ATTEMPTS);
            if let Ok(link) = Link::open() {
                return Ok(link);
            }
        }
    }
}
