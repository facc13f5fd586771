//! The cannon on its carriage.

use glam::Vec3;

use super::calm::Steady;
use super::marks;
use super::moment::{Moment, ease};
use super::weapons::{model_of, upgraded, upgrades};
use crate::frame::{Pose, Scene};
use crate::name;
use crate::tower::arms::CannonStep;
use crate::tower::arms::layout::CANNON_BREECH;
use crate::tower::contact::Weapon;

const RECOIL_METRES: f32 = 0.16;

#[derive(Default)]
pub struct Cannon {
    carriage: Steady,
    barrel: Steady,
}

impl Cannon {
    /// Gives the move from where the barrel is to where it is shown, for the hands that hold it.
    pub fn draw(&mut self, moment: &Moment, scene: &mut Scene) -> Pose {
        if !moment.arms.loadout().owns(Weapon::Cannon) {
            return Pose::IDENTITY;
        }
        let (cannon, blend) = (moment.arms.cannon(), moment.viewpoint.blend);
        let (rolled, aimed) = (cannon.world_from_carriage(blend), cannon.world_from_barrel(blend));
        // A turn about the middle of the platform keeps it on its rail.
        let held_back = self.carriage.follow(rolled, 0.0, moment.step) * rolled.orientation.inverse();
        let carriage = Pose::new(Vec3::ZERO, held_back) * rolled;
        // A gunner who overshoots must be able to come back at once.
        let shown = Pose::new(carriage.position, self.barrel.follow(aimed, 1.0, moment.step));
        let recoil = ease(0.0, 0.05, cannon.since_fired) * ease(0.9, 0.1, cannon.since_fired);
        let barrel = shown * Pose::at(Vec3::Z * RECOIL_METRES * recoil);
        scene.draw(name!("carriage"), carriage);
        upgraded(scene.draw(model_of(Weapon::Cannon), barrel), upgrades(moment, Weapon::Cannon))
            .clip(name!("ram"), cannon.rammed)
            .show(name!("charge"), matches!(cannon.step, CannonStep::Ball | CannonStep::Ram))
            .show(name!("ball"), cannon.step == CannonStep::Ram);
        if cannon.step == CannonStep::Fire {
            // The match is lit.
            marks::halo(scene, barrel * (CANNON_BREECH + Vec3::new(0.0, 0.1, -0.14)), 0.05, 0.9);
        }
        shown * aimed.inverse()
    }
}
