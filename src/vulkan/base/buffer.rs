//! Buffers: filled once, written every frame, or read back.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, BufferUsageFlags as Usage};
use bytemuck::Pod;
use gpu_allocator::MemoryLocation;

use super::owned::Memory;
use super::{Frames, Gpu, Owned};

pub struct Buffer {
    raw: Owned<vk::Buffer>,
    memory: Memory,
    bytes: usize,
}

impl Buffer {
    /// For the CPU to [`write`](Self::write) and the GPU to read. Keep one for each frame in flight.
    pub fn writable(gpu: &Arc<Gpu>, usage: Usage, bytes: usize) -> Result<Self> {
        Self::new(gpu, usage, bytes, MemoryLocation::CpuToGpu)
    }

    /// For the GPU to copy into and the CPU to [`read`](Self::read).
    pub fn readable(gpu: &Arc<Gpu>, bytes: usize) -> Result<Self> {
        Self::new(gpu, Usage::TRANSFER_DST, bytes, MemoryLocation::GpuToCpu)
    }

    /// For the GPU alone, to hold what one pass or copy leaves for the next.
    pub fn scratch(gpu: &Arc<Gpu>, bytes: usize) -> Result<Self> {
        let usage = Usage::STORAGE_BUFFER | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        Self::new(gpu, usage, bytes, MemoryLocation::GpuOnly)
    }

    /// Uploads `items` to the GPU's own memory, and waits.
    pub fn filled<T: Pod>(gpu: &Arc<Gpu>, usage: Usage, items: &[T]) -> Result<Self> {
        let staging = Self::staging(gpu, items)?;
        let buffer = Self::new(gpu, usage | Usage::TRANSFER_DST, staging.bytes, MemoryLocation::GpuOnly)?;
        let all = vk::BufferCopy::default().size(staging.bytes as u64);
        Frames::once(gpu, |commands| {
            // SAFETY: both buffers are this long, and outlive the wait.
            unsafe { gpu.device.cmd_copy_buffer(commands.raw, staging.raw(), buffer.raw(), &[all]) }
        })?;
        Ok(buffer)
    }

    pub(super) fn staging<T: Pod>(gpu: &Arc<Gpu>, items: &[T]) -> Result<Self> {
        let mut staging = Self::writable(gpu, Usage::TRANSFER_SRC, size_of_val(items))?;
        staging.write(0, items);
        Ok(staging)
    }

    fn new(gpu: &Arc<Gpu>, usage: Usage, bytes: usize, location: MemoryLocation) -> Result<Self> {
        // Vulkan has no empty buffers.
        let bytes = bytes.max(16);
        let info = vk::BufferCreateInfo::default().size(bytes as u64).usage(usage);
        // SAFETY: the buffer is new, and is bound once, to memory that meets its requirements.
        unsafe {
            let raw = Owned::new(gpu, gpu.device.create_buffer(&info, None))?;
            let memory = Memory::new(gpu, gpu.device.get_buffer_memory_requirements(*raw), location, true)?;
            gpu.device.bind_buffer_memory(*raw, memory.allocation.memory(), memory.allocation.offset())?;
            Ok(Self { raw, memory, bytes })
        }
    }

    pub fn raw(&self) -> vk::Buffer {
        *self.raw
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Copies `items` in, starting `offset` bytes along. They must fit.
    pub fn write<T: Pod>(&mut self, offset: usize, items: &[T]) {
        let mapped = self.memory.allocation.mapped_slice_mut().expect("a writable buffer is mapped");
        mapped[offset..][..size_of_val(items)].copy_from_slice(bytemuck::cast_slice(items));
    }

    pub fn read(&self) -> &[u8] {
        &self.memory.allocation.mapped_slice().expect("a readable buffer is mapped")[..self.bytes]
    }
}
