// The surface pattern: dots that stick to things, and keep their size on screen.

#include scene/finish.wgsl

// As in `vulkan/scene/textures.rs`: the steps from one dot in a tile to four.
const SLICES = 32.0;
// Beyond this many metres from the anchor, scenery shares the sky's pattern.
const FAR_SCENERY = 7.0;

@group(0) @binding(7) var stipple: texture_2d_array<f32>;

// A point on the sheet that the dots are laid on.
struct Dots {
    place: vec2f,
    // Units of `place` to a radian: the figure that dots are sized for, and the greatest.
    spread: f32,
    widest: f32,
}

// `size` is a share of the usual.
fn dots_towards(direction: vec3f, size: f32) -> Dots {
    // Sized so that the middle of the view falls on the first slice, whose dots are roundest.
    let spread = 0.999 / view.dot_angle;
    let place = on_cube(direction) * (0.54 * spread / size);
    // The rows waver as a hand's would. Straight ones beat against any screen that resamples them.
    let waver = noise_at(place / 110.0) * vec2f(1.1, 2.2) ;
    return Dots(vec2f(place.x + place.y, place.x - place.y) + waver, spread, spread / size);
}

// The player stays near the anchor, so dots thrown from it onto distant scenery are as fixed as any others,
// and come out round and even at every slant.
fn is_distant(mark: u32, position: vec3f) -> bool {
    return is_scenery(mark) && distance(position, view.anchor) > FAR_SCENERY;
}

fn dots_on(chart: Chart) -> Dots {
    let widest = max(chart.spread.x, chart.spread.y);
    let narrowest = min(chart.spread.x, chart.spread.y);
    return Dots(chart.place, min(mix(narrowest, widest, 0.78), narrowest * 2.7), widest);
}

// How much light ink a pixel of this tone takes. `pixel` is its width in radians, and `ahead` the cosine of its
// angle from the way that the head faces.
fn stippled(tone: f32, dots: Dots, pixel: f32, ahead: f32) -> f32 {
    // Perspective magnifies the edges of the view, so dots divide there. In the middle, turning changes nothing.
    let spacing = dots.spread * view.dot_angle * clamp(1.75 * ahead - 0.57 , 0.25, 1.0);
    let level = log2(spacing);
    let whole = ceil(level);
    let threshold = textureSampleLevel(stipple, tiling, dots.place * exp2(-whole), i32((whole - level) * SLICES), 0.0).x;
    let dots_in_a_pixel = pixel * dots.widest / spacing;
    // How far the threshold climbs in a pixel: most where the inks meet half and half.
    let edge = dots_in_a_pixel * (0.55 + 9.8 * tone * (1.0 - tone)) * mix(1.0, 0.8, view.one_eyed);
    let ink = smoothstep(-0.25, 1.25, (tone * (1.08 + edge) - 0.04 - threshold) / edge);
    // Dots too close to be told apart would beat against the pixels, so they melt into their tone.
    return mix(ink, tone, smoothstep(0.38, 0.62, dots_in_a_pixel));
}
