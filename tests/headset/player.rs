//! Someone at Monado's controllers, who looks at the game and moves only through the remote driver.

use glam::{Vec2, Vec3};
use serde_json::Value;
use shinar::frame::canvas::{CENTRE, SIZE};
use shinar::frame::{Pose, Side};

use crate::game::{Game, read};
use crate::remote::{Hand, Remote};

/// Where the floating screen hangs before a head that looks straight ahead from the middle of the room.
const SCREEN_MIDDLE: Vec3 = Vec3::new(0.0, 1.5, -1.3);
const SCREEN_WIDTH: f32 = 1.5;

pub struct Player {
    pub game: Game,
    pub remote: Remote,
    /// The simple profile has no grip.
    grabs_with_trigger: bool,
    moves: u32,
}

impl Player {
    pub fn start(args: &[&str], environment: &[(&str, &str)]) -> Self {
        let (remote, mut game) = (Remote::connect(), Game::start(args, environment));
        game.now();
        Self { game, remote, grabs_with_trigger: args.contains(&"simple"), moves: 0 }
    }

    /// Changes the right controller, and returns how things stand once the game has seen that.
    pub fn act(&mut self, change: impl FnOnce(&mut Hand)) -> Value {
        change(&mut self.remote.hands[Side::Right]);
        // Each packet sways the head by a fraction of a millimetre, which shows when it has arrived.
        self.moves += 1;
        let sway = (self.moves % 8) as f32 * 1e-4;
        self.remote.head.position.x = sway;
        self.remote.send();
        self.game.until("a move to arrive", |seen| {
            (read::<Pose>(&seen["stage_from_head"]).position.x - sway).abs() < 2e-5
        });
        self.game.pass(1, 0.0)
    }

    pub fn reach(&mut self, position: Vec3) -> Value {
        self.act(|hand| (hand.pose, hand.velocity) = (Pose::at(position), Vec3::ZERO))
    }

    pub fn grab(&mut self, closed: bool) -> Value {
        let with_trigger = self.grabs_with_trigger;
        self.act(|hand| {
            *(if with_trigger { &mut hand.trigger } else { &mut hand.squeeze }) = f32::from(closed)
        })
    }

    /// Aims at a point of the floating screen, in canvas units, and lets the cursor settle there.
    pub fn point(&mut self, at: Vec2) -> Value {
        let offset = (at - CENTRE) * Vec2::new(1.0, -1.0) * SCREEN_WIDTH / SIZE.x;
        let from = Vec3::new(0.2, 1.2, -0.3);
        self.act(|hand| hand.pose = Pose::facing(from, SCREEN_MIDDLE + offset.extend(0.0) - from));
        self.game.pass(0, 0.25)
    }

    pub fn click(&mut self) -> Value {
        self.act(|hand| hand.trigger = 1.0);
        self.act(|hand| hand.trigger = 0.0)
    }

    pub fn point_at_row(&mut self, label: &str) {
        let seen = self.game.until("a menu", |seen| !seen["menu"].is_null());
        let row = list(&seen["menu"]["rows"]).find(|row| row["label"] == label);
        self.point(read(&row.unwrap_or_else(|| panic!("no `{label}` in {}", seen["menu"]))["at"]));
    }

    pub fn choose(&mut self, label: &str) -> Value {
        self.point_at_row(label);
        self.click()
    }

    pub fn pause(&mut self) {
        self.act(|hand| hand.b = true);
        self.game.until("the pause menu", |seen| !seen["menu"].is_null());
        self.act(|hand| hand.b = false);
    }

    pub fn take_a_brick(&mut self) {
        let pile = read::<Pose>(&self.game.now()["tower"]["pile"]);
        assert!(!holds_a_brick(&self.reach(pile.position)));
        self.grab(true);
        self.game.until("a brick to be in the hand", holds_a_brick);
    }
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn holds_a_brick(seen: &Value) -> bool {
    seen["tower"]["hands"][1]["hold"] == "Item(Brick)"
}
