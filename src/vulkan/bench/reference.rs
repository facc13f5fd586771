//! The reference pipeline: how a general engine would draw this look. It exists only to be timed.
//!
//! It shares the game's meshes, instancing, culling, levels of detail, lights and shadow maps. It draws no halos
//! and no labels, which only flatters it.

use anyhow::Result;
use ash::vk::{DescriptorType as Kind, Format, ImageUsageFlags as Usage};
use glam::UVec2;

use crate::shader;
use crate::vulkan::base::{
    Attachment, Bound, Commands, Graphics, Image, ImageSpec, PICTURE_FORMAT, Pipeline, Region, Set,
    SetLayout, Use, Views,
};
use crate::vulkan::scene::{DEPTH_FORMAT, Kit, Viewer, mesh_pipeline};

const COLOUR_FORMAT: Format = Format::R16G16B16A16_SFLOAT;
const GROUP: UVec2 = UVec2::splat(16);

pub struct Reference {
    models: Pipeline,
    sky: Pipeline,
    /// Each with the pixels that one of its workgroups covers.
    posts: [(Pipeline, UVec2); 3],
    only_write: Pipeline,
    eyes: [EyeImages; 2],
    pub picture: Image,
}

struct EyeImages {
    set: Set,
    colour: Image,
    depth: Image,
}

impl Reference {
    pub fn new(kit: &Kit, size: UVec2) -> Result<Self> {
        let gpu = &kit.gpu;
        let models = Graphics {
            vertex: shader!("reference/forward", "vertex"),
            fragment: Some(shader!("reference/forward", "fragment")),
            sets: &[&kit.layouts.frame, &kit.layouts.shadow],
            colour: Some(COLOUR_FORMAT),
            ..mesh_pipeline()
        };
        let sky = Graphics {
            vertex: shader!("reference/forward", "sky_vertex"),
            fragment: Some(shader!("reference/forward", "sky_fragment")),
            attributes: &[],
            stride: 0,
            writes_depth: false,
            ..models
        };
        let layout = SetLayout::new(gpu, &[Kind::STORAGE_IMAGE, Kind::SAMPLED_IMAGE, Kind::STORAGE_IMAGE])?;
        let post = |shader| Pipeline::compute(gpu, shader, &[&kit.layouts.frame, &layout]);
        let spec = |format, usage| ImageSpec::new(format, size, usage);
        let picture = Image::new(gpu, spec(PICTURE_FORMAT, Usage::STORAGE | Usage::TRANSFER_SRC).array(2))?;
        let eye = || -> Result<_> {
            let colour = Image::new(gpu, spec(COLOUR_FORMAT, Usage::COLOR_ATTACHMENT | Usage::STORAGE))?;
            let depth =
                Image::new(gpu, spec(DEPTH_FORMAT, Usage::DEPTH_STENCIL_ATTACHMENT | Usage::SAMPLED))?;
            Ok(EyeImages { set: layout.set(&[&colour, &depth, &picture].map(Bound::Image))?, colour, depth })
        };
        Ok(Self {
            models: Pipeline::graphics(gpu, &models)?,
            sky: Pipeline::graphics(gpu, &sky)?,
            posts: [
                (post(shader!("reference/post", "dither"))?, GROUP * 2),
                (post(shader!("reference/post", "palette"))?, GROUP),
                (post(shader!("reference/post", "convert"))?, GROUP),
            ],
            only_write: post(shader!("reference/post", "only_write"))?,
            eyes: [eye()?, eye()?],
            picture,
        })
    }

    /// The `viewer` has prepared this frame.
    pub fn draw_scene(&self, commands: &Commands, kit: &Kit, viewer: &Viewer) {
        for (eye, EyeImages { colour, depth, .. }) in (0..).zip(&self.eyes) {
            commands.barrier(&[
                (colour.target(), Use::Nothing, Use::Colour),
                (depth.target(), Use::Nothing, Use::Depth),
            ]);
            let (colour, depth) = (Attachment::overwritten(colour), Attachment::cleared(depth, [0.0; 4]));
            commands.pass(self.picture.spec.size, Some(colour), Some(depth), Views::Single, || {
                viewer.draw_models(commands, kit, &self.models, eye);
                commands.bind(&self.sky, &[viewer.frame_set(commands)]);
                commands.cull_nothing();
                commands.draw(0..3, 0..1);
            });
        }
    }

    pub fn post(&self, commands: &Commands, frame: &Set) {
        let [left, right] = self.eyes.each_ref().map(|eye| (eye.depth.target(), Use::Depth, Use::Sampled));
        commands.barrier(&[left, right, (self.picture.target(), Use::Nothing, Use::Storage)]);
        for (from, (pipeline, group)) in
            [Use::Colour, Use::Storage, Use::Storage].into_iter().zip(&self.posts)
        {
            commands.barrier(&self.eyes.each_ref().map(|eye| (eye.colour.target(), from, Use::Storage)));
            self.for_each_eye(commands, frame, pipeline, *group);
        }
    }

    /// The least that any post pass could do.
    pub fn only_write(&self, commands: &Commands, frame: &Set) {
        commands.barrier(&[(self.picture.target(), Use::Nothing, Use::Storage)]);
        self.for_each_eye(commands, frame, &self.only_write, GROUP);
    }

    /// Makes the picture ready to be copied.
    pub fn finish(&self, commands: &Commands) -> Region {
        commands.barrier(&[(self.picture.target(), Use::Storage, Use::CopyFrom)]);
        Region { layers: 2, ..Region::of(self.picture.target()) }
    }

    fn for_each_eye(&self, commands: &Commands, frame: &Set, pipeline: &Pipeline, group: UVec2) {
        for (eye, images) in (0_u32..).zip(&self.eyes) {
            commands.bind(pipeline, &[frame, &images.set]);
            commands.push(pipeline, &eye);
            commands.cover(self.picture.spec.size, group, 1);
        }
    }
}
