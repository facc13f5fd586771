// Finds the nearest triangle at each pixel of a tile.
//
// A tile looks through every cluster's box, and then at the triangles of those that touch it, a few at a time. So
// nothing is binned, and no list can overflow.

#include tiler/triangles.wgsl

const THREADS = 128u;
const CLUSTERS_AT_ONCE = 1024u;

// A triangle as one tile sees it. Each `vec3f` is a linear function of a pixel's (x, y, 1) within the tile.
struct Face {
    // No edge is negative inside the triangle.
    edge_0: vec3f,
    first_pixel: u32,
    edge_1: vec3f,
    last_pixel: u32,
    edge_2: vec3f,
    slot: u32,
    depth: vec3f,
    rank: u32,
}

// For each of a thread's pixels.
struct Nearest {
    // The bits of its depth, with its rank.
    keys: vec4u,
    // Its slot in `triangles`, or -1.
    slots: vec4i,
}

var<workgroup> near_clusters: array<u32, CLUSTERS_AT_ONCE>;
var<workgroup> faces: array<Face, THREADS>;
// These only grow, so each list starts where the last one ended.
var<workgroup> clusters_found: atomic<u32>;
var<workgroup> faces_found: atomic<u32>;

// The whole workgroup calls this. `at` is the top left of the thread's pixels, and `drawn` their depths so far.
fn search(at: vec2u, eye: u32, thread: u32, drawn: vec4f) -> Nearest {
    if thread == 0u {
        atomicStore(&clusters_found, 0u);
        atomicStore(&faces_found, 0u);
    }
    let tile = at / TILE * TILE;
    var nearest = Nearest(bitcast<vec4u>(drawn), vec4i(-1));
    var clusters_done = 0u;
    var faces_done = 0u;
    for (var start = 0u; start < this_round.clusters; start += CLUSTERS_AT_ONCE) {
        workgroupBarrier();
        let end = min(start + CLUSTERS_AT_ONCE, this_round.clusters);
        for (var cluster = start + thread; cluster < end; cluster += THREADS) {
            if touches(cluster_boxes[cluster_box_at(eye, cluster)], tile, TILE) {
                near_clusters[atomicAdd(&clusters_found, 1u) - clusters_done] = cluster;
            }
        }
        workgroupBarrier();
        let clusters = atomicLoad(&clusters_found) - clusters_done;
        clusters_done += clusters;
        for (var first = 0u; first < clusters; first += THREADS / CLUSTER) {
            let entry = first + thread / CLUSTER;
            if entry < clusters {
                offer(near_clusters[entry] * CLUSTER + thread % CLUSTER, tile, eye, faces_done);
            }
            workgroupBarrier();
            let count = atomicLoad(&faces_found) - faces_done;
            faces_done += count;
            for (var face = 0u; face < count; face++) {
                if touches(Box(faces[face].first_pixel, faces[face].last_pixel), at, vec2u(2u)) {
                    nearest = nearer(nearest, faces[face], vec2f(at - tile));
                }
            }
            workgroupBarrier();
        }
    }
    return nearest;
}

// Adds a triangle to `faces`, unless it misses the tile.
fn offer(slot: u32, tile: vec2u, eye: u32, faces_done: u32) {
    let box = triangle_boxes[triangle_box_at(eye, slot)];
    if !touches(box, tile, TILE) {
        return;
    }
    let corners = projected(triangles[slot].positions, eye, vec2f(tile));
    let turn = winding(corners);
    let edges = mat3x3f(edge(corners[1], corners[2]), edge(corners[2], corners[0]), edge(corners[0], corners[1]));
    let inward = edges * sign(turn);
    if turn != 0.0 && reaches_tile(inward[0]) && reaches_tile(inward[1]) && reaches_tile(inward[2]) {
        // The edges add up to the normal, but a small triangle's would lose most of their digits in the sum.
        let depth = normal_of(corners) * (view.near / turn);
        let face = Face(inward[0], box.x, inward[1], box.y, inward[2], slot, depth, triangles[slot].rank);
        faces[atomicAdd(&faces_found, 1u) - faces_done] = face;
    }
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

fn nearer(before: Nearest, face: Face, in_tile: vec2f) -> Nearest {
    let inside = min(at_four(face.edge_0, in_tile), min(at_four(face.edge_1, in_tile), at_four(face.edge_2, in_tile)));
    let depths = bitcast<vec4u>(at_four(face.depth, in_tile));
    // A negative depth has its top bit set, so this clips at both ends.
    let covered = (inside >= vec4f(0.0)) & (depths <= bitcast<vec4u>(vec4f(1.0)));
    let keys = depths | vec4u(face.rank);
    let slots = vec4i(i32(face.slot));
    // Faces come in any order, so a tie goes to the later triangle, as in a raster pass.
    let wins = covered & ((keys > before.keys) | ((keys == before.keys) & (slots > before.slots)));
    return Nearest(select(before.keys, keys, wins), select(before.slots, slots, wins));
}

fn at_four(linear: vec3f, in_tile: vec2f) -> vec4f {
    let x = in_tile.x + vec4f(0.5, 1.5, 0.5, 1.5);
    let y = in_tile.y + vec4f(0.5, 0.5, 1.5, 1.5);
    return fma(vec4f(linear.x), x, fma(vec4f(linear.y), y, vec4f(linear.z)));
}

fn depths_of(nearest: Nearest) -> vec4f {
    return min(bitcast<vec4f>(nearest.keys & vec4u(~RANK_ON_TOP)), vec4f(1.0));
}
