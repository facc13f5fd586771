//! What every view of a scene shares: meshes, textures and pipelines, all made before the first frame.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, BufferUsageFlags as Holds, DescriptorType as Kind, Format, ImageUsageFlags as Usage};
use glam::UVec2;

use super::blanks::{BLANK_ATTRIBUTES, Blank};
use super::catalogue::{Catalogue, VERTEX_ATTRIBUTES};
use super::labels::{QUAD_ATTRIBUTES, Quad};
use super::textures::{self, NOISE_TEXELS, STIPPLE_SLICES, STIPPLE_TEXELS};
use super::tiler::TilerPasses;
use crate::assets::font::Font;
use crate::assets::model::{Model, Vertex};
use crate::frame::Pattern;
use crate::shader;
use crate::vulkan::base::{
    Blend, Bound, Buffer, Gpu, Graphics, Image, ImageSpec, PICTURE_FORMAT, Pipeline, Sampler, Set, SetLayout,
    Views,
};

pub const DEPTH_FORMAT: Format = Format::D32_SFLOAT;
pub const MARK_FORMAT: Format = Format::R32_UINT;
pub const SHADOW_FORMAT: Format = Format::D16_UNORM;

pub struct Kit {
    pub gpu: Arc<Gpu>,
    pub catalogue: Catalogue,
    pub vertices: Buffer,
    pub indices: Buffer,
    pub layouts: Layouts,
    pub shadow: Pipeline,
    pub(super) tiler: TilerPasses,
    /// For one eye, and for two.
    rasters: [Vec<Rasters>; 2],
    inks: [Pipeline; 3],
    pub font: Set,
    pub tiling: Sampler,
    pub shadow_test: Sampler,
    pub noise: Image,
    pub stipple: Image,
    _atlas: Image,
}

/// `frame` is every shader's group 0; the others follow it as a shader needs.
pub struct Layouts {
    pub frame: SetLayout,
    pub shadow: SetLayout,
    pub plates: SetLayout,
    pub font: SetLayout,
}

pub struct Rasters {
    pub views: Views,
    pub blank: Pipeline,
    pub geometry: Pipeline,
    pub label: Pipeline,
}

impl Kit {
    pub fn new(gpu: &Arc<Gpu>, models: Vec<(&str, Model)>) -> Result<Self> {
        let (catalogue, vertices, indices) = Catalogue::new(models);
        let layouts = Layouts::new(gpu)?;
        let ink = |shader| Pipeline::compute(gpu, shader, &[&layouts.frame, &layouts.plates]);
        let shadow = Graphics {
            vertex: shader!("scene/geometry", "shadow"),
            sets: &[&layouts.frame],
            depth: Some(SHADOW_FORMAT),
            ..mesh_pipeline()
        };
        let passes = |passes: &[Views]| {
            passes.iter().map(|&views| Rasters::new(gpu, &layouts, views)).collect::<Result<_>>()
        };
        let tile = |format, side| ImageSpec::new(format, UVec2::splat(side as u32), Usage::SAMPLED);
        let letters = Font::get().atlas();
        let field: Vec<_> = letters.pixels().iter().map(|pixel| pixel[0]).collect();
        let atlas =
            Image::filled(gpu, ImageSpec::new(Format::R8_UNORM, letters.size(), Usage::SAMPLED), &field)?;
        Ok(Self {
            gpu: gpu.clone(),
            catalogue,
            vertices: Buffer::filled(gpu, Holds::VERTEX_BUFFER | Holds::STORAGE_BUFFER, &vertices)?,
            indices: Buffer::filled(gpu, Holds::INDEX_BUFFER | Holds::STORAGE_BUFFER, &indices)?,
            shadow: Pipeline::graphics(gpu, &shadow)?,
            tiler: TilerPasses::new(gpu, &layouts)?,
            rasters: [passes(&[Views::Single])?, passes(stereo_passes(gpu))?],
            inks: [
                ink(shader!("scene/ink", "surface"))?,
                ink(shader!("scene/ink", "classic"))?,
                ink(shader!("scene/ink", "ramp"))?,
            ],
            font: layouts.font.set(&[Bound::Image(&atlas)])?,
            tiling: Sampler::filtering(gpu, vk::Filter::LINEAR, vk::SamplerAddressMode::REPEAT)?,
            shadow_test: shadow_test(gpu)?,
            noise: Image::filled(gpu, tile(Format::R8G8_UNORM, NOISE_TEXELS), &textures::noise())?,
            stipple: Image::filled(
                gpu,
                tile(Format::R8_UNORM, STIPPLE_TEXELS).array(STIPPLE_SLICES as u32),
                &textures::stipple(),
            )?,
            _atlas: atlas,
            layouts,
        })
    }

    /// One for each pass that it takes to draw this many eyes.
    pub fn rasters(&self, eyes: u32) -> &[Rasters] {
        &self.rasters[eyes as usize - 1]
    }

    /// The pattern's compute pass, and the pixels that each of its workgroups covers.
    pub fn ink(&self, pattern: Pattern) -> (&Pipeline, UVec2) {
        let group = UVec2::new(16, 8);
        match pattern {
            Pattern::Surface => (&self.inks[0], group),
            Pattern::Classic => (&self.inks[1], group * 2),
            Pattern::Smooth => (&self.inks[2], group),
        }
    }
}

/// A software renderer gains nothing from drawing both eyes at once, and Mesa 22's sends some of one eye's
/// clipped triangles to the other.
fn stereo_passes(gpu: &Gpu) -> &'static [Views] {
    match gpu.properties.device_type {
        vk::PhysicalDeviceType::CPU => &[Views::Left, Views::Right],
        _ => &[Views::Both],
    }
}

/// What every pipeline that draws models has in common.
pub fn mesh_pipeline() -> Graphics<'static> {
    let (attributes, stride) = (&VERTEX_ATTRIBUTES, size_of::<Vertex>() as u32);
    Graphics { attributes, stride, depth: Some(DEPTH_FORMAT), writes_depth: true, ..Graphics::default() }
}

impl Layouts {
    fn new(gpu: &Arc<Gpu>) -> Result<Self> {
        let (list, image) = (Kind::STORAGE_BUFFER, Kind::SAMPLED_IMAGE);
        Ok(Self {
            frame: SetLayout::new(
                gpu,
                &[Kind::UNIFORM_BUFFER, list, list, list, list, Kind::SAMPLER, image, image],
            )?,
            shadow: SetLayout::new(gpu, &[image, Kind::SAMPLER])?,
            plates: SetLayout::new(gpu, &[image, image, Kind::STORAGE_IMAGE])?,
            font: SetLayout::new(gpu, &[image])?,
        })
    }
}

impl Rasters {
    fn new(gpu: &Arc<Gpu>, layouts: &Layouts, views: Views) -> Result<Self> {
        let geometry = Graphics {
            vertex: shader!("scene/geometry", "vertex"),
            fragment: Some(shader!("scene/geometry", "fragment")),
            sets: &[&layouts.frame, &layouts.shadow],
            colour: Some(MARK_FORMAT),
            views,
            ..mesh_pipeline()
        };
        let blank = Graphics {
            vertex: shader!("scene/geometry", "blank_vertex"),
            fragment: Some(shader!("scene/geometry", "blank_fragment")),
            attributes: &BLANK_ATTRIBUTES,
            stride: size_of::<Blank>() as u32,
            ..geometry
        };
        let label = Graphics {
            vertex: shader!("scene/label", "vertex"),
            fragment: Some(shader!("scene/label", "fragment")),
            sets: &[&layouts.frame, &layouts.font, &layouts.plates],
            colour: Some(PICTURE_FORMAT),
            blend: Blend::Over,
            attributes: &QUAD_ATTRIBUTES,
            stride: size_of::<Quad>() as u32,
            per_instance: true,
            views,
            ..Graphics::default()
        };
        let made = |spec| Pipeline::graphics(gpu, spec);
        Ok(Self { views, blank: made(&blank)?, geometry: made(&geometry)?, label: made(&label)? })
    }
}

/// Beyond the map's edge, everything is in the sun.
fn shadow_test(gpu: &Arc<Gpu>) -> Result<Sampler> {
    let edges = vk::SamplerAddressMode::CLAMP_TO_BORDER;
    let info = vk::SamplerCreateInfo::default().mag_filter(vk::Filter::LINEAR).min_filter(vk::Filter::LINEAR);
    let info = info.address_mode_u(edges).address_mode_v(edges);
    Sampler::described(gpu, &info.compare_enable(true).compare_op(vk::CompareOp::GREATER_OR_EQUAL))
}
