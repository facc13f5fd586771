//! The eyes in the world, and the sun's two views: what each can see, and how it projects.

use arrayvec::ArrayVec;
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

use crate::assets::model::Sphere;
use crate::frame::{Eye, Pose, Scene, Tangents};

/// The nearest that anything is drawn, in metres. Depth is this over the distance: there is no far plane.
pub const NEAR: f32 = 0.03;

/// The anchor keeps to a grid this many metres wide, so that it stands still while the player moves about.
const ANCHOR_GRID: f32 = 6.0;
const ANCHOR_HEIGHT: f32 = 1.5;
const NEAR_SHADOW_RADIUS: f32 = 3.2;

pub struct Camera {
    pub eyes: ArrayVec<WorldEye, 2>,
    pub head: Vec3,
    pub forward: Vec3,
    /// A fixed point near the head.
    pub anchor: Vec3,
    /// For what is near the player, and for scenery.
    pub shadows: [ShadowBox; 2],
}

pub struct WorldEye {
    pub world_from_eye: Pose,
    pub tangents: Tangents,
    eye_from_world: Pose,
    /// Pointing inwards, in the world.
    planes: [Vec4; 4],
}

/// The part of the world that one shadow map covers.
#[derive(Clone, Copy, PartialEq)]
pub struct ShadowBox {
    pub shadow_from_world: Mat4,
    pub radius: f32,
}

impl Camera {
    /// Takes one eye or two.
    pub fn new(scene: &Scene, eyes: &[Eye]) -> Self {
        let eyes: ArrayVec<_, 2> =
            eyes.iter().take(2).map(|eye| WorldEye::new(scene.world_from_stage, eye)).collect();
        let poses = || eyes.iter().map(|eye| eye.world_from_eye);
        let head = poses().map(|pose| pose.position).sum::<Vec3>() / eyes.len() as f32;
        let forward = poses().map(Pose::forward).sum::<Vec3>().normalize_or_zero();
        let lift = Vec3::Y * ANCHOR_HEIGHT;
        let anchor = ((head - lift) / ANCHOR_GRID).round() * ANCHOR_GRID + lift;
        let sun = scene.sky.towards_sun.normalize_or(Vec3::Y);
        let scenery = scene.sky.shadow_reach;
        let shadows = [
            ShadowBox::new(anchor - lift * 0.5, NEAR_SHADOW_RADIUS, 40.0, sun),
            ShadowBox::new(anchor - Vec3::Y * scenery * 0.3, scenery, scenery * 4.0, sun),
        ];
        Self { eyes, head, forward, anchor, shadows }
    }

    pub fn sees(&self, sphere: Sphere) -> bool {
        let centre = sphere.centre.extend(1.0);
        self.eyes.iter().any(|eye| eye.planes.iter().all(|plane| plane.dot(centre) > -sphere.radius))
    }
}

impl WorldEye {
    fn new(world_from_stage: Pose, eye: &Eye) -> Self {
        let (world_from_eye, tangents) = (world_from_stage * eye.stage_from_eye, eye.tangents);
        let Tangents { left, right, up, down } = tangents;
        let planes =
            [[1.0, 0.0, left], [-1.0, 0.0, -right], [0.0, 1.0, down], [0.0, -1.0, -up]].map(|normal| {
                let normal = world_from_eye.orientation * Vec3::from(normal).normalize();
                normal.extend(-normal.dot(world_from_eye.position))
            });
        Self { world_from_eye, tangents, eye_from_world: world_from_eye.inverse(), planes }
    }

    /// The width and height of the view, in tangents.
    pub fn span(&self) -> Vec2 {
        Vec2::new(self.tangents.right - self.tangents.left, self.tangents.up - self.tangents.down)
    }

    /// Radians to a pixel, straight ahead.
    pub fn pixel_angle(&self, size: UVec2) -> f32 {
        (self.span() / size.as_vec2()).max_element()
    }

    pub fn clip_from_world(&self) -> Mat4 {
        let (Tangents { left, right, up, down }, span) = (self.tangents, self.span());
        let clip_from_eye = Mat4::from_cols(
            Vec4::X * 2.0 / span.x,
            Vec4::Y * 2.0 / span.y,
            Vec4::new((right + left) / span.x, (up + down) / span.y, 0.0, -1.0),
            Vec4::Z * NEAR,
        );
        clip_from_eye
            * Mat4::from_rotation_translation(self.eye_from_world.orientation, self.eye_from_world.position)
    }

    /// Corners that hold a sphere's image, where the view runs from (0, 0) at its top left to (1, 1).
    pub fn bounds_of(&self, sphere: Sphere) -> [Vec2; 2] {
        let (centre, radius) = (self.eye_from_world * sphere.centre, sphere.radius);
        let (aside, ahead) = (Vec2::new(centre.x, -centre.y), -centre.z);
        if ahead <= radius * 1.01 {
            return [Vec2::ZERO, Vec2::ONE];
        }
        // The tangents of the two lines that touch the sphere, along each axis.
        let clearance = ahead * ahead - radius * radius;
        let half = (aside * aside + clearance).map(f32::sqrt) * radius;
        let top_left = Vec2::new(self.tangents.left, -self.tangents.up);
        [-half, half].map(|half| ((aside * ahead + half) / clearance - top_left) / self.span())
    }
}

impl ShadowBox {
    /// Things up to `depth` metres towards the sun cast shadows, and as far the other way receive them.
    fn new(centre: Vec3, radius: f32, depth: f32, towards_sun: Vec3) -> Self {
        let [across, above] = axes_about(towards_sun);
        let row = |axis: Vec3, offset: f32| axis.extend(offset - axis.dot(centre));
        let depth = row(towards_sun * 0.5 / depth, 0.5);
        let rows = Mat4::from_cols(row(across / radius, 0.0), row(above / radius, 0.0), depth, Vec4::W);
        Self { shadow_from_world: rows.transpose(), radius }
    }

    pub fn holds(&self, sphere: Sphere) -> bool {
        let centre = self.shadow_from_world.transform_point3(sphere.centre);
        centre.truncate().abs().max_element() < 1.0 + sphere.radius / self.radius
    }
}

/// Right and up, for someone who looks back along `direction`.
pub fn axes_about(direction: Vec3) -> [Vec3; 2] {
    let across = Vec3::Y.cross(direction).normalize_or(Vec3::X);
    [across, direction.cross(across)]
}

#[cfg(test)]
mod tests {
    use glam::Quat;
    use proptest::prelude::*;

    use super::*;

    fn canted() -> Camera {
        let eye = |side: f32| Eye {
            stage_from_eye: Pose::new(Vec3::new(side * 0.032, 1.6, 0.0), Quat::from_rotation_y(-side * 0.2)),
            tangents: Tangents { left: -1.1 + side * 0.2, right: 1.1 + side * 0.2, up: 0.9, down: -1.2 },
        };
        Camera::new(&Scene::default(), &[eye(-1.0), eye(1.0)])
    }

    proptest! {
        #[test]
        fn a_sphere_with_a_point_in_either_eye_is_seen_and_bounded(
            centre in prop::array::uniform3(-9.0_f32..9.0),
            offset in prop::array::uniform3(-1.0_f32..1.0),
        ) {
            let camera = canted();
            let sphere = Sphere { centre: centre.into(), radius: Vec3::from(offset).length() + 0.01 };
            for eye in &camera.eyes {
                let clip = eye.clip_from_world() * (sphere.centre + Vec3::from(offset)).extend(1.0);
                if clip.x.abs().max(clip.y.abs()) < clip.w {
                    let ([least, most], seen_at) = (eye.bounds_of(sphere), Vec2::new(clip.x, -clip.y) / clip.w * 0.5 + 0.5);
                    prop_assert!(camera.sees(sphere));
                    prop_assert_eq!(seen_at.clamp(least, most), seen_at);
                }
            }
        }
    }

    #[test]
    fn what_is_behind_the_head_is_culled() {
        assert!(!canted().sees(Sphere { centre: Vec3::new(0.0, 1.6, 5.0), radius: 1.0 }));
    }
}
