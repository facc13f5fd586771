// A triangle as one tile sees it.

#include tiler/triangles.wgsl

// Each `vec3f` is a linear function of a pixel's (x, y, 1) within the tile. A key is the bits of a depth, with a rank.
struct Face {
    // No edge is negative inside the triangle.
    edge_0: vec3f,
    // The squares of four pixels that its box touches, or none if it misses the tile after all.
    squares: u32,
    edge_1: vec3f,
    // None of its pixels has a greater key.
    nearest_key: u32,
    edge_2: vec3f,
    // In `triangles`.
    slot: i32,
    depth: vec3f,
    rank: u32,
}

fn face_of(slot: u32, tile: vec2u, eye: u32) -> Face {
    let box = triangle_boxes[triangle_box_at(eye, slot)];
    let first = max(unpacked(box.x), tile) - tile;
    let last = min(unpacked(box.y) - tile, TILE - 1u);
    let corners = projected(triangles[slot].positions, eye, vec2f(tile));
    let turn = winding(corners);
    let edges = mat3x3f(edge(corners[1], corners[2]), edge(corners[2], corners[0]), edge(corners[0], corners[1]));
    let inward = edges * sign(turn);
    let reaches = turn != 0.0 && reaches_tile(inward[0]) && reaches_tile(inward[1]) && reaches_tile(inward[2]);
    let squares = select(0u, squares_between(first / 2u, last / 2u), reaches);

    // The edges add up to the normal, but a small triangle's would lose most of their digits in the sum.
    let depth = normal_of(corners) * (view.near / turn);
    let closest = max(min(corners[0].z, min(corners[1].z, corners[2].z)), view.near);
    let rank = triangles[slot].rank;
    let nearest_key = bitcast<u32>(view.near / closest * 1.001) | rank;
    return Face(inward[0], squares, inward[1], nearest_key, inward[2], i32(slot), depth, rank);
}

// A bit for each column of squares, and above those for each row.
fn squares_between(first: vec2u, last: vec2u) -> u32 {
    let bits = (vec2u(2u) << last) - (vec2u(1u) << first);
    return bits.x | bits.y << SQUARES_ACROSS;
}

// Two triangles that share an edge work it out from the same end, so they round alike and leave no gap.
fn edge(start: vec3f, end: vec3f) -> vec3f {
    let backwards = select(start.x > end.x, select(start.y > end.y, start.z > end.z, start.y == end.y), start.x == end.x);
    let low = select(start, end, backwards);
    let high = select(end, start, backwards);
    return cross(low, high - low) * select(1.0, -1.0, backwards);
}

fn reaches_tile(edge: vec3f) -> bool {
    return dot(max(edge.xy, vec2f(0.0)), vec2f(TILE)) + edge.z >= 0.0;
}
