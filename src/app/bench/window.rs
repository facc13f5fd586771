//! `shinar bench` for what a window shows, on either back end, though with no window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use glam::UVec2;
use serde::Serialize;

use super::subjects::{Menus, Mirror, Subject, Tablet};
use super::{USUAL_FRAMES, USUAL_LIMIT, percentile};
use crate::app::Report;
use crate::app::screen::Backend;
use crate::assets::Files;
use crate::flat::shot;
use crate::frame::TICKS_PER_SECOND;
use crate::frame::canvas::Canvas;
use crate::gl;
use crate::store::Home;
use crate::vulkan::{Gpu, Renderer, Sight};

/// A bot that cannot finish a player's level must still stop.
const LONGEST_PLAY: u32 = 60 * 60 * TICKS_PER_SECOND;

#[derive(Default, PartialEq, clap::Args)]
#[group(id = "window")]
#[command(next_help_heading = "The flat games, `menus` and `mirror`")]
pub struct Args {
    /// [default: vulkan]
    #[arg(long, ignore_case = true)]
    backend: Option<Backend>,
    /// Play this level; given more than once, each in turn
    #[arg(long, value_name = "FILE")]
    level: Vec<PathBuf>,
    /// Time a bot's whole play of a flat game, from its first screen
    #[arg(long, conflicts_with = "frames")]
    whole: bool,
    /// Play this many times and keep each frame's quickest, which leaves out what other programs cost
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    plays: Option<u8>,
}

pub fn shows(scene: &str) -> bool {
    matches!(scene, "menus" | "mirror") || shot::mode(scene).is_some()
}

#[derive(Serialize)]
struct SceneFindings {
    name: String,
    level: Option<String>,
    frames: usize,
    /// The most on the canvas in any frame.
    triangles: usize,
    /// Reading its files; and then the first frame, which sends its pictures to the GPU.
    open_ms: f32,
    first_frame_ms: f32,
    /// Rules, view, and handing the frame to the driver.
    cpu_ms: Spread,
    gpu_ms: Option<GpuSpread>,
    /// The median by the clock until the GPU is done. Software OpenGL's own timer misses most of its work.
    whole_ms: f32,
}

#[derive(Serialize)]
struct Spread {
    p50: f32,
    p99: f32,
    worst: f32,
    worst_frame: usize,
}

#[derive(Serialize)]
struct GpuSpread {
    /// The median.
    total: f32,
    worst: f32,
}

/// What draws the frames.
enum Easel {
    None,
    Vulkan(Box<Renderer>),
    Gl(Box<gl::Offscreen>),
}

struct Rig<'a> {
    args: &'a super::Args,
    files: Files,
    backend: Backend,
    size: UVec2,
    easel: Easel,
}

pub fn run(args: &super::Args) -> Result<Report> {
    if let Some(stereo) = args.scenes.iter().find(|scene| !shows(scene)) {
        bail!("`{stereo}` is not a flat game, `menus` or `mirror`: time it apart, without their options");
    }
    let (files, backend) = (Home::find()?.files(), args.window.backend.unwrap_or(Backend::Vulkan));
    let (device, easel) = match backend {
        _ if args.cpu => ("none".into(), Easel::None),
        Backend::Vulkan => {
            let gpu = Gpu::headless()?;
            (gpu.name(), Easel::Vulkan(Box::new(Renderer::new(&gpu, &files)?)))
        }
        Backend::Gl => gl::Offscreen::new().map(|gl| (gl.describe(), Easel::Gl(Box::new(gl))))?,
    };
    let size = args.picture.flat_size();
    let (mut rig, mut scenes) = (Rig { args, files, backend, size, easel }, Vec::new());
    for name in &args.scenes {
        let own = args.window.level.iter().map(|path| Some(path.as_path()));
        for level in own.chain(args.window.level.is_empty().then_some(None)) {
            scenes.push(rig.time(name, level)?);
        }
    }
    let lines: String = scenes.iter().map(SceneFindings::text).collect();
    Ok(Report {
        text: format!("{device}, {}x{}\n{lines}", size.x, size.y),
        json: serde_json::json!({ "device": device, "backend": backend, "eye": size, "scenes": scenes }),
    })
}

impl Rig<'_> {
    fn time(&mut self, name: &str, level: Option<&Path>) -> Result<SceneFindings> {
        let super::Args { frames, window: Args { whole, plays, .. }, .. } = *self.args;
        let mut frames = if whole { LONGEST_PLAY } else { frames.unwrap_or(USUAL_FRAMES) } as usize;
        let (mut times, mut open_ms, mut triangles) = (<[Vec<f32>; 3]>::default(), f32::MAX, 0);
        for play in 0..plays.unwrap_or(1) {
            let (mut subject, opening) = self.open(name, level)?;
            let (mut canvas, began) = (Canvas::default(), Instant::now());
            for frame in 0..=frames {
                let (input, started) = (subject.prepare()?, Instant::now());
                canvas.begin(self.size);
                let (sight, listed) = (subject.frame(&input, &mut canvas), started.elapsed());
                let [recorded, drawn] = self.easel.draw(sight, &canvas)?;
                for (times, spent) in times.iter_mut().zip([listed + recorded, drawn, started.elapsed()]) {
                    times.resize(times.len().max(frame + 1), f32::MAX);
                    times[frame] = times[frame].min(milliseconds(spent));
                }
                triangles = triangles.max(canvas.indices().len() / 3);
                let is_late = play == 0 && self.args.frames.is_none() && began.elapsed() > USUAL_LIMIT;
                if frame > 0 && if whole { subject.has_ended() } else { is_late } {
                    break;
                }
            }
            (frames, open_ms) = (times[0].len() - 1, open_ms.min(milliseconds(opening)));
        }
        let first_frame_ms = times[2][0];
        let [cpu, gpu, until_done] = times.map(|mut times| Spread::of(&mut times[1..]));
        Ok(SceneFindings {
            name: name.to_owned(),
            level: level.map(|path| path.display().to_string()),
            frames,
            triangles,
            open_ms,
            first_frame_ms,
            cpu_ms: cpu,
            whole_ms: until_done.p50,
            gpu_ms: (!self.args.cpu).then_some(GpuSpread { total: gpu.p50, worst: gpu.worst }),
        })
    }

    /// Also says how long it took to open, which leaves out the staging of a game's scene.
    fn open(&self, name: &str, level: Option<&Path>) -> Result<(Box<dyn Subject>, Duration)> {
        let Self { files, args: super::Args { picture, window, .. }, .. } = self;
        let started = Instant::now();
        if let Some(mode) = shot::mode(name) {
            let level = level.map(|path| files.open(path)).transpose()?;
            let fresh = shot::game(&format!("{}:0", mode.name()), files, level.as_ref())?;
            let opening = started.elapsed();
            let game = if window.whole { fresh } else { shot::game(name, files, level.as_ref())? };
            return Ok((Box::new(Tablet(game, Default::default())), opening));
        }
        ensure!(level.is_none() && !window.whole, "--level and --whole are for the flat games, not `{name}`");
        let subject: Box<dyn Subject> = match (name, self.backend) {
            ("menus", _) => Box::new(Menus::new(files, picture.look(files)?, self.backend, self.size)?),
            (_, Backend::Vulkan) => Box::new(Mirror::new(files, picture)?),
            (_, Backend::Gl) => bail!("the mirror window is drawn only on Vulkan"),
        };
        Ok((subject, started.elapsed()))
    }
}

impl Easel {
    /// Waits for the frame, and gives the CPU's time and the GPU's.
    fn draw(&mut self, sight: Option<Sight>, canvas: &Canvas) -> Result<[Duration; 2]> {
        match self {
            Self::None => Ok(Default::default()),
            Self::Vulkan(renderer) => renderer.time_window(sight, canvas),
            Self::Gl(gl) => gl.time(canvas),
        }
    }
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1e3
}

impl Spread {
    fn of(times: &mut [f32]) -> Self {
        let worst_frame = (1..=times.len()).max_by(|a, b| times[a - 1].total_cmp(&times[b - 1])).unwrap_or(0);
        let [p50, p99, worst] = [0.5, 0.99, 1.0].map(|share| percentile(times, share));
        Self { p50, p99, worst, worst_frame }
    }
}

impl SceneFindings {
    fn text(&self) -> String {
        let Self { name, frames, triangles, open_ms, first_frame_ms, whole_ms, .. } = self;
        let Spread { p50, p99, worst, worst_frame } = self.cpu_ms;
        let level = self.level.as_ref().map(|level| format!(" on {level}")).unwrap_or_default();
        let gpu = self.gpu_ms.as_ref().map(|gpu| {
            format!(
                "  GPU ms: p50 {:.3}, worst {:.3}; {whole_ms:.3} by the clock with the CPU's\n",
                gpu.total, gpu.worst
            )
        });
        format!(
            "\n{name}{level}: {frames} frames, up to {triangles} triangles on the canvas\n  \
             Opens in {open_ms:.1} ms, and its first frame takes {first_frame_ms:.1}\n  \
             CPU ms: p50 {p50:.3}, p99 {p99:.3}, worst {worst:.3} in frame {worst_frame}\n{}",
            gpu.unwrap_or_default()
        )
    }
}
