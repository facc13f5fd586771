// The compute rasteriser's first pass: poses and lights each triangle, and boxes it and its cluster in each eye.

#include scene/blank.wgsl
#include tiler/boxes.wgsl

// Copies of one run of indices. Each copy starts a new cluster.
struct Draw {
    first_cluster: u32,
    first_index: u32,
    triangles: u32,
    first_placed: u32,
    // The sign of the winding that is drawn, or 0 for both.
    winding: f32,
    // 0 for what is near the player, 1 for scenery, or BLANKS.
    source: u32,
}

const BLANKS = 2u;

// `assets::model::Vertex`, as it lies in memory.
struct PackedVertex {
    position: vec3f,
    normal: u32,
    paint: u32,
    low_joints: u32,
    high_joints: u32,
    weights: u32,
}

@group(3) @binding(3) var<storage> draws: array<Draw>;
@group(3) @binding(4) var<storage> blanks: array<Blank>;
@group(3) @binding(5) var<storage> vertices: array<PackedVertex>;
@group(3) @binding(6) var<storage> indices: array<u32>;

@compute @workgroup_size(CLUSTER)
fn setup(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let cluster = this_round.first_cluster + group.x;
    let draw = draw_of(cluster);
    let each_copy = (draw.triangles + CLUSTER - 1u) / CLUSTER;
    let copy = (cluster - draw.first_cluster) / each_copy;
    let index = (cluster - draw.first_cluster) % each_copy * CLUSTER + lane;
    let first = draw.first_index + 3u * min(index, draw.triangles - 1u);

    var triangle: Triangle;
    var role = LABEL;
    if draw.source == BLANKS {
        role = blanks[first].role;
        triangle.positions = mat3x3f(blanks[first].position, blanks[first + 1u].position, blanks[first + 2u].position);
        triangle.rank = select(select(0u, RANK_ON_TOP, role == LABEL_ON_TOP), RANK_HIDDEN, role >= HIDDEN_AREA);
    } else {
        triangle = lit_triangle(first, draw.first_placed + copy, draw.source);
    }

    var own = array(NOWHERE, NOWHERE);
    for (var eye = 0u; eye < this_round.eyes; eye++) {
        if index < draw.triangles && is_for_eye(role, eye) {
            own[eye] = box_of(triangle.positions, eye, draw.winding);
        }
    }
    if own[0].x != NOWHERE.x || own[1].x != NOWHERE.x {
        triangles[group.x * CLUSTER + lane] = triangle;
    }
    keep_boxes(own, group.x, lane);
}

fn draw_of(cluster: u32) -> Draw {
    var low = 0u;
    var high = this_round.listed;
    while high - low > 1u {
        let middle = (low + high) / 2u;
        if draws[middle].first_cluster <= cluster {
            low = middle;
        } else {
            high = middle;
        }
    }
    return draws[low];
}

fn lit_triangle(first_index: u32, instance: u32, scenery: u32) -> Triangle {
    var triangle: Triangle;
    // Backwards, because the mark is the first corner's, as in a raster pass.
    for (var corner = 2; corner >= 0; corner--) {
        let own = vertices[indices[first_index + u32(corner)]];
        let own_joints = vec4u(unpacked(own.low_joints), unpacked(own.high_joints));
        let paint = (vec4u(own.paint) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u);
        let vertex = Vertex(own.position, unpack4x8snorm(own.normal).xyz, paint, own_joints, unpack4x8unorm(own.weights));
        let lit = light(vertex, instance, scenery);
        triangle.positions[corner] = lit.position;
        triangle.in_shadow_map[corner] = lit.in_shadow_map;
        triangle.tones[corner] = lit.tones;
        triangle.mark = lit.mark;
    }
    return triangle;
}
