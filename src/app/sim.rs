//! `shinar sim` and `shinar flat`: the loop that plays in a window.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use glam::{UVec2, uvec2};

use super::Report;
use super::options::{LiveArgs, PlayArgs};
use super::screen::{Backend, Screen};
use super::session::{LONGEST_FRAME_SECONDS, Session};
use super::vigil::Vigil;
use crate::desktop::{Control, Controls, Simulator, Window};
use crate::flat::Mode;
use crate::frame::canvas::Canvas;
use crate::frame::{Eye, TICK_SECONDS, Tangents};
use crate::shell::{Game, Hud};
use crate::tower::view::Host;
use crate::vulkan::{DeviceLost, Sight};

const USUAL_SIZE: UVec2 = uvec2(1280, 720);
/// Where nothing waits for the display, such as while minimised, the loop must not spin.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);
/// A faster monitor is used if the GPU can, but is not worth a softer picture.
const PERIOD: Duration = Duration::from_micros(1_000_000 / 60);
const SECONDS_BETWEEN_LOOKS_AT_A_LEVEL: f64 = 0.25;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,
    /// Show both eyes side by side
    #[arg(long)]
    stereo: bool,
    /// The window's size at the start [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = super::options::size)]
    size: Option<UVec2>,
}

#[derive(clap::Args)]
pub struct FlatArgs {
    #[arg(ignore_case = true)]
    mode: Mode,
    /// Play this level, and read it again whenever it is saved
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// [default: vulkan, and gl where that fails]
    #[arg(long, ignore_case = true)]
    backend: Option<Backend>,
    /// The window's size at the start [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = super::options::size)]
    size: Option<UVec2>,
    #[command(flatten)]
    live: LiveArgs,
}

pub fn run(args: Args) -> Result<Report> {
    let session = Session::new(&args.play, Host::Window)?;
    let host = Desktop::open(session, args.size, Some(Backend::Vulkan))?;
    Desktop { stereo: args.stereo, ..host }.run(&args.play)
}

/// Like `sim`, but a machine without Vulkan still gets the title and the flat games.
pub fn anywhere(play: PlayArgs) -> Result<Report> {
    let session = Session::new(&play, Host::Window)?;
    let backend = session.shell.play.tower().map(|_| Backend::Vulkan);
    Desktop::open(session, None, backend)?.run(&play)
}

pub fn flat(args: FlatArgs) -> Result<Report> {
    let play = PlayArgs { live: args.live, ..PlayArgs::default() };
    let mut session = Session::at_title(&play, Host::Window)?;
    let level =
        args.level.map(|path| Level { mode: args.mode, saved: modified(&path), path, next_look: 0.0 });
    session.shell.open_tablet(args.mode, level.as_ref().map(|level| level.path.clone()))?;
    Desktop { level, ..Desktop::open(session, args.size, args.backend)? }.run(&play)
}

struct Desktop {
    session: Session,
    screen: Screen,
    window: Window,
    pads: Option<gilrs::Gilrs>,
    simulator: Simulator,
    games_opened: u32,
    canvas: Canvas,
    stereo: bool,
    level: Option<Level>,
    /// The simulated headset's clock, which leaves out the excess of overlong frames.
    time: f64,
}

impl Desktop {
    fn open(mut session: Session, size: Option<UVec2>, backend: Option<Backend>) -> Result<Self> {
        let window = Window::open("Shinar", size.unwrap_or(USUAL_SIZE))?;
        session.open_audio();
        let screen =
            match (Screen::open(backend.unwrap_or(Backend::Vulkan), &window, session.files()), backend) {
                (Err(fault), None) => {
                    log::warn!("{fault:#}\nTrying OpenGL, which runs the flat games but not the tower.");
                    Screen::open(Backend::Gl, &window, session.files())
                        .with_context(|| format!("{fault:#}"))?
                }
                (screen, _) => screen?,
            };
        session.shell.can_show_tower = screen.backend() == Backend::Vulkan;
        session.shell.refresh();
        let pads =
            gilrs::Gilrs::new().inspect_err(|cause| log::info!("Gamepads cannot be read: {cause}")).ok();
        let (simulator, canvas) = Default::default();
        Ok(Self {
            session,
            screen,
            window,
            pads,
            simulator,
            games_opened: 0,
            canvas,
            stereo: false,
            level: None,
            time: 0.0,
        })
    }

    fn run(mut self, args: &PlayArgs) -> Result<Report> {
        self.screen.period = (!args.fixed_resolution).then_some(PERIOD);
        if let Some(seconds) = args.live.reconnect {
            self.screen.vigil = Vigil::new(seconds);
        }
        let (mut frames, mut last) = (0, Instant::now());
        while args.live.frames.is_none_or(|most| frames < most)
            && !self.window.desk.closed
            && !self.session.wants_to_quit()
        {
            std::thread::sleep(SHORTEST_FRAME.saturating_sub(last.elapsed()));
            let now = Instant::now();
            self.play((now - std::mem::replace(&mut last, now)).as_secs_f64().min(LONGEST_FRAME_SECONDS));
            let was_lost = self.screen.is_lost();
            self.show()?;
            match (was_lost, self.screen.is_lost()) {
                (false, false) => frames += 1,
                (false, true) => self.session.interrupt(DeviceLost),
                (true, _) => {}
            }
        }
        let mut report = self.session.finish(frames)?;
        report["backend"] = serde_json::to_value(self.screen.backend())?;
        Report::of(report)
    }

    /// In steps no longer than a tick, so that a throw is the same at any frame rate.
    fn play(&mut self, seconds: f64) {
        self.window.pump();
        self.pads.iter_mut().for_each(|pads| self.window.desk.read_pads(pads));
        self.session.set_focused(!self.window.desk.lost_focus && !self.screen.is_lost());
        self.level.iter_mut().for_each(|level| level.reopen_if_saved(self.time, &mut self.session));
        let steps = (seconds / f64::from(TICK_SECONDS)).ceil().max(1.0);
        for _ in 0..steps as u32 {
            self.window.desk.begin_step();
            self.step(seconds / steps);
            self.window.desk.end_step();
        }
    }

    fn step(&mut self, seconds: f64) {
        let (session, desk) = (&mut self.session, &mut self.window.desk);
        self.time += seconds;
        if desk.pressed.is_some_and(|button| session.shell.rebind(button)) {
            desk.ignore_press();
        }
        for control in [Control::FullScreen, Control::ShowControls, Control::NextPalette, Control::Stereo] {
            if (Controls { desk, bindings: &session.settings().bindings }).pressed(control) {
                self.stereo ^= control == Control::Stereo;
                session.shell.shortcut(control);
            }
        }
        if std::mem::replace(&mut self.games_opened, session.shell.games_opened) != self.games_opened {
            self.simulator = Simulator::default();
        }
        let settings = session.settings();
        let mut input = match session.shell.play.tower().filter(|_| !session.is_paused()) {
            Some(tower) => self.simulator.act(desk, settings, tower, self.time, seconds as f32),
            None => self.simulator.rest(self.time),
        };
        Controls { desk, bindings: &settings.bindings }.fill_actions(self.canvas.fit(), &mut input);
        session.advance(&input);
    }

    fn show(&mut self) -> Result<()> {
        let (session, size) = (&mut self.session, self.window.size());
        let looking =
            session.shell.play.tower().is_some() && !session.is_paused() && !session.shell.play.has_bot();
        self.window.capture_mouse(looking);
        self.window.set_full_screen(session.settings().devices.full_screen);
        session.draw();
        if size.min_element() == 0 {
            return Ok(());
        }
        let puppet = &self.simulator.puppet;
        let hud = Hud { prompts: puppet.prompts(), weapon: puppet.weapon(), on_pad: self.window.desk.on_pad };
        self.canvas.begin(size);
        session.draw_canvas(&mut self.canvas, (!self.stereo).then_some(hud));

        let views = 1 + usize::from(self.stereo);
        let aspect = size.x as f32 / size.y as f32 / views as f32;
        let tangents = Tangents::symmetric(session.settings().devices.field_of_view.to_radians(), aspect);
        let head = session.stage_from_head();
        let eyes =
            if self.stereo { Eye::pair(head, tangents) } else { [Eye { stage_from_eye: head, tangents }; 2] };
        let sight = session.scene().map(|scene| Sight {
            scene,
            look: &session.settings().look,
            eyes: &eyes[..views],
        });
        self.screen.show(&self.window, size, sight, &self.canvas)
    }
}

/// A level that its maker is editing.
struct Level {
    mode: Mode,
    path: PathBuf,
    saved: Option<SystemTime>,
    next_look: f64,
}

impl Level {
    /// A save that cannot be read, perhaps because it is half written, leaves the last good level playing.
    fn reopen_if_saved(&mut self, time: f64, session: &mut Session) {
        if time < self.next_look
            || !matches!(session.shell.play.game, Game::Tablet(mode, _) if mode == self.mode)
        {
            return;
        }
        self.next_look = time + SECONDS_BETWEEN_LOOKS_AT_A_LEVEL;
        let saved = modified(&self.path);
        if std::mem::replace(&mut self.saved, saved) != saved {
            let notice = match session.shell.open_tablet(self.mode, Some(self.path.clone())) {
                Ok(()) => format!("Read {} again.", self.path.display()),
                Err(error) => format!("{error:#}"),
            };
            log::info!("{notice}");
            session.shell.tell(notice);
        }
    }
}

fn modified(path: &std::path::Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
