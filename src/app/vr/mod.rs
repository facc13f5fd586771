//! `shinar vr`: the loop that plays in a headset.

mod link;
pub mod mirror;

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;

use super::Report;
use super::options::PlayArgs;
use super::session::Session;
use super::vigil::Vigil;
use crate::frame::Scene;
use crate::frame::canvas::Canvas;
use crate::tower::view::Host;
use crate::xr::{Frame, Next, PROFILES, Picture, Profile};
use link::{Devices, Link, Loss};
use mirror::Mirror;

const RECONNECT_SECONDS: u64 = 10;
const NAP_WITHOUT_A_LINK: Duration = Duration::from_millis(50);
const CANNOT_GO_ON: &str = "the headset could not go on, and `shinar doctor` may say why";

#[derive(Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,
    /// Open no window for spectators
    #[arg(long)]
    no_mirror: bool,
    /// Treat the controllers as this kind, if the runtime takes them for the wrong one
    #[arg(long, value_parser = PossibleValuesParser::new(PROFILES.iter().map(|profile| profile.name)))]
    controller: Option<String>,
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
    let devices = Devices::open()?;
    let runtime = devices.runtime.name.clone();
    let mut game = Game::new(args)?;
    let outcome = game.play(devices);
    // Even after a failure, the recording and the saves are finished first.
    let mut report = game.session.finish(game.frames)?;
    (report["runtime"], report["states"]) = (runtime.into(), outcome?.into());
    Report::of(report)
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
    vigil: Vigil,
}

impl Game {
    fn new(args: Args) -> Result<Self> {
        let session = Session::new(&args.play, Host::Headset)?;
        let mirror = (!args.no_mirror).then(|| Mirror::open(session.files().clone()));
        let mut dark_room = Scene::default();
        dark_room.fade = 1.0;
        Ok(Self {
            vigil: Vigil::new(args.play.live.reconnect.unwrap_or(RECONNECT_SECONDS)),
            args,
            session,
            mirror,
            canvas: Canvas::default(),
            dark_room,
            frames: 0,
        })
    }

    /// Gives the states that the last session went through.
    fn play(&mut self, devices: Devices) -> Result<Vec<String>> {
        let mut link = Link::new(devices, &self.session, self.args.profiles()).context(CANNOT_GO_ON)?;
        while let Err(cause) = self.play_on(&mut link) {
            let Some(loss) = link.loss_behind(&cause) else { return Err(cause.context(CANNOT_GO_ON)) };
            // The loader allows one instance at a time, so this cannot wait for the new link.
            drop(link);
            link = self.reconnect(loss).ok_or_else(|| loss.for_good())?;
        }
        // The player is leaving anyway, so a runtime that fails now is not waited for.
        link.headset.leave().unwrap_or_else(|cause| log::warn!("The session did not end cleanly: {cause}"));
        Ok(link.headset.states())
    }

    fn play_on(&mut self, link: &mut Link) -> Result<()> {
        while !self.is_over() {
            match link.headset.wait()? {
                Next::Frame(frame) => self.play_frame(frame, link)?,
                Next::Idle => self.pause(),
                Next::Quit => break,
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.args.play.live.frames.is_some_and(|most| self.frames >= most)
            || self.session.wants_to_quit()
            || self.mirror.as_ref().is_some_and(Mirror::was_closed)
    }

    fn play_frame(&mut self, frame: Frame, Link { headset, renderer, .. }: &mut Link) -> Result<()> {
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
        renderer.keep_up_with(frame.period().filter(|_| !self.args.play.fixed_resolution));
        let scene = session.scene().unwrap_or(&self.dark_room);
        headset.show(
            frame,
            renderer,
            Picture { scene, look: &session.settings().look, canvas: &self.canvas },
        )?;
        self.mirror.iter().for_each(|mirror| mirror.offer(session));
        self.frames += 1;
        self.vigil.count_frame();
        Ok(())
    }

    fn pause(&mut self) {
        self.session.set_focused(false);
        // This is what tells the music.
        self.session.draw();
        self.mirror.iter().for_each(|mirror| mirror.offer(&self.session));
    }

    fn reconnect(&mut self, loss: Loss) -> Option<Link> {
        self.session.interrupt(loss);
        self.vigil.begin(loss);
        while !self.vigil.is_in_vain() && !self.is_over() {
            self.pause();
            sleep(NAP_WITHOUT_A_LINK);
            let link =
                self.vigil.attempt(|| Link::new(Devices::open()?, &self.session, self.args.profiles()));
            if link.is_some() {
                return link;
            }
        }
        None
    }
}
