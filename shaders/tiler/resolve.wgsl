// The compute rasteriser's last pass: writes depth and marks, in a way that needs nothing cleared.

#include tiler/search.wgsl

@group(2) @binding(0) var scenery_shadow_map: texture_depth_2d;
@group(3) @binding(9) var marks: texture_storage_2d_array<r32uint, write>;
@group(3) @binding(10) var depths: texture_storage_2d_array<r32float, read_write>;

@compute @workgroup_size(TILE.x / 2u, TILE.y / 2u)
fn resolve(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(workgroup_id) group: vec3u,
    @builtin(local_invocation_index) own: u32,
) {
    var drawn = vec4f(0.0);
    if this_round.resumed == 1u {
        for (var each = 0u; each < 4u; each++) {
            drawn[each] = textureLoad(depths, min(pixel_of(id.xy, each), vec2u(view.size) - 1u), id.z).x;
        }
    }
    let found = search(group, own, drawn);
    let found_depths = depths_of(found);
    for (var each = 0u; each < 4u; each++) {
        let at = pixel_of(id.xy, each);
        let slot = found.slots[each];
        if all(at < vec2u(view.size)) {
            textureStore(depths, at, id.z, vec4f(found_depths[each]));
            if slot >= 0 {
                textureStore(marks, at, id.z, vec4u(mark_at(triangles[slot], at, id.z)));
            }
        }
    }
}

fn mark_at(triangle: Triangle, at: vec2u, eye: u32) -> u32 {
    let corners = triangle.positions;
    let along = saturate(shares_at(corners[0], corners[1] - corners[0], corners[2] - corners[0], rays_of(eye), vec2f(at) + 0.5));
    let shares = vec3f(1.0 - along.x - along.y, along);
    let tones = triangle.tones * shares;
    let in_shadow_map = triangle.in_shadow_map * shares;
    if is_scenery(triangle.mark) {
        return with_tone(triangle.mark, shadowed_by(scenery_shadow_map, tones, in_shadow_map));
    }
    return with_tone(triangle.mark, shadowed(tones, in_shadow_map));
}
