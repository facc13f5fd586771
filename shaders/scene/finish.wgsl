// What a surface's finish and the air in front of it do to its tone.

#include scene/view.wgsl

// As in `assets::model::Finish`.
const PLAIN = 0u;
const UNLIT = 1u;
const METAL = 2u;
const BRICK = 3u;
const WOOD = 4u;
const WATER = 5u;

// What the scene pass keeps of a pixel, beside its depth. The low eight bits are its tone.
fn pack_mark(joint: u32, finish: u32, axis: u32, scenery: u32) -> u32 {
    return joint << 14u | scenery << 13u | axis << 11u | finish << 8u;
}

// A point on a surface, laid flat along one of its part's own axes.
struct Chart {
    // In metres.
    place: vec2f,
    // Metres of `place` to a radian, as seen from the middle of the head, so the same in both eyes.
    spread: vec2f,
    level: bool,
}

fn is_scenery(mark: u32) -> bool {
    return (mark & (1u << 13u)) != 0u;
}

fn finish_of(mark: u32) -> u32 {
    return (mark >> 8u) & 7u;
}

fn axis_of(mark: u32) -> u32 {
    return (mark >> 11u) & 3u;
}

fn chart_of(mark: u32, position: vec3f, normal: vec3f) -> Chart {
    let part = transpose(joints[mark >> 14u]);
    let axis = axis_of(mark);
    let across = normalize(select(part[0], part[2], axis == 0u));
    let up = normalize(select(part[1], part[2], axis == 1u));
    let offset = position - part[3];
    let sight = position - view.head;
    let facing = dot(normal, sight);
    let slide = normal * (facing / (facing * facing + 1e-4 * dot(sight, sight) * dot(normal, normal)));
    let spread = vec2f(length(across - slide * dot(across, sight)), length(up - slide * dot(up, sight)));
    return Chart(vec2f(dot(offset, across), dot(offset, up)), spread * length(sight), axis == 1u);
}

fn finished(lit: f32, mark: u32, chart: Chart) -> f32 {
    let finish = finish_of(mark);
    if finish == BRICK {
        return lit * bricks(chart, is_scenery(mark));
    }
    if finish > BRICK {
        // Both are streaks: grain along a plank, and ripples across a river.
        let stretch = select(vec2f(0.002, 0.02), vec2f(2.2, 0.14), finish == WOOD);
        let blur = dot(chart.spread, stretch) * view.pixel_angle;
        let streak = smoothstep(0.5, 0.62, noise_at(chart.place * stretch).y) - 0.3;
        return lit * (1.0 - 0.4 * streak * saturate(1.5 - 120.0 * blur));
    }
    return lit;
}

// Courses in a running bond. Scenery is built of blocks large enough to be seen from afar.
fn bricks(chart: Chart, scenery: bool) -> f32 {
    let size = select(vec2f(0.27, 0.09), vec2f(0.36, 0.24), chart.level) * select(1.0, 4.0, scenery);
    let pixel = chart.spread * view.pixel_angle;
    let course = floor(chart.place.y / size.y);
    let laid = chart.place / size + vec2f(0.5 * course, 0.0);
    let to_joint = (0.5 - abs(fract(laid) - 0.5)) * size;
    let width = size.x * 0.024;
    let joint = max(stroke(to_joint.x, width, pixel.x * 1.5), stroke(to_joint.y, width, pixel.y * 1.5));
    let firing = hash(floor(laid) + 500.0);
    let shown = saturate(0.25 * min(size.x / pixel.x, size.y / pixel.y) - 0.6);
    return mix(0.93, (1.1 - 0.3 * firing * firing) * (1.0 - 0.92 * joint), shown);
}

// How much of a thing this far away is lost in the air.
fn haze_at(range: f32) -> f32 {
    return range / (range + view.sky.haze_distance);
}
