// The sky's tone in each direction.

#include scene/view.wgsl

const SUN_RADIUS = 0.055;
const STARS_ACROSS_A_FACE = 22.0;
const POLE = vec3f(0.24, 0.94, -0.24);

fn clear_sky(direction: vec3f) -> f32 {
    return mix(view.sky.horizon_tone, view.sky.zenith_tone, smoothstep(0.05, 0.95, sqrt(max(direction.y, 0.0))));
}

fn sky_tone(direction: vec3f) -> f32 {
    var tone = clear_sky(direction);
    if view.sky.firmament > 0.0 {
        tone = with_firmament(tone, direction);
    }
    if view.sky.stars > 0.0 {
        tone = mix(tone, 1.0, star(direction) * saturate(direction.y * 8.0));
    }
    tone = with_sun(tone, direction);
    if view.sky.clouds > 0.0 {
        tone = with_clouds(tone, direction);
    }
    return tone;
}

fn with_sun(behind: f32, direction: vec3f) -> f32 {
    let away = distance(direction, view.sky.towards_sun);
    let around = vec2f(dot(direction, view.sky.across_sun), dot(direction, view.sky.above_sun));
    let beam = smoothstep(0.44, 0.56, noise_at(around * 0.55 * inverseSqrt(dot(around, around) + 1e-9)).y);
    let nearness = saturate(1.0 - 0.55 * away);
    let glare = nearness * nearness * nearness * nearness;
    let beams = (beam - 0.55) * 0.5 * nearness * saturate(direction.y * 5.0);
    let tone = behind + view.sky.sun_rays * (beams + 0.6 * glare * glare);
    let disc = saturate((SUN_RADIUS - away) / view.pixel_angle);
    return mix(tone, 1.0, disc) * (1.0 - stroke(away - SUN_RADIUS, 0.0022, view.pixel_angle));
}

// Heaps of cumulus, lit from above, that flatten towards the horizon.
fn with_clouds(behind: f32, direction: vec3f) -> f32 {
    let reach = 0.42 / (max(direction.y, 0.0) + 0.34);
    let place = direction.xz * reach + vec2f(view.sky.drift, 0.0);
    let bank = noise_at(place * 0.23 + 0.3).y;
    let billow = noise_at(place * 0.6).x;
    let above = noise_at((place - direction.xz * reach * reach * 0.03) * 0.6).x;
    let thinning = 0.3 * direction.y + saturate(0.5 - direction.y * 14.0);
    let depth = 0.7 * bank + 0.6 * billow + 0.55 * view.sky.clouds - 0.95 - thinning;
    let shade = saturate(0.6 + (above - billow) * 5.0 + depth - 0.6 * billow);
    let tone = view.sky.cloud_tone * (1.0 - 0.42 * shade);
    return mix(behind, tone, saturate(depth / (view.pixel_angle * reach * 8.0)));
}

// At most one star to a cell; the brightest have four points.
fn star(direction: vec3f) -> f32 {
    let place = on_cube(direction) * (STARS_ACROSS_A_FACE / 2.0);
    let cell = floor(place) + 40.0 + 23.0 * dot(sign(direction), vec3f(1.0, 2.0, 4.0));
    let luck = hash(cell);
    let offset = abs(fract(place) - 0.25 - 0.5 * fract(luck * vec2f(57.0, 331.0)));
    let rank = fract(luck * 13.0);
    let size = 0.03 + 0.22 * rank * rank * rank * rank;
    let pixel = view.pixel_angle * STARS_ACROSS_A_FACE * 0.6;
    let spread = offset.x + offset.y + 26.0 * offset.x * offset.y * rank;
    return saturate((size - spread) / pixel + 0.5) * saturate((view.sky.stars - luck) * 20.0);
}

// The spheres of heaven: graduated rings about a pole, joined by spokes.
fn with_firmament(behind: f32, direction: vec3f) -> f32 {
    let from_pole = acos(clamp(dot(direction, POLE), -1.0, 1.0));
    let around = direction - POLE * dot(direction, POLE);
    let turn = atan2(around.x, around.z) / 6.2831853;
    let ring = (fract(from_pole * 4.0) - 0.5) / 4.0;
    let girth = 6.2831853 * length(around);
    let pixel = view.pixel_angle;
    let band = step(abs(ring), 0.016);
    let rims = stroke(abs(ring) - 0.016, 0.0024, pixel);
    let ticks = stroke((fract(turn * 72.0) - 0.5) / 72.0 * girth, 0.002, pixel) * band;
    let spokes = stroke((fract(turn * 12.0) - 0.5) / 12.0 * girth, 0.0014, pixel) * step(0.14, from_pole);
    let shown = view.sky.firmament * saturate(direction.y * 6.0);
    let opposite = select(0.0, 1.0, view.sky.zenith_tone < 0.5);
    return mix(behind, opposite, shown * max(max(rims, ticks), max(spokes * 0.7, band * 0.16)));
}
