// What the compute rasteriser's first pass leaves for its second, and how both project.

#include scene/mesh.wgsl

// As in `vulkan/scene/tiler.rs`. Triangles in a cluster.
const CLUSTER = 32u;

// One round of the two passes. Most frames need only one for their eyes, and one for the sun.
struct Round {
    size: vec2u,
    layers: u32,
    // 1 for the near shadow map.
    from_sun: u32,
    first_cluster: u32,
    clusters: u32,
    // 1 if an earlier round has drawn on the same images.
    resumed: u32,
    draws: u32,
}

// Posed and lit, with a column for each corner.
struct Triangle {
    positions: mat3x3f,
    in_shadow_map: mat3x3f,
    tones: mat3x2f,
    mark: u32,
    // Bits that are set in its depth while that is compared, so that it can win over nearer things.
    rank: u32,
}

// The bits of a depth from 0 to 1 are below both.
const RANK_HIDDEN = 0x3fffffffu;
const RANK_ON_TOP = 0x40000000u;

// The first and last pixel that something may cover, each with x in its low half and y in its high half.
alias Box = vec2u;
const NOWHERE = Box(0xffffffffu, 0u);

var<immediate> this_round: Round;
@group(3) @binding(0) var<storage, read_write> triangles: array<Triangle>;
@group(3) @binding(1) var<storage, read_write> triangle_boxes: array<Box>;
@group(3) @binding(2) var<storage, read_write> cluster_boxes: array<Box>;

fn cluster_box_at(layer: u32, cluster: u32) -> u32 {
    return layer * this_round.clusters + cluster;
}

fn triangle_box_at(layer: u32, triangle: u32) -> u32 {
    return layer * this_round.clusters * CLUSTER + triangle;
}

fn unpacked(pixel: u32) -> vec2u {
    return vec2u(pixel & 0xffffu, pixel >> 16u);
}

fn packed(pixel: vec2u) -> u32 {
    return pixel.x | pixel.y << 16u;
}

// Corners in homogeneous pixels, (x * w, y * w, w), which need no clipping; and their depths, times w.
struct Projected {
    corners: mat3x3f,
    depths: vec3f,
}

// Pixels are counted from `origin`, and are the more exact the nearer they are to it.
fn projected(positions: mat3x3f, layer: u32, origin: vec2f) -> Projected {
    var clip_from_world = view.eyes[0].clip_from_world;
    if this_round.from_sun == 1u {
        clip_from_world = view.shadow_from_world[0];
    } else if layer == 1u {
        clip_from_world = view.eyes[1].clip_from_world;
    }
    let half = vec2f(this_round.size) * 0.5;
    var own: Projected;
    for (var corner = 0; corner < 3; corner++) {
        let clip = clip_from_world * vec4f(positions[corner], 1.0);
        own.corners[corner] = vec3f(clip.xy * vec2f(half.x, -half.y) + (half - origin) * clip.w, clip.w);
        own.depths[corner] = clip.z;
    }
    return own;
}

fn normal_of(corners: mat3x3f) -> vec3f {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

// Positive if the corners run clockwise in the image.
fn winding(corners: mat3x3f) -> f32 {
    return dot(normal_of(corners), corners[0]);
}
