//! What every host drives: it turns frames of any length into fixed ticks, and ticks into picture and sound.

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::Value;

use super::options::PlayArgs;
use super::{journal, observe};
use crate::assets::Files;
use crate::assets::palette::Palettes;
use crate::audio::Audio;
use crate::frame::canvas::Canvas;
use crate::frame::{Cues, Haptic, Input, Pose, Scene, TICK_SECONDS};
use crate::shell::{Hud, Moment, Play, Recorder, Shell, fresh_seed};
use crate::store::{Home, Profile, Settings};
use crate::tower::view::Host;

/// After a longer frame the game slows down, rather than leaping ahead.
pub const LONGEST_FRAME_SECONDS: f64 = 0.25;

pub struct Session {
    pub shell: Shell,
    host: Host,
    /// Gathers input until a tick has seen it.
    waiting: Input,
    last_time: Option<f64>,
    unticked_seconds: f64,
    seconds: f64,
    focused: bool,
    cues: Cues,
    audio: Option<Audio>,
    scene: Scene,
    has_scene: bool,
    observed: Option<PathBuf>,
}

impl Session {
    /// Starts a run at once if the options describe one or name a bot.
    pub fn new(args: &PlayArgs, host: Host) -> Result<Self> {
        let mut session = Self::at_title(args, host)?;
        if args.run.name_a_run() || args.live.player.bot.is_some() {
            session.shell.open(args.run.opening(fresh_seed())?)?;
        }
        Ok(session)
    }

    pub fn at_title(args: &PlayArgs, host: Host) -> Result<Self> {
        let home = Home::find()?;
        journal::keep_in(&home);
        let mut play = Play::new(home.files(), args.live.player.bot, args.live.player.recorder()?)?;
        play.black_box = play.recorder.is_none().then(|| journal::crash_file(&home, "recording"));
        let (profile, mut settings) = Profile::open(home);
        args.run.apply(&mut settings.handling);
        settings.look.pattern = args.pattern.unwrap_or(settings.look.pattern);
        if let Some(name) = &args.palette {
            Palettes::load(&play.files)?.choose(name)?;
            settings.look.palette = Some(name.clone());
        }
        Ok(Self {
            shell: Shell::new(play, profile, settings, host)?,
            host,
            waiting: Input::default(),
            last_time: None,
            unticked_seconds: 0.0,
            seconds: 0.0,
            // A headset says when it has the player's attention; a window says when it has lost it.
            focused: host == Host::Window,
            cues: Cues::default(),
            audio: None,
            scene: Scene::default(),
            has_scene: false,
            observed: args.live.observe.clone(),
        })
    }

    pub fn open_audio(&mut self) {
        self.audio.get_or_insert_with(|| Audio::open(&self.shell.play.files, &self.shell.settings.hearing));
    }

    /// Nothing moves without the focus. A person comes back to the pause menu; a bot just plays on.
    pub fn set_focused(&mut self, focused: bool) {
        if self.focused && !focused && !self.shell.play.has_bot() {
            self.shell.pause();
        }
        self.focused = focused;
    }

    /// Pauses while nothing can be shown. The notice waits with the game, so the player finds it on coming back.
    pub fn interrupt(&mut self, loss: impl Display) {
        self.set_focused(false);
        self.shell.tell(format!("The game paused because {loss}. Nothing was lost."));
    }

    /// Runs the ticks that are due by the time of the newest head sample.
    pub fn advance(&mut self, input: &Input) {
        let time = input.head.newest().time;
        let passed = (time - self.last_time.replace(time).unwrap_or(time)).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.seconds += passed;
        self.waiting.absorb(input);
        if !self.focused {
            self.waiting.spend();
            return;
        }
        self.unticked_seconds += passed;
        while self.unticked_seconds >= f64::from(TICK_SECONDS) {
            self.unticked_seconds -= f64::from(TICK_SECONDS);
            self.shell.tick(&self.waiting, &mut self.cues);
            self.waiting.spend();
        }
    }

    /// The head that the picture is seen from: the player's, or in a window the bot's.
    pub fn stage_from_head(&self) -> Pose {
        let bot =
            self.shell.bot_head.filter(|_| self.host == Host::Window && self.shell.play.tower().is_some());
        bot.unwrap_or(self.waiting.head.newest().pose)
    }

    /// Builds this frame's scene, and plays its sounds. Take [`Self::haptics`] first.
    pub fn draw(&mut self) {
        let (paused, blend) = (self.is_paused(), self.blend());
        let moment =
            Moment { stage_from_head: self.stage_from_head(), blend, seconds: self.seconds as f32, paused };
        self.has_scene = self.shell.draw_scene(&self.waiting, moment, &mut self.scene);

        self.cues.world_from_head = self.scene.world_from_stage * moment.stage_from_head;
        self.cues.paused = paused;
        if let Some(audio) = &mut self.audio {
            audio.set(&self.shell.settings.hearing);
            audio.play(&self.cues);
            if self.shell.is_in_menu() {
                self.shell.offers.sound_devices = audio.devices();
            }
        }
        self.cues.clear();
        if let Some(Err(error)) = self.observed.as_deref().map(|path| observe::write(path, self)) {
            log::warn!("{error:#}");
            self.observed = None;
        }
    }

    /// `None` when the canvas is the whole picture.
    pub fn scene(&self) -> Option<&Scene> {
        self.has_scene.then_some(&self.scene)
    }

    /// Adds the flat game, menu and notices to a canvas that has been begun. Only a window has a `hud`.
    pub fn draw_canvas(&self, canvas: &mut Canvas, hud: Option<Hud>) {
        self.shell.draw_canvas(self.scene.palette, self.blend(), hud, canvas);
    }

    pub fn is_paused(&self) -> bool {
        !self.focused || self.shell.is_in_menu()
    }

    fn blend(&self) -> f32 {
        if self.is_paused() { 1.0 } else { self.unticked_seconds as f32 / TICK_SECONDS }
    }

    /// What the ticks since the last [`Self::draw`] ask of the controllers, at the player's chosen strength.
    pub fn haptics(&self) -> impl Iterator<Item = Haptic> {
        let share = self.settings().devices.haptics;
        let pulses = self.cues.haptics.iter().filter(move |_| share > 0.0);
        pulses.map(move |&pulse| Haptic { strength: pulse.strength * share, ..pulse })
    }

    pub fn is_focused(&self) -> bool {
        self.focused
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub fn take_recentre(&mut self) -> bool {
        std::mem::take(&mut self.shell.wants_recentre)
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    pub fn files(&self) -> &Files {
        &self.shell.play.files
    }

    pub fn wants_to_quit(&self) -> bool {
        self.shell.wants_to_quit
    }

    /// Ends the recording and says how the game stands. Whatever is being saved is written before this returns.
    pub fn finish(mut self, frames: u64) -> Result<Value> {
        self.shell.play.recorder.take().map_or(Ok(()), Recorder::finish)?;
        let mut report = self.shell.play.report();
        report["frames"] = frames.into();
        Ok(report)
    }
}
