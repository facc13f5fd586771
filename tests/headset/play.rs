//! The game played through Monado's controllers: bricks, angels, the merchant and the floating screen.

use glam::{Vec2, Vec3};
use serde_json::Value;
use shinar::frame::{Look, Pose, yaw_of};
use shinar::xr::{Headset, Next, PROFILES, Runtime};

use crate::game::{VALIDATED, read};
use crate::monado::{Eyes, Monado};
use crate::player::{Player, holds_a_brick, list};
use crate::support::{root, wait_for};

const SHOULDER: Vec3 = Vec3::new(0.2, 1.7, 0.0);
/// A fast arm, which the game doubles.
const HAND_SPEED: f32 = 8.0;
const THROWING_RANGE: f32 = 14.0;

fn position(thing: &Value) -> Vec3 {
    read(&thing["position"])
}

fn handles<'a>(seen: &'a Value, kind: &'a str) -> impl Iterator<Item = Vec3> {
    list(&seen["tower"]["handles"]).filter(move |handle| handle["kind"] == kind).map(position)
}

fn loose_bricks(seen: &Value) -> impl Iterator<Item = &Value> {
    list(&seen["tower"]["things"]).filter(|thing| thing["item"] == "Brick" && thing["place"] != "Hand(Right)")
}

/// The hand's velocity for a throw at the nearest angel, allowing for its flight and the brick's fall.
fn swing_at_an_angel(seen: &Value) -> Option<Vec3> {
    let distance = |angel: &Value| position(angel).distance(SHOULDER);
    let angel = list(&seen["tower"]["targets"]).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let seconds = distance(angel) / (2.0 * HAND_SPEED);
    let meeting =
        position(angel) + read::<Vec3>(&angel["velocity"]) * seconds + Vec3::Y * 4.9 * seconds * seconds;
    (distance(angel) < THROWING_RANGE).then(|| (meeting - SHOULDER).normalize() * HAND_SPEED)
}

fn fell_an_angel(player: &mut Player) {
    wait_for("an angel to fall", || {
        player.take_a_brick();
        player.reach(SHOULDER);
        let seen = player.game.until("an angel in range", |seen| swing_at_an_angel(seen).is_some());
        let velocity = swing_at_an_angel(&seen)?;
        player.act(|hand| hand.velocity = velocity);
        player.act(|hand| hand.pose.position += velocity * 0.02);
        player.grab(false);
        player.reach(SHOULDER);
        let seen = player.game.pass(1, 1.0);
        (seen["report"]["kills"] != 0).then(|| assert!(read::<f32>(&seen["report"]["damage"]["brick"]) > 0.0))
    });
}

fn buy_the_cheapest_ware(player: &mut Player) {
    let seen = player.game.until("the merchant's wares", |seen| handles(seen, "Ware").next().is_some());
    let prices = list(&seen["tower"]["wares"]).map(|ware| read::<u32>(&ware["price"]));
    let (price, ware) = prices.zip(handles(&seen, "Ware")).min_by_key(|(price, _)| *price).unwrap();
    let light = read::<u32>(&seen["tower"]["light"]);
    player.reach(ware);
    player.grab(true);
    player.grab(false);

    let seen = player.game.until("his hand", |seen| handles(seen, "MerchantHand").next().is_some());
    let hand = handles(&seen, "MerchantHand").next().unwrap();
    player.reach(hand);
    let seen = player.grab(true);
    assert_eq!(
        (&seen["report"]["deals"], &seen["tower"]["light"]),
        (&0.into(), &light.into()),
        "nothing is spent yet"
    );
    for height in [0.06, -0.06, 0.06, -0.06] {
        player.reach(hand + Vec3::Y * height);
    }
    let seen = player.game.until("the deal", |seen| seen["report"]["deals"] == 1);
    assert_eq!(seen["tower"]["light"], light - price);
    player.grab(false);
}

fn fight_trade_and_pause(profile: &str, args: &[&str], environment: &[(&str, &str)]) {
    let _monado = Monado::start(Eyes::Tiny);
    let mut player = Player::start(&[args, &["--seed", "1", "--invulnerable"]].concat(), environment);
    fell_an_angel(&mut player);
    assert!(player.game.process.stderr().contains(profile), "the runtime chose another profile");
    player.game.assert_no_complaints();
    drop(player);

    let mut player = Player::start(&[args, &["--seed", "1", "--endless"]].concat(), environment);
    buy_the_cheapest_ware(&mut player);
    player.pause();
    assert!(player.choose("Resume")["menu"].is_null());
    player.game.assert_no_complaints();
}

#[test]
fn index_controllers_fell_an_angel_with_a_brick_and_shake_on_a_deal_with_validation_silent() {
    root::inside(|| fight_trade_and_pause("valve/index_controller", &[], &VALIDATED));
}

#[test]
fn touch_controllers_do_the_same() {
    root::inside(|| fight_trade_and_pause("oculus/touch_controller", &["--controller", "touch"], &[]));
}

#[test]
fn so_does_a_simple_controller_with_only_select_and_menu() {
    root::inside(|| fight_trade_and_pause("khr/simple_controller", &["--controller", "simple"], &[]));
}

#[test]
fn after_a_snap_turn_a_throw_goes_the_way_that_the_player_now_faces() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut player = Player::start(&["--seed", "1", "--invulnerable"], &[]);
        player.take_a_brick();
        player.reach(SHOULDER);
        player.act(|hand| hand.stick = Vec2::X);
        let world_from_stage =
            read::<Pose>(&player.act(|hand| hand.stick = Vec2::ZERO)["tower"]["world_from_stage"]);
        assert!(world_from_stage.yaw() < -0.4, "the stick turns the player to the right");

        player.act(|hand| hand.velocity = Vec3::new(0.0, 0.7, -0.7) * HAND_SPEED);
        player.grab(false);
        let seen = player.game.pass(0, 0.1);
        let flown = position(loose_bricks(&seen).next().unwrap()) - world_from_stage * SHOULDER;
        assert!((yaw_of(flown) - world_from_stage.yaw()).abs() < 0.25, "it flew {flown}");
    });
}

#[test]
fn a_hand_lost_in_the_middle_of_a_throw_stays_put_and_launches_nothing() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut player = Player::start(&["--seed", "1", "--invulnerable"], &[]);
        player.take_a_brick();
        player.reach(SHOULDER);
        player.act(|hand| hand.velocity = Vec3::NEG_Z * HAND_SPEED);

        // While it is lost the controller reports nonsense, and the fingers open.
        player.act(|hand| {
            (hand.lost, hand.pose, hand.velocity, hand.squeeze) = (true, Pose::IDENTITY, Vec3::Y * 25.0, 0.0)
        });
        let seen = player.game.pass(3, 0.5);
        assert!(holds_a_brick(&seen));
        assert!(position(&seen["tower"]["hands"][1]["pose"]).abs_diff_eq(SHOULDER, 1e-3));

        let found_at = Vec3::new(0.2, 1.0, -0.5);
        player.act(|hand| (hand.lost, hand.pose, hand.velocity) = (false, Pose::at(found_at), Vec3::ZERO));
        for _ in 0..10 {
            let seen = player.game.pass(1, 0.1);
            for brick in loose_bricks(&seen) {
                assert!((position(brick) - found_at).with_y(0.0).length() < 0.6, "it was launched: {brick}");
            }
        }
    });
}

#[test]
fn while_another_program_has_the_focus_the_game_stands_still_and_the_hand_keeps_its_brick() {
    root::inside(|| {
        let _monado = Monado::start(Eyes::Tiny);
        let mut player = Player::start(&["--seed", "1"], &[]);
        player.take_a_brick();

        let runtime = Runtime::connect().unwrap();
        let mut intruder =
            Headset::new(&runtime, &runtime.open_gpu().unwrap(), &PROFILES, &Look::default()).unwrap();
        while !matches!(intruder.wait().unwrap(), Next::Frame(_)) {}
        let before = player.game.until("the focus to go", |seen| seen["focused"] == false);
        assert_eq!(player.game.pass(3, 0.3)["report"], before["report"]);
        drop((intruder, runtime));

        player.game.now();
        assert!(player.choose("Resume")["menu"].is_null());
        let after = player.game.pass(3, 0.3);
        assert!(
            holds_a_brick(&after) && after["report"]["ticks"].as_u64() > before["report"]["ticks"].as_u64()
        );
    });
}
