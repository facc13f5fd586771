// The reference's scene pass: the game's own lighting and sky, shaded as they are rasterised.

#include scene/mesh.wgsl
#include scene/sky.wgsl

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) tones: vec2f,
    @location(1) in_shadow_map: vec3f,
    @location(2) in_mesh: vec3f,
    @location(3) @interpolate(flat) mark: u32,
}

@vertex
fn vertex(own: Vertex, @builtin(instance_index) instance: u32) -> Fragment {
    let lit = light(own, instance, batch.scenery);
    let clip = view.eyes[batch.eye].clip_from_world * vec4f(lit.position, 1.0);
    return Fragment(clip, lit.tones, lit.in_shadow_map, own.position, lit.mark);
}

@fragment
fn fragment(own: Fragment) -> @location(0) vec4f {
    let axis = axis_of(own.mark);
    let place = select(own.in_mesh.xy, own.in_mesh.zz, vec2(axis == 0u, axis == 1u));
    let chart = Chart(place, fwidth(place) / view.pixel_angle, axis == 1u);
    let tone = finished(shadowed(own.tones, own.in_shadow_map), own.mark, chart);
    return vec4f(vec3f(mix(tone, view.sky.horizon_tone, haze_at(1.0 / own.clip.w))), 1.0);
}

// One triangle over the whole view, at the furthest depth.
@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn sky_fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(vec3f(sky_tone(normalize(ray_through(rays_of(batch.eye), pixel.xy)))), 1.0);
}
