//! The harp: touch its strings in order to loose a note.

use glam::{Quat, Vec3};

use super::layout::*;
use super::{Arms, EventKind, Hold, Item};
use crate::frame::{Pose, Side, TICK_SECONDS};
use crate::tower::contact::{Target, Weapon};

/// A fingertip is among the strings within this of their plane.
pub const STRING_DEPTH: f32 = 0.06;
/// In string spacings: a fingertip catches a string within the first, and drags it as far as the second.
const CATCH: f32 = 0.3;
const DRAG: f32 = 0.6;
/// Between the notes of a chord, in radians.
const CHORD_SPREAD: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Harp {
    pub since_pluck: [f32; HARP_STRINGS],
    /// How far a finger has pushed each string along X.
    pub bend: [f32; HARP_STRINGS],
    /// How many strings of the melody have been touched.
    pub progress: usize,
    /// Where the fingertip was among the strings, in spacings from the first.
    finger: Option<f32>,
    caught: Option<usize>,
    /// A melody finished too soon after the last waits its turn, so that no playing is wasted.
    waiting: bool,
    cooldown: f32,
}

impl Default for Harp {
    fn default() -> Self {
        Self {
            since_pluck: [60.0; HARP_STRINGS],
            bend: [0.0; HARP_STRINGS],
            progress: 0,
            finger: None,
            caught: None,
            waiting: false,
            cooldown: 0.0,
        }
    }
}

impl Harp {
    /// Whether a melody played now would be heard in time to sound at once.
    pub fn is_ready_in(&self, seconds: f32) -> bool {
        !self.waiting && self.cooldown <= seconds
    }

    /// Advances the melody, and says whether this was the string that it wanted.
    /// A wrong string starts over rather than failing, so a sweep is always safe.
    fn pluck(&mut self, string: usize, melody: [u8; HARP_STRINGS]) -> bool {
        self.since_pluck[string] = 0.0;
        if usize::from(melody[self.progress]) != string {
            self.progress = 0;
        }
        let in_order = usize::from(melody[self.progress]) == string;
        self.progress += usize::from(in_order);
        if self.progress == HARP_STRINGS {
            (self.progress, self.waiting) = (0, true);
        }
        in_order
    }
}

/// Where a point in the harp's frame lies among the strings, in spacings from the first.
fn among_strings(point: Vec3) -> Option<f32> {
    let level = (HARP_STRING_FOOT - 0.03..HARP_STRING_TOP + 0.05).contains(&point.y);
    (level && point.z.abs() < STRING_DEPTH).then_some((point.x - harp_string(0).x) / HARP_SPACING)
}

impl Arms {
    pub fn next_string(&self) -> usize {
        usize::from(self.loadout.melody[self.harp.progress]).min(HARP_STRINGS - 1)
    }

    /// Where the harp's notes start, and which way. A harp that floats for a single hand aims with the gaze.
    pub(super) fn harp_muzzle(&self, side: Side) -> Pose {
        let muzzle = self.held_pose(side) * Pose::at(HARP_MIDDLE);
        if self.handling.one_handed { Pose { orientation: self.head.orientation, ..muzzle } } else { muzzle }
    }

    pub(super) fn play_harp(&mut self, targets: &[Target]) {
        self.harp.since_pluck.iter_mut().for_each(|seconds| *seconds += TICK_SECONDS);
        self.harp.cooldown = (self.harp.cooldown - TICK_SECONDS).max(0.0);
        self.harp.bend = [0.0; HARP_STRINGS];
        let Some(side) = self.hand_with(Item::Harp) else {
            (self.harp.progress, self.harp.finger, self.harp.waiting) = (0, None, false);
            return;
        };
        self.touch_strings(self.held_pose(side), if self.handling.one_handed { side } else { side.other() });
        if self.harp.waiting && self.harp.cooldown == 0.0 {
            let (muzzle, figures) = (self.harp_muzzle(side), *self.figures(Weapon::Harp));
            (self.harp.waiting, self.harp.cooldown) = (false, figures.cooldown);
            for note in 0..=figures.extra_shots {
                let fan =
                    f32::from(note.div_ceil(2)) * if note % 2 == 0 { CHORD_SPREAD } else { -CHORD_SPREAD };
                self.shoot(Item::Note, muzzle * Pose::new(Vec3::ZERO, Quat::from_rotation_y(fan)), targets);
            }
            self.outbox.felt(EventKind::Note, muzzle.position, side);
        }
    }

    fn touch_strings(&mut self, world_from_harp: Pose, side: Side) {
        let (hand, harp) = (&self.hands[side], &mut self.harp);
        let free =
            hand.tracked && matches!(hand.hold, Hold::Empty | Hold::Gathering | Hold::Item(Item::Harp));
        let finger = among_strings(world_from_harp.inverse() * (hand.pose * FINGERTIP)).filter(|_| free);
        let before = std::mem::replace(&mut harp.finger, finger);
        let Some(now) = finger else { return harp.caught = None };
        // A fast sweep crosses several strings in one tick, and each is plucked in its turn.
        let before = before.unwrap_or(now);
        let (swept, held) = (before.min(now) - CATCH..before.max(now) + CATCH, harp.caught);
        let strings = (0..HARP_STRINGS).map(|turn| if now < before { HARP_STRINGS - 1 - turn } else { turn });
        for string in strings.filter(|&string| swept.contains(&(string as f32)) && Some(string) != held) {
            harp.caught = Some(string);
            let in_order = harp.pluck(string, self.loadout.melody);
            let plucked = EventKind::Plucked { string: string as u8, in_order };
            self.outbox.felt(plucked, world_from_harp * harp_string(string), side);
        }
        harp.caught = harp.caught.filter(|&string| (now - string as f32).abs() < DRAG);
        if let Some(string) = harp.caught {
            harp.bend[string] = (now - string as f32) * HARP_SPACING;
        }
    }
}
