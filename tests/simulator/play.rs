//! The tower as a person at the window plays it.

use glam::Vec3;
use serde_json::Value;
use shinar::frame::{Pose, yaw_of};
use shinar::tower::motion::turn_between;

use crate::player::{Desk, Player};

/// At the standard sensitivity.
const RADIANS_A_COUNT: f32 = 0.0022;

impl Player<'_> {
    /// Turns until the crosshair is on what `find` picks out. False if there is no such thing.
    fn look_at(&mut self, find: impl Fn(&Value) -> Option<Vec3>) -> bool {
        for _ in 0..8 {
            let tower = &self.see()["tower"];
            let Some(point) = find(tower) else { return false };
            let head: Pose = serde_json::from_value(tower["head"].clone()).unwrap();
            let way = (point - head.position).normalize();
            let (left, up) = (turn_between(head.yaw(), yaw_of(way)), way.y.asin() - head.forward().y.asin());
            if left.hypot(up) < 0.02 {
                break;
            }
            self.xdotool(&format!(
                "mousemove_relative -- {:.0} {:.0}",
                -left / RADIANS_A_COUNT,
                -up / RADIANS_A_COUNT
            ));
        }
        true
    }

    fn interact_with(&mut self, kind: &str, seconds: f64) {
        if self.look_at(|tower| positions(&tower["handles"], kind).next()) {
            self.xdotool("keydown e");
            self.wait(seconds);
            self.xdotool("keyup e");
        }
    }

    /// One attempt on the nearest angel: hold the button while following it, then let go.
    fn attack(&mut self, seconds: f64) {
        let nearest = |tower: &Value| {
            positions(&tower["targets"], "Flesh").min_by(|a, b| a.length().total_cmp(&b.length()))
        };
        if self.look_at(nearest) {
            let until = self.xdotool("mousedown 1")["seconds"].as_f64().unwrap() + seconds;
            while self.wait(0.02)["seconds"].as_f64() < Some(until) && self.look_at(nearest) {}
            self.xdotool("mouseup 1");
            self.wait(0.4);
        }
    }

    /// Does whatever the moment asks, with the weapon in hand, until `done`.
    #[track_caller]
    fn play_until(&mut self, what: &str, hold_seconds: f64, done: impl Fn(&Value) -> bool) -> Value {
        let started = self.see()["seconds"].as_f64().unwrap();
        loop {
            let seen = self.wait(0.02);
            assert!(seen["seconds"].as_f64() < Some(started + 240.0), "gave up on {what}: {seen}");
            let has = |kind| positions(&seen["tower"]["handles"], kind).next().is_some();
            match () {
                () if done(&seen) => return seen,
                () if positions(&seen["tower"]["targets"], "Flesh").next().is_some() => {
                    self.attack(hold_seconds)
                }
                () if has("Orb") => self.interact_with("Orb", 0.4),
                () if has("MerchantHand") => self.interact_with("MerchantHand", 2.0),
                () if has("Ware") && seen["report"]["deals"] == 0 => self.choose_the_cheapest_ware(),
                () => self.interact_with("Bell", 0.5),
            }
        }
    }

    fn choose_the_cheapest_ware(&mut self) {
        self.look_at(|tower| {
            let wares = tower["wares"].as_array()?.iter();
            serde_json::from_value(wares.min_by_key(|ware| ware["price"].as_u64())?["position"].clone()).ok()
        });
        self.xdotool("key e");
        self.wait(2.0);
    }
}

fn positions<'a>(things: &'a Value, kind: &'a str) -> impl Iterator<Item = Vec3> + 'a {
    let things = things.as_array().into_iter().flatten().filter(move |thing| thing["kind"] == kind);
    things.map(|thing| serde_json::from_value(thing["position"].clone()).unwrap())
}

#[test]
fn a_newcomer_goes_from_the_title_through_the_tutorial_to_a_kill_and_a_deal() {
    let Some(desk) = Desk::new() else { return };
    let mut player = desk.start("sim");
    assert_eq!(player.click("Begin")["tower"]["phase"], "Tutorial");
    player.xdotool("click 1");
    player.play_until("the tutorial", 0.4, |seen| seen["tower"]["phase"] == "Fighting");
    let report = player.quit();
    assert!(report["kills"].as_u64() >= Some(1) && report["deals"].as_u64() >= Some(1), "{report}");
}

#[test]
fn each_weapon_fells_an_angel() {
    let Some(desk) = Desk::new() else { return };
    let mut player = desk.start("sim --armoury --invulnerable --difficulty easy --seed 2");
    let weapons = [
        ("1", "brick", 0.4),
        ("2", "thunder-hammer", 0.4),
        ("2", "hammer", 0.4),
        ("3", "crossbow", 1.0),
        ("4", "harp", 1.5),
        ("5", "cannon", 1.0),
    ];
    for (key, weapon, hold_seconds) in weapons {
        player.xdotool(&format!("key {key}"));
        let kills = player.wait(1.5)["report"]["kills"].as_u64();
        player.play_until(weapon, hold_seconds, |seen| {
            seen["report"]["kills"].as_u64() > kills && seen["report"]["damage"][weapon].as_f64() > Some(0.0)
        });
    }
}

#[test]
fn a_pause_stops_the_game_and_a_setting_changed_in_it_outlasts_a_restart() {
    let Some(desk) = Desk::new() else { return };
    let mut player = desk.start("sim --seed 1 --seated");
    let paused = player.xdotool("key Escape");
    assert_eq!(player.wait(0.5)["report"], paused["report"]);
    player.click("Settings");
    player.click("Hands");
    player.click("Main hand");
    player.xdotool("key Escape");
    player.xdotool("key Escape");
    player.quit();

    let mut player = desk.start("sim");
    player.click("Settings");
    assert_eq!(player.click("Hands")["menu"]["rows"][0]["value"], "Left");
    player.xdotool("key Escape");
    assert_eq!(
        player.click("Comfort")["menu"]["rows"][0]["value"],
        "Standing",
        "an option was saved as a setting"
    );
}

#[test]
fn losing_the_focus_pauses_the_game() {
    let Some(desk) = Desk::new() else { return };
    let mut player = desk.start("sim --seed 1");
    assert!(player.wait(0.1)["menu"].is_null());
    // The root window is the only other one that there is.
    player.xdotool("search --maxdepth 0 --name .* windowfocus");
    player.until("the pause menu", |seen| seen["menu"]["title"] == "Paused");
}
