//! The flat games, played through their seam.

use std::collections::HashSet;

use serde_json::{Value, json};
use shinar::assets::{Files, Source, map};
use shinar::flat::{self, Game, Mode, Opening, Outcome, kit};
use shinar::frame::canvas::Canvas;
use shinar::frame::{Action, Cues, Input, Skill, TICKS_PER_SECOND};

fn open(mode: Mode, progress: &Value, seed: u64) -> Box<dyn Game> {
    mode.open(Opening { files: &Files::default(), progress, level: None, seed }).unwrap()
}

fn played(mode: Mode, skill: Skill, seed: u64) -> Box<dyn Game> {
    let mut game = open(mode, &Value::Null, seed);
    assert!(kit::play(&mut *game, skill, 1200, |game| game.outcome() != Outcome::Stopped));
    game
}

#[test]
fn the_bot_solves_all_30_tombs_at_par_and_the_stars_are_kept() {
    let mut game = played(Mode::Rays, Skill::Expert, 0);
    let saved = game.take_progress().unwrap();
    assert_eq!(saved, json!({ "stars": vec![3; 30] }));
    assert_eq!(open(Mode::Rays, &saved, 0).report().solved, 30);
}

#[test]
fn no_tomb_starts_solved_or_has_any_other_problem() {
    for name in Files::names("levels/rays", "tmx") {
        let read = |source: &Source| map::Reader::default().read(source);
        let map = Files::default().load(&format!("levels/rays/{name}"), &["tmx"], read).unwrap();
        assert_eq!(flat::map_problems(&map), [""; 0], "{name}");
    }
}

#[test]
fn a_stick_and_one_button_are_enough_to_solve_a_tomb() {
    let (mut game, mut cues) = (open(Mode::Rays, &Value::Null, 0), Cues::default());
    let confirm = Input { pressed: Action::Confirm.into(), ..Input::default() };
    game.tick(&confirm, &mut cues);
    // The first mirror lies straight above the button that begins the game.
    (0..21).for_each(|_| game.tick(&Input { steer: glam::Vec2::Y, ..Input::default() }, &mut cues));
    for input in [confirm].into_iter().chain(vec![Input::default(); 45]).cycle().take(46 * 7) {
        game.tick(&input, &mut cues);
    }
    assert_eq!(game.report().solved, 1);
}

#[test]
fn a_player_s_own_tomb_is_played_alone_and_saves_nothing() {
    let level = Source::open(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/rays/07.tmx").as_ref()).unwrap();
    let opening = Opening {
        files: &Files::default(),
        progress: &json!({ "stars": [3] }),
        level: Some(&level),
        seed: 0,
    };
    let mut game = Mode::Rays.open(opening).unwrap();
    assert_eq!((game.report().levels, game.report().solved), (1, 0));
    assert!(kit::play(&mut *game, Skill::Novice, 60, |game| game.outcome() == Outcome::Won));
    assert_eq!(game.take_progress(), None);
}

#[test]
fn damaged_progress_is_a_fresh_start() {
    for mode in Mode::ALL {
        for progress in [json!("?"), json!({ "stars": [-1], "best": {}, "wobble": 900 })] {
            assert_eq!(open(*mode, &progress, 0).report(), open(*mode, &Value::Null, 0).report());
        }
    }
}

#[test]
fn an_expert_cook_far_outscores_a_novice_and_an_idle_one_scores_nothing() {
    let total = |skill| (1..=4).map(|seed| played(Mode::Fry, skill, seed).report().score).sum::<u32>();
    let (novice, expert) = (total(Skill::Novice), total(Skill::Expert));
    assert!(novice > 0 && expert > 3 * novice, "{novice} and {expert}");
    let idle = played(Mode::Fry, Skill::Idle, 1).report();
    assert_eq!((idle.outcome, idle.score), (Outcome::Lost, 0));
}

#[test]
fn frying_is_the_same_at_30_and_at_240_frames_a_second() {
    // What the expert holds in each thirtieth of a second, for twenty seconds.
    let (mut game, mut cues) = (open(Mode::Fry, &Value::Null, 1), Cues::default());
    let mut script = vec![Input::default(); 600];
    for held in &mut script {
        (0..3).for_each(|_| held.absorb(&game.bot(Skill::Expert)));
        held.held.set(Action::Click, held.pressed.has(Action::Click));
        for _ in 0..3 {
            game.tick(held, &mut cues);
            held.spend();
        }
    }
    let [slow, fast] = [30, 240].map(|rate| {
        let (mut game, mut waiting, mut canvas) =
            (open(Mode::Fry, &Value::Null, 1), Input::default(), Canvas::default());
        for frame in 0..20 * rate {
            waiting.absorb(&script[(frame * 30 / rate) as usize]);
            for _ in frame * TICKS_PER_SECOND / rate..(frame + 1) * TICKS_PER_SECOND / rate {
                game.tick(&waiting, &mut cues);
                waiting.spend();
            }
            canvas.clear();
            game.draw(&mut canvas, ((frame + 1) * TICKS_PER_SECOND % rate) as f32 / rate as f32);
        }
        game.report()
    });
    assert!(slow.score > 0);
    assert_eq!(slow, fast);
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for mode in [Mode::Rays, Mode::Fry, Mode::Sketch] {
        let (mut cues, mut canvas, mut steady_ticks) = (Cues::default(), Canvas::default(), 0);
        // The first play grows the lists that frames share.
        for is_warm in [false, true] {
            let (mut game, mut held) = (open(mode, &Value::Null, 1), Default::default());
            for tick in 0..20 * TICKS_PER_SECOND {
                let input = game.bot(Skill::Expert);
                cues.clear();
                canvas.clear();
                let rules = allocation_counter::measure(|| game.tick(&input, &mut cues)).count_total;
                let view = allocation_counter::measure(|| game.draw(&mut canvas, 0.5)).count_total;
                // A click may begin a level, a lifted pen makes a stroke, and rapier allocates as a page runs.
                let clicks =
                    std::mem::replace(&mut held, input.held) != held || input.pressed.has(Action::Click);
                let runs = mode == Mode::Sketch && cues.music.is_some_and(|music| music.danger > 0.0);
                if is_warm {
                    assert_eq!((view, rules * u64::from(!clicks && !runs)), (0, 0), "{mode:?}, tick {tick}");
                    steady_ticks += u32::from(!clicks && !runs);
                }
            }
        }
        assert!(steady_ticks > 2 * TICKS_PER_SECOND, "{mode:?}");
    }
}

#[test]
fn every_screen_draws_and_every_sound_that_is_cued_exists() {
    for &mode in Mode::ALL {
        let (mut game, mut cues, mut canvas) =
            (open(mode, &Value::Null, 1), Cues::default(), Canvas::default());
        let mut heard = HashSet::new();
        for tick in 0..110 * TICKS_PER_SECOND {
            let input = game.bot(Skill::Novice);
            game.tick(&input, &mut cues);
            heard.extend(
                cues.sounds.iter().chain(cues.loops.iter().map(|each| &each.sound)).map(|sound| sound.name),
            );
            cues.clear();
            if tick % 45 == 0 {
                canvas.clear();
                game.draw(&mut canvas, 0.5);
                assert!(canvas.vertices().iter().flat_map(|vertex| vertex.position).all(f32::is_finite));
            }
        }
        assert!(heard.len() >= 8 && cues.music.is_some());
        assert_eq!(heard.into_iter().find(|&name| !shinar::audio::exists(name)), None);
    }
}
