// Finds the nearest triangle at each pixel of a tile.
//
// The clusters that touch both the tile's column and its row are sifted for triangles, a few at a time, so no list
// can overflow. The lists are short on purpose: a tile mostly waits for memory, and the less of the workgroups' own
// it takes, the more tiles wait at once.

#include tiler/face.wgsl

const THREADS = 128u;
const CLUSTERS_AT_ONCE = 16u;
const FACES_AT_ONCE = 64u;

// For each of a thread's pixels.
struct Nearest {
    keys: vec4u,
    // In `triangles`, or -1.
    slots: vec4i,
}

var<workgroup> near_clusters: array<u32, CLUSTERS_AT_ONCE>;
var<workgroup> near_slots: array<u32, CLUSTERS_AT_ONCE * CLUSTER>;
var<workgroup> faces: array<Face, FACES_AT_ONCE>;
// These only grow, so each list starts where the last one ended.
var<workgroup> clusters_found: atomic<u32>;
var<workgroup> slots_found: atomic<u32>;
var<workgroup> faces_found: atomic<u32>;

var<private> tile: vec2u;
var<private> eye: u32;
var<private> thread: u32;
var<private> slots_done: u32;
var<private> faces_done: u32;
var<private> nearest: Nearest;

// The whole workgroup calls this, and the two that follow. `drawn` has the depths of the thread's pixels so far.
fn search(group: vec3u, own: u32, drawn: vec4f) -> Nearest {
    tile = group.xy * TILE;
    eye = group.z;
    thread = own;
    nearest = Nearest(bitcast<vec4u>(drawn), vec4i(-1));
    if thread == 0u {
        atomicStore(&clusters_found, 0u);
        atomicStore(&slots_found, 0u);
        atomicStore(&faces_found, 0u);
    }
    let column = stripe_at(eye, group.x);
    let row = stripe_at(eye, tiles().x + group.y);
    var clusters_done = 0u;
    for (var start = 0u; start < words_in_a_stripe(); start += THREADS) {
        let word = start + thread;
        var bits = 0u;
        if word < words_in_a_stripe() {
            bits = stripes[column + word] & stripes[row + word];
        }
        workgroupBarrier();
        // Each thread takes places in a queue for its word's clusters, and lists them as their turns come.
        var place = 0u;
        if bits != 0u {
            place = atomicAdd(&clusters_found, countOneBits(bits)) - clusters_done;
        }
        workgroupBarrier();
        let clusters = atomicLoad(&clusters_found) - clusters_done;
        clusters_done += clusters;
        for (var first = 0u; first < clusters; first += CLUSTERS_AT_ONCE) {
            for (; bits != 0u && place < first + CLUSTERS_AT_ONCE; place++) {
                near_clusters[place - first] = word * 32u + firstTrailingBit(bits);
                bits &= bits - 1u;
            }
            sift(min(CLUSTERS_AT_ONCE, clusters - first));
        }
    }
    return nearest;
}

// Draws the triangles of this many `near_clusters`.
fn sift(clusters: u32) {
    workgroupBarrier();
    for (var entry = thread / CLUSTER; entry < clusters; entry += THREADS / CLUSTER) {
        let slot = near_clusters[entry] * CLUSTER + thread % CLUSTER;
        if touches(triangle_boxes[triangle_box_at(eye, slot)], tile, TILE) {
            near_slots[atomicAdd(&slots_found, 1u) - slots_done] = slot;
        }
    }
    workgroupBarrier();
    let slots = atomicLoad(&slots_found) - slots_done;
    slots_done += slots;
    for (var first = 0u; first < slots; first += FACES_AT_ONCE) {
        if thread < FACES_AT_ONCE && first + thread < slots {
            let face = face_of(near_slots[first + thread], tile, eye);
            if face.squares != 0u {
                faces[atomicAdd(&faces_found, 1u) - faces_done] = face;
            }
        }
        draw_faces();
    }
}

fn draw_faces() {
    workgroupBarrier();
    let count = atomicLoad(&faces_found) - faces_done;
    faces_done += count;
    let square = vec2u(thread % SQUARES_ACROSS, thread / SQUARES_ACROSS);
    let own_bits = squares_between(square, square);
    // Each thread first notes which faces may show in its square, so that neighbours then draw different ones at once.
    for (var first = 0u; first < count; first += 32u) {
        let furthest = min(min(nearest.keys.x, nearest.keys.y), min(nearest.keys.z, nearest.keys.w));
        var shown = 0u;
        for (var each = first; each < min(first + 32u, count); each++) {
            shown |= u32(((faces[each].squares & own_bits) == own_bits) & (faces[each].nearest_key >= furthest)) << (each - first);
        }
        for (; shown != 0u; shown &= shown - 1u) {
            nearest = nearer(nearest, faces[first + firstTrailingBit(shown)], square);
        }
    }
    workgroupBarrier();
}

fn nearer(before: Nearest, face: Face, square: vec2u) -> Nearest {
    let inside = min(at_four(face.edge_0, square), min(at_four(face.edge_1, square), at_four(face.edge_2, square)));
    let depths = bitcast<vec4u>(at_four(face.depth, square));
    // A negative depth has its top bit set, so this clips at both ends.
    let covered = (inside >= vec4f(0.0)) & (depths <= bitcast<vec4u>(vec4f(1.0)));
    let keys = depths | vec4u(face.rank);
    let slots = vec4i(face.slot);
    // Faces come in any order, so a tie goes to the later triangle, as in a raster pass.
    let wins = covered & ((keys > before.keys) | ((keys == before.keys) & (slots > before.slots)));
    return Nearest(select(before.keys, keys, wins), select(before.slots, slots, wins));
}

fn at_four(linear: vec3f, square: vec2u) -> vec4f {
    let x = f32(square.x * 2u) + vec4f(0.5, 1.5, 0.5, 1.5);
    let y = f32(square.y * 2u) + vec4f(0.5, 0.5, 1.5, 1.5);
    return fma(vec4f(linear.x), x, fma(vec4f(linear.y), y, vec4f(linear.z)));
}

fn depths_of(found: Nearest) -> vec4f {
    return min(bitcast<vec4f>(found.keys & vec4u(~RANK_ON_TOP)), vec4f(1.0));
}
