// The compute rasteriser's second pass: notes which clusters touch each column and each row of tiles.

#include tiler/triangles.wgsl

@compute @workgroup_size(8, 8)
fn note(@builtin(global_invocation_id) id: vec3u) {
    let word = id.x;
    let stripe = id.y;
    let tiles = tiles();
    if word < words_in_a_stripe() && stripe < tiles.x + tiles.y {
        let is_column = stripe < tiles.x;
        let corner = select(vec2u(0u, stripe - tiles.x), vec2u(stripe, 0u), is_column) * TILE;
        let size = select(vec2u(tiles.x, 1u), vec2u(1u, tiles.y), is_column) * TILE;
        var bits = 0u;
        for (var bit = 0u; bit < 32u; bit++) {
            let cluster = word * 32u + bit;
            let box = cluster_boxes[cluster_box_at(id.z, min(cluster, this_round.clusters - 1u))];
            bits |= u32(touches(box, corner, size) & (cluster < this_round.clusters)) << bit;
        }
        stripes[stripe_at(id.z, stripe) + word] = bits;
    }
}
