//! Translates a shader to SPIR-V: one file, `NAME.ENTRY.spv`, for each entry point.

use std::fs;
use std::path::Path;

use naga::back::spv::{self, Options, PipelineOptions, WriterFlags};

use crate::wgsl::Shader;

pub fn write(shader: &Shader, out: &Path) {
    let options = Options {
        lang_version: (1, 3),
        // Clip space has +Y up, as in WebGPU and OpenGL.
        flags: WriterFlags::ADJUST_COORDINATE_SPACE,
        // These guard a browser against strangers' shaders, and cost time in ours.
        force_loop_bounding: false,
        emit_int_div_checks: false,
        zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::None,
        ..Options::default()
    };
    for entry in &shader.module.entry_points {
        let only = PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone() };
        let path = out.join(format!("{}.{}.spv", shader.name, entry.name));
        let words = spv::write_vec(&shader.module, &shader.info, &options, Some(&only))
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let bytes: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, bytes))
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
}
