//! The pan's physics, and the rules of cooking.

use glam::vec2;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::fish::Fish;
use super::kitchen::{BURNERS, Event, PLATE};
use super::physics::{Body, STEPS_PER_TICK, pan_segments};
use super::recipes::Species;
use super::*;
use crate::assets::Files;
use crate::frame::canvas::distance_to;

fn recipes() -> Recipes {
    table::load(&Files::default(), "fry").unwrap()
}

const OVER_THE_FLAME: Grip = Grip { hand: vec2(BURNERS[1], REACH.max.y), tilt: 0.0, toss: false, tip: false };

/// One bream, let go just above `at`, in a kitchen where nothing else happens.
fn kitchen_with(at: Vec2, sides: [f32; 2]) -> (Kitchen, Recipes) {
    let recipes = Recipes { burner_seconds: 1e3, ..recipes() };
    let mut kitchen = Kitchen::new(&recipes, 0);
    kitchen.fish.push(Fish::new(Species::Bream, Body { at: at - vec2(0.0, 60.0), ..Body::default() }));
    kitchen.fish[0].sides = sides;
    (kitchen, recipes)
}

fn wait(kitchen: &mut Kitchen, recipes: &Recipes, seconds: f32) -> Vec<Event> {
    let ticks = (0..(seconds / TICK_SECONDS) as u32).flat_map(|_| {
        kitchen.tick(recipes, OVER_THE_FLAME);
        kitchen.events.clone()
    });
    ticks.collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn no_swing_of_the_pan_passes_through_a_fish(
        swings in prop::collection::vec((-2000.0..4000.0f32, -2000.0..3000.0f32, -1.2..1.2f32), 4),
        (x, y, angle, species) in (700.0..1000.0f32, 400.0..640.0f32, 0.0..6.3f32, 0..5usize),
    ) {
        let (recipes, mut pan) = (recipes(), Body { at: OVER_THE_FLAME.hand, ..Body::default() });
        let body = Body { at: vec2(x, y), angle, velocity: vec2(0.0, 3000.0), spin: 14.0 };
        let mut fish = Fish::new(Species::iter().nth(species).unwrap(), body);
        for (x, y, tilt) in swings.into_iter().flat_map(|swing| [swing; 10 * STEPS_PER_TICK as usize]) {
            let before = pan.local(fish.body.at);
            pan.follow(vec2(x, y), tilt);
            fish.step(&recipes, &pan, tilt.abs() > 0.3, &mut Vec::new());
            let crosses = |[from, to]: [Vec2; 2]| pan_segments(&pan).iter().any(|edge| {
                distance_to(edge.map(|end| end - from), to - from).is_some_and(|share| share <= 1.0)
            });
            prop_assert!(!crosses(fish.rod(&recipes).spine(&fish.body)) && !crosses([pan.point(before), fish.body.at]));
        }
    }
}

#[test]
fn a_fish_cooks_through_only_if_it_is_tossed_and_burns_if_it_is_not() {
    for (toss, doneness) in [(true, Doneness::Cooked), (false, Doneness::Burnt)] {
        let (mut kitchen, recipes) = kitchen_with(OVER_THE_FLAME.hand, [0.0; 2]);
        wait(&mut kitchen, &recipes, 2.0);
        kitchen.tick(&recipes, Grip { toss, ..OVER_THE_FLAME });
        wait(&mut kitchen, &recipes, 2.1);
        assert_eq!(kitchen.fish[0].doneness(&recipes), doneness);
    }
}

#[test]
fn a_fish_stays_in_a_pan_that_is_snatched_across_the_stove() {
    let (mut kitchen, recipes) = kitchen_with(OVER_THE_FLAME.hand, [0.0; 2]);
    wait(&mut kitchen, &recipes, 1.0);
    for x in [BURNERS[0], BURNERS[2], BURNERS[0]].into_iter().flat_map(|x| [x; 60]) {
        kitchen.tick(&recipes, Grip { hand: vec2(x, REACH.max.y), ..OVER_THE_FLAME });
    }
    assert_eq!((kitchen.fish[0].species, kitchen.fish[0].place), (Species::Bream, Place::Pan));
}

#[test]
fn a_rested_fish_grants_time_and_scores_more_the_longer_it_cooked() {
    let [golden, crisp] = [1.1, 2.0].map(|done| {
        let (mut kitchen, recipes) = kitchen_with(PLATE, [done; 2]);
        wait(&mut kitchen, &recipes, 1.0);
        assert!(kitchen.seconds_left < recipes.seconds && kitchen.score == 0);
        wait(&mut kitchen, &recipes, 0.6);
        assert!(kitchen.seconds_left > recipes.seconds && kitchen.streak == 1);
        kitchen.score
    });
    assert!(golden > 0 && crisp > golden);
}

#[test]
fn the_cat_refuses_a_raw_or_burnt_fish_and_the_streak_ends() {
    for (sides, doneness) in [([1.5, 0.9], Doneness::Raw), ([1.5, 3.0], Doneness::Burnt)] {
        let (mut kitchen, recipes) = kitchen_with(PLATE, sides);
        kitchen.streak = 4;
        assert!(wait(&mut kitchen, &recipes, 1.6).contains(&Event::Refused(doneness)));
        assert_eq!((kitchen.score, kitchen.streak), (0, 0));
    }
}

#[test]
fn the_wobble_goes_down_to_none_and_is_remembered() {
    let open = |progress: &Value| {
        Fry::open(Opening { files: &Files::default(), progress, level: None, seed: 0 }).unwrap()
    };
    let mut game = open(&Value::Null);
    (0..9).for_each(|_| {
        game.tick(&Input { pressed: Action::Less.into(), ..Input::default() }, &mut Cues::default())
    });
    assert_eq!(open(&game.take_progress().unwrap()).progress.wobble, 0);
    assert_eq!(game.take_progress(), None);
}

#[test]
fn the_staged_shot_is_in_mid_play_with_fish_in_the_air() {
    let mut game =
        Fry::open(Opening { files: &Files::default(), progress: &Value::Null, level: None, seed: 1 })
            .unwrap();
    game.stage(None).unwrap();
    assert_eq!(game.screen, Screen::Playing);
    assert!(game.kitchen.fish.iter().filter(|fish| fish.place == Place::Air).count() > 1);
}
