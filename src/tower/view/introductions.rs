//! Names each kind of angel when it is first met, points it out, and says how to fight it.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::guides;
use super::moment::Moment;
use super::signs::{Sign, Signs};
use crate::frame::{Scene, TICK_SECONDS};
use crate::tower::event::Foe;
use crate::tower::{Event, Phase, Tower};

const SECONDS: f32 = 7.0;

/// Those that arrive together take turns.
#[derive(Default)]
pub struct Introductions {
    waiting: ArrayVec<Foe, 4>,
    seconds_shown: f32,
}

impl Introductions {
    pub fn observe(&mut self, tower: &Tower) {
        let met = tower.events().iter().filter_map(|event| match *event {
            Event::FirstMet { foe } => Some(foe),
            _ => None,
        });
        self.waiting.extend(met.take(self.waiting.remaining_capacity()));
        if tower.phase() != Phase::Fighting {
            *self = Self::default();
        } else if self.current(tower).is_some() {
            self.seconds_shown += TICK_SECONDS;
            if self.seconds_shown > SECONDS {
                self.waiting.remove(0);
                self.seconds_shown = 0.0;
            }
        }
    }

    /// One thing to read at a time is enough in a fight.
    fn current(&self, tower: &Tower) -> Option<Foe> {
        self.waiting.first().copied().filter(|_| tower.announcement().is_none())
    }

    pub fn post(&self, moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
        let Some(foe) = self.current(moment.tower) else { return };
        let entry = moment.tower.tables().entry(foe);
        let (name, counter) = (entry.name, entry.counter);
        signs.post_headed(
            Sign::overhead(moment.viewpoint.host),
            format_args!("{name}"),
            format_args!("{counter}"),
            scene,
        );
        let mut angels = moment.tower.angels();
        let of_its_kind = angels.iter().filter(|(angel, _)| foe == Foe::Angel(angel.kind));
        if let Some((angel, motion)) = of_its_kind.min_by_key(|(angel, _)| angel.id) {
            let crown = motion.at(moment.viewpoint.blend).position + Vec3::Y * angel.radius * 0.5;
            guides::point_out(moment, crown, scene);
        }
    }
}
