// The raster passes. They do as little for each pixel as they can, and leave the rest to `ink.wgsl`.

#include scene/mesh.wgsl

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) tones: vec2f,
    @location(1) in_shadow_map: vec3f,
    @location(2) @interpolate(flat) mark: u32,
}

@vertex
fn vertex(own: Vertex, @builtin(instance_index) instance: u32, @builtin(view_index) eye: u32) -> Fragment {
    let lit = light(own, instance);
    let clip = view.eyes[eye].clip_from_world * vec4f(lit.position, 1.0);
    return Fragment(clip, lit.tones, lit.in_shadow_map, lit.mark);
}

@fragment
fn fragment(own: Fragment) -> @location(0) u32 {
    return own.mark | u32(shadowed(own.tones, own.in_shadow_map) * 255.0 + 0.5);
}

@vertex
fn shadow(own: Vertex, @builtin(instance_index) instance: u32) -> @builtin(position) vec4f {
    let position = vec4f(own.position, 1.0) * world_from_mesh(own, instance);
    return view.shadow_from_world[batch.scenery] * vec4f(position, 1.0);
}

// Fills what the lens hides with the nearest depth. A corner is two tangents and the eye that it is for.
@vertex
fn hidden_area(@location(0) corner: vec3f, @builtin(view_index) eye: u32) -> @builtin(position) vec4f {
    let own = rays_of(eye);
    let axis = normalize(cross(own.right, own.down));
    let ray = axis + corner.x * normalize(own.right) - corner.y * normalize(own.down);
    let clip = view.eyes[eye].clip_from_world * vec4f(ray, 0.0);
    return vec4f(select(vec2f(0.0), clip.xy / clip.w, u32(corner.z) == eye), 1.0, 1.0);
}
