// What every canvas program shares. Colours are sRGB and premultiplied, and row 0 of an image is its top.

struct Beam {
    ends: vec4f,
    colour_and_phase: vec4f,
}

struct Frame {
    // The corner and size of what the window shows, in canvas units.
    visible: vec4f,
    // The wobble's strength and phase; the bloom's strength and threshold.
    wobble_and_bloom: vec4f,
    // Strength, contrast, and the side of a tile of strokes.
    pen: vec4f,
    // How many there are, and the radius of their cores.
    beam_count: vec4f,
    beams: array<Beam, 508>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var smoothly: sampler;
@group(1) @binding(0) var first: texture_2d<f32>;
@group(2) @binding(0) var second: texture_2d<f32>;
@group(3) @binding(0) var third: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) colour: vec4f,
    @location(2) @interpolate(flat) shape: vec4f,
}

fn sample(uv: vec2f) -> vec4f {
    return textureSampleLevel(first, smoothly, uv, 0.0);
}

fn canvas_from_uv(uv: vec2f) -> vec2f {
    return frame.visible.xy + uv * frame.visible.zw;
}
