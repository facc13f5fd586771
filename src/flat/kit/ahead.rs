//! Work that levels will need, done on another thread so that no frame has to.

use std::ops::Index;
use std::sync::{Arc, LazyLock};

type Job<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

/// A list of results. Whoever asks for one too soon works it out or waits, so play never depends on timing.
pub struct Ahead<T>(Arc<[Job<T>]>);

impl<T: Send + Sync + 'static> Ahead<T> {
    pub fn start(jobs: impl IntoIterator<Item = impl FnOnce() -> T + Send + 'static>) -> Self {
        let jobs: Arc<[Job<T>]> = jobs.into_iter().map(|job| Job::new(Box::new(job))).collect();
        let (while_wanted, count) = (Arc::downgrade(&jobs), jobs.len());
        std::thread::spawn(move || {
            (0..count)
                .try_for_each(|index| while_wanted.upgrade().map(|jobs| _ = LazyLock::force(&jobs[index])))
        });
        Self(jobs)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl<T> Index<usize> for Ahead<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.0[index]
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::thread;

    use super::*;

    #[test]
    fn every_job_is_done_unasked_on_another_thread() {
        let (done, heard) = channel();
        let jobs = [done.clone(), done].map(|done| move || done.send(()).map(|()| thread::current().id()));
        let ahead = Ahead::start(jobs);
        assert_eq!(heard.iter().count(), 2);
        assert!((0..2).all(|index| ahead[index].unwrap() != thread::current().id()));
    }
}
