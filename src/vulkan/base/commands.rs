//! Records a frame's commands.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;
use ash::vk::{self, AccessFlags2 as Access, ImageLayout as Layout, PipelineStageFlags2 as Stage};
use bytemuck::Pod;
use glam::UVec2;

use super::{Buffer, Gpu, Image, Pipeline, Set, Target, Views, extent};

/// What an image is being used for. A barrier takes it from one use to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    /// Whatever came before; the contents are not needed.
    Nothing,
    Colour,
    Depth,
    Sampled,
    Storage,
    CopyFrom,
    CopyTo,
    Present,
}

impl Use {
    fn state(self) -> (Stage, Access, Layout) {
        match self {
            Self::Nothing => (Stage::ALL_COMMANDS, Access::MEMORY_WRITE, Layout::UNDEFINED),
            Self::Colour => (
                Stage::COLOR_ATTACHMENT_OUTPUT,
                Access::COLOR_ATTACHMENT_READ | Access::COLOR_ATTACHMENT_WRITE,
                Layout::COLOR_ATTACHMENT_OPTIMAL,
            ),
            Self::Depth => (
                Stage::EARLY_FRAGMENT_TESTS | Stage::LATE_FRAGMENT_TESTS,
                Access::DEPTH_STENCIL_ATTACHMENT_READ | Access::DEPTH_STENCIL_ATTACHMENT_WRITE,
                Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
            ),
            Self::Sampled => (
                Stage::FRAGMENT_SHADER | Stage::COMPUTE_SHADER,
                Access::SHADER_READ,
                Layout::SHADER_READ_ONLY_OPTIMAL,
            ),
            Self::Storage => {
                (Stage::COMPUTE_SHADER, Access::SHADER_READ | Access::SHADER_WRITE, Layout::GENERAL)
            }
            Self::CopyFrom => (Stage::TRANSFER, Access::TRANSFER_READ, Layout::TRANSFER_SRC_OPTIMAL),
            Self::CopyTo => (Stage::TRANSFER, Access::TRANSFER_WRITE, Layout::TRANSFER_DST_OPTIMAL),
            Self::Present => (Stage::ALL_COMMANDS, Access::NONE, Layout::PRESENT_SRC_KHR),
        }
    }
}

/// An image to draw on, in [`Use::Colour`] or [`Use::Depth`].
#[derive(Clone, Copy)]
pub struct Attachment {
    view: vk::ImageView,
    load: vk::AttachmentLoadOp,
    clear: [f32; 4],
}

impl Attachment {
    pub fn kept(image: &Image) -> Self {
        Self { view: image.view(), load: vk::AttachmentLoadOp::LOAD, clear: [0.0; 4] }
    }

    /// For a pass after which no undrawn pixel matters.
    pub fn overwritten(image: &Image) -> Self {
        Self { load: vk::AttachmentLoadOp::DONT_CARE, ..Self::kept(image) }
    }

    /// Depth is cleared to the first value.
    pub fn cleared(image: &Image, clear: [f32; 4]) -> Self {
        Self { view: image.view(), load: vk::AttachmentLoadOp::CLEAR, clear }
    }

    fn info(self, usage: Use) -> vk::RenderingAttachmentInfo<'static> {
        let info = vk::RenderingAttachmentInfo::default().image_view(self.view).image_layout(usage.state().2);
        info.load_op(self.load)
            .clear_value(vk::ClearValue { color: vk::ClearColorValue { float32: self.clear } })
    }
}

/// A command buffer that is recording. Whatever is recorded must outlive the frame.
pub struct Commands {
    pub gpu: Arc<Gpu>,
    pub raw: vk::CommandBuffer,
    /// Which frame in flight this is. Whatever is kept for this slot alone is free to be rewritten.
    pub slot: usize,
}

/// Calls a `cmd_` function on this buffer.
macro_rules! record {
    ($commands:ident.$function:ident($($argument:expr),*)) => {
        // SAFETY: the buffer is recording on this thread, and what it names outlives the frame.
        unsafe { $commands.gpu.device.$function($commands.raw, $($argument),*) }
    };
}

pub(in crate::vulkan) use record;

impl Commands {
    /// Takes up to four images, each from one use to another.
    pub fn barrier(&self, changes: &[(Target, Use, Use)]) {
        let barrier = |&(target, from, to): &(Target, Use, Use)| {
            let (src_stage_mask, src_access_mask, old_layout) = from.state();
            let (dst_stage_mask, dst_access_mask, new_layout) = to.state();
            vk::ImageMemoryBarrier2 {
                src_stage_mask,
                src_access_mask,
                dst_stage_mask,
                dst_access_mask,
                old_layout,
                new_layout,
                src_queue_family_index: vk::QUEUE_FAMILY_IGNORED,
                dst_queue_family_index: vk::QUEUE_FAMILY_IGNORED,
                image: target.image,
                subresource_range: target.everything(),
                ..Default::default()
            }
        };
        let barriers: ArrayVec<_, 4> = changes.iter().map(barrier).collect();
        record!(self.cmd_pipeline_barrier2(&vk::DependencyInfo::default().image_memory_barriers(&barriers)));
    }

    /// Makes later compute passes and copies wait for earlier ones, and see what they wrote.
    pub fn finish_writes(&self) {
        let (stages, writes) =
            (Stage::COMPUTE_SHADER | Stage::TRANSFER, Access::SHADER_WRITE | Access::TRANSFER_WRITE);
        let barrier = vk::MemoryBarrier2::default()
            .src_stage_mask(stages)
            .src_access_mask(writes)
            .dst_stage_mask(stages)
            .dst_access_mask(writes | Access::SHADER_READ | Access::TRANSFER_READ);
        record!(self.cmd_pipeline_barrier2(&vk::DependencyInfo::default().memory_barriers(&[barrier])));
    }

    pub(super) fn publish_copies(&self) {
        let barrier = vk::MemoryBarrier2::default()
            .src_stage_mask(Stage::TRANSFER)
            .src_access_mask(Access::TRANSFER_WRITE)
            .dst_stage_mask(Stage::ALL_COMMANDS | Stage::HOST)
            .dst_access_mask(Access::MEMORY_READ | Access::HOST_READ);
        record!(self.cmd_pipeline_barrier2(&vk::DependencyInfo::default().memory_barriers(&[barrier])));
    }

    /// Runs `draw` in a pass over the top left `size` pixels of the attachments.
    pub fn pass(
        &self,
        size: UVec2,
        colour: Option<Attachment>,
        depth: Option<Attachment>,
        views: Views,
        draw: impl FnOnce(),
    ) {
        let colour = colour.map(|colour| colour.info(Use::Colour));
        let depth = depth.map(|depth| depth.info(Use::Depth)).unwrap_or_default();
        let info = vk::RenderingInfo::default()
            .render_area(extent(size).into())
            .layer_count(1)
            .view_mask(views as u32)
            .color_attachments(colour.as_slice())
            .depth_attachment(&depth);
        record!(self.cmd_begin_rendering(&info));
        self.viewport(UVec2::ZERO, size);
        self.cull_nothing();
        // Depth is reversed: greater is nearer.
        self.depth_test(vk::CompareOp::GREATER_OR_EQUAL);
        draw();
        record!(self.cmd_end_rendering());
    }

    /// Sets the scissor too.
    pub fn viewport(&self, corner: UVec2, size: UVec2) {
        let ([x, y], [width, height]) = (corner.as_vec2().into(), size.as_vec2().into());
        record!(
            self.cmd_set_viewport(0, &[vk::Viewport { x, y, width, height, min_depth: 0.0, max_depth: 1.0 }])
        );
        self.scissor(corner, size);
    }

    pub fn scissor(&self, corner: UVec2, size: UVec2) {
        let offset = vk::Offset2D { x: corner.x as i32, y: corner.y as i32 };
        record!(self.cmd_set_scissor(0, &[vk::Rect2D { offset, extent: extent(size) }]));
    }

    pub fn cull(&self, faces: vk::CullModeFlags, front: vk::FrontFace) {
        record!(self.cmd_set_cull_mode(faces));
        record!(self.cmd_set_front_face(front));
    }

    pub fn depth_test(&self, test: vk::CompareOp) {
        record!(self.cmd_set_depth_compare_op(test));
    }

    pub fn cull_nothing(&self) {
        self.cull(vk::CullModeFlags::NONE, vk::FrontFace::COUNTER_CLOCKWISE);
    }

    /// Binds a pipeline, and its sets from group 0.
    pub fn bind(&self, pipeline: &Pipeline, sets: &[&Set]) {
        record!(self.cmd_bind_pipeline(pipeline.point, *pipeline.raw));
        for (group, set) in (0..).zip(sets) {
            record!(self.cmd_bind_descriptor_sets(pipeline.point, *pipeline.layout, group, &[set.raw], &[]));
        }
    }

    pub fn push(&self, pipeline: &Pipeline, constants: &impl Pod) {
        let bytes = bytemuck::bytes_of(constants);
        record!(self.cmd_push_constants(*pipeline.layout, vk::ShaderStageFlags::ALL, 0, bytes));
    }

    pub fn vertices(&self, buffer: &Buffer) {
        record!(self.cmd_bind_vertex_buffers(0, &[buffer.raw()], &[0]));
    }

    /// Indices are `u32`.
    pub fn indices(&self, buffer: &Buffer) {
        record!(self.cmd_bind_index_buffer(buffer.raw(), 0, vk::IndexType::UINT32));
    }

    pub fn draw(&self, vertices: Range<u32>, instances: Range<u32>) {
        record!(self.cmd_draw(
            vertices.len() as u32,
            instances.len() as u32,
            vertices.start,
            instances.start
        ));
    }

    pub fn draw_indexed(&self, indices: Range<u32>, instances: Range<u32>) {
        let (count, copies) = (indices.len() as u32, instances.len() as u32);
        record!(self.cmd_draw_indexed(count, copies, indices.start, 0, instances.start));
    }

    /// Runs enough workgroups, each `group` pixels in size, to cover `size` in each layer.
    pub fn cover(&self, size: UVec2, group: UVec2, layers: u32) {
        record!(self.cmd_dispatch(size.x.div_ceil(group.x), size.y.div_ceil(group.y), layers));
    }
}
