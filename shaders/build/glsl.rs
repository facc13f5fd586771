//! Translates a canvas shader to GLSL 330: one file, `NAME.ENTRY.glsl`, for each entry point.
//!
//! GLSL 330 has no binding numbers, so each file ends with `// block NAME` and `// texture NAME UNIT` lines.

use std::fs;
use std::path::Path;

use naga::back::glsl::{Error, Options, PipelineOptions, Version, Writer};

use crate::wgsl::Shader;

pub fn write(shader: &Shader, out: &Path) {
    for entry in shader.module.entry_points.iter().filter(|_| shader.name.starts_with("canvas/")) {
        let path = out.join(format!("{}.{}.glsl", shader.name, entry.name));
        let text = translate(shader, entry).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        fs::write(&path, text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
}

fn translate(Shader { module, info, .. }: &Shader, entry: &naga::EntryPoint) -> Result<String, Error> {
    // The default flags flip Y, which makes row 0 the top of an image, as it is in Vulkan.
    let options = Options { version: Version::Desktop(330), ..Options::default() };
    let only =
        PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone(), multiview: None };
    let mut text = String::new();
    let names = Writer::new(&mut text, module, info, &options, &only, Default::default())?.write()?;
    let blocks = names.uniforms.values().map(|name| format!("// block {name}\n"));
    let textures = names.texture_mapping.iter().filter_map(|(name, mapping)| {
        let group = module.global_variables[mapping.texture].binding.as_ref()?.group;
        Some(format!("// texture {name} {}\n", group - 1))
    });
    text.extend(blocks.chain(textures));
    Ok(text)
}
