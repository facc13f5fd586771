//! Pipelines, from shaders that the build script compiled.

use std::ffi::CString;
use std::io::Cursor;
use std::sync::Arc;

use anyhow::Result;
use ash::vk;

use super::{Gpu, Owned, SetLayout};

/// Every pipeline takes as many bytes of push constants as Vulkan guarantees.
const PUSH_BYTES: u32 = 128;

#[derive(Clone, Copy, Default)]
pub struct Shader {
    pub spirv: &'static [u8],
    pub entry: &'static str,
}

/// An entry point of a file under `shaders/`: `shader!("scene/halo", "vertex")`.
#[macro_export]
macro_rules! shader {
    ($file:literal, $entry:literal) => {
        $crate::vulkan::base::Shader {
            spirv: include_bytes!(concat!(env!("OUT_DIR"), "/", $file, ".", $entry, ".spv")),
            entry: $entry,
        }
    };
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blend {
    #[default]
    Replace,
    /// For premultiplied alpha.
    Over,
    /// The factors of source and destination.
    Factors(vk::BlendFactor, vk::BlendFactor),
}

/// Which layers of its attachments a pass draws, as Vulkan's view mask.
#[derive(Clone, Copy, Default)]
pub enum Views {
    /// There is only one.
    #[default]
    Single = 0,
    Left = 0b01,
    Right = 0b10,
    Both = 0b11,
}

/// Describes a pipeline that draws triangle lists. It culls nothing until `Commands::cull` says so.
#[derive(Clone, Copy, Default)]
pub struct Graphics<'a> {
    pub vertex: Shader,
    pub fragment: Option<Shader>,
    pub sets: &'a [&'a SetLayout],
    /// Each attribute's format and offset in the one vertex buffer, by location.
    pub attributes: &'a [(vk::Format, u32)],
    pub stride: u32,
    pub per_instance: bool,
    pub colour: Option<vk::Format>,
    pub blend: Blend,

    pub depth: Option<vk::Format>,
    pub writes_depth: bool,
    pub views: Views,
}

pub struct Pipeline {
    pub(super) raw: Owned<vk::Pipeline>,
    pub(super) layout: Owned<vk::PipelineLayout>,
    pub(super) point: vk::PipelineBindPoint,
}

impl Pipeline {
    pub fn compute(gpu: &Arc<Gpu>, shader: Shader, sets: &[&SetLayout]) -> Result<Self> {
        let (stage, layout) = (Stage::new(gpu, shader, vk::ShaderStageFlags::COMPUTE)?, layout(gpu, sets)?);
        let info = vk::ComputePipelineCreateInfo::default().stage(stage.info()).layout(*layout);
        // SAFETY: `info` borrows all that it points to.
        let made = unsafe { gpu.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) };
        let raw = Owned::new(gpu, made.map(|all| all[0]).map_err(|(_, error)| error))?;
        Ok(Self { raw, layout, point: vk::PipelineBindPoint::COMPUTE })
    }

    pub fn graphics(gpu: &Arc<Gpu>, spec: &Graphics) -> Result<Self> {
        use vk::DynamicState as Dynamic;
        let layout = layout(gpu, spec.sets)?;
        let vertex = Stage::new(gpu, spec.vertex, vk::ShaderStageFlags::VERTEX)?;
        let fragment =
            spec.fragment.map(|it| Stage::new(gpu, it, vk::ShaderStageFlags::FRAGMENT)).transpose()?;
        let stages: Vec<_> = [&vertex].into_iter().chain(&fragment).map(Stage::info).collect();
        let (buffer, attributes) = spec.vertex_input();
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(buffer.as_slice())
            .vertex_attribute_descriptions(&attributes);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default()
            .topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(spec.depth.is_some())
            .depth_write_enable(spec.writes_depth);
        let blend = spec.colour.map(|_| spec.blend.state());
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(blend.as_slice());
        let dynamic = [
            Dynamic::VIEWPORT,
            Dynamic::SCISSOR,
            Dynamic::CULL_MODE,
            Dynamic::FRONT_FACE,
            Dynamic::DEPTH_COMPARE_OP,
        ];
        let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&dynamic);
        let mut rendering = vk::PipelineRenderingCreateInfo::default()
            .view_mask(spec.views as u32)
            .color_attachment_formats(spec.colour.as_slice())
            .depth_attachment_format(spec.depth.unwrap_or_default());
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(*layout)
            .push_next(&mut rendering);
        // SAFETY: `info` borrows all that it points to.
        let made = unsafe { gpu.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
        let raw = Owned::new(gpu, made.map(|all| all[0]).map_err(|(_, error)| error))?;
        Ok(Self { raw, layout, point: vk::PipelineBindPoint::GRAPHICS })
    }
}

impl Graphics<'_> {
    fn vertex_input(
        &self,
    ) -> (Option<vk::VertexInputBindingDescription>, Vec<vk::VertexInputAttributeDescription>) {
        let input_rate =
            if self.per_instance { vk::VertexInputRate::INSTANCE } else { vk::VertexInputRate::VERTEX };
        let buffer = vk::VertexInputBindingDescription { binding: 0, stride: self.stride, input_rate };
        let attributes = (0..).zip(self.attributes).map(|(location, &(format, offset))| {
            vk::VertexInputAttributeDescription { location, binding: 0, format, offset }
        });
        ((self.stride > 0).then_some(buffer), attributes.collect())
    }
}

impl Blend {
    fn state(self) -> vk::PipelineColorBlendAttachmentState {
        let state =
            vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
        let (source, destination) = match self {
            Self::Replace => return state,
            Self::Over => (vk::BlendFactor::ONE, vk::BlendFactor::ONE_MINUS_SRC_ALPHA),
            Self::Factors(source, destination) => (source, destination),
        };
        let state =
            state.blend_enable(true).src_color_blend_factor(source).dst_color_blend_factor(destination);
        state.src_alpha_blend_factor(source).dst_alpha_blend_factor(destination)
    }
}

struct Stage {
    module: Owned<vk::ShaderModule>,
    entry: CString,
    kind: vk::ShaderStageFlags,
}

impl Stage {
    fn new(gpu: &Arc<Gpu>, shader: Shader, kind: vk::ShaderStageFlags) -> Result<Self> {
        let words = ash::util::read_spv(&mut Cursor::new(shader.spirv))?;
        let info = vk::ShaderModuleCreateInfo::default().code(&words);
        // SAFETY: naga validated the shader when it was built.
        let module = Owned::new(gpu, unsafe { gpu.device.create_shader_module(&info, None) })?;
        Ok(Self { module, entry: CString::new(shader.entry)?, kind })
    }

    fn info(&self) -> vk::PipelineShaderStageCreateInfo<'_> {
        vk::PipelineShaderStageCreateInfo::default().stage(self.kind).module(*self.module).name(&self.entry)
    }
}

fn layout(gpu: &Arc<Gpu>, sets: &[&SetLayout]) -> Result<Owned<vk::PipelineLayout>> {
    let sets: Vec<_> = sets.iter().map(|set| *set.raw).collect();
    let push = [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::ALL).size(PUSH_BYTES)];
    let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&push);
    // SAFETY: `info` borrows all that it points to.
    Owned::new(gpu, unsafe { gpu.device.create_pipeline_layout(&info, None) })
}
