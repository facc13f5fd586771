//! Times each frame on the GPU, and reads the answer only once that frame is known to be done.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;

use super::base::{Commands, FRAMES_IN_FLIGHT, Gpu, Owned, record};

const MARKS: u32 = 5;
/// Mesa 25's lavapipe writes a timestamp for each view even after a multiview pass has ended, so one is spare.
const QUERIES: u32 = MARKS + 1;

/// The moments of a frame, in order.
#[derive(Clone, Copy)]
pub enum Mark {
    Begun,
    ShadowsCast,
    SceneDrawn,
    Inked,
    Ended,
}

/// In milliseconds. `total` also has labels, canvases, and the copy to the screen.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct GpuTimes {
    /// This is a part of `scene`.
    pub shadows: f32,
    pub scene: f32,
    pub post: f32,
    pub total: f32,
}

pub struct Timer {
    pool: Owned<vk::QueryPool>,
    /// How many marks each frame in flight has made.
    made: [u32; FRAMES_IN_FLIGHT],
}

impl Timer {
    pub fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::TIMESTAMP);
        let info = info.query_count(QUERIES * FRAMES_IN_FLIGHT as u32);
        // SAFETY: `info` points to nothing.
        let pool = Owned::new(gpu, unsafe { gpu.device.create_query_pool(&info, None) })?;
        Ok(Self { pool, made: [0; FRAMES_IN_FLIGHT] })
    }

    /// Starts timing a frame, and gives the times of the one that last had its slot.
    pub fn begin(&mut self, commands: &Commands) -> Option<GpuTimes> {
        let times = self.read(&commands.gpu, commands.slot);
        self.made[commands.slot] = 0;
        record!(commands.cmd_reset_query_pool(*self.pool, commands.slot as u32 * QUERIES, QUERIES));
        self.mark(commands, Mark::Begun);
        times
    }

    /// Also makes any earlier mark that was missed. A mark that has been made is not moved.
    pub fn mark(&mut self, commands: &Commands, mark: Mark) {
        let made = &mut self.made[commands.slot];
        while *made <= mark as u32 {
            let query = commands.slot as u32 * QUERIES + *made;
            record!(commands.cmd_write_timestamp2(vk::PipelineStageFlags2::ALL_COMMANDS, *self.pool, query));
            *made += 1;
        }
    }

    /// The times of the frame in this slot, which must be done.
    pub fn read(&self, gpu: &Gpu, slot: usize) -> Option<GpuTimes> {
        if self.made[slot] < MARKS {
            return None;
        }
        let (mut ticks, wide) = ([0_u64; MARKS as usize], vk::QueryResultFlags::TYPE_64);
        // SAFETY: these queries were reset and written by a frame that has been submitted.
        unsafe { gpu.device.get_query_pool_results(*self.pool, slot as u32 * QUERIES, &mut ticks, wide) }
            .ok()?;
        let tick_ms = gpu.properties.limits.timestamp_period * 1e-6;
        // A counter that wrapped round spoils the frame's figures.
        let between = |from: Mark, to: Mark| {
            Some(ticks[to as usize].checked_sub(ticks[from as usize])? as f32 * tick_ms)
        };
        Some(GpuTimes {
            shadows: between(Mark::Begun, Mark::ShadowsCast)?,
            scene: between(Mark::Begun, Mark::SceneDrawn)?,
            post: between(Mark::SceneDrawn, Mark::Inked)?,
            total: between(Mark::Begun, Mark::Ended)?,
        })
    }
}
