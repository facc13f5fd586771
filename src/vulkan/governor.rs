//! Lowers the render scale when the GPU falls behind, and raises it again when there is room.

const LOWEST_SCALE: f32 = 0.6;
/// With fewer rows of pixels the signs cannot be read, so a small window is left as it is.
const FEWEST_ROWS: f32 = 400.0;
/// The share of a frame that we aim to use; the compositor needs the rest.
const AIM: f32 = 0.75;
const TOO_SLOW: f32 = 0.9;
/// One slow frame is a hitch, not a trend. This also lets the frames in flight show the last change.
const PATIENCE: u32 = 4;
const RECOVERY_A_FRAME: f32 = 0.001;

pub struct Governor {
    /// In milliseconds. Without one, the scale stays at 1.
    pub budget: Option<f32>,
    scale: f32,
    slow_frames: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self { budget: None, scale: 1.0, slow_frames: 0 }
    }
}

impl Governor {
    /// For a picture with this many rows at full scale.
    pub fn scale_for(&self, rows: u32) -> f32 {
        self.scale().max(FEWEST_ROWS / rows as f32).min(1.0)
    }

    fn scale(&self) -> f32 {
        self.budget.map_or(1.0, |_| self.scale)
    }

    pub fn observe(&mut self, gpu_ms: f32) {
        let Some(load) = self.budget.map(|budget| gpu_ms / budget) else { return };
        self.slow_frames = if load > TOO_SLOW { self.slow_frames + 1 } else { 0 };
        if self.slow_frames == PATIENCE {
            // Time goes with the number of pixels.
            self.scale = (self.scale * (AIM / load).sqrt()).max(LOWEST_SCALE);
            self.slow_frames = 0;
        } else if load < AIM {
            self.scale = (self.scale + RECOVERY_A_FRAME).min(1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs frames that would take `full_ms` at full scale, and gives the last one's time.
    fn run(governor: &mut Governor, full_ms: f32, frames: u32) -> f32 {
        (0..frames).for_each(|_| governor.observe(full_ms * governor.scale().powi(2)));
        full_ms * governor.scale().powi(2)
    }

    fn at_90_hz() -> Governor {
        Governor { budget: Some(11.1), ..Governor::default() }
    }

    #[test]
    fn the_scale_drops_within_a_few_frames_holds_and_then_recovers() {
        let mut governor = at_90_hz();
        assert!(run(&mut governor, 18.0, 6) < 10.0);
        let lowered = governor.scale();
        run(&mut governor, 18.0, 900);
        assert!((governor.scale() - lowered).abs() < 0.01, "it does not hunt");
        run(&mut governor, 4.0, 450);
        assert_eq!(governor.scale(), 1.0);
    }

    #[test]
    fn a_small_picture_keeps_enough_rows_to_be_read() {
        let mut governor = at_90_hz();
        run(&mut governor, 1000.0, 20);
        assert_eq!([2000, 500, 360].map(|rows| governor.scale_for(rows)), [LOWEST_SCALE, 0.8, 1.0]);
    }

    #[test]
    fn one_slow_frame_changes_nothing() {
        let mut governor = at_90_hz();
        for _ in 0..20 {
            run(&mut governor, 40.0, 1);
            run(&mut governor, 4.0, 1);
            assert_eq!(governor.scale(), 1.0);
        }
    }
}
