// What is done to the finished picture: wobble, pen strokes and bloom.

#include canvas/common.wgsl

@fragment
fn bright(in: Fragment) -> @location(0) vec4f {
    var sum = vec3(0.0);
    for (var corner = 0; corner < 4; corner++) {
        let offset = vec2(f32(corner % 2), f32(corner / 2)) * 3.0 - 1.5;
        let colour = sample(in.local + offset / frame.visible.zw).rgb;
        let threshold = frame.wobble_and_bloom.w;
        sum += colour * saturate((max(colour.r, max(colour.g, colour.b)) - threshold) / max(1.0 - threshold, 1e-3));
    }
    return vec4(sum / 4.0, 0.0);
}

fn blur(uv: vec2f, direction: vec2f) -> vec4f {
    let stride = 1.5 * direction / vec2f(textureDimensions(first));
    var sum = vec4(0.0);
    for (var tap = -6; tap <= 6; tap++) {
        sum += vec4(sample(uv + stride * f32(tap)).rgb, 1.0) * exp(-f32(tap * tap) / 14.0);
    }
    return vec4(sum.rgb / sum.a, 0.0);
}

@fragment
fn blur_across(in: Fragment) -> @location(0) vec4f {
    return blur(in.local, vec2(1.0, 0.0));
}

@fragment
fn blur_down(in: Fragment) -> @location(0) vec4f {
    return blur(in.local, vec2(0.0, 1.0));
}

// Any positive power of 0 is 0 and of 1 is 1, so the corners never move.
fn wobbled(uv: vec2f) -> vec2f {
    let power = 1.0 + 0.12 * sin(frame.wobble_and_bloom.y * vec2(1.0, 2.0) + uv.yx * vec2(4.0, 5.0));
    return mix(uv, pow(max(uv, vec2(1e-6)), power), frame.wobble_and_bloom.x);
}

// `first` is the picture, `second` its bloom, and `third` the pen strokes.
@fragment
fn effects(in: Fragment) -> @location(0) vec4f {
    let uv = wobbled(in.local);
    var colour = sample(uv);
    if frame.pen.x > 0.0 {
        let lifted = saturate((colour.rgb - 0.5) * frame.pen.y + 0.5);
        let strokes = textureSampleLevel(third, smoothly, fract(canvas_from_uv(uv) / frame.pen.z), 0.0).rgb;
        // A channel is inked where it is darker than its strokes are light.
        let paper = smoothstep(vec3(-0.25), vec3(0.25), lifted * 1.5 - 1.25 + strokes);
        colour = vec4(mix(colour.rgb, mix(lifted * lifted, sqrt(lifted), paper), frame.pen.x), colour.a);
    }
    if frame.wobble_and_bloom.z > 0.0 {
        colour += vec4(textureSampleLevel(second, smoothly, uv, 0.0).rgb * frame.wobble_and_bloom.z, 0.0);
    }
    return colour;
}
