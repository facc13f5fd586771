// Beams and point lights.
//
// A beam's glow is split in two. The tail is the glow with its peak shaved to a smooth dome, so that a small
// image holds it well. The core is the rest, which is nothing beyond a short distance from the beam.

#include canvas/common.wgsl

const LINEAR = 0.3;
const QUADRATIC = 0.05;
const PULSE_LENGTH = 180.0;

fn glow(away: f32) -> f32 {
    return 1.0 / (1.0 + LINEAR * away + QUADRATIC * away * away);
}

// Within the core, the parabola that meets the glow at the same height and slope.
fn tail(away: f32) -> f32 {
    let core = frame.beam_count.y;
    let height = glow(max(away, core));
    let fall = (LINEAR + 2.0 * QUADRATIC * core) * height * height;
    return height + fall * max(core * core - away * away, 0.0) / (2.0 * core);
}

// The distance from a beam that runs along x from the origin, and how bright its pulse is at the nearest point.
fn away_and_pulse(point: vec2f, span: f32, phase: f32) -> vec2f {
    let along = clamp(point.x, 0.0, span);
    return vec2(distance(point, vec2(along, 0.0)), 1.35 + 0.3 * sin((along + phase) * 6.2831853 / PULSE_LENGTH));
}

fn all_beams(uv: vec2f, tails_only: bool) -> vec4f {
    var sum = vec3(0.0);
    for (var index = 0; index < i32(frame.beam_count.x); index++) {
        let beam = frame.beams[index];
        let run = beam.ends.zw - beam.ends.xy + vec2(1e-4, 0.0);
        let span = length(run);
        let offset = canvas_from_uv(uv) - beam.ends.xy;
        let point = vec2(dot(offset, run), offset.y * run.x - offset.x * run.y) / span;
        let near = away_and_pulse(point, span, beam.colour_and_phase.w);
        sum += beam.colour_and_phase.rgb * near.y * select(glow(near.x), tail(near.x), tails_only);
    }
    return vec4(sum, 0.0);
}

// `shape` is the beam's length and phase.
@fragment
fn beam_core(in: Fragment) -> @location(0) vec4f {
    let near = away_and_pulse(in.local, in.shape.x, in.shape.y);
    return vec4(in.colour.rgb * near.y * max(glow(near.x) - tail(near.x), 0.0), 0.0);
}

@fragment
fn beam_tail(in: Fragment) -> @location(0) vec4f {
    return all_beams(in.local, true);
}

@fragment
fn beam_reference(in: Fragment) -> @location(0) vec4f {
    return all_beams(in.local, false);
}

// `shape` is the linear term, the quadratic term, and the reach.
@fragment
fn light(in: Fragment) -> @location(0) vec4f {
    let away = length(in.local);
    let rim = 1.0 - smoothstep(0.6 * in.shape.z, in.shape.z, away);
    return in.colour * rim / (1.0 + in.shape.x * away + in.shape.y * away * away);
}

@fragment
fn add(in: Fragment) -> @location(0) vec4f {
    return vec4(sample(in.local).rgb, 0.0);
}

// Blended as twice the product, so that a light can brighten as well as dim.
@fragment
fn multiply(in: Fragment) -> @location(0) vec4f {
    return vec4(sample(in.local).rgb / 2.0, 0.5);
}
