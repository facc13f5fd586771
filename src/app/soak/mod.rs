//! `shinar soak`: a bot plays whole runs through the session that people use, in search of hitches and leaks.

mod vitals;

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

use super::Report;
use super::options::{self, PlayArgs};
use super::session::Session;
use crate::assets::font::Font;
use crate::assets::model::Model;
use crate::frame::{Eye, Input, Sample, Skill, TICKS_PER_SECOND, Tangents};
use crate::tower::view::Host;
use crate::tower::{Event, Tower};
use crate::vulkan::{Bench, Catalogue, DrawLists, Gpu, Method, Renderer, Sight};
use vitals::Stopwatch;

/// Frame times are counted in buckets of a microsecond, so that the tally itself does not grow.
const BUCKETS: usize = 100_000;
const READINGS: u64 = 8;
const SLOWEST_KEPT: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,
    /// Stop after this much game time, if the run has not ended
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    minutes: u32,
    /// Also record and submit each frame to the GPU, with eyes of this size
    #[arg(long, value_name = "WxH", value_parser = options::size)]
    eye: Option<UVec2>,
}

#[derive(Default, Serialize)]
struct Findings {
    minutes: f32,
    waves: u32,
    cpu_ms: Spread,
    /// The worst frame of each kind.
    worst_ms: Worst,
    worst_gpu_ms: Option<f32>,
    /// Runs repeat, so a frame that is here in two runs of one seed is slow by our doing.
    slowest: Vec<Slow>,
    /// Resident memory at even steps through the time allowed, and at the end.
    megabytes: Vec<usize>,
    /// Open files and threads, at the same moments.
    handles: Vec<usize>,
}

#[derive(Serialize)]
struct Slow {
    frame: u64,
    ms: f32,
}

impl Findings {
    fn rank(&mut self, slow: Slow) {
        self.slowest.insert(self.slowest.partition_point(|slower| slower.ms >= slow.ms), slow);
        self.slowest.truncate(SLOWEST_KEPT);
    }

    fn take_readings(&mut self) {
        self.megabytes.extend(vitals::megabytes());
        self.handles.extend(vitals::handles());
    }
}

#[derive(Default, Serialize)]
struct Spread {
    p50: f32,
    p99: f32,
}

#[derive(Default, Serialize)]
struct Worst {
    first: f32,
    first_sight: f32,
    new_storey: f32,
    autosave: f32,
    other: f32,
}

pub fn run(mut args: Args) -> Result<Report> {
    args.play.live.player.bot.get_or_insert(Skill::Expert);
    let mut session = Session::new(&args.play, Host::Window)?;
    let bench = |size| Bench::new(Renderer::new(&Gpu::headless()?, session.files())?, size);
    let mut bench = args.eye.map(bench).transpose()?;
    let ((catalogue, ..), mut lists) =
        (Catalogue::new(Model::load_all(session.files())?), DrawLists::default());
    let (mut findings, mut tally) = (Findings::default(), vec![0_u64; BUCKETS]);
    let marks = |tower: &Tower| (tower.storey(), tower.checkpoint());
    // A renderer decodes the font as it starts. With none, the first sign would.
    Font::get();
    let mut stopwatch = Stopwatch::new();

    let frames = u64::from(args.minutes) * 60 * u64::from(TICKS_PER_SECOND);
    for frame in 0..frames {
        let before = session.shell.play.tower().map(marks);
        stopwatch.start();
        let time = frame as f64 / f64::from(TICKS_PER_SECOND);
        session.advance(&Input { head: Sample { time, ..Sample::default() }.into(), ..Input::default() });
        session.draw();
        let playing = session.shell.play.tower().filter(|tower| tower.outcome().is_none());
        let (Some(tower), Some(scene)) = (playing, session.scene()) else { break };
        let eyes = Eye::pair(session.stage_from_head(), Tangents::symmetric(100_f32.to_radians(), 1.0));
        let sight = Sight { scene, look: &session.settings().look, eyes: &eyes };
        let spent = match &mut bench {
            Some(bench) => stopwatch.read() + bench.draw(Method::Game, sight)?,
            None => {
                lists.rehearse(&sight, &catalogue);
                stopwatch.read()
            }
        };

        tally[(spent.as_micros() as usize).min(BUCKETS - 1)] += 1;
        let worst = match (before.unwrap_or_default(), marks(tower)) {
            _ if frame == 0 => &mut findings.worst_ms.first,
            (before, now) if before.0 != now.0 => &mut findings.worst_ms.new_storey,
            (before, now) if before.1 != now.1 => &mut findings.worst_ms.autosave,
            _ if tower.events().iter().any(|event| matches!(event, Event::FirstMet { .. })) => {
                &mut findings.worst_ms.first_sight
            }
            _ => &mut findings.worst_ms.other,
        };
        let ms = spent.as_secs_f32() * 1e3;
        *worst = worst.max(ms);
        findings.rank(Slow { frame, ms });
        (findings.minutes, findings.waves) = (time as f32 / 60.0, tower.waves_cleared());
        if let Some(bench) = bench.as_mut().filter(|_| frame % 900 == 899) {
            let times = bench.take_times()?.into_iter().map(|(_, times)| times.total);
            findings.worst_gpu_ms = times.chain(findings.worst_gpu_ms).reduce(f32::max);
        }
        if (frame + 1) % (frames / READINGS) == 0 && frame + 1 < frames {
            findings.take_readings();
        }
    }
    findings.take_readings();
    findings.cpu_ms = Spread { p50: percentile(&tally, 0.5), p99: percentile(&tally, 0.99) };
    Report::of(findings)
}

/// In milliseconds.
fn percentile(tally: &[u64], share: f64) -> f32 {
    let (wanted, mut seen) = (tally.iter().sum::<u64>() as f64 * share, 0);
    let bucket = tally.iter().position(|count| {
        seen += count;
        seen as f64 >= wanted
    });
    bucket.unwrap_or_default() as f32 / 1e3
}
