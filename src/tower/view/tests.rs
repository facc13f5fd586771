//! What must hold of every picture: its names exist, its signs can be read, and held things do not lag.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, vec2, vec3};
use proptest::prelude::*;

use super::moment::turn;
use super::scenes::{self, Staged};
use super::*;
use crate::assets::Files;
use crate::assets::font::Font;
use crate::frame::{Handling, Input, Label, Look, PerSide, Side, TICKS_PER_SECOND};
use crate::name;
use crate::tower::angels::AngelKind;
use crate::tower::event::Foe;
use crate::tower::staging::Scenario;
use crate::tower::{Setup, Tables};

/// The names of each built-in model's nodes and clips.
static PARTS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
    let parts = |model: &'static str| {
        let read = Files::default()
            .load(&format!("models/{model}"), &["glb"], |source| Ok(gltf::Gltf::from_slice(&source.bytes)?));
        let file = read.unwrap();
        let names = file.nodes().map(|node| node.name()).chain(file.animations().map(|clip| clip.name()));
        (model, names.flatten().map(String::from).collect())
    };
    Files::names("models", "glb").into_iter().map(parts).collect()
});

fn drawn(tower: &Tower, host: Host, stage_from_head: Pose, hand: Pose) -> Scene {
    drawn_by(&mut View::new(Palettes::load(&Files::default()).unwrap()), tower, host, stage_from_head, hand)
}

fn drawn_by(view: &mut View, tower: &Tower, host: Host, stage_from_head: Pose, hand: Pose) -> Scene {
    let (look, handling) = (&Look::default(), &Handling::default());
    let stage_from_hands = PerSide([hand; 2]);
    let viewpoint = Viewpoint {
        stage_from_head,
        stage_from_hands,
        blend: 1.0,
        seconds: 0.0,
        look,
        handling,
        host,
        paused: false,
        captions: true,
    };
    let mut scene = Scene::default();
    view.draw(tower, &viewpoint, &mut scene);
    scene
}

#[test]
fn every_scene_uses_only_models_nodes_and_clips_that_exist() {
    for scene_name in scenes::names() {
        let mut scene = Scene::default();
        Staged::new(scene_name, &Files::default()).unwrap().draw(&Look::default(), &mut scene);
        assert!(!scene.instances.is_empty(), "{scene_name} is empty");
        for instance in &scene.instances {
            let model = instance.model;
            let parts = PARTS.get(model.as_str()).unwrap_or_else(|| panic!("{scene_name} lacks {model:?}"));
            let tweaks = &scene.tweaks[instance.tweaks.start as usize..instance.tweaks.end as usize];
            for part in instance
                .clips
                .iter()
                .flatten()
                .map(|clip| clip.name)
                .chain(tweaks.iter().map(|tweak| tweak.node))
            {
                assert!(parts.contains(part.as_str()), "in {scene_name}, {model:?} has no {part:?}");
            }
        }
    }
}

/// This reaches what no scene happens to show.
#[test]
fn every_name_in_the_source_is_a_model_or_a_part_of_one() {
    let folders = ["src/tower/view", "src/tower/view/heaven", "src/tower/view/scenes"];
    let files = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap().flatten());
    let files = files.filter(|entry| entry.file_name() != "tests.rs");
    let source: String = files.filter_map(|entry| std::fs::read_to_string(entry.path()).ok()).collect();
    let names: Vec<_> = source.split("name!(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(names.len() > 40);
    for name in names {
        assert!(
            PARTS.contains_key(name) || PARTS.values().any(|parts| parts.contains(name)),
            "nothing is called {name}"
        );
    }
}

#[test]
fn a_held_weapon_follows_a_hand_that_has_moved_since_the_tick() {
    let staged = Staged::new("hammer", &Files::default()).unwrap();
    let hand = Pose::at(vec3(0.3, 1.9, 0.2)) * turn(1.0, 0.5, 0.0);
    assert_ne!(staged.tower().arms().hand(Side::Right).pose, hand);
    let scene = drawn(staged.tower(), Host::Headset, staged.stage_from_head(), hand);
    let hammer = scene.instances.iter().find(|instance| instance.model == name!("hammer")).unwrap();
    assert!(hammer.world_from_model.abs_diff_eq(hand.into(), 1e-5));
}

/// Points spread over a label's text, in the world.
fn spread(scene: &Scene, label: &Label) -> (Vec2, impl Iterator<Item = Vec3> + use<>) {
    let half = Font::get().measure(scene.text_of(label), label.width / label.size) * label.size / 2.0;
    let pose = label.world_from_label;
    (
        half,
        (0..45).map(move |point| {
            pose * (half * vec2((point % 9) as f32 / 4.0 - 1.0, (point / 9) as f32 / 2.0 - 1.0)).extend(0.0)
        }),
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn at_the_stall_no_sign_covers_another_and_all_are_large_enough(
        x in -0.6_f32..0.6, y in 1.3_f32..1.9, z in -0.2_f32..0.8, yaw in -0.8_f32..0.8, pitch in -0.9_f32..0.3,
        host in prop::sample::select(&[Host::Headset, Host::Window][..]),
    ) {
        let tower = Tower::staged(Scenario::Merchant, Arc::new(Tables::load(&Files::default()).unwrap()));
        let head = Pose::at(vec3(x, y, z)) * turn(yaw, pitch, 0.0);
        let scene = drawn(&tower, host, head, Pose::IDENTITY);
        prop_assert!(!scene.labels.is_empty());
        for (index, label) in scene.labels.iter().enumerate() {
            let eye = label.world_from_label.inverse() * head.position;
            prop_assert!(label.size / eye.z > 0.04);
            let (half, _) = spread(&scene, label);
            for other in &scene.labels[..index] {
                for point in spread(&scene, other).1 {
                    let sight = label.world_from_label.inverse() * point - eye;
                    let crossing = eye - sight * eye.z / sight.z;
                    let covers = sight.z < 0.0 && crossing.truncate().abs().cmplt(half).all();
                    prop_assert!(!covers, "{} covers {}", scene.text_of(label), scene.text_of(other));
                }
            }
        }
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for name in ["battle", "merchant", "siege", "harp"] {
        let (mut staged, look) = (Staged::new(name, &Files::default()).unwrap(), Look::default());
        let mut scene = Scene::default();
        staged.draw(&look, &mut scene);
        assert_eq!(allocation_counter::measure(|| staged.draw(&look, &mut scene)).count_total, 0, "{name}");
    }
}

#[test]
fn the_first_angel_of_a_run_is_named_with_its_counter() {
    let tables = Arc::new(Tables::load(&Files::default()).unwrap());
    let mut tower = Tower::new(Setup::default(), tables.clone());
    let mut view = View::new(Palettes::load(&Files::default()).unwrap());
    let counter = tables.entry(Foe::Angel(AngelKind::Watcher)).counter;
    let shown = (0..30).any(|_| {
        for _ in 0..TICKS_PER_SECOND {
            tower.tick(&Input::default(), &Handling::default());
            view.observe(&tower, &mut Cues::default());
        }
        let scene = drawn_by(&mut view, &tower, Host::Window, Pose::IDENTITY, Pose::IDENTITY);
        scene.labels.iter().any(|label| scene.text_of(label) == counter)
    });
    assert!(shown);
}

#[test]
fn looking_at_any_ware_shows_what_it_does_and_what_it_costs() {
    let staged = Staged::new("merchant", &Files::default()).unwrap();
    let (tower, eyes) = (staged.tower(), vec3(0.0, 1.6, 0.0));
    let idle = Tower::staged(Scenario::Merchant, Arc::new(Tables::load(&Files::default()).unwrap()));
    for (tower, host) in [(tower, Host::Window), (&idle, Host::Window), (&idle, Host::Headset)] {
        assert!(!tower.merchant().wares.is_empty());
        for ware in &tower.merchant().wares {
            let scene = drawn(tower, host, Pose::facing(eyes, ware.pose.position - eyes), Pose::IDENTITY);
            let says = |text: &str| scene.labels.iter().any(|label| scene.text_of(label) == text);
            assert!(says(&ware.effect) && says(&ware.price.to_string()), "{} in {host:?}", ware.name);
        }
    }
}
