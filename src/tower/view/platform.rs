//! The floor, the furniture, and the parapet, which crumbles where it is struck.

use std::f32::consts::TAU;

use glam::Vec3;
use strum::IntoEnumIterator;

use super::moment::{Moment, turn};
use super::sizes::BAYS;
use crate::frame::{Pose, Scene, TICK_SECONDS, yaw_of};
use crate::name;
use crate::tower::arms::layout::{PLATFORM_RADIUS, on_ring};
use crate::tower::arms::{Fit, Grabbable, Item};
use crate::tower::contact::{HandleKind, Weapon};
use crate::tower::motion::turn_between;
use crate::tower::{Event, Tower};

const RUINED: u8 = 2;
const RING_SECONDS: f32 = 2.0;

pub struct Platform {
    /// For each bay: 0 is whole, 1 cracked, and 2 ruined.
    wounds: [u8; BAYS],
    struck_bearing: f32,
    ring_seconds_left: f32,
}

impl Default for Platform {
    /// The old wounds of a resumed run lie behind the player.
    fn default() -> Self {
        Self { wounds: [0; BAYS], struck_bearing: TAU / 2.0, ring_seconds_left: 0.0 }
    }
}

fn bay_bearing(bay: usize) -> f32 {
    TAU * bay as f32 / BAYS as f32
}

impl Platform {
    pub fn observe(&mut self, tower: &Tower) {
        self.ring_seconds_left = (self.ring_seconds_left - TICK_SECONDS).max(0.0);
        for event in tower.events() {
            match *event {
                Event::TowerStruck { at, .. } => self.struck_bearing = yaw_of(at),
                Event::BellRung { .. } => self.ring_seconds_left = RING_SECONDS,
                _ => {}
            }
        }
        self.wear(tower.integrity() / tower.full_integrity());
    }

    /// Wounds the bays nearest the last blow, or mends the worst, until the wall looks as sound as it is.
    fn wear(&mut self, soundness: f32) {
        let most = BAYS as f32 * f32::from(RUINED);
        let wanted = ((1.0 - soundness).clamp(0.0, 1.0) * most).ceil() as u8;
        let present: u8 = self.wounds.iter().sum();
        for _ in present..wanted {
            // A cracked bay counts as further off, so that cracks spread before the wall gives way.
            let distance = |&bay: &usize| {
                turn_between(self.struck_bearing, bay_bearing(bay)).abs() + f32::from(self.wounds[bay])
            };
            let standing = (0..BAYS).filter(|&bay| self.wounds[bay] < RUINED);
            if let Some(bay) = standing.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                self.wounds[bay] += 1;
            }
        }
        for _ in wanted..present {
            if let Some(worst) = self.wounds.iter_mut().max() {
                *worst -= 1;
            }
        }
    }

    pub fn draw_masonry(&self, fit: Fit, scene: &mut Scene) {
        scene.draw(name!("floor"), Pose::IDENTITY);
        for (bay, &wounds) in self.wounds.iter().enumerate() {
            let model =
                [name!("parapet"), name!("parapet-cracked"), name!("parapet-ruined")][usize::from(wounds)];
            scene.draw(model, on_ring(bay_bearing(bay), 0.0, fit.parapet_height()));
            if wounds == RUINED {
                scene.draw(name!("rubble"), on_ring(bay_bearing(bay), 0.0, 0.0));
            }
        }
    }

    pub fn draw(&self, moment: &Moment, scene: &mut Scene) {
        let (fit, loadout) = (moment.arms.fit(), moment.arms.loadout());
        self.draw_masonry(fit, scene);
        for weapon in Weapon::iter().filter(|&weapon| loadout.owns(weapon)) {
            let (home, top) = (fit.rack(weapon), fit.parapet_height());
            match weapon {
                Weapon::Brick => {
                    scene.draw(name!("pile"), home).glow(moment.highlight(Grabbable::Fresh(Item::Brick)))
                }
                Weapon::Cannon => scene.draw(name!("rail"), Pose::at(Vec3::Y * top)),
                _ => scene.draw(name!("rack"), on_ring(yaw_of(home.position), PLATFORM_RADIUS, top)),
            };
        }
        let bell = moment.tower.bell();
        let focused = moment
            .focuses()
            .any(|(_, focus)| matches!(focus.grabbable, Grabbable::Handle(_, HandleKind::Bell)));
        scene
            .draw(name!("wave-bell"), Pose::at(bell.position) * turn(yaw_of(bell.position), 0.0, 0.0))
            .clip(name!("ring"), 1.0 - self.ring_seconds_left / RING_SECONDS)
            .glow(if focused { 0.3 } else { 0.0 });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_first_crack_is_where_the_blow_fell() {
        let mut platform = Platform { struck_bearing: bay_bearing(7), ..Platform::default() };
        platform.wear(0.99);
        assert_eq!(platform.wounds, std::array::from_fn(|bay| u8::from(bay == 7)));
    }

    proptest! {
        #[test]
        fn the_wall_is_whole_when_mended_and_ruined_when_lost(blows in prop::collection::vec((-4.0_f32..4.0, 0.0_f32..1.0), 0..9)) {
            let mut platform = Platform::default();
            for (bearing, soundness) in blows {
                platform.struck_bearing = bearing;
                platform.wear(soundness);
            }
            platform.wear(0.0);
            prop_assert_eq!(platform.wounds, [RUINED; BAYS]);
            platform.wear(1.0);
            prop_assert_eq!(platform.wounds, [0; BAYS]);
        }
    }
}
