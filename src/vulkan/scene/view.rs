//! The figures that the shaders are given each frame, laid out as in `scene/view.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

use super::camera::{Camera, NEAR, WorldEye, axes_about};
use super::halos::TILES;
use super::{Resolution, Sight};
use crate::frame::Sky;

/// Pixels from one dot to the next at the standard grain, for one eye and for two. A monitor shows our pixels
/// as they are; a headset resamples them, perhaps after compressing them, and needs coarser dots.
const DOT_SPACING: [f32; 2] = [2.9, 4.26];
/// In radians; an outline is never thinner than a pixel.
const OUTLINE_WIDTH: f32 = 0.0019;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct View {
    eyes: [EyeView; 2],
    shadow_from_world: [Mat4; 2],
    sky: SkyView,
    head: Vec3,
    pixel_angle: f32,
    forward: Vec3,
    vignette: f32,
    anchor: Vec3,
    fade: f32,
    dark_ink: Vec3,
    contrast: f32,
    light_ink: Vec3,
    dot_angle: f32,
    size: UVec2,
    shadow_texel: [f32; 2],
    line_width: u32,
    near: f32,
    tiles_per_pixel: Vec2,
    one_eyed: f32,
    padding: [f32; 3],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct EyeView {
    clip_from_world: Mat4,
    origin: Vec4,
    corner: Vec4,
    right: Vec4,
    down: Vec4,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct SkyView {
    towards_sun: Vec3,
    haze_distance: f32,
    across_sun: Vec3,
    horizon_tone: f32,
    above_sun: Vec3,
    zenith_tone: f32,
    amounts: [f32; 8],
}

impl View {
    pub fn new(
        &Sight { scene, look, .. }: &Sight,
        camera: &Camera,
        resolution: Resolution,
        shadow_texels: [u32; 2],
    ) -> Self {
        let (first, size) = (&camera.eyes[0], resolution.drawn);
        let pixel_angle = first.pixel_angle(size);
        Self {
            eyes: [0, camera.eyes.len() - 1].map(|eye| EyeView::new(&camera.eyes[eye], size)),
            shadow_from_world: camera.shadows.map(|shadow| shadow.shadow_from_world),
            sky: SkyView::new(&scene.sky),
            head: camera.head,
            pixel_angle,
            forward: camera.forward,
            vignette: scene.vignette,
            anchor: camera.anchor,
            fade: scene.fade.clamp(0.0, 1.0),
            dark_ink: scene.palette.dark,
            contrast: look.contrast,
            light_ink: scene.palette.light,
            // From the full size, so that the dots stay put when fewer pixels are drawn.
            dot_angle: first.pixel_angle(resolution.full) * DOT_SPACING[camera.eyes.len() - 1] * look.grain,
            size,
            shadow_texel: [0, 1].map(|map| 2.0 * camera.shadows[map].radius / shadow_texels[map] as f32),
            line_width: ((OUTLINE_WIDTH / first.pixel_angle(resolution.full)).round() as u32).max(1),
            near: NEAR,
            one_eyed: f32::from(camera.eyes.len() == 1),
            padding: [0.0; 3],
            tiles_per_pixel: TILES as f32 / size.as_vec2(),
        }
    }
}

impl EyeView {
    fn new(eye: &WorldEye, size: UVec2) -> Self {
        let pixel = eye.span() / size.as_vec2();
        let turned = |x, y, z| (eye.world_from_eye.orientation * Vec3::new(x, y, z)).extend(0.0);
        Self {
            clip_from_world: eye.clip_from_world(),
            origin: eye.world_from_eye.position.extend(1.0),
            corner: turned(eye.tangents.left, eye.tangents.up, -1.0),
            right: turned(pixel.x, 0.0, 0.0),
            down: turned(0.0, -pixel.y, 0.0),
        }
    }
}

impl SkyView {
    fn new(sky: &Sky) -> Self {
        let Sky { haze_distance, horizon_tone, zenith_tone, clouds, stars, sun_rays, firmament, .. } = *sky;
        let towards_sun = sky.towards_sun.normalize_or(Vec3::Y);
        let [across_sun, above_sun] = axes_about(towards_sun);
        let amounts =
            [clouds, stars, sun_rays, firmament, sky.sunlight, sky.skylight, sky.cloud_tone, sky.drift];
        Self { towards_sun, haze_distance, across_sun, horizon_tone, above_sun, zenith_tone, amounts }
    }
}
