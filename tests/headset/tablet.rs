//! A flat game on the floating screen.

use glam::Vec2;
use serde_json::Value;
use shinar::assets::Files;
use shinar::flat::{Mode, Opening};
use shinar::frame::{Action, Cues, Skill};

use crate::monado::{Eyes, Monado};
use crate::player::Player;
use crate::support::root;

/// The longest straight move, in canvas units, that still follows a drag round a mirror.
const STRIDE: f32 = 30.0;

/// Where the bot points to solve the first level, and whether its button is then down.
fn rehearse() -> Vec<(Vec2, bool)> {
    let opening = Opening { files: &Files::default(), progress: &Value::Null, level: None, seed: 1 };
    let (mut game, mut steps) = (Mode::Rays.open(opening).unwrap(), vec![(Vec2::ZERO, false)]);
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

#[test]
fn a_rays_level_is_opened_from_the_title_and_solved_with_a_controller() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut player = Player::start(&[], &[]);
        player.choose("The tablets");
        assert_eq!(player.choose(Mode::Rays.about().title)["report"]["solved"], 0);
        for (at, down) in rehearse() {
            player.point(at);
            player.act(|hand| hand.trigger = f32::from(down));
        }
        player.game.until("the level to be solved", |seen| seen["report"]["solved"] == 1);
    });
}
