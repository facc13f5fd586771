//! Line segments, which stop light and hold up fish.

use glam::Vec2;

/// How far a ray from the origin runs before it meets a segment.
pub fn distance_to([from, to]: [Vec2; 2], ray: Vec2) -> Option<f32> {
    let facing = ray.perp_dot(to - from);
    let (distance, share) = (from.perp_dot(to - from) / facing, from.perp_dot(ray) / facing);
    (distance >= 0.0 && (0.0..=1.0).contains(&share)).then_some(distance)
}

/// The point of a segment that is nearest to `point`.
pub fn nearest([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to).max(1e-6)).clamp(0.0, 1.0))
}
