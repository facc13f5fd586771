//! The house can always be finished, and its rules, camera and cost are as promised.

use std::fmt::Write;

use glam::{IVec2, ivec2};
use proptest::prelude::*;

use super::house::{WAYS, middle};
use super::puzzle::Reply;
use super::search::Search;
use super::traps::{IN_THE_ROOM, Survey};
use super::*;
use crate::assets::Files;
use crate::frame::TICKS_PER_SECOND;

const TEMPLATE: &str = include_str!("../../../levels/ruin/template.tmx");

fn open(progress: &Value, map: Option<&str>) -> Ruin {
    let level = map.map(|text| Source::in_memory("levels/ruin/own.tmx", text));
    Ruin::open(Opening { files: &Files::default(), progress, level: level.as_ref(), seed: 1 }).unwrap()
}

/// In the named room, with all that comes before it done.
fn game_in(room: &str, era: Era) -> Ruin {
    let mut game = open(&Value::Null, None);
    let place = game.house.rooms.iter().position(|each| each.name == room).unwrap();
    game.stage(Some(1 + place + usize::from(era == Era::Past) * game.house.rooms.len())).unwrap();
    game
}

fn find(game: &Ruin, kind: Kind) -> IVec2 {
    game.quest.state.room(&game.house).things.iter().find(|thing| thing.kind == kind).unwrap().at
}

fn problem_in(text: &str) -> Option<String> {
    problem(&map::Reader::default().read(&Source::in_memory("levels/ruin/own.tmx", text)).unwrap())
}

/// Rooms of bare floor in a row, each with ten lights.
fn corridor(rooms: usize) -> String {
    let (width, mut objects) = (20 * rooms, String::new());
    for (id, left) in (0..rooms).map(|room| (1 + 12 * room, 320 * room)) {
        write!(objects, r#"<object id="{id}" type="room" x="{left}" y="0" width="320" height="192"/>"#)
            .unwrap();
        write!(objects, r#"<object id="{}" type="checkpoint" gid="1" x="{}" y="96"/>"#, id + 1, left + 160)
            .unwrap();
        for light in 0..10 {
            write!(
                objects,
                r#"<object id="{}" type="light" x="{}" y="60"/>"#,
                id + 2 + light,
                left + 8 + 30 * light
            )
            .unwrap();
        }
    }
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="{width}" height="12" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="tiles.tsx"/><layer width="{width}" height="12"><data encoding="csv">{}</data>
        </layer><objectgroup>{objects}</objectgroup></map>"#,
        vec!["1"; width * 12].join(",")
    )
}

#[test]
fn bots_play_through_every_room_to_the_ending_which_is_kept() {
    for (skill, least_minutes) in [(Skill::Expert, 0), (Skill::Novice, 25)] {
        let (mut game, mut ticks) = (open(&Value::Null, None), 0);
        let won = kit::play(&mut game, skill, 3600, |game| {
            ticks += 1;
            game.screen == Screen::Ending
        });
        assert!(won, "{skill:?} stopped in {} at {:?}", game.quest.state.room(&game.house).name, game.quest);
        assert!(ticks > least_minutes * 60 * TICKS_PER_SECOND, "{skill:?} took {ticks} ticks");
        let report = game.report();
        assert!(report.solved == report.levels && report.levels >= 20);
        assert_eq!(open(&game.take_progress().unwrap(), None).report().score, report.score);
    }
}

#[test]
fn no_reachable_state_traps_the_player_and_every_heart_can_be_had() {
    let house = open(&Value::Null, None).house;
    let survey = Survey::of(&house);
    assert_eq!(survey.problem(&house), None);
    for (place, room) in house.rooms.iter().enumerate() {
        for heart in room.things.iter().filter(|thing| thing.kind == Kind::Heart) {
            let is_taken = |state: &State| state.is_done(heart);
            let leads_to_it = |arrival: &State| {
                let start = State { done: arrival.done & !heart.bit, ..*arrival };
                Search::run(&house, start, IN_THE_ROOM, is_taken).states.iter().any(is_taken)
            };
            assert!(survey.arrivals.iter().filter(|it| it.room == place).any(leads_to_it), "{}", room.name);
        }
    }
}

#[test]
fn at_least_ten_rooms_cannot_be_passed_in_one_era_alone() {
    let mut game = open(&Value::Null, None);
    // A watch that is nowhere to be found.
    game.house.bits_by_kind[Kind::Watch as usize] = 1 << 127;
    let house = &game.house;
    let needs_travel = |&place: &usize| {
        let own = house.rooms[place].things.iter().fold(0, |bits, thing| bits | thing.bit);
        let later = house.rooms[place + 1..]
            .iter()
            .flat_map(|room| &room.things)
            .fold(1 << 127, |bits, thing| bits | thing.bit);
        Era::BOTH.into_iter().all(|era| {
            let start = State::at_checkpoint(house, place, !(own | later));
            let start = start.standing(era, start.at);
            Search::run(house, start, IN_THE_ROOM, |state| state.room == place + 1)
                .states
                .iter()
                .all(|state| state.room != place + 1)
        })
    };
    let puzzles = (0..house.rooms.len() - 1).filter(needs_travel).count();
    assert!(puzzles >= 10, "{puzzles}");
}

#[test]
fn check_passes_the_template_and_names_a_missing_goal_signal_or_checkpoint() {
    assert_eq!(problem_in(TEMPLATE), None);
    let with = |from, to| problem_in(&TEMPLATE.replacen(from, to, 1)).unwrap();
    assert!(with(r#"name="The end""#, r#"type="note""#).contains("no goal"));
    assert!(
        with(r#"name="sends" value="template""#, r#"name="sends" value="other""#).contains("nothing sends")
    );
    assert!(with(r#"name="A note""#, r#"type="checkpoint""#).contains("one checkpoint"));
}

#[test]
fn check_finds_a_lever_that_shuts_the_only_way_for_good() {
    let shut = r#"<property name="reverse" value="true"/><property name="needs""#;
    assert!(
        problem_in(&TEMPLATE.replacen(r#"<property name="needs""#, shut, 1)).unwrap().contains("trapped")
    );
}

#[test]
fn the_stopcocks_work_one_main_which_stays_as_it_was_left() {
    let Ruin { house, quest, .. } = game_in("Scullery", Era::Past);
    let (mut state, things) = (quest.state, &quest.state.room(&house).things);
    let valves: Vec<_> = things.iter().filter(|thing| thing.kind == Kind::Valve).map(|it| it.at).collect();
    let raft = things.iter().find(|thing| thing.kind == Kind::Bridge && !thing.reverse).unwrap().at;
    assert!(valves.len() == 2 && !state.can_stand(&house, raft));
    for (valve, floats) in valves.into_iter().zip([true, false]) {
        state = state.standing(Era::Past, valve - IVec2::Y);
        state.attempt(&house, Deed::Act, IVec2::Y);
        state.attempt(&house, Deed::Rewind, IVec2::Y);
        assert_eq!(state.ground(&house, Era::Past, raft) == house::Ground::Floor, floats);
    }
}

#[test]
fn check_finds_a_trap_that_is_set_in_one_room_and_sprung_in_another() {
    // A door to nowhere wastes a key, which is missed only at the last lock.
    let house = include_str!("../../../levels/ruin/house.tmx");
    let spare_door = house.replacen(r#"name="A label""#, r#"type="door""#, 1);
    assert!(problem_in(&spare_door).unwrap().contains("trapped"));
}

#[test]
fn a_player_s_own_map_is_played_at_once_and_saves_nothing() {
    let mut game = open(&Value::Null, Some(TEMPLATE));
    assert!(kit::play(&mut game, Skill::Average, 60, |game| game.outcome() == Outcome::Won));
    assert_eq!(game.take_progress(), None);
}

#[test]
fn a_crate_moves_only_in_the_past_and_then_fills_the_present_s_hole() {
    let Ruin { house, quest, .. } = open(&Value::Null, Some(TEMPLATE));
    let mut state = State { at: quest.state.crates[0] + IVec2::X, ..quest.state };
    let hole = state.crates[0] - ivec2(3, 0);
    assert!(matches!(state.attempt(&house, Deed::Push, IVec2::NEG_X), Reply::Refused(_)));
    assert!(!state.can_stand(&house, hole));
    state.attempt(&house, Deed::Travel, IVec2::Y);
    for deed in [Deed::Push, Deed::Step].repeat(3) {
        state.attempt(&house, deed, IVec2::NEG_X);
    }
    assert_eq!(state.attempt(&house, Deed::Travel, IVec2::Y), Reply::Moved);
    assert!(state.at == hole + IVec2::X && state.can_stand(&house, hole));
}

#[test]
fn a_sentry_s_shot_wounds_unless_the_blade_turns_it_back_on_the_sentry() {
    for parries in [false, true] {
        let mut game = game_in("Fountain Court", Era::Past);
        game.begin_at(State { at: find(&game, Kind::Sentry) + ivec2(5, 0), ..game.quest.state });
        let (house, quest) = (&game.house, &mut game.quest);
        quest.hero.facing = IVec2::NEG_X;
        for _ in 0..4 * TICKS_PER_SECOND {
            let is_near = quest.shots.iter().any(|shot| shot.at.distance(quest.hero.at) < 1.5);
            quest.tick(house, Will { deed: (parries && is_near).then_some(Deed::Act), ..Will::default() });
        }
        let is_slain = quest.foes.iter().any(|foe| foe.kind == Kind::Sentry && foe.health == 0);
        assert_eq!((quest.health == quest.hearts(house), is_slain), (parries, parries));
    }
}

#[test]
fn a_map_of_ten_times_the_area_and_lights_draws_no_more_and_allocates_nothing() {
    let [small, large] = [3, 30].map(|rooms| {
        let (mut game, mut canvas) = (open(&Value::Null, Some(&corridor(rooms))), Canvas::default());
        let mut cues = Cues::default();
        game.draw(&mut canvas, 1.0);
        let allocated = allocation_counter::measure(|| {
            game.tick(&Input::default(), &mut cues);
            canvas.clear();
            game.draw(&mut canvas, 1.0);
        });
        assert_eq!(allocated.count_total, 0);
        canvas.indices().len()
    });
    assert!(small > 20 * 11 * 6 && large == small, "{small} and {large}");
}

#[test]
fn the_camera_closes_half_of_the_way_in_the_seconds_that_the_map_gives() {
    let game = game_in("Gear Gallery", Era::Present);
    let room = game.quest.state.room(&game.house);
    let (from, to) = (room.rect().centre(), room.rect().centre() + vec2(8.0, 0.0));
    let mut camera = Camera::new(extent(&game.map), room, from);
    (0..(room.floatiness / TICK_SECONDS).round() as u32).for_each(|_| camera.tick(room, to));
    assert!((camera.view(1.0).centre().x - from.x - 4.0).abs() < 0.1);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn whatever_is_pressed_she_stands_on_floor_and_the_camera_keeps_to_her_room(
        scene in 4..74usize,
        presses in prop::collection::vec((0..4usize, 0..4usize, 1..5usize), 80),
    ) {
        let mut game = open(&Value::Null, None);
        game.stage(Some(scene)).unwrap();
        let first_room = game.quest.state.room;
        let mut has_left = false;
        for (first, second, button) in presses {
            let steer = (WAYS[first] + WAYS[second]).as_vec2();
            for tick in 0..30 {
                let pressed = if tick == 0 { DEEDS[button].0.into() } else { Default::default() };
                game.tick(&Input { steer, pressed, ..Input::default() }, &mut Cues::default());
                let (state, view) = (game.quest.state, game.camera.view(0.5).grown(-0.001));
                has_left |= state.room != first_room;
                let bounds = if has_left { extent(&game.map) } else { state.room(&game.house).rect() };
                prop_assert!(state.can_stand(&game.house, state.at) && bounds.intersection(view) == view);
                prop_assert!(game.quest.line.is_some() || game.quest.hero.at.distance(middle(state.at)) < 0.71);
            }
        }
    }
}
