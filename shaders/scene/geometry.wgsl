// The raster passes. They do as little for each pixel as they can, and leave the rest to `ink.wgsl`.

#include scene/blank.wgsl
#include scene/mesh.wgsl

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) tones: vec2f,
    @location(1) in_shadow_map: vec3f,
    @location(2) @interpolate(flat) mark: u32,
}

@vertex
fn vertex(own: Vertex, @builtin(instance_index) instance: u32, @builtin(view_index) eye: u32) -> Fragment {
    let lit = light(own, instance, batch.scenery);
    let clip = view.eyes[eye].clip_from_world * vec4f(lit.position, 1.0);
    return Fragment(clip, lit.tones, lit.in_shadow_map, lit.mark);
}

@fragment
fn fragment(own: Fragment) -> @location(0) u32 {
    return with_tone(own.mark, shadowed(own.tones, own.in_shadow_map));
}

@vertex
fn shadow(own: Vertex, @builtin(instance_index) instance: u32) -> @builtin(position) vec4f {
    let position = vec4f(own.position, 1.0) * world_from_mesh(own, instance);
    return view.shadow_from_world[batch.scenery] * vec4f(position, 1.0);
}

// What the lens hides takes the nearest depth.
@vertex
fn blank_vertex(own: Blank, @builtin(view_index) eye: u32) -> @builtin(position) vec4f {
    let clip = view.eyes[eye].clip_from_world * vec4f(own.position, 1.0);
    let hiding = vec4f(select(vec2f(0.0), clip.xy / clip.w, is_for_eye(own.role, eye)), 1.0, 1.0);
    return select(clip, hiding, own.role >= HIDDEN_AREA);
}

@fragment
fn blank_fragment() -> @location(0) u32 {
    return 0u;
}
