//! Bosses' phases, weak points and tempers.

use strum::IntoEnumIterator;

use super::*;
use crate::tower::angels::Doing;
use crate::tower::bosses::{self, Boss, BossKind};

impl Siege {
    fn with_boss(kind: BossKind) -> Self {
        let mut siege = Self::of(|run| run.setup.invulnerable = true);
        bosses::flight::arrive(&mut siege.tower.field, kind, 0.0);
        siege
    }

    fn boss(&self) -> Boss {
        self.tower.bosses().iter().next().unwrap().0.clone()
    }

    fn open_weak_point(&self) -> Option<Id> {
        self.boss().exposed().find(|point| point.open).map(|point| point.id)
    }
}

#[test]
fn each_boss_falls_after_three_phases_of_weak_points() {
    for kind in BossKind::iter() {
        let mut siege = Siege::with_boss(kind);
        let weak_points = siege.boss().weak_points.len();
        for _ in 0..weak_points {
            siege.fly_until(|siege| siege.open_weak_point().is_some());
            siege.strike(siege.open_weak_point().unwrap(), Weapon::Cannon, 1e6);
        }
        assert_eq!(siege.count(|event| matches!(event, Event::BossPhaseBegan { .. })), 2, "{kind:?}");
        assert_eq!(siege.count(|event| matches!(event, Event::BossFelled { .. })), 1, "{kind:?}");
        siege.fly_until(|siege| siege.tower.bosses().iter().len() == 0);
    }
}

#[test]
fn a_shut_weak_point_takes_no_harm() {
    let mut siege = Siege::with_boss(BossKind::GreatWheel);
    siege.fly_until(|siege| siege.open_weak_point().is_some());
    let shut = siege.boss().exposed().find(|point| !point.open).unwrap().id;
    siege.strike(shut, Weapon::Cannon, 1e6);
    assert_eq!(siege.boss().vitals.health, siege.boss().vitals.full_health);
}

#[test]
fn a_hard_blow_during_the_warning_breaks_off_a_smite() {
    for staggering in [false, true] {
        let mut siege = Siege::with_boss(BossKind::FlamingSword);
        siege.fly_until(|siege| siege.boss().is_winding_up());
        let damage = siege.boss().weak_points[0].vitals.full_health * if staggering { 0.9 } else { 0.01 };
        siege.strike(siege.open_weak_point().unwrap(), Weapon::Hammer, damage);
        siege.fly_until(|siege| siege.boss().act.doing == Doing::Circling);
        assert_eq!(siege.tower.field.run.harm_taken == 0.0, staggering);
    }
}

#[test]
fn the_voice_confounds_the_signs_and_the_harp() {
    let mut siege = Siege::with_boss(BossKind::Voice);
    let plain = bosses::conduct::melody(&siege.tower.field);
    assert!(!siege.tower.confounded());
    siege.fly_until(|siege| bosses::conduct::melody(&siege.tower.field) != plain);
    assert!(siege.tower.confounded());
}
