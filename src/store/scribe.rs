//! The thread that writes to disk, so that a frame never waits for one.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;

const BETWEEN_TRIES: Duration = Duration::from_secs(1);

type Job = Box<dyn FnMut() -> Result<()> + Send>;

/// Does jobs in order, and finishes those that it can before it is dropped.
///
/// A job that finds the disk full is tried again until there is room. The later ones wait behind it, so a finished
/// run's save is never removed before its score has been written.
pub struct Scribe {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    failures: Receiver<String>,
    short_of_room: Arc<AtomicBool>,
}

impl Scribe {
    pub fn start() -> Self {
        let ((jobs, queue), (report, failures)) = (mpsc::channel(), mpsc::channel());
        let short_of_room = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&short_of_room);
        let thread = thread::spawn(move || work(&queue, &report, &flag));
        Self { worker: Some((jobs, thread)), failures, short_of_room }
    }

    pub fn later(&self, job: impl FnMut() -> Result<()> + Send + 'static) {
        if let Some((jobs, _)) = &self.worker {
            jobs.send(Box::new(job)).ok();
        }
    }

    /// A job that failed for good.
    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }

    pub fn is_short_of_room(&self) -> bool {
        self.short_of_room.load(Relaxed)
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
        if self.is_short_of_room() {
            log::error!(
                "The disk is still full, so the latest changes were not saved. The earlier saves are whole."
            );
        }
    }
}

fn work(queue: &Receiver<Job>, report: &Sender<String>, short_of_room: &AtomicBool) {
    let (mut backlog, mut closing) = (VecDeque::new(), false);
    while !closing {
        match queue.recv_timeout(BETWEEN_TRIES) {
            Ok(job) => backlog.push_back(job),
            Err(cause) => closing = cause == RecvTimeoutError::Disconnected,
        }
        while let Some(job) = backlog.front_mut() {
            match job() {
                Ok(()) => {}
                Err(error) if is_for_lack_of_room(&error) => {
                    if !short_of_room.load(Relaxed) {
                        log::warn!("{error:#}");
                    }
                    break;
                }
                Err(error) => {
                    log::warn!("{error:#}");
                    report.send(format!("{error:#}")).ok();
                }
            }
            backlog.pop_front();
        }
        short_of_room.store(!backlog.is_empty(), Relaxed);
    }
}

fn is_for_lack_of_room(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    matches!(kind, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}
