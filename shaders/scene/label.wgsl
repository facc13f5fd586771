// Text in the world, drawn over the finished picture so that it is never dithered.

#include scene/view.wgsl

@group(1) @binding(0) var atlas: texture_2d<f32>;

// As in `vulkan/scene/labels.rs`.
const PLATE = 0.0;
const EDGE = 1.0;

struct Quad {
    @location(0) corner: vec3f,
    @location(1) right: vec3f,
    @location(2) down: vec3f,
    // A letter's corners in the atlas, or a plate's in lines from its middle.
    @location(3) bounds: vec4f,
    // Which part of the label it is, and whether it is on top.
    @location(4) style: vec2f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) extent: vec2f,
    @location(2) @interpolate(flat) style: vec2f,
}

@vertex
fn vertex(quad: Quad, @builtin(vertex_index) index: u32, @builtin(view_index) eye: u32) -> Fragment {
    let share = vec2f(vec2u(0x32u >> index, 0x2cu >> index) & vec2u(1u));
    let position = quad.corner + share.x * quad.right + share.y * quad.down;
    var clip = view.eyes[eye].clip_from_world * vec4f(position, 1.0);
    // Text that lies on a surface stays in front of it, and letters in front of their plate.
    clip.z *= 1.002 + 0.001 * quad.style.x;
    return Fragment(clip, mix(quad.bounds.xy, quad.bounds.zw, share), quad.bounds.zw, quad.style);
}

@fragment
fn fragment(own: Fragment) -> @location(0) vec4f {
    // Four taps keep small text from breaking up.
    let one = (dpdx(own.place) + 0.4 * dpdy(own.place)) * 0.3;
    let other = (dpdy(own.place) - 0.4 * dpdx(own.place)) * 0.3;
    let fields = vec4f(field(own.place + one), field(own.place - one), field(own.place + other), field(own.place - other));
    let softness = clamp(length(vec2f(fields.x - fields.y, fields.z - fields.w)), 0.01, 0.3);
    let edge = select(0.485, 0.2, own.style.x == EDGE);
    var cover = dot(saturate((fields - edge) / softness + 0.5), vec4f(0.25));
    var ink = select(1.0, 0.0, own.style.x == EDGE);
    if own.style.x == PLATE {
        let pixel = length(one) + length(other);
        let corner = abs(own.place) - own.extent + 0.2;
        let outside = length(max(corner, vec2f(0.0))) + min(max(corner.x, corner.y), 0.0) - 0.2;
        cover = saturate(-outside / pixel);
        ink = stroke(outside + 0.11, 0.03, pixel * 1.5);
    }
    let alpha = cover * max(1.0 - view.fade, own.style.y);
    // What is drawn writes depth, so that the headset's compositor knows how far away the text is.
    if alpha < 0.02 {
        discard;
    }
    return vec4f(mix(view.dark_ink, view.light_ink, ink), 1.0) * alpha;
}

fn field(place: vec2f) -> f32 {
    return textureSampleLevel(atlas, tiling, place, 0.0).x;
}
