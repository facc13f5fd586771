// Poses and lights a mesh's vertices.

#include scene/finish.wgsl

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    // Tone, finish, whether it is two-sided, and axis.
    @location(2) paint: vec4u,
    @location(3) joints: vec4u,
    @location(4) weights: vec4f,
}

struct Placed {
    first_joint: u32,
    glow: f32,
}

struct Batch {
    // 1 for scenery, which has its own shadow map.
    scenery: u32,
    // For a pass that draws one eye.
    eye: u32,
}

var<immediate> batch: Batch;
@group(0) @binding(2) var<storage> placed: array<Placed>;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_test: sampler_comparison;

struct Lit {
    position: vec3f,
    normal: vec3f,
    // The tone in shadow, and what the sun adds to it.
    tones: vec2f,
    in_shadow_map: vec3f,
    mark: u32,
}

fn world_from_mesh(vertex: Vertex, instance: u32) -> Joint {
    let own = vertex.joints + placed[instance].first_joint;
    var joint = joints[own.x];
    if vertex.weights.x < 1.0 {
        joint = joint * vertex.weights.x + joints[own.y] * vertex.weights.y
            + joints[own.z] * vertex.weights.z + joints[own.w] * vertex.weights.w;
    }
    return joint;
}

// Light is reckoned from the middle of the head, never from an eye, so that both eyes see the same tones.
fn light(vertex: Vertex, instance: u32, scenery: u32) -> Lit {
    let joint = world_from_mesh(vertex, instance);
    let position = vec4f(vertex.position, 1.0) * joint;
    let towards_head = normalize(view.head - position);
    let axes = transpose(joint);
    let squares = vec3f(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    var normal = normalize(vec4f(vertex.normal / squares, 0.0) * joint);
    if vertex.paint.z != 0u && dot(normal, towards_head) < 0.0 {
        normal = -normal;
    }

    let paint = f32(vertex.paint.x) / 255.0;
    let finish = vertex.paint.y;
    let sunward = dot(normal, view.sky.towards_sun);
    // Light from above, from the side and from the head keeps the form of things that are wholly in shade. Within
    // reach there is more of it and less sun, so that what the player handles is clear wherever the sun is.
    let close = saturate(3.4 - distance(position, view.anchor)) * f32(scenery == 0u);
    let headlight = mix(0.55, 1.0, close) * dot(normal, towards_head);
    let fill = 0.85 + 0.3 * normal.y + 0.2 * dot(normal, view.sky.across_sun) + headlight;
    let sun = mix(0.85, 0.6, close) * smoothstep(-0.15, 0.8, sunward);
    var tones = paint * vec2f(view.sky.skylight * fill, view.sky.sunlight * sun);
    if finish == METAL {
        let gleam = dot(normal, normalize(view.sky.towards_sun + towards_head));
        tones.y = 0.8 * tones.y + 0.6 * smoothstep(0.82, 0.97, gleam);
    } else if finish == UNLIT {
        tones = vec2f(paint, 0.0);
    }
    let glow = placed[instance].glow;
    tones = tones * (1.0 - abs(glow)) + vec2f(max(glow, 0.0), 0.0);

    let lifted = position + normal * 1.5 * view.shadow_texel[scenery];
    let shadow = view.shadow_from_world[scenery] * vec4f(lifted, 1.0);
    let mark = pack_mark(placed[instance].first_joint + vertex.joints.x, finish, vertex.paint.w, scenery);
    return Lit(position, normal, tones, vec3f(shadow.xy * vec2f(0.5, -0.5) + 0.5, shadow.z), mark);
}

fn with_tone(mark: u32, tone: f32) -> u32 {
    return mark | u32(tone * 255.0 + 0.5);
}

fn shadowed(tones: vec2f, in_shadow_map: vec3f) -> f32 {
    return shadowed_by(shadow_map, tones, in_shadow_map);
}

fn shadowed_by(map: texture_depth_2d, tones: vec2f, in_shadow_map: vec3f) -> f32 {
    let sunlit = textureSampleCompareLevel(map, shadow_test, in_shadow_map.xy, in_shadow_map.z);
    return saturate(tones.x + tones.y * sunlit);
}
