//! Links the GLSL that the build script wrote.

use anyhow::{Error, Result, ensure};
use glow::HasContext;

use crate::frame::canvas::fragment_shaders;

macro_rules! glsl {
    ($file:literal, $entry:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $file, ".", $entry, ".glsl"))
    };
}

/// In the order of [`crate::frame::canvas::Program`].
pub fn link_all(gl: &glow::Context) -> Result<Vec<glow::Program>> {
    let vertex = glsl!("canvas/vertex", "vertex");
    fragment_shaders!(glsl).into_iter().map(|fragment| link(gl, vertex, fragment)).collect()
}

fn link(gl: &glow::Context, vertex: &str, fragment: &str) -> Result<glow::Program> {
    // SAFETY: the context is current, and every object named here is its own.
    unsafe {
        let program = gl.create_program().map_err(Error::msg)?;
        for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage).map_err(Error::msg)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            ensure!(
                gl.get_shader_compile_status(shader),
                "a shader failed: {}",
                gl.get_shader_info_log(shader)
            );
            gl.attach_shader(program, shader);
            gl.delete_shader(shader);
        }
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), "a shader failed: {}", gl.get_program_info_log(program));
        bind_names(gl, program, vertex.lines().chain(fragment.lines()))?;
        Ok(program)
    }
}

/// Follows the comments that `shaders/build/glsl.rs` leaves at the end of each source.
fn bind_names<'a>(
    gl: &glow::Context,
    program: glow::Program,
    lines: impl Iterator<Item = &'a str>,
) -> Result<()> {
    // SAFETY: the context is current, and the program is linked.
    unsafe {
        gl.use_program(Some(program));
        for line in lines {
            if let Some((name, unit)) = line.strip_prefix("// texture ").and_then(|rest| rest.split_once(' '))
            {
                gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit.parse()?);
            } else if let Some(name) = line.strip_prefix("// block ")
                && let Some(block) = gl.get_uniform_block_index(program, name)
            {
                gl.uniform_block_binding(program, block, 0);
            }
        }
    }
    Ok(())
}
