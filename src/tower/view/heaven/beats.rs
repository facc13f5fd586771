//! Keeps the time of each angel's wings and wheels, which runs slower the larger the angel looks.

use std::collections::HashMap;

use crate::tower::Tower;
use crate::tower::angels::Angel;
use crate::tower::contact::Id;
use crate::tower::view::calm;

#[derive(Default)]
pub struct Beats(HashMap<Id, Beat>);

#[derive(Clone, Copy)]
struct Beat {
    seconds: f32,
    /// How far `seconds` moved in the last tick.
    step: f32,
    /// The angel's own clock, and the tower's, when it was last seen.
    clock: f32,
    tick: u64,
}

impl Beats {
    pub fn observe(&mut self, tower: &Tower) {
        let tick = tower.ticks();
        for (&Angel { id, clock, radius, .. }, motion) in &mut tower.angels() {
            let beat = self.0.entry(id).or_insert(Beat { seconds: clock, step: 0.0, clock, tick });
            let metres = motion.position().distance(tower.arms().head().position);
            let step = (clock - beat.clock).min(calm::longest_beat(metres, radius));
            *beat = Beat { seconds: beat.seconds + step, step, clock, tick };
        }
        self.0.retain(|_, beat| beat.tick == tick);
    }

    /// `blend` runs from the previous tick to the last.
    pub fn seconds(&self, angel: &Angel, blend: f32) -> f32 {
        self.0.get(&angel.id).map_or(angel.clock, |beat| beat.seconds - beat.step * (1.0 - blend))
    }
}
