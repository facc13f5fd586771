// The raster pass that draws labels.

#include scene/lettering.wgsl

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) extent: vec2f,
    @location(2) @interpolate(flat) style: vec2f,
    @location(3) @interpolate(flat) eye: u32,
}

// The six vertices of two triangles.
fn share_of(index: u32) -> vec2f {
    return vec2f(vec2u(0x32u >> index, 0x2cu >> index) & vec2u(1u));
}

fn project(quad: Quad, share: vec2f, eye: u32) -> vec4f {
    return view.eyes[eye].clip_from_world * vec4f(quad.corner + share.x * quad.right + share.y * quad.down, 1.0);
}

@vertex
fn vertex(quad: Quad, @builtin(vertex_index) index: u32, @builtin(view_index) eye: u32) -> Fragment {
    let share = share_of(index);
    return Fragment(project(quad, share, eye), mix(quad.bounds.xy, quad.bounds.zw, share), quad.bounds.zw, quad.style, eye);
}

@fragment
fn fragment(own: Fragment) -> @location(0) vec4f {
    let lettering = Lettering(own.place, dpdx(own.place), dpdy(own.place), own.extent, own.style, own.clip.z);
    return lettered(lettering, vec2u(own.clip.xy), own.eye);
}
