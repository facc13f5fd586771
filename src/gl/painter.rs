//! Follows a canvas's plan. Its context must be current in every call, and frees its objects by ending.

use std::time::{Duration, Instant};

use anyhow::{Error, Result, ensure};
use glam::UVec2;
use glow::{HasContext, PixelPackData, PixelUnpackData};
use strum::VariantArray;

use crate::assets::font::Font;
use crate::frame::canvas::{Canvas, Draw, Fit, Image, Plan, Program, Surface, Texture, Uploads, Vertex};

pub struct Painter {
    gl: glow::Context,
    programs: Vec<glow::Program>,
    font: glow::Texture,
    images: Uploads<glow::Texture>,
    /// One for each [`Surface`], and last the picture.
    targets: Vec<Target>,
    plan: Plan,
}

struct Target {
    texture: glow::Texture,
    framebuffer: glow::Framebuffer,
    size: UVec2,
}

const PICTURE: usize = Surface::VARIANTS.len();

impl Painter {
    pub fn new(gl: glow::Context) -> Result<Self> {
        let target = |_| {
            // SAFETY: the context is current.
            let framebuffer = unsafe { gl.create_framebuffer() }.map_err(Error::msg)?;
            Ok(Target { texture: texture(&gl)?, framebuffer, size: UVec2::ZERO })
        };
        let targets = (0..=PICTURE).map(target).collect::<Result<_>>()?;
        let (programs, font) = (super::program::link_all(&gl)?, upload(&gl, Font::get().atlas())?);
        bind_buffers(&gl)?;
        Ok(Self { gl, programs, font, images: Uploads::default(), targets, plan: Plan::default() })
    }

    pub fn describe(&self) -> String {
        // SAFETY: the context is current.
        let [renderer, version] =
            [glow::RENDERER, glow::VERSION].map(|it| unsafe { self.gl.get_parameter_string(it) });
        format!("{renderer}, OpenGL {version}")
    }

    /// Leaves the picture bound for reading.
    pub fn paint(&mut self, canvas: &Canvas) -> Result<()> {
        let (gl, fit) = (&self.gl, canvas.fit());
        // SAFETY: OpenGL keeps a deleted texture for as long as earlier commands need it.
        self.images.update(canvas, |old| unsafe { gl.delete_texture(old) }, |new| upload(gl, new))?;
        self.plan.rebuild(canvas);
        for (buffer, bytes) in [
            (glow::ARRAY_BUFFER, bytemuck::cast_slice(canvas.vertices())),
            (glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(canvas.indices())),
            (glow::UNIFORM_BUFFER, bytemuck::bytes_of(&*self.plan.uniforms)),
        ] {
            // SAFETY: each of these has had a buffer bound since `new`.
            unsafe { gl.buffer_data_u8_slice(buffer, bytes, glow::STREAM_DRAW) };
        }
        for &surface in self.plan.surfaces() {
            self.targets[surface as usize].resize(gl, surface.size(fit), surface.is_deep())?;
        }
        self.targets[PICTURE].resize(gl, fit.window(), false)?;
        for (pass, draws) in self.plan.passes() {
            let target = &self.targets[pass.surface.map_or(PICTURE, |surface| surface as usize)];
            target.begin(gl, pass.clear);
            draws.iter().for_each(|draw| self.draw(draw, fit, target.size));
        }
        Ok(())
    }

    /// Paints and waits. Gives the CPU's time and the GPU's.
    pub fn time(&mut self, canvas: &Canvas) -> Result<[Duration; 2]> {
        // SAFETY: the context is current, and the query is its own.
        unsafe {
            let query = self.gl.create_query().map_err(Error::msg)?;
            self.gl.begin_query(glow::TIME_ELAPSED, query);
            let started = Instant::now();
            let painted = self.paint(canvas).map(|()| started.elapsed());
            self.gl.end_query(glow::TIME_ELAPSED);
            self.gl.finish();
            let nanoseconds = self.gl.get_query_parameter_u32(query, glow::QUERY_RESULT);
            self.gl.delete_query(query);
            Ok([painted?, Duration::from_nanos(nanoseconds.into())])
        }
    }

    fn draw(&self, draw: &Draw, fit: Fit, size: UVec2) {
        let (gl, [corner, extent]) = (&self.gl, draw.scissor(fit, size).map(|pixels| pixels.as_ivec2()));
        // SAFETY: the context is current, and the indices lie within the buffer that `paint` filled.
        unsafe {
            for (unit, texture) in (glow::TEXTURE0..).zip(draw.textures) {
                gl.active_texture(unit);
                gl.bind_texture(glow::TEXTURE_2D, Some(self.texture(texture)));
            }
            match draw.program {
                Program::Multiply => gl.blend_func(glow::DST_COLOR, glow::SRC_COLOR),
                _ => gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA),
            }
            gl.use_program(Some(self.programs[draw.program as usize]));
            gl.scissor(corner.x, corner.y, extent.x, extent.y);
            let (count, first_byte) = (draw.indices.len() as i32, 4 * draw.indices.start as i32);
            gl.draw_elements(glow::TRIANGLES, count, glow::UNSIGNED_INT, first_byte);
        }
    }

    fn texture(&self, texture: Texture) -> glow::Texture {
        match texture {
            Texture::Font => self.font,
            Texture::Image(index) => *self.images.get(index),
            Texture::Surface(surface) => self.targets[surface as usize].texture,
        }
    }

    /// Copies the picture to the window, whose row 0 is at the bottom.
    pub fn show(&self) {
        let (gl, [width, height]) = (&self.gl, self.targets[PICTURE].size.as_ivec2().into());
        // SAFETY: the context is current, and `paint` left the picture bound.
        unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.scissor(0, 0, width, height);
            gl.blit_framebuffer(
                0,
                0,
                width,
                height,
                0,
                height,
                width,
                0,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
    }

    /// The picture's RGBA bytes, top row first.
    pub fn read(&self) -> Result<Vec<u8>> {
        let size = self.targets[PICTURE].size;
        let mut bytes = vec![0; 4 * size.element_product() as usize];
        let (pixels, [width, height]) = (PixelPackData::Slice(Some(&mut bytes)), size.as_ivec2().into());
        // SAFETY: `bytes` has room for the whole picture.
        let error = unsafe {
            self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
            self.gl.get_error()
        };
        ensure!(error == glow::NO_ERROR, "OpenGL reported error {error:#x}");
        Ok(bytes)
    }
}

impl Target {
    fn resize(&mut self, gl: &glow::Context, size: UVec2, deep: bool) -> Result<()> {
        if self.size == size {
            return Ok(());
        }
        fill(gl, self.texture, size, if deep { glow::RGBA16F } else { glow::RGBA8 }, None);
        // SAFETY: the context is current, and the objects are its own.
        let status = unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            let slot = glow::COLOR_ATTACHMENT0;
            gl.framebuffer_texture_2d(glow::FRAMEBUFFER, slot, glow::TEXTURE_2D, Some(self.texture), 0);
            gl.check_framebuffer_status(glow::FRAMEBUFFER)
        };
        let UVec2 { x, y } = size;
        ensure!(
            status == glow::FRAMEBUFFER_COMPLETE,
            "OpenGL cannot draw a picture of {x} by {y} pixels; try a smaller one"
        );
        self.size = size;
        Ok(())
    }

    fn begin(&self, gl: &glow::Context, clear: [f32; 4]) {
        let [width, height] = self.size.as_ivec2().into();
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            gl.viewport(0, 0, width, height);
            gl.scissor(0, 0, width, height);
            gl.clear_buffer_f32_slice(glow::COLOR, 0, &clear);
        }
    }
}

/// Sets the state that never changes.
fn bind_buffers(gl: &glow::Context) -> Result<()> {
    // SAFETY: the context is current, and the attributes lie within a vertex.
    unsafe {
        let buffer = || gl.create_buffer().map(Some).map_err(Error::msg);
        gl.bind_vertex_array(Some(gl.create_vertex_array().map_err(Error::msg)?));
        gl.bind_buffer(glow::ARRAY_BUFFER, buffer()?);
        gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, buffer()?);
        gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, buffer()?);
        for (location, (floats, offset)) in (0..).zip(Vertex::ATTRIBUTES) {
            let stride = size_of::<Vertex>() as i32;
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_f32(location, floats as i32, glow::FLOAT, false, stride, offset as i32);
        }
        gl.enable(glow::BLEND);
        gl.enable(glow::SCISSOR_TEST);
        gl.disable(glow::DITHER);
    }
    Ok(())
}

fn texture(gl: &glow::Context) -> Result<glow::Texture> {
    // SAFETY: the context is current.
    unsafe {
        let texture = gl.create_texture().map_err(Error::msg)?;
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        for (parameter, value) in [
            (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32);
        }
        Ok(texture)
    }
}

fn upload(gl: &glow::Context, image: &Image) -> Result<glow::Texture> {
    let texture = texture(gl)?;
    fill(gl, texture, image.size(), glow::RGBA8, Some(image));
    Ok(texture)
}

fn fill(gl: &glow::Context, texture: glow::Texture, size: UVec2, format: u32, image: Option<&Image>) {
    let pixels = PixelUnpackData::Slice(image.map(|image| image.pixels().as_flattened()));
    let (kind, [width, height]) = (glow::TEXTURE_2D, size.as_ivec2().into());
    // SAFETY: the context is current, and an image has all the pixels of its size.
    unsafe {
        gl.bind_texture(kind, Some(texture));
        gl.tex_image_2d(kind, 0, format as i32, width, height, 0, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
    }
}
