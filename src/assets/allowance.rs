//! A limit that a file uses up as it is read.

use std::cell::Cell;

use anyhow::{Result, ensure};

/// Counts every use of something, so that a small file cannot ask for endless work.
pub struct Allowance {
    most: usize,
    of: &'static str,
    spent: Cell<usize>,
}

impl Allowance {
    pub fn new(most: usize, of: &'static str) -> Self {
        Self { most, of, spent: Cell::new(0) }
    }

    pub fn spend(&self, count: usize) -> Result<()> {
        self.spent.update(|spent| spent.saturating_add(count));
        ensure!(self.spent.get() <= self.most, "it is over the limit of {} {}", self.most, self.of);
        Ok(())
    }
}
