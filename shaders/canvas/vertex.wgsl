// The vertex stage of every canvas program.

#include canvas/common.wgsl

@vertex
fn vertex(
    @location(0) position: vec2f,
    @location(1) local: vec2f,
    @location(2) colour: vec4f,
    @location(3) shape: vec4f,
) -> Fragment {
    let uv = (position - frame.visible.xy) / frame.visible.zw;
    return Fragment(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), local, colour, shape);
}
