// Boxes triangles, and their clusters, in each eye's image.

#include tiler/triangles.wgsl

// In pixels. More than two passes' projections can differ by.
const SLACK = 0.01;
// Where a long edge is cut at the nearest depth, few of its digits are left.
const CUT_SLACK = 32.0;

var<workgroup> boxes: array<array<Box, 2>, CLUSTER>;

// The whole workgroup calls this, with a triangle's box in each eye.
fn keep_boxes(own: array<Box, 2>, cluster: u32, lane: u32) {
    boxes[lane] = own;
    triangle_boxes[triangle_box_at(0u, cluster * CLUSTER + lane)] = own[0];
    triangle_boxes[triangle_box_at(1u, cluster * CLUSTER + lane)] = own[1];
    workgroupBarrier();
    if lane < 2u {
        var around = NOWHERE;
        for (var each = 0u; each < CLUSTER; each++) {
            around = united(around, boxes[each][lane]);
        }
        cluster_boxes[cluster_box_at(lane, cluster)] = around;
    }
}

fn united(one: Box, other: Box) -> Box {
    return Box(packed(min(unpacked(one.x), unpacked(other.x))), packed(max(unpacked(one.y), unpacked(other.y))));
}

// `drawn_winding` is the sign of the winding that is drawn, or 0 for both.
fn box_of(positions: mat3x3f, eye: u32, drawn_winding: f32) -> Box {
    let corners = projected(positions, eye, vec2f(0.0));
    let size = vec2f(view.size);
    let rows = transpose(corners);
    let x = rows[0];
    let y = rows[1];
    let w = rows[2];
    let outside = all(x < vec3f(0.0)) || all(y < vec3f(0.0)) || all(x > w * size.x) || all(y > w * size.y);
    if outside || all(w < vec3f(view.near)) || !(winding(corners) * drawn_winding >= 0.0) {
        return NOWHERE;
    }
    var least = size;
    var most = vec2f(0.0);
    for (var corner = 0; corner < 3; corner++) {
        let start = corners[corner];
        let end = corners[(corner + 1) % 3];
        if start.z >= view.near {
            least = min(least, start.xy / start.z - SLACK);
            most = max(most, start.xy / start.z + SLACK);
        }
        if (start.z >= view.near) != (end.z >= view.near) {
            let cut = mix(start.xy, end.xy, (view.near - start.z) / (end.z - start.z)) / view.near;
            least = min(least, cut - CUT_SLACK);
            most = max(most, cut + CUT_SLACK);
        }
    }
    let first = max(ceil(least - 0.5), vec2f(0.0));
    let last = min(floor(most - 0.5), size - 1.0);
    return select(NOWHERE, Box(packed(vec2u(first)), packed(vec2u(last))), all(first <= last));
}
