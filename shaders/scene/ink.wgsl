// The one compute pass: sky, finishes, haze, halos, outlines, pattern and palette, for both eyes.

#include scene/halo.wgsl
#include scene/relief.wgsl
#include scene/sky.wgsl
#include scene/stipple.wgsl

@group(1) @binding(0) var marks: texture_2d_array<u32>;
@group(1) @binding(2) var picture: texture_storage_2d_array<rgba8unorm, write>;

const DEEP_SHADE = 0.13;

// Everything that decides a pixel's ink.
struct Plate {
    tone: f32,
    outline: f32,
    outline_ink: f32,
    dots: Dots,
    // The pixel's width in radians.
    pixel: f32,
    // The cosine of its angle from the way that the head faces.
    ahead: f32,
    // Differs between surfaces whose dots do not join up.
    sheet: u32,
    // 1 where both eyes see alike, as they do the sky or a monitor.
    flat: f32,
}

// For each pixel of the workgroup: ten bits of its ink, ten of its ink if there were no dots, and twelve of its
// sheet. They share a word because a software renderer pays dearly for each one that it loads.
var<workgroup> tile: array<u32, 128>;

@compute @workgroup_size(16, 8)
fn surface(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) own: u32) {
    let at = vec2i(id.xy);
    let plate = plate_at(min(at, view.size - 1), id.z, view.line_width, true);
    let tone = mix(boldly_dotted(plate.tone), plate.tone, plate.flat);
    let dotted = stippled(tone, plate.dots, plate.pixel, plate.ahead);
    let inks = vec2u(saturate(mix(vec2f(dotted, tone), vec2f(plate.outline_ink), plate.outline)) * 1023.0 + 0.5);
    let here = inks.x | inks.y << 10u | plate.sheet << 20u;
    tile[own] = here;
    workgroupBarrier();
    let colour = colour_of(with_soft_edges(here, own));
    if all(at < view.size) {
        textureStore(picture, at, id.z, colour);
    }
}

// A triangle's edge falls on other pixels in each eye and each frame, and would sparkle. So ink runs a pixel across
// every such edge, while the dots, which are smooth already, stay crisp.
fn with_soft_edges(here: u32, own: u32) -> f32 {
    let around = vec4u(
        tile[own - u32(own % 16u > 0u)],
        tile[own + u32(own % 16u < 15u)],
        tile[own - 16u * u32(own >= 16u)],
        tile[own + 16u * u32(own < 112u)],
    );
    let ink = inks_in(vec4u(here));
    let tone_steps = inks_in(around >> vec4u(10u)) - inks_in(vec4u(here >> 10u));
    let other_sheets = (around ^ vec4u(here)) >= vec4u(1u << 20u);
    let edges = select(saturate(abs(tone_steps) * 9.0 - 0.3), vec4f(1.0), other_sheets);
    return ink.x + dot(inks_in(around) - ink, edges) * mix(0.25, 0.1, view.one_eyed);
}

fn inks_in(words: vec4u) -> vec4f {
    return vec4f(vec4i(words & vec4u(1023u))) / 1023.0;
}

@compute @workgroup_size(16, 8)
fn ramp(@builtin(global_invocation_id) id: vec3u) {
    let at = vec2i(id.xy);
    if all(at < view.size) {
        let plate = plate_at(at, id.z, view.line_width, false);
        print(at, id.z, mix(plate.tone, plate.outline_ink, plate.outline));
    }
}

// One thread to each square of four pixels.
@compute @workgroup_size(16, 8)
fn classic(@builtin(global_invocation_id) id: vec3u) {
    let at = vec2i(id.xy) * 2;
    if all(at < view.size) {
        let plate = plate_at(at, id.z, 2, false);
        let ink = step(bayer(id.xy) + 0.125, select(plate.tone, plate.outline_ink, plate.outline > 0.5));
        let beside = min(at + 1, view.size - 1);
        print(at, id.z, ink);
        print(vec2i(beside.x, at.y), id.z, ink);
        print(vec2i(at.x, beside.y), id.z, ink);
        print(beside, id.z, ink);
    }
}

fn print(at: vec2i, eye: u32, ink: f32) {
    textureStore(picture, at, eye, colour_of(ink));
}

fn colour_of(ink: f32) -> vec4f {
    return vec4f(mix(view.dark_ink, view.light_ink, ink), 1.0);
}

fn plate_at(at: vec2i, eye: u32, line_width: i32, dotted: bool) -> Plate {
    let pixel = vec2f(at) + 0.5;
    let rays = rays_of(eye);
    let ray = ray_through(rays, pixel);
    let shortening = inverseSqrt(dot(ray, ray));
    let direction = ray * shortening;
    let depth = depth_at(at, eye);

    var plate: Plate;
    plate.pixel = view.pixel_angle * shortening * sqrt(shortening);
    // In a headset the sky's dots never divide, or a ring of them would follow the head.
    plate.ahead = mix(1.0, dot(direction, view.forward), view.one_eyed);
    let relief = relief_at(at, eye, max(depth, 1e-9), line_width, plate.pixel);
    var range = 1e9;
    var distant = true;
    var bearing = direction;
    if depth == 0.0 {
        plate.tone = sky_tone(direction);
    } else if depth < 1.0 {
        let position = rays.origin + ray * (view.near / depth);
        let rightwards = rays.right - ray * relief.slope.x;
        let downwards = rays.down - ray * relief.slope.y;
        let mark = textureLoad(marks, at, eye, 0).x;
        var chart: Chart;
        if dotted || finish_of(mark) >= BRICK {
            chart = chart_of(mark, position, cross(rightwards / view.pixel_angle, downwards / view.pixel_angle));
        }
        let lit = f32(mark & 255u) / 255.0;
        range = view.near / (depth * shortening);
        let haze = haze_at(range);
        plate.tone = mix(finished(lit, mark, chart), view.sky.horizon_tone, haze);
        plate.dots = dots_on(chart);
        distant = is_distant(mark, position);
        bearing = position - view.anchor;
        plate.sheet = select(mark >> 11u, 0u, distant);
        plate.ahead = dot(normalize(position - view.head), view.forward);
        // Far creases would crowd into mud, so only silhouettes carry into the distance.
        let close = saturate(1.6 - range / select(12.0, 250.0, is_scenery(mark)));
        plate.outline = max(relief.silhouette, relief.crease * close ) * saturate(1.25 - 1.4 * haze);
        // In the deepest shade a dark crease would be lost, so close by it is cut in light.
        let deepest = saturate((DEEP_SHADE - lit) * 30.0);
        plate.outline_ink = 0.7 * deepest * (1.0 - relief.silhouette) * saturate(2.0 - range / 3.0);
    }
    if distant {
        // The sky is the same in both eyes whatever its dots, so they can be as fine as a monitor's.
        plate.dots = dots_towards(bearing, select(1.0, mix(0.7, 1.0, view.one_eyed), depth == 0.0));
    }
    plate.flat = max(view.one_eyed, f32(depth == 0.0));
    plate.tone = mix(plate.tone, max(plate.tone, 0.85), relief.margin * plate.flat);
    plate.tone = with_halos(plate.tone, eye, pixel, direction, range, plate.flat);

    let seen = unveiled(direction);
    plate.tone = engraved(plate.tone) * seen;
    plate.outline_ink *= seen;
    return plate;
}

// How much the fade and the vignette leave to be seen.
fn unveiled(direction: vec3f) -> f32 {
    if view.vignette == 0.0 {
        return 1.0 - view.fade;
    }
    let beyond = 0.55 + 0.38 * view.vignette - dot(direction, view.forward);
    return (1.0 - view.fade) * saturate(1.0 - 4.0 * view.vignette * smoothstep(0.0, 0.1, beyond));
}

// Leaves the lights as bare paper and the darks as solid ink, which keeps large areas calm, and opens the shade.
fn engraved(tone: f32) -> f32 {
    let share = saturate((tone - 0.49) * view.contrast / 0.9 + 0.5);
    return share + 0.9 * share * share * (1.0 - share) * (1.0 - share);
}

// The specks of a very pale or very deep tone are too small to come out alike in two eyes, so tones are drawn
// towards the middle, where dots are bold, or else pass quickly to solid ink.
fn boldly_dotted(tone: f32) -> f32 {
    let extreme = abs(2.0 * tone - 1.0);
    return 0.5 + 0.5 * sign(tone - 0.5) * mix(extreme * 0.37, 1.0, smoothstep(0.63, 0.83, extreme));
}
