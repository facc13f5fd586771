// The ink that a label lays over the finished picture, so that its text is never dithered.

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

// A quad at one pixel.
struct Lettering {
    // Between its bounds, and the change in that from one pixel to the next.
    place: vec2f,
    rightwards: vec2f,
    downwards: vec2f,
    extent: vec2f,
    style: vec2f,
    depth: f32,
}

// With premultiplied alpha.
fn lettered(own: Lettering, at: vec2u, eye: u32) -> vec4f {
    // Four taps keep small text from breaking up.
    let one = (own.rightwards + 0.4 * own.downwards) * 0.3;
    let other = (own.downwards - 0.4 * own.rightwards) * 0.3;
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
    let in_front = own.depth * 1.004 >= textureLoad(depths, at, eye, 0).x;
    let alpha = cover * max(f32(in_front) * (1.0 - view.fade), own.style.y);
    return vec4f(mix(view.dark_ink, view.light_ink, ink), 1.0) * alpha;
}

fn field(place: vec2f) -> f32 {
    return textureSampleLevel(atlas, tiling, place, 0.0).x;
}
