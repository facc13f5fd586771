// Finds slopes, creases and silhouettes in the depth image.

#include scene/view.wgsl

@group(1) @binding(1) var depths: texture_2d_array<f32>;

fn depth_at(at: vec2i, eye: u32) -> f32 {
    return textureLoad(depths, clamp(at, vec2i(0), view.size - 1), eye, 0).x;
}

struct Relief {
    // The change in depth to a pixel, as a share of the depth.
    slope: vec2f,
    silhouette: f32,
    crease: f32,
    // Just outside a nearer thing's silhouette, where an engraver leaves the paper clear.
    margin: f32,
}

// Reversed depth is linear across any flat face, so it bends only at creases and silhouettes, however
// slanted the face is.
fn relief_at(at: vec2i, eye: u32, depth: f32, reach: i32, pixel: f32) -> Relief {
    let before = vec2f(depth_at(at - vec2i(reach, 0), eye), depth_at(at - vec2i(0, reach), eye));
    let after = vec2f(depth_at(at + vec2i(reach, 0), eye), depth_at(at + vec2i(0, reach), eye));
    let into = (1.0 - before / depth) / f32(reach);
    let out_of = (after / depth - 1.0) / f32(reach);
    let slope = select(into, out_of, abs(out_of) < abs(into));

    let rise_into = into / pixel;
    let rise_out = out_of / pixel;
    let bend = rise_into - rise_out;
    let sines = abs(bend) * inverseSqrt((1.0 + rise_into * rise_into) * (1.0 + rise_out * rise_out));
    // The nearer side of a step wears its outline, and the further side has no crease.
    let drop = bend / (7.0 + 1.5 * abs(slope) / pixel);
    let creases = sines * saturate(2.0 + drop);
    let inside = f32(all(at >= vec2i(reach)) && all(at + reach < view.size));
    let silhouette = saturate(max(drop.x, drop.y) - 0.6);
    let nearest = max(max(before.x, before.y), max(after.x, after.y));
    let margin = saturate(-min(drop.x, drop.y) - 2.0) * saturate(nearest / depth * 5.0 - 6.0)
        * saturate(nearest / view.near * 120.0 - 1.0);
    let crease = saturate((length(creases) - mix(0.6, 0.46, view.one_eyed)) * 3.0);
    return Relief(slope, silhouette * inside, crease * inside, margin * inside);
}
