//! What the heavens show while the bot fights, and what the comfort settings take out of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::*;
use crate::assets::Files;
use crate::frame::{Handling, Look, PerSide, Skill, TICKS_PER_SECOND};
use crate::tower::Tables;
use crate::tower::bosses::BossKind;
use crate::tower::bot::Bot;
use crate::tower::staging::Scenario;
use crate::tower::view::Host;

fn staged(scenario: Scenario) -> Tower {
    Tower::staged(scenario, Arc::new(Tables::load(&Files::default()).unwrap()))
}

/// The models in one frame, each of which must exist and stand somewhere real.
fn models(heaven: &Heaven, tower: &Tower, look: &Look) -> BTreeSet<&'static str> {
    let viewpoint = Viewpoint {
        stage_from_head: Pose::at(Vec3::Y * 1.6),
        stage_from_hands: PerSide::default(),
        blend: 0.5,
        seconds: 1.0,
        look,
        handling: &Handling::default(),
        host: Host::Headset,
        paused: false,
        captions: false,
    };
    let mut scene = Scene::default();
    heaven.draw(tower, &viewpoint, &mut scene);
    let built_in = Files::names("models", "glb");
    for instance in &scene.instances {
        assert!(built_in.contains(&instance.model.as_str()), "there is no model {:?}", instance.model);
        assert!(instance.world_from_model.is_finite(), "{:?} is nowhere", instance.model);
    }
    scene.instances.iter().map(|instance| instance.model.as_str()).collect()
}

/// Every model that shows while the expert fights for a while.
fn seen_in(scenario: Scenario, seconds: u32, look: &Look) -> BTreeSet<&'static str> {
    let (mut tower, mut heaven) = (staged(scenario), Heaven::default());
    let (mut bot, handling, mut seen) = (Bot::new(Skill::Expert, 1), Handling::default(), BTreeSet::new());
    for tick in 0..seconds * TICKS_PER_SECOND {
        tower.tick(&bot.play(&tower, &handling), &handling);
        heaven.observe(&tower);
        if tick % 9 == 0 {
            seen.extend(models(&heaven, &tower, look));
        }
    }
    seen
}

#[test]
fn a_fight_shows_feathers_stars_trails_and_light() {
    let seen = seen_in(Scenario::Battle, 20, &Look::default());
    assert!(seen.is_superset(&["fx-feather", "fx-star", "fx-streak", "orb"].into()), "{seen:?}");
}

#[test]
fn reduced_flashing_keeps_the_feathers_and_drops_the_stars_and_lightning() {
    let seen = seen_in(Scenario::Battle, 20, &Look { reduced_flashing: true, ..Look::default() });
    assert!(seen.contains("fx-feather") && seen.is_disjoint(&["fx-star", "fx-beam"].into()), "{seen:?}");
}

#[test]
fn each_boss_is_drawn_with_its_weak_points() {
    for (kind, weak_point) in BossKind::iter().zip(["weak-eye", "weak-rune", "weak-mouth"]) {
        let seen = seen_in(Scenario::Boss(kind), 5, &Look::default());
        assert!(seen.is_superset(&[kind.into(), weak_point].into()), "{seen:?}");
    }
}

#[test]
fn the_floor_of_cloud_hides_the_drop() {
    let tower = staged(Scenario::Storey(1));
    let drop = BTreeSet::from(["plain", "tower-tier"]);
    assert!(models(&Heaven::default(), &tower, &Look::default()).is_superset(&drop));
    let hidden = models(&Heaven::default(), &tower, &Look { cloud_deck: true, ..Look::default() });
    assert!(hidden.is_disjoint(&drop) && hidden.contains("cloud-sea"));
}
