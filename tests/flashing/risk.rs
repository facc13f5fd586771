//! Picks the stretches of a fight that are most likely to flash, without drawing it.

use std::ops::Range;

use glam::Vec3;
use shinar::frame::{Pose, Scene};
use shinar::tower::Tower;
use shinar::tower::motion::Motion;

use crate::film::Take;
use crate::meter::FRAMES_A_SECOND;

/// The meter needs a moment to learn the picture, and then a second and more to count in.
const STRETCH_FRAMES: usize = FRAMES_A_SECOND * 5 / 2;
const BOSS_RADIUS: f32 = 6.0;

/// The frames in which most effects show, those in which foes sweep most of the view, and those in which the cannon
/// swings most.
pub fn stretches(take: Take) -> [Range<usize>; 3] {
    let mut risks = [const { Vec::new() }; 3];
    let mut last_aim = None;
    take.play(|_, tower, scene| {
        let aim = tower.arms().cannon().barrel().forward();
        let swing = last_aim.replace(aim).map_or(0.0, |last: Vec3| last.distance(aim));
        for (risk, now) in risks.iter_mut().zip([effects(scene), sweep(tower, take.stage_from_head()), swing])
        {
            risk.push(now);
        }
    });
    risks.map(|risk| {
        // What comes early in a stretch only settles the meter.
        let late = |frames: &[f32]| frames[FRAMES_A_SECOND..].iter().sum::<f32>();
        let stretches = risk.windows(STRETCH_FRAMES).map(late).enumerate();
        let (start, _) = stretches.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        start..start + STRETCH_FRAMES
    })
}

fn effects(scene: &Scene) -> f32 {
    scene.instances.iter().filter(|instance| instance.model.as_str().starts_with("fx-")).count() as f32
}

/// For all the foes in front, how large each looks times how fast it seems to move.
fn sweep(tower: &Tower, head: Pose) -> f32 {
    let sweep = |radius: f32, motion: &Motion| {
        let (direction, metres) = (motion.position() - head.position).normalize_and_length();
        if direction.dot(head.forward()) > 0.5 {
            radius * motion.velocity().length() / metres.powi(2)
        } else {
            0.0
        }
    };
    let angels: f32 = tower.angels().iter().map(|(angel, motion)| sweep(angel.radius, motion)).sum();
    let bosses: f32 = tower.bosses().iter().map(|(_, motion)| sweep(BOSS_RADIUS, motion)).sum();
    angels + bosses
}
