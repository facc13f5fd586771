// Halos: light in the air, drawn as an engraver would, with a clear heart and fine rays.

#include scene/view.wgsl

// As in `vulkan/scene/halos.rs`.
const TILES = 32u;

struct Halo {
    centre: vec3f,
    radius: f32,
    across: vec3f,
    strength: f32,
}

@group(0) @binding(3) var<storage> halos: array<Halo>;
// For each eye's tiles in turn, where that tile's list starts in this same array; and then the lists.
@group(0) @binding(4) var<storage> halo_lists: array<u32>;

// `range` is how far the eye can see along `direction`.
fn with_halos(behind: f32, eye: u32, pixel: vec2f, direction: vec3f, range: f32, rayed: f32) -> f32 {
    let tile = vec2u(pixel * view.tiles_per_pixel);
    let list = (eye * TILES + tile.y) * TILES + tile.x;
    let end = halo_lists[list + 1u];
    var tone = behind;
    for (var entry = halo_lists[list]; entry < end; entry++) {
        let halo = halos[halo_lists[entry]];
        let to_centre = halo.centre - rays_of(eye).origin;
        let along = dot(to_centre, direction);
        let offset = (direction * along - to_centre) / halo.radius;
        let out = length(offset);
        // It lies behind the middle of whatever wears it.
        let shown = saturate((range - along) / halo.radius * 4.0 - 1.0) * step(0.0, along);
        if out >= 1.0 || shown == 0.0 {
            continue;
        }
        let heart = smoothstep(0.0, 0.55, 1.0 - out) * shown;
        tone = mix(tone, step(0.0, halo.strength), saturate(heart * abs(halo.strength) * 1.2));
        let rays = glory(dot(offset, halo.across) / (out + 1e-6), out, along * view.pixel_angle / halo.radius);
        tone = mix(tone, step(behind, 0.45), rays * rayed * shown * saturate(halo.strength * 2.0 - 0.5));
    }
    return tone;
}

// Thirty-two tapering rays, long and short by turns. Lengths are in radii.
fn glory(cosine: f32, out: f32, pixel: f32) -> f32 {
    // Each step doubles the angle.
    var wave = cosine;
    wave = 2.0 * wave * wave - 1.0;
    wave = 2.0 * wave * wave - 1.0;
    wave = 2.0 * wave * wave - 1.0;
    wave = 2.0 * wave * wave - 1.0;
    let aside = sqrt(saturate(1.0 - wave * wave)) * out / 16.0;
    let end = select(0.84, 1.0, wave > 0.0);
    let width = 0.07 * saturate(min(out - 0.58, (end - out) * 0.6) * 2.5);
    return stroke(aside, width, pixel) * saturate(2.0 - pixel * 30.0);
}
