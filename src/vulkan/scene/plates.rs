//! The images that one view is drawn through.

use anyhow::Result;
use ash::vk::{Format, ImageUsageFlags as Usage};
use glam::UVec2;

use super::Rasteriser;
use super::kit::{DEPTH_FORMAT, Kit, MARK_FORMAT, SHADOW_FORMAT};
use crate::vulkan::base::{Bound, Image, ImageSpec, PICTURE_FORMAT, Set};

pub struct Plates {
    pub size: UVec2,
    pub eyes: u32,
    pub rasteriser: Rasteriser,
    pub(super) set: Set,
    pub(super) marks: Image,
    pub depth: Image,
    pub picture: Image,
    /// For what is near the player, and for scenery.
    pub(super) shadows: [ShadowMap; 2],
    /// The digest of what the scenery's shadow map holds. It is drawn again only when that changes.
    pub(super) scenery_drawn: Option<u64>,
}

pub struct ShadowMap {
    pub set: Set,
    pub image: Image,
}

impl Plates {
    pub fn new(kit: &Kit, size: UVec2, eyes: u32, rasteriser: Rasteriser) -> Result<Self> {
        let image = |format, usage| Image::new(&kit.gpu, ImageSpec::new(format, size, usage).array(eyes));
        let (colouring, depth_format, deepening) = match rasteriser {
            Rasteriser::Hardware => (Usage::COLOR_ATTACHMENT, DEPTH_FORMAT, Usage::DEPTH_STENCIL_ATTACHMENT),
            Rasteriser::Compute => (Usage::STORAGE, Format::R32_SFLOAT, Usage::STORAGE),
        };
        let marks = image(MARK_FORMAT, colouring | Usage::SAMPLED)?;
        let depth = image(depth_format, deepening | Usage::SAMPLED | Usage::TRANSFER_SRC)?;
        let picture = image(PICTURE_FORMAT, colouring | Usage::STORAGE | Usage::TRANSFER_SRC)?;
        let set = kit.layouts.plates.set(&[&marks, &depth, &picture].map(Bound::Image))?;
        let texels = size.y.next_multiple_of(256).clamp(768, 1536);
        let shadows = [ShadowMap::new(kit, texels)?, ShadowMap::new(kit, 2048)?];
        Ok(Self { size, eyes, rasteriser, set, marks, depth, picture, shadows, scenery_drawn: None })
    }
}

impl ShadowMap {
    fn new(kit: &Kit, texels: u32) -> Result<Self> {
        let usage = Usage::DEPTH_STENCIL_ATTACHMENT | Usage::SAMPLED;
        let image = Image::new(&kit.gpu, ImageSpec::new(SHADOW_FORMAT, UVec2::splat(texels), usage))?;
        let set = kit.layouts.shadow.set(&[Bound::Image(&image), Bound::Sampler(&kit.shadow_test)])?;
        Ok(Self { set, image })
    }
}
