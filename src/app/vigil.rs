//! Waiting for a lost GPU or runtime: when to try it again, and when to give up.

use std::fmt::Display;
use std::time::{Duration, Instant};

use anyhow::Result;

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);
/// A GPU tells of a bad frame only some frames later, so fewer than this prove nothing.
const STEADY_FRAMES: u32 = 10;
/// If our own frame is what hangs the GPU, each try freezes the player's whole desktop again.
const MOST_LOSSES_IN_A_ROW: u32 = 3;

pub struct Vigil {
    patience: Duration,
    frames: u32,
    losses_in_a_row: u32,
    lost_at: Instant,
    tried_at: Instant,
}

impl Vigil {
    pub fn new(seconds: u64) -> Self {
        let (patience, now) = (Duration::from_secs(seconds), Instant::now());
        Self { patience, frames: 0, losses_in_a_row: 0, lost_at: now, tried_at: now }
    }

    pub fn count_frame(&mut self) {
        self.frames = self.frames.saturating_add(1);
    }

    /// Call once all that was made from the lost thing has been dropped.
    pub fn begin(&mut self, loss: impl Display) {
        let was_steady = std::mem::take(&mut self.frames) >= STEADY_FRAMES;
        self.losses_in_a_row = if was_steady { 1 } else { self.losses_in_a_row + 1 };
        (self.lost_at, self.tried_at) = (Instant::now(), Instant::now());
        if !self.is_in_vain() {
            log::warn!(
                "The game is paused: {loss}. Waiting {} s for it to come back.",
                self.patience.as_secs()
            );
        }
    }

    pub fn is_in_vain(&self) -> bool {
        self.losses_in_a_row >= MOST_LOSSES_IN_A_ROW || self.lost_at.elapsed() >= self.patience
    }

    /// Calls `open` if another try is due.
    pub fn attempt<T>(&mut self, open: impl FnOnce() -> Result<T>) -> Option<T> {
        if self.tried_at.elapsed() < BETWEEN_ATTEMPTS {
            return None;
        }
        let opened = open().inspect_err(|cause| log::debug!("It is not back yet: {cause:#}"));
        self.tried_at = Instant::now();
        opened.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn losses_with_play_between_them_are_all_waited_for_but_not_three_in_a_row() {
        let mut vigil = Vigil::new(3600);
        let verdicts = [500, 500, 500, 2, 2].map(|frames| {
            (0..frames).for_each(|_| vigil.count_frame());
            vigil.begin("it is gone");
            vigil.is_in_vain()
        });
        assert_eq!(verdicts, [false, false, false, false, true]);
    }
}
