//! What the system knows about this process: its memory, its handles, and how long it has waited for a core.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::time::{Duration, Instant};

pub fn megabytes() -> Option<usize> {
    memory_stats::memory_stats().map(|memory| memory.physical_mem / 1_000_000)
}

/// Open files and threads. Only Linux is asked.
pub fn handles() -> Option<usize> {
    ["/proc/self/fd", "/proc/self/task"].into_iter().map(|list| Some(fs::read_dir(list).ok()?.count())).sum()
}

/// Times this thread. On Linux it leaves out most of the time for which other programs had the core, but not the time
/// that we chose to wait, for a lock or the disk.
pub struct Stopwatch {
    schedule: Option<File>,
    started: Instant,
    queued: Duration,
}

impl Stopwatch {
    pub fn new() -> Self {
        let schedule = File::open("/proc/thread-self/schedstat").ok();
        Self { schedule, started: Instant::now(), queued: Duration::ZERO }
    }

    pub fn start(&mut self) {
        self.queued = self.queued().unwrap_or_default();
        self.started = Instant::now();
    }

    pub fn read(&self) -> Duration {
        let elapsed = self.started.elapsed();
        elapsed.saturating_sub(self.queued().unwrap_or_default().saturating_sub(self.queued))
    }

    /// The file's second figure is the nanoseconds that the thread has spent ready to run, but not running.
    fn queued(&self) -> Option<Duration> {
        let (mut file, mut text) = (self.schedule.as_ref()?, [0; 64]);
        let length = file.rewind().and_then(|()| file.read(&mut text)).ok()?;
        str::from_utf8(&text[..length]).ok()?.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
    }
}
