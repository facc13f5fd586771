// Text in the world, drawn over the finished picture so that it is never dithered.

#include scene/view.wgsl

@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(2) @binding(1) var depths: texture_2d_array<f32>;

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
    @location(3) @interpolate(flat) eye: u32,
}

// The six vertices of two triangles.
fn share_of(index: u32) -> vec2f {
    return vec2f(vec2u(0x32u >> index, 0x2cu >> index) & vec2u(1u));
}

fn project(quad: Quad, share: vec2f, eye: u32) -> vec4f {
    return view.eyes[eye].clip_from_world * vec4f(quad.corner + share.x * quad.right + share.y * quad.down, 1.0);
}

@vertex
fn vertex(quad: Quad, @builtin(vertex_index) index: u32, @builtin(view_index) eye: u32) -> Fragment {
    let share = share_of(index);
    return Fragment(project(quad, share, eye), mix(quad.bounds.xy, quad.bounds.zw, share), quad.bounds.zw, quad.style, eye);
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
        let corner = abs(own.place) - own.extent;
        let outside = max(corner.x, corner.y);
        cover = 1.0;
        ink = stroke(outside + 0.13, 0.03, pixel * 2.0);
    }
    // Tested here, because some cards read the whole of a depth image when it is attached again. The margin keeps
    // text that lies on a surface in front of it.
    let in_front = own.clip.z * 1.004 >= textureLoad(depths, vec2i(own.clip.xy), own.eye, 0).x;
    let alpha = cover * max(f32(in_front) * (1.0 - view.fade), own.style.y);
    return vec4f(mix(view.dark_ink, view.light_ink, ink), 1.0) * alpha;
}

fn field(place: vec2f) -> f32 {
    return textureSampleLevel(atlas, tiling, place, 0.0).x;
}
