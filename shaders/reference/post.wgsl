// The reference's three compute passes, each run for one eye; and the floor, which only writes the output.

#include scene/view.wgsl

var<immediate> eye: u32;
@group(1) @binding(0) var colours: texture_storage_2d<rgba16float, read_write>;
@group(1) @binding(1) var depths: texture_2d<f32>;
@group(1) @binding(2) var picture: texture_storage_2d_array<rgba8unorm, write>;

// Linear, with 1 at 100 m.
fn depth_at(at: vec2i) -> f32 {
    return min(view.near / (100.0 * textureLoad(depths, clamp(at, vec2i(0), view.size - 1), 0).x), 1.0);
}

@compute @workgroup_size(16, 16)
fn dither(@builtin(global_invocation_id) id: vec3u) {
    let at = vec2i(id.xy) * 2;
    if all(at < view.size) {
        let grey = dot(textureLoad(colours, at).rgb, vec3f(0.2125, 0.7154, 0.0721));
        let tap = max(vec2i(vec2f(view.size) * 0.002), vec2i(1));
        let around = depth_at(at + vec2i(tap.x, 0)) + depth_at(at - vec2i(tap.x, 0))
            + depth_at(at + vec2i(0, tap.y)) + depth_at(at - vec2i(0, tap.y));
        let lit = vec4f(vec3f(f32(grey + around - 4.0 * depth_at(at) > bayer(id.xy) + 0.3)), 1.0);
        let beside = min(at + 1, view.size - 1);
        textureStore(colours, at, lit);
        textureStore(colours, vec2i(beside.x, at.y), lit);
        textureStore(colours, vec2i(at.x, beside.y), lit);
        textureStore(colours, beside, lit);
    }
}

@compute @workgroup_size(16, 16)
fn palette(@builtin(global_invocation_id) id: vec3u) {
    if all(vec2i(id.xy) < view.size) {
        textureStore(colours, id.xy, vec4f(mix(view.dark_ink, view.light_ink, textureLoad(colours, id.xy).r), 1.0));
    }
}

@compute @workgroup_size(16, 16)
fn convert(@builtin(global_invocation_id) id: vec3u) {
    if all(vec2i(id.xy) < view.size) {
        textureStore(picture, id.xy, eye, textureLoad(colours, id.xy));
    }
}

@compute @workgroup_size(16, 16)
fn only_write(@builtin(global_invocation_id) id: vec3u) {
    if all(vec2i(id.xy) < view.size) {
        textureStore(picture, id.xy, eye, vec4f(view.light_ink, 1.0));
    }
}
