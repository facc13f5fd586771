//! The passes that turn a canvas into pixels. Vulkan and OpenGL both follow this plan, and decide nothing.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use strum::VariantArray;

use super::{Beam, Canvas, Effects, Fit, Rect, WHOLE_WINDOW};

/// A fragment shader in `shaders/canvas`. All but `Multiply` lay premultiplied colour over what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Program {
    Shape,
    Image,
    Pixels,
    Text,
    BeamCore,
    BeamTail,
    BeamReference,
    Light,
    Add,
    Multiply,
    Bright,
    BlurAcross,
    BlurDown,
    Effects,
}

/// Every [`Program`]'s shader, in order, each as `$shader!(file, entry)`.
macro_rules! fragment_shaders {
    ($shader:ident) => {
        [
            $shader!("canvas/paint", "shape"),
            $shader!("canvas/paint", "image"),
            $shader!("canvas/paint", "pixels"),
            $shader!("canvas/paint", "text"),
            $shader!("canvas/light", "beam_core"),
            $shader!("canvas/light", "beam_tail"),
            $shader!("canvas/light", "beam_reference"),
            $shader!("canvas/light", "light"),
            $shader!("canvas/light", "add"),
            $shader!("canvas/light", "multiply"),
            $shader!("canvas/effects", "bright"),
            $shader!("canvas/effects", "blur_across"),
            $shader!("canvas/effects", "blur_down"),
            $shader!("canvas/effects", "effects"),
        ]
    };
}
pub(crate) use fragment_shaders;

impl Program {
    /// Whether it draws on the surfaces that hold half floats.
    pub fn is_deep(self) -> bool {
        matches!(self, Self::BeamTail | Self::Light | Self::Bright | Self::BlurAcross | Self::BlurDown)
    }
}

/// An offscreen image that covers the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Surface {
    Light,
    Glow,
    /// The picture before its effects.
    Untreated,
    Bloom,
    HalfBlurred,
}

impl Surface {
    /// Soft surfaces are sized in canvas units, so that they look the same in any window.
    pub fn size(self, fit: Fit) -> UVec2 {
        let units_per_texel = match self {
            Self::Untreated => return fit.window(),
            Self::Light => 3.0,
            Self::Bloom | Self::HalfBlurred => 6.0,
            Self::Glow => 12.0,
        };
        (fit.visible().size() / units_per_texel).round().as_uvec2().min(UVec2::splat(2048))
    }

    /// Whether it holds half floats rather than bytes.
    pub fn is_deep(self) -> bool {
        self != Self::Untreated
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texture {
    /// Also stands in where a program samples nothing.
    Font,
    /// One of the canvas's images, in the order that it met them.
    Image(usize),
    Surface(Surface),
}

#[derive(Clone, Debug)]
pub struct Draw {
    pub program: Program,
    pub textures: [Texture; 3],
    pub indices: Range<u32>,
    pub(super) clip: Option<Rect>,
}

impl Draw {
    pub(super) fn new(program: Program, texture: Texture, indices: Range<u32>) -> Self {
        Self { program, textures: [texture, Texture::Font, Texture::Font], indices, clip: None }
    }

    pub(super) fn leads_into(&self, next: &Self) -> bool {
        (self.program, self.textures, self.clip, self.indices.end)
            == (next.program, next.textures, next.clip, next.indices.start)
    }

    /// The corner and size of the pixels that this may touch, on a surface of `size`.
    pub fn scissor(&self, fit: Fit, size: UVec2) -> [UVec2; 2] {
        let Some(clip) = self.clip else { return [UVec2::ZERO, size] };
        let stretch = size.as_vec2() / fit.window().as_vec2();
        let [min, max] =
            [clip.min, clip.max].map(|at| (fit.pixel_from_canvas(at) * stretch).round().as_uvec2().min(size));
        [min, max - min]
    }
}

#[derive(Clone, Debug)]
pub struct Pass {
    /// Without one, the pass draws on the back end's own picture.
    pub surface: Option<Surface>,
    pub clear: [f32; 4],
    draws: Range<usize>,
}

/// `Frame` in `shaders/canvas/common.wgsl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    visible: [f32; 4],
    wobble_and_bloom: [f32; 4],
    pen: [f32; 4],
    beam_count: [f32; 4],
    beams: [[[f32; 4]; 2]; Beam::MOST],
}

#[derive(Debug)]
pub struct Plan {
    pub uniforms: Box<Uniforms>,
    passes: Vec<Pass>,
    draws: Vec<Draw>,
    has_images: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            uniforms: bytemuck::zeroed_box(),
            passes: Vec::with_capacity(8),
            draws: Vec::with_capacity(1 << 10),
            has_images: false,
        }
    }
}

impl Plan {
    /// In order. Only the last has no surface.
    pub fn passes(&self) -> impl Iterator<Item = (&Pass, &[Draw])> {
        self.passes.iter().map(|pass| (pass, &self.draws[pass.draws.clone()]))
    }

    /// Those that a back end should have ready. A canvas with images is a game's, which gets them all with its first
    /// frame, so that none has to be made in the middle of play.
    pub fn surfaces(&self) -> &'static [Surface] {
        if self.has_images || self.passes.len() > 1 { Surface::VARIANTS } else { &[] }
    }

    pub fn rebuild(&mut self, canvas: &Canvas) {
        self.has_images = !canvas.images.is_empty();
        self.passes.clear();
        self.draws.clear();
        let (visible, beams) = (canvas.fit.visible(), &canvas.glow.beams);
        self.uniforms.visible = [visible.min.x, visible.min.y, visible.size().x, visible.size().y];
        self.uniforms.beam_count = [beams.len() as f32, Beam::CORE, 0.0, 0.0];
        self.uniforms.beams[..beams.len()].copy_from_slice(beams);

        if let Some(fans) = canvas.lighting.indices.clone() {
            let lights = [Draw::new(Program::Light, Texture::Font, fans)];
            self.pass(Surface::Light, lights).clear = canvas.lighting.ambient.to_array();
        }
        if !beams.is_empty() {
            self.pass(Surface::Glow, [Draw::new(Program::BeamTail, Texture::Font, WHOLE_WINDOW)]);
        }
        let (treated, sharp) = canvas.draws.split_at(canvas.effects.as_ref().map_or(0, |(_, count)| *count));
        let picture = canvas.effects.as_ref().map(|(effects, _)| self.treat(treated, effects, canvas));
        self.pass(None, picture.into_iter().chain(sharp.iter().cloned()));
    }

    /// Plans what comes before the effects, and returns the draw that applies them.
    fn treat(&mut self, draws: &[Draw], effects: &Effects, canvas: &Canvas) -> Draw {
        let Effects { wobble, pen, bloom, bloom_threshold } = effects;
        self.uniforms.wobble_and_bloom = [wobble.strength, wobble.phase, *bloom, *bloom_threshold];
        self.uniforms.pen = pen.as_ref().map_or([0.0; 4], |pen| [pen.strength, pen.contrast, pen.tile, 0.0]);
        self.pass(Surface::Untreated, draws.iter().cloned());
        let mut apply = Draw::new(Program::Effects, Texture::Surface(Surface::Untreated), WHOLE_WINDOW);
        if *bloom > 0.0 {
            for (program, from, to) in [
                (Program::Bright, Surface::Untreated, Surface::Bloom),
                (Program::BlurAcross, Surface::Bloom, Surface::HalfBlurred),
                (Program::BlurDown, Surface::HalfBlurred, Surface::Bloom),
            ] {
                self.pass(to, [Draw::new(program, Texture::Surface(from), WHOLE_WINDOW)]);
            }
            apply.textures[1] = Texture::Surface(Surface::Bloom);
        }
        let strokes =
            pen.as_ref().and_then(|pen| canvas.images.iter().position(|image| image.is(&pen.strokes)));
        apply.textures[2] = strokes.map_or(Texture::Font, Texture::Image);
        apply
    }

    fn pass(
        &mut self,
        surface: impl Into<Option<Surface>>,
        draws: impl IntoIterator<Item = Draw>,
    ) -> &mut Pass {
        let start = self.draws.len();
        self.draws.extend(draws);
        self.passes.push_mut(Pass {
            surface: surface.into(),
            clear: [0.0; 4],
            draws: start..self.draws.len(),
        })
    }
}
