//! `shinar bench`: times staged play, drawn by the game's pipeline and by the reference in turn.

mod subjects;
mod window;

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::Report;
use super::picture::PictureArgs;
use crate::assets::Files;
use crate::assets::model::Model;
use crate::audio;
use crate::frame::{Eye, Look, Scene};
use crate::store::Home;
use crate::vulkan::{Bench, Catalogue, DrawLists, Gpu, GpuTimes, Method, Rasteriser, Renderer, Sight};

const USUAL_FRAMES: u32 = 270;
/// Unless told how many frames to time, a slow device stops after this long on each scene.
const USUAL_LIMIT: Duration = Duration::from_secs(10);
const VOICES: usize = 64;
const METHODS: [Method; 3] = [Method::Game, Method::Reference, Method::Floor];

#[derive(clap::Args)]
pub struct Args {
    /// Scenes, as `shinar shot --list` names them; or `menus`, or `mirror` for the spectators' window
    #[arg(default_values = ["battle", "merchant", "siege"])]
    scenes: Vec<String>,
    /// Time only the rules, the view and the draw lists, with no GPU
    #[arg(long)]
    cpu: bool,
    /// Time only the sound mixer, with every voice in use
    #[arg(long)]
    sound: bool,
    /// Time this many frames of each scene
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    window: window::Args,
}

#[derive(Serialize)]
struct Findings {
    device: String,
    /// The game's. The reference always uses the hardware's.
    rasteriser: Option<Rasteriser>,
    eye: [u32; 2],
    scenes: Vec<SceneFindings>,
}

/// Angels and sky are of the first frame. Triangles and GPU times are medians.
#[derive(Serialize)]
struct SceneFindings {
    name: String,
    angels: usize,
    triangles: usize,
    frames: usize,
    sky_share: Option<f32>,
    gpu_ms: Option<GpuTimes>,
    reference_ms: Option<GpuTimes>,
    /// The post pass that only writes its output.
    floor_ms: Option<f32>,
    cpu_ms: Spread,
}

#[derive(Serialize)]
struct Spread {
    p50: f32,
    p99: f32,
}

struct Rig<'a> {
    args: &'a Args,
    files: Files,
    look: Look,
    catalogue: Catalogue,
    bench: Option<Bench>,
}

pub fn run(args: Args) -> Result<Report> {
    if args.sound {
        return Report::of(
            serde_json::json!({ "voices": VOICES, "times_real_time": audio::bench(VOICES, 60.0)? }),
        );
    }
    if args.window != window::Args::default() || args.scenes.iter().any(|scene| window::shows(scene)) {
        return window::run(&args);
    }
    let files = Home::find()?.files();
    let (look, size) = (args.picture.look(&files)?, args.picture.eye_size());
    let gpu = (!args.cpu).then(Gpu::headless).transpose()?;
    let bench = gpu.as_ref().map(|gpu| Bench::new(Renderer::new(gpu, &files)?, size)).transpose()?;
    let (catalogue, ..) = Catalogue::new(Model::load_all(&files)?);
    let mut rig = Rig { args: &args, files, look, catalogue, bench };
    let scenes = args.scenes.iter().map(|name| rig.time(name)).collect::<Result<_>>()?;
    let rasteriser = rig.bench.map(|bench| bench.renderer.rasteriser());
    let findings = Findings {
        device: gpu.map_or("none".into(), |gpu| gpu.name()),
        rasteriser,
        eye: size.into(),
        scenes,
    };
    let lines = findings.scenes.iter().map(SceneFindings::text);
    let way = rasteriser.map(|rasteriser| format!(", {rasteriser} rasteriser")).unwrap_or_default();
    let text =
        format!("{}, {}x{} an eye{way}\n{}", findings.device, size.x, size.y, lines.collect::<String>());
    Ok(Report { json: serde_json::to_value(findings)?, text })
}

impl Rig<'_> {
    fn time(&mut self, name: &str) -> Result<SceneFindings> {
        let picture = &self.args.picture;
        let mut staged = picture.stage(name, &self.files)?;
        let (mut scene, mut lists) = (Scene::default(), DrawLists::default());
        let eyes = Eye::pair(staged.stage_from_head(), picture.tangents());
        staged.draw(&self.look, &mut scene);
        let first = Sight { scene: &scene, look: &self.look, eyes: &eyes };
        let angels = staged.angels();
        let sky_share = self.bench.as_mut().map(|bench| warm_up(bench, first, picture)).transpose()?;

        let (mut cpu, mut triangles, began) = (Vec::new(), Vec::new(), Instant::now());
        for _ in 0..self.args.frames.unwrap_or(USUAL_FRAMES) {
            let started = Instant::now();
            staged.tick();
            staged.draw(&self.look, &mut scene);
            let sight = Sight { scene: &scene, look: &self.look, eyes: &eyes };
            let played = started.elapsed();
            triangles.push(lists.rehearse(&sight, &self.catalogue) as f32);
            let spent = match &mut self.bench {
                Some(bench) => played + draw_every_way(bench, sight)?,
                None => started.elapsed(),
            };
            cpu.push(spent.as_secs_f32() * 1e3);
            if self.args.frames.is_none() && began.elapsed() > USUAL_LIMIT {
                break;
            }
        }
        let times = self.bench.as_mut().map(Bench::take_times).transpose()?.unwrap_or_default();
        let [gpu_ms, reference_ms, floor] = METHODS.map(|method| medians(&times, method));
        let (name, frames, floor_ms) = (name.to_owned(), cpu.len(), floor.map(|floor| floor.post));
        let cpu_ms = Spread { p50: percentile(&mut cpu, 0.5), p99: percentile(&mut cpu, 0.99) };
        Ok(SceneFindings {
            name,
            angels,
            triangles: percentile(&mut triangles, 0.5) as usize,
            frames,
            sky_share,
            gpu_ms,
            reference_ms,
            floor_ms,
            cpu_ms,
        })
    }
}

/// Lets the driver finish its lazy work before any frame is timed, and gives the share of the view that is sky.
fn warm_up(bench: &mut Bench, sight: Sight, picture: &PictureArgs) -> Result<f32> {
    let photos = bench.renderer.photograph(sight, picture.eye_size())?;
    draw_every_way(bench, sight)?;
    bench.take_times()?;
    let distances = &photos[0].distance;
    Ok(distances.iter().filter(|&&distance| distance == 0.0).count() as f32 / distances.len() as f32)
}

/// The methods take turns, so that heat and other load fall on all alike. Gives the game's own CPU time.
fn draw_every_way(bench: &mut Bench, sight: Sight) -> Result<Duration> {
    let [game, reference, floor] = METHODS.map(|method| bench.draw(method, sight));
    reference.and(floor).and(game)
}

fn medians(times: &[(Method, GpuTimes)], method: Method) -> Option<GpuTimes> {
    let own: Vec<_> = times.iter().filter(|each| each.0 == method).map(|each| each.1).collect();
    let median = |part: fn(&GpuTimes) -> f32| percentile(&mut own.iter().map(part).collect::<Vec<_>>(), 0.5);
    (!own.is_empty()).then(|| GpuTimes {
        shadows: median(|it| it.shadows),
        scene: median(|it| it.scene),
        post: median(|it| it.post),
        total: median(|it| it.total),
    })
}

fn percentile(samples: &mut [f32], share: f32) -> f32 {
    samples.sort_by(f32::total_cmp);
    samples[((samples.len() - 1) as f32 * share).round() as usize]
}

impl SceneFindings {
    fn text(&self) -> String {
        let Self { name, angels, triangles, frames, cpu_ms: Spread { p50, p99 }, .. } = self;
        let mut text = format!("\n{name}: {angels} angels, {triangles} triangles, {frames} frames\n");
        if let (Some(sky), Some(game), Some(reference), Some(floor)) =
            (self.sky_share, self.gpu_ms, self.reference_ms, self.floor_ms)
        {
            let row = |label, GpuTimes { shadows, scene, post, total }| {
                format!("  {label:<12}{shadows:>9.3}{scene:>9.3}{post:>9.3}{total:>9.3}\n")
            };
            let speedup = GpuTimes {
                shadows: reference.shadows / game.shadows,
                scene: reference.scene / game.scene,
                post: reference.post / game.post,
                total: reference.total / game.total,
            };
            text += &format!(
                "  {:<12}{:>9}{:>9}{:>9}{:>9}\n",
                format!("{:.0}% sky", sky * 100.0),
                "(shadows)",
                "scene",
                "post",
                "total"
            );
            text += &[row("game ms", game), row("reference ms", reference), row("times faster", speedup)]
                .concat();
            text += &format!("  {:<12}{floor:>27.3}\n", "floor ms");
        }
        text + &format!("  CPU ms: p50 {p50:.3}, p99 {p99:.3}\n")
    }
}
