//! What the whole game cannot stage at will: a silent angel, and a confounded harp.

use glam::{Quat, Vec3};

use super::body::Limits;
use super::gestures::Gestures;
use super::senses::Senses;
use super::weapons::{Effort, Mark};
use crate::assets::Files;
use crate::frame::{Handling, Pose, TICK_SECONDS};
use crate::tower::arms::{Arms, EventKind, Loadout, WeaponTable};
use crate::tower::contact::{Id, Surroundings, Target, TargetKind, Weapon};

#[test]
fn a_bot_knows_only_what_is_within_100_degrees_of_its_gaze_or_has_made_a_sound() {
    let knows = |degrees: f32, heard| {
        let position = Quat::from_rotation_y(degrees.to_radians()) * Vec3::NEG_Z * 10.0;
        let (id, kind) = (Id(1), TargetKind::Flesh);
        let angel = Target {
            id,
            position,
            velocity: Vec3::ZERO,
            radius: 1.0,
            kind,
            heard,
            urgency: 1.0,
            health: 1.0,
        };
        let mut senses = Senses::default();
        [0.0, 1.0].into_iter().for_each(|now| senses.look(Pose::IDENTITY, &[angel], now, 0.5));
        senses.knows(id)
    };
    assert_eq!([knows(99.0, false), knows(101.0, false), knows(180.0, true)], [true, false, true]);
}

#[test]
fn the_strumming_gesture_plays_any_melody_without_a_wrong_note() {
    let table = WeaponTable::load(&Files::default()).unwrap();
    for seed in 0..40 {
        let (mut dice, mut loadout) = (fastrand::Rng::with_seed(seed), Loadout::only(Weapon::Harp));
        dice.shuffle(&mut loadout.melody);
        let handling = Handling { one_handed: dice.bool(), ..Handling::default() };
        let head = Pose::new(Vec3::Y * 1.65, Quat::from_rotation_x(dice.f32() * 1.4 - 0.3));
        let limits = Limits { hand_speed: 1.0 + dice.f32() * 1.5, reach: 0.8, follows_view: false };
        let (mut arms, mut gestures, mut notes) = (Arms::new(&table), Gestures::new(head, limits), 0);
        for tick in 0..900 {
            gestures.begin(head, Some(&arms));
            let mark = Mark { position: head * (Vec3::NEG_Z * 8.0), ..Mark::default() };
            notes += u32::from(gestures.fight(Weapon::Harp, mark, Effort::Loose, &arms));
            let input = gestures.finish(f64::from(tick as f32 * TICK_SECONDS), TICK_SECONDS);
            arms.tick(&input, &handling, &Surroundings { targets: &[], handles: &[] }, &loadout);
            let wrong = |kind| matches!(kind, EventKind::Plucked { in_order: false, .. });
            assert!(notes == 0 || !arms.events().iter().any(|event| wrong(event.kind)), "seed {seed}");
        }
        assert!(notes >= 4, "seed {seed} played {notes}");
    }
}
