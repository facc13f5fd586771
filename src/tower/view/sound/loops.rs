//! What keeps sounding: the wind, and the wings, wheels and flames of whatever matters most.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;

use super::foes;
use crate::frame::{Loop, Sound};
use crate::name;
use crate::tower::Tower;
use crate::tower::angels::Doing;
use crate::tower::motion::around;

/// More than this blur into a roar that points nowhere.
const MOST_FLYING: usize = 14;
const MOST_ORBS: usize = 2;
/// The ids of the wind's loops, which are clear of the rules' own.
const WIND: u32 = u32::MAX - 8;

pub fn list(tower: &Tower, loops: &mut Vec<Loop>) {
    loops.clear();
    // From three sides, so that it surrounds the player; it trades its roar for a whistle as the air thins.
    let thinness = (tower.storey() - 1).min(6) as f32 / 6.0;
    for side in 0..3 {
        let at = around(TAU * side as f32 / 3.0 + 0.5, 4.0, 1.5);
        let pitch = 0.87 + 0.13 * side as f32 + 0.2 * thinness;
        for (name, gain) in
            [(name!("wind-thick"), 1.0 - thinness), (name!("wind-thin"), thinness.min(1.4 - thinness))]
        {
            if gain > 0.0 {
                loops.push(Loop {
                    id: WIND + side,
                    sound: Sound::placed(name, at).with_gain(gain).with_pitch(pitch),
                });
            }
        }
    }
    for (boss, motion) in &mut tower.bosses() {
        let sound = Sound::placed(foes::boss(boss.kind).flight, motion.position());
        loops.push(Loop { id: WIND + 3 + boss.kind as u32, sound });
    }
    for defence in tower.defences().iter().filter(|defence| defence.beam_end.is_some()) {
        loops.push(Loop {
            id: defence.id.0,
            sound: Sound::placed(name!("mirror-beam"), defence.motion.position()),
        });
    }

    let mut flying = Foremost::<MOST_FLYING>::default();
    for (angel, motion) in &mut tower.angels() {
        let (gain, pitch) = match angel.act.doing {
            _ if angel.vitals.stunned_seconds > 0.0 => (0.3, 0.5),
            Doing::Warning | Doing::Attacking => (2.0, 1.25),
            _ => (1.0, if angel.hastened { 1.2 } else { 1.0 }),
        };
        let own_pitch = 0.94 + 0.03 * (angel.id.0 % 5) as f32;
        let sound = Sound::placed(foes::angel(angel.kind).flight, motion.position());
        flying.offer(angel.id.0, sound.with_gain(gain).with_pitch(pitch * own_pitch));
    }
    for (coal, motion) in &mut tower.coals() {
        // Coming and going, as Doppler has it.
        let (gain, pitch) = if coal.batted { (0.7, 0.8) } else { (1.5, 1.1) };
        flying.offer(
            coal.id.0,
            Sound::placed(name!("coal-flight"), motion.position()).with_gain(gain).with_pitch(pitch),
        );
    }
    let mut orbs = Foremost::<MOST_ORBS>::default();
    for (orb, motion) in &mut tower.orbs() {
        let hum = Sound::placed(name!("light-hum"), motion.position()).with_gain(orb.brightness);
        orbs.offer(orb.id.0, Sound { degree: Some(0), ..hum });
    }
    loops.extend(flying.0.iter().chain(&orbs.0).map(|(_, each)| *each));
}

/// The nearest and loudest of the loops that it is offered.
#[derive(Default)]
struct Foremost<const N: usize>(ArrayVec<(f32, Loop), N>);

impl<const N: usize> Foremost<N> {
    fn offer(&mut self, id: u32, sound: Sound) {
        let remoteness = sound.at.unwrap_or_default().length() / (sound.gain * sound.gain);
        let place = self.0.partition_point(|(nearer, _)| *nearer <= remoteness);
        if place < N {
            self.0.truncate(N - 1);
            self.0.insert(place, (remoteness, Loop { id, sound }));
        }
    }
}
