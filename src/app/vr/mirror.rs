//! The window for spectators.
//!
//! A window can stall in many ways: waiting for the monitor, minimised, covered, or being dragged. So this one
//! has a thread and a Vulkan device of its own, and the headset only ever leaves it a copy of a frame in passing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use glam::{UVec2, uvec2, vec2};

use crate::app::screen::{Backend, Screen};
use crate::app::session::Session;
use crate::assets::Files;
use crate::desktop::Window;
use crate::frame::canvas::{Canvas, Colour, Rect, TextStyle};
use crate::frame::{Look, Palette, Pose, Scene};
use crate::tower::Tower;
use crate::vulkan::{Sight, Spectator};

const USUAL_SIZE: UVec2 = uvec2(1280, 720);
/// With no frames coming, the window must still answer the desktop.
const LONGEST_DOZE: Duration = Duration::from_millis(50);
/// A window that has not closed by then is stuck, and goes with the process.
const LONGEST_CLOSING: Duration = Duration::from_secs(10);

/// One [`Shot`] passes back and forth, so a frame is copied only when the window is ready to show it.
pub struct Mirror {
    blank: Receiver<Box<Shot>>,
    filled: Option<SyncSender<Box<Shot>>>,
    closed: Arc<AtomicBool>,
}

#[derive(Default)]
struct Shot {
    window_size: UVec2,
    seconds: f64,
    stage_from_head: Pose,
    scene: Scene,
    has_scene: bool,
    look: Look,
    canvas: Canvas,
}

impl Mirror {
    /// Whatever goes wrong with the window, the headset plays on.
    pub fn open(files: Files) -> Self {
        let ((send_blank, blank), (filled, take_filled)) = (sync_channel(1), sync_channel(1));
        let closed = Arc::new(AtomicBool::new(false));
        let mirror = Self { blank, filled: Some(filled), closed: Arc::clone(&closed) };
        thread::spawn(move || {
            if let Err(cause) = show(&files, &send_blank, &take_filled, &closed) {
                log::info!("There is no window for spectators: {cause:#}");
            }
        });
        mirror
    }

    pub fn was_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// Never waits.
    pub fn offer(&self, session: &Session) {
        if let (Ok(mut shot), Some(filled)) = (self.blank.try_recv(), &self.filled) {
            shot.fill(session);
            // This fails only if the window has gone.
            filled.try_send(shot).ok();
        }
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        // Hanging up ends the thread, which hangs up in turn once it is out of the graphics driver.
        self.filled = None;
        while self.blank.recv_timeout(LONGEST_CLOSING).is_ok() {}
    }
}

fn show(
    files: &Files,
    blank: &SyncSender<Box<Shot>>,
    filled: &Receiver<Box<Shot>>,
    closed: &AtomicBool,
) -> Result<()> {
    let mut window = Window::open("Shinar", USUAL_SIZE)?;
    let mut screen = Screen::open(Backend::Vulkan, &window, files)?;
    let (mut spectator, mut last_seconds) = (Spectator::default(), 0.0);
    let mut spare = Some(Box::<Shot>::default());
    while !window.desk.closed {
        window.pump();
        if let Some(mut shot) = spare.take_if(|_| window.size().min_element() > 0) {
            shot.window_size = window.size();
            blank.try_send(shot).ok();
        }
        let shot = match filled.recv_timeout(LONGEST_DOZE) {
            Ok(shot) => spare.insert(shot),
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        let passed = shot.seconds - std::mem::replace(&mut last_seconds, shot.seconds);
        let aspect = shot.window_size.x as f32 / shot.window_size.y as f32;
        let eyes = &[spectator.follow(shot.stage_from_head, passed as f32, aspect)];
        let sight = shot.has_scene.then_some(Sight { scene: &shot.scene, look: &shot.look, eyes });
        screen.show(&window, shot.window_size, sight, &shot.canvas)?;
    }
    closed.store(true, Relaxed);
    Ok(())
}

impl Shot {
    fn fill(&mut self, session: &Session) {
        (self.seconds, self.stage_from_head) = (session.seconds(), session.stage_from_head());
        self.has_scene = session.scene().inspect(|scene| self.scene.copy_from(scene)).is_some();
        // The scene has its inks already, and the render scale is meant for the headset.
        self.look = Look { palette: None, render_scale: 1.0, ..session.settings().look };
        self.canvas.begin(self.window_size);
        if let Some(tower) = session.shell.play.tower() {
            caption(&mut self.canvas, tower, self.scene.palette);
        }
        session.draw_canvas(&mut self.canvas, None);
    }
}

pub fn caption(canvas: &mut Canvas, tower: &Tower, palette: Palette) {
    let [dark, light] = [palette.dark, palette.light].map(|ink| Colour::rgb(ink.x, ink.y, ink.z));
    let caption = format_args!("Wave {}    Score {}", tower.wave(), tower.score());
    let (corner, style) = (canvas.visible().min + vec2(64.0, 56.0), TextStyle::new(64.0, light));
    let plate = Rect::at(corner, canvas.measure(caption, style)).grown(20.0);
    canvas.rounded(plate, 10.0, dark);
    canvas.text(caption, corner, style);
}
