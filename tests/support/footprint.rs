//! What a process holds, for tests of leaks.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

#[derive(Debug)]
pub struct Footprint {
    /// Open files and threads.
    pub handles: usize,
    pub kilobytes: usize,
}

impl Footprint {
    pub fn of(process: u32) -> Self {
        let count = |list| fs::read_dir(format!("/proc/{process}/{list}")).unwrap().count();
        // The least of several, as a running game opens some files for a moment.
        let samples = (0..20).map(|_| {
            sleep(Duration::from_millis(10));
            count("fd") + count("task")
        });
        let handles = samples.min().unwrap();
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let resident = status.split_once("VmRSS:").unwrap().1.split_whitespace().next();
        Self { handles, kilobytes: resident.unwrap().parse().unwrap() }
    }

    #[track_caller]
    pub fn assert_no_growth_since(&self, before: &Self, leeway_kilobytes: usize) {
        println!("from {before:?} to {self:?}");
        assert!(self.handles <= before.handles && self.kilobytes < before.kilobytes + leeway_kilobytes);
    }
}
