//! The bot plays the real game, for every body, within its fixed figures.

use glam::{Vec3, vec3};
use shinar::frame::*;
use shinar::tower::angels::AngelKind;
use shinar::tower::arms::EventKind;
use shinar::tower::bot::shopping::{self, Errand};
use shinar::tower::bot::{Ability, Bot};
use shinar::tower::contact::Weapon;
use shinar::tower::motion::turn_between;
use shinar::tower::staging::Scenario;
use shinar::tower::{Event, Phase, Setup, Start, Tower};
use strum::IntoEnumIterator;

use crate::{TABLES, tower};

const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Average, Skill::Expert];

fn bodies() -> [Handling; 5] {
    let usual = Handling::default();
    [
        Handling { seated: true, ..usual },
        Handling { main_hand: Side::Left, ..usual },
        Handling { one_handed: true, ..usual },
        Handling { seated: true, main_hand: Side::Left, one_handed: true, ..usual },
        Handling { toggle_grip: true, auto_load: true, point_to_throw: true, eye_height: Some(2.0), ..usual },
    ]
}

/// Plays until `done`, which must come within so many minutes of the game's time.
fn play(
    tower: &mut Tower,
    bot: &mut Bot,
    handling: &Handling,
    minutes: u32,
    mut done: impl FnMut(&mut Tower) -> bool,
) {
    for _ in 0..minutes * 60 * TICKS_PER_SECOND {
        let input = bot.play(tower, handling);
        tower.tick(&input, handling);
        if done(tower) {
            return;
        }
    }
    panic!("{handling:?} got no further than {:?}: {:?}", tower.phase(), tower.report());
}

#[test]
fn every_body_finishes_the_tutorial_in_three_minutes_and_then_the_first_storey() {
    for handling in bodies() {
        let mut tower = tower(Setup { seed: 3, start: Start::Tutorial, ..Setup::default() });
        let mut bot = Bot::new(Skill::Average, 3);
        assert_eq!(tower.phase(), Phase::Tutorial);
        play(&mut tower, &mut bot, &handling, 3, |tower| tower.tutorial().is_none());
        play(&mut tower, &mut bot, &handling, 15, |tower| tower.storey() == 2);
    }
}

#[test]
fn every_body_uses_all_six_weapons_on_the_first_storey() {
    for handling in bodies() {
        let mut tower = tower(Setup { seed: 4, armoury: true, ..Setup::default() });
        play(&mut tower, &mut Bot::new(Skill::Average, 4), &handling, 15, |tower| tower.has_finished_wave(3));
        assert!(
            Weapon::iter().all(|weapon| tower.damage_by(weapon) > 0.0),
            "{handling:?} {:?}",
            tower.report()
        );
    }
}

#[test]
fn no_bot_turns_or_moves_its_hands_faster_than_its_figures_except_in_a_throw() {
    for skill in SKILLS {
        let (ability, handling) = (Ability::of(skill).unwrap(), Handling::default());
        let mut tower = tower(Setup { seed: 5, armoury: true, invulnerable: true, ..Setup::default() });
        let (mut bot, mut hurried, mut throws) = (Bot::new(skill, 5), Vec::new(), Vec::new());
        let mut before = bot.play(&tower, &handling);
        while !tower.has_finished_wave(4) {
            tower.tick(&before, &handling);
            let threw = |event: &shinar::tower::arms::Event| matches!(event.kind, EventKind::Threw { .. });
            throws.extend(tower.arms().events().iter().any(threw).then_some(tower.ticks()));
            let now = bot.play(&tower, &handling);
            let turned = now.head.newest().pose.forward().distance(before.head.newest().pose.forward());
            assert!(turned <= ability.turn_speed * TICK_SECONDS * 1.001);
            let place = |input: &Input, side| input.hands[side].track.newest().pose.position;
            let too_far = |side| {
                place(&now, side).distance(place(&before, side)) > ability.hand_speed * TICK_SECONDS * 1.001
            };
            hurried.extend(Side::BOTH.into_iter().any(too_far).then_some(tower.ticks()));
            before = now;
        }
        assert!(!hurried.is_empty());
        hurried.retain(|tick| throws.iter().all(|throw| throw.abs_diff(*tick) > 7));
        assert_eq!(hurried, [0_u64; 0], "{skill:?}");
    }
}

#[test]
fn no_bot_moves_towards_an_angel_before_its_reaction_time() {
    for skill in SKILLS {
        let (handling, setup) = (Handling::default(), Setup { invulnerable: true, ..Setup::default() });
        let mut pair = [(); 2].map(|()| (tower(setup), Bot::new(skill, 0)));
        for (tower, bot) in &mut pair {
            play(tower, bot, &handling, 1, |tower| tower.phase() == Phase::Fighting);
        }
        let head = pair[0].0.arms().head();
        pair[0].0.place_angel(AngelKind::Watcher, head * vec3(3.0, 1.0, -6.0));
        let unmoved = (0..200).take_while(|_| {
            let [with, without] = pair.each_mut().map(|(tower, bot)| {
                let input = bot.play(tower, &handling);
                tower.tick(&input, &handling);
                input
            });
            with == without
        });
        let (seconds, reaction) =
            (unmoved.count() as f32 * TICK_SECONDS, Ability::of(skill).unwrap().reaction_seconds);
        assert!((reaction..reaction + 0.2).contains(&seconds), "{skill:?} moved after {seconds}");
    }
}

#[test]
fn a_bots_bolts_scatter_by_its_aim_error() {
    for skill in SKILLS {
        let handling = Handling { assist: Assist::Off, ..Handling::default() };
        let mut tower = tower(Setup { only: Some(Weapon::Crossbow), invulnerable: true, ..Setup::default() });
        let mut errors = Vec::new();
        play(&mut tower, &mut Bot::new(skill, 0), &handling, 60, |tower| {
            let arms = tower.arms();
            if arms.events().iter().any(|event| event.kind == EventKind::Shot) {
                // The bot looks straight at its mark, so the bolt's error is judged against the angel it faces.
                let (head, (_, muzzle)) = (arms.head(), arms.muzzle(Side::Right).unwrap());
                let faced = |position: Vec3| head.forward().angle_between(position - head.position);
                let targets = tower.surroundings().targets.iter();
                let mark = targets.min_by(|a, b| faced(a.position).total_cmp(&faced(b.position)));
                errors.extend(mark.filter(|mark| faced(mark.position) < 0.02).map(|mark| {
                    let seconds =
                        mark.position.distance(muzzle.position) / arms.figures(Weapon::Crossbow).speed;
                    muzzle.forward().angle_between(mark.position + mark.velocity * seconds - muzzle.position)
                }));
            }
            errors.len() == 250
        });
        let deviation = (errors.iter().map(|error| error * error).sum::<f32>() / 500.0).sqrt();
        let ratio = deviation / Ability::of(skill).unwrap().aim_error;
        assert!((0.9..1.25).contains(&ratio), "{skill:?} errs by {ratio} of its figure");
    }
}

#[test]
fn a_bot_gathers_light_while_the_wave_goes_on() {
    for handling in bodies() {
        play(&mut tower(Setup::default()), &mut Bot::new(Skill::Average, 0), &handling, 3, |tower| {
            let gathered = |event: &Event| matches!(event, Event::LightGathered { .. });
            tower.phase() == Phase::Fighting && tower.events().iter().any(gathered)
        });
    }
}

#[test]
fn every_body_carries_a_defence_to_its_socket_and_turns_it() {
    for handling in bodies() {
        let (mut tower, mut bot) =
            (Tower::staged(Scenario::Storey(4), TABLES.clone()), Bot::new(Skill::Expert, 0));
        let mut errand = None;
        play(&mut tower, &mut bot, &handling, 20, |tower| {
            errand = shopping::next(tower, Skill::Expert);
            matches!(errand, Some(Errand::Carry { .. }))
        });
        let Some(Errand::Carry { handle, to }) = errand else { unreachable!() };
        play(&mut tower, &mut bot, &handling, 1, |tower| tower.phase() == Phase::Fighting);
        let placed = tower.defences().iter().find(|defence| defence.id == handle).unwrap().motion.pose;
        assert!((placed.position - to.position).with_y(0.0).length() < 0.1, "{handling:?}");
        assert!(turn_between(to.yaw(), placed.yaw()).abs() < 0.15, "{handling:?}");
    }
}

#[test]
fn a_bot_resumed_at_any_checkpoint_plays_as_one_that_never_stopped() {
    for (skill, handling) in SKILLS.into_iter().zip(bodies()) {
        let mut tower = tower(Setup { seed: 6, armoury: true, invulnerable: true, ..Setup::default() });
        let mut saves = Vec::new();
        play(&mut tower, &mut Bot::new(skill, 6), &handling, 30, |tower| {
            saves.extend(tower.take_save());
            saves.len() == 8
        });
        for pair in saves.windows(2) {
            let mut resumed = Tower::resume(pair[0].clone(), TABLES.clone()).unwrap();
            play(&mut resumed, &mut Bot::new(skill, 6), &handling, 10, |tower| tower.take_save().is_some());
            assert_eq!(resumed.report(), Tower::resume(pair[1].clone(), TABLES.clone()).unwrap().report());
        }
    }
}
