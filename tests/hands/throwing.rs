//! A thousand synthetic throws, through every fault that real tracking has.

use glam::{Quat, Vec2, Vec3, vec3};
use shinar::frame::Side::Right;
use shinar::frame::*;
use shinar::tower::arms::*;
use shinar::tower::bot::Ability;
use shinar::tower::contact::Target;

use crate::range::*;

const THROWS: u64 = 1000;
/// From the shoulder or elbow about which the hand swings.
const ARM: f32 = 0.6;
/// The swing's speed is a bell in time, of this standard deviation, and begins this long before its peak.
const BELL_SECONDS: f32 = 0.07;
const LEAD_SECONDS: f32 = 0.3;
const HAND_SPEED: f32 = 7.0;
const RELEASE: Vec3 = vec3(0.25, 1.7, -0.2);
const TARGET: Vec3 = vec3(0.25, 2.2, -10.2);

/// One throw, in the stage. Its times count from the peak of the swing, when the thrower means to let go.
struct Swing {
    direction: Vec3,
    /// What the arm turns about.
    axis: Vec3,
    speed: f32,
    hertz: f32,
    late: f32,
    controller: Controller,
    /// Whether the runtime's velocity is absent, or present and always zero.
    zero_velocity: bool,
    dropout: Option<f32>,
    snap_turn: bool,
    dice: fastrand::Rng,
}

fn normal(dice: &mut fastrand::Rng, deviation: f32) -> Vec2 {
    Ability { aim_error: deviation, ..Ability::of(Skill::Expert).unwrap() }.waver(dice)
}

impl Swing {
    fn new(seed: u64, off_degrees: f32) -> Self {
        let mut dice = fastrand::Rng::with_seed(seed);
        // A practised thrower: right on average, for the speed that the game gives this swing, wrist and all.
        let launch = Launch { from: RELEASE, speed: HAND_SPEED * 1.1 * FULL_GAIN, gravity: 9.81 };
        let ideal = Pose::facing(Vec3::ZERO, launch.lead(TARGET, Vec3::ZERO).unwrap()).orientation;
        let error = normal(&mut dice, 3_f32.to_radians());
        let off = off_degrees.to_radians() * if dice.bool() { 1.0 } else { -1.0 };
        let aim = ideal * Quat::from_rotation_y(error.x + off) * Quat::from_rotation_x(error.y);
        Self {
            direction: aim * Vec3::NEG_Z,
            axis: aim * if seed.is_multiple_of(2) { Vec3::NEG_X } else { Vec3::Y },
            speed: HAND_SPEED * (1.0 + normal(&mut dice, 0.1).x),
            hertz: [72.0, 90.0, 120.0, 144.0][seed as usize / 2 % 4],
            late: dice.f32() * 0.06,
            controller: if dice.bool() { Controller::AnalogueGrip } else { Controller::ClickGrip },
            zero_velocity: dice.bool(),
            // Anywhere from the start of the swing to its peak, so it may hide the peak and the release.
            dropout: (dice.u8(..4) == 0).then(|| -0.25 * dice.f32()),
            snap_turn: dice.bool(),
            dice,
        }
    }

    fn pose(&self, time: f32) -> Pose {
        // A logistic curve's slope is a bell.
        let scale = BELL_SECONDS * 1.25;
        let turn = Quat::from_axis_angle(self.axis, self.speed / ARM * scale * (time / scale).tanh());
        let outward = self.direction.cross(self.axis);
        let along_arm = Quat::from_rotation_arc(Vec3::NEG_Z, outward);
        Pose::new(RELEASE + (turn * outward - outward) * ARM, turn * along_arm)
    }

    fn sample(&mut self, time: f32, before: Sample) -> Sample {
        let tracked = self.dropout.is_none_or(|start| !(start..start + 0.1).contains(&time));
        let noise = normal(&mut self.dice, 0.001).extend(normal(&mut self.dice, 0.001).x);
        let pose = if tracked { Pose::at(noise) * self.pose(time) } else { before.pose };
        // Analogue fingers take 40 ms to open, and are a quarter open when the release is `late`.
        let opening = (time - self.late) / 0.04 + 0.25;
        let clicked = f32::from(time >= self.late);
        let grip =
            1.0 - if self.controller == Controller::ClickGrip { clicked } else { opening.clamp(0.0, 1.0) };
        Sample { pose, tracked, grip, velocity: self.zero_velocity.then_some(Vec3::ZERO), ..before }
    }
}

struct Outcome {
    hit: bool,
    /// In degrees from the direction meant: ours, and that of the mean of five samples at the release.
    error: f32,
    plain_error: f32,
}

fn throw(mut swing: Swing, assist: Assist) -> Outcome {
    let mut range = Range::with(Handling { assist, ..Handling::default() });
    range.input.hands[Right].controller = swing.controller;
    range.arm(Right, Item::Brick);
    range.input.hands[Right].stick = Vec2::X * f32::from(swing.snap_turn);
    range.hands[Right].pose = swing.pose(-LEAD_SECONDS);
    range.wait(0.1);
    let world_from_stage = range.arms.world_from_stage();
    assert_eq!(world_from_stage != Pose::IDENTITY, swing.snap_turn);
    range.targets.push(angel(1, world_from_stage * TARGET));

    let (start, phase) = (range.time + f64::from(LEAD_SECONDS), swing.dice.f32());
    let (mut frame, mut sample, mut seen, mut flown) = (0.0, range.hands[Right], Vec::new(), None);
    for tick in 1..170 {
        loop {
            let time = (frame + phase + 0.01) / swing.hertz - LEAD_SECONDS;
            if time > tick as f32 * TICK_SECONDS - LEAD_SECONDS {
                break;
            }
            if sample.grip > 0.75 {
                seen.push(swing.sample(time, sample));
                sample = seen[seen.len() - 1];
            } else {
                sample = swing.sample(time, sample);
            }
            range.input.hands[Right].track.push(Sample { time: start + f64::from(time), ..sample });
            frame += 1.0;
        }
        range.tick_as_is();
        if flown.is_none() && range.arms.entities() > 0 {
            let hands = PerSide::default();
            let at = |blend| range.arms.things(hands, blend).find(|shown| shown.item == Item::Brick).unwrap();
            flown = Some(
                at(1.0).pose.position - at(0.0).pose.position + Vec3::Y * 9.81 * TICK_SECONDS.powi(2) / 2.0,
            );
        }
    }
    seen.retain(|sample| sample.tracked);
    let plain = seen[seen.len() - 1].pose.position - seen[seen.len() - 6].pose.position;
    let degrees_off = |way: Vec3| way.angle_between(swing.direction).to_degrees();
    Outcome {
        hit: !range.strikes().is_empty(),
        error: flown.map_or(180.0, |way| degrees_off(world_from_stage.orientation.inverse() * way)),
        plain_error: degrees_off(plain),
    }
}

fn throws(assist: Assist, off_degrees: f32) -> Vec<Outcome> {
    (0..THROWS).map(|seed| throw(Swing::new(seed, off_degrees), assist)).collect()
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn hits(outcomes: &[Outcome]) -> usize {
    outcomes.iter().filter(|outcome| outcome.hit).count()
}

#[test]
fn unassisted_throws_err_by_at_most_half_as_much_as_a_five_sample_mean() {
    let outcomes = throws(Assist::Off, 0.0);
    let ours = median(outcomes.iter().map(|outcome| outcome.error));
    let plain = median(outcomes.iter().map(|outcome| outcome.plain_error));
    println!("assist off: median error {ours:.1} degrees, plain mean {plain:.1}, {} hit", hits(&outcomes));
    assert!(ours <= plain / 2.0);
}

#[test]
fn with_normal_assist_nine_throws_in_ten_hit() {
    let hits = hits(&throws(Assist::Normal, 0.0));
    println!("normal assist: {hits} hit");
    assert!(hits >= 900);
}

#[test]
fn with_normal_assist_throws_aimed_25_degrees_off_miss() {
    let hits = hits(&throws(Assist::Normal, 25.0));
    println!("normal assist, 25 degrees off: {hits} hit");
    // One throw in a few hundred errs so far towards the target that it is no longer aimed off.
    assert!(hits <= 5);
}

#[test]
fn a_brick_put_down_slowly_on_the_parapet_stays_there() {
    let mut range = Range::new();
    range.arm(Right, Item::Brick);
    let spot = vec3(0.0, range.arms.fit().parapet_height() + layout::BRICK_SIZE.y / 2.0 + 0.003, -1.6);
    range.reach(Right, spot + Vec3::Y * 0.1);
    range.glide(Right, spot, 0.1);
    range.grip(Right, false);
    range.wait(6.0);
    assert!(range.shown(Item::Brick).unwrap().pose.position.distance(spot) < 0.01);
}

#[test]
fn a_hand_that_is_lost_in_mid_throw_keeps_its_brick_and_its_place() {
    let mut range = Range::new();
    range.arm(Right, Item::Brick);
    let lost_at = IN_FRONT + vec3(0.0, 0.2, -0.3);
    range.glide(Right, lost_at, 6.0);
    let nowhere = Pose::new(Vec3::ZERO, Quat::from_xyzw(0.0, 0.0, 0.0, 0.0));
    range.hands[Right] = Sample { pose: nowhere, ..Sample::default() };
    range.wait(0.5);
    assert_eq!(range.arms.hand(Right).pose.position, lost_at);
    range.hands[Right] = Sample { pose: Pose::at(IN_FRONT), tracked: true, ..Sample::default() };
    range.wait(0.5);
    assert_eq!((range.hold(Right), range.arms.entities()), (Hold::Item(Item::Brick), 0));
}

#[test]
fn a_swing_from_before_a_long_loss_of_tracking_is_forgotten() {
    let mut range = Range::new();
    range.arm(Right, Item::Brick);
    range.glide(Right, IN_FRONT - Vec3::Z * 0.4, 8.0);
    range.hands[Right].tracked = false;
    range.wait(0.5);
    range.hands[Right] = Sample { pose: Pose::at(IN_FRONT), tracked: true, ..Sample::default() };
    range.wait(0.5);
    assert_eq!(range.shown(Item::Brick).unwrap().place, Place::Loose);
    assert_eq!(range.count(|kind| matches!(kind, EventKind::Threw { .. })), 0);
}

#[test]
fn a_velocity_that_the_runtime_reports_is_used() {
    let mut range = Range::new();
    range.targets.push(angel(1, vec3(0.0, 1.5, -8.0)));
    range.arm(Right, Item::Brick);
    range.hands[Right].velocity = Some(vec3(0.0, 1.0, -8.0));
    range.wait(0.1);
    range.grip(Right, false);
    range.wait(1.0);
    assert_eq!(range.struck(), [1]);
}

#[test]
fn pointing_and_letting_go_throws_for_those_who_choose_it() {
    let mut range = Range::with(Handling { point_to_throw: true, ..Handling::default() });
    range.targets.push(Target { velocity: Vec3::X * 2.0, ..angel(1, vec3(-3.0, 5.0, -12.0)) });
    range.arm(Right, Item::Brick);
    range.point(Right, range.targets[0].position);
    range.grip(Right, false);
    range.wait(2.0);
    assert_eq!(range.struck(), [1]);
}
