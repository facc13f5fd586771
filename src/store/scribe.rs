//! The thread that writes to disk, so that a frame never waits for one.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;

type Job = Box<dyn FnOnce() -> Result<()> + Send>;

/// Does jobs in order, and finishes them all before it is dropped.
pub struct Scribe {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

impl Scribe {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, failures) = mpsc::channel();
        let thread = thread::spawn(move || {
            for error in queue.iter().filter_map(|job| job().err()) {
                log::warn!("{error:#}");
                report.send(format!("{error:#}")).ok();
            }
        });
        Self { worker: Some((jobs, thread)), failures }
    }

    pub fn later(&self, job: impl FnOnce() -> Result<()> + Send + 'static) {
        if let Some((jobs, _)) = &self.worker {
            jobs.send(Box::new(job)).ok();
        }
    }

    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
