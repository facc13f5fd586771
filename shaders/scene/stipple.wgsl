// The surface pattern: dots that stick to things, and keep their size on screen.

#include scene/finish.wgsl

// As in `vulkan/scene/textures.rs`: the steps from one dot in a tile to four.
const SLICES = 32.0;
// Beyond this many metres from the anchor, scenery shares the sky's pattern.
const FAR_SCENERY = 7.0;

@group(0) @binding(7) var stipple: texture_2d_array<f32>;

struct Dots {
    place: vec2f,
    slice: f32,
    // The angle between dots where they are closest, as a share of the usual one.
    spacing: f32,
}

fn dots_towards(direction: vec3f) -> Dots {
    let place = on_cube(direction) * (0.54 / view.dot_angle);
    return Dots(vec2f(place.x + place.y, place.x - place.y), 0.0, 1.0);
}

// The player stays near the anchor, so dots thrown from it onto distant scenery are as fixed as any others,
// and come out round and even at every slant.
fn dots_on(mark: u32, position: vec3f, chart: Chart) -> Dots {
    let from_anchor = position - view.anchor;
    if is_scenery(mark) && dot(from_anchor, from_anchor) > FAR_SCENERY * FAR_SCENERY {
        return dots_towards(from_anchor);
    }
    let widest = max(chart.spread.x, chart.spread.y);
    let narrowest = min(chart.spread.x, chart.spread.y);
    let spread = min(mix(narrowest, widest, 0.6), narrowest * 2.5);
    let level = log2(spread * view.dot_angle);
    let whole = ceil(level);
    return Dots(chart.place * exp2(-whole), (whole - level) * SLICES, spread / widest);
}

// How much light ink a pixel of this tone takes. `pixel` is its width in radians.
fn stippled(tone: f32, dots: Dots, pixel: f32) -> f32 {
    let threshold = textureSampleLevel(stipple, tiling, dots.place, i32(dots.slice), 0.0).x;
    let dots_in_a_pixel = pixel / (view.dot_angle * dots.spacing);
    let edge = 1.9 * dots_in_a_pixel;
    let ink = saturate((tone * (1.0 + edge) - threshold) / edge);
    // Dots too close to be told apart would beat against the pixels, so they melt into their tone.
    return mix(ink, tone, smoothstep(0.36, 0.6, dots_in_a_pixel));
}
