// The compute rasteriser's second pass: writes each pixel once, so nothing needs to be cleared.

#include tiler/search.wgsl

@group(2) @binding(0) var scenery_shadow_map: texture_depth_2d;
// Two to a word, on their way to the near shadow map.
@group(3) @binding(7) var<storage, read_write> shadow_texels: array<u32>;
@group(3) @binding(8) var marks: texture_storage_2d_array<r32uint, write>;
@group(3) @binding(9) var depths: texture_storage_2d_array<r32float, read_write>;

@compute @workgroup_size(TILE.x / 2u, TILE.y / 2u)
fn sight(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
    let resumed = this_round.resumed == 1u;
    var drawn = vec4f(0.0);
    if resumed {
        for (var each = 0u; each < 4u; each++) {
            drawn[each] = textureLoad(depths, min(pixel_of(id.xy, each), this_round.size - 1u), id.z).x;
        }
    }
    let nearest = search(id.xy * 2u, id.z, thread, drawn);
    let found = depths_of(nearest);
    for (var each = 0u; each < 4u; each++) {
        let at = pixel_of(id.xy, each);
        let slot = nearest.slots[each];
        if all(at < this_round.size) {
            textureStore(depths, at, id.z, vec4f(found[each]));
            if slot >= 0 {
                textureStore(marks, at, id.z, vec4u(mark_at(triangles[slot], at, id.z)));
            }
        }
    }
}

// The map is a whole number of tiles wide.
@compute @workgroup_size(TILE.x / 2u, TILE.y / 2u)
fn shadow(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
    let upper = id.y * this_round.size.x + id.x;
    let lower = upper + this_round.size.x / 2u;
    var drawn = vec4f(0.0);
    if this_round.resumed == 1u {
        drawn = vec4f(unpack2x16unorm(shadow_texels[upper]), unpack2x16unorm(shadow_texels[lower]));
    }
    let found = depths_of(search(id.xy * 2u, 0u, thread, drawn));
    shadow_texels[upper] = pack2x16unorm(found.xy);
    shadow_texels[lower] = pack2x16unorm(found.zw);
}

fn pixel_of(square: vec2u, each: u32) -> vec2u {
    return square * 2u + vec2u(each & 1u, each >> 1u);
}

fn mark_at(triangle: Triangle, at: vec2u, eye: u32) -> u32 {
    let rays = rays_of(eye);
    let shares = shares_at(triangle.positions, rays.origin, ray_through(rays, vec2f(at) + 0.5));
    let tones = triangle.tones * shares;
    let in_shadow_map = triangle.in_shadow_map * shares;
    if is_scenery(triangle.mark) {
        return with_tone(triangle.mark, shadowed_by(scenery_shadow_map, tones, in_shadow_map));
    }
    return with_tone(triangle.mark, shadowed(tones, in_shadow_map));
}

// Each corner's share in the point where a ray meets a triangle, after Möller and Trumbore.
fn shares_at(corners: mat3x3f, origin: vec3f, ray: vec3f) -> vec3f {
    let one = corners[1] - corners[0];
    let other = corners[2] - corners[0];
    let aside = cross(origin - corners[0], ray);
    let shares = saturate(vec2f(dot(other, aside), -dot(one, aside)) / dot(cross(other, one), ray));
    return vec3f(1.0 - shares.x - shares.y, shares);
}
