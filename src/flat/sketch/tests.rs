//! The rules of `sketch`, and its twenty pages.

use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::*;

/// A sun at rest on a floor, a plank in the air, and a patch of wax.
const YARD: &str = r#"<circle i:label="Sun" cx="300" cy="870" r="30"/>
    <rect i:label="HOME" x="1700" y="760" width="140" height="140"/>
    <rect i:label="ground" y="900" width="1920" height="180"/>
    <rect i:label="Loose plank" x="700" y="500" width="300" height="20"/>
    <rect i:label="wax" x="1200" y="200" width="200" height="200"/>
    <g i:label="Ink 1000"/>"#;
const PLANK: usize = 3;

fn source(body: &str) -> Source {
    let spaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape""#;
    Source::in_memory("page.svg", format!(r#"<svg {spaces} width="1920" height="1080">{body}</svg>"#))
}

fn figures() -> Figures {
    table::load(&Files::default(), "sketch").unwrap()
}

fn yard(lines: &[Vec<Vec2>]) -> Page {
    Page::with(&Level::parse(&source(YARD), figures()).unwrap(), lines)
}

fn ring(centre: Vec2, radius: f32) -> Vec<Vec2> {
    (0..=24)
        .map(|step| centre + Vec2::from_angle(step as f32 * std::f32::consts::TAU / 24.0) * radius)
        .collect()
}

/// Where a thing's middle is when all has come to rest.
fn settled(mut page: Page, thing: usize) -> Vec2 {
    page.world.run();
    page.world.placing(Some(thing), 1.0).transform_point2(page.world.things[thing].centre())
}

fn game() -> Sketch {
    Sketch::open(Opening { files: &Files::default(), progress: &Value::Null, level: None, seed: 0 }).unwrap()
}

#[test]
fn a_line_is_a_ramp_a_loop_a_body_a_tap_a_pin_and_a_line_from_the_sun_a_rope() {
    let (ramp, rope) =
        (vec![vec2(100.0, 100.0), vec2(200.0, 150.0)], vec![vec2(300.0, 870.0), vec2(300.0, 700.0)]);
    let page = yard(&[ramp, ring(vec2(500.0, 200.0), 40.0), vec![vec2(720.0, 510.0)], rope]);
    let kinds: Vec<_> = page.strokes.iter().map(|stroke| stroke.kind).collect();
    assert_eq!(kinds, [Kind::Ramp, Kind::Body, Kind::Pin, Kind::Rope]);
}

#[test]
fn a_plank_falls_unless_it_is_pinned_roped_or_propped() {
    let (left, right) = (vec2(720.0, 510.0), vec2(980.0, 510.0));
    let height = |lines: &[Vec<Vec2>]| settled(yard(lines), PLANK).y;
    assert!((height(&[]) - 890.0).abs() < 2.0);
    assert!((height(&[vec![left], vec![right]]) - 510.0).abs() < 2.0);
    assert!((height(&[left, right].map(|end| vec![end, end - Vec2::Y * 200.0])) - 510.0).abs() < 2.0);
    assert!((height(&[vec![vec2(680.0, 600.0), vec2(1020.0, 600.0)]]) - 585.0).abs() < 2.0);
}

#[test]
fn the_table_sets_the_physics_and_its_extremes_break_nothing() {
    let weightless = Figures { physics: figures::Physics { gravity: 0.0, ..figures().physics }, ..figures() };
    assert_eq!(settled(Page::new(&Level::parse(&source(YARD), weightless).unwrap()), PLANK).y.round(), 510.0);

    let table = include_str!("../../../tables/sketch.toml");
    for (extreme, bounce) in [("0.001", "0"), ("100", "1")] {
        let lines = table.lines().map(|line| match line.split_once(" = ") {
            Some(("sun_bounce", _)) => format!("sun_bounce = {bounce}\n"),
            Some((key, value)) if value.parse::<f32>().is_ok() => format!("{key} = {extreme}\n"),
            _ => format!("{line}\n"),
        });
        let figures = table::read(&Source::in_memory("sketch.toml", lines.collect::<String>())).unwrap();
        for stem in ["levels/sketch/19", "levels/sketch/20"] {
            let level =
                Files::default().load(stem, &["svg"], |source| Level::parse(source, figures)).unwrap();
            let mut world = Page::solved(&level).world;
            (0..300).for_each(|_| _ = world.tick());
            assert!(world.sun().is_finite());
        }
    }
}

#[test]
fn the_pen_stops_at_wax_and_when_it_runs_dry() {
    let mut page = yard(&[]);
    page.draw_to(vec2(1100.0, 300.0)).unwrap();
    assert_eq!(page.draw_to(vec2(1500.0, 300.0)), Err(Snag::Wax));
    assert!(page.line.iter().all(|point| point.x < 1200.0));
    assert_eq!(page.draw_to(vec2(0.0, 300.0)), Err(Snag::Dry));
    assert!((0.0..15.0).contains(&page.ink_left()));
}

#[test]
fn undo_takes_back_a_stroke_a_rubbing_out_and_a_clearing() {
    let mut page = yard(&[vec![vec2(100.0, 100.0), vec2(400.0, 100.0)], vec![vec2(720.0, 510.0)]]);
    assert!(page.erase(vec2(250.0, 110.0)) && page.clear());
    for used in [0.0, 30.0, 330.0, 300.0] {
        assert_eq!(page.ink_used().round(), used);
        assert!(page.undo());
    }
    assert!(!page.undo() && page.strokes.is_empty());
}

#[test]
fn check_says_what_a_drawing_lacks_or_gives_away() {
    let problems = |body: &str| Level::problems(Level::drawing(&source(body)).unwrap(), figures()).join("\n");
    assert_eq!(problems(YARD), "");
    assert!(["no sun", "no home", "text"].iter().all(|what| problems("<text>Hello</text>").contains(what)));
    assert!(problems(&YARD.replace("1700", "250")).contains("nothing drawn"));
    let wrong = format!(r#"{YARD}<path i:label="Solution" style="display:none" d="M9 200h90"/>"#);
    assert!(problems(&wrong).contains("leaves the sun at 300, 870"));
}

#[test]
fn no_page_is_solved_by_pressing_go_or_has_any_other_problem() {
    for name in Files::names("levels/sketch", "svg") {
        let drawing = Files::default().load(&format!("levels/sketch/{name}"), &["svg"], Level::drawing);
        assert_eq!(Level::problems(drawing.unwrap(), figures()), [""; 0], "{name}");
    }
}

#[test]
fn the_bot_solves_all_20_pages_with_three_stars() {
    let mut game = game();
    assert!(kit::play(&mut game, Skill::Expert, 600, |game| game.outcome() == Outcome::Won));
    assert_eq!(game.take_progress().unwrap()["stars"], serde_json::json!(vec![3; 20]));
}

#[test]
fn no_single_trick_solves_a_quarter_of_the_pages() {
    type Trick = fn(Vec2, Vec2) -> Vec<Vec2>;
    let tricks: [(&str, Trick); 4] = [
        ("a ramp to the door", |sun, home| vec![sun + vec2(-30.0, 40.0), home + vec2(0.0, 50.0)]),
        ("a pebble on the sun", |sun, _| ring(sun - vec2(34.0, 130.0), 26.0)),
        ("a boulder on the sun", |sun, _| ring(sun - vec2(60.0, 200.0), 70.0)),
        ("a swing", |sun, home| vec![sun, sun.midpoint(home).with_y(sun.y - 80.0)]),
    ];
    let levels = game().levels;
    for (name, trick) in tricks {
        let solved = (0..levels.count()).map(|index| &levels[index]).filter(|level| {
            let [sun, home] = [Role::Sun, Role::Home].map(|role| level.all(role).next().unwrap().centre());
            Page::with(level, &[trick(sun, home)]).world.run() == Fate::Home
        });
        assert!(solved.count() < levels.count() / 4, "{name}");
    }
}

#[test]
fn a_stick_and_two_buttons_are_enough_but_a_hint_costs_a_star() {
    let (mut game, mut cues) = (game(), Cues::default());
    let press = |action: Action| Input { pressed: action.into(), ..Input::default() };
    [Action::Confirm, Action::Hint].into_iter().for_each(|action| game.tick(&press(action), &mut cues));
    let line = game.level().solution[0].clone();
    for (target, down) in [(line[0], false), (line[line.len() - 1], true)] {
        let mut input = if down {
            Input { held: Action::Confirm.into(), ..press(Action::Confirm) }
        } else {
            Input::default()
        };
        while game.cursor.at.distance(target) > 4.0 {
            input.steer = (target - game.cursor.at).normalize() * vec2(0.4, -0.4);
            game.tick(&input, &mut cues);
            input.spend();
        }
    }
    [Input::default(), press(Action::Tool)].iter().for_each(|input| game.tick(input, &mut cues));
    assert!(kit::play(&mut game, Skill::Idle, 30, |game| game.course.screen == Screen::Solved(2)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(8), ..Default::default() })]

    #[test]
    fn no_scribble_overspends_the_ink_or_breaks_the_physics(
        scribbles in prop::collection::vec((prop::collection::vec((250f32..800.0, 480f32..950.0), 1..5), any::<bool>()), 1..5),
    ) {
        let lines = scribbles.iter().map(|(points, closed)| {
            points.iter().chain(points.first().filter(|_| *closed)).map(|&(x, y)| vec2(x, y)).collect()
        });
        let mut page = yard(&lines.collect::<Vec<_>>());
        prop_assert!(page.ink_used() <= 1000.1);
        (0..180).for_each(|_| _ = page.world.tick());
        for thing in 0..page.world.things.len() {
            // A body that had tipped out of the page would look foreshortened.
            prop_assert!((page.world.placing(Some(thing), 1.0).matrix2.determinant() - 1.0).abs() < 1e-3);
        }
    }
}
