//! Draws into the runtime's images, and describes them to its compositor as layers.
//!
//! The world is a projection layer, with depth so that a late frame can be warped truly. The floating screen is a
//! quad layer, which the compositor samples only once, so its text is sharper than anything in the world can be.

use std::sync::Arc;

use anyhow::Result;
use arrayvec::ArrayVec;
use glam::{UVec2, Vec2};
use openxr as xr;

use super::runtime::{EyeSizes, STEREO};
use super::swapchain::{DEPTH, EYES, QUAD, Swapchain};
use super::tracking::View;
use super::{Runtime, beam, convert, screen};
use crate::frame::canvas::Canvas;
use crate::frame::{Look, Pose, Scene};
use crate::vulkan::{Gpu, NEAR, Renderer};

/// All that the headset shows in one frame.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub scene: &'a Scene,
    pub look: &'a Look,
    /// For the floating screen, which is hidden while this is empty.
    pub canvas: &'a Canvas,
}

/// Where things are this frame.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub stage_from_base: Pose,
    pub stage_from_screen: Option<Pose>,
    pub stage_from_beam: Option<Pose>,
}

/// What was drawn, and from where.
pub(super) struct Drawn {
    views: [View; 2],
    eye_size: UVec2,
    places: Places,
}

pub(super) struct Layers {
    eyes: Swapchain,
    depth: Option<Swapchain>,
    screen: Swapchain,
    /// Drawn on the first frame. A layer shows the image last released, so once is enough.
    beam: Option<Swapchain>,
    eye_sizes: EyeSizes,
    session: xr::Session<xr::Vulkan>,
    gpu: Arc<Gpu>,
    /// The lenses hide the corners of each eye's image, and the renderer has yet to be told which.
    pub mask_changed: bool,
}

impl Layers {
    pub fn new(
        runtime: &Runtime,
        session: &xr::Session<xr::Vulkan>,
        gpu: &Arc<Gpu>,
        look: &Look,
    ) -> Result<Self> {
        let size = runtime.eye_size(look.render_scale);
        let depth = runtime
            .extensions
            .khr_composition_layer_depth
            .then(|| Swapchain::new(session, gpu, &DEPTH, size));
        Ok(Self {
            eyes: Swapchain::new(session, gpu, &EYES, size)?,
            depth: depth
                .and_then(|depth| depth.inspect_err(|cause| log::warn!("No depth layer: {cause:#}")).ok()),
            screen: Swapchain::new(session, gpu, &QUAD, screen::pixels_for(runtime.eye_size(1.0)))?,
            beam: None,
            eye_sizes: runtime.eye_sizes,
            session: session.clone(),
            gpu: Arc::clone(gpu),
            mask_changed: true,
        })
    }

    pub fn screen_size(&self) -> UVec2 {
        self.screen.size
    }

    /// Draws nothing if `locate_views` has no answer.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        picture: Picture<'_>,
        places: Places,
        locate_views: impl FnOnce() -> xr::Result<Option<[View; 2]>>,
    ) -> Result<Option<Drawn>> {
        self.resize(self.eye_sizes.scaled(picture.look.render_scale))?;
        if std::mem::take(&mut self.mask_changed)
            && self.session.instance().exts().khr_visibility_mask.is_some()
        {
            renderer.hide_area([&self.hidden_triangles(0)?, &self.hidden_triangles(1)?]);
        }

        if self.beam.is_none() {
            self.beam = Some(self.still_image(renderer, &beam::picture())?);
        }

        // Every wait comes first, so that the poses are as fresh as they can be when the GPU gets them.
        let eyes = self.eyes.acquire()?;
        let depth = self.depth.as_mut().map(Swapchain::acquire).transpose()?;
        let screen = places.stage_from_screen.map(|_| self.screen.acquire()).transpose()?;
        let mut frame = renderer.begin()?;
        if let Some(screen) = screen {
            frame.quad(picture.canvas, screen)?;
        }
        let drawn = locate_views()?.map(|views| -> Result<_> {
            let from = views.map(|view| view.eye(places.stage_from_base));
            let eye_size = frame.headset(picture.scene, picture.look, from, eyes, depth)?;
            Ok(Drawn { views, eye_size, places })
        });
        let drawn = drawn.transpose()?;
        frame.submit()?;

        self.eyes.release()?;
        self.depth.as_mut().map(Swapchain::release).transpose()?;
        screen.map(|_| self.screen.release()).transpose()?;
        Ok(drawn)
    }

    /// Layers borrow from one another, so they are lent to `submit` rather than returned.
    pub fn describe<T>(
        &self,
        drawn: &Drawn,
        base: &xr::Space,
        submit: impl FnOnce(&[&xr::CompositionLayerBase<'_, xr::Vulkan>]) -> T,
    ) -> T {
        let depths =
            self.depth.as_ref().map(|depth| [0, 1].map(|eye| depth_info(depth.part(eye, drawn.eye_size))));
        let views = [0, 1].map(|eye| {
            let mut view = xr::CompositionLayerProjectionView::new()
                .pose(convert::posef(drawn.views[eye].base_from_eye))
                .fov(drawn.views[eye].fov)
                .sub_image(self.eyes.part(eye, drawn.eye_size))
                .into_raw();
            if let Some(depths) = &depths {
                view.next = (&raw const depths[eye]).cast();
            }
            // SAFETY: `depths` and the swapchains outlive the view, which ends with this function.
            unsafe { xr::CompositionLayerProjectionView::from_raw(view) }
        });
        let world = xr::CompositionLayerProjection::new().space(base).views(&views);
        let Places { stage_from_base, stage_from_screen, stage_from_beam } = drawn.places;
        let quads = [
            (Some(&self.screen), stage_from_screen, screen::METRES),
            (self.beam.as_ref(), stage_from_beam, beam::METRES),
        ];
        let quads = quads
            .map(|(image, pose, metres)| Some(quad(image?, base, stage_from_base.inverse() * pose?, metres)));
        // Later layers cover earlier ones.
        let layers = std::iter::once(&*world).chain(quads.iter().flatten().map(|quad| &**quad));
        submit(&layers.collect::<ArrayVec<_, 3>>())
    }

    fn still_image(&self, renderer: &mut Renderer, canvas: &Canvas) -> Result<Swapchain> {
        let mut image = Swapchain::new(&self.session, &self.gpu, &QUAD, canvas.fit().window())?;
        let mut frame = renderer.begin()?;
        frame.quad(canvas, image.acquire()?)?;
        frame.submit()?;
        image.release()?;
        Ok(image)
    }

    fn resize(&mut self, size: UVec2) -> Result<()> {
        if size != self.eyes.size {
            self.eyes = Swapchain::new(&self.session, &self.gpu, &EYES, size)?;
            if let Some(depth) = &mut self.depth {
                *depth = Swapchain::new(&self.session, &self.gpu, &DEPTH, size)?;
            }
        }
        Ok(())
    }

    /// Three corners to a triangle, on the plane one metre in front of the eye.
    fn hidden_triangles(&self, eye: u32) -> xr::Result<Vec<Vec2>> {
        let mask = self.session.get_visibility_mask_khr(
            STEREO,
            eye,
            xr::VisibilityMaskTypeKHR::HIDDEN_TRIANGLE_MESH,
        )?;
        let corners = mask.indices.iter().map(|&index| mask.vertices.get(index as usize));
        Ok(corners
            .map(|corner| corner.map(|at| Vec2::new(at.x, at.y)))
            .collect::<Option<_>>()
            .unwrap_or_default())
    }
}

fn quad<'a>(
    image: &'a Swapchain,
    base: &'a xr::Space,
    base_from_quad: Pose,
    metres: Vec2,
) -> xr::CompositionLayerQuad<'a, xr::Vulkan> {
    xr::CompositionLayerQuad::new()
        .layer_flags(xr::CompositionLayerFlags::BLEND_TEXTURE_SOURCE_ALPHA)
        .space(base)
        .eye_visibility(xr::EyeVisibility::BOTH)
        .sub_image(image.part(0, image.size))
        .pose(convert::posef(base_from_quad))
        .size(xr::Extent2Df { width: metres.x, height: metres.y })
}

fn depth_info(image: xr::SwapchainSubImage<'_, xr::Vulkan>) -> xr::sys::CompositionLayerDepthInfoKHR {
    xr::sys::CompositionLayerDepthInfoKHR {
        ty: xr::sys::CompositionLayerDepthInfoKHR::TYPE,
        next: std::ptr::null(),
        sub_image: image.into_raw(),
        min_depth: 0.0,
        max_depth: 1.0,
        // These are the distances at depths 0 and 1, and our depth is reversed.
        near_z: f32::INFINITY,
        far_z: NEAR,
    }
}
