//! Frames in flight: the CPU records one while the GPU draws another.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;

use super::{Commands, Gpu, Owned, explain};

pub const FRAMES_IN_FLIGHT: usize = 2;

/// Waits for its frames when dropped, so make it the first field of whatever owns their resources.
pub struct Frames {
    gpu: Arc<Gpu>,
    slots: Vec<Slot>,
    next: usize,
}

struct Slot {
    pool: Owned<vk::CommandPool>,
    buffer: vk::CommandBuffer,
    done: Owned<vk::Fence>,
    in_flight: bool,
}

impl Frames {
    pub fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        let slots = (0..FRAMES_IN_FLIGHT).map(|_| Slot::new(gpu)).collect::<Result<_>>()?;
        Ok(Self { gpu: gpu.clone(), slots, next: 0 })
    }

    /// Runs some commands now, and waits until the CPU and every later frame can see what they wrote.
    pub fn once(gpu: &Arc<Gpu>, record: impl FnOnce(&Commands)) -> Result<()> {
        let mut frames = Self::new(gpu)?;
        let commands = frames.begin()?;
        record(&commands);
        commands.publish_copies();
        frames.submit(commands, None)?;
        frames.finish()
    }

    /// Waits for the frame that last used the next slot, and starts recording in its place.
    pub fn begin(&mut self) -> Result<Commands> {
        let slot = &mut self.slots[self.next];
        slot.wait()?;
        let info = vk::CommandBufferBeginInfo::default().flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        // SAFETY: the pool's one buffer has finished running.
        unsafe {
            self.gpu.device.reset_command_pool(*slot.pool, Default::default()).map_err(explain)?;
            self.gpu.device.begin_command_buffer(slot.buffer, &info).map_err(explain)?;
        }
        Ok(Commands { gpu: self.gpu.clone(), raw: slot.buffer, slot: self.next })
    }

    /// A frame that copies to a window waits for the first of `semaphores`, and signals the second.
    pub fn submit(&mut self, commands: Commands, semaphores: Option<[vk::Semaphore; 2]>) -> Result<()> {
        let slot = &mut self.slots[commands.slot];
        let (buffers, stages) = ([commands.raw], [vk::PipelineStageFlags::TRANSFER]);
        let mut info = vk::SubmitInfo::default().command_buffers(&buffers);
        if let Some(both) = &semaphores {
            info =
                info.wait_semaphores(&both[..1]).wait_dst_stage_mask(&stages).signal_semaphores(&both[1..]);
        }
        let queue = self.gpu.lock_queue();
        // SAFETY: the buffer is recording, its fence is unsignalled and idle, and the queue is locked.
        unsafe {
            self.gpu.device.end_command_buffer(commands.raw).map_err(explain)?;
            self.gpu.device.queue_submit(*queue, &[info], *slot.done).map_err(explain)?;
        }
        slot.in_flight = true;
        self.next = (commands.slot + 1) % FRAMES_IN_FLIGHT;
        Ok(())
    }

    /// Waits for every submitted frame.
    pub fn finish(&mut self) -> Result<()> {
        self.slots.iter_mut().try_for_each(Slot::wait)
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        // Not by the fences: a submission that lost the device may have begun, though none is known to be in flight.
        self.gpu.wait_idle();
    }
}

impl Slot {
    fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(gpu.queue_family);
        // SAFETY: the family is the device's own, and the pool is new.
        unsafe {
            let pool = Owned::new(gpu, gpu.device.create_command_pool(&info, None))?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(*pool).command_buffer_count(1);
            let buffer = gpu.device.allocate_command_buffers(&info).map_err(explain)?[0];
            let done = Owned::new(gpu, gpu.device.create_fence(&Default::default(), None))?;
            Ok(Self { pool, buffer, done, in_flight: false })
        }
    }

    fn wait(&mut self) -> Result<()> {
        if std::mem::take(&mut self.in_flight) {
            let device = &self.done.gpu.device;
            // SAFETY: the fence was submitted, and is reset only once it has been signalled.
            unsafe {
                device.wait_for_fences(&[*self.done], true, u64::MAX).map_err(explain)?;
                device.reset_fences(&[*self.done]).map_err(explain)?;
            }
        }
        Ok(())
    }
}
