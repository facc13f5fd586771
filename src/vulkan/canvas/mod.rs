//! Follows a canvas's plan.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, BufferUsageFlags as Usage, DescriptorType as Kind};
use strum::VariantArray;

use super::base::{
    Attachment, Blend, Bound, Buffer, Commands, FRAMES_IN_FLIGHT, Gpu, Graphics, Image, ImageSpec,
    PICTURE_FORMAT, Pipeline, Sampler, Set, SetLayout, Use, Views,
};
use crate::assets::font::Font;
use crate::frame::canvas::{self, Canvas, Plan, Program, Surface, Texture, Uniforms, Uploads, Vertex};
use crate::shader;

pub struct CanvasPass {
    /// In the order of [`Program`].
    pipelines: Vec<Pipeline>,
    slots: Vec<Slot>,
    font: Sampled,
    images: Uploads<Sampled>,
    /// In the order of [`Surface`].
    surfaces: Vec<Option<Sampled>>,
    one_image: SetLayout,
    plan: Plan,
    _sampler: Sampler,
}

/// What one frame in flight reads.
struct Slot {
    set: Set,
    uniforms: Buffer,
    vertices: Buffer,
    indices: Buffer,
}

struct Sampled {
    set: Set,
    image: Image,
}

impl CanvasPass {
    pub fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        let per_frame = SetLayout::new(gpu, &[Kind::UNIFORM_BUFFER, Kind::SAMPLER])?;
        let one_image = SetLayout::new(gpu, &[Kind::SAMPLED_IMAGE])?;
        let sampler = Sampler::filtering(gpu, vk::Filter::LINEAR, vk::SamplerAddressMode::CLAMP_TO_EDGE)?;
        let slot = |_| {
            let uniforms = Buffer::writable(gpu, Usage::UNIFORM_BUFFER, size_of::<Uniforms>())?;
            Ok(Slot {
                set: per_frame.set(&[Bound::Buffer(&uniforms), Bound::Sampler(&sampler)])?,
                uniforms,
                vertices: Buffer::writable(gpu, Usage::VERTEX_BUFFER, 2 << 20)?,
                indices: Buffer::writable(gpu, Usage::INDEX_BUFFER, 1 << 19)?,
            })
        };
        Ok(Self {
            pipelines: pipelines(gpu, &[&per_frame, &one_image, &one_image, &one_image])?,
            slots: (0..FRAMES_IN_FLIGHT).map(slot).collect::<Result<_>>()?,
            font: Sampled::upload(gpu, &one_image, Font::get().atlas())?,
            images: Uploads::default(),
            surfaces: Surface::VARIANTS.iter().map(|_| None).collect(),
            one_image,
            plan: Plan::default(),
            _sampler: sampler,
        })
    }

    /// Draws on `picture`, which is in [`Use::Colour`] before and after, and is first cleared unless `over`.
    /// At most once a frame.
    pub fn record(
        &mut self,
        commands: &Commands,
        canvas: &Canvas,
        picture: &Image,
        over: bool,
    ) -> Result<()> {
        self.prepare(commands, canvas)?;
        let slot = &self.slots[commands.slot];
        for (pass, draws) in self.plan.passes() {
            let image =
                pass.surface.map_or(picture, |surface| &self.sampled(Texture::Surface(surface)).image);
            let (target, kept) = (image.target(), over && pass.surface.is_none());
            commands.barrier(&[(target, if kept { Use::Colour } else { Use::Nothing }, Use::Colour)]);
            let attachment =
                if kept { Attachment::kept(image) } else { Attachment::cleared(image, pass.clear) };
            commands.pass(target.size, Some(attachment), None, Views::Single, || {
                commands.vertices(&slot.vertices);
                commands.indices(&slot.indices);
                for draw in draws {
                    let [first, second, third] = draw.textures.map(|texture| &self.sampled(texture).set);
                    let [corner, size] = draw.scissor(canvas.fit(), target.size);
                    commands.bind(&self.pipelines[draw.program as usize], &[&slot.set, first, second, third]);
                    commands.scissor(corner, size);
                    commands.draw_indexed(draw.indices.clone(), 0..1);
                }
            });
            if pass.surface.is_some() {
                commands.barrier(&[(target, Use::Colour, Use::Sampled)]);
            }
        }
        Ok(())
    }

    fn prepare(&mut self, commands: &Commands, canvas: &Canvas) -> Result<()> {
        let (gpu, layout) = (&commands.gpu, &self.one_image);
        self.images.update(
            canvas,
            |_still_alive| gpu.wait_idle(),
            |image| Sampled::upload(gpu, layout, image),
        )?;
        self.plan.rebuild(canvas);
        for &surface in self.plan.surfaces() {
            let (held, size) = (&mut self.surfaces[surface as usize], surface.size(canvas.fit()));
            if held.as_ref().is_none_or(|held| held.image.target().size != size) {
                let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::SAMPLED;
                let spec = ImageSpec::new(format(surface.is_deep()), size, usage);
                gpu.wait_idle();
                *held = Some(Sampled::new(layout, Image::new(gpu, spec)?)?);
            }
        }
        let slot = &mut self.slots[commands.slot];
        slot.uniforms.write(0, bytemuck::bytes_of(&*self.plan.uniforms));
        for (buffer, usage, bytes) in [
            (&mut slot.vertices, Usage::VERTEX_BUFFER, bytemuck::cast_slice::<_, u8>(canvas.vertices())),
            (&mut slot.indices, Usage::INDEX_BUFFER, bytemuck::cast_slice(canvas.indices())),
        ] {
            if buffer.bytes() < bytes.len() {
                *buffer = Buffer::writable(gpu, usage, 2 * bytes.len())?;
            }
            buffer.write(0, bytes);
        }
        Ok(())
    }

    fn sampled(&self, texture: Texture) -> &Sampled {
        match texture {
            Texture::Font => &self.font,
            Texture::Image(index) => self.images.get(index),
            Texture::Surface(surface) => {
                self.surfaces[surface as usize].as_ref().expect("a pass has drawn it")
            }
        }
    }
}

impl Sampled {
    fn new(layout: &SetLayout, image: Image) -> Result<Self> {
        Ok(Self { set: layout.set(&[Bound::Image(&image)])?, image })
    }

    fn upload(gpu: &Arc<Gpu>, layout: &SetLayout, image: &canvas::Image) -> Result<Self> {
        let spec = ImageSpec::new(PICTURE_FORMAT, image.size(), vk::ImageUsageFlags::SAMPLED);
        Self::new(layout, Image::filled(gpu, spec, image.pixels().as_flattened())?)
    }
}

fn format(deep: bool) -> vk::Format {
    if deep { vk::Format::R16G16B16A16_SFLOAT } else { PICTURE_FORMAT }
}

fn pipelines(gpu: &Arc<Gpu>, sets: &[&SetLayout]) -> Result<Vec<Pipeline>> {
    let attributes = Vertex::ATTRIBUTES.map(|(floats, offset)| match floats {
        2 => (vk::Format::R32G32_SFLOAT, offset),
        _ => (vk::Format::R32G32B32A32_SFLOAT, offset),
    });
    let pipeline = |(program, fragment): (&Program, _)| {
        let graphics = Graphics {
            vertex: shader!("canvas/vertex", "vertex"),
            fragment: Some(fragment),
            sets,
            attributes: &attributes,
            stride: size_of::<Vertex>() as u32,
            colour: Some(format(program.is_deep())),
            blend: match program {
                Program::Multiply => Blend::Factors(vk::BlendFactor::DST_COLOR, vk::BlendFactor::SRC_COLOR),
                _ => Blend::Over,
            },
            ..Graphics::default()
        };
        Pipeline::graphics(gpu, &graphics)
    };
    Program::VARIANTS.iter().zip(canvas::fragment_shaders!(shader)).map(pipeline).collect()
}
