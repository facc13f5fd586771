// What every scene shader knows about the frame. `vulkan/scene/view.rs` writes it.

struct Eye {
    clip_from_world: mat4x4f,
    rays: Rays,
}

// The ray through pixel (x, y) is `corner + x * right + y * down`, and is 1 long along the view axis.
struct Rays {
    origin: vec3f,
    corner: vec3f,
    right: vec3f,
    down: vec3f,
}

struct Sky {
    towards_sun: vec3f,
    haze_distance: f32,
    across_sun: vec3f,
    horizon_tone: f32,
    above_sun: vec3f,
    zenith_tone: f32,
    clouds: f32,
    stars: f32,
    sun_rays: f32,
    firmament: f32,
    sunlight: f32,
    skylight: f32,
    cloud_tone: f32,
    drift: f32,
}

struct View {
    eyes: array<Eye, 2>,
    // For what is near the player, and for scenery.
    shadow_from_world: array<mat4x4f, 2>,
    sky: Sky,
    head: vec3f,
    // Radians to a pixel, in the middle of the view.
    pixel_angle: f32,
    forward: vec3f,
    vignette: f32,
    anchor: vec3f,
    fade: f32,
    dark_ink: vec3f,
    contrast: f32,
    light_ink: vec3f,
    // Radians from one dot to the next.
    dot_angle: f32,
    size: vec2i,
    // Metres to a texel, in each shadow map.
    shadow_texel: vec2f,
    // The width of an outline, in pixels.
    line_width: i32,
    near: f32,
    tiles_per_pixel: vec2f,
    // 1 on a monitor. Marks that lie at one depth over a surface at another would tire two eyes.
    one_eyed: f32,
}

// The rows of a `world_from_mesh`.
alias Joint = mat3x4f;

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<storage> joints: array<Joint>;
@group(0) @binding(5) var tiling: sampler;
@group(0) @binding(6) var noise: texture_2d<f32>;

// Choosing between two is far quicker on a software renderer than indexing.
fn rays_of(eye: u32) -> Rays {
    if eye == 0u {
        return view.eyes[0].rays;
    }
    return view.eyes[1].rays;
}

fn ray_through(rays: Rays, pixel: vec2f) -> vec3f {
    return rays.corner + pixel.x * rays.right + pixel.y * rays.down;
}

// Billows in x, and smooth noise in y.
fn noise_at(place: vec2f) -> vec2f {
    return textureSampleLevel(noise, tiling, place, 0.0).xy;
}

// From 0 to 1, and different for each pair of whole numbers.
fn hash(cell: vec2f) -> f32 {
    let mixed = fract(cell.xyx * 0.1031);
    let stirred = mixed + dot(mixed, mixed.yzx + 33.33);
    return fract((stirred.x + stirred.y) * stirred.z);
}

// The 2x2 Bayer matrix: 0, 1/4, 1/2 or 3/4.
fn bayer(cell: vec2u) -> f32 {
    return f32(((cell.x ^ cell.y) & 1u) * 2u + (cell.y & 1u)) * 0.25;
}

// How much of a pixel is covered by a line this far from it.
fn stroke(offset: f32, width: f32, pixel: f32) -> f32 {
    return saturate((0.5 * max(width, pixel) - abs(offset)) / pixel + 0.5) * min(width / pixel, 1.0);
}

// Spreads the directions nearly evenly over six squares, each from -1 to 1.
fn on_cube(direction: vec3f) -> vec2f {
    let size = abs(direction);
    let side = select(direction.xyz, direction.zyx, size.x > size.z);
    let face = select(side, direction.xzy, size.y > abs(side.z));
    let flat = face.xy / abs(face.z);
    return flat * (1.24 - 0.24 * flat * flat);
}
