//! The shell as a player goes through it. A bot stands outside, where a person would, and supplies the hands.

use std::path::Path;

use super::*;
use crate::frame::canvas::Canvas;
use crate::frame::{Scene, Skill};
use crate::store::Home;
use crate::tower::bot::Bot;
use crate::tower::{Difficulty, Setup, Tower};

fn started_in(folder: &Path) -> Shell {
    let (profile, settings) = Profile::open(Home::at(folder));
    Shell::new(Play::new(Default::default(), None, None).unwrap(), profile, settings, Host::Window).unwrap()
}

impl Shell {
    fn press(&mut self, action: Action) {
        self.tick(&Input { pressed: action.into(), ..Input::default() }, &mut Cues::default());
    }

    fn showing(&self) -> &str {
        self.menus.last().map_or("", |(_, menu)| &menu.title)
    }

    #[track_caller]
    fn pick(&mut self, label: &str) {
        let (_, menu) = self.menus.last_mut().unwrap();
        let row = menu.rows.iter().position(|row| row.label == label);
        menu.cursor = row.unwrap_or_else(|| panic!("{} does not offer {label}", menu.title));
        self.press(Action::Confirm);
    }

    /// Stops early if a menu opens.
    fn play_as(&mut self, skill: Skill, done: impl Fn(&Tower) -> bool) {
        let (mut bot, mut cues) = (Bot::new(skill, 1), Cues::default());
        while let Some(tower) = self.play.tower().filter(|tower| !done(tower) && !self.is_in_menu()) {
            assert!(tower.ticks() < 1_000_000, "the run does not end");
            self.tick(&bot.play(tower, &self.settings.handling), &mut cues);
            cues.clear();
        }
    }

    fn begin(&mut self, difficulty: Difficulty) {
        self.open(Opening::Run(Setup { difficulty, ..Setup::default() })).unwrap();
    }
}

#[test]
fn continue_resumes_a_run_after_a_restart_and_a_new_run_does_not_cost_the_old() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = started_in(folder.path());
    for waves in [1, 2] {
        shell.begin(Difficulty::Normal);
        shell.play_as(Skill::Expert, |tower| tower.waves_cleared() == waves && tower.light() > 0);
    }
    let (label, score) = (shell.profile.runs[0].1.to_string(), shell.play.tower().unwrap().score());
    drop(shell);

    let mut shell = started_in(folder.path());
    assert_eq!(shell.profile.runs.len(), 2);
    shell.pick("Continue");
    shell.pick(&label);
    assert_eq!(shell.play.tower().map(|tower| (tower.waves_cleared(), tower.score())), Some((2, score)));
    assert!(label.contains(&format!("wave {},", shell.play.tower().unwrap().wave())), "{label}");
}

#[test]
fn a_lost_run_is_scored_leaves_no_save_and_can_be_started_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = started_in(folder.path());
    shell.begin(Difficulty::Normal);
    shell.play_as(Skill::Expert, |tower| {
        tower.waves_cleared() == 1 && tower.phase() == crate::tower::Phase::Fighting
    });
    shell.play_as(Skill::Idle, |_| false);
    assert_eq!(shell.showing(), "The tower has fallen");
    shell.pick("Climb again");
    assert!(!shell.is_in_menu() && !shell.play.has_ended());
    drop(shell);

    let profile = started_in(folder.path()).profile;
    assert!(profile.runs.is_empty() && profile.records.met.contains("watcher"));
    assert!(matches!(profile.records.best[..], [ref run] if run.score > 0 && !run.won));
}

#[test]
fn a_won_run_shows_the_ending_and_goes_on_without_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = started_in(folder.path());
    shell.begin(Difficulty::Easy);
    shell.play_as(Skill::Expert, |_| false);
    (0..shell.play.tables.ending().len()).for_each(|_| shell.pick("Go on"));
    assert!(shell.showing() == "The tower stands" && shell.profile.records.best[0].won);
    shell.pick("Stay, and face waves without end");
    let cleared = shell.play.tower().unwrap().waves_cleared();
    shell.play_as(Skill::Expert, |tower| tower.waves_cleared() > cleared);
    assert!(shell.play.tower().unwrap().is_endless());
    assert_eq!(shell.profile.runs.len(), 1);
}

#[test]
fn a_rebound_key_is_there_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = started_in(folder.path());
    ["Settings", "Keys and buttons", "Interact"].into_iter().for_each(|label| shell.pick(label));
    let key = Button::named("F").unwrap();
    assert!(shell.rebind(key) && !shell.rebind(key));
    drop(shell);
    assert_eq!(started_in(folder.path()).settings.bindings.shown(Control::Interact, false), Some(key));
}

#[test]
fn a_mistyped_palette_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "[look]\npalette = 'Lapiss'\n").unwrap();
    assert!(started_in(folder.path()).notice().unwrap().contains("no palette is called `Lapiss`"));
}

#[test]
fn over_99_in_100_frames_of_a_fight_allocate_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = started_in(folder.path());
    shell.begin(Difficulty::Easy);
    shell.play_as(Skill::Expert, |tower| tower.waves_cleared() == 6);
    let (mut scene, mut canvas, mut cues) = (Scene::default(), Canvas::default(), Cues::default());
    let moment = Moment { stage_from_head: Pose::IDENTITY, blend: 0.5, seconds: 1.0, paused: false };
    let hud = Hud { prompts: Default::default(), weapon: None, on_pad: false };
    let (mut bot, mut fighting, mut allocating) = (Bot::new(Skill::Expert, 1), 0, 0);
    while let Some(tower) = shell.play.tower().filter(|tower| tower.waves_cleared() < 8) {
        let (input, in_fight) =
            (bot.play(tower, &shell.settings.handling), !tower.surroundings().targets.is_empty());
        let allocations = allocation_counter::measure(|| {
            shell.tick(&input, &mut cues);
            shell.draw_scene(&input, moment, &mut scene);
            canvas.clear();
            shell.draw_canvas(scene.palette, 0.5, Some(hud), &mut canvas);
            cues.clear();
        });
        fighting += u32::from(in_fight);
        allocating += u32::from(in_fight && allocations.count_total > 0);
    }
    // A list still grows on the few frames that hold more than any before them.
    assert!(fighting > 2000 && allocating * 100 < fighting, "{allocating} of {fighting} frames allocated");
}
