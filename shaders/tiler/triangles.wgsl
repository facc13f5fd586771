// What the compute rasteriser's passes leave for one another, and how they project.

#include scene/mesh.wgsl

// As in `vulkan/scene/tiler.rs`. Triangles in a cluster, and pixels in a tile.
const CLUSTER = 32u;
const TILE = vec2u(16u, 32u);
const SQUARES_ACROSS = TILE.x / 2u;

// One round of the passes. Most frames need only one.
struct Round {
    eyes: u32,
    first_cluster: u32,
    clusters: u32,
    // 1 if an earlier round has drawn on the same images.
    resumed: u32,
    // How many draws, or labels' quads, the frame has.
    listed: u32,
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
// For each eye, a stripe for each column of tiles and then for each row, with a bit for each cluster that touches it.
@group(3) @binding(8) var<storage, read_write> stripes: array<u32>;

fn tiles() -> vec2u {
    return (vec2u(view.size) + TILE - 1u) / TILE;
}

fn words_in_a_stripe() -> u32 {
    return (this_round.clusters + 31u) / 32u;
}

fn stripe_at(eye: u32, stripe: u32) -> u32 {
    return (eye * (tiles().x + tiles().y) + stripe) * words_in_a_stripe();
}

fn cluster_box_at(eye: u32, cluster: u32) -> u32 {
    return eye * this_round.clusters + cluster;
}

fn triangle_box_at(eye: u32, triangle: u32) -> u32 {
    return eye * this_round.clusters * CLUSTER + triangle;
}

fn unpacked(pixel: u32) -> vec2u {
    return vec2u(pixel & 0xffffu, pixel >> 16u);
}

fn packed(pixel: vec2u) -> u32 {
    return pixel.x | pixel.y << 16u;
}

fn touches(box: Box, corner: vec2u, size: vec2u) -> bool {
    return all(unpacked(box.x) < corner + size) & all(unpacked(box.y) >= corner);
}

// Each thread has a square of four pixels.
fn pixel_of(square: vec2u, each: u32) -> vec2u {
    return square * 2u + vec2u(each & 1u, each >> 1u);
}

// Corners in homogeneous pixels, (x * w, y * w, w), which need no clipping. Pixels are counted from `origin`, and
// are the more exact the nearer they are to it.
fn projected(positions: mat3x3f, eye: u32, origin: vec2f) -> mat3x3f {
    let half = vec2f(view.size) * 0.5;
    var corners: mat3x3f;
    for (var corner = 0; corner < 3; corner++) {
        let clip = view.eyes[eye].clip_from_world * vec4f(positions[corner], 1.0);
        corners[corner] = vec3f(clip.xy * vec2f(half.x, -half.y) + (half - origin) * clip.w, clip.w);
    }
    return corners;
}

fn normal_of(corners: mat3x3f) -> vec3f {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

// Positive if the corners run clockwise in the image.
fn winding(corners: mat3x3f) -> f32 {
    return dot(normal_of(corners), corners[0]);
}

// How far along each of two sides from a corner a pixel's ray meets their plane, after Möller and Trumbore.
fn shares_at(corner: vec3f, one: vec3f, other: vec3f, rays: Rays, pixel: vec2f) -> vec2f {
    let ray = ray_through(rays, pixel);
    let aside = cross(rays.origin - corner, ray);
    return vec2f(dot(other, aside), -dot(one, aside)) / dot(cross(other, one), ray);
}
