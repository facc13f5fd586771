// Draws labels with no raster pass. Their quads are boxed as triangles are, and blended in order.

#include scene/lettering.wgsl
#include tiler/boxes.wgsl

@group(3) @binding(7) var<storage> quads: array<Quad>;
@group(2) @binding(2) var picture: texture_storage_2d_array<rgba8unorm, read_write>;

@compute @workgroup_size(CLUSTER)
fn box_quads(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    var own = array(NOWHERE, NOWHERE);
    if id.x < this_round.listed {
        let quad = quads[id.x];
        let right = quad.corner + quad.right;
        let down = quad.corner + quad.down;
        for (var eye = 0u; eye < this_round.eyes; eye++) {
            let upper = box_of(mat3x3f(quad.corner, right, down), eye, 0.0);
            own[eye] = united(upper, box_of(mat3x3f(down, right, right + quad.down), eye, 0.0));
        }
    }
    keep_boxes(own, id.x / CLUSTER, lane);
}

@compute @workgroup_size(TILE.x / 2u, TILE.y / 2u)
fn letter(@builtin(global_invocation_id) id: vec3u) {
    for (var cluster = 0u; cluster < this_round.clusters; cluster++) {
        if touches(cluster_boxes[cluster_box_at(id.z, cluster)], id.xy * 2u, vec2u(2u)) {
            for (var quad = cluster * CLUSTER; quad < (cluster + 1u) * CLUSTER; quad++) {
                if touches(triangle_boxes[triangle_box_at(id.z, quad)], id.xy * 2u, vec2u(2u)) {
                    for (var each = 0u; each < 4u; each++) {
                        blend(quads[quad], pixel_of(id.xy, each), id.z);
                    }
                }
            }
        }
    }
}

fn blend(quad: Quad, at: vec2u, eye: u32) {
    let rays = rays_of(eye);
    let pixel = vec2f(at) + 0.5;
    let share = shares_at(quad.corner, quad.right, quad.down, rays, pixel);
    let ray = ray_through(rays, pixel);
    let ahead = dot(quad.corner + share.x * quad.right + share.y * quad.down - rays.origin, ray) / dot(ray, ray);
    if all(share >= vec2f(0.0)) && all(share < vec2f(1.0)) && ahead >= view.near && all(at < vec2u(view.size)) {
        let span = quad.bounds.zw - quad.bounds.xy;
        let rightwards = (shares_at(quad.corner, quad.right, quad.down, rays, pixel + vec2f(1.0, 0.0)) - share) * span;
        let downwards = (shares_at(quad.corner, quad.right, quad.down, rays, pixel + vec2f(0.0, 1.0)) - share) * span;
        let place = quad.bounds.xy + share * span;
        let ink = lettered(Lettering(place, rightwards, downwards, quad.bounds.zw, quad.style, view.near / ahead), at, eye);
        textureStore(picture, at, eye, ink + textureLoad(picture, at, eye) * (1.0 - ink.a));
    }
}
