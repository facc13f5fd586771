//! Each flat game, played with the controllers on the floating screen.

use std::fs;

use glam::{IVec2, Vec2, ivec2, vec2};
use serde_json::Value;
use shinar::assets::Files;
use shinar::flat::{Mode, Opening};
use shinar::frame::{Action, Cues, Side, Skill};
use tempfile::TempDir;

use crate::game::read;
use crate::monado::{Eyes, Monado};
use crate::player::{Player, list};
use crate::remote::Hand;
use crate::support::{root, wait_for};

/// The longest straight move, in canvas units, that still follows a drag round a mirror, or a stroke.
const STRIDE: f32 = 30.0;

/// Where the bot points to solve the first level, and whether its button is then down.
fn rehearse(mode: Mode) -> Vec<(Vec2, bool)> {
    let opening = Opening { files: &Files::default(), progress: &Value::Null, level: None, seed: 1 };
    let (mut game, mut steps) = (mode.open(opening).unwrap(), vec![(Vec2::ZERO, false)]);
    for _ in 0..10_000 {
        let input = game.bot(Skill::Expert);
        game.tick(&input, &mut Cues::default());
        let (&(last_at, was_down), at, down) =
            (steps.last().unwrap(), input.pointer.unwrap(), input.held.has(Action::Click));
        if down != was_down || down && at.distance(last_at) > STRIDE {
            steps.push((at, down));
        }
        if game.report().solved == 1 {
            return [&steps[1..], &[(at, false)]].concat();
        }
    }
    panic!("the bot did not solve the first level");
}

fn open_from_the_title(mode: Mode, environment: &[(&str, &str)]) -> Player {
    let mut player = Player::start(&[], environment);
    player.choose("The tablets");
    assert_eq!(player.choose(mode.about().title)["report"]["score"], 0);
    player
}

fn solve_the_first_level(mode: Mode) {
    let _monado = Monado::start(Eyes::Tiny);
    let mut player = open_from_the_title(mode, &[]);
    for (at, down) in rehearse(mode) {
        player.point(at);
        player.act(|hand| hand.trigger = f32::from(down));
    }
    player.game.until("the level to be solved", |seen| seen["report"]["solved"] == 1);
}

/// Presses a button and lets it go.
fn tap(player: &mut Player, side: Side, button: fn(&mut Hand) -> &mut bool) -> Value {
    let [_, after] = [true, false].map(|down| {
        *button(&mut player.remote.hands[side]) = down;
        player.act(|_| {})
    });
    after
}

/// Holds the left stick this way, with +Y down as on a map.
fn steer(player: &mut Player, way: Vec2) -> Value {
    player.remote.hands[Side::Left].stick = way * vec2(1.0, -1.0);
    player.act(|_| {})
}

/// Slows as she nears the cell, and turns back if a slow frame has carried her past it.
fn walk_to(player: &mut Player, cell: IVec2) {
    let left = |seen: Value| cell.as_vec2() + 0.5 - read::<Vec2>(&seen["tablet"]["hero"]["at"]);
    wait_for(&format!("her to stand at {cell}"), || {
        let way = left(player.game.now());
        let is_there = |way: Vec2| way.abs().max_element() < 0.45;
        let stick = if is_there(way) { Vec2::ZERO } else { (way / 5.0).clamp_length(0.22, 1.0) };
        (is_there(left(steer(player, stick))) && stick == Vec2::ZERO).then_some(())
    });
}

/// Walks into something until `done`.
fn lean(player: &mut Player, way: Vec2, done: impl Fn(&Value) -> bool) {
    steer(player, way);
    player.game.until("her to lean", |seen| done(&seen["tablet"]));
    steer(player, Vec2::ZERO);
}

#[test]
fn a_rays_level_is_opened_from_the_title_and_solved_with_a_controller() {
    root::inside(|| solve_the_first_level(Mode::Rays));
}

#[test]
fn a_stroke_drawn_with_a_controller_brings_the_sun_home() {
    root::inside(|| solve_the_first_level(Mode::Sketch));
}

#[test]
fn a_fish_is_caught_by_pointing_turned_by_the_trigger_and_tipped_by_the_other_hand() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut player = open_from_the_title(Mode::Fry, &[]);
        tap(&mut player, Side::Right, |hand| &mut hand.a);
        // How many sides of the fish in the pan have met the heat.
        let sides = |seen: &Value| {
            let fish = list(&seen["tablet"]["fish"]).find(|fish| fish["place"] == "Pan")?;
            Some(list(&fish["sides"]).filter(|&side| side != 0.0).count())
        };
        wait_for("a fish to be caught and turned", || {
            let landing = read(&player.game.now()["tablet"]["landing"]);
            if sides(&player.point(vec2(landing, 810.0))) == Some(1) {
                player.click();
                return (sides(&player.game.pass(1, 1.5)) == Some(2)).then_some(());
            }
            None
        });
        player.remote.hands[Side::Left].a = true;
        player.act(|_| {});
        player.game.until("the fish to slide out", |seen| {
            read::<f32>(&seen["tablet"]["pan"]["angle"]) > 0.8 && sides(seen).is_none()
        });
    });
}

#[test]
fn a_house_is_won_by_walking_pushing_swinging_and_travelling_with_the_controllers() {
    root::inside(|| {
        // The template's puzzle. A sapling stands in for its beetle, which would not wait for a slow machine.
        let home = TempDir::new().unwrap();
        let house = include_str!("../../levels/ruin/template.tmx").replace(r#"gid="489""#, r#"gid="473""#);
        fs::create_dir_all(home.path().join("mods/levels/ruin")).unwrap();
        fs::write(home.path().join("mods/levels/ruin/house.tmx"), house).unwrap();
        let _monado = Monado::start(Eyes::Tiny);
        let player = &mut open_from_the_title(Mode::Ruin, &[("SHINAR_HOME", home.path().to_str().unwrap())]);
        let travel = |player: &mut Player, era: &str| {
            assert_eq!(tap(player, Side::Right, |hand| &mut hand.stick_click)["tablet"]["era"], era);
        };
        assert_eq!(tap(player, Side::Right, |hand| &mut hand.a)["tablet"]["screen"], "Playing");

        travel(player, "Past");
        [ivec2(11, 9), ivec2(10, 4)].into_iter().for_each(|cell| walk_to(player, cell));
        lean(player, Vec2::NEG_X, |house| read::<IVec2>(&house["crates"][0]) == ivec2(6, 4));
        travel(player, "Present");
        walk_to(player, ivec2(3, 4));
        travel(player, "Past");
        lean(player, Vec2::NEG_X, |house| read::<IVec2>(&house["hero"]["facing"]) == IVec2::NEG_X);
        assert_eq!(tap(player, Side::Right, |hand| &mut hand.a)["report"]["score"], 100, "the lever");
        travel(player, "Present");

        [(8, 4), (9, 6), (14, 6), (14, 9)].into_iter().for_each(|cell| walk_to(player, cell.into()));
        lean(player, Vec2::X, |house| read::<Vec2>(&house["hero"]["at"]).x > 15.5);
        assert_eq!(player.click()["report"]["score"], 200, "the sapling");
        for screen in ["Map", "Playing"] {
            assert_eq!(tap(player, Side::Left, |hand| &mut hand.stick_click)["tablet"]["screen"], screen);
        }
        [ivec2(14, 9), ivec2(14, 4)].into_iter().for_each(|cell| walk_to(player, cell));
        lean(player, Vec2::X, |house| house["screen"] == "Ending");
    });
}
