// Shapes, sprites and text.

#include canvas/common.wgsl

// In pixels: `shape` is the half size, the corner radius, and an outline's width or a blur's, negated.
@fragment
fn shape(in: Fragment) -> @location(0) vec4f {
    let corner = abs(in.local) - in.shape.xy + in.shape.z;
    let outside = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - in.shape.z;
    let edge = in.shape.w;
    let hole = select(0.0, saturate(0.5 - outside - edge), edge > 0.0);
    // A line thinner than a pixel fades rather than breaking up.
    let sharp = min(saturate(0.5 - outside), 2.0 * min(in.shape.x, in.shape.y)) - hole;
    let blur = max(-edge, 0.5);
    return in.colour * select(sharp, 1.0 - smoothstep(-blur, blur, outside), edge < 0.0);
}

// `shape` bounds the samples.
@fragment
fn image(in: Fragment) -> @location(0) vec4f {
    return in.colour * sample(clamp(in.local, in.shape.xy, in.shape.zw));
}

// Filters only within half a pixel of the seam between two texels, so that they stay square at any scale.
@fragment
fn pixels(in: Fragment) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(first));
    let texel = in.local * size;
    let seam = floor(texel + 0.5);
    let snapped = seam + clamp((texel - seam) / clamp(fwidth(texel), vec2(1e-4), vec2(1.0)), vec2(-0.5), vec2(0.5));
    return in.colour * sample(clamp(snapped / size, in.shape.xy, in.shape.zw));
}

// In pixels: `shape` is the field's range, and how far to thicken the letter.
@fragment
fn text(in: Fragment) -> @location(0) vec4f {
    let field = sample(in.local).r;
    // Tiny text would otherwise show the edges of its quads.
    return in.colour * saturate((field - 0.5) * in.shape.x + in.shape.y + 0.5) * saturate(field * 16.0);
}
